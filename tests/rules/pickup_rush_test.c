// Pickup: the waves, time, streaks, rolling balls and barrels of rush.
#include "tests/rules/pickup_play.h"

#include "games/pickup/rules/layout.h"

static pickup_tuning_t rush(void) {
    return pickup_default_tuning(PICKUP_RUSH);
}

/// Rush with barrels from the first wave, and time to spare.
static pickup_t *among_barrels(uint64_t seed) {
    pickup_tuning_t tuning = rush();
    tuning.barrel_wave = 1;
    tuning.time_limit = 100;
    return started_game(tuning, seed);
}

static void play_until(pickup_t *game, pickup_bot_t *bot, pickup_event_kind_t kind) {
    do {
        pickup_intent_t intent;
        assert_true(pickup_bot_play(bot, game, &intent));
        pickup_step(game, &intent);
    } while (!find_event(game, kind));
}

TEST(later_waves_bring_more_balls_then_rolling_ones_then_barrels) {
    const struct {
        int wave, balls, rolling, barrels;
    } expected[] = {{1, 3, 0, 0}, {2, 4, 0, 0}, {3, 5, 1, 0},
                    {4, 6, 2, 2}, {7, 8, 5, 5}, {40, 8, 8, 6}};
    pickup_tuning_t tuning = rush();
    for (int i = 0; i < 6; i++) {
        pickup_layout_t layout = pickup_deal(&tuning, 1, expected[i].wave);
        int rolling = 0;
        for (int ball = 0; ball < layout.ball_count; ball++) {
            rolling += ty_vec2_length(layout.velocities[ball]) > 0;
            assert_true(ty_vec2_length(layout.velocities[ball]) < tuning.speed);
        }
        assert_int_equal(layout.ball_count, expected[i].balls);
        assert_int_equal(rolling, expected[i].rolling);
        assert_int_equal(layout.barrel_count, expected[i].barrels);
    }
}

TEST(each_ball_and_wave_adds_time_and_later_ones_add_less) {
    pickup_t *game = started_game(rush(), 1);
    pickup_bot_t bot = pickup_bot_start(SKILL_PERFECT, 0);
    int ball_ticks = ticks_in(game->tuning.ball_time);
    play_until(game, &bot, PICKUP_COLLECTED);
    assert_int_equal(game->round.limit, 600 + ball_ticks);
    play_until(game, &bot, PICKUP_CLEARED);
    assert_int_equal(game->round.limit, 600 + 3 * ball_ticks + ticks_in(game->tuning.wave_time));
    assert_int_equal(game->round.wave.number, 2);
    play_until(game, &bot, PICKUP_COLLECTED);
    assert_in_range(find_event(game, PICKUP_COLLECTED)->ticks, 1, (unsigned)ball_ticks - 1);
    pickup_destroy(game);
}

TEST(a_wave_is_the_same_however_the_last_was_played) {
    pickup_t *games[] = {started_game(rush(), 9), started_game(rush(), 9)};
    for (int i = 0; i < 2; i++) {
        pickup_bot_t bot = pickup_bot_start(i ? SKILL_WEAK : SKILL_PERFECT, 0);
        play_until(games[i], &bot, PICKUP_CLEARED);
    }
    assert_int_not_equal(games[0]->round.elapsed, games[1]->round.elapsed);
    for (int i = 0; i < 4; i++) {
        assert_near(ty_vec2_distance(games[0]->round.wave.balls[i].position,
                                     games[1]->round.wave.balls[i].position),
                    0, 0);
    }
    pickup_destroy(games[0]);
    pickup_destroy(games[1]);
}

TEST(a_streak_speeds_him_up_until_he_misses) {
    pickup_t *game = started_game(rush(), 1);
    pickup_bot_t bot = pickup_bot_start(SKILL_PERFECT, 0);
    while (game->round.knights[0].streak < 12) {
        play_until(game, &bot, PICKUP_COLLECTED);
    }
    assert_near(pickup_top_speed(game, 0), 3 * 1.4, 1e-5);
    while (!game->round.knights[0].misses) {
        pickup_step(game, &INTENT(.swing = true));
    }
    assert_near(pickup_top_speed(game, 0), 3, 0);
    assert_true(game->round.knights[0].best_streak >= 12);
    pickup_destroy(game);
}

TEST(a_barrel_stops_him_until_he_smashes_it_which_is_no_miss) {
    pickup_t *game = among_barrels(1);
    const pickup_barrel_t *barrel = &game->round.wave.barrels[0];
    run_to(game, barrel->position, 0.75f);
    for (int tick = 0; tick < 10; tick++) {
        ty_vec2 offset = ty_vec2_sub(barrel->position, game->round.knights[0].position);
        pickup_step(game, &INTENT(.move = offset));
    }
    assert_near(ty_vec2_distance(game->round.knights[0].position, barrel->position), 0.68, 1e-4);
    pickup_step(game, &INTENT(.swing = true));
    hold_intent(game, INTENT(0), 18);
    assert_non_null(find_event(game, PICKUP_SMASHED));
    assert_int_equal(game->round.knights[0].misses, 0);
    run_to(game, barrel->position, 0.1f);
    pickup_destroy(game);
}

TEST(a_barrel_that_lands_on_him_breaks) {
    int broken = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        pickup_t *game = among_barrels(seed);
        for (int i = 0; i < game->round.wave.barrel_count; i++) {
            const pickup_barrel_t *barrel = &game->round.wave.barrels[i];
            assert_int_equal(barrel->standing, ty_vec2_length(barrel->position) >= 0.68f);
            broken += !barrel->standing;
        }
        pickup_destroy(game);
    }
    assert_true(broken > 0);
}

