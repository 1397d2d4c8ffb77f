// The ground and the sky, which fill every pixel that no model has.
#ifndef ENGINE_RENDER_BACKGROUND_H
#define ENGINE_RENDER_BACKGROUND_H

#include "engine/render/gpu.h"
#include "engine/render/scene.h"

typedef struct background {
    bool is_software;
    GLuint noise, wear;
    uint64_t wear_signature;
} background_t;

/// Brings the textures of the ground, and of the clouds' shadows, up to date for a frame.
void background_prepare(background_t *background, const scene_t *scene);

/// Needs the camera's pass applied. Leaves the scissor on its viewport.
void background_draw(const background_t *background, const scene_t *scene, const camera_t *camera,
                     rect_t shadowed, shader_set_t *shaders);

void background_free(background_t *background);

#endif
