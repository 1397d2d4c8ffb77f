// Orbiting, panning, zooming and following.
#include "games/common/orbit.h"

#include "games/common/strings.inc"

#include <math.h>

static const float field_of_view = 0.7f;
/// A wide lens spans just over a right angle across the clear part, up to `widest_angle`.
static const float wide_slope = 1.15f, widest_angle = 1.85f;
static const float wide_headroom_share = 0.012f; ///< Lifts the eye, so that far ranks still show.
static const float min_pitch = 0.12f, max_pitch = 1.5f;
static const float min_distance = 4, max_distance = 4 * TY_WORLD_LIMIT;
static const float min_eye_height = 1.8f; ///< Metres over a hillside.
static const float headroom = 4.6f; ///< Metres kept in view above the ground, for the standard.
static const float min_margin = 1.5f, margin_share = 0.02f; ///< Ground left round the subject.

// Rates for each tick that a key is held.
static const float pan_rate = 0.009f; ///< Of the camera's distance.
static const float turn_rate = 0.03f;
static const float zoom_rate = 1.03f;

static const float zoom_per_notch = 1.15f;
static const float turn_per_point = 0.006f; ///< Radians, for a dragged mouse.

const action_t ACTION_LOOK_UP = {"look_up", STR_ACTION_LOOK_UP, {BUTTON_LETTER('I')}};
const action_t ACTION_LOOK_DOWN = {"look_down", STR_ACTION_LOOK_DOWN, {BUTTON_LETTER('K')}};
const action_t ACTION_LOOK_LEFT = {"look_left", STR_ACTION_LOOK_LEFT, {BUTTON_LETTER('J')}};
const action_t ACTION_LOOK_RIGHT = {"look_right", STR_ACTION_LOOK_RIGHT, {BUTTON_LETTER('L')}};
const action_t ACTION_ZOOM_IN = {
    "zoom_in", STR_ACTION_ZOOM_IN, {BUTTON_EQUAL, BUTTON_PAGE_UP, BUTTON_PAD_RIGHT_TRIGGER}};
const action_t ACTION_ZOOM_OUT = {
    "zoom_out", STR_ACTION_ZOOM_OUT, {BUTTON_MINUS, BUTTON_PAGE_DOWN, BUTTON_PAD_LEFT_TRIGGER}};

orbit_t orbit_default(void) {
    return (orbit_t){.yaw = 0.3f, .pitch = 0.45f, .distance = 20, .following = true};
}

orbit_t orbit_between(orbit_t from, orbit_t to, float blend) {
    to.target = ty_vec2_lerp(from.target, to.target, blend);
    to.yaw = ty_angle_lerp(from.yaw, to.yaw, blend);
    to.pitch = ty_lerp(from.pitch, to.pitch, blend);
    to.wide = ty_lerp(from.wide, to.wide, blend);
    to.lift = ty_lerp(from.lift, to.lift, blend);
    to.distance = ty_lerp(from.distance, to.distance, blend);
    return to;
}

static ty_vec2 middle_of(rect_t area) {
    return (ty_vec2){area.x + area.width / 2, area.y + area.height / 2};
}

static float height_at(framing_t frame, ty_vec2 place) {
    return frame.hills ? ty_map_height(frame.hills, place) : 0;
}

camera_t orbit_camera(orbit_t orbit, framing_t frame) {
    float shorter = fminf(frame.window.width, frame.window.height);
    float wide_angle = fminf(2 * atan2f(wide_slope * shorter, frame.clear.width), widest_angle);
    camera_t made = camera_orbit(
        above_ground(orbit.target, height_at(frame, orbit.target) + orbit.lift), orbit.yaw,
        orbit.pitch, orbit.distance, ty_lerp(field_of_view, wide_angle, orbit.wide), frame.window);
    if (frame.hills) {
        float ground = height_at(frame, (ty_vec2){made.eye.x, made.eye.z});
        made.eye.y = fmaxf(made.eye.y, ground + min_eye_height);
    }
    made.shift = ty_vec2_sub(middle_of(frame.clear), middle_of(frame.window));
    return made;
}

