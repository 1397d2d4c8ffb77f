// Smooth edges by multisampling. The samples are resolved into a texture first, since ES resolves
// only between equal formats and the window's is not ours to choose.
#include "engine/render/render_target.h"

enum {
    SAMPLES = 4 ///< The least that ES 3 must offer.
};

static bool is_complete(void) {
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

static bool make_target(render_target_t *target, int width, int height) {
    target->resolved = gpu_texture(UNIT_PICTURE, GL_RGBA8, width, height, 1);
    target->resolved_framebuffer = gpu_framebuffer(GL_COLOR_ATTACHMENT0, target->resolved);
    bool resolvable = is_complete();
    target->framebuffer = gpu_framebuffer(GL_COLOR_ATTACHMENT0, 0);
    target->colors = gpu_attach_storage(GL_COLOR_ATTACHMENT0, GL_RGBA8, width, height, SAMPLES);
    target->depths =
        gpu_attach_storage(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, width, height, SAMPLES);
    return resolvable && is_complete();
}

bool render_target_begin(render_target_t *target, int width, int height) {
    if (target->width != width || target->height != height) {
        render_target_free(target);
        if (!make_target(target, width, height)) {
            render_target_free(target);
        }
        target->width = width;
        target->height = height;
    }
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    return target->framebuffer != 0;
}

void render_target_end(const render_target_t *target, GLuint framebuffer, shader_set_t *shaders) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target->resolved_framebuffer);
    glBlitFramebuffer(0, 0, target->width, target->height, 0, 0, target->width, target->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, target->width, target->height);
    gpu_bind_texture(UNIT_PICTURE, target->resolved);
    shader_use(shaders, SHADER_PRESENT);
    glEnable(GL_SCISSOR_TEST);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glDisable(GL_SCISSOR_TEST);
}

void render_target_free(render_target_t *target) {
    glDeleteFramebuffers(2, (GLuint[]){target->framebuffer, target->resolved_framebuffer});
    glDeleteRenderbuffers(2, (GLuint[]){target->colors, target->depths});
    glDeleteTextures(1, &target->resolved);
    *target = (render_target_t){0};
}
