// Lays out the HUD around the target.
#include "games/archery/view.h"

#include "art/palette.h"
#include "art/range.h"
#include "games/common/framing.h"

// In points.
#define LANE_LABEL_RADIUS 16.0f
#define COLUMN_HEIGHT 250.0f ///< The panel's at most, as a column.
#define MIN_PROMPT_WIDTH 340.0f

/// Each lane says what its rings are multiplied by.
static void label_lanes(const archery_t *rules, const camera_t *camera, ui_t *ui) {
    for (int i = 0; i < rules->tuning.lanes; i++) {
        archery_lane_t lane = archery_lane_at(&rules->tuning, i);
        ty_vec2 pixel;
        camera_to_pixel(
            camera,
            V3(0.92f * lane.reach, lane.height - TARGET_RIM * lane.radius - 0.25f, -lane.distance),
            &pixel);
        ui_point_t at = {pixel.x, pixel.y};
        float radius = LANE_LABEL_RADIUS * ui_scale(ui);
        rect_t label = {at.x - radius, at.y - radius, 2 * radius, 2 * radius};
        if (gap_between(label, ui_rect(ui, ARCHERY_PROMPT)) < 0) {
            continue;
        }
        ui_mark_disc(ui, at, radius, HEX(PAINT_BLUE_DARK));
        ui_mark_ring(ui, at, radius, 1.5f * ui_scale(ui), HEX(PAINT_GOLD));
        ui_mark_text(ui, at, UI_STRONG, HEX(PAINT_CREAM), ui_string(ui, STR_ARCHERY_BONUS), i + 1);
    }
}

static archery_panel_shape_t panel_shape(const archery_t *rules, const game_context_t *context) {
    if (ui_is_narrow(context->ui)) {
        return PANEL_STACKED;
    }
    bool fits =
        archery_clears_target(archery_window_size(context), ARCHERY_PANEL_WIDTH, COLUMN_HEIGHT);
    return fits && rules->tuning.lanes == 0 ? PANEL_COLUMN : PANEL_BAR;
}

/// The prompt is centred over the target where there is room. Otherwise it follows the panel, or
/// goes to the bottom if the panel has the whole top.
static void show_panel_and_prompt(const archery_view_t *view, const archery_t *rules,
                                  const game_context_t *context) {
    ui_t *ui = context->ui;
    archery_panel_shape_t shape = panel_shape(rules, context);
    ty_vec2 window = archery_window_size(context);
    float panel =
        shape == PANEL_COLUMN ? ARCHERY_PANEL_WIDTH + ARCHERY_WINDOW_MARGIN + 3 * UI_STEP : 0;
    bool beside = shape == PANEL_COLUMN && window.x - 2 * panel < MIN_PROMPT_WIDTH;
    bool follows = beside || shape == PANEL_STACKED;
    ui_open(ui,
            (ui_box_t){.anchor = UI_TOP_LEFT, .row = beside, .align = beside ? UI_START : UI_FILL});
    archery_panel(view->now.wind, rules, context, shape);
    if (follows) {
        archery_prompt(view, rules, context, window.x - ARCHERY_PAUSE_ROOM - panel);
    }
    ui_close(ui);
    bool under_replay_bar = shape == PANEL_BAR && context->replay_bar;
    if (!follows && !under_replay_bar) {
        bool by_inset = shape == PANEL_BAR && rules->tuning.lanes == 0;
        float taken =
            by_inset ? archery_inset_width(window) + 3 * ARCHERY_WINDOW_MARGIN : 2 * panel;
        ui_anchor_t bottom = by_inset ? UI_BOTTOM_LEFT : UI_BOTTOM;
        UI_COLUMN(ui, .anchor = shape == PANEL_COLUMN ? UI_TOP : bottom) {
            archery_prompt(view, rules, context, window.x - taken);
        }
    }
}

void archery_hud(void *state, const void *game, const game_context_t *context) {
    const archery_view_t *view = state;
    const archery_t *rules = game;
    ui_t *ui = context->ui;
    archery_motion_t motion = archery_blend(view, context);
    camera_t camera = archery_camera(rules, &motion, context);
    if (!context->card_shown && rules->round.phase != ROUND_READY) {
        label_lanes(rules, &camera, ui);
    }
    effects_hud(view->feedback.effects, context, &camera, NULL, 0);
    if (context->card_shown) {
        return;
    }
    if (rules->round.phase == ROUND_READY) {
        archery_start_card(context);
        return;
    }
    archery_show_reticle(view, rules, &camera, context);
    show_panel_and_prompt(view, rules, context);
    if (rules->tuning.lanes == 0) {
        archery_show_inset(rules, &motion, context);
    }
}
