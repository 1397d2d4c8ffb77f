// Lays out the HUD around the target, and draws the reticle and the inset's frame.
#include "games/archery/stage.h"

#include "art/palette.h"
#include "art/range.h"
#include "games/archery/rules/aim.h"
#include "games/archery/rules/arrows.h"
#include "games/archery/rules/targets.h"
#include "games/common/framing.h"

// In points.
#define RETICLE_RADIUS 13.0f
#define LANE_LABEL_RADIUS 16.0f
#define WINDOW_MARGIN 16.0f
#define COLUMN_HEIGHT 250.0f ///< The panel's at most, as a column.
#define LEAST_PROMPT_WIDTH 340.0f
#define INSET_WIDTH 340.0f
#define INSET_LEAST_WIDTH 120.0f
#define INSET_GAP 16.0f    ///< To the target, or to a replay's bar.
#define INSET_MARGIN 14.0f ///< Marks keep this far inside it.
#define REPLAY_BAR_HEIGHT 96.0f
#define REPLAY_BAR_WIDTH 340.0f

#define INSET_SHAPE 0.8f   ///< Height over width.
#define INSET_SHARE 0.55f  ///< Of the window each way, at most.
#define TARGET_ROOM 0.245f ///< The target's radius at its nearest, in shorter sides of the window.

static const color OUTLINE = {14, 16, 32, 190};

static ui_point moved(ui_point from, ty_vec2 by, float amount) {
    return (ui_point){from.x + by.x * amount, from.y + by.y * amount};
}

/// A ring with four ticks and a dot, edged so that it shows on any colour.
static void mark_reticle(ui *screen, ui_point at, float radius, float scale, color tint) {
    static const ty_vec2 TICKS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (int pass = 0; pass < 2; pass++) {
        color paint = pass ? tint : color_fade(OUTLINE, (float)tint.a / 255);
        float thickness = (pass ? 3 : 6.5f) * scale;
        ui_mark_ring(screen, at, radius, thickness, paint);
        ui_mark_disc(screen, at, thickness * 0.6f, paint);
        for (int i = 0; i < 4; i++) {
            ui_mark_line(screen, moved(at, TICKS[i], radius),
                         moved(at, TICKS[i], radius + 7 * scale), thickness, paint);
        }
    }
}

static void show_reticle(const archery_stage *stage, const archery *rules, const camera *view,
                         const game_context *context) {
    const archery_round *round = &rules->round;
    const archery_hands *hands = &stage->hands;
    bool drawn = round->drawn_ticks > 0;
    if (context->watching ? !drawn : hands->driver == SIGHT_FINGER && !hands->pulling) {
        return;
    }
    ty_vec2 aim = context->watching
                      ? round->aim
                      : ty_vec2_scale(archery_sight(hands, context), tanf(view->view_angle / 2));
    aim = drawn ? ty_vec2_add(aim, archery_sway(rules)) : aim;
    float focal = camera_focal_length(view), scale = ui_scale(context->ui);
    ui_point at = {view->viewport.width / 2 + aim.x * focal,
                   view->viewport.height / 2 - aim.y * focal};

    // Where the bow sways, the ring shows by how much, and turns gold at its stillest.
    float sway = drawn ? rules->tuning.sway * archery_unsteadiness(rules) * focal : 0;
    float held = (float)round->drawn_ticks * TICK_SECONDS;
    bool steady = sway > 0 && held >= rules->tuning.steady_time && held <= rules->tuning.tire_time;
    color tint = color_fade(HEX(steady ? PAINT_GOLD_LIGHT : PAINT_WHITE),
                            archery_is_nocked(rules) ? 1 : 0.65f);
    float radius = RETICLE_RADIUS * scale * (1.3f - 0.3f * stage->now.pull) + sway;
    mark_reticle(context->ui, at, radius, scale, tint);
}

/// Where a point of the face shows in the inset, in points.
static ty_vec2 in_inset(const archery *rules, const archery_motion *motion, rect area, ty_vec2 at) {
    camera view = archery_inset_camera(rules, motion, area);
    ty_vec2 pixel = {area.width / 2, area.height / 2};
    camera_to_pixel(&view, archery_on_face(rules, motion, at), &pixel);
    return pixel;
}

/// How much of the way from `from`, inside the area, to `to` stays inside it.
static float share_inside(rect area, ty_vec2 from, ty_vec2 to) {
    float x = ty_clamp(to.x, area.x, area.x + area.width),
          y = ty_clamp(to.y, area.y, area.y + area.height);
    return fminf(x == to.x ? 1 : (x - from.x) / (to.x - from.x),
                 y == to.y ? 1 : (y - from.y) / (to.y - from.y));
}

