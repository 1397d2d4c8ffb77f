// The fixed camera over the floor, and the close one for the end of a round.
#include "games/pickup/view.h"

#include "art/kit.h"
#include "art/knight.h"
#include "games/common/framing.h"

#define CAMERA_PITCH (54 * TY_PI / 180)
#define VIEW_ANGLE 0.62f
#define FLOOR_BORDER 0.35f
#define FENCE_BORDER 0.95f ///< From the floor to the outside of the fence.
#define FENCE_HEIGHT 1.0f

// The room that the floor leaves for the HUD.
#define EDGE_POINTS 12.0f
#define TUCKED_POINTS 24.0f ///< The fence may go this far behind the panel.
#define NARROW_PANEL_POINTS 250.0f
#define THUMB_POINTS 200.0f
#define PROMPT_POINTS 52.0f
#define SHORT_PROMPT_POINTS 30.0f

// The close picture holds the knight at the top of his leap, with his sword up.
#define CLOSE_MIN_PITCH 0.24f
#define CLOSE_MAX_PITCH 0.55f
#define CLOSE_HEIGHT 1.2f
#define CLOSE_DISTANCE 6.5f
#define CLOSE_SHARE 0.9f ///< Of the window's shorter side.

/// The part of the window that the HUD leaves free. It is centred where there is room.
static rect_t floor_area(const game_context_t *context) {
    float scale = ui_scale(context->ui), edge = EDGE_POINTS * scale;
    float width = (float)context->width, height = (float)context->height;
    if (ui_is_narrow(context->ui)) {
        float top = fminf(NARROW_PANEL_POINTS * scale, height / 2);
        float above_thumbs =
            ty_clamp(height - top - THUMB_POINTS * scale, 0.8f * width, 1.1f * width);
        return (rect_t){0, top, width, fminf(above_thumbs, height - top - edge)};
    }
    float left = PICKUP_PANEL_WIDTH * scale + edge - TUCKED_POINTS * scale;
    float prompt = ui_is_short(context->ui) ? SHORT_PROMPT_POINTS : PROMPT_POINTS;
    float rise = height - prompt * scale - 2 * edge;
    float span = fminf(width - left - edge, fmaxf(width - 2 * left, rise * 1.35f));
    return (rect_t){left, edge, span, rise};
}

camera_t pickup_floor_camera(const game_context_t *context) {
    const float side = PICKUP_HALF_FLOOR + FLOOR_BORDER, head = KNIGHT_HEIGHT + FLOOR_BORDER;
    float across = ui_is_narrow(context->ui) ? side : PICKUP_HALF_FLOOR + FENCE_BORDER;
    const ty_vec3 corners[] = {
        {-across, 0, side}, {across, 0, side}, {-side, head, -side}, {side, head, -side}};
    rect_t window = whole_window(context);
    camera_t camera = camera_orbit(V3(0, 0, 0), 0, CAMERA_PITCH, 1, VIEW_ANGLE, window);
    return camera_fit(camera, corners, TY_COUNT_OF(corners), floor_area(context));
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

camera_t pickup_camera(const pickup_view_t *view, const game_context_t *context) {
    camera_t camera = pickup_floor_camera(context);
    float finale = feedback_finale(&view->feedback, context);
    return finale > 0
               ? finale_camera(camera, close_camera(view->knight.now.position, context), finale)
               : camera;
}
