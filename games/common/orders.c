// Reading strokes from pointers and keys.
#include "games/common/orders.h"

#include "games/common/strings.inc"

#include <math.h>

enum {
    RING_POINTER = -1,
    NO_POINTER = -2,
    HOLD_TICKS = 24 ///< A finger that is still for this long starts an order, and does not pan.
};

static const float min_drag = 0.5f;      ///< Metres.
static const float path_spacing = 0.02f; ///< Of the camera's distance.
static const float closing_spacings = 3; ///< A path that ends this near its start is a loop.

const action_t ACTION_ORDER = {
    "order", STR_ACTION_ORDER, {BUTTON_MOUSE_RIGHT, BUTTON_LETTER('F'), BUTTON_PAD_WEST}};

static int fingers_touching(const input_t *in, int *last) {
    int count = 0;
    for (int i = MOUSE_POINTER + 1; i < MAX_POINTERS; i++) {
        if (in->pointers[i].held || in->pointers[i].released) {
            count++;
            *last = i;
        }
    }
    return count;
}

/// The pointer that begins a stroke in this tick, if any.
static int beginning_pointer(stroke_t *stroke, bool drawing, const game_context_t *context) {
    const input_t *in = context->input;
    if (input_pressed(in, &ACTION_ORDER)) {
        return in->pointers[MOUSE_POINTER].pressed ? MOUSE_POINTER : RING_POINTER;
    }
    if (drawing && in->buttons[BUTTON_MOUSE_LEFT].pressed) {
        return MOUSE_POINTER;
    }
    int finger = 0;
    int touching = fingers_touching(in, &finger);
    const pointer_t *tip = &in->pointers[finger];
    bool panning = tip->reach > DRAG_POINTS * ui_scale(context->ui) && !drawing;
    if (touching == 0) {
        stroke->finger_ticks = 0;
    } else if (touching > 1 || panning || stroke->finger_ticks < 0) {
        stroke->finger_ticks = -1;
    } else if (drawing || tip->released || ++stroke->finger_ticks > HOLD_TICKS) {
        return finger;
    }
    return NO_POINTER;
}

/// A path that fills up drops every second point, and goes on at twice the spacing.
static void extend_path(stroke_t *stroke) {
    ty_path *path = &stroke->path;
    if (ty_vec2_distance(path->points[path->count - 1], stroke->to) < stroke->spacing) {
        return;
    }
    if (path->count == TY_PATH_LIMIT - 1) {
        path->count = (path->count + 1) / 2;
        for (int i = 0; i < path->count; i++) {
            path->points[i] = path->points[2 * i];
        }
        stroke->spacing *= 2;
    }
    path->points[path->count++] = stroke->to;
}

void stroke_read(stroke_t *stroke, bool drawing, orbit_t orbit, framing_t frame,
                 const game_context_t *context) {
    const input_t *in = context->input;
    stroke->ring_shown |= ty_vec2_length(actions_move(in)) > 0 || in->device == DEVICE_GAMEPAD;
    stroke->ring_shown &=
        ty_vec2_length(in->pointers[MOUSE_POINTER].travel) == 0 && in->device != DEVICE_TOUCH;
    int finger = 0;
    if (stroke->phase != STROKE_HELD || in->cancelled || fingers_touching(in, &finger) > 1) {
        stroke->phase = STROKE_NONE;
        int by = context->watching ? NO_POINTER : beginning_pointer(stroke, drawing, context);
        if (by == NO_POINTER) {
            return;
        }
        ty_vec2 from =
            by == RING_POINTER ? orbit.target : orbit_ground(orbit, frame, in->pointers[by].start);
        *stroke = (stroke_t){
            .pointer = by,
            .from = from,
            .draws = drawing && (by != MOUSE_POINTER || in->buttons[BUTTON_MOUSE_LEFT].pressed),
            .path = {.count = 1, .points = {from}},
            .spacing = path_spacing * orbit.distance,
            .ring_shown = by == RING_POINTER};
    }
    bool held = input_held(in, &ACTION_ORDER), moved = true;
    stroke->to = orbit.target;
    if (stroke->pointer != RING_POINTER) {
        const pointer_t *tip = &in->pointers[stroke->pointer];
        held = tip->held;
        moved = tip->reach > DRAG_POINTS * ui_scale(context->ui);
        stroke->to = orbit_ground(orbit, frame, held ? tip->at : tip->end);
    }
    stroke->phase = held ? STROKE_HELD : STROKE_RELEASED;
    stroke->dragged = moved && ty_vec2_distance(stroke->from, stroke->to) > min_drag;
    extend_path(stroke);
}

ty_frame stroke_order(const stroke_t *stroke, ty_frame present) {
    ty_frame order = {stroke->from, ty_vec2_sub(stroke->from, present.position)};
    if (stroke->dragged) {
        ty_vec2 along = ty_vec2_sub(stroke->to, stroke->from);
        order = (ty_frame){ty_vec2_lerp(stroke->from, stroke->to, 0.5f), {along.y, -along.x}};
    }
    bool turns = ty_vec2_length(order.facing) > min_drag;
    order.facing = turns ? ty_vec2_normalize(order.facing) : present.facing;
    return order;
}

ty_path stroke_path(const stroke_t *stroke) {
    ty_path path = stroke->path;
    float gap = ty_vec2_distance(path.points[0], path.points[path.count - 1]);
    if (gap < closing_spacings * stroke->spacing && (float)path.count > 3 * closing_spacings) {
        path.points[path.count++] = path.points[0];
    }
    // Each inner point moves toward its neighbours, which takes the tremble out of a hand's line.
    ty_vec2 before = path.points[0];
    for (int i = 1; i + 1 < path.count; i++) {
        ty_vec2 point = path.points[i];
        path.points[i] = ty_vec2_lerp(point, ty_vec2_lerp(before, path.points[i + 1], 0.5f), 0.5f);
        before = point;
    }
    return path;
}
