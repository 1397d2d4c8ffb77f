// Naming buttons, and passing on warnings.
#include "app/frontend.h"

void frontend_resize(frontend_t *frontend, frame_size_t size) {
    if (size.width > 0 && size.height > 0) {
        frontend->size = size;
    }
}

const char *frontend_button_name(const frontend_t *frontend, button_t button) {
    static const string_t NAMES[BUTTON_COUNT] = {
        [BUTTON_NONE] = STR_KEY_NONE,
        [BUTTON_SPACE] = STR_KEY_SPACE,
        [BUTTON_ENTER] = STR_KEY_ENTER,
        [BUTTON_MOUSE_LEFT] = STR_KEY_MOUSE_LEFT,
        [BUTTON_MOUSE_RIGHT] = STR_KEY_MOUSE_RIGHT,
        [BUTTON_MOUSE_MIDDLE] = STR_KEY_MOUSE_MIDDLE,
    };
    return NAMES[button] ? ui_string(frontend->ui, NAMES[button])
                         : platform_button_label(frontend->window, button);
}

static void append_key_cap(const frontend_t *frontend, button_t button,
                           char name[SEAT_NAME_BYTES]) {
    size_t used = strlen(name);
    snprintf(name + used, SEAT_NAME_BYTES - used, UI_KEY_OPEN "%s" UI_KEY_CLOSE,
             frontend_button_name(frontend, button));
}

void frontend_name_seat(const frontend_t *frontend, seat_t seat, char name[SEAT_NAME_BYTES]) {
    static const string_t KINDS[] = {
        [SEAT_BOT] = STR_BOT, [SEAT_SHARED] = STR_SEAT_SHARED, [SEAT_PAD] = STR_SEAT_PAD};
    string_t words = seat.kind == SEAT_CORNER ? STR_CORNERS[seat.index] : KINDS[seat.kind];
    snprintf(name, SEAT_NAME_BYTES, "%s", ui_string(frontend->ui, words));
    for (const action_t *const *way = MOVE_ACTIONS; *way && seat.kind == SEAT_KEYS; way++) {
        append_key_cap(frontend,
                       bindings_of(frontend->input.bindings, *way)
                           ->buttons[seat.index ? SLOT_OTHER_KEY : SLOT_KEY],
                       name);
    }
    if (seat.kind == SEAT_KEYS || seat.kind == SEAT_PAD) {
        append_key_cap(frontend, seat_button(seat), name);
    }
}

void frontend_update_key_caps(frontend_t *frontend) {
    for (int seat = 0; seat < frontend->seating.count; seat++) {
        frontend_name_seat(frontend, frontend->seating.seats[seat], frontend->seat_names[seat]);
    }
    const bindings_t *bindings = frontend->input.bindings;
    key_caps_t *keys = &frontend->keys;
    for (int i = 0; i < bindings->count; i++) {
        const binding_t *binding = &bindings->actions[i];
        button_t in_use = bindings_prompt(bindings, binding->action, frontend->input.device);
        snprintf(keys->in_use[i], sizeof *keys->in_use, UI_KEY_OPEN "%s" UI_KEY_CLOSE,
                 frontend_button_name(frontend, in_use));
        snprintf(keys->second[i], sizeof *keys->second, UI_KEY_OPEN "%s" UI_KEY_CLOSE,
                 frontend_button_name(frontend, binding->buttons[SLOT_OTHER_KEY]));
    }
}

void frontend_seat(frontend_t *frontend, seating_t seating) {
    frontend->seating = seating;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        frontend->seat_inputs[seat] = (input_t){.bindings = frontend->input.bindings};
    }
}

void frontend_end_tick(frontend_t *frontend) {
    input_end_tick(&frontend->input);
    for (int seat = 0; seat < frontend->seating.count; seat++) {
        input_end_tick(&frontend->seat_inputs[seat]);
    }
}

static void cancel_but_for_directions(input_t *input) {
    input_t before = *input;
    input_cancel(input);
    for (const action_t *const *direction = MOVE_ACTIONS; *direction; direction++) {
        for (int slot = 0; slot < SLOT_COUNT; slot++) {
            button_t button = bindings_of(input->bindings, *direction)->buttons[slot];
            input->buttons[button].held = before.buttons[button].held;
        }
    }
}

void frontend_cancel_input(frontend_t *frontend) {
    cancel_but_for_directions(&frontend->input);
    for (int seat = 0; seat < frontend->seating.count; seat++) {
        cancel_but_for_directions(&frontend->seat_inputs[seat]);
    }
}

void frontend_say(frontend_t *frontend, string_t text) {
    ui_notify(frontend->ui, "%s", ui_string(frontend->ui, text));
}

void frontend_warn(frontend_t *frontend, const problem_t *error, string_t text) {
    problem_report(error);
    frontend_say(frontend, error->for_player ? error->for_player : text);
}
