// The light, sky and ground of a scene, which art/ fills in.
#ifndef ENGINE_RENDER_ENVIRONMENT_H
#define ENGINE_RENDER_ENVIRONMENT_H

#include "engine/color.h"
#include "engine/rect.h"
#include "tiltyard/base.h"

typedef struct light_source {
    color_t hue;
    float strength;
} light_source_t;

typedef struct lighting {
    ty_vec3 to_sun; ///< Of any length, and above the horizon.
    light_source_t sun, sky_fill, ground_fill, rim;
    color_t zenith, low_sky, horizon; ///< As they appear. Fog takes the horizon's colour.
} lighting_t;

/// The endless plane at height 0: mown stripes, with one rounded patch of sand.
typedef struct terrain {
    color_t grass, mown_grass, sand;
    ty_vec2 stripes;     ///< Light and dark pairs to the metre, along X and Z.
    rect_t mown;         ///< The ground, in X and Z, beyond which there are no stripes.
    ty_vec2 sand_centre; ///< On the ground.
    ty_vec2 sand_reach;  ///< Half its size. Zero for no sand.
    float sand_rounding; ///< The radius of its corners.
} terrain_t;

typedef struct environment {
    const lighting_t *lighting;
    terrain_t ground;
    float fog_start;    ///< Metres from the eye within which the air is clear.
    float fog_distance; ///< Metres beyond that at which half of a colour is lost.
    float time;         ///< Seconds. Moves the clouds and what sways.
} environment_t;

#endif
