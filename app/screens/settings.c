// The settings screen. Each `edit_` function returns true when the player changes its value.
#include "app/screens/widgets.h"

static bool edit_value(ui_t *ui, settings_t *settings, const char *name, string_t label) {
    return ui_parameter(ui, ui_string(ui, label), ty_parameter_find(SETTING_VALUES, name),
                        settings);
}

/// A choice here ends the `override` of the command line or link.
static bool edit_choice(ui_t *ui, const char *id, string_t label, const string_t *choices,
                        int count, int *override, int *setting) {
    const char *names[QUALITY_AUTO + 1];
    for (int i = 0; i < count; i++) {
        names[i] = ui_string(ui, choices[i]);
    }
    int index = *override >= 0 ? *override : *setting;
    if (!ui_choice(ui, id, ui_string(ui, label), names, count, &index)) {
        return false;
    }
    *override = -1;
    system_forget_link_value(strcmp(id, "language") == 0 ? "lang" : id);
    *setting = index;
    return true;
}

/// Until the page is left only a sample changes size, so that the arrows stay under the finger.
static bool edit_text_size(ui_t *ui, int *percent, int *held) {
    static const char *const NAMES[] = {"85%", "100%", "115%", "130%"};
    const int smallest = 85, step = 15;
    const float sample_width = 200, sample_height = 30;
    int index = (*percent - smallest + step / 2) / step;
    bool changed =
        ui_choice(ui, "text_size", ui_string(ui, STR_TEXT_SIZE), NAMES, TY_COUNT_OF(NAMES), &index);
    if (changed) {
        *held = *held ? *held : *percent;
        *percent = smallest + step * index;
    }
    UI_COLUMN(ui, .align = UI_END) {
        UI_FIGURE_BOX(ui, NULL, sample_width, sample_height) {
            ui_mark_text(ui, (ui_point_t){sample_width / 2, sample_height / 2}, UI_SAMPLE,
                         HEX(PAINT_CREAM), "%s", ui_string(ui, STR_TEXT_SAMPLE));
        }
    }
    return changed;
}

static bool edit_game_options(ui_t *ui, settings_t *settings) {
    bool changed = false;
    for (int game = 0; game < GAME_COUNT; game++) {
        for (int i = 0; i < GAMES[game]->option_count; i++) {
            const game_option_t *option = &GAMES[game]->options[i];
            changed |= ui_switch(ui, option->name, ui_string(ui, option->title),
                                 &settings->options[game][i]);
        }
    }
    return changed;
}

void show_settings(screen_t *screen) {
    static const string_t LANGUAGES[] = {STR_ENGLISH, STR_CHINESE, STR_SYSTEM};
    static const string_t QUALITIES[] = {STR_LOW, STR_MEDIUM, STR_HIGH, STR_AUTO};
    ui_t *ui = screen->ui;
    profile_t *profile = screen->profile;
    settings_t *settings = &profile->settings;
    open_page(screen, STR_SETTINGS, 460);
    bool changed = edit_choice(ui, "language", STR_LANGUAGE, LANGUAGES, TY_COUNT_OF(LANGUAGES),
                               &profile->language_override, &settings->language);
    changed |= edit_choice(ui, "quality", STR_QUALITY, QUALITIES, TY_COUNT_OF(QUALITIES),
                           &profile->quality_override, &settings->quality);
    changed |= edit_text_size(ui, &settings->text_size, &screen->menus->held_text_size);
    const platform_t *window = screen->frontend->window;
    bool full = window ? platform_fullscreen(window) : settings->full_screen;
    if (ui_switch(ui, "full_screen", ui_string(ui, STR_FULL_SCREEN), &full)) {
        settings->full_screen = full;
        ASK(screen, COMMAND_FULL_SCREEN);
    }
    changed |= edit_value(ui, settings, "volume", STR_VOLUME);
    changed |= edit_value(ui, settings, "music", STR_MUSIC);
    ui_rule(ui);
    changed |= edit_value(ui, settings, "game_speed", STR_GAME_SPEED);
    if (profile_is_slowed(profile)) {
        show_string(ui, UI_CAPTION, STR_SLOW_IS_MARKED);
    }
    changed |= edit_value(ui, settings, "reduced_motion", STR_REDUCED_MOTION);
    changed |= edit_game_options(ui, settings);
    if (changed) {
        ASK(screen, COMMAND_SAVE_SETTINGS);
    }
    BUTTON(screen, "controls", STR_CONTROLS, {COMMAND_OPEN, SCREEN_CONTROLS});
    UI_ROW(ui, .wrap = true) {
        ROW_BUTTON(screen, "back_up", STR_BACK_UP, {COMMAND_SAVE_BACKUP});
        ROW_BUTTON(screen, "restore", STR_RESTORE, {COMMAND_PICK_FILE});
    }
    close_page(screen);
}
