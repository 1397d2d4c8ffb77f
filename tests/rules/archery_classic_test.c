// The classic round: starting, the bow, the target's moves, and each arrow's life.
#include "tests/rules/archery_play.h"

#include "tests/support/hooks.h"

#define DEGREE (TY_PI / 180)

static archery_t *calm_round(void) {
    return range_started(still_air(ARCHERY_CLASSIC), 1);
}

TEST(nothing_is_nocked_or_shot_before_the_start) {
    archery_t *game = range_ready(archery_default_tuning(ARCHERY_CLASSIC), 1);
    range_loose_at(game, 0, 0);
    assert_int_equal(game->round.phase, ROUND_READY);
    assert_false(archery_can_nock(game, 0));
    assert_int_equal(ty_pool_handles(game->arrows).count, 0);
    STEP(game, .start = true, .nock = true, .loose = true);
    assert_true(archery_outcome(game).began && archery_outcome(game).busy);
    assert_int_equal(range_count(game, ARROW_FLYING), 1);
    archery_destroy(game);
}

TEST(a_restart_clears_score_and_arrows_and_a_second_start_does_not) {
    archery_t *game = calm_round(), *fresh = range_ready(still_air(ARCHERY_CLASSIC), 1);
    for (int i = 0; i < 3; i++) {
        range_shoot_at(game, 0, 0);
    }
    range_loose_at(game, 0, 0);
    STEP(game, .start = true, .nock = true);
    assert_int_equal(game->round.archers[0].score, 15);
    STEP(game, .retry = true);
    STEP(fresh, .retry = true);
    assert_int_equal(archery_hash(game), archery_hash(fresh));
    range_wait(game, 200);
    assert_int_equal(game->round.archers[0].score + game->round.archers[0].landed +
                         game->round.archers[0].loosed,
                     0);
    assert_int_equal(ty_pool_handles(game->arrows).count, 0);
    assert_near(game->round.distance, 25, 0);
    archery_destroy(game);
    archery_destroy(fresh);
}

TEST(a_second_nock_does_nothing) {
    archery_t *game = range_started(archery_default_tuning(ARCHERY_CLASSIC), 1);
    STEP(game, .nock = true);
    ty_vec2 wind = archery_wind(game, 0);
    for (int i = 0; i < 20; i++) {
        STEP(game, .nock = true);
        assert_near(ty_vec2_distance(archery_wind(game, 0), wind), 0, 0);
    }
    assert_int_equal(ty_pool_handles(game->arrows).count, 1);
    archery_destroy(game);
}

TEST(an_arrow_can_be_nocked_while_the_button_is_held_and_others_fly) {
    archery_t *game = calm_round();
    range_loose_at(game, 0, 0);
    STEP(game, .draw = true);
    assert_int_equal(game->round.archers[0].drawn_ticks, 0);
    STEP(game, .draw = true, .nock = true);
    assert_true(game->round.archers[0].events.drew);
    STEP(game, .loose = true);
    assert_int_equal(range_count(game, ARROW_FLYING), 2);
    archery_destroy(game);
}

TEST(a_release_with_no_arrow_shoots_nothing_and_letting_down_keeps_the_arrow) {
    archery_t *game = calm_round();
    STEP(game, .loose = true);
    STEP(game, .nock = true, .draw = true);
    STEP(game, 0);
    assert_true(game->round.archers[0].events.let_down && archery_is_nocked(game, 0));
    assert_int_equal(game->round.archers[0].loosed, 0);
    archery_destroy(game);
}

TEST(a_long_hold_and_none_shoot_alike) {
    archery_t *game = calm_round();
    ty_vec3 quick = range_shoot_at(game, 1, 1)->position;
    for (int i = 0; i < 600; i++) {
        STEP(game, .nock = true, .draw = true, .aim = {-0.1f, 0.1f});
    }
    assert_near(ty_vec3_distance(range_shoot_at(game, 1, 1)->position, quick), 0, 0);
    archery_destroy(game);
}

