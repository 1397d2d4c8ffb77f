// The label of a key whose character depends on the keyboard's layout.
#ifndef ENGINE_PLATFORM_KEY_LABEL_H
#define ENGINE_PLATFORM_KEY_LABEL_H

#include "engine/input/button.h"

typedef char key_label_t[4];

/// Given the UTF-8 that a key types, or null, returns its label, which may be in `buffer`.
/// Keyboards print digits on the top row and Latin letters beside other scripts, so those keep the
/// US label.
const char *key_label_for(button_t which, const char *typed, key_label_t buffer);

#endif
