// The card that follows a round: score, medal, record, and what to do next.
#include "app/screens/widgets.h"

enum {
    LOSSES_BEFORE_OFFER = 3
};

static void show_medal_marks(ui_t *ui, const game_mode_t *mode, const outcome_t *outcome) {
    UI_ROW(ui, .wrap = true, .gap = 4 * UI_STEP) {
        for (medal_t medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++) {
            UI_ROW(ui, .gap = UI_STEP, .fade = outcome->medal >= medal ? 0 : 0.3f) {
                show_medal(ui, medal, 22);
                show_score(ui, UI_CAPTION, mode, outcome->medal_scores[medal - MEDAL_BRONZE]);
            }
        }
    }
}

static void show_record_notes(ui_t *ui, const session_t *session, const records_t *records) {
    const round_spec_t *spec = &session->match.spec;
    if (session->new_record) {
        ui_tinted_text(ui, UI_STRONG, HEX(PAINT_GOLD_LIGHT), "%s", ui_string(ui, STR_NEW_RECORD));
    } else if (session->counts) {
        show_best(ui, records_find(records, record_name_for(spec, session->slowed)),
                  round_mode(spec));
    }
    if (session->slowed) {
        show_string(ui, UI_CAPTION, STR_SLOWED);
    }
    if (round_is_custom(spec)) {
        show_string(ui, UI_CAPTION, STR_CUSTOM);
    }
}

static void show_summary(ui_t *ui, const session_t *session, const records_t *records) {
    const match_t *match = &session->match;
    const game_mode_t *mode = round_mode(&match->spec);
    result_t result = match_result(match);
    if (match->diverged) {
        show_string(ui, UI_BODY,
                    match->foreign  ? STR_EARLIER_RELEASE
                    : result.scored ? STR_DIVERGED
                                    : STR_DIVERGED_UNSCORED);
    } else if (match->outcome.phase == ROUND_OVER) {
        game_context_t context = session_context(session);
        mode->view->results(session->view, match->rules, &context);
    } else {
        UI_COLUMN(ui, .align = UI_MIDDLE) {
            show_string(ui, UI_HEADING, STR_REPLAY_OVER);
        }
    }
    if (!mode->score_format || match->diverged || match->spec.players > 1) {
        return;
    }
    UI_COLUMN(ui, .inset = true, .align = UI_MIDDLE, .gap = UI_STEP) {
        if (!result.scored) {
            show_record_notes(ui, session, records);
        }
        show_medal_marks(ui, mode, &match->outcome);
    }
}

/// It stands above the part that scrolls, so that it is always in view.
static void show_score_row(ui_t *ui, const session_t *session, const records_t *records) {
    result_t result = match_result(&session->match);
    bool cramped = ui_is_short(ui) || ui_is_narrow(ui);
    if (session->match.spec.players > 1 && session->match.outcome.phase == ROUND_OVER) {
        show_winner(ui, result.scores, session->match.spec.players);
    }
    if (!result.scored) {
        return;
    }
    UI_ROW(ui, .id = "score", .gap = 2 * UI_STEP) {
        ui_spring(ui);
        show_medal(ui, result.medal, cramped ? 32 : 52);
        show_score(ui, cramped ? UI_HEADING : UI_FIGURE, round_mode(&session->match.spec),
                   result.score);
        UI_COLUMN(ui, .tight = true) {
            show_record_notes(ui, session, records);
        }
        ui_spring(ui);
    }
}

static bool has_next_level(const session_t *session) {
    const round_spec_t *spec = &session->match.spec;
    return spec->level + 1 < round_mode(spec)->levels && !round_mode(spec)->picks_level &&
           session->match.outcome.scored;
}

static screen_command_t play_next_level(const round_spec_t *spec) {
    return (screen_command_t){COMMAND_PLAY, .game = spec->game, .mode = spec->mode,
                              .level = spec->level + 1};
}

