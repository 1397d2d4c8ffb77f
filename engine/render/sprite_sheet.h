// Pictures of one company's soldier, from every side and in every step, for drawing him far away.
#ifndef ENGINE_RENDER_SPRITE_SHEET_H
#define ENGINE_RENDER_SPRITE_SHEET_H

#include "engine/render/batch.h"
#include "engine/render/muster.h"
#include "engine/render/pass.h"

/// Zero has no pictures yet.
typedef struct sprite_sheet {
    GLuint texture, depth, framebuffer;
    const troop *kind;
    color colors;
    ty_vec3 sights[SPRITE_BANDS]; ///< The ray through each band, when the pictures were taken.
    vec4s frames[SPRITE_BANDS];   ///< As in shaders/sprite.glsl.
    int first, count;             ///< Its company's sprites in this frame's muster.
} sprite_sheet;

/// Takes the pictures again if the company or the angle of view has changed. That leaves another
/// framebuffer bound and another pass applied.
void sprite_sheet_update(sprite_sheet *sheet, const army *company, const pass_uniforms *seen,
                         batch_set *batches, shader_set *shaders);

void sprite_sheet_free(sprite_sheet *sheet);

#endif