static void mark_drift(ui *screen, const archery *rules, const archery_motion *motion, rect area) {
    const archery_shot *shot = archery_last_shot(rules);
    rect inner = {INSET_MARGIN, INSET_MARGIN, area.width - 2 * INSET_MARGIN,
                  area.height - 2 * INSET_MARGIN};
    // A far aim is brought in along its line first, which keeps it in front of the camera.
    ty_vec2 to_aim = ty_vec2_sub(shot->aim, shot->at);
    float reach = fminf(ty_vec2_length(to_aim), 2 * archery_face_radius(&rules->tuning));
    ty_vec2 hit = in_inset(rules, motion, area, shot->at);
    ty_vec2 aim = in_inset(rules, motion, area,
                           ty_vec2_add(shot->at, ty_vec2_scale(ty_vec2_normalize(to_aim), reach)));
    if (!rect_contains(inner, hit.x, hit.y)) {
        return;
    }
    float share = share_inside(inner, hit, aim);
    ty_vec2 end = ty_vec2_lerp(hit, aim, share);
    ui_point from = {hit.x, hit.y}, to = {end.x, end.y};
    ui_mark_line(screen, from, to, 5, OUTLINE);
    ui_mark_line(screen, from, to, 2.5f, HEX(PAINT_WHITE));
    ui_mark_disc(screen, from, 4.5f, OUTLINE);
    ui_mark_disc(screen, from, 3, HEX(PAINT_WHITE));
    if (share == 1) {
        mark_reticle(screen, to, 7, 0.6f, HEX(PAINT_WHITE));
    }
}

/// A cross at the rim, on the side where the arrow went by.
static void mark_miss(ui *screen, const archery *rules, const archery_motion *motion, rect area) {
    ty_vec2 way = ty_vec2_normalize(archery_last_shot(rules)->at);
    ty_vec2 at = in_inset(rules, motion, area,
                          ty_vec2_scale(way, 1.05f * archery_face_radius(&rules->tuning)));
    ui_point centre = {ty_clamp(at.x, INSET_MARGIN, area.width - INSET_MARGIN),
                       ty_clamp(at.y, INSET_MARGIN, area.height - INSET_MARGIN)};
    ui_mark_disc(screen, centre, 12, HEX(PAINT_WHITE));
    ui_mark_disc(screen, centre, 10.5f, HEX(PAINT_CRIMSON));
    for (int side = -1; side <= 1; side += 2) {
        ty_vec2 stroke = {1, (float)side};
        ui_mark_line(screen, moved(centre, stroke, -4), moved(centre, stroke, 4), 2.5f,
                     HEX(PAINT_WHITE));
    }
}

/// The window, in points.
static ty_vec2 window_size(const game_context *context) {
    return ty_vec2_scale((ty_vec2){(float)context->width, (float)context->height},
                         1 / ui_scale(context->ui));
}

/// Whether a box of this size in a corner of the window keeps off the target.
static bool clears_target(ty_vec2 window, float width, float height) {
    ty_vec2 gap = {fmaxf(window.x / 2 - WINDOW_MARGIN - width, 0),
                   fmaxf(window.y / 2 - WINDOW_MARGIN - height, 0)};
    return ty_vec2_length(gap) >= TARGET_ROOM * fminf(window.x, window.y);
}

/// As large as fits in its corner.
static float inset_width(ty_vec2 window) {
    float width = fminf(INSET_WIDTH, INSET_SHARE * fminf(window.x, window.y / INSET_SHAPE));
    while (width > INSET_LEAST_WIDTH &&
           !clears_target(window, width + INSET_GAP, (width + INSET_GAP) * INSET_SHAPE)) {
        width -= UI_STEP;
    }
    return width;
}

static void show_inset(const archery *rules, const archery_motion *motion,
                       const game_context *context) {
    ui *screen = context->ui;
    const archery_shot *shot = archery_last_shot(rules);
    // It keeps clear of a replay's bar: beside it where there is room, and otherwise above it.
    float beside_bar = (window_size(context).x - REPLAY_BAR_WIDTH) / 2 - WINDOW_MARGIN - INSET_GAP;
    bool above_bar = context->replay_bar && beside_bar < 1.5f * INSET_LEAST_WIDTH;
    float width = fminf(inset_width(window_size(context)),
                        context->replay_bar && !above_bar ? beside_bar : INSET_WIDTH);
    rect area = {0, 0, width, width * INSET_SHAPE};
    UI_COLUMN(screen, .anchor = UI_BOTTOM_RIGHT, .align = UI_END, .tight = true) {
        UI_FIGURE_BOX(screen, ARCHERY_INSET, area.width, area.height) {
            if (shot && shot->miss) {
                mark_miss(screen, rules, motion, area);
            } else if (shot && motion->closeness > 0.5f) {
                mark_drift(screen, rules, motion, area);
            }
            ui_mark_rect(screen, (rect){-2, -2, area.width + 4, area.height + 4}, 7, 5,
                         HEX(PAINT_BLUE_DARK));
            ui_mark_rect(screen, (rect){1, 1, area.width - 2, area.height - 2}, 4, 1.5f,
                         HEX(PAINT_GOLD));
            ui_mark_rect(screen, (rect){area.width - 70, 8, 62, 26}, 6, 0,
                         color_fade(HEX(PAINT_BLUE_DARK), 0.9f));
            ui_mark_text(screen, (ui_point){area.width - 39, 21}, UI_STRONG, HEX(PAINT_CREAM),
                         ui_string(screen, STR_ARCHERY_METRES), (double)rules->round.distance);
        }
        if (above_bar) {
            UI_FIGURE_BOX(screen, NULL, 1, REPLAY_BAR_HEIGHT) {
            }
        }
    }
}

