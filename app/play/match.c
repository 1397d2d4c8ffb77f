// Stepping and recording a game's rules.
#include "app/play/match.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

bool match_open(match_t *play, const round_spec_t *spec, ty_parallel threads, problem_t *error) {
    const game_rules_t *rules = round_mode(spec)->rules;
    *play = (match_t){
        .spec = *spec,
        .intent = calloc(1, rules->intent.size),
        .last_intent = calloc(1, rules->intent.size),
        .no_intent = calloc(1, rules->intent.size),
        .bot = calloc(1, rules->bot_size),
    };
    round_setup_t setup = {
        .mode = spec->mode, .seed = spec->seed, .tuning = &spec->tuning, .parallel = threads};
    ty_status status = OUT_OF_MEMORY;
    if (play->intent && play->last_intent && play->no_intent && play->bot) {
        status = rules->create(&setup, &play->rules);
    }
    if (status.error) {
        play->rules = NULL;
        match_close(play);
        return (status.error == TY_ERROR_MEMORY ? failure : bad_input)(
            error, "cannot start %s: %s", spec->kind->name, status.message);
    }
    play->standing = rules->outcome(play->rules);
    replay_begin(&play->round, spec);
    replay_begin(&play->whole, spec);
    return true;
}

bool match_open_bot(match_t *play, const round_spec_t *spec, skill_t level, ty_parallel threads,
                    problem_t *error) {
    if (!match_open(play, spec, threads, error)) {
        return false;
    }
    play->driven_by = DRIVER_BOT;
    round_mode(spec)->rules->start_bot(play->bot, level, spec->seed);
    return true;
}

static void check_replay_end(match_t *play) {
    if (play->driven_by == DRIVER_REPLAY && play->ticks == play->source.ticks) {
        play->done = true;
        play->diverged = round_mode(&play->spec)->rules->hash(play->rules) != play->source.hash;
    }
}

bool match_open_replay(match_t *play, const replay_t *run, ty_parallel threads, problem_t *error) {
    if (!match_open(play, &run->spec, threads, error)) {
        return false;
    }
    if (!replay_copy(&play->source, run)) {
        match_close(play);
        return failure(error, "out of memory");
    }
    play->driven_by = DRIVER_REPLAY;
    check_replay_end(play);
    return true;
}

void match_close(match_t *play) {
    if (play->rules) {
        round_mode(&play->spec)->rules->destroy(play->rules);
    }
    free(play->intent);
    free(play->last_intent);
    free(play->no_intent);
    free(play->bot);
    replay_free(&play->source);
    replay_free(&play->round);
    replay_free(&play->whole);
    *play = (match_t){0};
}

void match_drive(match_t *play) {
    const game_rules_t *rules = round_mode(&play->spec)->rules;
    if (play->driven_by == DRIVER_PLAYER) {
        return;
    }
    memset(play->intent, 0, rules->intent.size);
    if (play->driven_by == DRIVER_BOT) {
        play->done |= !rules->play_bot(play->bot, play->rules, play->intent);
    } else if (!play->done) {
        memcpy(play->intent, play->last_intent, rules->intent.size);
        replay_read_tick(&play->source, play->ticks, &play->cursor, play->intent);
    }
}

/// Makes each value one that a replay stores exactly: in range, and neither NaN nor minus zero.
static void clamp_intent(ty_parameter_span fields, void *intent) {
    for (const ty_parameter *field = fields.items; field < fields.items + fields.count; field++) {
        double value = ty_parameter_get(field, intent);
        value = value == 0 || isnan(value) ? 0 : value;
        ty_parameter_set(field, intent, fmin((double)field->max, fmax((double)field->min, value)));
    }
}

static void record(const match_t *play, replay_t *run) {
    const void *before = run->ticks == 0 ? play->no_intent : play->last_intent;
    if (!run->sealed && !(replay_has_room(run) && replay_add_tick(run, before, play->intent))) {
        replay_note_result(run, play->rules);
        run->sealed = true;
    }
}

void match_step(match_t *play) {
    const game_rules_t *rules = round_mode(&play->spec)->rules;
    clamp_intent(rules->intent.fields, play->intent);
    record(play, &play->round);
    if (play->records_whole) {
        record(play, &play->whole);
    }
    rules->step(play->rules, play->intent);
    play->standing = rules->outcome(play->rules);
    if (play->standing.began) {
        round_spec_t spec = play->spec;
        spec.seed = play->standing.seed;
        replay_begin(&play->round, &spec);
        record(play, &play->round);
    }
    if (play->standing.phase == ROUND_OVER && !play->round.sealed) {
        replay_note_result(&play->round, play->rules);
        play->round.sealed = true;
    }
    void *spent = play->last_intent;
    play->last_intent = play->intent;
    play->intent = memset(spent, 0, rules->intent.size);
    play->ticks++;
    check_replay_end(play);
}

const replay_t *match_recording(match_t *play, replay_t *which) {
    if (!which->sealed) {
        replay_note_result(which, play->rules);
    }
    return which;
}
