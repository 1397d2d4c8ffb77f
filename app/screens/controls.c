// The screen that rebinds buttons.
#include "app/screens/widgets.h"
#include "art/theme.h"

/// Long enough to find a key; short enough that someone with no keyboard is not stuck.
static const float REBIND_SECONDS = 5;

/// In points.
static float cell_width(const ui_t *ui) {
    return ui_is_narrow(ui) ? ui_width(ui) / 5 : 108;
}

/// Names each other action whose buttons differ between the two tables.
static void announce_swaps(frontend_t *frontend, const bindings_t *before, const bindings_t *after,
                           const action_t *asked) {
    char text[512] = "";
    ui_t *ui = frontend->ui;
    for (int i = 0; i < after->count * SLOT_COUNT; i++) {
        const binding_t *binding = &after->actions[i / SLOT_COUNT];
        button_t button = binding->buttons[i % SLOT_COUNT];
        size_t used = strlen(text);
        if (binding->action != asked &&
            button != before->actions[i / SLOT_COUNT].buttons[i % SLOT_COUNT] &&
            used + 2 < sizeof text) {
            text[used] = ' ';
            used += used > 0;
            snprintf(text + used, sizeof text - used,
                     ui_string(ui, button ? STR_KEY_MOVED : STR_KEY_LOST),
                     ui_string(ui, binding->action->title), frontend_button_name(frontend, button));
        }
    }
    ui_notify(ui, "%s", text);
}

bool rebinding_take(rebinding_t *rebinding, frontend_t *frontend, const event_t *event,
                    bindings_t *bindings) {
    if (event->type == EVENT_POINTER && event->pointer == MOUSE_POINTER) {
        rebinding->mouse = (ty_vec2){event->x, event->y};
    }
    if (rebinding->seconds <= 0 || event->type != EVENT_DOWN || event->repeat) {
        return rebinding->seconds > 0 && event->type == EVENT_DOWN;
    }
    rebinding->seconds = 0;
    frontend_say(frontend, NULL);
    // A tap, or a click off the cell, cancels and goes on to whatever it was aimed at.
    rect_t cell = ui_rect(frontend->ui, rebinding->cell);
    if (event->button == BUTTON_TOUCH ||
        (event->button == BUTTON_MOUSE_LEFT &&
         !rect_contains(cell, rebinding->mouse.x, rebinding->mouse.y))) {
        return false;
    }
    bindings_t changed = *bindings;
    if (event->button != BUTTON_ESCAPE || rebinding->action == &ACTION_PAUSE) {
        bindings_set(&changed, rebinding->action, rebinding->slot,
                     event->button == BUTTON_BACKSPACE ? BUTTON_NONE : event->button);
    }
    if (can_pause(&changed)) {
        announce_swaps(frontend, bindings, &changed, rebinding->action);
        *bindings = changed;
    } else {
        frontend_say(frontend, STR_PAUSE_KEEPS_KEY);
    }
    return true;
}

static void show_binding(screen_t *screen, const binding_t *binding) {
    static const binding_slot_t SLOTS[] = {SLOT_KEY, SLOT_OTHER_KEY, SLOT_PAD};
    ui_t *ui = screen->ui;
    rebinding_t *rebinding = &screen->menus->rebinding;
    UI_ROW(ui, .gap = UI_STEP) {
        UI_COLUMN(ui, .grow = true) {
            show_string(ui, ui_is_narrow(ui) ? UI_CAPTION : UI_BODY, binding->action->title);
        }
        for (int i = 0; i < TY_COUNT_OF(SLOTS); i++) {
            char id[48];
            snprintf(id, sizeof id, "%s.%d", binding->action->name, i);
            bool waits = rebinding->seconds > 0 && rebinding->action == binding->action &&
                         rebinding->slot == SLOTS[i];
            if (ui_open_button(ui, id, waits ? UI_SELECTED : UI_CHIP,
                               (ui_box_t){.align = UI_MIDDLE, .width = cell_width(ui)})) {
                *rebinding = (rebinding_t){binding->action, SLOTS[i], .mouse = rebinding->mouse,
                                           .seconds = REBIND_SECONDS};
                snprintf(rebinding->cell, sizeof rebinding->cell, "%s", id);
                ASK(screen, COMMAND_AWAIT_BUTTON);
                ui_notify(ui, "%s", ui_string(ui, STR_PRESS_A_BUTTON));
            }
            ui_tinted_text(
                ui, UI_CAPTION, waits ? THEME.on_accent : THEME.text, "%s",
                waits ? "…" : frontend_button_name(screen->frontend, binding->buttons[SLOTS[i]]));
            ui_close(ui);
        }
    }
}

static void show_headings(ui_t *ui) {
    static const string_t HEADINGS[] = {STR_KEY, STR_OTHER_KEY, STR_GAMEPAD};
    UI_ROW(ui, .gap = UI_STEP) {
        ui_spring(ui);
        for (int i = 0; i < TY_COUNT_OF(HEADINGS); i++) {
            UI_COLUMN(ui, .align = UI_MIDDLE, .width = cell_width(ui)) {
                show_string(ui, UI_CAPTION, HEADINGS[i]);
            }
        }
    }
}

void show_controls(screen_t *screen) {
    ui_t *ui = screen->ui;
    bindings_t *bindings = &screen->profile->settings.keys;
    const char *titles[MAX_GAMES];
    for (int i = 0; i < GAME_COUNT; i++) {
        titles[i] = ui_string(ui, GAMES[i]->title);
    }
    open_page(screen, STR_CONTROLS, 530);
    ui_choice(ui, "game", NULL, titles, GAME_COUNT, &screen->menus->controls_page);
    show_headings(ui);
    for (int i = 0; i < bindings->count; i++) {
        if (bindings->actions[i].groups >> screen->menus->controls_page & 1) {
            show_binding(screen, &bindings->actions[i]);
        }
    }
    if (ui_button(ui, "reset", ui_string(ui, STR_RESET_CONTROLS))) {
        *bindings = *default_bindings();
        ASK(screen, COMMAND_SAVE_SETTINGS);
    }
    close_page(screen);
}
