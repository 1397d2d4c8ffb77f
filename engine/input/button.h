// Everything that can be pressed. Keys are named for their place on a US keyboard.
#ifndef ENGINE_INPUT_BUTTON_H
#define ENGINE_INPUT_BUTTON_H

#include <stdbool.h>

typedef enum button {
    BUTTON_NONE,
    BUTTON_A,
    BUTTON_Z = BUTTON_A + 25,
    BUTTON_0,
    BUTTON_9 = BUTTON_0 + 9,
    BUTTON_SPACE,
    BUTTON_ENTER,
    BUTTON_ESCAPE,
    BUTTON_TAB,
    BUTTON_BACKSPACE,
    BUTTON_SHIFT,
    BUTTON_UP,
    BUTTON_DOWN,
    BUTTON_LEFT,
    BUTTON_RIGHT,
    BUTTON_CONTROL,
    BUTTON_ALT,
    BUTTON_DELETE,
    BUTTON_INSERT,
    BUTTON_HOME,
    BUTTON_END,
    BUTTON_PAGE_UP,
    BUTTON_PAGE_DOWN,
    BUTTON_MINUS,
    BUTTON_EQUAL,
    BUTTON_LEFT_BRACKET,
    BUTTON_RIGHT_BRACKET,
    BUTTON_BACKSLASH,
    BUTTON_SEMICOLON,
    BUTTON_QUOTE,
    BUTTON_BACKQUOTE,
    BUTTON_COMMA,
    BUTTON_PERIOD,
    BUTTON_SLASH,
    BUTTON_F1,
    BUTTON_F11 = BUTTON_F1 + 10,
    BUTTON_F12,
    BUTTON_KEYPAD_0,
    BUTTON_KEYPAD_9 = BUTTON_KEYPAD_0 + 9,
    BUTTON_MOUSE_LEFT,
    BUTTON_MOUSE_RIGHT,
    BUTTON_MOUSE_MIDDLE,
    BUTTON_TOUCH,
    BUTTON_PAD_SOUTH, ///< From here on, in the order of the Gamepad API's standard layout.
    BUTTON_PAD_EAST,
    BUTTON_PAD_WEST,
    BUTTON_PAD_NORTH,
    BUTTON_PAD_LEFT_BUMPER,
    BUTTON_PAD_RIGHT_BUMPER,
    BUTTON_PAD_LEFT_TRIGGER,
    BUTTON_PAD_RIGHT_TRIGGER,
    BUTTON_PAD_BACK,
    BUTTON_PAD_START,
    BUTTON_PAD_LEFT_STICK,
    BUTTON_PAD_RIGHT_STICK,
    BUTTON_PAD_UP,
    BUTTON_PAD_DOWN,
    BUTTON_PAD_LEFT,
    BUTTON_PAD_RIGHT,
    BUTTON_COUNT,
    PAD_BUTTON_COUNT = BUTTON_COUNT - BUTTON_PAD_SOUTH
} button_t;

/// The key in the place of a capital letter: BUTTON_LETTER('W').
#define BUTTON_LETTER(letter) ((button_t)(BUTTON_A + (letter) - 'A'))
#define BUTTON_DIGIT(digit) ((button_t)(BUTTON_0 + (digit)))

/// What the player is holding, which decides the prompts.
typedef enum device {
    DEVICE_KEYBOARD, ///< With or without a mouse.
    DEVICE_GAMEPAD,
    DEVICE_TOUCH
} device_t;

device_t button_device(button_t button);
bool button_is_mouse(button_t button);

/// As in scripts and settings: "w", "space", "mouse_left", "pad_south", "none".
const char *button_name(button_t button);

/// The reverse, in any letter case. Returns false for an unknown name.
bool button_from_name(const char *name, button_t *out);

/// As printed on a US keyboard or a common gamepad: "W", "Space", "RT". For prompts use
/// platform_button_label, which knows the player's layout.
const char *button_label(button_t button);

#endif
