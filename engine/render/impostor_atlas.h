// Pictures of one army's soldier, from every side and in every step, for drawing him far away.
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
typedef struct impostor_mip {
    ARRAY(uint32_t) texels; ///< RGBA bytes, with alpha multiplied in.
    ARRAY(texel_span_t) spans;
} impostor_mip_t;

typedef struct impostor_atlas {
    gpu_features_t gpu;
    GLuint texture, depth, framebuffer, reader;
    const soldier_type_t *type;
    color_t tint;
    ty_vec3 view_rays[IMPOSTOR_BANDS]; ///< Through each band, at the last bake.
    float emphases[IMPOSTOR_BANDS];
    vec4s sun;
    /// In metres: a cell's centre from the feet, and the side of the square that is used.
    vec4s frames[IMPOSTOR_BANDS];
    int first, count; ///< Its army's impostors in this frame's draw list.
    impostor_mip_t copies[IMPOSTOR_MIPS];
    bool copied[IMPOSTOR_MIPS];
} impostor_atlas_t;

/// Bakes again if the army, the light or the view has changed. That leaves another
/// framebuffer bound and another pass applied.
void impostor_atlas_update(impostor_atlas_t *atlas, const army_t *army, const pass_uniforms_t *pass,
                           batch_set_t *batches, shader_set_t *shaders);

/// Brings one of `copies` up to date, which may leave another framebuffer bound for reading.
void impostor_atlas_read_back(impostor_atlas_t *atlas, int mip);

/// Frees the memory, and the GL objects too unless their context is gone.
void impostor_atlas_free(impostor_atlas_t *atlas, bool has_context);

#endif
