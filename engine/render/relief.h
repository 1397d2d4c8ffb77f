// Ground with a shape: a grid of heights and colours, which takes the level plane's place.
#ifndef ENGINE_RENDER_RELIEF_H
#define ENGINE_RENDER_RELIEF_H

#include "engine/color.h"
#include "tiltyard/math.h"

enum {
    RELIEF_SHORE = 128 ///< The alpha above which water shows. It is deepest at 255.
};

/// At least 2 by 2. Arrays run row by row, along +X and then +Z. Beyond the grid, its edges go on
/// for ever.
typedef struct relief {
    int columns, rows;
    ty_vec2 origin; ///< The first sample's X and Z.
    float spacing;  ///< Metres between samples.
    const float *heights;
    const color_t *paint; ///< The alpha is how wet it is.
    float low, high;      ///< Of the heights.
    color_t shallows, deeps, foam;
    uint64_t signature; ///< Not zero, and differs whenever the arrays do.
} relief_t;

/// Blended between the four samples round a place.
static inline float relief_height(const relief_t *relief, float x, float z) {
    x = ty_clamp((x - relief->origin.x) / relief->spacing, 0, (float)relief->columns - 1.001f);
    z = ty_clamp((z - relief->origin.y) / relief->spacing, 0, (float)relief->rows - 1.001f);
    const float *near = &relief->heights[(int)z * relief->columns + (int)x];
    const float *far = near + relief->columns;
    x -= (float)(int)x;
    return ty_lerp(ty_lerp(near[0], near[1], x), ty_lerp(far[0], far[1], x), z - (float)(int)z);
}

#endif
