// Stepping and recording a mode's rules.
#include "app/play/match.h"

#include "app/strings.inc"

#include <math.h>

static void check_replay_end(match_t *match) {
    if (match->driver == DRIVER_REPLAY && match->ticks == match->source.ticks) {
        match->done = true;
        match->diverged = match->foreign
                              ? !results_are_equal(result_of(match->outcome), match->source.result)
                              : round_rules(&match->spec)->hash(match->rules) != match->source.hash;
    }
}

/// Gives `map` cells of its own. False, with none, if out of memory.
static bool copy_cells(map_cells_t *map) {
    const uint8_t *original = map->cells;
    size_t size = (size_t)map->columns * (size_t)map->rows;
    map->cells = original ? malloc(size) : NULL;
    return !original || (map->cells && memcpy(map->cells, original, size));
}

static bool refuse_start(const round_spec_t *spec, ty_status status, problem_t *error) {
    (status.error == TY_ERROR_MEMORY ? failure : bad_input)(error, "cannot start %s: %s",
                                                            spec->game->name, status.message);
    if (spec->map.cells && status.error != TY_ERROR_MEMORY) {
        error->for_player = status.error == TY_ERROR_FULL ? STR_MAP_TOO_LARGE : STR_MAP_NO_ROOM;
    }
    return false;
}

static size_t intents_size(const match_t *match) {
    return (size_t)match->spec.players * round_rules(&match->spec)->intent.size;
}

static void *bot_at(const match_t *match, int seat) {
    return (char *)match->bot + (size_t)seat * round_rules(&match->spec)->bot_size;
}

/// Each seat's bot errs in its own way.
static void start_bots(match_t *match, uint64_t seed, int turn) {
    const game_rules_t *rules = round_rules(&match->spec);
    for (int seat = 0; seat < match->spec.players; seat++) {
        if (match->bot_seats >> seat & 1) {
            rules->start_bot(bot_at(match, seat), match->skill,
                             seed ^ (uint64_t)(turn + seat) << 56);
            if (seat > 0) {
                rules->seat_bot(bot_at(match, seat), seat);
            }
        }
    }
}

bool match_open(match_t *match, const match_def_t *def, problem_t *error) {
    bool replays = def->driver == DRIVER_REPLAY;
    const round_spec_t *spec = replays ? &def->replay->spec : def->spec;
    const game_rules_t *rules = round_rules(spec);
    size_t players = (size_t)spec->players;
    *match = (match_t){
        .driver = def->driver,
        .spec = *spec,
        .intent = calloc(players, rules->intent.size),
        .track = calloc(1, rules->track.size + 1), // Most rules have no track.
        .last = {{calloc(players, rules->intent.size), calloc(1, rules->track.size + 1)}},
        .bot = calloc(players, rules->bot_size),
        .bot_seats = def->driver == DRIVER_BOT ? ~0U : def->bot_seats,
        .skill = def->skill,
        .foreign = replays && !replay_is_current(def->replay),
    };
    bool has_cells = copy_cells(&match->spec.map);
    round_setup_t setup = {.mode = spec->mode,
                           .players = spec->players,
                           .seed = spec->seed,
                           .tuning = &spec->tuning,
                           .parallel = def->threads,
                           .map = match->spec.map};
    ty_status status = OUT_OF_MEMORY;
    if (has_cells && match->intent && match->track && match->last.channels[CHANNEL_INTENT] &&
        match->last.channels[CHANNEL_TRACK] && match->bot &&
        (!replays || replay_copy(&match->source, def->replay))) {
        match->source.spec.map = match->spec.map;
        status = rules->create(&setup, &match->rules);
    }
    if (status.error) {
        match->rules = NULL;
        match_close(match);
        return refuse_start(spec, status, error);
    }
    start_bots(match, spec->seed, def->turn);
    match->outcome = rules->outcome(match->rules);
    replay_begin(&match->round, &match->spec);
    replay_begin(&match->whole, &match->spec);
    check_replay_end(match);
    return true;
}

void match_close(match_t *match) {
    if (match->rules) {
        round_rules(&match->spec)->destroy(match->rules);
    }
    free(match->spec.map.cells);
    free(match->intent);
    free(match->track);
    free(match->last.channels[CHANNEL_INTENT]);
    free(match->last.channels[CHANNEL_TRACK]);
    free(match->bot);
    replay_free(&match->source);
    replay_free(&match->round);
    replay_free(&match->whole);
    *match = (match_t){0};
}

