// One step of the game on show, and what follows from it: ghosts, records and tournament points.
#include "app/session.h"

#include <string.h>

/// The game has the screen to itself for a moment after a round, before the results come.
enum {
    CARD_DELAY_TICKS = 50
};

/// A mode with no score has no rounds, and counts as played after this long.
enum {
    SANDBOX_PLAYED_TICKS = 60 * TICKS_PER_SECOND
};

static bool is_sandbox(const round_spec_t *spec) {
    return round_mode(spec)->score_format == NULL;
}

/// The record whose presence says that the player has finished a round of this game. A sandbox has
/// its own lessons, and so its own record.
static record_name_t played_name(const round_spec_t *spec) {
    record_name_t name;
    snprintf(name.text, sizeof name.text, "%s.played",
             is_sandbox(spec) ? round_mode(spec)->name : spec->kind->name);
    return name;
}

bool session_has_halted(const app_t *self) {
    const match_t *play = &self->now.play;
    bool cut_off =
        play->driven_by == DRIVER_REPLAY && play->done && play->standing.phase != ROUND_OVER;
    return play->diverged || (cut_off && self->given.ticks < 0);
}

bool session_shows_card(const app_t *self) {
    const session_t *now = &self->now;
    return !now->backdrop && (now->ticks_over >= CARD_DELAY_TICKS || session_has_halted(self));
}

game_context_t session_context(app_t *self) {
    static sound_queue_t unheard;
    const session_t *now = &self->now;
    const round_spec_t *spec = &now->play.spec;
    bool watching = now->play.driven_by != DRIVER_PLAYER;
    const record_t *best =
        watching || round_is_custom(spec)
            ? NULL
            : records_find(&self->bests, record_name_for(spec, self->chosen.game_speed < 100));
    unheard.count = 0;
    static unsigned lessons;
    lessons = records_find(&self->bests, played_name(spec)) ? (1u << FIRST_ADVANCED_LESSON) - 1 : 0;
    static const bool none[MAX_GAME_OPTIONS];
    int game = 0;
    while (game + 1 < GAME_COUNT && GAMES[game]->name != spec->kind->name) {
        game++;
    }
    return (game_context_t){
        .ui = self->ui,
        .input = &self->in,
        .sounds = now->backdrop ? &unheard : &self->sounds,
        .mode = round_mode(spec),
        .width = self->size.width,
        .height = self->size.height,
        .blend = self->blend,
        .keys = &self->keys,
        .lessons = &lessons,
        .teach = !watching && !records_find(&self->bests, played_name(spec)),
        .watching = watching,
        .replay_bar = now->play.driven_by == DRIVER_REPLAY,
        .backdrop = now->backdrop,
        .card_shown = session_shows_card(self),
        .reduced_motion = self->chosen.reduced_motion,
        .options = self->given.script_path ? none : self->chosen.options[game],
        .has_best = best != NULL,
        .best = best ? best->score : 0,
        .ghost = now->rival.running.rules,
        .ghost_end = now->rival.ended.rules,
    };
}

static void keep_results(app_t *self) {
    session_t *now = &self->now;
    outcome_t result = now->play.standing;
    record_t entry = {record_name_for(&now->play.spec, now->slowed), result.score, result.medal};
    const record_t *best = records_find(&self->bests, entry.name);
    now->new_record = result.scored &&
                      (!best || score_beats(round_mode(&now->play.spec), entry.score, best->score));
    bool changed = result.scored && records_offer(&self->bests, entry);
    changed |= records_offer(&self->bests, (record_t){played_name(&now->play.spec), 1, MEDAL_NONE});
    const tournament_t *tournament = &self->tournament;
    if (tournament->held && tournament_is_over(tournament)) {
        changed |= records_offer(&self->bests, (record_t){tournament_record_name(tournament),
                                                          tournament_total(tournament),
                                                          tournament_medal(tournament)});
    }
    problem_t error;
    if (changed && !store_sync(&RECORDS_STORE, &self->bests, &self->bests, &error)) {
        app_warn(self, &error);
    }
    if (result.scored && round_mode(&now->play.spec)->has_ghost && !now->slowed &&
        !ghost_keep(&now->play.round, &error)) {
        app_warn(self, &error);
    }
}

