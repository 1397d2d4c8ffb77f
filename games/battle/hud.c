// The battle's HUD: banners, the balance of the armies, the clock, the wind and the prompts.
#include "art/palette.h"
#include "art/theme.h"
#include "games/battle/view.h"
#include "games/common/banner.h"

#include <math.h>

enum {
    WARNING_SECONDS = 30
};

static const float min_wind = 1; ///< Metres a second, below which it is not shown.

/// Each side's share of the bar is those who still stand, and the dark between them all who do not.
static void show_bar(ui_t *ui, const side_t *sides, float width) {
    const float height = 9;
    float each = width / (float)(sides[SIDE_PLAYER].raised + sides[SIDE_ENEMY].raised);
    float blue = each * (float)sides[SIDE_PLAYER].standing,
          crimson = each * (float)sides[SIDE_ENEMY].standing;
    UI_FIGURE_BOX(ui, NULL, width, height) {
        ui_mark_rect(ui, (rect_t){0, 0, width, height}, 3, 0, THEME.well);
        ui_mark_rect(ui, (rect_t){0, 0, blue, height}, 3, 0, HEX(PAINT_BLUE_LIGHT));
        ui_mark_rect(ui, (rect_t){width - crimson, 0, crimson, height}, 3, 0, HEX(PAINT_DANGER));
    }
}

/// An arrow that points as the wind blows across the picture.
static void show_wind(ui_t *ui, ty_vec2 wind, float yaw) {
    const float radius = 11;
    ty_vec2 way = ty_vec2_scale(ty_vec2_normalize(ty_vec2_rotate(wind, yaw)), radius);
    UI_COLUMN(ui, .align = UI_MIDDLE, .tight = true) {
        UI_FIGURE_BOX(ui, "wind", 2 * radius, 2 * radius) {
            ui_point_t middle = {radius, radius};
            ui_mark_line(ui, (ui_point_t){radius - way.x, radius - way.y}, middle, 3, THEME.accent);
            ui_mark_triangle(ui, (ui_point_t){radius + way.x, radius + way.y},
                             (ui_point_t){radius + 0.6f * way.y, radius - 0.6f * way.x},
                             (ui_point_t){radius - 0.6f * way.y, radius + 0.6f * way.x},
                             THEME.accent);
        }
        ui_text(ui, UI_CAPTION, "%s", ui_string(ui, STR_BATTLE_WIND));
    }
}

static bool has_archers(const battle_t *battle) {
    bool found = false;
    EACH_REGIMENT(side, index) {
        const regiment_t *regiment = regiment_of(battle, side, index);
        found |= regiment->raised > 0 && regiment->layout.kind == TROOP_ARCHERS;
    }
    return found;
}

static void show_clock(ui_t *ui, const battle_t *battle) {
    int left = battle->tuning.time_limit - battle->played_ticks / TICKS_PER_SECOND;
    color_t tint = left <= WARNING_SECONDS            ? HEX(PAINT_BEHIND)
                   : battle->pace == BATTLE_FULL_PACE ? THEME.muted
                                                      : THEME.accent;
    ui_tinted_text(ui, UI_CAPTION, tint, "%d:%02d", left / 60, left % 60);
}

/// Whether the top of the window has no room for the time's buttons beside the balance.
static bool is_narrow_at_top(const ui_t *ui) {
    return ui_width(ui) < 630;
}

static void show_balance(const battle_view_t *view, const battle_t *battle, ui_t *ui) {
    const side_t *sides = battle->fight.sides;
    ui_style_t style = ui_width(ui) < 800 ? UI_CAPTION : UI_STRONG;
    ty_vec2 wind = battle_wind(battle);
    UI_ROW(ui, .id = "balance", .anchor = is_narrow_at_top(ui) ? UI_TOP_LEFT : UI_TOP,
           .panel = true, .ghost = true, .gap = 3 * UI_STEP) {
        UI_COLUMN(ui, .gap = UI_STEP) {
            UI_ROW(ui, .gap = UI_STEP) {
                ui_tinted_text(ui, style, HEX(PAINT_BLUE_LIGHT), "%s",
                               group_digits(sides[SIDE_PLAYER].standing).text);
                ui_spring(ui);
                show_clock(ui, battle);
                ui_spring(ui);
                ui_tinted_text(ui, style, HEX(PAINT_BEHIND), "%s",
                               group_digits(sides[SIDE_ENEMY].standing).text);
            }
            show_bar(ui, sides, ui_width(ui) < 800 ? 150 : 220);
        }
        if (has_archers(battle) && ty_vec2_length(wind) > min_wind) {
            show_wind(ui, wind, view->orbit.yaw);
        }
    }
}