ty_vec2 orbit_ground(orbit_t orbit, framing_t frame, ty_vec2 pixel) {
    camera_t eye = orbit_camera(orbit, frame);
    ty_vec3 ray = camera_ray(&eye, pixel);
    float drop = fmaxf(-ray.y, sinf(orbit.pitch) / 8), share;
    float reach = eye.eye.y / drop;
    if (frame.hills &&
        ty_map_hits_ground(frame.hills, eye.eye, v3_step(eye.eye, ray, 2 * reach), &share)) {
        reach *= 2 * share;
    }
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
static float room_to_rise(const camera_t *camera, const ty_vec3 *points, int count, rect_t area) {
    camera_axes_t axes = camera_get_axes(camera);
    ty_vec3 inward = v3_step(axes.up, axes.forward, area.height / 2 / camera_focal_length(camera));
    float room = INFINITY;
    for (int i = 0; i < count; i++) {
        room = fminf(room, ty_vec3_dot(ty_vec3_sub(points[i], camera->eye), inward));
    }
    return room;
}

void orbit_follow(orbit_t *orbit, framing_t frame, outline_t subject, float pitch, float share) {
    ty_vec3 corners[16];
    float size = ty_vec2_length(extent_size(subject.square));
    outline_corners(subject, min_margin + margin_share * size * (1 - orbit->wide),
                    headroom + wide_headroom_share * size * orbit->wide, corners);
    for (int i = 0; i < 16; i++) {
        corners[i].y += height_at(frame, (ty_vec2){corners[i].x, corners[i].z});
    }
    orbit->pitch = ty_lerp(orbit->pitch, pitch, share);
    orbit->lift = ty_lerp(orbit->lift, 0, share);
    camera_t fitted = camera_fit(orbit_camera(*orbit, frame), corners, 16, frame.clear);
    ty_vec3 forward = camera_get_axes(&fitted).forward;
    fitted.eye = v3_step(fitted.eye, camera_get_axes(&fitted).up,
                         orbit->wide * room_to_rise(&fitted, corners, 16, frame.clear));
    float distance =
        fmaxf((fitted.eye.y - height_at(frame, orbit->target)) / -forward.y, min_distance);
    ty_vec3 target = v3_step(fitted.eye, forward, distance);
    // By ratio, so that going from a squad to an army takes no longer than any other change.
    float next = orbit->distance * powf(distance / orbit->distance, share);
    float gap = distance - orbit->distance;
    float moved = fabsf(gap) > orbit->distance / 4 ? (next - orbit->distance) / gap : share;
    orbit->target = ty_vec2_lerp(orbit->target, (ty_vec2){target.x, target.z}, moved);
    orbit->distance = next;
}

static void orbit_turn(orbit_t *orbit, ty_vec2 radians) {
    orbit->yaw = ty_angle_wrap(orbit->yaw + radians.x);
    orbit->pitch = ty_clamp(orbit->pitch + radians.y, min_pitch, max_pitch);
    orbit->following &= radians.x == 0 && radians.y == 0;
}

static void orbit_pan(orbit_t *orbit, ty_vec2 metres) {
    orbit->target = within_world(ty_vec2_add(orbit->target, metres));
    orbit->following &= metres.x == 0 && metres.y == 0;
}

static void orbit_zoom(orbit_t *orbit, float factor) {
    if (factor != 1) {
        orbit->distance = ty_clamp(orbit->distance * factor, min_distance, max_distance);
        orbit->following = false;
    }
}

void orbit_read_keys(orbit_t *orbit, const input_t *input) {
    ty_vec2 move = ty_vec2_rotate(actions_move(input), -orbit->yaw);
    ty_vec2 turn = input_direction(input, (axes_t){&ACTION_LOOK_UP, &ACTION_LOOK_DOWN,
                                                   &ACTION_LOOK_LEFT, &ACTION_LOOK_RIGHT, 1});
    int zoom = (input_held(input, &ACTION_ZOOM_OUT) || input_pressed(input, &ACTION_ZOOM_OUT)) -
               (input_held(input, &ACTION_ZOOM_IN) || input_pressed(input, &ACTION_ZOOM_IN));
    orbit_pan(orbit, ty_vec2_scale(move, pan_rate * orbit->distance));
    orbit_turn(orbit, (ty_vec2){turn.x * turn_rate, -turn.y * turn_rate / 2});
    orbit_zoom(orbit, powf(zoom_rate, (float)zoom) * powf(zoom_per_notch, -input->wheel));
}

/// Keeps the ground that was under a pointer under it.
static void drag_ground(orbit_t *orbit, framing_t frame, ty_vec2 at, ty_vec2 travel) {
    orbit_pan(orbit, ty_vec2_sub(orbit_ground(*orbit, frame, ty_vec2_sub(at, travel)),
                                 orbit_ground(*orbit, frame, at)));
}

static void pinch(orbit_t *orbit, framing_t frame, const pointer_t *a, const pointer_t *b) {
    ty_vec2 span = ty_vec2_sub(b->at, a->at);
    ty_vec2 before = ty_vec2_sub(span, ty_vec2_sub(b->travel, a->travel));
    drag_ground(orbit, frame, ty_vec2_lerp(a->at, b->at, 0.5f),
                ty_vec2_lerp(a->travel, b->travel, 0.5f));
    orbit_zoom(orbit, fmaxf(ty_vec2_length(before), 1) / fmaxf(ty_vec2_length(span), 1));
    orbit_turn(orbit, (ty_vec2){atan2f(ty_vec2_cross(before, span), ty_vec2_dot(before, span)), 0});
}

void orbit_read_pointers(orbit_t *orbit, framing_t frame, const game_context_t *context) {
    const input_t *in = context->input;
    float slop = DRAG_POINTS * ui_scale(context->ui);
    const pointer_t *mouse = &in->pointers[MOUSE_POINTER];
    if (mouse->held && mouse->reach > slop) {
        if (mouse->button == BUTTON_MOUSE_LEFT && !in->buttons[BUTTON_SHIFT].held) {
            ty_vec2 turn = ty_vec2_scale(mouse->travel, turn_per_point / ui_scale(context->ui));
            orbit_turn(orbit, (ty_vec2){-turn.x, turn.y});
        } else {
            drag_ground(orbit, frame, mouse->at, mouse->travel);
        }
    }
    const pointer_t *fingers[MAX_POINTERS];
    int down = 0;
    for (int i = MOUSE_POINTER + 1; i < MAX_POINTERS; i++) {
        fingers[down] = &in->pointers[i];
        down += in->pointers[i].held;
    }
    if (down > 1) {
        pinch(orbit, frame, fingers[0], fingers[1]);
    } else if (down == 1 && fingers[0]->reach > slop) {
        drag_ground(orbit, frame, fingers[0]->at, fingers[0]->travel);
    }
}
