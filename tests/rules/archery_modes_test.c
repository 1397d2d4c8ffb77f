// The ends of an olympic round, the fair's lanes, and how well each mode tells skills apart.
#include "tests/rules/archery_play.h"

#include <stdio.h>

TEST(an_olympic_round_is_three_ends_of_six_and_each_starts_on_a_clear_face) {
    archery_t *game = range_started(still_air(ARCHERY_OLYMPIC), 1);
    for (int end = 0; end < 3; end++) {
        assert_false(archery_outcome(game).scored);
        for (int i = 0; i < 20; i++) {
            range_loose_at(game, 0, 0);
        }
        assert_int_equal(ty_pool_handles(game->arrows).count, 6);
        assert_near(range_settle(game)->distance, 70, 0);
        assert_int_equal(game->round.archers[0].score, 60 * (end + 1));
    }
    outcome_t result = archery_outcome(game);
    assert_true(result.phase == ROUND_OVER && result.scored && result.medal == MEDAL_GOLD);
    range_loose_at(game, 0, 0);
    assert_int_equal(game->round.archers[0].loosed, 18);
    archery_destroy(game);
}

TEST(the_fair_lasts_a_minute_and_an_arrow_loosed_in_time_counts) {
    archery_t *game = range_started(archery_default_tuning(ARCHERY_FAIR), 1),
              *idle = range_started(game->tuning, 1);
    range_wait(idle, 3598);
    assert_int_equal(archery_outcome(idle).phase, ROUND_PLAYING);
    range_wait(idle, 1);
    assert_true(idle->round.phase == ROUND_OVER && !archery_is_nocked(idle, 0));
    range_wait(game, 3598);
    STEP(game, .loose = true);
    assert_int_equal(game->round.phase, ROUND_PLAYING);
    range_settle(game);
    assert_true(game->round.phase == ROUND_OVER && game->round.archers[0].landed == 1);
    archery_destroy(game);
    archery_destroy(idle);
}

TEST(after_a_round_start_deals_a_new_seed_and_retry_the_same_one) {
    for (int retry = 0; retry < 2; retry++) {
        archery_intent_t again = {.start = !retry, .retry = retry};
        archery_t *game = range_started(archery_default_tuning(ARCHERY_FAIR), 5);
        while (game->round.phase != ROUND_OVER) {
            STEP(game, .loose = true);
        }
        archery_step(game, &again);
        assert_int_equal(archery_outcome(game).seed == 5, retry);
        archery_t *fresh = range_ready(game->tuning, archery_outcome(game).seed);
        archery_step(fresh, &again);
        for (int i = 0; i < 600; i++) {
            assert_int_equal(archery_hash(game), archery_hash(fresh));
            STEP(game, .loose = true);
            STEP(fresh, .loose = true);
        }
        archery_destroy(game);
        archery_destroy(fresh);
    }
}

TEST(fair_arrows_nock_themselves_after_a_reload) {
    archery_t *game = range_started(archery_default_tuning(ARCHERY_FAIR), 1);
    for (int i = 0; i < 330; i++) {
        STEP(game, .nock = true, .loose = true);
    }
    assert_int_equal(game->round.archers[0].loosed, 10);
    archery_destroy(game);
}

/// Waits for a target of this kind near the middle of a lane, and shoots at it with a full lead or
/// with none.
static const archery_shot_t *shoot_moving(archery_t *game, int lane, bool golden, bool lead) {
    for (;; range_wait(game, 1)) {
        archery_lane_t row = archery_lane_at(&game->tuning, lane);
        const archery_target_t *target =
            archery_nearest_target(game, (ty_vec3){0, row.height, -row.distance});
        assert_int_equal(game->round.phase, ROUND_PLAYING);
        if (archery_is_nocked(game, 0) && target->lane == lane && target->golden == golden &&
            fabsf(target->centre.x) < 0.2f) {
            float x =
                target->centre.x + (lead ? target->speed * row.distance / game->tuning.speed : 0);
            STEP(game, .loose = true, .aim = {x / row.distance, (row.height - 3) / row.distance});
            return range_settle(game);
        }
    }
}

TEST(a_fair_hit_is_worth_its_ring_times_its_lane_times_the_streak_bonus) {
    archery_tuning_t tuning = still_air(ARCHERY_FAIR);
    tuning.time_limit = 600;
    archery_t *game = range_started(tuning, 1);
    for (int i = 0; i < 15; i++) {
        const archery_shot_t *shot = shoot_moving(game, i % 3, false, true);
        assert_near(shot->distance, 18 + 10 * (i % 3), 0);
        assert_int_equal(shot->points, 5 * (i % 3 + 1) * (i < 12 ? i / 3 + 1 : 4));
    }
    assert_int_equal(shoot_moving(game, 1, true, true)->points, 5 * 2 * 3 * 4);
    assert_int_equal(shoot_moving(game, 2, false, false)->points, 0);
    assert_int_equal(shoot_moving(game, 0, false, true)->points, 5);
    assert_int_equal(game->round.archers[0].best_streak, 16);
    archery_destroy(game);
}

