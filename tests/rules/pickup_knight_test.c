// Pickup: running, touching, swinging, staggering and the cues.
#include "tests/rules/pickup_play.h"

#include <math.h>

/// Clicks, holds `move` up to and through the hit frame, and returns that tick's miss, if any.
static const pickup_event_t *swing_through(pickup_t *game, ty_vec2 move) {
    pickup_step(game, &INTENT(.move = move, .swing = true));
    hold_intent(game, INTENT(.move = move), 18);
    return find_event(game, PICKUP_MISSED);
}

static int ticks_until(pickup_t *game, pickup_event_kind_t kind, int most) {
    for (int tick = 1; tick <= most; tick++) {
        pickup_step(game, &INTENT(0));
        if (find_event(game, kind)) {
            return tick;
        }
    }
    return 0;
}

TEST(he_runs_at_three_in_every_direction_and_starts_and_stops_at_once) {
    const ty_vec2 moves[] = {{1, 0}, {0, -1}, {1, 1}, {-1, 1}, {0.2f, -0.1f}};
    for (int i = 0; i < 5; i++) {
        pickup_t *game = started_classic(1);
        ty_vec2 way = ty_vec2_normalize(moves[i]);
        pickup_step(game, &INTENT(.move = moves[i]));
        assert_near(ty_vec2_distance(game->round.knights[0].position, ty_vec2_scale(way, 0.05f)), 0,
                    1e-6);
        hold_intent(game, INTENT(.move = moves[i]), 59);
        hold_intent(game, INTENT(0), 10);
        assert_near(ty_vec2_distance(game->round.knights[0].position, ty_vec2_scale(way, 3)), 0,
                    1e-4);
        pickup_destroy(game);
    }
}

TEST(his_centre_stays_within_five) {
    pickup_t *game = started_classic(1);
    hold_intent(game, INTENT(.move = {1, -1}), 200);
    assert_near(game->round.knights[0].position.x, 5, 0);
    assert_near(game->round.knights[0].position.y, -5, 0);
    hold_intent(game, INTENT(.move = {-1, 1}), 300);
    assert_near(game->round.knights[0].position.x, -5, 0);
    assert_near(game->round.knights[0].position.y, 5, 0);
    pickup_destroy(game);
}

TEST(he_turns_at_ten_radians_a_second_and_that_does_not_steer_him) {
    pickup_t *game = started_classic(1);
    hold_intent(game, INTENT(.move = {1, 0}), 6);
    assert_near(game->round.knights[0].facing, 1, 1e-5);
    assert_near(game->round.knights[0].position.y, 0, 0);
    hold_intent(game, INTENT(.move = {1, 0}), 6);
    assert_near(game->round.knights[0].facing, TY_PI / 2, 1e-5);
    pickup_destroy(game);
}

TEST(he_walks_through_a_ball_touching_it_within_three_quarters_and_collects_nothing) {
    pickup_t *game = started_classic(1);
    int ball = nearest_ball(game), touched_ticks = 0;
    ty_vec2 way = way_to_ball(game, ball);
    for (int tick = 0; tick < 100; tick++) {
        pickup_step(game, &INTENT(.move = way));
        bool touched = pickup_ball_body(game, ball)->touched;
        assert_int_equal(touched, distance_to_ball(game, ball) <= 0.75f);
        touched_ticks += touched;
    }
    assert_int_equal(touched_ticks, 30);
    assert_int_equal(game->round.knights[0].collected, 0);
    pickup_destroy(game);
}

TEST(the_hit_frame_comes_eighteen_ticks_after_the_click_and_the_swing_ends_at_thirty) {
    pickup_t *game = started_classic(1);
    int ball = nearest_ball(game);
    run_to(game, game->round.wave.balls[ball].position, 0.1f);
    pickup_step(game, &INTENT(.swing = true));
    int clicked = game->round.elapsed;
    assert_int_equal(ticks_until(game, PICKUP_COLLECTED, 60), 18);
    assert_int_equal(game->round.wave.balls[ball].collected_at, clicked + 18);
    assert_null(pickup_ball_body(game, ball));
    hold_intent(game, INTENT(.swing = true), 11);
    assert_null(find_event(game, PICKUP_SWUNG));
    assert_int_equal(ticks_until(game, PICKUP_SWUNG, 60), 1);
    pickup_destroy(game);
}

TEST(the_hit_frame_comes_after_that_ticks_move) {
    for (int ticks_short = 0; ticks_short <= 1; ticks_short++) {
        pickup_t *game = started_classic(1);
        int ball = 0;
        while (distance_to_ball(game, ball) < 2) {
            ball++;
        }
        // From here the 19th move, that of the hit frame, is the first that brings him in reach.
        run_to(game, game->round.wave.balls[ball].position,
               0.75f + 0.05f * (float)(19 + ticks_short));
        swing_through(game, way_to_ball(game, ball));
        assert_int_equal(game->round.wave.balls[ball].collected_at != 0, !ticks_short);
        pickup_destroy(game);
    }
}

