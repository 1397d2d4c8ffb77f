// Random intents and random tuning values, against what must always hold.
#include "tests/rules/archery_play.h"

#include "tests/support/chance.h"
#include "tests/support/hooks.h"

/// Mostly near the target, now and then anywhere, and in spells from idle to frantic.
static archery_intent_t random_intent(ty_random *random, const archery_t *game, int tick) {
    int rarity = 1 + (int)(ty_random_at(1, (uint64_t)tick / 512) * 60);
    float spread = one_in(random, 12)
                       ? ARCHERY_MAX_AIM
                       : 0.6f * archery_face_radius(&game->tuning) / game->tuning.distance;
    archery_intent_t intent = {.start = one_in(random, 200),
                               .retry = one_in(random, 20000),
                               .nock = one_in(random, rarity),
                               .draw = !one_in(random, 9),
                               .loose = one_in(random, rarity),
                               .nock_next = one_in(random, 4 * rarity)};
    intent.aim.x = ty_random_float(random, -spread, spread);
    intent.aim.y = ty_random_float(random, -spread, spread);
    return intent;
}

static void check_arrows(const archery_t *game) {
    int in_state[ARROW_IN_GROUND + 1] = {0};
    ty_handle_span handles = ty_pool_handles(game->arrows);
    for (int i = 0; i < handles.count; i++) {
        const archery_arrow_t *arrow = ty_pool_get(game->arrows, handles.items[i]);
        in_state[arrow->state]++;
        assert_true(isfinite(arrow->tip.x + arrow->tip.y + arrow->tip.z + arrow->direction.z));
    }
    assert_int_equal(in_state[ARROW_NOCKED], archery_is_nocked(game, 0));
    assert_int_equal(in_state[ARROW_FLYING],
                     game->round.archers[0].loosed - game->round.archers[0].landed);
    assert_true(in_state[ARROW_IN_TARGET] <= 64 && handles.count < ARCHERY_MAX_ARROWS);
    assert_true(ty_pool_handles(game->targets).count < ARCHERY_MAX_TARGETS);
}

static void check_step(const archery_t *game, const archery_round_t *before) {
    const archery_round_t *round = &game->round;
    const archery_tuning_t *tuning = &game->tuning;
    int gained = 0;
    for (int i = round->archers[0].landed - game->round.archers[0].events.landed;
         i < round->archers[0].landed; i++) {
        const archery_shot_t *shot = archery_shot_at(game, 0, i);
        gained += shot->points;
        assert_in_range(shot->ring, !shot->miss, shot->miss ? 0 : tuning->rings);
        assert_true(tuning->lanes > 0 ? shot->points >= shot->ring : shot->points == shot->ring);
    }
    if (!game->events.began) {
        assert_int_equal(round->archers[0].score, before->archers[0].score + gained);
        assert_true(round->distance == before->distance ||
                    round->archers[0].loosed == round->archers[0].landed);
        assert_true(round->archers[0].loosed == before->archers[0].loosed ||
                    before->phase == ROUND_PLAYING);
    }
    assert_true(round->distance >= tuning->distance &&
                round->distance <= fmaxf(tuning->distance, tuning->farthest));
    assert_true(round->archers[0].drawn_ticks == 0 || archery_is_nocked(game, 0));
    assert_true(round->phase != ROUND_OVER || round->archers[0].loosed == round->archers[0].landed);
    assert_true(tuning->ends == 0 || round->archers[0].loosed <= tuning->ends * tuning->end_arrows);
}

/// Returns how many points were scored.
static int play_at_random(archery_t *game, uint64_t seed, int ticks) {
    ty_random random = ty_random_seeded(seed);
    int points = 0;
    for (int tick = 0; tick < ticks; tick++) {
        archery_round_t before = game->round;
        archery_intent_t intent = random_intent(&random, game, tick);
        archery_step(game, &intent);
        check_step(game, &before);
        if (tick % 8 == 0) {
            check_arrows(game);
        }
        points += game->events.began ? 0 : game->round.archers[0].score - before.archers[0].score;
    }
    return points;
}

TEST(a_million_random_ticks_of_each_mode_break_no_rule_and_allocate_nothing) {
    for (archery_mode_t mode = 0; mode < ARCHERY_MODE_COUNT; mode++) {
        archery_tuning_t tuning = archery_default_tuning(mode);
        allocation_log log = {0};
        archery_t *game = NULL;
        assert_ok(archery_create(&tuning, 1, 1, logged_allocator(&log), &game));
        int requests = log.requests;
        assert_true(play_at_random(game, mode, 1000000) > 10000);
        assert_int_equal(log.requests, requests);
        archery_destroy(game);
    }
}

static archery_tuning_t random_tuning(ty_random *random) {
    archery_tuning_t tuning = archery_default_tuning((archery_mode_t)ty_random_int(random, 0, 2));
    for (int changes = ty_random_int(random, 1, 12); changes > 0; changes--) {
        const ty_parameter *value =
            &ARCHERY_TUNING[ty_random_int(random, 0, ARCHERY_TUNING_COUNT - 1)];
        float number =
            ty_lerp(value->min, value->max, ty_clamp(ty_random_float(random, -0.5f, 1.5f), 0, 1));
        assert_ok(ty_parameter_set(
            value, &tuning, (double)(value->kind == TY_PARAMETER_WHOLE ? floorf(number) : number)));
    }
    return tuning;
}

TEST(any_tuning_values_in_range_are_refused_or_make_a_game_that_the_bot_finishes) {
    ty_random random = ty_random_seeded(1);
    int made = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        archery_tuning_t tuning = random_tuning(&random);
        tuning.time_limit = fminf(tuning.time_limit, 20);
        archery_t *game = NULL;
        ty_status status = archery_create(&tuning, 1, seed, (ty_allocator){0}, &game);
        if (!game) {
            assert_fails(status, TY_ERROR_ARGUMENT);
            continue;
        }
        made++;
        range_let_bot_play(game, (skill_t)(seed % 4), seed);
        play_at_random(game, seed, 300);
        archery_destroy(game);
    }
    assert_in_range(made, 100, 280);
}

TEST(the_default_values_are_in_range) {
    for (archery_mode_t mode = 0; mode < ARCHERY_MODE_COUNT; mode++) {
        archery_tuning_t tuning = archery_default_tuning(mode);
        for (int i = 0; i < ARCHERY_TUNING_COUNT; i++) {
            assert_ok(ty_parameter_set(&ARCHERY_TUNING[i], &tuning,
                                       ty_parameter_get(&ARCHERY_TUNING[i], &tuning)));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_million_random_ticks_of_each_mode_break_no_rule_and_allocate_nothing),
        cmocka_unit_test(
            any_tuning_values_in_range_are_refused_or_make_a_game_that_the_bot_finishes),
        cmocka_unit_test(the_default_values_are_in_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
