// Pickup: layouts, par, and how a round starts and ends.
#include "tests/rules/pickup_play.h"

#include "games/pickup/rules/layout.h"
#include "tests/support/hooks.h"

#include <math.h>

/// Tries every order of the balls that are not in `visited`.
static double least_run(ty_vec2 from, const ty_vec2 *balls, int count, unsigned visited) {
    double least = visited + 1 == 1U << count ? 0 : HUGE_VAL;
    for (int i = 0; i < count; i++) {
        if (!(visited >> i & 1)) {
            double x = fabs((double)(balls[i].x - from.x)), z = fabs((double)(balls[i].y - from.y));
            double leg = fabs(x - z) + sqrt(2) * fmin(x, z);
            least = fmin(least, leg + least_run(balls[i], balls, count, visited | 1U << i));
        }
    }
    return least;
}

static void assert_balls_lie_apart(const pickup_layout_t *layout, float gap) {
    for (int i = 0; i < layout->ball_count; i++) {
        assert_true(fabsf(layout->balls[i].x) <= 4.75f && fabsf(layout->balls[i].y) <= 4.75f);
        assert_true(ty_vec2_length(layout->balls[i]) >= 1.5f);
        assert_near(ty_vec2_length(layout->velocities[i]), 0, 0);
        for (int j = 0; j < i; j++) {
            assert_true(ty_vec2_distance(layout->balls[i], layout->balls[j]) >= gap);
        }
    }
}

TEST(seven_balls_lie_on_the_floor_apart_and_clear_of_the_knight) {
    pickup_tuning_t tuning = pickup_default_tuning(PICKUP_CLASSIC);
    for (uint64_t seed = 0; seed < 1000; seed++) {
        pickup_layout_t layout = pickup_deal(&tuning, seed, 1);
        assert_int_equal(layout.ball_count, 7);
        assert_int_equal(layout.barrel_count, 0);
        assert_true(layout.par >= 6 && layout.par <= 7.5f);
        assert_balls_lie_apart(&layout, 1);
    }
}

TEST(par_is_the_least_time_over_every_order) {
    pickup_tuning_t tuning = pickup_default_tuning(PICKUP_CLASSIC);
    for (uint64_t seed = 0; seed < 200; seed++) {
        pickup_layout_t layout = pickup_deal(&tuning, seed, 1);
        assert_near(layout.par, least_run((ty_vec2){0}, layout.balls, 7, 0) / 3, 1e-4);
    }
}

TEST(unfiltered_layouts_have_a_median_par_of_seven_and_a_half) {
    pickup_tuning_t tuning = pickup_default_tuning(PICKUP_CLASSIC);
    tuning.par_min = 0;
    tuning.par_max = 100;
    int below = 0;
    for (uint64_t seed = 0; seed < 2000; seed++) {
        below += pickup_deal(&tuning, seed, 1).par < 7.5f;
    }
    assert_in_range(below, 880, 1120);
}

TEST(nothing_happens_until_start_and_then_for_one_second) {
    pickup_t *game = ready_game(pickup_default_tuning(PICKUP_CLASSIC), 1);
    pickup_intent_t busy = {.move = {1, 0}, .swing = true};
    hold_intent(game, busy, 100);
    assert_int_equal(game->round.state, PICKUP_READY);
    assert_false(pickup_outcome(game).busy);

    pickup_step(game, &INTENT(.start = true));
    assert_int_equal(game->round.wave.ball_count, 7);
    hold_intent(game, busy, 58);
    assert_int_equal(game->round.state, PICKUP_COUNTDOWN);
    assert_true(pickup_outcome(game).busy);
    pickup_step(game, &busy);
    assert_int_equal(game->round.state, PICKUP_PLAYING);
    assert_int_equal(game->round.elapsed, 0);
    assert_int_equal(pickup_swing_wait(&game->round.knights[0]), 0);
    assert_near(ty_vec2_length(game->round.knights[0].position), 0, 0);
    pickup_destroy(game);
}

TEST(start_does_nothing_during_a_round) {
    pickup_t *pressed = started_classic(1), *left_alone = started_classic(1);
    hold_intent(pressed, INTENT(.start = true), 30);
    hold_intent(left_alone, INTENT(0), 30);
    assert_int_equal(pickup_hash(pressed), pickup_hash(left_alone));
    pickup_destroy(pressed);
    pickup_destroy(left_alone);
}

