// The table that gives each named action its buttons. It is plain data: copy it and change it.
#ifndef ENGINE_INPUT_BINDINGS_H
#define ENGINE_INPUT_BINDINGS_H

#include "engine/input/button.h"

enum {
    MAX_ACTIONS = 96
};

/// An action has two buttons on the keyboard or mouse, and two on a gamepad.
typedef enum binding_slot {
    SLOT_KEY,
    SLOT_OTHER_KEY,
    SLOT_PAD,
    SLOT_OTHER_PAD,
    SLOT_COUNT
} binding_slot_t;

/// Something that a player can ask for. Each is a constant, known by its address.
typedef struct action {
    const char *name;  ///< As in the settings file.
    const char *title; ///< For ui_string.
    button_t default_buttons[SLOT_COUNT];
} action_t;

typedef struct binding {
    const action_t *action;
    unsigned groups; ///< Bits. Actions with none in common can share a button.
    button_t buttons[SLOT_COUNT];
} binding_t;

typedef struct bindings {
    int count;
    binding_t actions[MAX_ACTIONS];
} bindings_t;

/// Adds the action with its default buttons, if its name is new and there is room, and puts it in
/// these groups.
void bindings_add(bindings_t *table, const action_t *action, unsigned groups);

/// The row of an action, which must have been added.
const binding_t *bindings_of(const bindings_t *table, const action_t *action);
int bindings_index(const bindings_t *table, const action_t *action);

/// The index of the action with this name, or -1.
int bindings_find(const bindings_t *table, const char *name);

/// Puts a button in a slot; BUTTON_NONE empties it. Any action of the same group that had the
/// button gets the slot's old one in exchange, unless that has another job in one of its groups.
/// Returns false, changing nothing, if the button is on the wrong device for the slot.
bool bindings_set(bindings_t *table, const action_t *action, binding_slot_t slot, button_t button);

/// The button to show in a prompt, or BUTTON_NONE if the device has none for the action.
button_t bindings_prompt(const bindings_t *table, const action_t *action, device_t in_use);

#endif