static tick_data_t present(const match_t *match) {
    return (tick_data_t){{[CHANNEL_INTENT] = match->intent, [CHANNEL_TRACK] = match->track}};
}

/// Bots that sit with people leave it to them to begin a round.
static void drive_bots(match_t *match) {
    const game_rules_t *rules = round_rules(&match->spec);
    bool alone = match->driver == DRIVER_BOT;
    for (int seat = 0; seat < match->spec.players; seat++) {
        if (match->bot_seats >> seat & 1 && (alone || match->outcome.phase == ROUND_PLAYING)) {
            void *intent = (char *)match->intent + (size_t)seat * rules->intent.size;
            memset(intent, 0, rules->intent.size);
            match->done |= !rules->play_bot(bot_at(match, seat), match->rules, intent) && alone;
        }
    }
}

void match_drive(match_t *match) {
    if (match->driver != DRIVER_REPLAY) {
        drive_bots(match);
    } else if (match->done) {
        memset(match->intent, 0, intents_size(match));
    } else {
        memcpy(match->intent, match->last.channels[CHANNEL_INTENT], intents_size(match));
        replay_read_tick(&match->source, match->ticks, &match->cursor, present(match));
    }
}

/// Makes each value one that a replay stores exactly: in range, and neither NaN nor minus zero.
static void clamp_fields(ty_parameter_span fields, void *values) {
    for (int i = 0; i < fields.count; i++) {
        const ty_parameter *field = &fields.items[i];
        double value = ty_parameter_get(field, values);
        value = value == 0 || isnan(value) ? 0 : value;
        ty_parameter_set(field, values, fmin((double)field->max, fmax((double)field->min, value)));
    }
}

static void seal(const match_t *match, replay_t *replay) {
    if (!replay->sealed) {
        replay_note_result(replay, match->rules);
        replay->sealed = true;
    }
}

/// Whether the recording can take one more tick. If not, it ends with the state as it is now.
static bool has_room(const match_t *match, replay_t *replay) {
    if (!replay->sealed && !replay_reserve_tick(replay)) {
        seal(match, replay);
    }
    return !replay->sealed;
}

static void step_rules(match_t *match) {
    const game_rules_t *rules = round_rules(&match->spec);
    bool follows = match->foreign && match->source.library && rules->follow && !match->done;
    if (follows) {
        rules->follow(match->rules, match->intent, match->track);
    } else {
        rules->step(match->rules, match->intent);
    }
    match->outcome = rules->outcome(match->rules);
    if (rules->write_track && !follows) {
        memcpy(match->track, match->last.channels[CHANNEL_TRACK], rules->track.size);
        if (match->outcome.began) {
            memset(match->track, 0, rules->track.size);
        }
        rules->write_track(match->rules, match->track);
        clamp_fields(rules->track.fields, match->track);
    }
}

void match_step(match_t *match) {
    const game_rules_t *rules = round_rules(&match->spec);
    for (size_t at = 0; at < intents_size(match); at += rules->intent.size) {
        clamp_fields(rules->intent.fields, (char *)match->intent + at);
    }
    bool in_round = has_room(match, &match->round);
    bool in_whole = match->records_whole && has_room(match, &match->whole);
    step_rules(match);
    if (match->outcome.began) {
        if (match->driver == DRIVER_PLAYER) {
            start_bots(match, match->outcome.seed, 0);
        }
        round_spec_t spec = match->spec;
        spec.seed = match->outcome.seed;
        replay_begin(&match->round, &spec);
        in_round = has_room(match, &match->round);
    }
    if (in_round) {
        replay_add_tick(&match->round, match->last, present(match));
    }
    if (in_whole) {
        replay_add_tick(&match->whole, match->last, present(match));
    }
    if (match->outcome.phase == ROUND_OVER) {
        seal(match, &match->round);
    }
    memcpy(match->last.channels[CHANNEL_INTENT], match->intent, intents_size(match));
    memcpy(match->last.channels[CHANNEL_TRACK], match->track, rules->track.size);
    memset(match->intent, 0, intents_size(match));
    match->ticks++;
    check_replay_end(match);
}

void match_play_out(match_t *match) {
    while (!match->done) {
        match_drive(match);
        match_step(match);
    }
}

result_t match_result(const match_t *match) {
    return match->diverged ? match->source.result : result_of(match->outcome);
}

const replay_t *match_recording(match_t *match, replay_t *which) {
    if (match->foreign) {
        return &match->source; // Today's rules would not play a new recording of it the same way.
    }
    if (!which->sealed) {
        replay_note_result(which, match->rules);
    }
    return which;
}
