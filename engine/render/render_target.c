// Samples are resolved into a texture and not into the window, since ES resolves only between equal
// formats and sizes.
#include "engine/render/render_target.h"

enum {
    MSAA_SAMPLES = 4 ///< The least that ES 3 must offer.
};

static bool is_complete(void) {
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

static bool create_target(render_target_t *target, int width, int height, bool multisampled) {
    int samples = multisampled ? MSAA_SAMPLES : 0;
    target->texture = gpu_texture(UNIT_PICTURE, GL_RGBA8, width, height, 1);
    target->framebuffer = gpu_framebuffer(GL_COLOR_ATTACHMENT0, target->texture);
    bool has_texture = is_complete();
    if (multisampled) {
        target->resolve_framebuffer = target->framebuffer;
        target->framebuffer = gpu_framebuffer(GL_COLOR_ATTACHMENT0, 0);
        target->colors = gpu_attach_storage(GL_COLOR_ATTACHMENT0, GL_RGBA8, width, height, samples);
    }
    target->depths =
        gpu_attach_storage(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, width, height, samples);
    return has_texture && is_complete();
}

bool render_target_prepare(render_target_t *target, int width, int height, bool multisampled) {
    if (target->width != width || target->height != height ||
        target->multisampled != multisampled) {
        render_target_free(target);
        if (!create_target(target, width, height, multisampled)) {
            render_target_free(target);
        }
        target->width = width;
        target->height = height;
        target->multisampled = multisampled;
    }
    return target->framebuffer != 0;
}

void render_target_resolve(const render_target_t *target, gpu_features_t gpu) {
    gpu_discard(gpu, GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT);
    if (target->multisampled) {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target->resolve_framebuffer);
        glBlitFramebuffer(0, 0, target->width, target->height, 0, 0, target->width, target->height,
                          GL_COLOR_BUFFER_BIT, GL_NEAREST);
        gpu_discard(gpu, GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0);
    }
    gpu_bind_texture(UNIT_PICTURE, target->texture);
}

void render_target_free(render_target_t *target) {
    glDeleteFramebuffers(2, (GLuint[]){target->framebuffer, target->resolve_framebuffer});
    glDeleteRenderbuffers(2, (GLuint[]){target->colors, target->depths});
    glDeleteTextures(1, &target->texture);
    *target = (render_target_t){0};
}