/// Each lane says what its rings are multiplied by.
static void label_lanes(const archery *rules, const camera *view, ui *screen) {
    for (int i = 0; i < rules->tuning.lanes; i++) {
        archery_lane lane = archery_lane_at(&rules->tuning, i);
        ty_vec2 pixel;
        camera_to_pixel(
            view,
            V3(0.92f * lane.reach, lane.height - TARGET_RIM * lane.radius - 0.25f, -lane.distance),
            &pixel);
        ui_point at = {pixel.x, pixel.y};
        float radius = LANE_LABEL_RADIUS * ui_scale(screen);
        rect label = {at.x - radius, at.y - radius, 2 * radius, 2 * radius};
        if (gap_between(label, ui_rect(screen, ARCHERY_PROMPT)) < 0) {
            continue;
        }
        ui_mark_disc(screen, at, radius, HEX(PAINT_BLUE_DARK));
        ui_mark_ring(screen, at, radius, 1.5f * ui_scale(screen), HEX(PAINT_GOLD));
        ui_mark_text(screen, at, UI_STRONG, HEX(PAINT_CREAM), ui_string(screen, STR_ARCHERY_BONUS),
                     i + 1);
    }
}

static archery_panel_shape panel_shape(const archery *rules, const game_context *context) {
    if (ui_is_narrow(context->ui)) {
        return PANEL_STACKED;
    }
    bool fits = clears_target(window_size(context), ARCHERY_PANEL_WIDTH, COLUMN_HEIGHT);
    return fits && rules->tuning.lanes == 0 ? PANEL_COLUMN : PANEL_BAR;
}

/// The prompt is centred over the target where there is room. Otherwise it follows the panel, or
/// goes to the bottom if the panel has the whole top.
static void show_panel_and_prompt(const archery_stage *stage, const archery *rules,
                                  const game_context *context) {
    ui *screen = context->ui;
    archery_panel_shape shape = panel_shape(rules, context);
    ty_vec2 window = window_size(context);
    float panel = shape == PANEL_COLUMN ? ARCHERY_PANEL_WIDTH + WINDOW_MARGIN + 3 * UI_STEP : 0;
    bool beside = shape == PANEL_COLUMN && window.x - 2 * panel < LEAST_PROMPT_WIDTH;
    bool follows = beside || shape == PANEL_STACKED;
    ui_open(screen,
            (ui_box){.anchor = UI_TOP_LEFT, .row = beside, .align = beside ? UI_START : UI_FILL});
    archery_panel(stage, rules, context, shape);
    if (follows) {
        archery_prompt(stage, rules, context, window.x - ARCHERY_PAUSE_ROOM - panel);
    }
    ui_close(screen);
    bool under_replay_bar = shape == PANEL_BAR && context->replay_bar;
    if (!follows && !under_replay_bar) {
        bool by_inset = shape == PANEL_BAR && rules->tuning.lanes == 0;
        float taken = by_inset ? inset_width(window) + 3 * WINDOW_MARGIN : 2 * panel;
        ui_anchor bottom = by_inset ? UI_BOTTOM_LEFT : UI_BOTTOM;
        UI_COLUMN(screen, .anchor = shape == PANEL_COLUMN ? UI_TOP : bottom) {
            archery_prompt(stage, rules, context, window.x - taken);
        }
    }
}

void archery_hud(void *state, const void *rules, const game_context *context) {
    const archery_stage *stage = state;
    const archery *played = rules;
    ui *screen = context->ui;
    archery_motion motion = archery_blend(stage, context);
    camera view = archery_camera(played, &motion, context);
    if (!context->card_shown && played->round.phase != ROUND_READY) {
        label_lanes(played, &view, screen);
    }
    effects_hud(stage->effects, context, &view, NULL, 0);
    if (context->card_shown) {
        return;
    }
    if (played->round.phase == ROUND_READY) {
        archery_invite(context);
        return;
    }
    show_reticle(stage, played, &view, context);
    show_panel_and_prompt(stage, played, context);
    if (played->tuning.lanes == 0) {
        show_inset(played, &motion, context);
    }
}
