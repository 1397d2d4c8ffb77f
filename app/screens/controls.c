// The screen that rebinds buttons.
#include "app/screens/screens.h"

#include "art/theme.h"

/// Long enough to find a key; short enough that someone with no keyboard is not stuck.
static const float rebind_patience = 5;

/// In points.
static float cell_width(const ui_t *ui) {
    return ui_is_narrow(ui) ? ui_width(ui) / 5 : 108;
}

bool controls_capture(app_t *self, const event_t *pressed) {
    menus_t *menu = &self->menu;
    if (menu->rebind_seconds <= 0 || pressed->repeat) {
        return menu->rebind_seconds > 0;
    }
    menu->rebind_seconds = 0;
    ui_notify(self->ui, "%s", "");
    bool cancels = pressed->button == BUTTON_TOUCH ||
                   (pressed->button == BUTTON_ESCAPE &&
                    self->chosen.keys.actions[menu->rebinding].action != &ACTION_PAUSE);
    button_t wanted = pressed->button == BUTTON_BACKSPACE ? BUTTON_NONE : pressed->button;
    self->settings_changed |=
        !cancels &&
        bindings_set(&self->chosen.keys, self->chosen.keys.actions[menu->rebinding].action,
                     menu->slot, wanted);
    return true;
}

static void offer_binding(app_t *self, int index) {
    static const binding_slot_t slots[] = {SLOT_KEY, SLOT_OTHER_KEY, SLOT_PAD};
    ui_t *ui = self->ui;
    menus_t *menu = &self->menu;
    const binding_t *bound = &self->chosen.keys.actions[index];
    UI_ROW(ui, .gap = UI_STEP) {
        UI_COLUMN(ui, .grow = true) {
            ui_text(ui, ui_is_narrow(ui) ? UI_CAPTION : UI_BODY, "%s",
                    say(self, bound->action->title));
        }
        for (int i = 0; i < TY_COUNT_OF(slots); i++) {
            char id[48];
            snprintf(id, sizeof id, "%s.%d", bound->action->name, i);
            bool waits =
                menu->rebind_seconds > 0 && menu->rebinding == index && menu->slot == slots[i];
            if (ui_open_button(ui, id, waits ? UI_SELECTED : UI_CHIP,
                               (ui_box_t){.align = UI_MIDDLE, .width = cell_width(ui)})) {
                menu->rebinding = index;
                menu->slot = slots[i];
                menu->rebind_seconds = rebind_patience;
                ui_notify(ui, "%s", say(self, STR_PRESS_A_BUTTON));
            }
            ui_tinted_text(ui, UI_CAPTION, waits ? THEME.on_accent : THEME.text, "%s",
                           waits ? "…" : key_name(self, bound->buttons[slots[i]]));
            ui_close(ui);
        }
    }
}

static void show_headings(app_t *self) {
    static const string_t headings[] = {STR_KEY, STR_OTHER_KEY, STR_GAMEPAD};
    UI_ROW(self->ui, .gap = UI_STEP) {
        ui_spring(self->ui);
        for (int i = 0; i < TY_COUNT_OF(headings); i++) {
            UI_COLUMN(self->ui, .align = UI_MIDDLE, .width = cell_width(self->ui)) {
                ui_text(self->ui, UI_CAPTION, "%s", say(self, headings[i]));
            }
        }
    }
}

void show_controls(app_t *self) {
    const char *titles[MAX_GAMES];
    for (int i = 0; i < GAME_COUNT; i++) {
        titles[i] = say(self, GAMES[i]->title);
    }
    open_page(self, say(self, STR_CONTROLS), 530);
    ui_choice(self->ui, "game", NULL, titles, GAME_COUNT, &self->menu.controls_page);
    show_headings(self);
    for (int i = 0; i < default_bindings()->count; i++) {
        if (self->chosen.keys.actions[i].groups >> self->menu.controls_page & 1) {
            offer_binding(self, i);
        }
    }
    if (say_button(self, "reset", STR_RESET_CONTROLS, UI_PLAIN)) {
        self->chosen.keys = (*default_bindings());
        self->settings_changed = true;
    }
    close_page(self);
}
