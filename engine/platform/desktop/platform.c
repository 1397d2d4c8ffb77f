// The desktop's platform: a GLFW window, or an off-screen frame.
#include "engine/platform/platform.h"

#include "engine/platform/desktop/command_line.h"
#include "engine/platform/desktop/devices.h"
#include "engine/platform/desktop/file_picker.h"
#include "engine/platform/desktop/gamepads.h"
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
    bool borderless;         ///< Maximised without a frame, in place of full screen.
    devices_t devices;
    file_picker_t picker;
    copy_result_t copy_result;
    key_label_t labels[BUTTON_COUNT];
};

// Asked once a frame, so that a resize cannot fall between layout and drawing.
static void measure(platform_t *platform) {
    glfwGetFramebufferSize(platform->window, &platform->size.width, &platform->size.height);
    glfwGetWindowContentScale(platform->window, &platform->size.pixel_ratio, NULL);
    if (glfwGetWindowAttrib(platform->window, GLFW_ICONIFIED)) {
        platform->size.width = platform->size.height = 0;
    }
}

static const char *open_window(platform_t *platform, const platform_def_t *def) {
    glfwInitHint(GLFW_JOYSTICK_HAT_BUTTONS, GLFW_FALSE); // gamepads.c counts the real buttons.
    if (!glfwInit()) {
        return "cannot open a window: there is no display (--headless runs without one)";
    }
    // GLFW switches to the player's locale to open the input method. Switch back, or a Turkish
    // locale would break case-insensitive names: there "I" is not the capital of "i".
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
#ifdef GLFW_WAYLAND_APP_ID // From GLFW 3.4.
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "tiltyard");
#endif
    platform->window = glfwCreateWindow(def->width, def->height, "Tiltyard", NULL, NULL);
    if (platform->window == NULL) {
        glfwTerminate();
        return "cannot open a window: the display has no OpenGL 3.3";
    }
    glfwMakeContextCurrent(platform->window);
    glfwSwapInterval(1);
    devices_listen(&platform->devices, platform->window);
    gamepads_open();
    measure(platform);
    return NULL;
}

platform_t *platform_open(const platform_def_t *def, const char **failure) {
    platform_t *platform = calloc(1, sizeof *platform);
    if (platform == NULL) {
        *failure = "out of memory";
        return NULL;
    }
    platform->size = (frame_size_t){def->width, def->height, 1};
    *failure = def->offscreen ? offscreen_open(&platform->offscreen, def->width, def->height)
                              : open_window(platform, def);
    if (*failure != NULL) {
        platform_close(platform);
        return NULL;
    }
    return platform;
}

void platform_close(platform_t *platform) {
    if (platform == NULL) {
        return;
    }
    if (platform->window != NULL) {
        glfwTerminate();
    }
    file_picker_close(&platform->picker);
    offscreen_close(&platform->offscreen);
    ARRAY_FREE(&platform->devices.queue.events);
    free(platform);
}

// Returns false once the window is closed.
static bool poll_window(platform_t *platform) {
    if (platform->size.width == 0 || platform->size.height == 0) {
        glfwWaitEventsTimeout(MINIMISED_FRAME_SECONDS); // No swap will pace the loop.
    } else {
        glfwPollEvents();
    }
    gamepads_poll(&platform->devices.queue, glfwGetWindowAttrib(platform->window, GLFW_FOCUSED));
    measure(platform);
    return !glfwWindowShouldClose(platform->window);
}

int platform_run(platform_t *platform, bool (*frame)(void *), void (*respond)(void *),
                 int (*finish)(void *), void *context) {
    (void)respond;
    while ((platform->window == NULL || poll_window(platform)) && frame(context)) {
    }
    return finish(context);
}

bool platform_next_event(platform_t *platform, event_t *out) {
    return event_queue_pop(&platform->devices.queue, out);
}

frame_size_t platform_size(const platform_t *platform) {
    return platform->size;
}

unsigned platform_framebuffer(const platform_t *platform) {
    return platform->offscreen.framebuffer;
}

