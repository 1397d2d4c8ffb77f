// Naming buttons, and passing on warnings.
#include "app/frontend.h"

void frontend_resize(frontend_t *frontend, frame_size_t size) {
    if (size.width > 0 && size.height > 0) {
        frontend->size = size;
    }
}

const char *frontend_button_name(const frontend_t *frontend, button_t button) {
    static const string_t NAMES[BUTTON_COUNT] = {
        [BUTTON_NONE] = TRANSLATED("–", "–"),
        [BUTTON_SPACE] = STR_KEY_SPACE,
        [BUTTON_ENTER] = STR_KEY_ENTER,
        [BUTTON_MOUSE_LEFT] = STR_KEY_MOUSE_LEFT,
        [BUTTON_MOUSE_RIGHT] = STR_KEY_MOUSE_RIGHT,
        [BUTTON_MOUSE_MIDDLE] = STR_KEY_MOUSE_MIDDLE,
    };
    return NAMES[button] ? ui_string(frontend->ui, NAMES[button])
                         : platform_button_label(frontend->window, button);
}

void frontend_update_key_caps(frontend_t *frontend) {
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

void frontend_cancel_input(frontend_t *frontend) {
    static const action_t *const DIRECTIONS[] = {&ACTION_MOVE_UP, &ACTION_MOVE_DOWN,
                                                 &ACTION_MOVE_LEFT, &ACTION_MOVE_RIGHT, NULL};
    input_t *input = &frontend->input, before = *input;
    input_cancel(input);
    for (const action_t *const *direction = DIRECTIONS; *direction; direction++) {
        for (int slot = 0; slot < SLOT_COUNT; slot++) {
            button_t button = bindings_of(input->bindings, *direction)->buttons[slot];
            input->buttons[button].held = before.buttons[button].held;
        }
    }
}

void frontend_say(frontend_t *frontend, string_t text) {
    ui_notify(frontend->ui, "%s", ui_string(frontend->ui, text));
}

void frontend_warn(frontend_t *frontend, const problem_t *error, string_t text) {
    problem_report(error);
    frontend_say(frontend, error->for_player ? error->for_player : text);
}