TEST(a_struck_target_topples_and_takes_its_arrow_with_it) {
    archery_t *game = range_started(still_air(ARCHERY_FAIR), 1);
    shoot_moving(game, 0, false, true);
    ty_handle struck =
        ((archery_arrow_t *)ty_pool_get(game->arrows, range_find(game, ARROW_IN_TARGET)))->target;
    range_wait(game, ARCHERY_TOPPLE_TICKS);
    assert_null(ty_pool_get(game->targets, struck));
    assert_int_equal(range_count(game, ARROW_IN_TARGET), 0);
    archery_destroy(game);
}

TEST(the_lanes_run_the_same_however_they_are_played) {
    archery_t *idle = range_started(archery_default_tuning(ARCHERY_FAIR), 9),
              *busy = range_started(idle->tuning, 9);
    for (int i = 0; i < 3000; i++) {
        STEP(idle, 0);
        STEP(busy, .loose = true);
    }
    assert_true(busy->round.archers[0].score > 0);
    assert_int_equal(idle->round.targets_raised, busy->round.targets_raised);
    assert_memory_equal(idle->round.lane_gaps, busy->round.lane_gaps, sizeof idle->round.lane_gaps);
    archery_destroy(idle);
    archery_destroy(busy);
}

TEST(shooting_blindly_as_fast_as_possible_wins_no_fair_silver) {
    for (int seed = 1; seed <= 60; seed++) {
        archery_t *game = range_started(archery_default_tuning(ARCHERY_FAIR), (uint64_t)seed);
        archery_lane_t lane = archery_lane_at(&game->tuning, seed % 3);
        while (game->round.phase != ROUND_OVER) {
            STEP(game, .loose = true, .aim = {0, (lane.height - 3) / lane.distance});
        }
        assert_true(archery_outcome(game).medal < MEDAL_SILVER);
        archery_destroy(game);
    }
}

typedef struct medal_count {
    int at_least[MEDAL_GOLD + 1];
} medal_count_t;

static medal_count_t play_200_seeds(archery_mode_t mode, skill_t level) {
    static const char *const MODES[] = {"classic", "olympic", "fair"};
    static const char *const SKILLS[] = {"weak", "good", "expert", "default"};
    medal_count_t won = {0};
    double sum = 0;
    for (uint64_t seed = 1; seed <= 200; seed++) {
        archery_t *game = range_ready(archery_default_tuning(mode), seed);
        range_let_bot_play(game, level, seed);
        assert_true(mode != ARCHERY_CLASSIC || game->round.archers[0].loosed == 10);
        sum += archery_outcome(game).score;
        for (medal_t award = MEDAL_NONE; award <= archery_outcome(game).medal; award++) {
            won.at_least[award]++;
        }
        archery_destroy(game);
    }
    printf("%-8s %-8s mean %6.1f  bronze %3d  silver %3d  gold %3d\n", MODES[mode], SKILLS[level],
           sum / 200, won.at_least[MEDAL_BRONZE], won.at_least[MEDAL_SILVER],
           won.at_least[MEDAL_GOLD]);
    return won;
}

TEST(in_each_mode_the_weak_rarely_get_bronze_the_good_usually_silver_and_gold_is_reachable) {
    for (archery_mode_t mode = 0; mode < ARCHERY_MODE_COUNT; mode++) {
        assert_in_range(play_200_seeds(mode, SKILL_WEAK).at_least[MEDAL_BRONZE], 0, 30);
        medal_count_t good = play_200_seeds(mode, SKILL_GOOD);
        assert_in_range(good.at_least[MEDAL_SILVER], 140, 200);
        assert_in_range(good.at_least[MEDAL_GOLD], 0, 20);
        assert_in_range(play_200_seeds(mode, SKILL_EXPERT).at_least[MEDAL_GOLD], 100, 200);
        assert_int_equal(play_200_seeds(mode, SKILL_PERFECT).at_least[MEDAL_GOLD], 200);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_olympic_round_is_three_ends_of_six_and_each_starts_on_a_clear_face),
        cmocka_unit_test(the_fair_lasts_a_minute_and_an_arrow_loosed_in_time_counts),
        cmocka_unit_test(after_a_round_start_deals_a_new_seed_and_retry_the_same_one),
        cmocka_unit_test(fair_arrows_nock_themselves_after_a_reload),
        cmocka_unit_test(a_fair_hit_is_worth_its_ring_times_its_lane_times_the_streak_bonus),
        cmocka_unit_test(a_struck_target_topples_and_takes_its_arrow_with_it),
        cmocka_unit_test(the_lanes_run_the_same_however_they_are_played),
        cmocka_unit_test(shooting_blindly_as_fast_as_possible_wins_no_fair_silver),
        cmocka_unit_test(
            in_each_mode_the_weak_rarely_get_bronze_the_good_usually_silver_and_gold_is_reachable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
