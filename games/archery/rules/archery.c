// A round of archery from start to finish.
#include "games/archery/rules/archery.h"

#include "games/archery/rules/arrows.h"
#include "games/archery/rules/targets.h"
#include "games/archery/rules/wind.h"

/// By turns, each arrow's gusts begin this much further on in the round's weather.
#define ARROW_CLOCK_TICKS (20 * TICKS_PER_SECOND)

static void reset_round(archery_t *game, uint64_t seed, round_phase_t phase) {
    game->round = (archery_round_t){.phase = phase, .seed = seed};
    ty_pool_clear(game->arrows);
    ty_projectiles_clear(game->flights);
    ty_actions_clear(game->trembles);
    ty_random random = ty_random_seeded(seed);
    archery_start_wind(game, &random);
    archery_start_targets(game, &random);
    for (int seat = 0; seat < game->players; seat++) {
        game->round.archers[seat].random = random;
        game->round.archers[seat].next_distance = game->tuning.distance;
    }
}

static ty_status create_parts(archery_t *game) {
    ty_allocator allocator = game->allocator;
    ty_pool_def arrows = {game->players * ARCHERY_MAX_ARROWS, sizeof(archery_arrow_t), allocator};
    ty_pool_def targets = {ARCHERY_MAX_TARGETS, sizeof(archery_target_t), allocator};
    ty_projectiles_def flights = {game->players * ARCHERY_MAX_ARROWS, allocator};
    ty_actions_def trembles = {ARCHERY_KEPT_ARROWS, allocator};
    ty_status status = ty_pool_create(&arrows, &game->arrows);
    status = status.error ? status : ty_pool_create(&targets, &game->targets);
    status = status.error ? status : ty_projectiles_create(&flights, &game->flights);
    return status.error ? status : ty_actions_create(&trembles, &game->trembles);
}

ty_status archery_create(const archery_tuning_t *tuning, int players, uint64_t seed,
                         ty_allocator allocator, archery_t **out) {
    const char *fault = archery_check_targets(tuning);
    if (fault) {
        return (ty_status){TY_ERROR_ARGUMENT, fault};
    }
    size_t size = sizeof(archery_t) + (size_t)players * ARCHERY_KEPT_SHOTS * sizeof(archery_shot_t);
    archery_t *game = rules_allocate(allocator, size);
    if (!game) {
        return OUT_OF_MEMORY;
    }
    *game = (archery_t){.tuning = *tuning, .players = players, .allocator = allocator};
    ty_status status = create_parts(game);
    if (status.error) {
        archery_destroy(game);
        return status;
    }
    reset_round(game, seed, ROUND_READY);
    *out = game;
    return status;
}

void archery_destroy(void *rules) {
    archery_t *game = rules;
    if (game) {
        ty_pool_destroy(game->arrows);
        ty_pool_destroy(game->targets);
        ty_projectiles_destroy(game->flights);
        ty_actions_destroy(game->trembles);
        rules_release(game->allocator, game);
    }
}

static void begin_if_asked(archery_t *game, const archery_intent_t *intents) {
    bool start = false, retry = false;
    for (int seat = 0; seat < game->players; seat++) {
        start |= intents[seat].start;
        retry |= intents[seat].retry;
    }
    round_phase_t phase = game->round.phase;
    if (retry || (start && phase != ROUND_PLAYING)) {
        bool anew = !retry && phase == ROUND_OVER;
        reset_round(game, anew ? next_seed(~game->round.seed) : game->round.seed, ROUND_PLAYING);
        game->events.began = true;
    }
}

static void step_bow(archery_t *game, int seat, archery_intent_t intent) {
    archer_t *archer = &game->round.archers[seat];
    archer->reload_ticks -= archer->reload_ticks > 0;
    if ((intent.nock || game->tuning.reload > 0) && archery_can_nock(game, seat)) {
        archery_nock(game, seat);
    }
    if (intent.draw || intent.loose) {
        archer->aim = intent.aim;
    }
    if (intent.loose && archery_is_nocked(game, seat)) {
        archery_loose(game, seat);
        archer->reload_ticks = ticks_in(game->tuning.reload);
    }
    if (intent.nock_next && archery_can_nock(game, seat)) {
        archery_nock(game, seat);
    }
    archer->drawn_ticks = archer->events.loosed ? 0 : archer->drawn_ticks;
    bool drawn = intent.draw && archery_is_nocked(game, seat);
    archer->events.drew = drawn && archer->drawn_ticks == 0;
    archer->events.let_down = !drawn && archer->drawn_ticks > 0;
    archer->drawn_ticks = drawn ? archer->drawn_ticks + 1 : 0;
}

