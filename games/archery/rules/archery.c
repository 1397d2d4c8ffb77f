// A round of archery from start to finish.
#include "games/archery/rules/archery.h"

#include "games/archery/rules/arrows.h"
#include "games/archery/rules/targets.h"
#include "games/archery/rules/wind.h"

static void reset_round(archery_t *game, uint64_t seed, round_phase_t phase) {
    game->round = (archery_round_t){.phase = phase, .seed = seed, .random = ty_random_seeded(seed)};
    ty_pool_clear(game->arrows);
    ty_projectiles_clear(game->flights);
    ty_actions_clear(game->trembles);
    archery_start_wind(game);
    archery_start_targets(game);
}

static ty_status create_parts(archery_t *game) {
    ty_allocator allocator = game->allocator;
    ty_pool_def arrows = {ARCHERY_MAX_ARROWS, sizeof(archery_arrow_t), allocator};
    ty_pool_def targets = {ARCHERY_MAX_TARGETS, sizeof(archery_target_t), allocator};
    ty_projectiles_def flights = {ARCHERY_MAX_ARROWS, allocator};
    ty_actions_def trembles = {ARCHERY_KEPT_ARROWS, allocator};
    ty_status status = ty_pool_create(&arrows, &game->arrows);
    status = status.error ? status : ty_pool_create(&targets, &game->targets);
    status = status.error ? status : ty_projectiles_create(&flights, &game->flights);
    return status.error ? status : ty_actions_create(&trembles, &game->trembles);
}

ty_status archery_create(const archery_tuning_t *tuning, uint64_t seed, ty_allocator allocator,
                         archery_t **out) {
    const char *fault = archery_check_targets(tuning);
    if (fault) {
        return (ty_status){TY_ERROR_ARGUMENT, fault};
    }
    size_t size = sizeof(archery_t) + ARCHERY_KEPT_SHOTS * sizeof(archery_shot_t);
    archery_t *game = rules_allocate(allocator, size);
    if (!game) {
        return OUT_OF_MEMORY;
    }
    *game = (archery_t){.tuning = *tuning, .allocator = allocator};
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

static void begin_if_asked(archery_t *game, archery_intent_t intent) {
    round_phase_t phase = game->round.phase;
    if (intent.retry || (intent.start && phase != ROUND_PLAYING)) {
        bool anew = !intent.retry && phase == ROUND_OVER;
        reset_round(game, anew ? next_seed(~game->round.seed) : game->round.seed, ROUND_PLAYING);
        game->events.began = true;
    }
}

static void step_bow(archery_t *game, archery_intent_t intent) {
    archery_round_t *round = &game->round;
    round->reload_ticks -= round->reload_ticks > 0;
    if ((intent.nock || game->tuning.reload > 0) && archery_can_nock(game)) {
        archery_nock(game);
    }
    if (intent.draw || intent.loose) {
        round->aim = intent.aim;
    }
    if (intent.loose && archery_is_nocked(game)) {
        archery_loose(game);
        round->reload_ticks = ticks_in(game->tuning.reload);
    }
    if (intent.nock_next && archery_can_nock(game)) {
        archery_nock(game);
    }
    round->drawn_ticks = game->events.loosed ? 0 : round->drawn_ticks;
    bool drawn = intent.draw && archery_is_nocked(game);
    game->events.drew = drawn && round->drawn_ticks == 0;
    game->events.let_down = !drawn && round->drawn_ticks > 0;
    round->drawn_ticks = drawn ? round->drawn_ticks + 1 : 0;
}

/// An arrow loosed in time still counts, so the round ends when the last one is down.
static void judge_round(archery_t *game) {
    archery_round_t *round = &game->round;
    int quiver = game->tuning.ends * game->tuning.end_arrows;
    if (archery_is_out_of_time(game) || (quiver > 0 && round->loosed == quiver)) {
        if (archery_is_nocked(game)) {
            expect_ok(ty_pool_remove(game->arrows, round->nocked));
        }
        round->drawn_ticks = 0;
        if (round->landed == round->loosed) {
            round->phase = ROUND_OVER;
            game->events.finished = true;
        }
    }
}

void archery_step(archery_t *game, archery_intent_t intent) {
    game->events = (archery_events_t){0};
    begin_if_asked(game, intent);
    bool playing = game->round.phase == ROUND_PLAYING;
    if (playing) {
        step_bow(game, intent);
    }
    archery_step_arrows(game);
    archery_move_targets(game);
    if (playing) {
        game->round.ticks++;
        judge_round(game);
    }
}

outcome_t archery_outcome(const void *rules) {
    const archery_t *game = rules;
    const archery_tuning_t *tuning = &game->tuning;
    const archery_round_t *round = &game->round;
    bool timed = tuning->time_limit > 0;
    bool endless = !timed && tuning->ends == 0;
    outcome_t result = {
        .phase = round->phase,
        .began = game->events.began,
        .busy = round->landed < round->loosed,
        .seed = round->seed,
        .scored = endless ? round->landed >= ARCHERY_RUN : round->phase == ROUND_OVER,
        .score = endless ? round->best_run : round->score,
        .medal_scores = {tuning->bronze, tuning->silver, tuning->gold},
    };
    result.medal = medal_earned(&result, HIGHER_IS_BETTER);
    return result;
}

uint64_t archery_hash(const void *rules) {
    const archery_t *game = rules;
    const archery_round_t *round = &game->round;
    int counts[] = {(int)round->phase, round->ticks,  round->drawn_ticks, round->reload_ticks,
                    round->loosed,     round->landed, round->score,       round->streak};
    uint64_t hash = round->shots_hash;
    hash = MIX(hash, counts);
    hash = MIX(hash, round->random.state);
    hash = MIX(hash, round->aim);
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