TEST(every_three_bullseyes_move_the_target_five_metres_back_up_to_45) {
    archery_t *game = calm_round();
    for (int i = 0; i < 18; i++) {
        int moves = i / 3;
        assert_near(range_shoot_at(game, 0, 0)->distance, fmin(25 + 5 * moves, 45), 0);
    }
    assert_int_equal(game->round.archers[0].streak, 18);
    archery_destroy(game);
}

TEST(a_three_or_four_ends_the_streak_and_less_brings_the_target_home) {
    static const struct {
        float x, distance_after;
    } SHOTS[] = {{0, 25}, {0, 25}, {0.7f, 25}, {0, 25}, {0, 25}, {0, 30}, {1.4f, 30}, {0, 30},
                 {0, 30}, {0, 35}, {1.6f, 25}, {0, 25}, {0, 25}, {0, 30}, {4, 25}};
    archery_t *game = calm_round();
    for (int i = 0; i < TY_COUNT_OF(SHOTS); i++) {
        range_shoot_at(game, SHOTS[i].x, 0);
        assert_near(game->round.distance, SHOTS[i].distance_after, 0);
    }
    archery_destroy(game);
}

TEST(the_target_moves_only_while_no_arrow_flies) {
    archery_t *game = calm_round();
    for (int i = 0; i < 5; i++) {
        range_loose_at(game, 0, 0);
        range_wait(game, 30);
        assert_near(game->round.distance, 25, 0);
    }
    assert_near(range_settle(game)->distance, 25, 0);
    assert_near(game->round.distance, 30, 0);
    assert_int_equal(game->round.archers[0].score, 25);
    archery_destroy(game);
}

TEST(a_hit_trembles_about_six_degrees_for_a_second_then_rests_as_it_landed) {
    archery_t *game = calm_round();
    range_shoot_at(game, 1, 0);
    const archery_arrow_t *arrow = ty_pool_get(game->arrows, range_find(game, ARROW_IN_TARGET));
    archery_arrow_t landed = *arrow;
    assert_near(arrow->tip.x, 1, 1e-3);
    assert_near(arrow->direction.y, -sin(asin(9.81 * 25 / 900) / 2), 1e-3);
    float early = 0, late = 0;
    for (int i = 0; i < 60; i++) {
        assert_true(archery_is_trembling(game));
        float *most = i < 30 ? &early : &late;
        *most = fmaxf(*most, ty_vec2_length(archery_tremble(game, arrow)));
        STEP(game, 0);
    }
    assert_near(early, 6 * DEGREE, 0.25f * DEGREE);
    assert_true(late > 0 && late < early / 3);
    assert_false(archery_is_trembling(game));
    assert_near(ty_vec2_length(archery_tremble(game, arrow)), 0, 0);
    assert_near(ty_vec3_distance(arrow->tip, landed.tip), 0, 0);
    assert_near(ty_vec3_distance(arrow->direction, landed.direction), 0, 0);
    archery_destroy(game);
}

TEST(the_next_release_ends_a_tremble_and_a_nock_does_not) {
    archery_t *game = calm_round();
    range_shoot_at(game, 0, 0);
    STEP(game, .nock = true, .draw = true);
    assert_true(archery_is_trembling(game));
    STEP(game, .loose = true);
    assert_false(archery_is_trembling(game));
    archery_destroy(game);
}

TEST(a_miss_scores_nothing_and_says_which_way_it_went) {
    static const struct {
        float x, y;
        archery_miss_t way;
    } MISSES[] = {{0, 3, MISS_HIGH},    {1, 9, MISS_HIGH},  {0, -2.8f, MISS_LOW},
                  {1, -9, MISS_LOW},    {-3, 1, MISS_LEFT}, {3, -1, MISS_RIGHT},
                  {30, -9, MISS_RIGHT}, {0, 400, MISS_HIGH}};
    archery_t *game = calm_round();
    for (int i = 0; i < TY_COUNT_OF(MISSES); i++) {
        const archery_shot_t *shot = range_shoot_at(game, MISSES[i].x, MISSES[i].y);
        assert_int_equal(shot->points, 0);
        assert_int_equal(shot->miss, MISSES[i].way);
        assert_false(archery_is_trembling(game));
    }
    archery_destroy(game);
}

