// Ways for pickup's tests to play.
#include "tests/rules/pickup_play.h"

pickup_t *ready_game(pickup_tuning_t tuning, uint64_t seed) {
    pickup_t *game = NULL;
    assert_ok(pickup_create(&tuning, 1, seed, (ty_allocator){0}, &game));
    return game;
}

pickup_t *started_game(pickup_tuning_t tuning, uint64_t seed) {
    pickup_t *game = ready_game(tuning, seed);
    while (game->round.state != PICKUP_PLAYING) {
        pickup_step(game, &INTENT(.start = true));
    }
    return game;
}

pickup_t *started_classic(uint64_t seed) {
    return started_game(pickup_default_tuning(PICKUP_CLASSIC), seed);
}

void hold_intent(pickup_t *game, pickup_intent_t intent, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        pickup_step(game, &intent);
    }
}

const pickup_event_t *find_event(const pickup_t *game, pickup_event_kind_t kind) {
    for (int i = 0; i < game->event_count; i++) {
        if (game->events[i].kind == kind) {
            return &game->events[i];
        }
    }
    return NULL;
}

int nearest_ball(const pickup_t *game) {
    int nearest = -1;
    for (int i = 0; i < game->round.wave.ball_count; i++) {
        if (!game->round.wave.balls[i].collected_at &&
            (nearest < 0 || distance_to_ball(game, i) < distance_to_ball(game, nearest))) {
            nearest = i;
        }
    }
    return nearest;
}

float distance_to_ball(const pickup_t *game, int ball) {
    return ty_vec2_distance(game->round.knights[0].position, game->round.wave.balls[ball].position);
}

ty_vec2 way_to_ball(const pickup_t *game, int ball) {
    return ty_vec2_normalize(
        ty_vec2_sub(game->round.wave.balls[ball].position, game->round.knights[0].position));
}

void run_to(pickup_t *game, ty_vec2 place, float distance) {
    while (ty_vec2_distance(game->round.knights[0].position, place) > distance) {
        assert_int_equal(game->round.state, PICKUP_PLAYING);
        ty_vec2 way = ty_vec2_normalize(ty_vec2_sub(place, game->round.knights[0].position));
        pickup_step(game, &INTENT(.move = way));
    }
}

outcome_t let_bot_play(pickup_t *game, skill_t level, bool mashes) {
    pickup_bot_t bot = pickup_bot_start(level, game->round.seed);
    pickup_intent_t intent;
    while (pickup_bot_play(&bot, game, &intent)) {
        // Only what four keys can give.
        assert_true(intent.move.x == 0 || intent.move.x == 1 || intent.move.x == -1);
        assert_true(intent.move.y == 0 || intent.move.y == 1 || intent.move.y == -1);
        intent.swing |= mashes;
        pickup_step(game, &intent);
    }
    return pickup_outcome(game);
}