/// An arrow loosed in time still counts, so the round ends when the last one is down.
static void judge_round(archery_t *game) {
    bool over = archery_flying(game) == 0;
    for (int seat = 0; seat < game->players; seat++) {
        archer_t *archer = &game->round.archers[seat];
        if (!archery_is_spent(game, seat)) {
            over = false;
            continue;
        }
        if (archery_is_nocked(game, seat)) {
            expect_ok(ty_pool_remove(game->arrows, archer->nocked));
        }
        archer->drawn_ticks = 0;
    }
    if (over) {
        game->round.phase = ROUND_OVER;
        game->events.finished = true;
    }
}

/// A turn is one arrow, and passes a moment after that has landed.
static void pass_turn(archery_t *game) {
    archery_round_t *round = &game->round;
    round->turn_ticks += round->archers[round->turn].landed > round->turn_arrow;
    if (round->turn_ticks == ARCHERY_TURN_TICKS) {
        round->turn = (round->turn + 1) % game->players;
        round->turn_arrow += round->turn == 0;
        round->turn_ticks = 0;
        round->archers[round->turn].clock = round->turn_arrow * ARROW_CLOCK_TICKS;
        game->events.turn_passed = true;
    }
}

void archery_step(archery_t *game, const archery_intent_t *intents) {
    game->events = (archery_events_t){0};
    begin_if_asked(game, intents);
    bool playing = game->round.phase == ROUND_PLAYING;
    for (int seat = 0; seat < game->players; seat++) {
        game->round.archers[seat].events = (archer_events_t){0};
        if (playing) {
            step_bow(game, seat, intents[seat]);
        }
    }
    archery_step_arrows(game);
    archery_move_targets(game);
    if (!playing) {
        return;
    }
    game->round.ticks++;
    for (int seat = 0; seat < game->players; seat++) {
        game->round.archers[seat].clock++;
    }
    judge_round(game);
    if (game->round.phase == ROUND_PLAYING && archery_is_by_turns(game)) {
        pass_turn(game);
    }
}

outcome_t archery_outcome(const void *rules) {
    const archery_t *game = rules;
    const archery_tuning_t *tuning = &game->tuning;
    const archery_round_t *round = &game->round;
    const archer_t *archer = &round->archers[0];
    bool timed = tuning->time_limit > 0;
    bool endless = !timed && tuning->ends == 0;
    outcome_t result = {
        .phase = round->phase,
        .began = game->events.began,
        .busy = archery_flying(game) > 0,
        .seed = round->seed,
        .scored = endless ? archer->landed >= ARCHERY_RUN : round->phase == ROUND_OVER,
        .score = endless ? archer->best_run : archer->score,
        .medal_scores = {tuning->bronze, tuning->silver, tuning->gold},
    };
    if (game->players > 1) {
        result.scored = false;
        result.turn = round->turn;
        for (int seat = 0; seat < game->players; seat++) {
            result.scores[seat] = round->archers[seat].score;
        }
    }
    result.medal = medal_earned(&result, HIGHER_IS_BETTER);
    return result;
}

uint64_t archery_hash(const void *rules) {
    const archery_t *game = rules;
    const archery_round_t *round = &game->round;
    uint64_t hash = round->shots_hash;
    for (int seat = 0; seat < game->players; seat++) {
        const archer_t *archer = &round->archers[seat];
        int counts[] = {(int)round->phase,    round->ticks,   archer->drawn_ticks,
                        archer->reload_ticks, archer->loosed, archer->landed,
                        archer->score,        archer->streak};
        hash = MIX(hash, counts);
        hash = MIX(hash, archer->random.state);
        hash = MIX(hash, archer->aim);
    }
    ty_handle_span arrows = ty_pool_handles(game->arrows);
    for (int i = 0; i < arrows.count; i++) {
        const archery_arrow_t *arrow = ty_pool_get(game->arrows, arrows.items[i]);
        ty_vec2 tremble = archery_tremble(game, arrow);
        hash = MIX(hash, arrow->tip);
        hash = MIX(hash, tremble);
    }
    ty_handle_span targets = ty_pool_handles(game->targets);
    for (int i = 0; i < targets.count; i++) {
        const archery_target_t *target = ty_pool_get(game->targets, targets.items[i]);
        hash = MIX(hash, target->centre);
    }
    return hash;
}
