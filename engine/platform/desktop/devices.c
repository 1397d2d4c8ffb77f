// GLFW's callbacks, and its names for keys.
#include "engine/platform/desktop/devices.h"

#include "engine/utf8.h"

#include <GLFW/glfw3.h>
#include <stdio.h>

static const button_t NAMED_KEYS[GLFW_KEY_LAST + 1] = {
    [GLFW_KEY_SPACE] = BUTTON_SPACE,
    [GLFW_KEY_ENTER] = BUTTON_ENTER,
    [GLFW_KEY_KP_ENTER] = BUTTON_ENTER,
    [GLFW_KEY_KP_SUBTRACT] = BUTTON_MINUS,
    [GLFW_KEY_KP_ADD] = BUTTON_EQUAL,
    [GLFW_KEY_ESCAPE] = BUTTON_ESCAPE,
    [GLFW_KEY_TAB] = BUTTON_TAB,
    [GLFW_KEY_BACKSPACE] = BUTTON_BACKSPACE,
    [GLFW_KEY_UP] = BUTTON_UP,
    [GLFW_KEY_DOWN] = BUTTON_DOWN,
    [GLFW_KEY_LEFT] = BUTTON_LEFT,
    [GLFW_KEY_RIGHT] = BUTTON_RIGHT,
    [GLFW_KEY_DELETE] = BUTTON_DELETE,
    [GLFW_KEY_INSERT] = BUTTON_INSERT,
    [GLFW_KEY_HOME] = BUTTON_HOME,
    [GLFW_KEY_END] = BUTTON_END,
    [GLFW_KEY_PAGE_UP] = BUTTON_PAGE_UP,
    [GLFW_KEY_PAGE_DOWN] = BUTTON_PAGE_DOWN,
    [GLFW_KEY_LEFT_SHIFT] = BUTTON_SHIFT,
    [GLFW_KEY_RIGHT_SHIFT] = BUTTON_SHIFT,
    [GLFW_KEY_LEFT_CONTROL] = BUTTON_CONTROL,
    [GLFW_KEY_RIGHT_CONTROL] = BUTTON_CONTROL,
    [GLFW_KEY_LEFT_ALT] = BUTTON_ALT,
    [GLFW_KEY_RIGHT_ALT] = BUTTON_ALT,
};

// GLFW numbers any other key by the ASCII of its US label.
static button_t button_for(int key) {
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) {
        return (button_t)(BUTTON_F1 + key - GLFW_KEY_F1);
    }
    if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9) {
        return (button_t)(BUTTON_KEYPAD_0 + key - GLFW_KEY_KP_0);
    }
    for (button_t button = BUTTON_A; button <= BUTTON_SLASH; button++) {
        if (button_label(button)[0] == key && !button_label(button)[1]) {
            return button;
        }
    }
    return key >= 0 ? NAMED_KEYS[key] : BUTTON_NONE;
}

static void push(GLFWwindow *window, event_t event) {
    devices_t *devices = glfwGetWindowUserPointer(window);
    devices->focused |= event.type == EVENT_DOWN; // Focus may have come before the callbacks.
    ARRAY_PUSH(&devices->queue.events, event);
}

static void push_button(GLFWwindow *window, button_t button, int action) {
    push(window, (event_t){.type = action == GLFW_RELEASE ? EVENT_UP : EVENT_DOWN,
                           .button = button,
                           .repeat = action == GLFW_REPEAT});
}

static void on_character(GLFWwindow *window, unsigned character) {
    push(window, (event_t){.type = EVENT_TEXT, .character = character});
}

// Ctrl+V goes by the letter on the key, or by its place where the layout is not Latin.
static bool is_paste(int key, int modifiers) {
    const char *name = glfwGetKeyName(key, 0);
    bool latin = name != NULL && name[1] == '\0';
    return modifiers & GLFW_MOD_CONTROL && (latin ? name[0] == 'v' : key == GLFW_KEY_V);
}

static void type_clipboard(GLFWwindow *window) {
    const int max_characters = 1000;
    const char *text = glfwGetClipboardString(window);
    for (int i = 0; text != NULL && *text && i < max_characters; i++) {
        on_character(window, utf8_next(&text));
    }
}

static void on_key(GLFWwindow *window, int key, int scancode, int action, int modifiers) {
    (void)scancode;
    devices_t *devices = glfwGetWindowUserPointer(window);
    if (action == GLFW_PRESS && key != GLFW_KEY_UNKNOWN && is_paste(key, modifiers)) {
        devices->has_pasted = !devices->typing;
        if (devices->typing) {
            type_clipboard(window);
        }
    }
    if (button_for(key) != BUTTON_NONE) {
        push_button(window, button_for(key), action);
    }
}

static void on_mouse_button(GLFWwindow *window, int button, int action, int modifiers) {
    (void)modifiers;
    if (button <= GLFW_MOUSE_BUTTON_MIDDLE) { // GLFW has them in the same order.
        push_button(window, (button_t)(BUTTON_MOUSE_LEFT + button), action);
    }
}

// The cursor comes in screen coordinates, which on Wayland and macOS are not pixels.
static void on_cursor(GLFWwindow *window, double x, double y) {
    int width, height, pixels_wide, pixels_high;
    glfwGetWindowSize(window, &width, &height);
    glfwGetFramebufferSize(window, &pixels_wide, &pixels_high);
    if (width > 0 && height > 0) {
        push(window, (event_t){.type = EVENT_POINTER,
                               .x = (float)(x * pixels_wide / width),
                               .y = (float)(y * pixels_high / height)});
    }
}

static void on_scroll(GLFWwindow *window, double x, double y) {
    (void)x;
    push(window, (event_t){.type = EVENT_WHEEL, .y = (float)y});
}

// GLFW reports this before it makes up a release for each held button, so those are ignored. X
// may also take from a new window a focus that it never gave.
static void on_focus(GLFWwindow *window, int focused) {
    devices_t *devices = glfwGetWindowUserPointer(window);
    if (devices->focused && !focused) {
        push(window, (event_t){.type = EVENT_FOCUS_LOST});
    }
    devices->focused = focused;
}

static void on_drop(GLFWwindow *window, int count, const char *paths[]) {
    devices_t *devices = glfwGetWindowUserPointer(window);
    if (count > 0) {
        snprintf(devices->dropped_file, sizeof devices->dropped_file, "%s", paths[0]);
        devices->has_dropped_file = true;
    }
}

void devices_listen(devices_t *devices, GLFWwindow *window) {
    glfwSetWindowUserPointer(window, devices);
    glfwSetKeyCallback(window, on_key);
    glfwSetCharCallback(window, on_character);
    glfwSetMouseButtonCallback(window, on_mouse_button);
    glfwSetCursorPosCallback(window, on_cursor);
    glfwSetScrollCallback(window, on_scroll);
    glfwSetWindowFocusCallback(window, on_focus);
    glfwSetDropCallback(window, on_drop);
}
