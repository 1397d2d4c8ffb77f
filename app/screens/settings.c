// The settings screen.
#include "app/screens/screens.h"

static bool offer_value(app_t *self, const char *name, string_t label) {
    return ui_parameter(self->ui, say(self, label), ty_parameter_find(PREFERENCE_VALUES, name),
                        &self->chosen);
}

/// A choice here overrides the command line's.
static bool offer_choice(app_t *self, const char *id, string_t label, const char *const *names,
                         int count, int *given, int *chosen) {
    int index = *given >= 0 ? *given : *chosen;
    if (!ui_choice(self->ui, id, say(self, label), names, count, &index)) {
        return false;
    }
    *given = -1;
    *chosen = index;
    return true;
}

/// Steps rather than a slider, which would slide away from the pointer as the text changed size.
static bool offer_text_size(app_t *self) {
    static const char *const names[] = {"85%", "100%", "115%", "130%"};
    const int smallest = 85, step = 15;
    int index = (self->chosen.text_size - smallest + step / 2) / step;
    if (!ui_choice(self->ui, "text_size", say(self, STR_TEXT_SIZE), names, TY_COUNT_OF(names),
                   &index)) {
        return false;
    }
    self->chosen.text_size = smallest + step * index;
    return true;
}

static bool offer_full_screen(app_t *self) {
    bool windowed = !self->given.headless;
    bool full = windowed ? platform_fullscreen(self->window) : self->chosen.full_screen;
    if (!ui_switch(self->ui, "full_screen", say(self, STR_FULL_SCREEN), &full)) {
        return false;
    }
    self->chosen.full_screen = full;
    if (windowed) {
        platform_set_fullscreen(self->window, full);
    }
    return true;
}

void show_settings(app_t *self) {
    const char *const languages[] = {say(self, STR_ENGLISH), say(self, STR_CHINESE),
                                     say(self, STR_SYSTEM)};
    const char *const qualities[] = {say(self, STR_LOW), say(self, STR_MEDIUM), say(self, STR_HIGH),
                                     say(self, STR_AUTO)};
    open_page(self, say(self, STR_SETTINGS), 460);
    bool changed = offer_choice(self, "language", STR_LANGUAGE, languages, LANGUAGE_SYSTEM + 1,
                                &self->given.language, &self->chosen.language);
    changed |= offer_choice(self, "quality", STR_QUALITY, qualities, QUALITY_AUTO + 1,
                            &self->given.quality, &self->chosen.quality);
    changed |= offer_text_size(self);
    changed |= offer_full_screen(self);
    changed |= offer_value(self, "volume", STR_VOLUME);
    changed |= offer_value(self, "music", STR_MUSIC);
    ui_rule(self->ui);
    changed |= offer_value(self, "game_speed", STR_GAME_SPEED);
    if (self->chosen.game_speed < 100) {
        ui_text(self->ui, UI_CAPTION, "%s", say(self, STR_SLOW_IS_MARKED));
    }
    changed |= offer_value(self, "reduced_motion", STR_REDUCED_MOTION);
    changed |= offer_value(self, "aim_without_holding", GAMES[1]->options[0].title);
    changed |= offer_value(self, "nock_by_itself", GAMES[1]->options[1].title);
    if (say_button(self, "controls", STR_CONTROLS, UI_PLAIN)) {
        screens_push(self, SCREEN_CONTROLS);
    }
    self->settings_changed |= changed;
    close_page(self);
}
