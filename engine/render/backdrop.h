// The ground and the sky, which fill every pixel that no model has.
#ifndef ENGINE_RENDER_BACKDROP_H
#define ENGINE_RENDER_BACKDROP_H

#include "engine/render/gpu.h"
#include "engine/render/scene.h"

/// Zero has made nothing yet.
typedef struct backdrop {
    GLuint noise;
} backdrop;

/// Needs the camera's pass applied and the scissor test on. Leaves the scissor on its viewport.
void backdrop_draw(backdrop *land, const scene *stage, const camera *view, bounds shadowed,
                   shader_set *shaders);

void backdrop_free(backdrop *land);

/// Limits drawing to some pixels of the scene.
void scissor_scene(const scene *stage, rect area);

#endif
