// Looks up and changes the table of bindings.
#include "engine/input/bindings.h"

#include <string.h>

static device slot_device(binding_slot slot) {
    return slot >= SLOT_PAD ? DEVICE_GAMEPAD : DEVICE_KEYBOARD;
}

int bindings_find(const bindings *table, const char *name) {
    for (int action = 0; action < table->count; action++) {
        if (strcmp(table->actions[action].name, name) == 0) {
            return action;
        }
    }
    return -1;
}

static void replace_in_groups(bindings *table, unsigned groups, button from, button to) {
    for (binding *row = table->actions; row < table->actions + table->count; row++) {
        for (int slot = 0; slot < SLOT_COUNT; slot++) {
            if ((row->groups & groups) != 0 && row->buttons[slot] == from) {
                row->buttons[slot] = to;
            }
        }
    }
}

bool bindings_set(bindings *table, int action, binding_slot slot, button which) {
    binding *row = &table->actions[action];
    if (which != BUTTON_NONE) {
        if (button_device(which) != slot_device(slot)) {
            return false;
        }
        replace_in_groups(table, row->groups, which, row->buttons[slot]);
    }
    row->buttons[slot] = which;
    return true;
}

button bindings_prompt(const bindings *table, int action, device in_use) {
    for (binding_slot slot = SLOT_KEY; slot < SLOT_COUNT; slot++) {
        button which = table->actions[action].buttons[slot];
        if (which != BUTTON_NONE && slot_device(slot) == in_use) {
            return which;
        }
    }
    return BUTTON_NONE;
}
