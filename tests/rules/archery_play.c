// Shooting arrows for the tests of archery's rules.
#include "tests/rules/archery_play.h"

archery_tuning_t still_air(archery_mode_t mode) {
    archery_tuning_t tuning = archery_default_tuning(mode);
    tuning.wind = 0;
    tuning.gust = tuning.sway = 0;
    return tuning;
}

archery_t *range_ready(archery_tuning_t tuning, uint64_t seed) {
    archery_t *game = NULL;
    assert_ok(archery_create(&tuning, 1, seed, (ty_allocator){0}, &game));
    return game;
}

archery_t *range_started(archery_tuning_t tuning, uint64_t seed) {
    archery_t *game = range_ready(tuning, seed);
    STEP(game, .start = true);
    return game;
}

void range_wait(archery_t *game, int ticks) {
    for (int i = 0; i < ticks; i++) {
        STEP(game, 0);
    }
}

const archery_shot_t *range_settle(archery_t *game) {
    for (int i = 0; game->round.archers[0].landed < game->round.archers[0].loosed; i++) {
        assert_true(i <= ARCHERY_FLIGHT_TICKS);
        STEP(game, 0);
    }
    return archery_shot_at(game, 0, game->round.archers[0].landed - 1);
}

void range_loose_at(archery_t *game, float x, float y) {
    float distance = game->round.distance;
    STEP(game, .nock = true, .loose = true, .aim = {x / distance, y / distance});
}

const archery_shot_t *range_shoot_at(archery_t *game, float x, float y) {
    range_loose_at(game, x, y);
    return range_settle(game);
}

void range_nock_in(archery_t *game, float x, float y) {
    STEP(game, .nock = true);
    game->round.archers[0].weather.mean = (ty_vec3){x, y, 0};
}

void range_let_bot_play(archery_t *game, skill_t level, uint64_t seed) {
    archery_bot_t bot = archery_bot_start(level, seed);
    for (archery_intent_t intent = {0}; archery_bot_play(&bot, game, &intent);
         intent = (archery_intent_t){0}) {
        archery_step(game, &intent);
        assert_true(game->round.ticks < 3600 * TICKS_PER_SECOND);
    }
}

int range_count(const archery_t *game, arrow_state_t state) {
    ty_handle_span handles = ty_pool_handles(game->arrows);
    int count = 0;
    for (int i = 0; i < handles.count; i++) {
        count += ((archery_arrow_t *)ty_pool_get(game->arrows, handles.items[i]))->state == state;
    }
    return count;
}

ty_handle range_find(const archery_t *game, arrow_state_t state) {
    assert_int_equal(range_count(game, state), 1);
    const ty_handle *handle = ty_pool_handles(game->arrows).items;
    while (((archery_arrow_t *)ty_pool_get(game->arrows, *handle))->state != state) {
        handle++;
    }
    return *handle;
}
