// Buttons as the player knows them, in their language and on their keyboard.
#include "app/screens/screens.h"

const char *key_name(app_t *self, button_t which) {
    switch (which) {
    case BUTTON_NONE:
        return "–";
    case BUTTON_SPACE:
        return say(self, STR_KEY_SPACE);
    case BUTTON_ENTER:
        return say(self, STR_KEY_ENTER);
    case BUTTON_MOUSE_LEFT:
        return say(self, STR_KEY_MOUSE_LEFT);
    case BUTTON_MOUSE_RIGHT:
        return say(self, STR_KEY_MOUSE_RIGHT);
    case BUTTON_MOUSE_MIDDLE:
        return say(self, STR_KEY_MOUSE_MIDDLE);
    default:
        return platform_button_label(self->given.headless ? NULL : self->window, which);
    }
}

static const char *write_cap(app_t *self, button_t which, char text[KEY_TEXT_BYTES]) {
    snprintf(text, KEY_TEXT_BYTES, UI_KEY_OPEN "%s" UI_KEY_CLOSE, key_name(self, which));
    return text;
}

void name_keys(app_t *self) {
    for (int i = 0; i < default_bindings()->count; i++) {
        button_t shown = bindings_prompt(self->in.bindings, self->in.bindings->actions[i].action,
                                         self->in.device);
        button_t second = self->in.bindings->actions[i].buttons[SLOT_OTHER_KEY];
        write_cap(self, shown, self->keys.in_use[i]);
        write_cap(self, second, self->keys.second[i]);
    }
}
