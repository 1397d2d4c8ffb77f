// Where the targets are in the window, and how the HUD shares the room that they leave.
#include "games/archery/view.h"

#include "art/kit.h"
#include "art/range.h"
#include "games/common/framing.h"

// How far the targets reach from the window's centre, in its shorter sides.
#define TARGET_RADIUS 0.25f
#define LANES_ABOVE 0.28f

// In points.
#define COLUMN_WIDTH 244.0f
#define MIN_COLUMN_WIDTH 221.0f
#define MIN_CENTRED_PROMPT_WIDTH 340.0f
#define TALL_PROMPT_HEIGHT 110.0f
#define MIN_BAR_WIDTH 500.0f ///< A narrower window has the panel in two rows.
#define MIN_RESTART_BAR_WIDTH 630.0f
#define MIN_ROOMY_BAR_WIDTH 720.0f
// The room above the targets that each needs.
#define ROOMY_BAR_ROOM 110.0f
#define PANEL_AND_PROMPT_ROOM 222.0f
#define ROOMY_PANEL_AND_PROMPT_ROOM 290.0f

#define MAX_INSET_WIDTH 340.0f
#define MIN_INSET_WIDTH 110.0f
#define INSET_GAP 16.0f ///< To the target, or to a replay's bar.

#define INSET_SHARE 0.55f ///< Of the window each way, at most.
#define INSET_SHARE_BY_PROMPT 0.4f

/// As large as keeps off the target, with its corner this far from the window's centre.
static float fit_inset(float width, ty_vec2 corner, float target_radius) {
    for (int points = (int)width; points >= (int)MIN_INSET_WIDTH; points -= (int)UI_STEP) {
        ty_vec2 gap = {fmaxf(corner.x - (float)points, 0),
                       fmaxf(corner.y - (float)points * ARCHERY_INSET_SHAPE, 0)};
        if (ty_vec2_length(gap) >= target_radius + INSET_GAP) {
            return (float)points;
        }
    }
    return 0;
}

/// The inset goes beside a replay's bar where there is room, and otherwise above it.
static void place_inset(archery_layout_t *layout, const game_context_t *context) {
    ty_vec2 window = window_points(context);
    float margin = window_margin(context->ui);
    bool by_prompt = layout->prompt == PROMPT_AT_BOTTOM;
    float width = fminf(MAX_INSET_WIDTH, (by_prompt ? INSET_SHARE_BY_PROMPT : INSET_SHARE) *
                                             fminf(window.x, window.y / ARCHERY_INSET_SHAPE));
    if (context->replay_bar) {
        float beside =
            ui_rect(context->ui, "replay").x / ui_scale(context->ui) - margin - INSET_GAP;
        layout->under_inset = beside < MIN_INSET_WIDTH ? replay_bar_room(context) : 0;
        width = by_prompt ? 0 : layout->under_inset > 0 ? width : fminf(width, beside);
    }
    ty_vec2 corner = {window.x / 2 - margin, window.y / 2 - margin - layout->under_inset};
    layout->inset_width = fit_inset(width, corner, TARGET_RADIUS * fminf(window.x, window.y));
    if (by_prompt && layout->inset_width > 0) {
        layout->prompt_width = window.x - layout->inset_width - 2 * margin - 2 * UI_STEP;
    }
}

archery_layout_t archery_layout(const archery_tuning_t *tuning, const game_context_t *context) {
    ty_vec2 window = window_points(context);
    float margin = window_margin(context->ui), shorter = fminf(window.x, window.y);
    float across = window.x - margin - pause_room(context->ui);
    float above = window.y / 2 - (tuning->lanes > 0 ? LANES_ABOVE : TARGET_RADIUS) * shorter;
    float beside = window.x / 2 - TARGET_RADIUS * shorter - margin;
    archery_layout_t layout;
    if (tuning->lanes == 0 && beside >= MIN_COLUMN_WIDTH) {
        float width = fminf(beside, COLUMN_WIDTH), taken = margin + width + 2 * UI_STEP;
        bool centred = window.x - 2 * taken >= MIN_CENTRED_PROMPT_WIDTH;
        layout = (archery_layout_t){.column = true,
                                    .roomy = true,
                                    .has_restart = true,
                                    .panel_width = width,
                                    .prompt = centred ? PROMPT_AT_TOP : PROMPT_BESIDE_PANEL,
                                    .prompt_width =
                                        centred ? window.x - 2 * taken : across + margin - taken,
                                    .prompt_is_tall = above - margin >= TALL_PROMPT_HEIGHT};
    } else {
        bool roomy = above >= (window.x >= MIN_ROOMY_BAR_WIDTH ? ROOMY_BAR_ROOM
                                                               : ROOMY_PANEL_AND_PROMPT_ROOM);
        bool under = above >= PANEL_AND_PROMPT_ROOM;
        layout = (archery_layout_t){.stacked = window.x < MIN_BAR_WIDTH,
                                    .roomy = roomy,
                                    .has_restart = roomy || window.x >= MIN_RESTART_BAR_WIDTH,
                                    .panel_width = across,
                                    .prompt = under ? PROMPT_UNDER_PANEL : PROMPT_AT_BOTTOM,
                                    .prompt_width = under ? across : window.x,
                                    .prompt_is_tall = above >= ROOMY_PANEL_AND_PROMPT_ROOM};
    }
    if (tuning->lanes == 0) {
        place_inset(&layout, context);
    }
    return layout;
}

static rect_t face_bounds(const camera_t *camera, ty_vec3 centre, ty_vec2 reach) {
    const ty_vec3 rim[] = {
        v3_step(centre, V3(1, 0, 0), reach.x), v3_step(centre, V3(-1, 0, 0), reach.x),
        v3_step(centre, V3(0, 1, 0), reach.y), v3_step(centre, V3(0, -1, 0), reach.y)};
    return window_bounds(camera, rim, TY_COUNT_OF(rim));
}

void archery_keep_clear(const void *state, const void *game, const game_context_t *context,
                        clear_area_t areas[MAX_CLEAR_AREAS]) {
    static const char *const LANES[ARCHERY_MAX_LANES] = {"the near lane", "the middle lane",
                                                         "the far lane"};
    const archery_t *rules = game;
    archery_motion_t motion = archery_blend(state, context);
    camera_t camera = archery_camera(rules, &motion, context);
    // Before the round there is nothing to aim at, and the start card may cover what is lowest.
    bool ready = rules->round.phase == ROUND_READY;
    if (rules->tuning.lanes == 0) {
        float radius = (ready ? 0.5f : TARGET_RIM) * archery_face_radius(&rules->tuning);
        rect_t face = face_bounds(&camera, archery_on_face(rules, &motion, (ty_vec2){0}),
                                  (ty_vec2){radius, radius});
        *areas = (clear_area_t){"the target", face, fminf(face.width, face.height) / 2};
    }
    for (int i = ready; i < rules->tuning.lanes; i++) {
        archery_lane_t lane = archery_lane_at(&rules->tuning, i);
        ty_vec2 reach = {lane.reach, TARGET_RIM * lane.radius};
        *areas++ = (clear_area_t){
            LANES[i], face_bounds(&camera, V3(0, lane.height, -lane.distance), reach), 0};
    }
}