TEST(one_hit_frame_collects_every_ball_touched) {
    int doubles = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        pickup_t *game = started_classic(seed);
        const pickup_ball_t *balls = game->round.wave.balls;
        for (int pair = 0; pair < 49 && !game->round.knights[0].collected; pair++) {
            ty_vec2 a = balls[pair / 7].position, b = balls[pair % 7].position;
            if (pair / 7 != pair % 7 && ty_vec2_distance(a, b) < 1.35f) {
                run_to(game, ty_vec2_lerp(a, b, 0.5f), 0.05f);
                swing_through(game, (ty_vec2){0});
                assert_int_equal(balls[pair / 7].collected_at, game->round.elapsed);
                assert_int_equal(balls[pair % 7].collected_at, game->round.elapsed);
                doubles++;
            }
        }
        pickup_destroy(game);
    }
    assert_true(doubles > 0);
}

TEST(he_swings_at_full_speed_and_a_miss_halves_it_for_four_tenths) {
    pickup_t *game = started_classic(1);
    ty_vec2 away = ty_vec2_scale(way_to_ball(game, nearest_ball(game)), -1);
    assert_non_null(swing_through(game, away));
    assert_near(ty_vec2_length(game->round.knights[0].position), 19 * 0.05, 1e-4);
    hold_intent(game, INTENT(.move = away), 24);
    assert_near(ty_vec2_length(game->round.knights[0].position), 19 * 0.05 + 24 * 0.025, 1e-4);
    pickup_step(game, &INTENT(.move = away));
    assert_near(ty_vec2_length(game->round.knights[0].position), 20 * 0.05 + 24 * 0.025, 1e-4);
    pickup_destroy(game);
}

TEST(a_masher_gets_one_hit_frame_a_swing_and_no_swing_while_staggered) {
    pickup_t *game = started_classic(1);
    for (int tick = 0; tick < 500; tick++) {
        pickup_step(game, &INTENT(.swing = true));
        assert_int_equal(find_event(game, PICKUP_SWUNG) != NULL, tick % 42 == 0);
        assert_int_equal(find_event(game, PICKUP_MISSED) != NULL, tick % 42 == 18);
    }
    pickup_destroy(game);
}

TEST(a_click_in_the_last_nine_ticks_before_he_can_swing_is_kept) {
    for (int hits = 0; hits <= 1; hits++) {
        int free_after = hits ? 30 : 42;
        for (int clicked = 1; clicked < free_after; clicked++) {
            pickup_t *game = started_classic(1);
            run_to(game, game->round.wave.balls[nearest_ball(game)].position, hits ? 0.1f : 100);
            pickup_step(game, &INTENT(.swing = true));
            hold_intent(game, INTENT(0), clicked - 1);
            pickup_step(game, &INTENT(.swing = true));
            int wait = free_after - clicked;
            assert_int_equal(ticks_until(game, PICKUP_SWUNG, 60), wait <= 9 ? wait : 0);
            pickup_destroy(game);
        }
    }
}

TEST(a_ball_pulses_exactly_when_a_swing_would_collect_it) {
    int pulses = 0;
    for (int wait = 0; wait < 110; wait++) {
        pickup_t *game = started_classic(1);
        int ball = nearest_ball(game);
        ty_vec2 way = ty_vec2_rotate(way_to_ball(game, ball), 0.1f);
        pickup_step(game, &INTENT(.swing = true));
        hold_intent(game, INTENT(0), 25);
        hold_intent(game, INTENT(.move = way), 1 + wait);
        bool pulsed = pickup_would_collect(game, 0, ball);
        swing_through(game, way);
        assert_int_equal(pulsed, game->round.wave.balls[ball].collected_at != 0);
        pulses += pulsed;
        pickup_destroy(game);
    }
    assert_in_range(pulses, 10, 30);
}

TEST(no_ball_pulses_when_the_clock_would_run_out_first) {
    pickup_t *game = started_classic(1);
    int ball = nearest_ball(game);
    run_to(game, game->round.wave.balls[ball].position, 0.1f);
    hold_intent(game, INTENT(0), 600 - 19 - game->round.elapsed);
    assert_true(pickup_would_collect(game, 0, ball));
    pickup_step(game, &INTENT(0));
    assert_false(pickup_would_collect(game, 0, ball));
    pickup_destroy(game);
}

