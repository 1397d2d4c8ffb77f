// The light, sky and ground of a scene, which art/ fills in.
#ifndef ENGINE_RENDER_ENVIRONMENT_H
#define ENGINE_RENDER_ENVIRONMENT_H

#include "engine/render/mesh.h"
#include "engine/render/relief.h"
#include "engine/render/wear.h"

typedef struct light_source {
    color_t hue;
    float strength;
} light_source_t;

typedef struct lighting {
    ty_vec3 to_sun; ///< Of any length, and above the horizon.
    light_source_t sun, sky_fill, ground_fill, rim;
    color_t zenith, low_sky, horizon; ///< As they appear. Fog takes the horizon's colour.
    color_t clouds;
    float cloud_shade; ///< The share of the sun that a cloud's shadow takes away.
    float mist;        ///< How much thicker the fog is than on a clear day, which has 0.
} lighting_t;

/// The endless plane at height 0, with mown stripes and one rounded patch of sand.
typedef struct turf {
    color_t grass, mown_grass, sand, earth;
    ty_vec2 stripes;        ///< Light and dark pairs to the metre, along X and Z.
    rect_t mown;            ///< The ground, in X and Z, beyond which there are no stripes.
    ty_vec2 sand_centre;    ///< On the ground.
    ty_vec2 sand_reach;     ///< Half its size. Zero for no sand.
    float sand_rounding;    ///< The radius of its corners.
    const wear_map_t *wear; ///< Where earth shows, or null. Must last until the scene is drawn.

    /// A mesh that rises through the plane and is shaded as it is, or null. Its colours tint the
    /// grass, and 0x808080 leaves that as it is.
    const model_t *land;
    ty_vec3 land_centre, land_stretch;

    /// If not null, this is the ground instead. Must last until the scene is drawn.
    const relief_t *relief;
} turf_t;

typedef struct environment {
    const lighting_t *lighting;
    turf_t ground;
    float fog_start;    ///< Metres from the eye within which the air is clear.
    float fog_distance; ///< Metres beyond that at which half of a colour is lost.
    float cloud_size;   ///< Metres across a cloud's shadow. Zero for none.
    float time;         ///< Seconds. Moves the clouds and what sways.
} environment_t;

#endif
