// Turns what a key types into the capital that is printed on it.
#include "engine/platform/key_label.h"

#include <string.h>

enum {
    LATIN_1_LETTERS = 0xc3, // The first byte of U+00C0 to U+00FF.
    CASE_BIT = 0x20
};

static bool follows_layout(button_t button) {
    return (button >= BUTTON_A && button <= BUTTON_Z) ||
           (button >= BUTTON_MINUS && button <= BUTTON_SLASH);
}

const char *key_label_for(button_t button, const char *typed, key_label_t buffer) {
    if (typed == NULL || !follows_layout(button)) {
        return button_label(button);
    }
    size_t length = strlen(typed);
    unsigned char first = (unsigned char)typed[0];
    if (length != 1 && !(length == 2 && first <= LATIN_1_LETTERS)) {
        return button_label(button);
    }
    memcpy(buffer, typed, length + 1);
    bool lower_case =
        (first >= 'a' && first <= 'z') ||
        (strcmp(typed, "à") >= 0 && strcmp(typed, "þ") <= 0 && strcmp(typed, "÷") != 0);
    if (lower_case) {
        buffer[length - 1] = (char)(buffer[length - 1] & ~CASE_BIT);
    }
    return buffer;
}
