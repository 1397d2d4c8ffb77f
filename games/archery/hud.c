// Lays out the HUD around the target.
#include "games/archery/view.h"

#include "art/palette.h"
#include "art/range.h"
#include "games/common/framing.h"

#define LANE_LABEL_RADIUS 16.0f ///< Points.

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
        if (gap_between(label, ui_rect(ui, ARCHERY_PROMPT)) < 0 ||
            gap_between(label, ui_rect(ui, "replay")) < 0) {
            continue;
        }
        ui_mark_disc(ui, at, radius, HEX(PAINT_BLUE_DARK));
        ui_mark_ring(ui, at, radius, 1.5f * ui_scale(ui), HEX(PAINT_GOLD));
        ui_mark_text(ui, at, UI_STRONG, HEX(PAINT_CREAM), ui_string(ui, STR_ARCHERY_BONUS), i + 1);
    }
}

static void show_panel_and_prompt(const archery_view_t *view, const archery_t *rules,
                                  const game_context_t *context, const archery_layout_t *layout) {
    ui_t *ui = context->ui;
    bool beside = layout->prompt == PROMPT_BESIDE_PANEL;
    ui_open(ui,
            (ui_box_t){.anchor = UI_TOP_LEFT, .row = beside, .align = beside ? UI_START : UI_FILL});
    archery_panel(view->now.wind, rules, context, layout);
    if (beside || layout->prompt == PROMPT_UNDER_PANEL) {
        archery_prompt(view, rules, context, layout);
    }
    ui_close(ui);
    if (layout->prompt == PROMPT_AT_TOP) {
        UI_COLUMN(ui, .anchor = UI_TOP) {
            archery_prompt(view, rules, context, layout);
        }
    } else if (layout->prompt == PROMPT_AT_BOTTOM) {
        UI_COLUMN(ui, .anchor = layout->inset_width > 0 ? UI_BOTTOM_LEFT : UI_BOTTOM,
                  .tight = true) {
            archery_prompt(view, rules, context, layout);
            show_spacer(ui, replay_bar_room(context));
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
        archery_start_card(rules, context);
        return;
    }
    archery_show_reticles(view, rules, &camera, context);
    archery_layout_t layout = archery_layout(&rules->tuning, context);
    show_panel_and_prompt(view, rules, context, &layout);
    if (layout.inset_width > 0) {
        archery_show_inset(ui, rules, &motion, &layout);
    }
}
