// The pause menu.
#include "app/screens/screens.h"
#include "app/session.h"
#include "art/palette.h"

#include <inttypes.h>

/// A link that starts this round: its game, mode, course, seed and whatever else was set.
static void copy_link(app_t *self) {
    const match_t *play = &self->now.play;
    const round_spec_t *spec = &play->spec;
    char seed[24], level[16], texts[MAX_SETTINGS][LINK_TEXT_BYTES];
    snprintf(seed, sizeof seed, "%" PRIu64, play->standing.seed);
    snprintf(level, sizeof level, "%d", spec->level + 1);
    link_value_t values[4 + MAX_SETTINGS] = {
        {"game", spec->kind->name}, {"mode", round_mode(spec)->name}, {"seed", seed}};
    int count = 3;
    if (round_mode(spec)->levels > 0) {
        values[count++] = (link_value_t){"level", level};
    }
    setting_t settings[MAX_SETTINGS];
    int setting_count =
        round_mode(spec)->rules->describe
            ? round_mode(spec)->rules->describe(play->rules, settings, texts, MAX_SETTINGS)
            : 0;
    round_spec_t usual = round_spec_for(spec->kind, spec->mode, spec->level, 0);
    for (int i = 0;
         i < round_mode(spec)->rules->tuning.fields.count && setting_count < MAX_SETTINGS; i++) {
        const ty_parameter *each = &round_mode(spec)->rules->tuning.fields.items[i];
        if (ty_parameter_get(each, &spec->tuning) != ty_parameter_get(each, &usual.tuning)) {
            settings[setting_count] = (setting_t){
                each->name, format_parameter(each, &spec->tuning, texts[setting_count])};
            setting_count++;
        }
    }
    for (int i = 0; i < setting_count; i++) {
        values[count++] = (link_value_t){settings[i].name, settings[i].value};
    }
    if (!self->given.headless) {
        platform_copy_link(self->window, values, count);
    }
    ui_notify(self->ui, "%s", say(self, STR_COPIED));
}

void show_pause(app_t *self) {
    ui_t *ui = self->ui;
    UI_COLUMN(ui, .id = "page", .panel = true, .scroll = true, .width = 340) {
        UI_COLUMN(ui, .align = UI_MIDDLE) {
            ui_tinted_text(ui, UI_FIGURE, HEX(PAINT_GOLD), "%s", say(self, STR_PAUSED));
        }
        if (say_button(self, "resume", STR_RESUME, UI_PRIMARY)) {
            screens_pop(self);
        }
        bool event_over = self->tournament.held && self->now.play.standing.phase == ROUND_OVER;
        if (!event_over && say_button(self, "again", STR_RESTART, UI_PLAIN)) {
            screens_pop(self);
            play_again(self, true);
        }
        if (say_button(self, "settings", STR_SETTINGS, UI_PLAIN)) {
            screens_push(self, SCREEN_SETTINGS);
        }
        UI_ROW(ui, .wrap = true) {
            if (row_button(self, "save", STR_SAVE_REPLAY, UI_PLAIN)) {
                save_round(self);
            }
            if (row_button(self, "link", STR_COPY_LINK, UI_PLAIN)) {
                copy_link(self);
            }
        }
        if (say_button(self, "menu", STR_MENU, UI_PLAIN)) {
            go_to_menu(self);
        }
    }
}
