// Draws a relief as square patches, which are smaller near the eye.
#ifndef ENGINE_RENDER_RELIEF_MESH_H
#define ENGINE_RENDER_RELIEF_MESH_H

#include "engine/render/batch.h"

/// The relief's arrays, on the GPU. Zero has none.
typedef struct relief_textures {
    GLuint heights, paint;
    uint64_t signature;
} relief_textures_t;

/// Draws the scene's relief. Needs the camera's pass applied, and the batches empty.
void relief_draw(relief_textures_t *textures, const scene_t *scene, const camera_t *camera,
                 batch_set_t *batches, shader_set_t *shaders);

void relief_textures_free(relief_textures_t *textures);

#endif
