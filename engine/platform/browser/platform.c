// The browser's platform: a WebGL 2 canvas that fills the page. `page` is web/page.js's.
#include "engine/platform/platform.h"

#include "engine/platform/browser/devices.h"
#include "engine/platform/key_label.h"

#include <emscripten.h>
#include <emscripten/html5.h>
#include <math.h>

#define CANVAS "#canvas"

// A denser display would cost a phone over twice the memory, for detail that is hard to see.
static const double MAX_PIXEL_RATIO = 2;

// clang-format off
EM_JS(bool, platform_fullscreen, (const platform_t *platform), {
    return !!document.fullscreenElement;
})

EM_JS(void, platform_set_fullscreen, (platform_t *platform, bool wanted), {
    setFullscreen(!!wanted);
})

EM_JS(void, platform_set_typing, (platform_t *platform, bool typing), {
    page.keyboard.setTyping(!!typing);
})

EM_JS(copy_result_t, platform_copy_result, (platform_t *platform), {
    return page.link.takeResult();
})

EM_JS(bool, platform_pick_file, (platform_t *platform), { page.files.pick(); return true; })
EM_JS(void, page_copy_link, (void), { page.link.copy(); })

EM_JS(void, page_run, (platform_t *platform), {
    page.run({frame: () => _run_frame(platform),
              respond: () => _run_response(platform),
              sound: () => AL.currentCtx && AL.currentCtx.audioCtx});
})

EM_JS(bool, page_key_text, (const char *button, char *text, int capacity), {
    return stringToUTF8(page.keyboard.textOf(UTF8ToString(button)), text, capacity) > 0;
})

EM_JS(bool, page_take_file, (char *path, int capacity), {
    return stringToUTF8(page.files.take(FS), path, capacity) > 0;
})

EM_JS(bool, page_take_pasted, (char *text, int capacity), {
    return stringToUTF8(page.link.takePasted(), text, capacity) > 0;
})

EM_JS(void, page_add_to_link, (const char *name, const char *value), {
    page.link.values.append(UTF8ToString(name), UTF8ToString(value));
})
// clang-format on

typedef struct page_size {
    double width, height; ///< CSS pixels.
    double ratio;
} page_size_t;

struct platform {
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE gl;
    bool restored;
    page_size_t page;
    frame_size_t size;
    event_queue_t queue;
    key_label_t labels[BUTTON_COUNT];
    char opened_file[PATH_MAX], pasted[8192];
    bool (*frame)(void *);
    void (*respond)(void *);
    int (*finish)(void *);
    void *context;
};

// Setting a canvas's size clears it, even to the size that it has.
static void resize_canvas(platform_t *platform, double ratio) {
    int width = (int)lround(platform->page.width * ratio);
    int height = (int)lround(platform->page.height * ratio);
    if (width != platform->size.width || height != platform->size.height) {
        emscripten_set_canvas_element_size(CANVAS, width, height);
    }
    platform->size = (frame_size_t){width, height, (float)ratio};
}

// WebGL may give a large canvas a smaller drawing buffer. Returns the scale between them, up to 1.
static double drawing_buffer_scale(const platform_t *platform) {
    int width = 0, height = 0;
    emscripten_webgl_get_drawing_buffer_size(platform->gl, &width, &height);
    if (width == 0 || height == 0) {
        return 1; // The context is lost.
    }
    return fmin(1,
                fmin((double)width / platform->size.width, (double)height / platform->size.height));
}

// Asking each frame catches resizes, rotation, zoom and a move to another display alike.
static void follow_page(platform_t *platform) {
    double width, height, ratio = fmin(emscripten_get_device_pixel_ratio(), MAX_PIXEL_RATIO);
    emscripten_get_element_css_size(CANVAS, &width, &height);
    if (width != platform->page.width || height != platform->page.height ||
        ratio != platform->page.ratio) {
        platform->page = (page_size_t){width, height, ratio};
        resize_canvas(platform, ratio);
        resize_canvas(platform, ratio * drawing_buffer_scale(platform));
    }
}