TEST(a_miss_stays_in_the_ground_for_three_seconds_or_flies_out_of_range) {
    archery_t *game = calm_round();
    assert_near(range_shoot_at(game, 3, 0)->position.y, 0, 1e-4);
    range_wait(game, 179);
    assert_int_equal(range_count(game, ARROW_IN_GROUND), 1);
    range_wait(game, 1);
    assert_int_equal(ty_pool_handles(game->arrows).count, 0);
    assert_true(range_shoot_at(game, 0, 8)->position.y > 1);
    assert_int_equal(ty_pool_handles(game->arrows).count, 0);
    archery_destroy(game);
}

TEST(the_target_keeps_the_latest_64_arrows) {
    archery_t *game = calm_round();
    for (int i = 0; i < 200; i++) {
        range_loose_at(game, 1.2f, 0);
    }
    range_settle(game);
    assert_int_equal(game->round.archers[0].score, 600);
    ty_handle_span handles = ty_pool_handles(game->arrows);
    assert_int_equal(handles.count, 64);
    for (int i = 0; i < handles.count; i++) {
        assert_in_range(((archery_arrow_t *)ty_pool_get(game->arrows, handles.items[i]))->shot, 136,
                        199);
    }
    archery_destroy(game);
}

TEST(an_arrow_that_was_stuck_and_trembling_keeps_nothing_when_it_is_reused) {
    archery_t *game = calm_round();
    range_shoot_at(game, 1, 1);
    range_wait(game, 2);
    ty_handle old = range_find(game, ARROW_IN_TARGET);
    assert_true(archery_is_trembling(game));
    STEP(game, .retry = true, .nock = true);
    ty_handle reused = range_find(game, ARROW_NOCKED);
    const archery_arrow_t *arrow = ty_pool_get(game->arrows, reused);
    assert_int_equal(reused.index, old.index);
    assert_null(ty_pool_get(game->arrows, old));
    assert_null(ty_pool_get(game->targets, arrow->target));
    assert_near(ty_vec3_length(arrow->tip) + ty_vec3_length(arrow->direction), 0, 0);
    assert_false(archery_is_trembling(game));
    assert_near(range_shoot_at(game, -1, 0)->at.x, -1, 1e-3);
    archery_destroy(game);
}

TEST(the_record_is_the_best_ten_in_a_row) {
    archery_t *game = calm_round();
    for (int i = 0; i < 9; i++) {
        range_shoot_at(game, 0.7f, 0);
    }
    assert_int_equal(game->round.archers[0].last_run, 36);
    assert_false(archery_outcome(game).scored);
    for (int i = 0; i < 7; i++) {
        range_shoot_at(game, i < 5 ? 0 : 2.2f, 0);
    }
    outcome_t result = archery_outcome(game);
    assert_int_equal(game->round.archers[0].last_run, 3 * 4 + 5 * 5 + 2 * 1);
    assert_true(result.scored && result.phase == ROUND_PLAYING && !result.busy);
    assert_near(result.score, 5 * 4 + 5 * 5, 0);
    assert_int_equal(result.medal, MEDAL_SILVER);
    archery_destroy(game);
}

TEST(arrows_never_run_out_and_the_list_keeps_the_latest_hundred_thousand) {
    archery_tuning_t tuning = still_air(ARCHERY_CLASSIC);
    tuning.speed = 1000;
    archery_t *game = range_started(tuning, 1);
    for (int i = 0; i < 100005; i++) {
        range_loose_at(game, i == 5 ? 2.2f : 0.7f, 0);
    }
    range_settle(game);
    assert_int_equal(game->round.archers[0].score, 4 * 100004 + 1);
    assert_int_equal(archery_first_shot(game, 0), 5);
    assert_int_equal(archery_shot_at(game, 0, 5)->points, 1);
    archery_destroy(game);
}

