/// Curves that shape a motion from 0 to 1, after Robert Penner's easing equations.
#ifndef TILTYARD_EASING_H
#define TILTYARD_EASING_H

#include "base.h"

/// IN starts gently, OUT ends gently, and IN_OUT does both. BACK and ELASTIC overshoot.
typedef enum ty_easing {
    TY_EASE_LINEAR,
    TY_EASE_QUAD_IN,
    TY_EASE_QUAD_OUT,
    TY_EASE_QUAD_IN_OUT,
    TY_EASE_CUBIC_IN,
    TY_EASE_CUBIC_OUT,
    TY_EASE_CUBIC_IN_OUT,
    TY_EASE_SINE_IN,
    TY_EASE_SINE_OUT,
    TY_EASE_SINE_IN_OUT,
    TY_EASE_EXPO_IN,
    TY_EASE_EXPO_OUT,
    TY_EASE_EXPO_IN_OUT,
    TY_EASE_BACK_IN,
    TY_EASE_BACK_OUT,
    TY_EASE_BACK_IN_OUT,
    TY_EASE_BOUNCE_IN,
    TY_EASE_BOUNCE_OUT,
    TY_EASE_BOUNCE_IN_OUT,
    TY_EASE_ELASTIC_IN,
    TY_EASE_ELASTIC_OUT,
    TY_EASE_ELASTIC_IN_OUT,
    TY_EASING_COUNT,
} ty_easing;

/// The curve at `t`: exactly 0 up to t = 0, and exactly 1 from t = 1. Never fails: NaN gives 0,
/// and an unknown easing is linear.
TY_API float ty_ease(ty_easing easing, float t);

#endif