TEST(a_rolling_ball_keeps_its_speed_and_goes_where_it_was_foreseen) {
    pickup_tuning_t tuning = rush();
    tuning.rolling_wave = tuning.barrel_wave = 1;
    tuning.roll_speed = 2;
    tuning.time_limit = 100;
    pickup_t *game = started_game(tuning, 1);
    ty_vec2 foreseen = pickup_ball_after(game, 0, 3000).position;
    hold_intent(game, INTENT(0), 3000);
    assert_near(ty_vec2_distance(game->round.wave.balls[0].position, foreseen), 0, 0);
    assert_near(ty_vec2_length(pickup_ball_body(game, 0)->velocity), 2, 1e-3);
    pickup_destroy(game);
}

TEST(nothing_pulses_that_is_gone_or_would_still_be_falling) {
    pickup_tuning_t tuning = rush();
    tuning.reach = 3;
    tuning.wave_drop = 2;
    pickup_t *game = ready_game(tuning, 1);
    pickup_bot_t bot = pickup_bot_start(SKILL_GOOD, 0);
    int pulses = 0;
    for (pickup_intent_t intent; game->round.wave.number < 4; pickup_step(game, &intent)) {
        assert_true(pickup_bot_play(&bot, game, &intent));
        for (int i = 0; i < game->round.wave.ball_count; i++) {
            bool out_of_play =
                game->round.wave.balls[i].collected_at || game->round.wave.drop_left > 19;
            assert_false(out_of_play && pickup_would_collect(game, 0, i));
            pulses += pickup_would_collect(game, 0, i);
        }
    }
    assert_true(pulses > 0);
    pickup_destroy(game);
}

TEST(no_tuning_makes_a_run_longer_than_an_hour) {
    pickup_tuning_t tuning = rush();
    tuning.time_limit = 3595;
    tuning.ball_time = 10;
    pickup_t *game = started_game(tuning, 1);
    pickup_bot_t bot = pickup_bot_start(SKILL_PERFECT, 0);
    play_until(game, &bot, PICKUP_CLEARED);
    assert_int_equal(game->round.limit, 3600 * 60);
    pickup_destroy(game);
}

TEST(a_run_ends_with_its_balls_as_its_score) {
    pickup_t *game = ready_game(rush(), 1);
    outcome_t result = let_bot_play(game, SKILL_EXPERT, false);
    assert_int_equal(result.phase, ROUND_OVER);
    assert_true(result.scored && pickup_is_success(game, 0));
    assert_near(result.score, game->round.knights[0].collected, 0);
    pickup_destroy(game);
}

TEST(the_round_is_busy_until_the_next_wave_has_landed) {
    pickup_t *game = started_game(rush(), 1);
    pickup_bot_t bot = pickup_bot_start(SKILL_PERFECT, 0);
    play_until(game, &bot, PICKUP_CLEARED);
    for (int tick = 0; tick < 30; tick++) {
        assert_true(pickup_outcome(game).busy);
        pickup_step(game, &INTENT(0));
    }
    assert_non_null(find_event(game, PICKUP_LANDED));
    assert_false(pickup_outcome(game).busy);
    pickup_destroy(game);
}

TEST(the_hash_tells_where_a_barrel_is_and_whether_it_stands) {
    pickup_t *game = among_barrels(1);
    pickup_t moved = *game, smashed = *game;
    moved.round.wave.barrels[1].position.x++;
    smashed.round.wave.barrels[1].standing = false;
    assert_int_not_equal(pickup_hash(&moved), pickup_hash(game));
    assert_int_not_equal(pickup_hash(&smashed), pickup_hash(game));
    pickup_destroy(game);
}

TEST(a_floor_that_is_crowded_with_balls_gets_fewer_barrels) {
    pickup_tuning_t tuning = rush();
    tuning.balls = PICKUP_MAX_BALLS;
    tuning.par_max = 3600;
    pickup_layout_t layout = pickup_deal(&tuning, 1, 40);
    assert_int_equal(layout.ball_count, PICKUP_MAX_BALLS);
    assert_in_range(layout.barrel_count, 0, (unsigned)tuning.barrels - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(later_waves_bring_more_balls_then_rolling_ones_then_barrels),
        cmocka_unit_test(each_ball_and_wave_adds_time_and_later_ones_add_less),
        cmocka_unit_test(a_wave_is_the_same_however_the_last_was_played),
        cmocka_unit_test(a_streak_speeds_him_up_until_he_misses),
        cmocka_unit_test(a_barrel_stops_him_until_he_smashes_it_which_is_no_miss),
        cmocka_unit_test(a_barrel_that_lands_on_him_breaks),
        cmocka_unit_test(a_rolling_ball_keeps_its_speed_and_goes_where_it_was_foreseen),
        cmocka_unit_test(nothing_pulses_that_is_gone_or_would_still_be_falling),
        cmocka_unit_test(no_tuning_makes_a_run_longer_than_an_hour),
        cmocka_unit_test(a_run_ends_with_its_balls_as_its_score),
        cmocka_unit_test(the_round_is_busy_until_the_next_wave_has_landed),
        cmocka_unit_test(the_hash_tells_where_a_barrel_is_and_whether_it_stands),
        cmocka_unit_test(a_floor_that_is_crowded_with_balls_gets_fewer_barrels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
