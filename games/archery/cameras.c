// The archer's view, the inset's, and the closing picture.
#include "games/archery/view.h"

#include "games/common/framing.h"

// The inset's camera, in radians and in radii of the face.
#define INSET_YAW 0.52f
#define INSET_PITCH 0.16f
#define INSET_DISTANCE 2.7f
#define INSET_WIDE 1.3f
#define INSET_CLOSE 0.64f
#define INSET_FORWARD 0.26f

// The closing picture of a still target, likewise.
#define CLOSING_YAW 0.42f
#define CLOSING_PITCH 0.06f
#define CLOSING_DISTANCE 9.0f
#define CLOSING_ANGLE 0.5f
// How much of the window's shorter side each closing picture spans.
#define TARGET_SHARE 0.75f
#define LANES_SHARE 1.15f

/// In a short window, the view of a replay is this much wider, to clear the replay's bar.
#define REPLAY_WIDENING 1.2f

float archery_view_slope(const archery_t *rules, float zoom) {
    float eased = ty_ease(TY_EASE_SINE_IN_OUT, zoom);
    return ARCHERY_VIEW_SLOPE * ty_exp(-eased * ty_log(rules->tuning.zoom));
}

/// The lanes from where the archer stands, or a still target from close by, with its arrows.
static camera_t closing_camera(const archery_t *rules, const archery_motion_t *motion,
                               camera_t camera, rect_t room) {
    if (rules->tuning.lanes > 0) {
        return frame_in_room(camera, LANES_SHARE, room);
    }
    float distance = CLOSING_DISTANCE * archery_face_radius(&rules->tuning);
    ty_vec3 centre = archery_on_face(rules, motion, (ty_vec2){0});
    return frame_in_room(
        camera_orbit(centre, CLOSING_YAW, CLOSING_PITCH, distance, CLOSING_ANGLE, camera.viewport),
        TARGET_SHARE, room);
}

camera_t archery_camera(const archery_t *rules, const archery_motion_t *motion,
                        const game_context_t *context) {
    camera_t camera = {
        .eye = {0, rules->tuning.height, 0},
        .target = {0, rules->tuning.height, -motion->distance},
        .field_of_view = 2 * atanf(archery_view_slope(rules, motion->zoom)),
        .viewport = whole_window(context),
    };
    if (context->replay_bar && ui_is_short(context->ui)) {
        camera.field_of_view *= REPLAY_WIDENING;
    }
    if (motion->finale == 0) {
        return camera;
    }
    return finale_camera(camera, closing_camera(rules, motion, camera, beside_results(context)),
                         motion->finale);
}

ty_vec3 archery_on_face(const archery_t *rules, const archery_motion_t *motion, ty_vec2 at) {
    return V3(at.x, rules->tuning.height + at.y, -motion->distance);
}

camera_t archery_inset_camera(const archery_t *rules, const archery_motion_t *motion,
                              rect_t viewport) {
    float radius = archery_face_radius(&rules->tuning);
    float reach = ty_lerp(INSET_WIDE, INSET_CLOSE, motion->closeness);
    // It looks a little in front of the face, so that the tail is as well framed as the tip.
    ty_vec3 target =
        v3_step(archery_on_face(rules, motion, motion->focus), V3(0, 0, 1), INSET_FORWARD * radius);
    return camera_orbit(target, INSET_YAW, INSET_PITCH, INSET_DISTANCE * radius,
                        2 * atanf(reach / INSET_DISTANCE), viewport);
}
