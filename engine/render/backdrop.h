// The ground and the sky, which fill every pixel that no model has.
#ifndef ENGINE_RENDER_BACKDROP_H
#define ENGINE_RENDER_BACKDROP_H

#include "engine/render/gpu.h"
#include "engine/render/scene.h"

/// Zero has made nothing yet.
typedef struct backdrop {
    GLuint noise;
} backdrop_t;

/// Needs the camera's pass applied and the scissor test on. Leaves the scissor on its viewport.
void backdrop_draw(backdrop_t *land, const scene_t *stage, const camera_t *view, bounds_t shadowed,
                   shader_set_t *shaders);

void backdrop_free(backdrop_t *land);

/// Limits drawing to some pixels of the scene.
void scissor_scene(const scene_t *stage, rect_t area);

#endif
