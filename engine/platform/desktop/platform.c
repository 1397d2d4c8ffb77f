// The desktop's platform: a GLFW window, or an off-screen frame.
#include "engine/platform/platform.h"

#include "engine/platform/desktop/command_line.h"
#include "engine/platform/desktop/devices.h"
#include "engine/platform/desktop/offscreen.h"
#include "engine/platform/key_label.h"

#include <GLFW/glfw3.h>
#include <locale.h>
#include <stdlib.h>

static const double MINIMISED_FRAME_SECONDS = 0.1;

typedef struct window_place {
    int x, y, width, height;
} window_place_t;

struct platform {
    GLFWwindow *window; ///< Null if off-screen.
    offscreen_t offscreen;
    frame_size_t size;
    window_place_t windowed; ///< To go back to from full screen.
    devices_t devices;
    key_label_t labels[BUTTON_COUNT];
};

// Asked once a frame, so that a resize cannot fall between layout and drawing.
static void measure(platform_t *p) {
    glfwGetFramebufferSize(p->window, &p->size.width, &p->size.height);
    glfwGetWindowContentScale(p->window, &p->size.pixel_ratio, NULL);
    if (glfwGetWindowAttrib(p->window, GLFW_ICONIFIED)) {
        p->size.width = p->size.height = 0;
    }
}

static const char *open_window(platform_t *p, const platform_def_t *def) {
    if (!glfwInit()) {
        return "cannot open a window: there is no display (--headless runs without one)";
    }
    // GLFW sets the player's for its input method, which keeps it. In Turkish, "I" is not "i".
    setlocale(LC_CTYPE, "C");
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_ALPHA_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "tiltyard");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "tiltyard");
    p->window = glfwCreateWindow(def->width, def->height, "Tiltyard", NULL, NULL);
    if (p->window == NULL) {
        glfwTerminate();
        return "cannot open a window: the display has no OpenGL 3.3";
    }
    glfwMakeContextCurrent(p->window);
    glfwSwapInterval(1);
    devices_listen(&p->devices, p->window);
    measure(p);
    return NULL;
}

platform_t *platform_open(const platform_def_t *def, const char **failure) {
    platform_t *p = calloc(1, sizeof *p);
    if (p == NULL) {
        *failure = "out of memory";
        return NULL;
    }
    p->size = (frame_size_t){def->width, def->height, 1};
    *failure = def->offscreen ? offscreen_open(&p->offscreen, def->width, def->height)
                              : open_window(p, def);
    if (*failure != NULL) {
        platform_close(p);
        return NULL;
    }
    return p;
}

void platform_close(platform_t *p) {
    if (p == NULL) {
        return;
    }
    if (p->window != NULL) {
        glfwTerminate();
    }
    offscreen_close(&p->offscreen);
    free(p);
}

// Returns false once the window is closed.
static bool poll_window(platform_t *p) {
    if (p->size.width == 0 || p->size.height == 0) {
        glfwWaitEventsTimeout(MINIMISED_FRAME_SECONDS); // No swap will pace the loop.
    } else {
        glfwPollEvents();
    }
    devices_poll_gamepads(&p->devices, p->window);
    measure(p);
    return !glfwWindowShouldClose(p->window);
}

int platform_run(platform_t *p, bool (*frame)(void *), int (*finish)(void *), void *context) {
    while ((p->window == NULL || poll_window(p)) && frame(context)) {
    }
    return finish(context);
}

bool platform_next_event(platform_t *p, event_t *out) {
    return event_queue_pop(&p->devices.queue, out);
}

frame_size_t platform_size(const platform_t *p) {
    return p->size;
}

unsigned platform_framebuffer(const platform_t *p) {
    return p->offscreen.framebuffer;
}

void platform_present(platform_t *p) {
    if (p->window != NULL) {
        glfwSwapBuffers(p->window);
    }
}

bool platform_context_lost(void) {
    return false;
}

bool platform_context_restored(platform_t *p) {
    (void)p;
    return false;
}

bool platform_fullscreen(const platform_t *p) {
    return p->window != NULL && glfwGetWindowMonitor(p->window) != NULL;
}

static GLFWmonitor *monitor_under(window_place_t place) {
    int count, middle_x = place.x + place.width / 2, middle_y = place.y + place.height / 2;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        window_place_t area;
        glfwGetMonitorWorkarea(monitors[i], &area.x, &area.y, &area.width, &area.height);
        if (middle_x >= area.x && middle_x < area.x + area.width && middle_y >= area.y &&
            middle_y < area.y + area.height) {
            return monitors[i];
        }
    }
    return glfwGetPrimaryMonitor();
}

void platform_set_fullscreen(platform_t *p, bool wanted) {
    if (p->window == NULL || wanted == platform_fullscreen(p)) {
        return;
    }
    window_place_t *old = &p->windowed;
    if (wanted) {
        glfwGetWindowPos(p->window, &old->x, &old->y);
        glfwGetWindowSize(p->window, &old->width, &old->height);
        GLFWmonitor *monitor = monitor_under(*old);
        const GLFWvidmode *mode = monitor != NULL ? glfwGetVideoMode(monitor) : NULL;
        if (mode != NULL) {
            glfwSetWindowMonitor(p->window, monitor, 0, 0, mode->width, mode->height,
                                 mode->refreshRate);
        }
    } else {
        glfwSetWindowMonitor(p->window, NULL, old->x, old->y, old->width, old->height, 0);
    }
    glfwSwapInterval(1); // Some drivers forget it with the change of mode.
}

const char *platform_button_label(platform_t *p, button_t which) {
    if (p == NULL || p->window == NULL) {
        return button_label(which);
    }
    return key_label_for(which, devices_key_text(which), p->labels[which]);
}

void platform_set_typing(platform_t *p, bool typing) {
    (void)p, (void)typing;
}

bool platform_pick_file(platform_t *p) {
    (void)p;
    return false;
}

const char *platform_opened_file(platform_t *p) {
    bool fresh = p->devices.has_dropped_file;
    p->devices.has_dropped_file = false;
    return fresh ? p->devices.dropped_file : NULL;
}

void platform_copy_link(platform_t *p, const link_value_t *values, int count) {
    char *text = p->window != NULL ? command_line_for(values, count) : NULL;
    if (text != NULL) {
        glfwSetClipboardString(p->window, text);
    }
    free(text);
}
