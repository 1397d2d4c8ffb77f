// The table that gives each named action its buttons. It is plain data: copy it and change it.
#ifndef ENGINE_INPUT_BINDINGS_H
#define ENGINE_INPUT_BINDINGS_H

#include "engine/input/button.h"

enum {
    MAX_ACTIONS = 48
};

/// An action has two buttons on the keyboard or mouse, and two on a gamepad.
typedef enum binding_slot {
    SLOT_KEY,
    SLOT_OTHER_KEY,
    SLOT_PAD,
    SLOT_OTHER_PAD,
    SLOT_COUNT
} binding_slot_t;

typedef struct binding {
    const char *name; ///< As in the settings file.
    unsigned groups;  ///< Bits. Actions with none in common can share a button.
    button_t buttons[SLOT_COUNT];
} binding_t;

typedef struct bindings {
    int count;
    binding_t actions[MAX_ACTIONS];
} bindings_t;

/// The action with this name, or -1.
int bindings_find(const bindings_t *table, const char *name);

/// Puts a button in a slot; BUTTON_NONE empties it. Any action of the same group that had the
/// button gets the slot's old one in exchange, unless that has another job in one of its groups.
/// Returns false, changing nothing, if the button is on the wrong device for the slot.
bool bindings_set(bindings_t *table, int action, binding_slot_t slot, button_t which);

/// The button to show in a prompt, or BUTTON_NONE if the device has none for the action.
button_t bindings_prompt(const bindings_t *table, int action, device_t in_use);

#endif
