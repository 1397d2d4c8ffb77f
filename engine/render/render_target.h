// Smooth edges: a multisampled target that the scene is drawn into, then copied from.
#ifndef ENGINE_RENDER_RENDER_TARGET_H
#define ENGINE_RENDER_RENDER_TARGET_H

#include "engine/render/gpu.h"

/// Zero has no target yet.
typedef struct smoothing {
    int width, height;
    GLuint framebuffer, colors, depths;
    GLuint resolved_framebuffer, resolved;
} smoothing_t;

/// Binds the target, at this size. False, with no target, if the driver cannot make one so large.
bool smoothing_begin(smoothing_t *target, int width, int height);

/// Draws the finished picture over the scissor box of `framebuffer`, and leaves that bound.
void smoothing_end(const smoothing_t *target, GLuint framebuffer, shader_set_t *shaders);

void smoothing_free(smoothing_t *target);

#endif
