// The ground and the sky, which fill every pixel that no model has.
#ifndef ENGINE_RENDER_BACKGROUND_H
#define ENGINE_RENDER_BACKGROUND_H

#include "engine/render/gpu.h"
#include "engine/render/scene.h"

/// Zero has made nothing yet.
typedef struct background {
    GLuint noise;
} background_t;

/// Needs the camera's pass applied and the scissor test on. Leaves the scissor on its viewport.
void background_draw(background_t *background, const scene_t *scene, const camera_t *camera,
                     bounds_t shadowed, shader_set_t *shaders);

void background_free(background_t *background);

/// Limits drawing to some pixels of the scene.
void scissor_scene(const scene_t *scene, rect_t area);

#endif
