// What the player is told: how to start, how it ended, and a first round's lessons.
#include "games/pickup/view.h"

#include "art/palette.h"
#include "games/common/banner.h"
#include "games/common/cards.h"

// In points.
#define TOUCH_CONTROLS_HEIGHT 130.0f
#define LESSON_HEIGHT 56.0f
#define NEWS_WINDOW_WIDTH 760.0f ///< A headline at the top of a narrower one would meet the panel.

enum {
    BALLS_TO_LEARN = 3,
    LINE_BYTES = 250
};

string_t pickup_verdict(const pickup_round_t *round) {
    if (round->state != PICKUP_WON) {
        return STR_TIME_UP;
    }
    return round->misses ? STR_PICKUP_WON : STR_PICKUP_FLAWLESS;
}

/// The goal, the controls and the key that starts. The first clock leaves no time to learn them.
static void show_start_card(const pickup_tuning_t *tuning, const game_context_t *context) {
    ui_t *ui = context->ui;
    string_t aim = tuning->balls == 1 ? STR_PICKUP_GOAL_ONE : STR_PICKUP_GOAL;
    char goal[LINE_BYTES], controls[LINE_BYTES];
    snprintf(goal, sizeof goal, ui_string(ui, tuning->waves ? STR_PICKUP_GOAL_RUSH : aim),
             tuning->balls, (double)tuning->time_limit);
    if (touch_in_use(context)) {
        snprintf(controls, sizeof controls, "%s", ui_string(ui, STR_PICKUP_CONTROLS_TOUCH));
    } else if (context->input->device == DEVICE_GAMEPAD) {
        snprintf(controls, sizeof controls, ui_string(ui, STR_PICKUP_CONTROLS_PAD),
                 key_cap(context, &ACTION_SWING));
    } else {
        snprintf(controls, sizeof controls, ui_string(ui, STR_PICKUP_CONTROLS_KEYS),
                 key_cap(context, &ACTION_MOVE_UP), key_cap(context, &ACTION_MOVE_LEFT),
                 key_cap(context, &ACTION_MOVE_DOWN), key_cap(context, &ACTION_MOVE_RIGHT),
                 key_cap(context, &ACTION_SWING));
    }
    start_card(context,
               (invitation_t){
                   .game = STR_PICKUP, .goal = goal, .controls = controls, .start = &ACTION_START});
}

/// The lesson that this moment calls for, or NULL.
static string_t lesson(const pickup_view_t *view, const pickup_t *rules, device_t in_use) {
    static const string_t HOW_TO_RUN[] = {[DEVICE_KEYBOARD] = STR_PICKUP_TEACH_KEYS,
                                          [DEVICE_GAMEPAD] = STR_PICKUP_TEACH_STICK,
                                          [DEVICE_TOUCH] = STR_PICKUP_TEACH_DRAG};
    const pickup_round_t *round = &rules->round;
    if (!view->has_moved) {
        return HOW_TO_RUN[in_use];
    }
    if (round->misses && !round->streak && round->wave.number == 1) {
        return STR_PICKUP_TEACH_MISS;
    }
    if (!round->collected) {
        return in_use == DEVICE_TOUCH ? STR_PICKUP_TEACH_TAP : STR_PICKUP_TEACH_SWING;
    }
    return round->collected < BALLS_TO_LEARN ? STR_PICKUP_TEACH_ON : NULL;
}

/// Explains each of rush's additions in the wave that brings it.
static string_t rush_lesson(const pickup_t *rules) {
    const pickup_wave_t *wave = &rules->round.wave;
    if (!rules->tuning.waves || wave->collected >= BALLS_TO_LEARN) {
        return NULL;
    }
    if (wave->number == rules->tuning.barrel_wave && wave->barrel_count) {
        return STR_PICKUP_TEACH_BARRELS;
    }
    return wave->number == 2 && rules->tuning.streak_speed > 0 ? STR_PICKUP_TEACH_STREAK : NULL;
}

