// The light and sky of each time of day.
#ifndef ART_DAYLIGHT_H
#define ART_DAYLIGHT_H

#include "engine/render/environment.h"

typedef enum daylight {
    DAYLIGHT_AFTERNOON,
    DAYLIGHT_MORNING,
    DAYLIGHT_EVENING,
    DAYLIGHT_OVERCAST,
    DAYLIGHT_COUNT
} daylight_t;

extern const lighting_t DAYLIGHTS[DAYLIGHT_COUNT];

/// The next seed, or the next level, has the next light. Levels count from 0.
const lighting_t *daylight_for(uint64_t seed, int level);

#endif
