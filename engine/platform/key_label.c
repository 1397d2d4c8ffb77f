// Turns what a key types into the capital that is printed on it.
#include "engine/platform/key_label.h"

#include <string.h>

enum {
    LATIN_1_LETTERS = 0xc3, // The first byte of U+00C0 to U+00FF.
    CASE_BIT = 0x20
};

static bool follows_layout(button_t which) {
    return (which >= BUTTON_A && which <= BUTTON_Z) ||
           (which >= BUTTON_MINUS && which <= BUTTON_SLASH);
}

const char *key_label_for(button_t which, const char *typed, key_label_t buffer) {
    if (typed == NULL || !follows_layout(which)) {
        return button_label(which);
    }
    size_t length = strlen(typed);
    unsigned char first = (unsigned char)typed[0];
    if (length != 1 && !(length == 2 && first <= LATIN_1_LETTERS)) {
        return button_label(which);
    }
    memcpy(buffer, typed, length + 1);
    bool small = (first >= 'a' && first <= 'z') ||
                 (strcmp(typed, "à") >= 0 && strcmp(typed, "þ") <= 0 && strcmp(typed, "÷") != 0);
    if (small) {
        buffer[length - 1] = (char)(buffer[length - 1] & ~CASE_BIT);
    }
    return buffer;
}
