// The buttons' names and labels.
#include "engine/input/button.h"

#include <ctype.h>
#include <strings.h>

typedef struct button_names {
    const char *name, *label;
} button_names_t;

// clang-format off
static const button_names_t NAMES[BUTTON_COUNT] = {
    [BUTTON_NONE] = {"none", ""},
    [BUTTON_A] =
    {"a", "A"}, {"b", "B"}, {"c", "C"}, {"d", "D"}, {"e", "E"}, {"f", "F"}, {"g", "G"},
    {"h", "H"}, {"i", "I"}, {"j", "J"}, {"k", "K"}, {"l", "L"}, {"m", "M"}, {"n", "N"},
    {"o", "O"}, {"p", "P"}, {"q", "Q"}, {"r", "R"}, {"s", "S"}, {"t", "T"}, {"u", "U"},
    {"v", "V"}, {"w", "W"}, {"x", "X"}, {"y", "Y"}, {"z", "Z"},
    [BUTTON_0] =
    {"0", "0"}, {"1", "1"}, {"2", "2"}, {"3", "3"}, {"4", "4"},
    {"5", "5"}, {"6", "6"}, {"7", "7"}, {"8", "8"}, {"9", "9"},
    [BUTTON_F1] =
    {"f1", "F1"}, {"f2", "F2"}, {"f3", "F3"}, {"f4", "F4"}, {"f5", "F5"}, {"f6", "F6"},
    {"f7", "F7"}, {"f8", "F8"}, {"f9", "F9"}, {"f10", "F10"}, {"f11", "F11"}, {"f12", "F12"},
    [BUTTON_KEYPAD_0] =
    {"keypad_0", "Num 0"}, {"keypad_1", "Num 1"}, {"keypad_2", "Num 2"}, {"keypad_3", "Num 3"},
    {"keypad_4", "Num 4"}, {"keypad_5", "Num 5"}, {"keypad_6", "Num 6"}, {"keypad_7", "Num 7"},
    {"keypad_8", "Num 8"}, {"keypad_9", "Num 9"},
    [BUTTON_SPACE] = {"space", "Space"},
    [BUTTON_ENTER] = {"enter", "Enter"},
    [BUTTON_ESCAPE] = {"escape", "Esc"},
    [BUTTON_TAB] = {"tab", "Tab"},
    [BUTTON_BACKSPACE] = {"backspace", "Backspace"},
    [BUTTON_SHIFT] = {"shift", "Shift"},
    [BUTTON_UP] = {"up", "↑"},
    [BUTTON_DOWN] = {"down", "↓"},
    [BUTTON_LEFT] = {"left", "←"},
    [BUTTON_RIGHT] = {"right", "→"},
    [BUTTON_CONTROL] = {"control", "Ctrl"},
    [BUTTON_ALT] = {"alt", "Alt"},
    [BUTTON_DELETE] = {"delete", "Del"},
    [BUTTON_INSERT] = {"insert", "Ins"},
    [BUTTON_HOME] = {"home", "Home"},
    [BUTTON_END] = {"end", "End"},
    [BUTTON_PAGE_UP] = {"page_up", "PgUp"},
    [BUTTON_PAGE_DOWN] = {"page_down", "PgDn"},
    [BUTTON_MINUS] = {"minus", "-"},
    [BUTTON_EQUAL] = {"equal", "="},
    [BUTTON_LEFT_BRACKET] = {"left_bracket", "["},
    [BUTTON_RIGHT_BRACKET] = {"right_bracket", "]"},
    [BUTTON_BACKSLASH] = {"backslash", "\\"},
    [BUTTON_SEMICOLON] = {"semicolon", ";"},
    [BUTTON_QUOTE] = {"quote", "'"},
    [BUTTON_BACKQUOTE] = {"backquote", "`"},
    [BUTTON_COMMA] = {"comma", ","},
    [BUTTON_PERIOD] = {"period", "."},
    [BUTTON_SLASH] = {"slash", "/"},
    [BUTTON_MOUSE_LEFT] = {"mouse_left", "Left click"},
    [BUTTON_MOUSE_RIGHT] = {"mouse_right", "Right click"},
    [BUTTON_MOUSE_MIDDLE] = {"mouse_middle", "Middle click"},
    [BUTTON_TOUCH] = {"touch", "Tap"},
    [BUTTON_PAD_SOUTH] = {"pad_south", "A"},
    [BUTTON_PAD_EAST] = {"pad_east", "B"},
    [BUTTON_PAD_WEST] = {"pad_west", "X"},
    [BUTTON_PAD_NORTH] = {"pad_north", "Y"},
    [BUTTON_PAD_LEFT_BUMPER] = {"pad_left_bumper", "LB"},
    [BUTTON_PAD_RIGHT_BUMPER] = {"pad_right_bumper", "RB"},
    [BUTTON_PAD_LEFT_TRIGGER] = {"pad_left_trigger", "LT"},
    [BUTTON_PAD_RIGHT_TRIGGER] = {"pad_right_trigger", "RT"},
    [BUTTON_PAD_BACK] = {"pad_back", "Back"},
    [BUTTON_PAD_START] = {"pad_start", "Start"},
    [BUTTON_PAD_LEFT_STICK] = {"pad_left_stick", "LS"},
    [BUTTON_PAD_RIGHT_STICK] = {"pad_right_stick", "RS"},
    [BUTTON_PAD_UP] = {"pad_up", "↑"},
    [BUTTON_PAD_DOWN] = {"pad_down", "↓"},
    [BUTTON_PAD_LEFT] = {"pad_left", "←"},
    [BUTTON_PAD_RIGHT] = {"pad_right", "→"},
};
// clang-format on

device_t button_device(button_t button) {
    if (button == BUTTON_TOUCH) {
        return DEVICE_TOUCH;
    }
    return button >= BUTTON_PAD_SOUTH ? DEVICE_GAMEPAD : DEVICE_KEYBOARD;
}

bool button_is_mouse(button_t button) {
    return button >= BUTTON_MOUSE_LEFT && button <= BUTTON_MOUSE_MIDDLE;
}

const char *button_name(button_t button) {
    return NAMES[button].name;
}

bool button_from_name(const char *name, button_t *out) {
    for (button_t button = BUTTON_NONE; button < BUTTON_COUNT; button++) {
        if (tolower((unsigned char)name[0]) == NAMES[button].name[0] &&
            strcasecmp(name, NAMES[button].name) == 0) {
            *out = button;
            return true;
        }
    }
    return false;
}

const char *button_label(button_t button) {
    return NAMES[button].label;
}
