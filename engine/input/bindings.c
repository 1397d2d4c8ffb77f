// Looks up and changes the table of bindings.
#include "engine/input/bindings.h"

#include <assert.h>
#include <string.h>

static device_t slot_device(binding_slot_t slot) {
    return slot >= SLOT_PAD ? DEVICE_GAMEPAD : DEVICE_KEYBOARD;
}

void bindings_add(bindings_t *table, const action_t *action, unsigned groups) {
    if (bindings_find(table, action->name) < 0 && table->count < MAX_ACTIONS) {
        binding_t *added = &table->actions[table->count++];
        *added = (binding_t){.action = action};
        memcpy(added->buttons, action->default_buttons, sizeof added->buttons);
    }
    int index = bindings_find(table, action->name);
    if (index >= 0) {
        table->actions[index].groups |= groups;
    }
}

int bindings_index(const bindings_t *table, const action_t *action) {
    int index = 0;
    while (index < table->count - 1 && table->actions[index].action != action) {
        index++;
    }
    assert(table->actions[index].action == action); // Or it is missing from its game's list.
    return index;
}

const binding_t *bindings_of(const bindings_t *table, const action_t *action) {
    return &table->actions[bindings_index(table, action)];
}

int bindings_find(const bindings_t *table, const char *name) {
    for (int action = 0; action < table->count; action++) {
        if (strcmp(table->actions[action].action->name, name) == 0) {
            return action;
        }
    }
    return -1;
}

// A slot that holds the button, in an action of any of these groups; or null.
static button_t *find_slot(bindings_t *table, unsigned groups, button_t button,
                           const binding_t **owner) {
    for (binding_t *row = table->actions; row < table->actions + table->count; row++) {
        for (int slot = 0; slot < SLOT_COUNT; slot++) {
            if ((row->groups & groups) != 0 && row->buttons[slot] == button) {
                *owner = row;
                return &row->buttons[slot];
            }
        }
    }
    return NULL;
}

bool bindings_set(bindings_t *table, const action_t *action, binding_slot_t slot, button_t button) {
    if (button != BUTTON_NONE && button_device(button) != slot_device(slot)) {
        return false;
    }
    binding_t *row = &table->actions[bindings_index(table, action)];
    button_t freed = row->buttons[slot];
    row->buttons[slot] = BUTTON_NONE;
    const binding_t *loser;
    for (button_t *lost;
         button != BUTTON_NONE && (lost = find_slot(table, row->groups, button, &loser));) {
        bool taken = freed == button || find_slot(table, loser->groups, freed, &loser) != NULL;
        *lost = taken ? BUTTON_NONE : freed;
    }
    row->buttons[slot] = button;
    return true;
}

button_t bindings_prompt(const bindings_t *table, const action_t *action, device_t in_use) {
    for (binding_slot_t slot = SLOT_KEY; slot < SLOT_COUNT; slot++) {
        button_t button = bindings_of(table, action)->buttons[slot];
        if (button != BUTTON_NONE && slot_device(slot) == in_use) {
            return button;
        }
    }
    return BUTTON_NONE;
}
