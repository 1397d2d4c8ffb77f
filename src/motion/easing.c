// Easing curves. Each family is written once, as its IN form; OUT and IN_OUT are mirrored from it.
#include "tiltyard/easing.h"

#include "tiltyard/math.h"

enum {
    EASE_FORMS = 3 ///< IN, OUT and IN_OUT follow each other in ty_easing.
};

/// Rises from 1/1024 to 1.
static float ease_exponential(float t) {
    const float ten_doublings = 6.931471806f;
    return ty_exp(ten_doublings * (t - 1));
}

/// A fall and three bounces, each a quarter as high as the last, played backward.
static float ease_bounce(float t) {
    const float whole = 2.75f; // In units of the first fall's time.
    float time = (1 - t) * whole;
    float peak = time < 1 ? 0 : time < 2 ? 1.5f : time < 2.5f ? 2.25f : 2.625f;
    float half_flight = time < 1 ? 1 : time < 2 ? 0.5f : time < 2.5f ? 0.25f : 0.125f;
    return half_flight * half_flight - (time - peak) * (time - peak);
}

static float ease_in(int family, float t) {
    const float overshoot = 1.70158f; // Goes 10% past.
    const float elastic_period = 0.3f;
    switch (family) {
    case TY_EASE_QUAD_IN:
        return t * t;
    case TY_EASE_CUBIC_IN:
        return t * t * t;
    case TY_EASE_SINE_IN:
        return 1 - ty_cos(t * (TY_PI / 2));
    case TY_EASE_EXPO_IN:
        return ease_exponential(t);
    case TY_EASE_BACK_IN:
        return t * t * ((overshoot + 1) * t - overshoot);
    case TY_EASE_BOUNCE_IN:
        return ease_bounce(t);
    default:
        return ease_exponential(t) * ty_cos((1 - t) * (TY_TAU / elastic_period));
    }
}

float ty_ease(ty_easing easing, float t) {
    if (!(t > 0 && t < 1)) {
        return t >= 1 ? 1 : 0;
    }
    if (easing < TY_EASE_QUAD_IN || easing >= TY_EASING_COUNT) {
        return t;
    }
    int form = ((int)easing - TY_EASE_QUAD_IN) % EASE_FORMS;
    int family = (int)easing - form;
    if (form == 0) {
        return ease_in(family, t);
    }
    if (form == 1) {
        return 1 - ease_in(family, 1 - t);
    }
    return t < 0.5f ? ease_in(family, 2 * t) / 2 : 1 - ease_in(family, 2 - 2 * t) / 2;
}
