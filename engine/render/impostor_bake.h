// Paints one picture of a far soldier, and his shadow, in memory. Needs no GL.
#ifndef ENGINE_RENDER_IMPOSTOR_BAKE_H
#define ENGINE_RENDER_IMPOSTOR_BAKE_H

#include "engine/render/army_lod.h"
#include "engine/render/pass.h"

enum {
    MAX_PICTURE_SIDE = 128 ///< Texels.
};

/// The parallel projection that perspective has in one band of the screen.
typedef struct band_view {
    ty_vec3 across, up; ///< Take a point to metres in the picture.
    ty_vec3 ray;        ///< Of unit length.
    float emphasis;
} band_view_t;

band_view_t band_view_of(const pass_uniforms_t *pass, int band);

typedef struct built_model {
    const model_t *model;
    mesh_t mesh;
} built_model_t;

typedef struct baked_corner {
    ty_vec3 world;
    ty_vec2 seen, shadow; ///< Metres from the feet, in the picture.
} baked_corner_t;

typedef struct bake_sample {
    color_t color;
    float height; ///< Along a ray that looks down, height alone says what is in front.
} bake_sample_t;

/// Zero is ready. It keeps its memory from one picture to the next.
typedef struct impostor_baker {
    ARRAY(built_model_t) models;
    ARRAY(baked_corner_t) corners;
    ARRAY(bake_sample_t) samples;

    // The last picture, which has a clear border one texel wide.
    int width, height;
    ty_vec2 feet;          ///< Texels from its bottom left.
    ARRAY(color_t) texels; ///< Bottom row first, with alpha multiplied in.
} impostor_baker_t;

void impostor_bake(impostor_baker_t *baker, const soldier_type_t *type, color_t tint,
                   impostor_picture_t picture, const band_view_t *view,
                   const pass_uniforms_t *pass);

void impostor_baker_free(impostor_baker_t *baker);

#endif
