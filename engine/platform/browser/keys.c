// Maps KeyboardEvent.code to buttons and back. The function keys are left to the browser.
#include "engine/platform/browser/keys.h"

#include "tiltyard/base.h"

#include <stdio.h>
#include <string.h>

// A run is keys whose codes differ only in a last character, from `first` to `last`.
static const struct key_run {
    const char *code;
    button_t button;
    char first, last;
} KEYS[] = {
    {"Key", BUTTON_A, 'A', 'Z'},
    {"Digit", BUTTON_0, '0', '9'},
    {"Numpad", BUTTON_KEYPAD_0, '0', '9'},
    {"Space", .button = BUTTON_SPACE},
    {"Enter", .button = BUTTON_ENTER},
    {"NumpadEnter", .button = BUTTON_ENTER},
    {"Escape", .button = BUTTON_ESCAPE},
    {"Tab", .button = BUTTON_TAB},
    {"Backspace", .button = BUTTON_BACKSPACE},
    {"ShiftLeft", .button = BUTTON_SHIFT},
    {"ShiftRight", .button = BUTTON_SHIFT},
    {"ControlLeft", .button = BUTTON_CONTROL},
    {"ControlRight", .button = BUTTON_CONTROL},
    {"AltLeft", .button = BUTTON_ALT},
    {"AltRight", .button = BUTTON_ALT},
    {"ArrowUp", .button = BUTTON_UP},
    {"ArrowDown", .button = BUTTON_DOWN},
    {"ArrowLeft", .button = BUTTON_LEFT},
    {"ArrowRight", .button = BUTTON_RIGHT},
    {"Delete", .button = BUTTON_DELETE},
    {"Insert", .button = BUTTON_INSERT},
    {"Home", .button = BUTTON_HOME},
    {"End", .button = BUTTON_END},
    {"PageUp", .button = BUTTON_PAGE_UP},
    {"PageDown", .button = BUTTON_PAGE_DOWN},
    {"Minus", .button = BUTTON_MINUS},
    {"NumpadSubtract", .button = BUTTON_MINUS},
    {"Equal", .button = BUTTON_EQUAL},
    {"NumpadAdd", .button = BUTTON_EQUAL},
    {"BracketLeft", .button = BUTTON_LEFT_BRACKET},
    {"BracketRight", .button = BUTTON_RIGHT_BRACKET},
    {"Backslash", .button = BUTTON_BACKSLASH},
    {"Semicolon", .button = BUTTON_SEMICOLON},
    {"Quote", .button = BUTTON_QUOTE},
    {"Backquote", .button = BUTTON_BACKQUOTE},
    {"Comma", .button = BUTTON_COMMA},
    {"Period", .button = BUTTON_PERIOD},
    {"Slash", .button = BUTTON_SLASH},
};
static const struct key_run *const KEYS_END = KEYS + TY_COUNT_OF(KEYS);

button_t key_from_code(const char *code) {
    for (const struct key_run *run = KEYS; run < KEYS_END; run++) {
        size_t stem = strlen(run->code);
        if (strlen(code) == stem + (run->first != '\0') && memcmp(code, run->code, stem) == 0 &&
            code[stem] >= run->first && code[stem] <= run->last) {
            return (button_t)((int)run->button + code[stem] - run->first);
        }
    }
    return BUTTON_NONE;
}

void key_to_code(button_t which, key_code_t code) {
    code[0] = '\0';
    for (const struct key_run *run = KEYS; run < KEYS_END; run++) {
        int offset = (int)which - (int)run->button;
        if (offset >= 0 && offset <= run->last - run->first) {
            snprintf(code, sizeof(key_code_t), "%s%c", run->code, run->first + offset);
            return;
        }
    }
}
