// Presses on the field, which become orders or drawn lines, and the marks that show them.
//
// The mouse, a finger, and the ring in the middle of the view that keys and gamepads aim with all
// make the same strokes.
#ifndef GAMES_COMMON_ORDERS_H
#define GAMES_COMMON_ORDERS_H

#include "engine/render/scene.h"
#include "games/common/orbit.h"
#include "tiltyard/formation.h"

enum {
    MAX_MARKS = 1500 ///< Of slots or lines. A larger company shows an even sample.
};

#define MARK_HEIGHT 0.08f ///< Metres, which keeps marks above paving and water.

extern const action_t ACTION_ORDER;

typedef enum stroke_phase {
    STROKE_NONE,
    STROKE_HELD,
    STROKE_RELEASED ///< For the one tick in which to act on it.
} stroke_phase_t;

/// One press on the field. Places are on the ground. Zero is none.
typedef struct stroke {
    stroke_phase_t phase;
    int pointer; ///< Its index, or -1 for the ring.
    ty_vec2 from, to;
    bool dragged;
    bool draws; ///< It draws, and gives no order.
    ty_path path;
    float spacing;    ///< Between the path's points. It grows as the path fills up.
    bool ring_shown;  ///< Keys or a gamepad are aiming.
    int finger_ticks; ///< For which a lone finger has been down; -1 once it is no longer a tap.
} stroke_t;

/// Follows one tick's input. While `drawing`, a finger or the left button makes a stroke at once,
/// where it would have moved the camera. The mouse's own order button still gives orders.
void stroke_read(stroke_t *stroke, bool drawing, orbit_t orbit, framing_t frame,
                 const game_context_t *context);

/// Where a stroke sends the middle of a company that is now at `present`. A click faces it the way
/// it goes. A drag marks its front, and from left to right faces it away from the camera.
ty_frame stroke_order(const stroke_t *stroke, ty_frame present);

/// The line that was drawn, smoothed, and closed if it ends near its start.
ty_path stroke_path(const stroke_t *stroke);

/// Metres that make a fine line from this camera.
static inline float mark_width(orbit_t orbit) {
    return 0.003f * orbit.distance;
}

/// Picks at most about MAX_MARKS of `count`, in no pattern that could line up with the ranks.
static inline bool is_sampled(uint32_t index, int count) {
    return count <= MAX_MARKS || index * 2654435769u < UINT32_MAX / (uint32_t)count * MAX_MARKS;
}

/// A company's slots, in the coordinates of its frame.
typedef struct footprint {
    ty_frame frame;
    ty_vec2 *slots;
    int count;
    extent_t area;
} footprint_t;

/// Dots for the slots, with a chevron ahead of them.
void draw_footprint(footprint_t footprint, float line_width, color_t tint, scene_t *scene);

#endif
