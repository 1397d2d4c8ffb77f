// The browser's names for the places of keys: KeyboardEvent.code.
#ifndef ENGINE_PLATFORM_BROWSER_KEYS_H
#define ENGINE_PLATFORM_BROWSER_KEYS_H

#include "engine/input/button.h"

typedef char key_code_t[24];

/// BUTTON_NONE for a key that the games do not know.
button_t key_from_code(const char *code);

/// Writes "" for a button that is not a key.
void key_to_code(button_t which, key_code_t code);

#endif