TEST(a_shot_at_the_sky_on_every_tick_still_finds_an_arrow) {
    archery_t *game = range_started(archery_default_tuning(ARCHERY_CLASSIC), 1);
    for (int i = 0; i < 900; i++) {
        range_loose_at(game, 0, i < 100 ? 0 : 400);
    }
    assert_int_equal(game->round.archers[0].loosed, 900);
    range_settle(game);
    archery_destroy(game);
}

TEST(each_failed_allocation_gives_an_error_and_leaks_nothing) {
    archery_tuning_t tuning = archery_default_tuning(ARCHERY_CLASSIC);
    archery_t *game = NULL;
    allocation_log log = {0};
    for (int fail_at = 1; !game; fail_at++) {
        log = (allocation_log){.fail_at = fail_at};
        ty_status status = archery_create(&tuning, 1, 1, logged_allocator(&log), &game);
        assert_int_equal(status.error, game ? TY_OK : TY_ERROR_MEMORY);
        assert_true(game || log.live == 0);
    }
    assert_true(log.fail_at > 5);
    archery_destroy(game);
    archery_destroy(NULL);
    assert_int_equal(log.live, 0);
}

TEST(a_nock_after_the_release_in_one_tick_takes_a_new_arrow_unless_one_is_still_nocked) {
    archery_t *game = calm_round();
    STEP(game, .nock = true, .loose = true, .nock_next = true);
    ty_handle next = range_find(game, ARROW_NOCKED);
    assert_int_equal(range_count(game, ARROW_FLYING), 1);
    STEP(game, .nock_next = true);
    assert_false(game->round.archers[0].events.nocked);
    assert_true(ty_handle_equal(range_find(game, ARROW_NOCKED), next));
    archery_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_nocked_or_shot_before_the_start),
        cmocka_unit_test(a_restart_clears_score_and_arrows_and_a_second_start_does_not),
        cmocka_unit_test(a_second_nock_does_nothing),
        cmocka_unit_test(an_arrow_can_be_nocked_while_the_button_is_held_and_others_fly),
        cmocka_unit_test(a_release_with_no_arrow_shoots_nothing_and_letting_down_keeps_the_arrow),
        cmocka_unit_test(a_long_hold_and_none_shoot_alike),
        cmocka_unit_test(every_three_bullseyes_move_the_target_five_metres_back_up_to_45),
        cmocka_unit_test(a_three_or_four_ends_the_streak_and_less_brings_the_target_home),
        cmocka_unit_test(the_target_moves_only_while_no_arrow_flies),
        cmocka_unit_test(a_hit_trembles_about_six_degrees_for_a_second_then_rests_as_it_landed),
        cmocka_unit_test(the_next_release_ends_a_tremble_and_a_nock_does_not),
        cmocka_unit_test(a_miss_scores_nothing_and_says_which_way_it_went),
        cmocka_unit_test(a_miss_stays_in_the_ground_for_three_seconds_or_flies_out_of_range),
        cmocka_unit_test(the_target_keeps_the_latest_64_arrows),
        cmocka_unit_test(an_arrow_that_was_stuck_and_trembling_keeps_nothing_when_it_is_reused),
        cmocka_unit_test(the_record_is_the_best_ten_in_a_row),
        cmocka_unit_test(arrows_never_run_out_and_the_list_keeps_the_latest_hundred_thousand),
        cmocka_unit_test(a_shot_at_the_sky_on_every_tick_still_finds_an_arrow),
        cmocka_unit_test(each_failed_allocation_gives_an_error_and_leaks_nothing),
        cmocka_unit_test(
            a_nock_after_the_release_in_one_tick_takes_a_new_arrow_unless_one_is_still_nocked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
