/// Wind that gusts smoothly. It is a function of time, so it has no state and needs no step.
#ifndef TILTYARD_WIND_H
#define TILTYARD_WIND_H

#include "base.h"

typedef struct ty_wind {
    ty_vec3 mean;  ///< The steady part, in metres a second.
    ty_vec3 gust;  ///< The most that it strays from the mean, on each axis.
    float period;  ///< Seconds that a gust lasts, roughly. 0 for no gusts.
    uint64_t seed; ///< Picks the gusts.
} ty_wind;

/// The air's velocity at `time` seconds. Never fails: a time that is not finite gives the mean.
TY_API ty_vec3 ty_wind_at(const ty_wind *wind, float time);

#endif
