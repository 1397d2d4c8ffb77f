// The main menu, and its lists of modes and courses.
#include "app/screens/screens.h"
#include "app/session.h"
#include "art/emblems.h"
#include "art/palette.h"

/// In points.
static const float menu_width = 420, list_width = 480;

/// Opens a button with a title over a line of detail. The caller may add to its row, and closes it.
static bool open_card(app_t *self, const char *id, emblem_t *emblem, string_t title,
                      string_t detail) {
    ui_t *ui = self->ui;
    bool pressed = ui_open_button(ui, id, UI_PLAIN, (ui_box_t){.row = true, .gap = 3 * UI_STEP});
    emblem(ui, detail == NULL ? 28 : 48);
    UI_COLUMN(ui, .grow = true, .tight = true) {
        ui_text(ui, detail == NULL || ui_is_short(ui) ? UI_STRONG : UI_HEADING, "%s",
                say(self, title));
        if (detail != NULL) {
            ui_text(ui, UI_CAPTION, "%s", say(self, detail));
        }
    }
    return pressed;
}

static void offer_tournament(app_t *self, bool daily) {
    tournament_t today = {
        .daily = daily, .slowed = self->chosen.game_speed < 100, .seed = daily_seed(time(NULL))};
    bool pressed =
        open_card(self, daily ? "daily" : "tournament", daily ? emblem_sun : emblem_crown,
                  daily ? STR_DAILY : STR_TOURNAMENT, NULL);
    show_record(self, tournament_record_name(&today), NULL);
    ui_close(self->ui);
    problem_t error;
    if (pressed && !session_start_tournament(self, daily, system_fresh_seed(), &error)) {
        app_warn(self, &error);
    }
}

static void offer_games(app_t *self) {
    for (int i = 0; i < GAME_COUNT; i++) {
        if (open_card(self, GAMES[i]->name, GAMES[i]->emblem, GAMES[i]->title,
                      ui_is_short(self->ui) ? NULL : GAMES[i]->summary)) {
            self->menu.game_index = i;
            screens_push(self, SCREEN_MODES);
        }
        ui_close(self->ui);
    }
}

static void offer_the_rest(app_t *self) {
    static const struct {
        const char *id;
        string_t label;
        screen_id_t opens;
    } pages[] = {{"replays", STR_REPLAYS, SCREEN_REPLAYS},
                 {"settings", STR_SETTINGS, SCREEN_SETTINGS}};
    for (int i = 0; i < TY_COUNT_OF(pages); i++) {
        if (row_button(self, pages[i].id, pages[i].label, UI_PLAIN)) {
            screens_push(self, pages[i].opens);
        }
    }
    if (system_can_quit() && row_button(self, "quit", STR_QUIT, UI_PLAIN)) {
        self->quitting = true;
    }
}

void show_menu(app_t *self) {
    ui_t *ui = self->ui;
    UI_COLUMN(ui, .panel = true, .anchor = ui_is_narrow(ui) ? UI_BOTTOM : UI_LEFT,
              .width = menu_width) {
        UI_COLUMN(ui, .align = UI_MIDDLE, .tight = true) {
            bool cramped = ui_is_short(ui) || ui_width(ui) < menu_width;
            UI_ROW(ui, .gap = 3 * UI_STEP) {
                emblem_arms(ui, cramped ? 36 : 56);
                ui_tinted_text(ui, cramped ? UI_FIGURE : UI_TITLE, HEX(PAINT_GOLD), "%s",
                               say(self, STR_TITLE));
                emblem_arms(ui, cramped ? 36 : 56);
            }
            if (!ui_is_short(ui)) {
                ui_text(ui, UI_CAPTION, "%s", say(self, STR_TAGLINE));
                show_bunting(ui, 300);
            }
        }
        UI_COLUMN(ui, .id = "page", .scroll = true) {
            offer_games(self);
            offer_tournament(self, false);
            offer_tournament(self, true);
        }
        ui_rule(ui);
        UI_ROW(ui, .wrap = true) {
            offer_the_rest(self);
        }
    }
}

static void show_best_of(app_t *self, const game_t *kind, int mode, int level) {
    round_spec_t spec = {.kind = kind, .mode = mode, .level = level};
    show_record(self, record_name_for(&spec, self->chosen.game_speed < 100), &kind->modes[mode]);
}

void show_modes(app_t *self) {
    const game_t *kind = GAMES[self->menu.game_index];
    open_page(self, say(self, kind->title), list_width);
    for (int i = 0; i < kind->mode_count; i++) {
        const game_mode_t *mode = &kind->modes[i];
        bool pressed = open_card(self, mode->name, kind->emblem, mode->title, mode->summary);
        if (mode->score_format != NULL && mode->levels == 0) {
            show_best_of(self, kind, i, 0);
        }
        ui_close(self->ui);
        if (pressed && mode->levels > 0) {
            self->menu.mode = i;
            screens_push(self, SCREEN_LEVELS);
        } else if (pressed) {
            start_round(self, kind, i, 0, system_fresh_seed());
        }
    }
    close_page(self);
}

static void show_number(ui_t *ui, int number) {
    const float radius = 15;
    UI_FIGURE_BOX(ui, NULL, 2 * radius, 2 * radius) {
        ui_mark_disc(ui, (ui_point_t){radius, radius}, radius, HEX(PAINT_GOLD));
        ui_mark_text(ui, (ui_point_t){radius, radius}, UI_STRONG, HEX(PAINT_INK), "%d", number);
    }
}

void show_levels(app_t *self) {
    const game_t *kind = GAMES[self->menu.game_index];
    const game_mode_t *mode = &kind->modes[self->menu.mode];
    open_page(self, say(self, mode->title), list_width);
    for (int level = 0; level < mode->levels; level++) {
        char id[24];
        snprintf(id, sizeof id, "level%d", level + 1);
        bool pressed =
            ui_open_button(self->ui, id, UI_PLAIN, (ui_box_t){.row = true, .gap = 3 * UI_STEP});
        show_number(self->ui, level + 1);
        ui_text(self->ui, UI_STRONG, "%s", say(self, mode->level_titles[level]));
        ui_spring(self->ui);
        show_best_of(self, kind, self->menu.mode, level);
        ui_close(self->ui);
        if (pressed) {
            start_round(self, kind, self->menu.mode, level, system_fresh_seed());
        }
    }
    close_page(self);
}
