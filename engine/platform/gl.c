// What is asked of the driver in one way on the desktop and in another in the browser.
#include "engine/platform/gl.h"

#ifdef __EMSCRIPTEN__
#include <emscripten/html5.h>

enum {
    UNMASKED_RENDERER_WEBGL = 0x9246
};

const char *gl_renderer_name(void) {
    bool unmasked = emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(),
                                                      "WEBGL_debug_renderer_info");
    return (const char *)glGetString(unmasked ? UNMASKED_RENDERER_WEBGL : GL_RENDERER);
}

bool gl_can_invalidate(void) {
    return true;
}

#else
const char *gl_renderer_name(void) {
    return (const char *)glGetString(GL_RENDERER);
}

bool gl_can_invalidate(void) {
    return epoxy_has_gl_extension("GL_ARB_invalidate_subdata");
}
#endif
