// Draws a scene and the interface with OpenGL 3.3 or WebGL 2. Every call needs a current context.
#ifndef ENGINE_RENDER_RENDERER_H
#define ENGINE_RENDER_RENDERER_H

#include "engine/render/scene.h"
#include "engine/ui/canvas.h"

typedef struct renderer renderer_t;

/// `threads` are used only on a CPU renderer, and may be zero. Null on failure, with the cause on
/// standard error.
renderer_t *renderer_create(ty_parallel threads);
void renderer_destroy(renderer_t *renderer);

/// Starts again on a new context, after the old one and all its objects were lost. False on
/// failure, with the cause on standard error. Another loss meanwhile is not a failure.
bool renderer_restore(renderer_t *renderer);

/// Draws the scene, then the canvas unless it is null, into the framebuffer that is bound. That
/// needs a depth buffer and no multisampling. A scene of no size draws nothing, and pixels outside
/// its camera's viewport are left as they were.
void renderer_draw(renderer_t *renderer, const scene_t *scene, const canvas_t *canvas);

/// Waits until all that was drawn is finished.
void renderer_finish(renderer_t *renderer);

#endif