/// Runs along +X and swings so that the only ball is at `offset` from him on the hit frame.
static pickup_miss_t miss_by(ty_vec2 offset, bool stops) {
    pickup_tuning_t tuning = pickup_default_tuning(PICKUP_CLASSIC);
    tuning.balls = 1;
    tuning.par_min = 0;
    tuning.par_max = 0.6f;
    pickup_t *game = started_game(tuning, 1);
    ty_vec2 end = ty_vec2_sub(game->round.wave.balls[0].position, offset);
    run_to(game, (ty_vec2){end.x - 0.95f, end.y}, 0.05f);
    hold_intent(game, INTENT(.move = {1, 0}), stops ? 19 : 0);
    const pickup_event_t *missed = swing_through(game, (ty_vec2){stops ? 0 : 1, 0});
    assert_non_null(missed);
    pickup_miss_t error = (pickup_miss_t)missed->index;
    pickup_destroy(game);
    return error;
}

TEST(a_near_miss_says_early_late_or_wide) {
    for (int stops = 0; stops <= 1; stops++) {
        assert_int_equal(miss_by((ty_vec2){1, 0.2f}, stops), PICKUP_MISS_EARLY);
        assert_int_equal(miss_by((ty_vec2){-1, -0.2f}, stops), PICKUP_MISS_LATE);
        assert_int_equal(miss_by((ty_vec2){0.1f, 1}, stops), PICKUP_MISS_WIDE);
        assert_int_equal(miss_by((ty_vec2){0, 2.5f}, stops), PICKUP_MISS_FAR);
    }
}

TEST(idle_crossfades_into_a_run_at_twice_its_base_speed_under_the_attack) {
    pickup_t *game = started_classic(1);
    assert_int_equal(ty_animator_playing(game->animators[0], PICKUP_LEGS), PICKUP_IDLE);
    hold_intent(game, INTENT(.move = {1, 0}, .swing = true), 3);
    ty_blend legs = ty_animator_blend(game->animators[0], PICKUP_LEGS);
    assert_int_equal(legs.count, 2);
    assert_int_equal(legs.samples[0].clip, PICKUP_RUN);
    assert_near(legs.samples[0].time, 2 * 3 / 60.0, 1e-4);
    assert_near(legs.samples[0].weight, 0.5, 0.2);
    assert_int_equal(ty_animator_playing(game->animators[0], PICKUP_ARMS), PICKUP_ATTACK);
    pickup_destroy(game);
}

/// How many more ticks the round is busy with no input.
static int ticks_to_stillness(pickup_t *game) {
    int ticks = 0;
    for (; pickup_outcome(game).busy; ticks++) {
        pickup_step(game, &INTENT(0));
    }
    return ticks;
}

TEST(the_round_is_busy_while_he_runs_swings_or_has_a_click_kept_and_not_for_the_clock) {
    pickup_t *game = started_classic(1);
    assert_int_equal(ticks_to_stillness(game), 1);
    pickup_step(game, &INTENT(.move = {1, 0}));
    assert_int_equal(ticks_to_stillness(game), 1);
    pickup_step(game, &INTENT(.move = {0, 1}));
    assert_int_equal(ticks_to_stillness(game), 1);
    pickup_step(game, &INTENT(.swing = true));
    assert_int_equal(ticks_to_stillness(game), 30);

    // That was a miss, so he is staggered until the 42nd tick.
    hold_intent(game, INTENT(0), 6);
    pickup_step(game, &INTENT(.swing = true));
    assert_int_equal(ticks_to_stillness(game), 5 + 30);
    assert_int_equal(game->round.state, PICKUP_PLAYING);
    pickup_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(he_runs_at_three_in_every_direction_and_starts_and_stops_at_once),
        cmocka_unit_test(his_centre_stays_within_five),
        cmocka_unit_test(he_turns_at_ten_radians_a_second_and_that_does_not_steer_him),
        cmocka_unit_test(
            he_walks_through_a_ball_touching_it_within_three_quarters_and_collects_nothing),
        cmocka_unit_test(
            the_hit_frame_comes_eighteen_ticks_after_the_click_and_the_swing_ends_at_thirty),
        cmocka_unit_test(the_hit_frame_comes_after_that_ticks_move),
        cmocka_unit_test(one_hit_frame_collects_every_ball_touched),
        cmocka_unit_test(he_swings_at_full_speed_and_a_miss_halves_it_for_four_tenths),
        cmocka_unit_test(a_masher_gets_one_hit_frame_a_swing_and_no_swing_while_staggered),
        cmocka_unit_test(a_click_in_the_last_nine_ticks_before_he_can_swing_is_kept),
        cmocka_unit_test(a_ball_pulses_exactly_when_a_swing_would_collect_it),
        cmocka_unit_test(no_ball_pulses_when_the_clock_would_run_out_first),
        cmocka_unit_test(a_near_miss_says_early_late_or_wide),
        cmocka_unit_test(idle_crossfades_into_a_run_at_twice_its_base_speed_under_the_attack),
        cmocka_unit_test(
            the_round_is_busy_while_he_runs_swings_or_has_a_click_kept_and_not_for_the_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
