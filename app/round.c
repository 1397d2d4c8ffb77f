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

static bool is_sandbox(const round_spec *spec) {
    return round_mode(spec)->score_format == STR_NONE;
}

/// The record whose presence says that the player has finished a round of this game. A sandbox has
/// its own lessons, and so its own record.
static record_name played_name(const round_spec *spec) {
    record_name name;
    snprintf(name.text, sizeof name.text, "%s.played",
             is_sandbox(spec) ? round_mode(spec)->name : spec->kind->name);
    return name;
}

bool session_has_halted(const app *self) {
    const match *play = &self->now.play;
    bool cut_off =
        play->driven_by == DRIVER_REPLAY && play->done && play->standing.phase != ROUND_OVER;
    return play->diverged || (cut_off && self->given.ticks < 0);
}

bool session_shows_card(const app *self) {
    const session *now = &self->now;
    return !now->backdrop && (now->ticks_over >= CARD_DELAY_TICKS || session_has_halted(self));
}

game_context session_context(app *self) {
    static sound_queue unheard;
    const session *now = &self->now;
    const round_spec *spec = &now->play.spec;
    bool watching = now->play.driven_by != DRIVER_PLAYER;
    const record *best =
        watching || round_is_custom(spec)
            ? NULL
            : records_find(&self->bests, record_name_for(spec, self->chosen.game_speed < 100));
    unheard.count = 0;
    return (game_context){
        .ui = self->screen,
        .input = &self->in,
        .sounds = now->backdrop ? &unheard : &self->sounds,
        .mode = round_mode(spec),
        .width = self->size.width,
        .height = self->size.height,
        .blend = self->blend,
        .keys = self->keys,
        .second_keys = self->second_keys,
        .teach = !watching && !records_find(&self->bests, played_name(spec)),
        .watching = watching,
        .replay_bar = now->play.driven_by == DRIVER_REPLAY,
        .backdrop = now->backdrop,
        .card_shown = session_shows_card(self),
        .reduced_motion = self->chosen.reduced_motion,
        .aim_without_holding = self->chosen.aim_without_holding && !self->given.script_path,
        .nock_by_itself = self->chosen.nock_by_itself && !self->given.script_path,
        .has_best = best != NULL,
        .best = best ? best->score : 0,
        .ghost = now->rival.running.rules,
        .ghost_end = now->rival.ended.rules,
    };
}

static void keep_results(app *self) {
    session *now = &self->now;
    outcome result = now->play.standing;
    record entry = {record_name_for(&now->play.spec, now->slowed), result.score, result.medal};
    const record *best = records_find(&self->bests, entry.name);
    now->new_record = result.scored &&
                      (!best || score_beats(round_mode(&now->play.spec), entry.score, best->score));
    bool changed = result.scored && records_offer(&self->bests, entry);
    changed |= records_offer(&self->bests, (record){played_name(&now->play.spec), 1, MEDAL_NONE});
    const tournament *contest = &self->contest;
    if (contest->held && tournament_is_over(contest)) {
        changed |= records_offer(&self->bests,
                                 (record){tournament_record_name(contest),
                                          tournament_total(contest), tournament_medal(contest)});
    }
    problem why;
    if (changed && !store_sync(&RECORDS_STORE, &self->bests, &self->bests, &why)) {
        app_warn(self, &why);
    }
    if (result.scored && now->play.spec.kind->has_ghost && !now->slowed &&
        !ghost_keep(&now->play.round, &why)) {
        app_warn(self, &why);
    }
}

static void begin_round(app *self) {
    session *now = &self->now;
    now->slowed = now->new_record = false;
    if (now->counts && now->play.spec.kind->has_ghost) {
        ghost_start(&now->rival, &now->play.round.spec);
    }
    if (self->contest.held && now->play.driven_by != DRIVER_REPLAY &&
        self->contest.events[self->contest.finished].starts++ > 0) {
        ui_notify(self->screen, ui_string(self->screen, STR_RESTART_COSTS), RESTART_PENALTY);
    }
}

static void end_round(app *self) {
    session *now = &self->now;
    now->losses = now->play.standing.scored ? 0 : now->losses + 1;
    if (self->contest.held && now->play.driven_by != DRIVER_REPLAY) {
        self->contest.slowed |= now->slowed;
        tournament_finish_event(&self->contest, now->play.standing);
    }
    if (now->counts) {
        keep_results(self);
    }
}

/// The game speed is the player's alone: bots and replays run at their own.
static bool is_slowed(const app *self) {
    const match *play = &self->now.play;
    return play->driven_by == DRIVER_PLAYER ? self->chosen.game_speed < 100 : play->source.slowed;
}

static bool has_news_in_mid_round(const match *play, outcome before) {
    const outcome *after = &play->standing;
    if (is_sandbox(&play->spec)) {
        return play->ticks == SANDBOX_PLAYED_TICKS;
    }
    return round_mode(&play->spec)->endless && after->scored &&
           (!before.scored || after->score != before.score || after->medal != before.medal);
}

static void follow_round(app *self, outcome before) {
    session *now = &self->now;
    const outcome *after = &now->play.standing;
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
static bool retune(app *self, const round_spec *spec, problem *why) {
    bool records_whole = self->now.play.records_whole;
    self->now.play.records_whole = false;
    bool started = session_play(self, spec, why);
    self->now.play.records_whole = records_whole;
    return started;
}

bool session_step(app *self, const setting *settings, int count, problem *why) {
    match *play = &self->now.play;
    const game *kind = play->spec.kind;
    setting rest[MAX_SETTINGS];
    int others = 0;
    if (count > 0) {
        round_spec spec = play->spec;
        others = session_sort_values(self, &spec, settings, count, rest, why);
        if (others < 0 || (round_is_retuned(&spec, &play->spec) && !retune(self, &spec, why))) {
            return false;
        }
    }
    if (!self->now.backdrop && !self->unseen) {
        game_context context = session_context(self);
        kind->control(self->now.stage, play->rules, &context, play->intent);
    }
    match_drive(play);
    if (self->contest.held && play->standing.phase == ROUND_OVER) {
        memset(play->intent, 0, kind->rules.intent_size); // An event that is over stays over.
    }
    if (others > 0 && !kind->rules.set(play->rules, rest, others, play->intent, why)) {
        return false;
    }
    outcome before = play->standing;
    match_step(play);
    follow_round(self, before);
    if (!self->unseen) {
        game_context context = session_context(self);
        kind->observe(self->now.stage, play->rules, &context);
    }
    return true;
}
