// The screen that rebinds buttons.
#include "app/screens/screens.h"

#include "art/theme.h"

/// Long enough to find a key; short enough that someone with no keyboard is not stuck.
static const float rebind_patience = 5;

/// In points.
static float cell_width(const ui *screen) {
    return ui_is_narrow(screen) ? ui_width(screen) / 5 : 108;
}

bool controls_capture(app *self, const event *pressed) {
    menus *menu = &self->menu;
    if (menu->rebind_seconds <= 0 || pressed->repeat) {
        return menu->rebind_seconds > 0;
    }
    menu->rebind_seconds = 0;
    ui_notify(self->screen, "%s", "");
    bool cancels = pressed->button == BUTTON_TOUCH ||
                   (pressed->button == BUTTON_ESCAPE && menu->rebinding != ACTION_PAUSE);
    button wanted = pressed->button == BUTTON_BACKSPACE ? BUTTON_NONE : pressed->button;
    self->settings_changed |=
        !cancels && bindings_set(&self->chosen.keys, menu->rebinding, menu->slot, wanted);
    return true;
}

static void offer_binding(app *self, int index) {
    static const binding_slot slots[] = {SLOT_KEY, SLOT_OTHER_KEY, SLOT_PAD};
    ui *screen = self->screen;
    menus *menu = &self->menu;
    const binding *bound = &self->chosen.keys.actions[index];
    UI_ROW(screen, .gap = UI_STEP) {
        UI_COLUMN(screen, .grow = true) {
            ui_text(screen, ui_is_narrow(screen) ? UI_CAPTION : UI_BODY, "%s",
                    say(self, ACTION_TITLES[index]));
        }
        for (int i = 0; i < TY_COUNT_OF(slots); i++) {
            char id[48];
            snprintf(id, sizeof id, "%s.%d", bound->name, i);
            bool waits =
                menu->rebind_seconds > 0 && menu->rebinding == index && menu->slot == slots[i];
            if (ui_open_button(screen, id, waits ? UI_SELECTED : UI_CHIP,
                               (ui_box){.align = UI_MIDDLE, .width = cell_width(screen)})) {
                menu->rebinding = index;
                menu->slot = slots[i];
                menu->rebind_seconds = rebind_patience;
                ui_notify(screen, "%s", say(self, STR_PRESS_A_BUTTON));
            }
            ui_tinted_text(screen, UI_CAPTION, waits ? THEME.on_accent : THEME.text, "%s",
                           waits ? "…" : key_name(self, bound->buttons[slots[i]]));
            ui_close(screen);
        }
    }
}

static void show_headings(app *self) {
    static const string_id headings[] = {STR_KEY, STR_OTHER_KEY, STR_GAMEPAD};
    UI_ROW(self->screen, .gap = UI_STEP) {
        ui_spring(self->screen);
        for (int i = 0; i < TY_COUNT_OF(headings); i++) {
            UI_COLUMN(self->screen, .align = UI_MIDDLE, .width = cell_width(self->screen)) {
                ui_text(self->screen, UI_CAPTION, "%s", say(self, headings[i]));
            }
        }
    }
}

void show_controls(app *self) {
    const char *titles[MAX_GAMES];
    for (int i = 0; i < GAME_COUNT; i++) {
        titles[i] = say(self, GAMES[i]->title);
    }
    open_page(self, say(self, STR_CONTROLS), 530);
    ui_choice(self->screen, "game", NULL, titles, GAME_COUNT, &self->menu.controls_page);
    show_headings(self);
    for (int i = 0; i < ACTION_COUNT; i++) {
        if (self->chosen.keys.actions[i].groups >> self->menu.controls_page & 1) {
            offer_binding(self, i);
        }
    }
    if (say_button(self, "reset", STR_RESET_CONTROLS, UI_PLAIN)) {
        self->chosen.keys = DEFAULT_BINDINGS;
        self->settings_changed = true;
    }
    close_page(self);
}
