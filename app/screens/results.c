// The card that follows a round: score, medal, record, and what to do next.
#include "app/screens/screens.h"
#include "app/session.h"
#include "art/palette.h"

enum {
    LOSSES_BEFORE_OFFER = 3
};

void play_again(app_t *self, bool same_seed) {
    const match_t *play = &self->now.play;
    if (play->driven_by == DRIVER_PLAYER) {
        input_tap(&self->in, same_seed ? &ACTION_RETRY : &ACTION_START);
        return;
    }
    round_spec_t spec = play->spec;
    spec.seed = same_seed ? spec.seed : system_fresh_seed();
    problem_t error;
    if (!(play->driven_by == DRIVER_REPLAY ? session_watch(self, &play->source, &error)
                                           : session_play(self, &spec, &error))) {
        app_warn(self, &error);
    }
}

static void show_medal_marks(app_t *self, const game_mode_t *mode, const outcome_t *result) {
    UI_ROW(self->ui, .wrap = true, .gap = 4 * UI_STEP) {
        for (medal_t award = MEDAL_BRONZE; award <= MEDAL_GOLD; award++) {
            UI_ROW(self->ui, .gap = UI_STEP, .fade = result->medal >= award ? 0 : 0.3f) {
                show_medal(self->ui, award, 22);
                show_score(self, UI_CAPTION, mode, result->medal_scores[award - MEDAL_BRONZE]);
            }
        }
    }
}

static void show_standing(app_t *self, const game_mode_t *mode) {
    const session_t *now = &self->now;
    const record_t *best =
        now->counts ? records_find(&self->bests, record_name_for(&now->play.spec, now->slowed))
                    : NULL;
    if (now->new_record) {
        ui_tinted_text(self->ui, UI_STRONG, HEX(PAINT_GOLD_LIGHT), "%s", say(self, STR_NEW_RECORD));
    } else if (best) {
        UI_ROW(self->ui, .gap = UI_STEP) {
            ui_text(self->ui, UI_CAPTION, "%s", say(self, STR_BEST));
            show_score(self, UI_CAPTION, mode, best->score);
        }
    }
    if (now->slowed) {
        ui_text(self->ui, UI_CAPTION, "%s", say(self, STR_SLOWED));
    }
    if (round_is_custom(&now->play.spec)) {
        ui_text(self->ui, UI_CAPTION, "%s", say(self, STR_CUSTOM));
    }
}

static void show_summary(app_t *self) {
    ui_t *ui = self->ui;
    const match_t *play = &self->now.play;
    const game_mode_t *mode = round_mode(&play->spec);
    outcome_t result = play->standing;
    if (play->diverged) {
        result = (outcome_t){.scored = play->source.scored,
                             .score = play->source.score,
                             .medal = play->source.award};
        ui_text(ui, UI_BODY, "%s", say(self, result.scored ? STR_DIVERGED : STR_DIVERGED_UNSCORED));
    } else if (result.phase == ROUND_OVER) {
        game_context_t context = session_context(self);
        round_mode(&play->spec)->view->results(self->now.stage, play->rules, &context);
    } else {
        UI_COLUMN(ui, .align = UI_MIDDLE) {
            ui_text(ui, UI_HEADING, "%s", say(self, STR_REPLAY_OVER));
        }
    }
    if (mode->score_format == NULL) {
        return;
    }
    UI_COLUMN(ui, .inset = true, .align = UI_MIDDLE, .gap = UI_STEP) {
        UI_ROW(ui, .gap = 3 * UI_STEP) {
            show_medal(ui, result.medal, 52);
            UI_COLUMN(ui, .tight = true,
                      .align = result.medal != MEDAL_NONE ? UI_START : UI_MIDDLE) {
                if (result.scored) {
                    show_score(self, UI_FIGURE, mode, result.score);
                }
                show_standing(self, mode);
            }
        }
        if (!play->diverged) {
            show_medal_marks(self, mode, &result);
        }
    }
}

static void offer_other_modes(app_t *self) {
    const round_spec_t *spec = &self->now.play.spec;
    const game_mode_t *mode = round_mode(spec);
    int easier;
    problem_t error;
    if (mode->easier && self->now.losses >= LOSSES_BEFORE_OFFER &&
        parse_mode("", mode->easier, spec->kind, &easier, &error)) {
        char label[128];
        snprintf(label, sizeof label, say(self, STR_TRY_MODE),
                 say(self, spec->kind->modes[easier].title));
        if (ui_button(self->ui, "easier", label)) {
            start_round(self, spec->kind, easier, 0, system_fresh_seed());
        }
    } else if (spec->level + 1 < mode->levels && self->now.play.standing.scored &&
               say_button(self, "next", STR_NEXT_COURSE, UI_PLAIN)) {
        start_round(self, spec->kind, spec->mode, spec->level + 1, system_fresh_seed());
    }
}

static void offer_next(app_t *self) {
    const tournament_t *tournament = &self->tournament;
    const match_t *play = &self->now.play;
    problem_t error;
    bool started = true;
    if (tournament->held) {
        ui_stat(self->ui, say(self, STR_TOURNAMENT), say(self, STR_POINTS_AND_TOTAL),
                tournament->events[tournament->finished - 1].points, tournament_total(tournament));
        started = !say_button(self, "next",
                              tournament_is_over(tournament) ? STR_STANDINGS : STR_NEXT_EVENT,
                              UI_PRIMARY) ||
                  session_next_event(self, &error);
    } else if (play->driven_by == DRIVER_REPLAY) {
        round_spec_t spec = play->spec;
        started = !say_button(self, "try", STR_PLAY_THIS_SEED, UI_PRIMARY) ||
                  session_play(self, &spec, &error);
    } else {
        UI_ROW(self->ui, .wrap = true) {
            if (key_button(self, "new", STR_NEW_ROUND,
                           self->keys.in_use[bindings_index(self->in.bindings, &ACTION_START)],
                           UI_PRIMARY)) {
                play_again(self, false);
            }
            if (key_button(self, "again", STR_RETRY,
                           self->keys.in_use[bindings_index(self->in.bindings, &ACTION_RETRY)],
                           UI_PLAIN)) {
                play_again(self, true);
            }
        }
        offer_other_modes(self);
    }
    if (!started) {
        app_warn(self, &error);
    }
}

static void watch_round(app_t *self) {
    match_t *play = &self->now.play;
    problem_t error;
    if (!session_watch(self, play->driven_by == DRIVER_REPLAY ? &play->source : &play->round,
                       &error)) {
        app_warn(self, &error);
    }
}

void show_results(app_t *self) {
    ui_t *ui = self->ui;
    ui_take_keys(ui);
    UI_SCOPE(ui, ui_open(ui, results_box(self))) {
        UI_COLUMN(ui, .id = "summary", .scroll = true) {
            show_summary(self);
        }
        offer_next(self);
        UI_ROW(ui, .wrap = true) {
            if (row_button(self, "watch", STR_WATCH, UI_PLAIN)) {
                watch_round(self);
            }
            if (row_button(self, "save", STR_SAVE, UI_PLAIN)) {
                save_round(self);
            }
            if (row_button(self, "menu", STR_MENU, UI_PLAIN)) {
                go_to_menu(self);
            }
        }
    }
}