static void show_other_modes(screen_t *screen) {
    const session_t *session = screen->session;
    const round_spec_t *spec = &session->match.spec;
    const game_mode_t *mode = round_mode(spec);
    if (mode->easier && session->losses >= LOSSES_BEFORE_OFFER) {
        int easier = find_mode(spec->game, mode->easier);
        char label[128];
        snprintf(label, sizeof label, ui_string(screen->ui, STR_TRY_MODE),
                 ui_string(screen->ui, spec->game->modes[easier].title));
        if (ui_button(screen->ui, "easier", label)) {
            ASK(screen, COMMAND_PLAY, .game = spec->game, .mode = easier);
        }
    } else if (has_next_level(session)) {
        BUTTON(screen, "next", STR_NEXT_COURSE, play_next_level(spec));
    }
}

static void show_points(const screen_t *screen) {
    ui_t *ui = screen->ui;
    const tournament_t *tournament = screen->tournament;
    char player[48];
    snprintf(player, sizeof player, ui_string(ui, STR_PLAYER_NUMBER),
             screen->session->host->turn + 1);
    const tournament_event_t *event = &tournament->events[tournament->finished - 1];
    ui_stat(ui, screen->standings ? player : ui_string(ui, STR_TOURNAMENT),
            ui_string(ui, STR_POINTS_AND_TOTAL), event->points,
            (int)tournament_record(tournament).score);
    show_string(ui, UI_CAPTION, STR_POINTS_EXPLAINED);
    if (event_penalty(event) > 0) {
        UI_COLUMN(ui, .id = "penalty") {
            ui_stat(ui, ui_string(ui, STR_RESTARTS), "-%d", event_penalty(event));
        }
    }
}

static void show_next_steps(screen_t *screen) {
    const tournament_t *tournament = screen->tournament;
    const round_spec_t *spec = &screen->session->match.spec;
    if (screen->standings) {
        show_next_turn_button(screen);
    } else if (tournament) {
        BUTTON(screen, "next", tournament_is_over(tournament) ? STR_STANDINGS : STR_NEXT_EVENT,
               {COMMAND_RESUME_TOURNAMENT, .tournament = *tournament}, UI_PRIMARY);
    } else if (screen->session->kind == SESSION_REPLAY) {
        BUTTON(screen, "try", STR_PLAY_THIS_SEED, {COMMAND_PLAY_REPLAYED_ROUND}, UI_PRIMARY);
    } else if (round_mode(spec)->advance && has_next_level(screen->session)) {
        UI_ROW(screen->ui, .wrap = true) {
            ROW_BUTTON(screen, "next", round_mode(spec)->advance, play_next_level(spec),
                       UI_PRIMARY);
            ROW_BUTTON(screen, "again", STR_RETRY, {COMMAND_RETRY}, UI_PLAIN, &ACTION_RETRY);
        }
    } else if (round_mode(spec)->advance) {
        UI_ROW(screen->ui, .wrap = true) {
            ROW_BUTTON(screen, "again", STR_RETRY, {COMMAND_RETRY}, UI_PRIMARY, &ACTION_RETRY);
        }
    } else {
        show_again_buttons(screen);
        show_other_modes(screen);
    }
}

void show_results(screen_t *screen) {
    ui_t *ui = screen->ui;
    result_t result = match_result(&screen->session->match);
    bool answers = session_answers_challenge(screen->session);
    ui_take_keys(ui);
    UI_SCOPE(ui, ui_open(ui, results_box(ui))) {
        show_score_row(ui, screen->session, &screen->profile->records);
        UI_COLUMN(ui, .id = "summary", .scroll = true) {
            if (screen->tournament) {
                show_points(screen);
            }
            if (answers) {
                show_verdict(screen, result);
            }
            if (screen->session->match.spec.players > 1) {
                show_places(screen);
            }
            show_summary(ui, screen->session, &screen->profile->records);
        }
        show_next_steps(screen);
        UI_ROW(ui, .wrap = true) {
            if (answers || (result.scored && session_can_challenge(screen->session))) {
                show_challenge_button(screen, answers);
            }
            if (screen->session->match.spec.players > 1 &&
                screen->session->kind == SESSION_PLAYER) {
                show_players_button(screen);
            }
            ROW_BUTTON(screen, "watch", STR_WATCH, {COMMAND_WATCH_ROUND});
            ROW_BUTTON(screen, "save", STR_SAVE, {COMMAND_SAVE_REPLAY});
            ROW_BUTTON(screen, "menu", STR_MENU, {COMMAND_MENU});
        }
    }
}
