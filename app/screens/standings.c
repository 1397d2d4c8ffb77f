// A tournament's final table.
#include "app/screens/widgets.h"

static void show_event(ui_t *ui, const tournament_t *tournament, int index) {
    const tournament_event_t *event = &tournament->events[index];
    round_spec_t spec = tournament_round(tournament, index);
    UI_ROW(ui, .inset = true, .gap = 3 * UI_STEP) {
        spec.game->emblem(ui, 40);
        UI_COLUMN(ui, .grow = true, .tight = true) {
            show_string(ui, UI_STRONG, spec.game->title);
            if (event->result.scored) {
                show_score(ui, UI_CAPTION, round_mode(&spec), event->result.score);
            }
        }
        show_medal(ui, event->result.medal, 34);
        ui_text(ui, UI_HEADING, "%d", event->points);
    }
}

static void show_total(ui_t *ui, const tournament_t *tournament, const records_t *records) {
    record_t total = tournament_record(tournament);
    UI_COLUMN(ui, .align = UI_MIDDLE, .tight = true) {
        UI_ROW(ui, .gap = 3 * UI_STEP) {
            show_medal(ui, total.medal, 52);
            show_score(ui, UI_FIGURE, NULL, total.score);
        }
        show_best(ui, records_find(records, total.name), NULL);
        if (tournament->slowed) {
            show_string(ui, UI_CAPTION, STR_SLOWED);
        }
    }
}

void show_standings(screen_t *screen) {
    ui_t *ui = screen->ui;
    const tournament_t *tournament = screen->tournament;
    UI_SCOPE(ui, ui_open(ui, results_box(ui))) {
        UI_COLUMN(ui, .align = UI_MIDDLE) {
            show_title(ui, UI_HEADING, tournament->daily ? STR_DAILY : STR_TOURNAMENT);
        }
        UI_COLUMN(ui, .id = "page", .scroll = true) {
            for (int i = 0; i < tournament->finished; i++) {
                show_event(ui, tournament, i);
            }
            show_total(ui, tournament, &screen->profile->records);
        }
        show_again_buttons(screen);
        BUTTON(screen, "menu", STR_MENU, {COMMAND_MENU});
    }
}
