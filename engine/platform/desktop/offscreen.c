// Off-screen frames, through EGL's surfaceless platform.
#include "engine/platform/desktop/offscreen.h"

#include "engine/platform/gl.h"

#include <epoxy/egl.h>

static const char *make_context(offscreen_t *frame) {
    // libepoxy aborts on a call that the system lacks.
    if (!epoxy_has_egl() || !epoxy_has_egl_extension(NULL, "EGL_MESA_platform_surfaceless")) {
        return "cannot draw off-screen: Mesa's EGL driver is not installed";
    }
    EGLDisplay display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    if (!eglInitialize(display, NULL, NULL)) {
        return "cannot draw off-screen: EGL found no OpenGL driver";
    }
    frame->display = display;
    // clang-format off
    static const EGLint ATTRIBUTES[] = {
        EGL_CONTEXT_MAJOR_VERSION, 3,
        EGL_CONTEXT_MINOR_VERSION, 3,
        EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
        EGL_NONE};
    // clang-format on
    eglBindAPI(EGL_OPENGL_API);
    frame->context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, ATTRIBUTES);
    if (frame->context == EGL_NO_CONTEXT ||
        !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, frame->context)) {
        return "cannot draw off-screen: the driver has no OpenGL 3.3";
    }
    return NULL;
}

static void attach(GLenum attachment, GLenum format, int width, int height) {
    GLuint buffer;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorage(GL_RENDERBUFFER, format, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
}

const char *offscreen_open(offscreen_t *frame, int width, int height) {
    const char *failure = make_context(frame);
    if (failure != NULL) {
        return failure;
    }
    glGenFramebuffers(1, &frame->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, frame->framebuffer);
    attach(GL_COLOR_ATTACHMENT0, GL_RGBA8, width, height);
    attach(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, width, height);
    if (glGetError() != GL_NO_ERROR ||
        glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        return "cannot draw off-screen: the driver cannot make a frame of that size";
    }
    glViewport(0, 0, width, height);
    return NULL;
}

// The context takes its GL objects with it. The display stays: terminating it unloads the driver,
// and what Mesa still holds is then reported as a leak.
void offscreen_close(offscreen_t *frame) {
    if (frame->context != EGL_NO_CONTEXT) {
        eglMakeCurrent(frame->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(frame->display, frame->context);
        eglReleaseThread();
    }
}
