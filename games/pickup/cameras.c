// The floor's share of the window, the fixed camera over it, and the close one for a round's end.
#include "games/pickup/view.h"

#include "art/kit.h"
#include "art/knight.h"
#include "games/common/framing.h"

#define CAMERA_PITCH (54 * TY_PI / 180)
#define VIEW_ANGLE 0.62f
#define FLOOR_BORDER 0.35f
#define FENCE_BORDER 0.95f ///< From the floor to the outside of the fence.
#define FENCE_HEIGHT 1.0f

// In points.
#define SIDE_PANEL_WIDTH 208.0f
#define SLIM_PANEL_WIDTH 184.0f
#define MAX_TOP_PANEL_WIDTH 400.0f
#define TOP_PANEL_HEIGHT 248.0f
#define BRIEF_PANEL_HEIGHT 104.0f
#define PARTY_BAR_HEIGHT 82.0f
#define PROMPT_HEIGHT 56.0f
#define MIN_FLOOR_HEIGHT 280.0f ///< An upright window has the brief panel rather than less.

#define FLOOR_STRIPS 4
#define FLOOR_SHAPE 1.35f ///< Its width over its height, as the camera shows it.

// The close picture holds the knight at the top of his leap, with his sword up.
#define CLOSE_MIN_PITCH 0.24f
#define CLOSE_MAX_PITCH 0.55f
#define CLOSE_HEIGHT 1.2f
#define CLOSE_DISTANCE 6.5f
#define CHEER_REACH 0.7f ///< Metres that his arms and sword reach out and up.
#define CLOSE_SHARE 0.9f ///< Of the window's shorter side.

static pickup_screen_t upright_screen(const game_context_t *context) {
    ty_vec2 window = window_points(context);
    float margin = window_margin(context->ui), thumbs = touch_room(context);
    float free =
        window.y - margin - PROMPT_HEIGHT - UI_STEP - fmaxf(thumbs, replay_bar_room(context));
    float panel =
        free - TOP_PANEL_HEIGHT >= MIN_FLOOR_HEIGHT ? TOP_PANEL_HEIGHT : BRIEF_PANEL_HEIGHT;
    return (pickup_screen_t){
        .upright = true,
        .panel_width = fminf(window.x - margin - pause_room(context->ui), MAX_TOP_PANEL_WIDTH),
        .panel_height = panel,
        .prompt_width = window.x,
        .under_prompt = touch_is_shown(context) ? thumbs - margin : replay_bar_room(context),
        .floor = {0, margin + panel, window.x, fmaxf(free - panel, window.y / 4)}};
}

/// The floor is centred where there is room, and a thumb never lies on it.
static pickup_screen_t wide_screen(const game_context_t *context) {
    ty_vec2 window = window_points(context);
    float margin = window_margin(context->ui);
    float thumbs = touch_is_shown(context) ? touch_room(context) : margin;
    float panel = ui_is_short(context->ui) ? SLIM_PANEL_WIDTH : SIDE_PANEL_WIDTH;
    float left = margin + panel - 2 * UI_STEP; // The fence may go behind the panel.
    float bar = replay_bar_room(context), prompt = PROMPT_HEIGHT + margin - UI_STEP;
    float height =
        window.y - margin - (ui_is_short(context->ui) ? fmaxf(prompt, bar) : prompt + bar);
    float width = fminf(window.x - left - thumbs, fmaxf(window.x - 2 * left, height * FLOOR_SHAPE));
    return (pickup_screen_t){.panel_width = panel,
                             .panel_height =
                                 window.y - margin - fmaxf(thumbs, PROMPT_HEIGHT + margin),
                             .prompt_width = window.x - 2 * thumbs,
                             .under_prompt = bar,
                             .floor = {left, margin, width, height}};
}

/// Several players have a bar over the floor, and may have controls at either side of it.
static pickup_screen_t party_screen(const game_context_t *context) {
    ty_vec2 window = window_points(context);
    bool upright = is_upright(context), corners = context->party.in_corners;
    float margin = window_margin(context->ui), bar = replay_bar_room(context);
    float thumbs = corners || touch_is_shown(context) ? touch_room(context) : 0;
    float side = upright ? 0 : thumbs, below = upright ? fmaxf(thumbs, bar) : bar;
    float top = margin + PARTY_BAR_HEIGHT + (upright && corners ? thumbs : 0);
    float prompt = PROMPT_HEIGHT + margin - UI_STEP;
    float bottom = ui_is_short(context->ui) ? fmaxf(prompt, below) : prompt + below;
    return (pickup_screen_t){
        .upright = upright,
        .prompt_width = window.x - 2 * side,
        .under_prompt = below > bar ? below - margin : bar,
        .floor = {side, top, window.x - 2 * side, fmaxf(window.y - top - bottom, window.y / 4)}};
}

