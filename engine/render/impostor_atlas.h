// Pictures of one company's soldier, from every side and in every step, for drawing him far away.
#ifndef ENGINE_RENDER_IMPOSTOR_ATLAS_H
#define ENGINE_RENDER_IMPOSTOR_ATLAS_H

#include "engine/render/army_lod.h"
#include "engine/render/batch.h"
#include "engine/render/pass.h"

/// The first and last texels of a row that are not clear. If there are none, first is past last.
typedef struct texel_span {
    uint8_t first, last;
} texel_span_t;

/// One mip in memory, cell after cell and row by row, each with a clear border one texel wide.
typedef struct sprite_texels {
    ARRAY(uint32_t) texels; ///< RGBA bytes, with alpha multiplied in.
    ARRAY(texel_span_t) spans;
} sprite_texels_t;

/// Zero has no pictures yet.
typedef struct impostor_atlas {
    GLuint texture, depth, framebuffer, reader;
    const soldier_type_t *type;
    color_t tint;
    ty_vec3 sights[IMPOSTOR_BANDS]; ///< The ray through each band, when the pictures were taken.
    vec4s
        frames[IMPOSTOR_BANDS]; ///< In metres: a cell's centre from the feet, and the square used.
    int first, count;           ///< Its company's sprites in this frame's muster.
    sprite_texels_t copies[IMPOSTOR_LEVELS];
    bool copied[IMPOSTOR_LEVELS];
} impostor_atlas_t;

/// Takes the pictures again if the company or the angle of view has changed. That leaves another
/// framebuffer bound and another pass applied.
void impostor_atlas_update(impostor_atlas_t *sheet, const army_t *company,
                           const pass_uniforms_t *seen, batch_set_t *batches,
                           shader_set_t *shaders);

/// Brings one of `copies` up to date, which may leave another framebuffer bound for reading.
void impostor_atlas_read_back(impostor_atlas_t *sheet, int mip);

/// Frees the memory, and the GL objects too unless their context is gone.
void impostor_atlas_free(impostor_atlas_t *sheet, bool context_lives);

#endif