void platform_present(platform_t *platform) {
    if (platform->window != NULL) {
        glfwSwapBuffers(platform->window);
    }
}

bool platform_context_lost(void) {
    return false;
}

bool platform_context_restored(platform_t *platform) {
    (void)platform;
    return false;
}

bool platform_fullscreen(const platform_t *platform) {
    return platform->window != NULL &&
           (glfwGetWindowMonitor(platform->window) != NULL || platform->borderless);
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

static void set_borderless(platform_t *platform, bool borderless) {
    platform->borderless = borderless;
    glfwSetWindowAttrib(platform->window, GLFW_DECORATED, !borderless);
    (borderless ? glfwMaximizeWindow : glfwRestoreWindow)(platform->window);
}

// GLFW's full screen needs a monitor, and Wayland does not tell which one a window is on. A
// maximised window stays on its own.
static void enter_fullscreen(platform_t *platform) {
    window_place_t *old = &platform->windowed;
    glfwGetWindowSize(platform->window, &old->width, &old->height);
    glfwGetError(NULL);
    glfwGetWindowPos(platform->window, &old->x, &old->y);
    int monitor_count = 1;
    if (glfwGetError(NULL) != GLFW_NO_ERROR) {
        glfwGetMonitors(&monitor_count);
    }
    GLFWmonitor *monitor = monitor_count == 1 ? monitor_under(*old) : NULL;
    const GLFWvidmode *mode = monitor != NULL ? glfwGetVideoMode(monitor) : NULL;
    if (mode != NULL) {
        glfwSetWindowMonitor(platform->window, monitor, 0, 0, mode->width, mode->height,
                             mode->refreshRate);
    } else {
        set_borderless(platform, true);
    }
}

void platform_set_fullscreen(platform_t *platform, bool wanted) {
    if (platform->window == NULL || wanted == platform_fullscreen(platform)) {
        return;
    }
    window_place_t old = platform->windowed;
    if (wanted) {
        enter_fullscreen(platform);
    } else if (platform->borderless) {
        set_borderless(platform, false);
    } else {
        glfwSetWindowMonitor(platform->window, NULL, old.x, old.y, old.width, old.height, 0);
    }
    glfwSwapInterval(1); // Some drivers forget it with the change of mode.
}

const char *platform_button_label(platform_t *platform, button_t button) {
    if (platform == NULL || platform->window == NULL) {
        return button_label(button);
    }
    const char *label = button_label(button);
    const char *typed = label[0] && !label[1] ? glfwGetKeyName(label[0], 0) : NULL;
    return key_label_for(button, typed, platform->labels[button]);
}

void platform_set_typing(platform_t *platform, bool typing) {
    platform->devices.typing = typing;
}

bool platform_pick_file(platform_t *platform) {
    return platform->window != NULL && file_picker_open(&platform->picker);
}

const char *platform_opened_file(platform_t *platform) {
    bool fresh = platform->devices.has_dropped_file;
    platform->devices.has_dropped_file = false;
    return fresh ? platform->devices.dropped_file : file_picker_result(&platform->picker);
}

const char *platform_pasted_text(platform_t *platform) {
    bool pasted = platform->devices.has_pasted;
    platform->devices.has_pasted = false;
    return pasted ? glfwGetClipboardString(platform->window) : NULL;
}

void platform_copy_link(platform_t *platform, const link_value_t *values, int count) {
    char *text = platform->window != NULL ? command_line_for(values, count) : NULL;
    platform->copy_result = COPY_REFUSED;
    if (text != NULL) {
        glfwSetClipboardString(platform->window, text);
        const char *copied = glfwGetClipboardString(platform->window);
        platform->copy_result = copied && strcmp(copied, text) == 0 ? COPY_DONE : COPY_REFUSED;
    }
    free(text);
}

copy_result_t platform_copy_result(platform_t *platform) {
    copy_result_t result = platform->copy_result;
    platform->copy_result = COPY_NONE;
    return result;
}