pickup_screen_t pickup_screen(const game_context_t *context) {
    if (context->party.count > 1) {
        return party_screen(context);
    }
    return (float)context->width < 1.15f * (float)context->height ? upright_screen(context)
                                                                  : wide_screen(context);
}

camera_t pickup_floor_camera(const game_context_t *context) {
    const float side = PICKUP_HALF_FLOOR + FLOOR_BORDER, head = KNIGHT_HEIGHT + FLOOR_BORDER;
    pickup_screen_t screen = pickup_screen(context);
    float scale = ui_scale(context->ui);
    rect_t area = {screen.floor.x * scale, screen.floor.y * scale, screen.floor.width * scale,
                   screen.floor.height * scale};
    float across = screen.upright ? side : PICKUP_HALF_FLOOR + FENCE_BORDER;
    const ty_vec3 corners[] = {
        {-across, 0, side}, {across, 0, side}, {-side, head, -side}, {side, head, -side}};
    rect_t window = whole_window(context);
    camera_t camera = camera_orbit(V3(0, 0, 0), 0, CAMERA_PITCH, 1, VIEW_ANGLE, window);
    return camera_fit(camera, corners, TY_COUNT_OF(corners), area);
}

/// Frames the knight between the panel and the card, and rises to look over the near fence.
static camera_t close_camera(ty_vec3 knight, const game_context_t *context) {
    rect_t room = beside_results(context), panel = ui_rect(context->ui, "pickup");
    room.x = panel.x + panel.width;
    room.width -= room.x;
    float over_fence = atan2f(FENCE_HEIGHT, PICKUP_HALF_FLOOR + FENCE_BORDER - knight.z);
    rect_t window = whole_window(context);
    float pitch = ty_clamp(over_fence, CLOSE_MIN_PITCH, CLOSE_MAX_PITCH);
    camera_t camera = camera_orbit(V3(knight.x, CLOSE_HEIGHT, knight.z), 0, pitch, CLOSE_DISTANCE,
                                   VIEW_ANGLE, window);
    return frame_in_room(camera, CLOSE_SHARE, room);
}

/// The first of the knights whom nobody has beaten.
static const actor_t *winner(const pickup_view_t *view, const pickup_t *rules) {
    outcome_t outcome = pickup_outcome(rules);
    int seat = 0;
    while (place_among(outcome.scores, rules->players, seat) > 1) {
        seat++;
    }
    return &view->knights[seat];
}

camera_t pickup_camera(const pickup_view_t *view, const pickup_t *rules,
                       const game_context_t *context) {
    camera_t camera = pickup_floor_camera(context);
    float finale = feedback_finale(&view->feedback, context);
    return finale > 0
               ? finale_camera(camera, close_camera(winner(view, rules)->now.position, context),
                               finale)
               : camera;
}

void pickup_keep_clear(const void *state, const void *game, const game_context_t *context,
                       clear_area_t areas[MAX_CLEAR_AREAS]) {
    const pickup_view_t *view = state;
    const pickup_t *rules = game;
    camera_t camera = pickup_camera(view, rules, context);
    ty_vec3 at = winner(view, rules)->now.position;
    float reach = context->card_shown ? CHEER_REACH : rules->tuning.body_radius;
    const ty_vec3 knight[] = {{at.x - reach, 0, at.z}, {at.x + reach, KNIGHT_HEIGHT + reach, at.z}};
    *areas++ = (clear_area_t){"the knight", window_bounds(&camera, knight, 2), 0};
    if (context->card_shown || rules->round.state == PICKUP_READY) {
        return;
    }
    // In strips, since the floor narrows toward its far edge.
    for (int i = 0; i < FLOOR_STRIPS; i++) {
        float far = PICKUP_HALF_FLOOR * (2 * (float)i / FLOOR_STRIPS - 1),
              near = far + 2 * PICKUP_HALF_FLOOR / FLOOR_STRIPS;
        const ty_vec3 strip[] = {
            {0, 0, far}, {-PICKUP_HALF_FLOOR, 0, near}, {PICKUP_HALF_FLOOR, 0, near}};
        *areas++ = (clear_area_t){"the floor", window_bounds(&camera, strip, 3), 0};
    }
    if (!pickup_is_over(rules)) {
        touch_keep_clear(context, areas);
    }
}
