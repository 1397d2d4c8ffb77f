// Far soldiers at low quality: painted into one picture in memory, which is then one draw.
#ifndef ENGINE_RENDER_SPRITE_LAYER_H
#define ENGINE_RENDER_SPRITE_LAYER_H

#include "engine/render/sprite_sheet.h"

/// Zero has no picture yet.
typedef struct sprite_layer {
    ty_parallel threads;
    GLuint texture;
    int width, height;
    LIST(uint32_t) pixels; ///< Clear between draws. Bottom row first.
} sprite_layer_t;

/// Draws the sheet's count of sprites. Needs its shader current and the scissor test on. Leaves the
/// scissor on the view, and may leave another framebuffer bound for reading.
void sprite_layer_draw(sprite_layer_t *layer, const scene_t *stage, sprite_sheet_t *sheet,
                       const sprite_t *sprites);

/// Frees the memory, and the texture too unless its context is gone.
void sprite_layer_free(sprite_layer_t *layer, bool context_lives);

#endif