/// Begins a round with `intent`, and checks that it plays out as it does in a game just made.
static void assert_begins_afresh(pickup_t *game, pickup_intent_t intent) {
    pickup_step(game, &intent);
    assert_true(pickup_outcome(game).began);
    pickup_t *fresh = ready_game(game->tuning, game->round.seed);
    pickup_step(fresh, &intent);
    assert_int_equal(pickup_hash(game), pickup_hash(fresh));
    let_bot_play(game, SKILL_GOOD, false);
    let_bot_play(fresh, SKILL_GOOD, false);
    assert_int_equal(pickup_hash(game), pickup_hash(fresh));
    pickup_destroy(fresh);
}

TEST(start_after_a_loss_or_a_win_resets_everything_and_deals_anew) {
    pickup_t *game = started_classic(1);
    hold_intent(game, INTENT(.move = {1, 1}, .swing = true), 600);
    for (pickup_state_t state = PICKUP_LOST; state >= PICKUP_WON; state--) {
        assert_int_equal(game->round.state, state);
        ty_vec2 first_ball = game->round.wave.balls[0].position;
        assert_begins_afresh(game, INTENT(.start = true));
        assert_true(ty_vec2_distance(first_ball, game->round.wave.balls[0].position) > 0);
    }
    pickup_destroy(game);
}

TEST(retry_deals_the_same_layout_at_any_time) {
    for (int ticks = 0; ticks < 700; ticks += 13) {
        pickup_t *game = ready_game(pickup_default_tuning(PICKUP_CLASSIC), 7);
        hold_intent(game, INTENT(.start = true), ticks > 0);
        hold_intent(game, INTENT(.move = {1, -1}, .swing = true), ticks);
        assert_begins_afresh(game, INTENT(.retry = true, .start = ticks % 2));
        assert_int_equal(game->round.seed, 7);
        pickup_destroy(game);
    }
}

TEST(time_runs_out_at_ten_seconds_or_fifteen_and_the_balls_go_back_to_the_pool) {
    for (pickup_mode_t mode = PICKUP_CLASSIC; mode <= PICKUP_RELAXED; mode++) {
        pickup_t *game = started_game(pickup_default_tuning(mode), 1);
        hold_intent(game, INTENT(0), mode == PICKUP_CLASSIC ? 599 : 899);
        assert_int_equal(game->round.state, PICKUP_PLAYING);
        assert_int_equal(ty_pool_handles(game->bodies).count, 7);
        pickup_step(game, &INTENT(0));
        assert_int_equal(game->round.state, PICKUP_LOST);
        assert_int_equal(ty_pool_handles(game->bodies).count, 0);
        assert_false(pickup_outcome(game).scored);
        assert_false(pickup_is_success(game, 0));
        pickup_destroy(game);
    }
}

/// Collects six balls, stands on the seventh, and clicks on this tick of the round.
static pickup_t *finish_with_click_at(int tick) {
    pickup_t *game = started_classic(3);
    pickup_bot_t bot = pickup_bot_start(SKILL_PERFECT, 0);
    for (pickup_intent_t intent; game->round.knights[0].collected < 6; pickup_step(game, &intent)) {
        pickup_bot_play(&bot, game, &intent);
    }
    run_to(game, game->round.wave.balls[nearest_ball(game)].position, 0.1f);
    hold_intent(game, INTENT(0), tick - 1 - game->round.elapsed);
    pickup_step(game, &INTENT(.swing = true));
    hold_intent(game, INTENT(0), 100);
    return game;
}

TEST(a_hit_frame_on_the_last_tick_counts_and_one_after_does_not) {
    pickup_t *in_time = finish_with_click_at(600 - 18), *too_late = finish_with_click_at(600 - 17);
    assert_int_equal(in_time->round.state, PICKUP_WON);
    assert_int_equal(too_late->round.state, PICKUP_LOST);
    assert_int_equal(too_late->round.knights[0].collected, 6);
    pickup_destroy(in_time);
    pickup_destroy(too_late);
}

TEST(the_seventh_ball_stops_the_clock_and_the_splits_stay) {
    pickup_t *game = finish_with_click_at(540 - 18);
    assert_true(pickup_is_success(game, 0));
    assert_near(pickup_outcome(game).score, 9, 0);
    assert_int_equal(game->round.wave.splits[6], 540);
    for (int i = 1; i < 7; i++) {
        assert_true(game->round.wave.splits[i] >= game->round.wave.splits[i - 1]);
    }
    pickup_destroy(game);
}

TEST(medals_come_from_par) {
    pickup_t *game = started_classic(5);
    outcome_t result = let_bot_play(game, SKILL_GOOD, false);
    const double shares[] = {1.2, 1.05, 0.92};
    int earned = 0;
    for (int i = 0; i < 3; i++) {
        assert_near(result.medal_scores[i], shares[i] * (double)game->round.wave.par, 0.0051);
        earned += result.score <= result.medal_scores[i];
    }
    assert_int_equal(result.medal, earned);
    pickup_destroy(game);
}

