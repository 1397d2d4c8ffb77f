// MSAA: a multisampled target that the scene is drawn into, then copied from.
#ifndef ENGINE_RENDER_RENDER_TARGET_H
#define ENGINE_RENDER_RENDER_TARGET_H

#include "engine/render/gpu.h"

/// Zero has no target yet.
typedef struct render_target {
    int width, height;
    GLuint framebuffer, colors, depths;
    GLuint resolved_framebuffer, resolved;
} render_target_t;

/// Binds the target, at this size. False, with no target, if the driver cannot make one so large.
bool render_target_begin(render_target_t *target, int width, int height);

/// Draws the finished picture over the scissor box of `framebuffer`, and leaves that bound.
void render_target_end(const render_target_t *target, GLuint framebuffer, shader_set_t *shaders);

void render_target_free(render_target_t *target);

#endif
