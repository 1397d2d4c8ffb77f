// The ground and the sky, which fill every pixel that no model has.
#ifndef ENGINE_RENDER_BACKGROUND_H
#define ENGINE_RENDER_BACKGROUND_H

#include "engine/render/gpu.h"
#include "engine/render/scene.h"

typedef struct background {
    bool is_software;
    GLuint noise;
} background_t;

/// Needs the camera's pass applied. Leaves the scissor on its viewport.
void background_draw(background_t *background, const scene_t *scene, const camera_t *camera,
                     bounds_t shadowed, shader_set_t *shaders);

void background_free(background_t *background);

#endif
