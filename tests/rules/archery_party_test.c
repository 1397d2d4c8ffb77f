// Archery for several: by turns at a still target, and at once at the fair.
#include "tests/rules/archery_play.h"

typedef archery_intent_t intents_t[MAX_PLAYERS];

static archery_t *started_party(archery_tuning_t tuning, int players, uint64_t seed) {
    archery_t *game = NULL;
    assert_ok(archery_create(&tuning, players, seed, (ty_allocator){0}, &game));
    archery_step(game, (intents_t){[1].start = true});
    return game;
}

/// Everybody tries to shoot at the centre on every tick, so only the rules keep them in turn.
static void step_greedily(archery_t *game) {
    const archery_intent_t shot = {.nock = true, .loose = true};
    archery_step(game, (intents_t){shot, shot, shot, shot});
}

TEST(archers_shoot_an_arrow_each_in_turn_and_meet_the_same_winds_and_gusts) {
    static const int ARROWS[] = {[ARCHERY_CLASSIC] = 10, [ARCHERY_OLYMPIC] = 18};
    for (archery_mode_t mode = ARCHERY_CLASSIC; mode <= ARCHERY_OLYMPIC; mode++) {
        archery_t *game = started_party(archery_default_tuning(mode), 3, 5);
        int shots = 0;
        while (game->round.phase == ROUND_PLAYING) {
            step_greedily(game);
            assert_true(archery_flying(game) <= 1 && game->round.ticks < 20000);
            for (int seat = 0; seat < 3; seat++) {
                assert_true(!game->round.archers[seat].events.loosed || seat == shots++ % 3);
            }
        }
        assert_int_equal(shots, 3 * ARROWS[mode]);
        float change = 0;
        for (int i = 1; i < ARROWS[mode]; i++) {
            const archery_shot_t *first = archery_shot_at(game, 0, i);
            change += ty_vec2_distance(first->wind, archery_shot_at(game, 0, i - 1)->wind);
            for (int seat = 1; seat < 3; seat++) {
                assert_memory_equal(&archery_shot_at(game, seat, i)->wind, &first->wind,
                                    sizeof(ty_vec2));
                assert_int_equal(archery_shot_at(game, seat, i)->points, first->points);
            }
        }
        assert_true(change > 5);
        assert_false(archery_outcome(game).scored);
        archery_destroy(game);
    }
}

TEST(the_target_steps_back_only_for_the_archer_who_has_the_streak) {
    archery_t *game = started_party(still_air(ARCHERY_CLASSIC), 2, 1);
    while (game->round.archers[1].landed < 4) {
        bool settled = game->round.distance == game->round.archers[game->round.turn].next_distance;
        archery_step(game, (intents_t){{.nock = true, .loose = settled},
                                       {.nock = true, .loose = settled, .aim = {0.05f, 0}}});
    }
    assert_near(archery_shot_at(game, 0, 3)->distance, 30, 0);
    assert_near(archery_shot_at(game, 1, 3)->distance, 25, 0);
    outcome_t outcome = archery_outcome(game);
    assert_near(outcome.scores[0], 4 * 5, 0);
    assert_near(outcome.scores[1], 4 * 3, 0); // 1.25 m from the centre.
    archery_destroy(game);
}

TEST(at_the_fair_all_shoot_at_once_and_like_shots_score_alike) {
    archery_t *game = started_party(archery_default_tuning(ARCHERY_FAIR), MAX_PLAYERS, 2);
    step_greedily(game);
    assert_int_equal(archery_flying(game), MAX_PLAYERS);
    while (game->round.phase == ROUND_PLAYING) {
        step_greedily(game);
    }
    assert_in_range(game->round.ticks, 3600, 3600 + ARCHERY_FLIGHT_TICKS);
    outcome_t outcome = archery_outcome(game);
    assert_true(outcome.scores[0] > 0);
    for (int seat = 1; seat < MAX_PLAYERS; seat++) {
        assert_near(outcome.scores[seat], outcome.scores[0], 0);
    }
    archery_destroy(game);
}

TEST(any_mix_of_ends_lanes_reloads_and_clocks_ends_for_four) {
    for (int mix = 0; mix < 16; mix++) {
        archery_tuning_t tuning = archery_default_tuning(ARCHERY_FAIR);
        tuning.lanes = mix & 1 ? 3 : 0;
        tuning.ends = mix & 2 ? 2 : 0;
        tuning.reload = mix & 4 ? 0.2f : 0;
        tuning.time_limit = mix & 8 ? 8.0f : 0;
        archery_t *game = started_party(tuning, MAX_PLAYERS, (uint64_t)mix);
        ty_random random = ty_random_seeded((uint64_t)mix);
        while (game->round.phase == ROUND_PLAYING) {
            intents_t intents = {0};
            for (int seat = 0; seat < MAX_PLAYERS; seat++) {
                intents[seat] =
                    (archery_intent_t){.nock = true, .loose = ty_random_int(&random, 0, seat) == 0};
                intents[seat].aim.y = ty_random_float(&random, -0.2f, 0.2f);
            }
            archery_step(game, intents);
            assert_true(game->round.ticks < 20000);
        }
        archery_destroy(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(archers_shoot_an_arrow_each_in_turn_and_meet_the_same_winds_and_gusts),
        cmocka_unit_test(the_target_steps_back_only_for_the_archer_who_has_the_streak),
        cmocka_unit_test(at_the_fair_all_shoot_at_once_and_like_shots_score_alike),
        cmocka_unit_test(any_mix_of_ends_lanes_reloads_and_clocks_ends_for_four),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
