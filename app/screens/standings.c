// A tournament's final table.
#include "app/screens/screens.h"
#include "app/session.h"
#include "art/palette.h"

void standings_retry(app *self, bool same_seed) {
    problem why;
    if (!session_start_tournament(self, same_seed && self->contest.daily,
                                  same_seed ? self->contest.seed : system_fresh_seed(), &why)) {
        app_warn(self, &why);
    }
}

static void show_event(app *self, int index) {
    ui *screen = self->screen;
    const tournament_event *played = &self->contest.events[index];
    round_spec spec = tournament_round(&self->contest, index);
    UI_ROW(screen, .inset = true, .gap = 3 * UI_STEP) {
        show_emblem(screen, spec.kind->badge, 40);
        UI_COLUMN(screen, .grow = true, .tight = true) {
            ui_text(screen, UI_STRONG, "%s", say(self, spec.kind->title));
            if (played->result.scored) {
                show_score(self, UI_CAPTION, round_mode(&spec), played->result.score);
            }
        }
        show_medal(screen, played->result.medal, 34);
        ui_text(screen, UI_HEADING, "%d", played->points);
    }
}

static void show_total(app *self) {
    ui *screen = self->screen;
    const tournament *contest = &self->contest;
    const record *best = records_find(&self->bests, tournament_record_name(contest));
    UI_COLUMN(screen, .align = UI_MIDDLE, .tight = true) {
        UI_ROW(screen, .gap = 3 * UI_STEP) {
            show_medal(screen, tournament_medal(contest), 52);
            show_score(self, UI_FIGURE, NULL, tournament_total(contest));
        }
        if (best) {
            UI_ROW(screen, .gap = UI_STEP) {
                ui_text(screen, UI_CAPTION, "%s", say(self, STR_BEST));
                show_score(self, UI_CAPTION, NULL, best->score);
            }
        }
        if (contest->slowed) {
            ui_text(screen, UI_CAPTION, "%s", say(self, STR_SLOWED));
        }
    }
}

void show_standings(app *self) {
    ui *screen = self->screen;
    UI_SCOPE(screen, ui_open(screen, results_box(self))) {
        UI_COLUMN(screen, .align = UI_MIDDLE) {
            ui_tinted_text(screen, UI_HEADING, HEX(PAINT_GOLD), "%s",
                           say(self, self->contest.daily ? STR_DAILY : STR_TOURNAMENT));
        }
        UI_COLUMN(screen, .id = "page", .scroll = true) {
            for (int i = 0; i < self->contest.finished; i++) {
                show_event(self, i);
            }
            show_total(self);
        }
        UI_ROW(screen, .wrap = true) {
            if (key_button(self, "new", STR_NEW_ROUND, self->keys[ACTION_START], UI_PRIMARY)) {
                standings_retry(self, false);
            }
            if (key_button(self, "again", STR_RETRY, self->keys[ACTION_RETRY], UI_PLAIN)) {
                standings_retry(self, true);
            }
        }
        if (say_button(self, "menu", STR_MENU, UI_PLAIN)) {
            go_to_menu(self);
        }
    }
}
