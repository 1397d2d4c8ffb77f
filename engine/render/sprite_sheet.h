// Pictures of one company's soldier, from every side and in every step, for drawing him far away.
#ifndef ENGINE_RENDER_SPRITE_SHEET_H
#define ENGINE_RENDER_SPRITE_SHEET_H

#include "engine/render/batch.h"
#include "engine/render/muster.h"
#include "engine/render/pass.h"

/// The first and last texels of a row that are not clear. If there are none, first is past last.
typedef struct texel_span {
    uint8_t first, last;
} texel_span_t;

/// One mip in memory, cell after cell and row by row, each with a clear border one texel wide.
typedef struct sprite_texels {
    LIST(uint32_t) texels; ///< RGBA bytes, with alpha multiplied in.
    LIST(texel_span_t) spans;
} sprite_texels_t;

/// Zero has no pictures yet.
typedef struct sprite_sheet {
    GLuint texture, depth, framebuffer, reader;
    const troop_t *kind;
    color_t colors;
    ty_vec3 sights[SPRITE_BANDS]; ///< The ray through each band, when the pictures were taken.
    vec4s frames[SPRITE_BANDS]; ///< In metres: a cell's centre from the feet, and the square used.
    int first, count;           ///< Its company's sprites in this frame's muster.
    sprite_texels_t copies[SPRITE_LEVELS];
    bool copied[SPRITE_LEVELS];
} sprite_sheet_t;

/// Takes the pictures again if the company or the angle of view has changed. That leaves another
/// framebuffer bound and another pass applied.
void sprite_sheet_update(sprite_sheet_t *sheet, const army_t *company, const pass_uniforms_t *seen,
                         batch_set_t *batches, shader_set_t *shaders);

/// Brings one of `copies` up to date, which may leave another framebuffer bound for reading.
void sprite_sheet_read_back(sprite_sheet_t *sheet, int level);

/// Frees the memory, and the GL objects too unless their context is gone.
void sprite_sheet_free(sprite_sheet_t *sheet, bool context_lives);

#endif
