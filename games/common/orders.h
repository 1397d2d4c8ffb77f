// Presses on the field, which become orders or drawn lines.
//
// The mouse, a finger, and the ring in the middle of the view that keys and gamepads aim with all
// make the same strokes.
#ifndef GAMES_COMMON_ORDERS_H
#define GAMES_COMMON_ORDERS_H

#include "games/common/orbit.h"
#include "tiltyard/formation.h"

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

#endif