TEST(values_that_make_no_game_together_are_refused) {
    pickup_tuning_t tunings[4];
    for (int i = 0; i < 4; i++) {
        tunings[i] = pickup_default_tuning(i == 3 ? PICKUP_RUSH : PICKUP_CLASSIC);
    }
    tunings[0].hit_ticks = 31;
    tunings[1].par_min = 8;
    tunings[2].ball_gap = 3;
    tunings[3].ball_gap = 3;
    for (int i = 0; i < 4; i++) {
        pickup_t *game = NULL;
        assert_fails(pickup_create(&tunings[i], 1, 1, (ty_allocator){0}, &game), TY_ERROR_ARGUMENT);
        pickup_destroy(game);
    }
}

TEST(any_number_of_balls_can_be_won) {
    pickup_tuning_t tuning = pickup_default_tuning(PICKUP_CLASSIC);
    tuning.time_limit = 60;
    for (tuning.balls = 1; tuning.balls <= PICKUP_MAX_BALLS; tuning.balls += 7) {
        pickup_t *game = ready_game(tuning, 1);
        assert_true(let_bot_play(game, SKILL_PERFECT, false).scored);
        assert_int_equal(game->round.knights[0].collected, tuning.balls);
        pickup_destroy(game);
    }
}

TEST(the_bot_wins_at_other_speeds_too) {
    pickup_tuning_t tuning = pickup_default_tuning(PICKUP_CLASSIC);
    tuning.par_min = 0;
    tuning.time_limit = 60;
    for (int speed = 1; speed <= 15; speed++) {
        tuning.speed = (float)speed;
        pickup_t *game = ready_game(tuning, (uint64_t)speed);
        assert_true(let_bot_play(game, SKILL_PERFECT, false).scored);
        pickup_destroy(game);
    }
}

TEST(each_failed_allocation_is_reported_and_leaks_nothing) {
    pickup_tuning_t tuning = pickup_default_tuning(PICKUP_CLASSIC);
    pickup_t *game = NULL;
    allocation_log log = {.fail_at = 1};
    ty_status status;
    while ((status = pickup_create(&tuning, 1, 1, logged_allocator(&log), &game)).error) {
        assert_fails(status, TY_ERROR_MEMORY);
        assert_int_equal(log.live, 0);
        log = (allocation_log){.fail_at = log.fail_at + 1};
    }
    assert_true(log.fail_at > 3);
    pickup_destroy(game);
    assert_int_equal(log.live, 0);
}

// Balls dropped at random 3 m apart jam at about this many, which is more than any game allows.
TEST(a_floor_that_jams_is_dealt_again) {
    pickup_tuning_t tuning = pickup_default_tuning(PICKUP_CLASSIC);
    tuning.balls = 12;
    tuning.ball_gap = 3;
    tuning.par_max = 3600;
    for (uint64_t seed = 0; seed < 20; seed++) {
        pickup_layout_t layout = pickup_deal(&tuning, seed, 1);
        assert_int_equal(layout.ball_count, 12);
        assert_balls_lie_apart(&layout, 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seven_balls_lie_on_the_floor_apart_and_clear_of_the_knight),
        cmocka_unit_test(par_is_the_least_time_over_every_order),
        cmocka_unit_test(unfiltered_layouts_have_a_median_par_of_seven_and_a_half),
        cmocka_unit_test(nothing_happens_until_start_and_then_for_one_second),
        cmocka_unit_test(start_does_nothing_during_a_round),
        cmocka_unit_test(start_after_a_loss_or_a_win_resets_everything_and_deals_anew),
        cmocka_unit_test(retry_deals_the_same_layout_at_any_time),
        cmocka_unit_test(time_runs_out_at_ten_seconds_or_fifteen_and_the_balls_go_back_to_the_pool),
        cmocka_unit_test(a_hit_frame_on_the_last_tick_counts_and_one_after_does_not),
        cmocka_unit_test(the_seventh_ball_stops_the_clock_and_the_splits_stay),
        cmocka_unit_test(medals_come_from_par),
        cmocka_unit_test(values_that_make_no_game_together_are_refused),
        cmocka_unit_test(any_number_of_balls_can_be_won),
        cmocka_unit_test(the_bot_wins_at_other_speeds_too),
        cmocka_unit_test(each_failed_allocation_is_reported_and_leaks_nothing),
        cmocka_unit_test(a_floor_that_jams_is_dealt_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
