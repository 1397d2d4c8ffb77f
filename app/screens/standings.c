// The list of unfinished tournaments, the question before play is given up, and a tournament's
// final table.
#include "app/screens/widgets.h"

/// `number` is its place in the list, from 1.
static void show_stored(screen_t *screen, const tournament_t *tournament, int number) {
    ui_t *ui = screen->ui;
    bool over = tournament_is_over(tournament);
    char resume[24], discard[24];
    snprintf(resume, sizeof resume, "resume%d", number);
    snprintf(discard, sizeof discard, "discard%d", number);
    UI_COLUMN(ui, .inset = true) {
        if (tournament->daily) {
            int date = (int)(tournament->seed % 100000000);
            ui_text(ui, UI_CAPTION, "%d-%02d-%02d", date / 10000, date / 100 % 100, date % 100);
        }
        if (!over) {
            ui_text(ui, UI_BODY, ui_string(ui, STR_UNFINISHED), tournament->finished + 1,
                    EVENT_COUNT);
        }
        show_score(ui, UI_STRONG, NULL, tournament_points(tournament));
        UI_ROW(ui, .wrap = true) {
            ROW_BUTTON(screen, resume, over ? STR_STANDINGS : STR_RESUME,
                       {COMMAND_RESUME_TOURNAMENT, .tournament = *tournament},
                       number == 1 ? UI_PRIMARY : UI_PLAIN);
            if (ROW_BUTTON(screen, discard, STR_DISCARD, {COMMAND_OPEN, SCREEN_QUESTION})) {
                screen->menus->question =
                    (question_t){STR_ASK_DISCARD,
                                 tournament_points(tournament),
                                 STR_DISCARD,
                                 {COMMAND_DISCARD_TOURNAMENT, .tournament = *tournament}};
            }
        }
    }
}

void show_unfinished(screen_t *screen) {
    const tournaments_t *all = &screen->profile->unfinished;
    bool daily = screen->menus->daily;
    open_page(screen, daily ? STR_DAILY : STR_TOURNAMENT, 480);
    for (int i = all->count - 1, listed = 0; i >= 0; i--) {
        if (all->items[i].daily == daily) {
            show_stored(screen, &all->items[i], ++listed);
        }
    }
    // A day has one daily, so a new one could only take the place of today's.
    if (!daily || !tournaments_find(all, true, &(uint64_t){daily_seed(time(NULL))})) {
        BUTTON(screen, "afresh", STR_START_AFRESH, {daily ? COMMAND_DAILY : COMMAND_TOURNAMENT});
    }
    close_page(screen);
}

void show_question(screen_t *screen) {
    ui_t *ui = screen->ui;
    const question_t *question = &screen->menus->question;
    UI_COLUMN(ui, .id = "question", .panel = true, .width = 360) {
        ui_text(ui, UI_STRONG, ui_string(ui, question->text), question->points);
        UI_ROW(ui, .wrap = true) {
            ROW_BUTTON(screen, "no", STR_CANCEL, {COMMAND_BACK}, UI_PRIMARY);
            ROW_BUTTON(screen, "yes", question->yes, question->command, UI_PLAIN,
                       question->command.kind == COMMAND_RESTART_EVENT ? &ACTION_RETRY : NULL);
        }
    }
}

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
            if (event_penalty(event) > 0) {
                ui_text(ui, UI_CAPTION, ui_string(ui, STR_RESTARTS_COST), event_penalty(event));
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
    bool own = screen->session->kind != SESSION_BOT;
    bool answers = own && challenge_is_tournament(&screen->session->host->challenge, tournament);
    UI_SCOPE(ui, ui_open(ui, results_box(ui))) {
        UI_COLUMN(ui, .align = UI_MIDDLE) {
            show_title(ui, UI_HEADING, tournament->daily ? STR_DAILY : STR_TOURNAMENT);
        }
        UI_COLUMN(ui, .id = "page", .scroll = true) {
            show_total(ui, tournament, &screen->profile->records);
            if (answers) {
                show_verdict(screen, (result_t){true, tournament_record(tournament).score});
            }
            for (int i = 0; i < tournament->finished; i++) {
                show_event(ui, tournament, i);
            }
            show_string(ui, UI_CAPTION, STR_POINTS_EXPLAINED);
        }
        show_again_buttons(screen);
        UI_ROW(ui, .wrap = true) {
            if (own) {
                show_challenge_button(screen, answers);
            }
            ROW_BUTTON(screen, "menu", STR_MENU, {COMMAND_MENU});
        }
    }
}
