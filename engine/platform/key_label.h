// The label of a key whose character depends on the keyboard's layout.
#ifndef ENGINE_PLATFORM_KEY_LABEL_H
#define ENGINE_PLATFORM_KEY_LABEL_H

#include "engine/input/button.h"

typedef char key_label_t[4];

/// Given the UTF-8 that a key types, or null, returns its label, which may be in `buffer`.
/// Digit keys, and keys that type a non-Latin script, keep their US label: keyboards print it too.
const char *key_label_for(button_t button, const char *typed, key_label_t buffer);

#endif