static void advise(const pickup_view_t *view, const pickup_t *rules,
                   const game_context_t *context) {
    string_t advice = context->teach ? lesson(view, rules, context->input->device) : NULL;
    advice = advice == NULL ? rush_lesson(rules) : advice;
    const char *format = ui_string(context->ui, advice);
    if (advice == STR_PICKUP_TEACH_KEYS) {
        banner(context->ui, UI_BOTTOM, NULL, format, key_cap(context, &ACTION_MOVE_UP),
               key_cap(context, &ACTION_MOVE_LEFT), key_cap(context, &ACTION_MOVE_DOWN),
               key_cap(context, &ACTION_MOVE_RIGHT));
    } else if (advice != NULL) {
        banner(context->ui, UI_BOTTOM, NULL, format, key_cap(context, &ACTION_SWING));
    }
}

/// Null if there is none.
static const char *headline(const pickup_view_t *view, const pickup_t *rules, const ui_t *ui) {
    if (rules->round.state == PICKUP_COUNTDOWN) {
        return ui_string(ui, STR_PICKUP_READY);
    }
    if (pickup_is_over(rules)) {
        return ui_string(ui, pickup_verdict(&rules->round));
    }
    return feedback_headline(&view->feedback);
}

static void label_cue(const pickup_view_t *view, const pickup_t *rules,
                      const game_context_t *context) {
    camera_t camera = pickup_floor_camera(context);
    for (int i = 0; i < rules->round.wave.ball_count; i++) {
        ty_vec2 pixel;
        if (view->balls[i].cue_ticks &&
            camera_to_pixel(&camera, above_ground(view->balls[i].now, 1.7f), &pixel)) {
            ui_mark_text(context->ui, (ui_point_t){pixel.x, pixel.y}, UI_HEADING, HEX(PAINT_WHITE),
                         "%s", ui_string(context->ui, STR_PICKUP_NOW));
            return;
        }
    }
}

/// On an upright phone a prompt clears the touch controls, unless it could then hide a ball.
static bool goes_above_thumbs(const pickup_t *rules, const game_context_t *context) {
    camera_t camera = pickup_floor_camera(context);
    ty_vec2 near_edge = {0};
    camera_to_pixel(&camera, V3(0, 0, PICKUP_HALF_FLOOR), &near_edge);
    float room = ((float)context->height - near_edge.y) / ui_scale(context->ui);
    return touch_in_use(context) && ui_is_narrow(context->ui) &&
           (rules->round.state == PICKUP_READY || room > TOUCH_CONTROLS_HEIGHT + LESSON_HEIGHT);
}

void pickup_prompt(const pickup_view_t *view, const pickup_t *rules,
                   const game_context_t *context) {
    ui_t *ui = context->ui;
    if (context->card_shown) {
        return;
    }
    if (context->teach && rules->round.collected < BALLS_TO_LEARN) {
        label_cue(view, rules, context);
    }
    const char *event = headline(view, rules, ui);
    bool on_top = ui_width(ui) >= NEWS_WINDOW_WIDTH && !ui_is_short(ui);
    if (event && on_top) {
        banner(ui, UI_TOP, event, "%s", "");
    }
    if (context->replay_bar) {
        return;
    }
    UI_COLUMN(ui, .anchor = UI_BOTTOM, .align = UI_MIDDLE) {
        if (rules->round.state == PICKUP_READY) {
            show_start_card(&rules->tuning, context);
        } else if (event && !on_top) {
            banner(ui, UI_BOTTOM, event, "%s", "");
        } else if (pickup_is_over(rules) && !context->watching) {
            banner(ui, UI_BOTTOM, NULL, ui_string(ui, STR_PICKUP_PRESS_AGAIN),
                   key_cap(context, &ACTION_START), key_cap(context, &ACTION_RETRY));
        } else if (!context->watching) {
            advise(view, rules, context);
        }
        if (goes_above_thumbs(rules, context)) {
            UI_FIGURE_BOX(ui, NULL, 1, TOUCH_CONTROLS_HEIGHT) {
            }
        }
    }
}
