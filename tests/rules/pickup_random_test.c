// Pickup: whatever the intents and tuning values, the rules keep their invariants.
#include "tests/rules/pickup_play.h"

#include "tests/support/chance.h"
#include "tests/support/hooks.h"

#include <math.h>

#define SLACK 1e-3f

static void check_knight(const pickup_t *game, const pickup_round_t *before) {
    const pickup_knight_t *knight = &game->round.knights[0];
    const pickup_tuning_t *tuning = &game->tuning;
    assert_true(fabsf(knight->position.x) <= 5 && fabsf(knight->position.y) <= 5);
    assert_true(fabsf(knight->facing) <= TY_PI + SLACK);
    assert_in_range(knight->swing_left, 0, (unsigned)tuning->swing_ticks);
    float stride = tuning->speed * (1 + tuning->streak_speed) / 60;
    assert_true(ty_vec2_distance(knight->position, before->knights[0].position) <= stride + SLACK);

    // Every swing has its one hit frame, on time, and nothing is collected at any other.
    bool due = before->state == PICKUP_PLAYING &&
               before->knights[0].swing_left == tuning->swing_ticks - tuning->hit_ticks + 1;
    bool collected = find_event(game, PICKUP_COLLECTED), missed = find_event(game, PICKUP_MISSED);
    assert_false(collected && missed);
    assert_true(due ? collected || missed || find_event(game, PICKUP_SMASHED)
                    : !collected && !missed);
}

static void check_wave(const pickup_t *game) {
    const pickup_wave_t *wave = &game->round.wave;
    float reach = game->tuning.reach + game->tuning.ball_radius,
          edge = 5 - game->tuning.ball_radius;
    int left = 0;
    for (int i = 0; i < wave->ball_count; i++) {
        const pickup_ball_t *ball = &wave->balls[i];
        assert_true(fabsf(ball->position.x) <= edge && fabsf(ball->position.y) <= edge);
        assert_in_range(ball->collected_at, 0, (unsigned)game->round.elapsed);
        left += !ball->collected_at;
        const pickup_body_t *body = pickup_ball_body(game, i);
        float beyond = distance_to_ball(game, i) - reach;
        if (body && !wave->drop_left && game->round.elapsed && fabsf(beyond) > SLACK) {
            assert_int_equal(body->touched, beyond < 0);
        }
    }
    assert_int_equal(left, wave->ball_count - wave->collected);
    assert_int_equal(ty_pool_handles(game->bodies).count, pickup_is_over(game) ? 0 : left);
    assert_int_equal(game->round.state == PICKUP_WON, wave->ball_count && !left);
    for (int i = 0; i < wave->barrel_count && !wave->drop_left; i++) {
        float gap = ty_vec2_distance(wave->barrels[i].position, game->round.knights[0].position);
        assert_true(!wave->barrels[i].standing ||
                    gap >= PICKUP_BARREL_RADIUS + game->tuning.body_radius - SLACK);
    }
}

/// Random intents alone seldom get far, so a bot takes over for spells in between.
static int play_at_random(pickup_t *game, ty_random *random, int ticks, int retry_one_in) {
    pickup_bot_t bot = pickup_bot_start(SKILL_GOOD, 1);
    pickup_intent_t intent = {0};
    bool guided = false;
    int collected = 0;
    for (int tick = 0; tick < ticks; tick++) {
        if (one_in(random, guided ? 900 : 150)) {
            guided = !guided;
            bot = pickup_bot_start(SKILL_GOOD, ty_random_bits(random));
        }
        if (guided) {
            pickup_bot_play(&bot, game, &intent);
        } else if (one_in(random, 12)) {
            intent.move.x = ty_random_float(random, -1, 1) * (float)ty_random_int(random, 0, 1);
            intent.move.y = ty_random_float(random, -1, 1) * (float)ty_random_int(random, 0, 1);
        }
        intent.swing = guided ? intent.swing : one_in(random, 10);
        intent.start = one_in(random, 30);
        intent.retry = one_in(random, retry_one_in);

        pickup_round_t before = game->round;
        pickup_step(game, &intent);
        assert_true(game->round.elapsed <= game->round.limit);
        assert_in_range(game->event_count, 0, PICKUP_MAX_EVENTS);
        check_wave(game);
        if (!game->began) {
            check_knight(game, &before);
        }
        collected += find_event(game, PICKUP_COLLECTED) != NULL;
    }
    return collected;
}

TEST(a_million_ticks_of_each_mode_keep_the_invariants_and_allocate_nothing) {
    for (pickup_mode_t mode = 0; mode < PICKUP_MODE_COUNT; mode++) {
        ty_random random = ty_random_seeded(mode);
        pickup_tuning_t tuning = pickup_default_tuning(mode);
        allocation_log log = {0};
        pickup_t *game = NULL;
        assert_ok(pickup_create(&tuning, 1, 1, logged_allocator(&log), &game));
        int requests = log.requests;
        assert_true(play_at_random(game, &random, 1000000, 5000) > 5000);
        assert_int_equal(log.requests, requests);
        pickup_destroy(game);
    }
}

/// Half the values change, and often to an end of their range.
static pickup_tuning_t random_tuning(ty_random *random) {
    pickup_tuning_t tuning =
        pickup_default_tuning(one_in(random, 2) ? PICKUP_RUSH : PICKUP_CLASSIC);
    for (int i = 0; i < PICKUP_TUNING_COUNT; i++) {
        const ty_parameter *value = &PICKUP_TUNING[i];
        float share = ty_clamp(ty_random_float(random, -0.4f, 1.2f), 0, 1);
        float drawn = ty_lerp(value->min, value->max, share * share);
        if (one_in(random, 2)) {
            drawn = value->kind == TY_PARAMETER_NUMBER ? drawn : roundf(drawn);
            assert_ok(ty_parameter_set(value, &tuning, (double)drawn));
        }
    }
    return tuning;
}

TEST(any_tuning_in_range_plays_or_is_refused) {
    ty_random random = ty_random_seeded(1);
    int played = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        pickup_tuning_t tuning = random_tuning(&random);
        pickup_t *game = NULL;
        ty_status status = pickup_create(&tuning, 1, seed, (ty_allocator){0}, &game);
        if (status.error) {
            assert_fails(status, TY_ERROR_ARGUMENT);
            continue;
        }
        play_at_random(game, &random, 1000, 100000);
        played++;
        pickup_destroy(game);
    }
    assert_in_range(played, 50, 199);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_million_ticks_of_each_mode_keep_the_invariants_and_allocate_nothing),
        cmocka_unit_test(any_tuning_in_range_plays_or_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