/// A gold frame round the window says that time is slow, and a heavier one that it has stopped.
static void mark_pace(const battle_t *battle, const game_context_t *context) {
    if (battle->pace != BATTLE_FULL_PACE) {
        bool stopped = battle->pace == BATTLE_PAUSED;
        ui_mark_rect(context->ui, whole_window(context), 0,
                     (stopped ? 5 : 3) * ui_scale(context->ui),
                     color_fade(HEX(PAINT_GOLD), stopped ? 1 : 0.6f));
    }
}

static void mark_box(const battle_view_t *view, ui_t *ui) {
    if (view->stroke.phase == STROKE_HELD && view->gesture == GESTURE_BOX) {
        ui_mark_rect(ui, battle_box(view), 0, 0, color_fade(HEX(PAINT_GOLD_LIGHT), 0.18f));
        ui_mark_rect(ui, battle_box(view), 0, 1.5f * ui_scale(ui), HEX(PAINT_GOLD_LIGHT));
    }
}

static void mark_pin(const battle_t *battle, ui_t *ui, const camera_t *camera, ty_vec2 place,
                     color_t tint) {
    ty_vec2 at;
    if (field_terrain(&battle->field, place) == TERRAIN_WOOD &&
        camera_to_pixel(camera, over_field(battle, place, 0), &at)) {
        float scale = ui_scale(ui);
        ui_mark_ring(ui, (ui_point_t){at.x, at.y}, 8 * scale, 2.5f * scale, tint);
        ui_mark_disc(ui, (ui_point_t){at.x, at.y}, 3 * scale, tint);
    }
}

/// Trees hide the marks on the ground, so a place in a wood gets a pin over them.
static void mark_pins(const battle_view_t *view, const battle_t *battle,
                      const game_context_t *context, const camera_t *camera) {
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        const regiment_t *regiment = regiment_of(battle, SIDE_PLAYER, i);
        const post_t *advice = battle_advice(view, battle, context, i);
        if (advice && !view->selected) {
            mark_pin(battle, context->ui, camera, advice->goal.position, HEX(PAINT_PLAN));
        }
        for (int task = 0; regiment->state == REGIMENT_STEADY && task < regiment->task_count;
             task++) {
            if (regiment->tasks[task].kind == ORDER_MARCH) {
                mark_pin(battle, context->ui, camera, regiment->tasks[task].goal.position,
                         HEX(PAINT_GOLD_LIGHT));
            }
        }
    }
    if (view->plan.kind == ORDER_MARCH && !view->plan_is_advised) {
        mark_pin(battle, context->ui, camera, view->plan.place, HEX(PAINT_WHITE));
    }
}

static void show_panels(battle_view_t *view, const battle_t *battle,
                        const game_context_t *context) {
    ui_t *ui = context->ui;
    show_balance(view, battle, ui);
    if (view->panel_has_keys) {
        ui_take_keys_but_tab(ui);
    }
    bool narrow = is_narrow_at_top(ui);
    if (!context->watching) {
        UI_COLUMN(ui, .id = "orders", .anchor = UI_BOTTOM, .align = UI_MIDDLE, .gap = UI_STEP) {
            prompt_t line = battle_prompt(view, battle, context);
            if (*line.text && ui_is_short(ui)) {
                UI_COLUMN(ui, .panel = true, .ghost = true, .align = UI_MIDDLE) {
                    ui_tinted_text(ui, UI_CAPTION, THEME.text, "%s", line.text);
                }
            } else if (*line.text) {
                banner(ui, UI_BOTTOM, NULL, "%s", line.text);
            }
            if (narrow) {
                battle_time_buttons(view, battle, context);
            }
            battle_command_bar(view, battle, context);
        }
    }
    if (!narrow || (context->watching && !view->orbit.following)) {
        UI_COLUMN(ui, .anchor = narrow ? UI_RIGHT : UI_TOP_LEFT) {
            battle_time_buttons(view, battle, context);
        }
    }
}

void battle_hud(void *view_state, const void *rules, const game_context_t *context) {
    battle_view_t *view = view_state;
    const battle_t *battle = rules;
    if (view->wants_set_up) {
        battle_set_up(
            view, context,
            (round_change_t){.level = context->level, .seed = battle->seed, .keeps_map = true},
            battle->tuning.soldiers);
    }
    camera_t camera = battle_camera(view, battle, context);
    if (!context->card_shown) {
        mark_pins(view, battle, context, &camera);
        battle_show_banners(view, battle, context);
    }
    effects_hud(view->effects, context, &camera, NULL, 0);
    if (battle->phase == ROUND_READY) {
        battle_start_card(view, battle, context);
    } else if (!context->card_shown) {
        mark_pace(battle, context);
        mark_box(view, context->ui);
        show_panels(view, battle, context);
    }
}
