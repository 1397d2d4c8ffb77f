// A tournament's final table.
#include "app/screens/screens.h"
#include "app/session.h"
#include "art/emblems.h"
#include "art/palette.h"

void standings_retry(app_t *self, bool same_seed) {
    problem_t error;
    if (!session_start_tournament(self, same_seed && self->tournament.daily,
                                  same_seed ? self->tournament.seed : system_fresh_seed(),
                                  &error)) {
        app_warn(self, &error);
    }
}

static void show_event(app_t *self, int index) {
    ui_t *ui = self->ui;
    const tournament_event_t *played = &self->tournament.events[index];
    round_spec_t spec = tournament_round(&self->tournament, index);
    UI_ROW(ui, .inset = true, .gap = 3 * UI_STEP) {
        spec.kind->emblem(ui, 40);
        UI_COLUMN(ui, .grow = true, .tight = true) {
            ui_text(ui, UI_STRONG, "%s", say(self, spec.kind->title));
            if (played->result.scored) {
                show_score(self, UI_CAPTION, round_mode(&spec), played->result.score);
            }
        }
        show_medal(ui, played->result.medal, 34);
        ui_text(ui, UI_HEADING, "%d", played->points);
    }
}

static void show_total(app_t *self) {
    ui_t *ui = self->ui;
    const tournament_t *tournament = &self->tournament;
    const record_t *best = records_find(&self->bests, tournament_record_name(tournament));
    UI_COLUMN(ui, .align = UI_MIDDLE, .tight = true) {
        UI_ROW(ui, .gap = 3 * UI_STEP) {
            show_medal(ui, tournament_medal(tournament), 52);
            show_score(self, UI_FIGURE, NULL, tournament_total(tournament));
        }
        if (best) {
            UI_ROW(ui, .gap = UI_STEP) {
                ui_text(ui, UI_CAPTION, "%s", say(self, STR_BEST));
                show_score(self, UI_CAPTION, NULL, best->score);
            }
        }
        if (tournament->slowed) {
            ui_text(ui, UI_CAPTION, "%s", say(self, STR_SLOWED));
        }
    }
}

void show_standings(app_t *self) {
    ui_t *ui = self->ui;
    UI_SCOPE(ui, ui_open(ui, results_box(self))) {
        UI_COLUMN(ui, .align = UI_MIDDLE) {
            ui_tinted_text(ui, UI_HEADING, HEX(PAINT_GOLD), "%s",
                           say(self, self->tournament.daily ? STR_DAILY : STR_TOURNAMENT));
        }
        UI_COLUMN(ui, .id = "page", .scroll = true) {
            for (int i = 0; i < self->tournament.finished; i++) {
                show_event(self, i);
            }
            show_total(self);
        }
        UI_ROW(ui, .wrap = true) {
            if (key_button(self, "new", STR_NEW_ROUND,
                           self->keys.in_use[bindings_index(self->in.bindings, &ACTION_START)],
                           UI_PRIMARY)) {
                standings_retry(self, false);
            }
            if (key_button(self, "again", STR_RETRY,
                           self->keys.in_use[bindings_index(self->in.bindings, &ACTION_RETRY)],
                           UI_PLAIN)) {
                standings_retry(self, true);
            }
        }
        if (say_button(self, "menu", STR_MENU, UI_PLAIN)) {
            go_to_menu(self);
        }
    }
}