static void begin_round(app_t *self) {
    session_t *now = &self->now;
    now->slowed = now->new_record = false;
    if (now->counts && round_mode(&now->play.spec)->has_ghost) {
        ghost_start(&now->rival, &now->play.round.spec);
    }
    if (self->tournament.held && now->play.driven_by != DRIVER_REPLAY &&
        self->tournament.events[self->tournament.finished].starts++ > 0) {
        ui_notify(self->ui, ui_string(self->ui, STR_RESTART_COSTS), RESTART_PENALTY);
    }
}

static void end_round(app_t *self) {
    session_t *now = &self->now;
    now->losses = now->play.standing.scored ? 0 : now->losses + 1;
    if (self->tournament.held && now->play.driven_by != DRIVER_REPLAY) {
        self->tournament.slowed |= now->slowed;
        tournament_finish_event(&self->tournament, now->play.standing);
    }
    if (now->counts) {
        keep_results(self);
    }
}

/// The game speed is the player's alone: bots and replays run at their own.
static bool is_slowed(const app_t *self) {
    const match_t *play = &self->now.play;
    return play->driven_by == DRIVER_PLAYER ? self->chosen.game_speed < 100 : play->source.slowed;
}

static bool has_news_in_mid_round(const match_t *play, outcome_t before) {
    const outcome_t *after = &play->standing;
    if (is_sandbox(&play->spec)) {
        return play->ticks == SANDBOX_PLAYED_TICKS;
    }
    return round_mode(&play->spec)->endless && after->scored &&
           (!before.scored || after->score != before.score || after->medal != before.medal);
}

static void follow_round(app_t *self, outcome_t before) {
    session_t *now = &self->now;
    const outcome_t *after = &now->play.standing;
    if (after->began) {
        begin_round(self);
    }
    ghost_step(&now->rival);
    if (after->began || before.phase != ROUND_OVER) {
        now->slowed |= is_slowed(self);
        now->play.round.slowed = now->slowed;
        now->play.whole.slowed |= now->slowed;
    }
    if (after->phase == ROUND_OVER && before.phase != ROUND_OVER) {
        end_round(self);
    } else if (now->counts && has_news_in_mid_round(&now->play, before)) {
        keep_results(self);
    }
    bool ended = now->play.driven_by == DRIVER_REPLAY ? now->play.done : after->phase == ROUND_OVER;
    now->ticks_over = ended ? now->ticks_over + 1 : 0;
}

/// A new tuning value starts the game afresh, with the same seed.
static bool retune(app_t *self, const round_spec_t *spec, problem_t *error) {
    bool records_whole = self->now.play.records_whole;
    self->now.play.records_whole = false;
    bool started = session_play(self, spec, error);
    self->now.play.records_whole = records_whole;
    return started;
}

bool session_step(app_t *self, const setting_t *settings, int count, problem_t *error) {
    match_t *play = &self->now.play;
    const game_t *kind = play->spec.kind;
    setting_t rest[MAX_SETTINGS];
    int others = 0;
    if (count > 0) {
        round_spec_t spec = play->spec;
        others = session_sort_values(self, &spec, settings, count, rest, error);
        if (others < 0 || (round_is_retuned(&spec, &play->spec) && !retune(self, &spec, error))) {
            return false;
        }
    }
    if (!self->now.backdrop && !self->unseen) {
        game_context_t context = session_context(self);
        round_mode(&play->spec)
            ->view->control(self->now.stage, play->rules, &context, play->intent);
    }
    match_drive(play);
    if (self->tournament.held && play->standing.phase == ROUND_OVER) {
        memset(
            play->intent, 0,
            kind->modes[play->spec.mode].rules->intent.size); // An event that is over stays over.
    }
    if (others > 0 && !kind->modes[play->spec.mode].rules->set(play->rules, rest, others, NULL,
                                                               play->intent, error)) {
        return false;
    }
    outcome_t before = play->standing;
    match_step(play);
    follow_round(self, before);
    if (!self->unseen) {
        game_context_t context = session_context(self);
        round_mode(&play->spec)->view->observe(self->now.stage, play->rules, &context);
    }
    return true;
}
