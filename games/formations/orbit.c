// Orbiting, panning, zooming and following.
#include "games/formations/orbit.h"

#include "games/formations/troops.h"

#include <math.h>

static const float field_of_view = 0.7f;
/// A wide lens spans a right angle across the clear part, with a little to spare, if it can.
static const float wide_slope = 1.15f, widest_angle = 1.85f;
static const float wide_headroom_share = 0.012f; ///< Lifts the eye, so that far ranks still show.
static const float least_pitch = 0.12f, most_pitch = 1.5f;
static const float nearest = 4, furthest = 4 * TY_WORLD_LIMIT;
static const float headroom = 4.6f; ///< Clears the standard, and sets a squad low in the picture.
static const float least_margin = 1.5f, margin_share = 0.02f; ///< Ground left round the subject.

orbit_t orbit_default(void) {
    return (orbit_t){.yaw = 0.3f, .pitch = 0.45f, .distance = 20, .following = true};
}

orbit_t orbit_between(orbit_t from, orbit_t to, float blend) {
    to.target = ty_vec2_lerp(from.target, to.target, blend);
    to.yaw = ty_angle_lerp(from.yaw, to.yaw, blend);
    to.pitch = ty_lerp(from.pitch, to.pitch, blend);
    to.wide = ty_lerp(from.wide, to.wide, blend);
    to.distance = ty_lerp(from.distance, to.distance, blend);
    return to;
}

static ty_vec2 middle_of(rect_t area) {
    return (ty_vec2){area.x + area.width / 2, area.y + area.height / 2};
}

camera_t orbit_camera(orbit_t view, framing_t frame) {
    float shorter = fminf(frame.window.width, frame.window.height);
    float wide_angle = fminf(2 * atan2f(wide_slope * shorter, frame.clear.width), widest_angle);
    camera_t made = camera_orbit(above_ground(view.target, 0), view.yaw, view.pitch, view.distance,
                                 ty_lerp(field_of_view, wide_angle, view.wide), frame.window);
    made.shift = ty_vec2_sub(middle_of(frame.clear), middle_of(frame.window));
    return made;
}

ty_vec2 orbit_ground(orbit_t view, framing_t frame, ty_vec2 pixel) {
    camera_t eye = orbit_camera(view, frame);
    ty_vec3 ray = camera_ray(&eye, pixel);
    float reach = eye.eye.y / fmaxf(-ray.y, sinf(view.pitch) / 8);
    return within_world((ty_vec2){eye.eye.x + ray.x * reach, eye.eye.z + ray.z * reach});
}

/// The corners of an outline that is `margin` wider all round, at the ground and overhead.
static void outline_corners(outline_t area, float margin, float height, ty_vec3 corners[16]) {
    for (int i = 0; i < 4; i++) {
        ty_vec2 side = extent_corner((extent_t){{-1, -1}, {1, 1}}, i);
        ty_vec2 corner = ty_vec2_add(extent_corner(area.square, i), ty_vec2_scale(side, margin));
        ty_vec2 limits = side.x > 0 ? area.diamond.max : area.diamond.min;
        float limit = side.x * (side.x == side.y ? limits.x : limits.y) + margin * sqrtf(2);
        float cut = ty_vec2_dot(corner, side) - limit;
        for (int j = 0; j < 4; j++) {
            ty_vec2 inward = j < 2 ? (ty_vec2){cut * side.x, 0} : (ty_vec2){0, cut * side.y};
            corners[4 * i + j] = above_ground(ty_vec2_sub(corner, inward), j % 2 ? height : 0);
        }
    }
}

/// How far the eye can rise, square to its sight, before a point leaves the bottom of `area`.
static float room_to_rise(const camera_t *view, const ty_vec3 *points, int count, rect_t area) {
    camera_axes_t axes = camera_get_axes(view);
    ty_vec3 inward = v3_step(axes.up, axes.forward, area.height / 2 / camera_focal_length(view));
    float room = INFINITY;
    for (int i = 0; i < count; i++) {
        room = fminf(room, ty_vec3_dot(ty_vec3_sub(points[i], view->eye), inward));
    }
    return room;
}

void orbit_follow(orbit_t *view, framing_t frame, outline_t subject, float pitch, float share) {
    ty_vec3 corners[16];
    float size = ty_vec2_length(extent_size(subject.square));
    outline_corners(subject, least_margin + margin_share * size * (1 - view->wide),
                    headroom + wide_headroom_share * size * view->wide, corners);
    view->pitch = ty_lerp(view->pitch, pitch, share);
    camera_t fitted = camera_fit(orbit_camera(*view, frame), corners, 16, frame.clear);
    ty_vec3 forward = camera_get_axes(&fitted).forward;
    fitted.eye = v3_step(fitted.eye, camera_get_axes(&fitted).up,
                         view->wide * room_to_rise(&fitted, corners, 16, frame.clear));
    float distance = fitted.eye.y / -forward.y;
    ty_vec3 target = v3_step(fitted.eye, forward, distance);
    // By ratio, so that going from a squad to an army takes no longer than any other change.
    float next = view->distance * powf(distance / view->distance, share);
    float gap = distance - view->distance;
    float moved = fabsf(gap) > view->distance / 4 ? (next - view->distance) / gap : share;
    view->target = ty_vec2_lerp(view->target, (ty_vec2){target.x, target.z}, moved);
    view->distance = next;
}

void orbit_turn(orbit_t *view, ty_vec2 radians) {
    view->yaw = ty_angle_wrap(view->yaw + radians.x);
    view->pitch = ty_clamp(view->pitch + radians.y, least_pitch, most_pitch);
    view->following &= radians.x == 0 && radians.y == 0;
}

void orbit_pan(orbit_t *view, ty_vec2 metres) {
    view->target = within_world(ty_vec2_add(view->target, metres));
    view->following &= metres.x == 0 && metres.y == 0;
}

void orbit_zoom(orbit_t *view, float factor) {
    if (factor != 1) {
        view->distance = ty_clamp(view->distance * factor, nearest, furthest);
        view->following = false;
    }
}
