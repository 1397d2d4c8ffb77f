// The card that follows a round: score, medal, record, and what to do next.
#include "app/screens/screens.h"
#include "app/session.h"
#include "art/palette.h"

enum {
    LOSSES_BEFORE_OFFER = 3
};

void play_again(app *self, bool same_seed) {
    const match *play = &self->now.play;
    if (play->driven_by == DRIVER_PLAYER) {
        input_tap(&self->in, same_seed ? ACTION_RETRY : ACTION_START);
        return;
    }
    round_spec spec = play->spec;
    spec.seed = same_seed ? spec.seed : system_fresh_seed();
    problem why;
    if (!(play->driven_by == DRIVER_REPLAY ? session_watch(self, &play->source, &why)
                                           : session_play(self, &spec, &why))) {
        app_warn(self, &why);
    }
}

static void show_medal_marks(app *self, const game_mode *mode, const outcome *result) {
    UI_ROW(self->screen, .wrap = true, .gap = 4 * UI_STEP) {
        for (medal award = MEDAL_BRONZE; award <= MEDAL_GOLD; award++) {
            UI_ROW(self->screen, .gap = UI_STEP, .fade = result->medal >= award ? 0 : 0.3f) {
                show_medal(self->screen, award, 22);
                show_score(self, UI_CAPTION, mode, result->medal_scores[award - MEDAL_BRONZE]);
            }
        }
    }
}

static void show_standing(app *self, const game_mode *mode) {
    const session *now = &self->now;
    const record *best =
        now->counts ? records_find(&self->bests, record_name_for(&now->play.spec, now->slowed))
                    : NULL;
    if (now->new_record) {
        ui_tinted_text(self->screen, UI_STRONG, HEX(PAINT_GOLD_LIGHT), "%s",
                       say(self, STR_NEW_RECORD));
    } else if (best) {
        UI_ROW(self->screen, .gap = UI_STEP) {
            ui_text(self->screen, UI_CAPTION, "%s", say(self, STR_BEST));
            show_score(self, UI_CAPTION, mode, best->score);
        }
    }
    if (now->slowed) {
        ui_text(self->screen, UI_CAPTION, "%s", say(self, STR_SLOWED));
    }
    if (round_is_custom(&now->play.spec)) {
        ui_text(self->screen, UI_CAPTION, "%s", say(self, STR_CUSTOM));
    }
}

static void show_summary(app *self) {
    ui *screen = self->screen;
    const match *play = &self->now.play;
    const game_mode *mode = round_mode(&play->spec);
    outcome result = play->standing;
    if (play->diverged) {
        result = (outcome){.scored = play->source.scored,
                           .score = play->source.score,
                           .medal = play->source.award};
        ui_text(screen, UI_BODY, "%s",
                say(self, result.scored ? STR_DIVERGED : STR_DIVERGED_UNSCORED));
    } else if (result.phase == ROUND_OVER) {
        game_context context = session_context(self);
        play->spec.kind->results(self->now.stage, play->rules, &context);
    } else {
        UI_COLUMN(screen, .align = UI_MIDDLE) {
            ui_text(screen, UI_HEADING, "%s", say(self, STR_REPLAY_OVER));
        }
    }
    if (mode->score_format == STR_NONE) {
        return;
    }
    UI_COLUMN(screen, .inset = true, .align = UI_MIDDLE, .gap = UI_STEP) {
        UI_ROW(screen, .gap = 3 * UI_STEP) {
            show_medal(screen, result.medal, 52);
            UI_COLUMN(screen, .tight = true,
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

static void offer_other_modes(app *self) {
    const round_spec *spec = &self->now.play.spec;
    const game_mode *mode = round_mode(spec);
    int easier;
    problem why;
    if (mode->easier && self->now.losses >= LOSSES_BEFORE_OFFER &&
        parse_mode("", mode->easier, spec->kind, &easier, &why)) {
        char label[128];
        snprintf(label, sizeof label, say(self, STR_TRY_MODE),
                 say(self, spec->kind->modes[easier].title));
        if (ui_button(self->screen, "easier", label)) {
            start_round(self, spec->kind, easier, 0, system_fresh_seed());
        }
    } else if (spec->level + 1 < mode->levels && self->now.play.standing.scored &&
               say_button(self, "next", STR_NEXT_COURSE, UI_PLAIN)) {
        start_round(self, spec->kind, spec->mode, spec->level + 1, system_fresh_seed());
    }
}

static void offer_next(app *self) {
    const tournament *contest = &self->contest;
    const match *play = &self->now.play;
    problem why;
    bool started = true;
    if (contest->held) {
        ui_stat(self->screen, say(self, STR_TOURNAMENT), say(self, STR_POINTS_AND_TOTAL),
                contest->events[contest->finished - 1].points, tournament_total(contest));
        started =
            !say_button(self, "next", tournament_is_over(contest) ? STR_STANDINGS : STR_NEXT_EVENT,
                        UI_PRIMARY) ||
            session_next_event(self, &why);
    } else if (play->driven_by == DRIVER_REPLAY) {
        round_spec spec = play->spec;
        started = !say_button(self, "try", STR_PLAY_THIS_SEED, UI_PRIMARY) ||
                  session_play(self, &spec, &why);
    } else {
        UI_ROW(self->screen, .wrap = true) {
            if (key_button(self, "new", STR_NEW_ROUND, self->keys[ACTION_START], UI_PRIMARY)) {
                play_again(self, false);
            }
            if (key_button(self, "again", STR_RETRY, self->keys[ACTION_RETRY], UI_PLAIN)) {
                play_again(self, true);
            }
        }
        offer_other_modes(self);
    }
    if (!started) {
        app_warn(self, &why);
    }
}

static void watch_round(app *self) {
    match *play = &self->now.play;
    problem why;
    if (!session_watch(self, play->driven_by == DRIVER_REPLAY ? &play->source : &play->round,
                       &why)) {
        app_warn(self, &why);
    }
}

void show_results(app *self) {
    ui *screen = self->screen;
    ui_take_keys(screen);
    UI_SCOPE(screen, ui_open(screen, results_box(self))) {
        UI_COLUMN(screen, .id = "summary", .scroll = true) {
            show_summary(self);
        }
        offer_next(self);
        UI_ROW(screen, .wrap = true) {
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
