// What every shader knows about the picture being drawn.
#ifndef ENGINE_RENDER_PASS_H
#define ENGINE_RENDER_PASS_H

#include "engine/render/scene.h"

/// The `pass` block of shaders/common.glsl, which describes the fields.
typedef struct pass_uniforms {
    transform_t to_clip, to_shadow;
    vec4s viewport, eye, ray_centre, ray_right, ray_up;
    vec4s to_sun, sun, sky_fill, ground_fill, rim, zenith, low_sky, horizon, air, clouds;
    vec4s grass, mown_grass, sand, earth, stripes, mown_patch, sand_patch;
    vec4s relief_place, shallows, deeps, foam;
} pass_uniforms_t;

/// The scene, as one of its cameras sees it.
pass_uniforms_t pass_describe(const scene_t *scene, const camera_t *camera);

/// Sends it to the bound uniform buffer, and sets the viewport.
void pass_apply(const pass_uniforms_t *pass);

#endif
