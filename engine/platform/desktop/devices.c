// GLFW's callbacks, and its names for keys.
#include "engine/platform/desktop/devices.h"

#include "engine/utf8.h"

#include <GLFW/glfw3.h>
#include <stdio.h>

// A run is `key` and the `more` keys that follow it, in the same order in GLFW and in button_t.
static const struct key_run {
    int key;
    button_t button;
    int more;
} KEYS[] = {
    {GLFW_KEY_A, BUTTON_A, 25},
    {GLFW_KEY_0, BUTTON_0, 9},
    {GLFW_KEY_F1, BUTTON_F1, 11},
    {GLFW_KEY_KP_0, BUTTON_KEYPAD_0, 9},
    {GLFW_KEY_SPACE, BUTTON_SPACE, 0},
    {GLFW_KEY_ENTER, BUTTON_ENTER, 0},
    {GLFW_KEY_KP_ENTER, BUTTON_ENTER, 0},
    {GLFW_KEY_ESCAPE, BUTTON_ESCAPE, 0},
    {GLFW_KEY_TAB, BUTTON_TAB, 0},
    {GLFW_KEY_BACKSPACE, BUTTON_BACKSPACE, 0},
    {GLFW_KEY_LEFT_SHIFT, BUTTON_SHIFT, 0},
    {GLFW_KEY_RIGHT_SHIFT, BUTTON_SHIFT, 0},
    {GLFW_KEY_LEFT_CONTROL, BUTTON_CONTROL, 0},
    {GLFW_KEY_RIGHT_CONTROL, BUTTON_CONTROL, 0},
    {GLFW_KEY_LEFT_ALT, BUTTON_ALT, 0},
    {GLFW_KEY_RIGHT_ALT, BUTTON_ALT, 0},
    {GLFW_KEY_UP, BUTTON_UP, 0},
    {GLFW_KEY_DOWN, BUTTON_DOWN, 0},
    {GLFW_KEY_LEFT, BUTTON_LEFT, 0},
    {GLFW_KEY_RIGHT, BUTTON_RIGHT, 0},
    {GLFW_KEY_DELETE, BUTTON_DELETE, 0},
    {GLFW_KEY_INSERT, BUTTON_INSERT, 0},
    {GLFW_KEY_HOME, BUTTON_HOME, 0},
    {GLFW_KEY_END, BUTTON_END, 0},
    {GLFW_KEY_PAGE_UP, BUTTON_PAGE_UP, 0},
    {GLFW_KEY_PAGE_DOWN, BUTTON_PAGE_DOWN, 0},
    {GLFW_KEY_MINUS, BUTTON_MINUS, 0},
    {GLFW_KEY_KP_SUBTRACT, BUTTON_MINUS, 0},
    {GLFW_KEY_EQUAL, BUTTON_EQUAL, 0},
    {GLFW_KEY_KP_ADD, BUTTON_EQUAL, 0},
    {GLFW_KEY_LEFT_BRACKET, BUTTON_LEFT_BRACKET, 0},
    {GLFW_KEY_RIGHT_BRACKET, BUTTON_RIGHT_BRACKET, 0},
    {GLFW_KEY_BACKSLASH, BUTTON_BACKSLASH, 0},
    {GLFW_KEY_SEMICOLON, BUTTON_SEMICOLON, 0},
    {GLFW_KEY_APOSTROPHE, BUTTON_QUOTE, 0},
    {GLFW_KEY_GRAVE_ACCENT, BUTTON_BACKQUOTE, 0},
    {GLFW_KEY_COMMA, BUTTON_COMMA, 0},
    {GLFW_KEY_PERIOD, BUTTON_PERIOD, 0},
    {GLFW_KEY_SLASH, BUTTON_SLASH, 0},
};
static const struct key_run *const KEYS_END = KEYS + TY_COUNT_OF(KEYS);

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

static void paste(GLFWwindow *window) {
    const int max_characters = 1000;
    const char *text = glfwGetClipboardString(window);
    for (int i = 0; text != NULL && *text && i < max_characters; i++) {
        on_character(window, utf8_next(&text));
    }
}

static void on_key(GLFWwindow *window, int key, int scancode, int action, int modifiers) {
    (void)scancode;
    const devices_t *devices = glfwGetWindowUserPointer(window);
    if (devices->typing && action == GLFW_PRESS && key != GLFW_KEY_UNKNOWN &&
        is_paste(key, modifiers)) {
        paste(window);
    }
    for (const struct key_run *run = KEYS; run < KEYS_END; run++) {
        if (key >= run->key && key <= run->key + run->more) {
            push_button(window, (button_t)((int)run->button + key - run->key), action);
        }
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

const char *devices_key_text(button_t button) {
    for (const struct key_run *run = KEYS; run < KEYS_END; run++) {
        int offset = (int)button - (int)run->button;
        if (offset >= 0 && offset <= run->more) {
            return glfwGetKeyName(run->key + offset, 0);
        }
    }
    return NULL;
}