// The browser restores only a context whose loss was handled. The round waits, paused.
static EM_BOOL on_context(int type, const void *unused, void *context) {
    (void)unused;
    platform_t *platform = context;
    platform->restored = type == EMSCRIPTEN_EVENT_WEBGLCONTEXTRESTORED;
    platform->page = (page_size_t){0}; // The new context may have other limits.
    ARRAY_PUSH(&platform->queue.events, (event_t){.type = EVENT_FOCUS_LOST});
    return true;
}

platform_t *platform_open(const platform_def_t *def, const char **failure) {
    (void)def;
    static platform_t platform;
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = attributes.antialias = false;
    attributes.enableExtensionsByDefault = false; // A restored context comes back without them.
    platform.gl = emscripten_webgl_create_context(CANVAS, &attributes);
    if (platform.gl <= 0 ||
        emscripten_webgl_make_context_current(platform.gl) != EMSCRIPTEN_RESULT_SUCCESS) {
        *failure = "this browser has no WebGL 2, or it is turned off";
        return NULL;
    }
    follow_page(&platform);
    emscripten_set_webglcontextlost_callback(CANVAS, &platform, false, on_context);
    emscripten_set_webglcontextrestored_callback(CANVAS, &platform, false, on_context);
    return &platform;
}

// The page keeps everything until it is left.
void platform_close(platform_t *platform) {
    (void)platform;
}

// The page calls these two.
EMSCRIPTEN_KEEPALIVE void run_frame(platform_t *platform);
EMSCRIPTEN_KEEPALIVE void run_response(platform_t *platform);

void run_frame(platform_t *platform) {
    follow_page(platform);
    devices_poll(&platform->queue, platform->size.pixel_ratio);
    if (!platform->frame(platform->context)) {
        emscripten_force_exit(platform->finish(platform->context));
    }
}

void run_response(platform_t *platform) {
    if (platform->respond != NULL) {
        devices_poll(&platform->queue, platform->size.pixel_ratio);
        platform->respond(platform->context);
    }
}

int platform_run(platform_t *platform, bool (*frame)(void *), void (*respond)(void *),
                 int (*finish)(void *), void *context) {
    platform->frame = frame;
    platform->respond = respond;
    platform->finish = finish;
    platform->context = context;
    page_run(platform);
    // This leaves by a JavaScript exception, which keeps the callers' C stack as it is.
    emscripten_exit_with_live_runtime();
}

bool platform_next_event(platform_t *platform, event_t *out) {
    return event_queue_pop(&platform->queue, out);
}

frame_size_t platform_size(const platform_t *platform) {
    return platform->size;
}

unsigned platform_framebuffer(const platform_t *platform) {
    (void)platform;
    return 0;
}

// The browser shows the canvas when the frame's callback returns.
void platform_present(platform_t *platform) {
    (void)platform;
}

bool platform_context_lost(void) {
    return emscripten_is_webgl_context_lost(emscripten_webgl_get_current_context());
}

bool platform_context_restored(platform_t *platform) {
    bool restored = platform->restored;
    platform->restored = false;
    return restored;
}

const char *platform_button_label(platform_t *platform, button_t button) {
    char typed[8];
    return platform != NULL && page_key_text(button_name(button), typed, sizeof typed)
               ? key_label_for(button, typed, platform->labels[button])
               : button_label(button);
}

const char *platform_opened_file(platform_t *platform) {
    char *path = platform->opened_file;
    return page_take_file(path, sizeof platform->opened_file) ? path : NULL;
}

const char *platform_pasted_text(platform_t *platform) {
    return page_take_pasted(platform->pasted, sizeof platform->pasted) ? platform->pasted : NULL;
}

void platform_copy_link(platform_t *platform, const link_value_t *values, int count) {
    (void)platform;
    for (int i = 0; i < count; i++) {
        page_add_to_link(values[i].name, values[i].value);
    }
    page_copy_link();
}
