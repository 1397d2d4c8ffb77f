// The browser's platform: a WebGL 2 canvas that fills the page.
#include "engine/platform/platform.h"

#include "engine/platform/browser/devices.h"
#include "engine/platform/browser/keys.h"
#include "engine/platform/browser/page.h"
#include "engine/platform/key_label.h"

#include <emscripten.h>
#include <emscripten/html5.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>

typedef struct page_size {
    double width, height; ///< CSS pixels.
    double ratio;
} page_size_t;

struct platform {
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE gl;
    bool offscreen, restored;
    page_size_t page;
    frame_size_t size;
    devices_t devices;
    key_label_t labels[BUTTON_COUNT];
    char opened_file[PATH_MAX];
    bool (*frame)(void *);
    int (*finish)(void *);
    void *context;
};

// Setting a canvas's size clears it, even to the size that it has.
static void resize(platform_t *p, int width, int height) {
    if (width != p->size.width || height != p->size.height) {
        emscripten_set_canvas_element_size(PAGE_CANVAS, width, height);
        p->size.width = width;
        p->size.height = height;
    }
}

// The share of the canvas's size, up to 1, that WebGL could give its drawing buffer.
static double share_granted(const platform_t *p) {
    int width = 0, height = 0;
    emscripten_webgl_get_drawing_buffer_size(p->gl, &width, &height);
    if (width == 0 || height == 0) {
        return 1; // The context is lost.
    }
    return fmin(1, fmin((double)width / p->size.width, (double)height / p->size.height));
}

static void fit_page(platform_t *p, double ratio) {
    resize(p, (int)lround(p->page.width * ratio), (int)lround(p->page.height * ratio));
    p->size.pixel_ratio = p->devices.pixel_ratio = (float)ratio;
}

// Asking each frame catches resizes, rotation, zoom and a move to another display alike.
static void follow_page(platform_t *p) {
    double width, height, ratio = emscripten_get_device_pixel_ratio();
    emscripten_get_element_css_size(PAGE_CANVAS, &width, &height);
    if (width != p->page.width || height != p->page.height || ratio != p->page.ratio) {
        p->page = (page_size_t){width, height, ratio};
        fit_page(p, ratio);
        fit_page(p, ratio * share_granted(p));
    }
}

// The browser restores only a context whose loss was handled. The round waits, paused.
static EM_BOOL on_context(int type, const void *unused, void *context) {
    (void)unused;
    platform_t *p = context;
    p->restored = type == EMSCRIPTEN_EVENT_WEBGLCONTEXTRESTORED;
    p->page = (page_size_t){0}; // The new context may have other limits.
    event_queue_push(&p->devices.queue, (event_t){.type = EVENT_FOCUS_LOST});
    return true;
}

static bool make_context(platform_t *p) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = false;
    attributes.antialias = false;
    // A restored context would come back without them.
    attributes.enableExtensionsByDefault = false;
    p->gl = emscripten_webgl_create_context(PAGE_CANVAS, &attributes);
    return p->gl > 0 && emscripten_webgl_make_context_current(p->gl) == EMSCRIPTEN_RESULT_SUCCESS;
}

platform_t *platform_open(const platform_def_t *def, const char **failure) {
    platform_t *p = calloc(1, sizeof *p);
    if (p == NULL) {
        *failure = "out of memory";
        return NULL;
    }
    p->offscreen = def->offscreen;
    p->size.pixel_ratio = 1;
    if (p->offscreen) {
        resize(p, def->width, def->height);
    }
    if (!make_context(p)) {
        *failure = "this browser has no WebGL 2, or it is turned off";
        free(p);
        return NULL;
    }
    if (!p->offscreen) {
        follow_page(p);
        devices_listen(&p->devices);
        emscripten_set_webglcontextlost_callback(PAGE_CANVAS, p, false, on_context);
        emscripten_set_webglcontextrestored_callback(PAGE_CANVAS, p, false, on_context);
        page_attach();
    }
    return p;
}

void platform_close(platform_t *p) {
    if (p != NULL) {
        emscripten_html5_remove_all_event_listeners();
        emscripten_webgl_destroy_context(p->gl);
        free(p);
    }
}

static void run_frame(void *context) {
    platform_t *p = context;
    if (!p->offscreen) {
        follow_page(p);
        devices_poll(&p->devices);
    }
    if (!p->frame(p->context)) {
        emscripten_cancel_main_loop();
        emscripten_force_exit(p->finish(p->context));
    }
}

int platform_run(platform_t *p, bool (*frame)(void *), int (*finish)(void *), void *context) {
    p->frame = frame;
    p->finish = finish;
    p->context = context;
    // This leaves by a JavaScript exception, which keeps the callers' C stack as it is.
    emscripten_set_main_loop_arg(run_frame, p, 0, true);
    return EXIT_FAILURE;
}

bool platform_next_event(platform_t *p, event_t *out) {
    return event_queue_pop(&p->devices.queue, out);
}

frame_size_t platform_size(const platform_t *p) {
    return p->size;
}

unsigned platform_framebuffer(const platform_t *p) {
    (void)p;
    return 0;
}

// The browser shows the canvas when the frame's callback returns.
void platform_present(platform_t *p) {
    (void)p;
}

bool platform_context_lost(void) {
    return emscripten_is_webgl_context_lost(emscripten_webgl_get_current_context());
}

bool platform_context_restored(platform_t *p) {
    bool restored = p->restored;
    p->restored = false;
    return restored;
}

bool platform_fullscreen(const platform_t *p) {
    (void)p;
    return page_fullscreen();
}

void platform_set_fullscreen(platform_t *p, bool wanted) {
    (void)p;
    page_set_fullscreen(wanted);
}

const char *platform_button_label(platform_t *p, button_t which) {
    key_code_t code;
    char typed[8];
    key_to_code(which, code);
    if (p == NULL || !page_key_text(code, typed, sizeof typed)) {
        return button_label(which);
    }
    return key_label_for(which, typed, p->labels[which]);
}

void platform_set_typing(platform_t *p, bool typing) {
    if (typing != p->devices.typing) {
        p->devices.typing = typing;
        page_set_typing(typing);
    }
}

bool platform_pick_file(platform_t *p) {
    (void)p;
    page_pick_file();
    return true;
}

const char *platform_opened_file(platform_t *p) {
    return page_take_file(p->opened_file, sizeof p->opened_file) ? p->opened_file : NULL;
}

void platform_copy_link(platform_t *p, const link_value_t *values, int count) {
    (void)p;
    for (int i = 0; i < count; i++) {
        page_add_to_link(values[i].name, values[i].value);
    }
    page_copy_link();
}
