// An off-screen target for the scene, which may have fewer pixels than the window, and MSAA.
#ifndef ENGINE_RENDER_RENDER_TARGET_H
#define ENGINE_RENDER_RENDER_TARGET_H

#include "engine/render/gpu.h"

/// Zero has no target yet.
typedef struct render_target {
    int width, height;
    bool multisampled;
    GLuint framebuffer, colors, depths; ///< `colors` is used only with MSAA.
    GLuint resolve_framebuffer, texture;
} render_target_t;

/// Makes the target again if it differs, which leaves another framebuffer bound. False, with no
/// target, if the driver cannot make one so large.
bool render_target_prepare(render_target_t *target, int width, int height, bool multisampled);

/// Needs the target bound. Leaves its picture in a texture on UNIT_PICTURE, and discards the rest.
void render_target_resolve(const render_target_t *target, gpu_features_t gpu);

void render_target_free(render_target_t *target);

#endif
