// Wind, flight and scoring, against closed forms and a slow integration.
#include "tests/rules/archery_play.h"

#define DEGREE (3.14159265358979 / 180)

TEST(in_still_air_an_arrow_lands_under_the_reticle) {
    for (int distance = 25; distance <= 45; distance += 10) {
        archery_tuning_t tuning = still_air(ARCHERY_CLASSIC);
        tuning.distance = tuning.farthest = (float)distance;
        archery_t *game = range_started(tuning, 1);
        for (int i = 0; i < 25; i++) {
            int column = i % 5 - 2, row = i / 5 - 2;
            const archery_shot_t *shot =
                range_shoot_at(game, 0.8f * (float)column, 0.8f * (float)row);
            assert_near(shot->at.x, 0.8 * column, 1e-3);
            assert_near(shot->at.y, 0.8 * row, 1e-3);
            assert_near(shot->distance, distance, 0);
        }
        archery_destroy(game);
    }
}

TEST(flight_is_the_exact_parabola_in_all_81_winds) {
    double angle = asin(9.81 * 25 / (30 * 30)) / 2, seconds = 25 / (30 * cos(angle));
    archery_tuning_t tuning = archery_default_tuning(ARCHERY_CLASSIC);
    tuning.farthest = 25;
    archery_t *game = range_started(tuning, 1);
    for (int x = -4; x <= 4; x++) {
        for (int y = -4; y <= 4; y++) {
            range_nock_in(game, (float)x, (float)y);
            range_loose_at(game, 0, 0);
            range_wait(game, 29);
            const archery_arrow_t *arrow =
                ty_pool_get(game->arrows, range_find(game, ARROW_FLYING));
            double rise = 30 * sin(angle) + (y - 9.81) / 2;
            assert_near(arrow->tip.x, x / 8.0, 1e-3);
            assert_near(arrow->tip.y, 3 + 30 * sin(angle) / 2 + (y - 9.81) / 8, 1e-3);
            assert_near(arrow->tip.z, -15 * cos(angle), 1e-3);
            assert_near(arrow->direction.y / -arrow->direction.z, rise / (30 * cos(angle)), 1e-4);
            const archery_shot_t *shot = range_settle(game);
            assert_near(shot->at.x, x * seconds * seconds / 2, 1e-3);
            assert_near(shot->at.y, y * seconds * seconds / 2, 1e-3);
        }
    }
    archery_destroy(game);
}

TEST(an_arrow_keeps_the_wind_it_was_shot_in) {
    archery_t *game = range_started(archery_default_tuning(ARCHERY_CLASSIC), 1);
    range_nock_in(game, 3, 0);
    range_loose_at(game, 0, 0);
    range_nock_in(game, -4, 4);
    const archery_shot_t *shot = range_settle(game);
    assert_near(shot->wind.x, 3, 0);
    assert_near(shot->at.x, 1.0618, 1e-3);
    assert_near(shot->at.y, 0, 1e-3);
    archery_destroy(game);
}

TEST(each_nock_rolls_whole_numbers_from_minus_four_to_four_evenly) {
    archery_t *game = range_started(archery_default_tuning(ARCHERY_CLASSIC), 7);
    int seen[9][9] = {0};
    for (int i = 0; i < 81 * 100; i++) {
        range_loose_at(game, 0, -20);
        ty_vec2 wind = archery_wind(game, 0);
        assert_true(wind.x == floorf(wind.x) && fabsf(wind.x) <= 4);
        assert_true(wind.y == floorf(wind.y) && fabsf(wind.y) <= 4);
        seen[(int)wind.x + 4][(int)wind.y + 4]++;
    }
    for (int i = 0; i < 81; i++) {
        assert_in_range(seen[i / 9][i % 9], 60, 140);
    }
    archery_destroy(game);
}

TEST(the_wind_is_named_for_where_it_comes_from_and_graded_by_its_strength) {
    // By the bearing that it blows toward, clockwise from up.
    static const wind_source_t OPPOSITES[] = {WIND_S, WIND_SW, WIND_W, WIND_NW,
                                              WIND_N, WIND_NE, WIND_E, WIND_SE};
    for (int x = -4; x <= 4; x++) {
        for (int y = -4; y <= 4; y++) {
            ty_vec2 wind = {(float)x, (float)y};
            long sector = (lround(atan2(x, y) / (45 * DEGREE)) + 8) % 8;
            assert_int_equal(archery_wind_source(wind), x || y ? OPPOSITES[sector] : WIND_CALM);
            assert_int_equal(archery_wind_level(wind), (int)ceil(sqrt((x * x + y * y) / 2.0)));
        }
    }
}

TEST(a_ring_scores_its_number_and_a_line_takes_the_higher) {
    archery_tuning_t tuning = still_air(ARCHERY_CLASSIC);
    archery_t *game = range_started(tuning, 1);
    for (int line = 1; line <= 5; line++) {
        float radius = 0.5f * (float)line;
        assert_int_equal(archery_ring(&tuning, 2.5f, radius), 6 - line);
        assert_int_equal(archery_ring(&tuning, 2.5f, nextafterf(radius, 9)), 5 - line);
        assert_int_equal(
            range_shoot_at(game, 0.6f * (radius - 0.01f), 0.8f * (radius - 0.01f))->points,
            6 - line);
        assert_int_equal(range_shoot_at(game, -radius - 0.01f, 0)->points, 5 - line);
    }
    assert_int_equal(game->round.archers[0].score, 15 + 10);
    archery_destroy(game);
}

TEST(no_speed_passes_through_and_an_arrow_scores_once) {
    for (int speed = 20; speed <= 1000; speed += 70) {
        archery_tuning_t tuning = still_air(ARCHERY_CLASSIC);
        tuning.speed = (float)speed;
        tuning.farthest = 0;
        archery_t *game = range_started(tuning, 1);
        range_loose_at(game, 0, 0);
        range_wait(game, 400);
        assert_int_equal(game->round.archers[0].landed, 1);
        assert_int_equal(game->round.archers[0].score, 5);
        archery_destroy(game);
    }
}

TEST(an_olympic_shaft_that_touches_a_line_takes_the_higher_ring) {
    archery_tuning_t tuning = still_air(ARCHERY_OLYMPIC);
    float radius = archery_face_radius(&tuning);
    assert_near(2 * radius, 1.22, 1e-6);
    for (int line = 1; line <= 10; line++) {
        assert_int_equal(archery_ring(&tuning, radius, 0.061f * (float)line + 0.0027f), 11 - line);
        assert_int_equal(archery_ring(&tuning, radius, 0.061f * (float)line + 0.0028f), 10 - line);
    }
    archery_t *game = range_started(tuning, 1);
    assert_true(range_shoot_at(game, 0.0330f, 0)->inner);
    assert_false(range_shoot_at(game, 0.0335f, 0)->inner);
    assert_int_equal(range_shoot_at(game, 0.0637f, 0)->points, 10);
    assert_int_equal(range_shoot_at(game, 0.0638f, 0)->points, 9);
    assert_int_equal(range_shoot_at(game, 0.6125f, 0)->points, 1);
    assert_int_equal(range_shoot_at(game, 0.6130f, 0)->points, 0);
    archery_destroy(game);
}

TEST(a_crosswind_of_three_metres_a_second_moves_an_olympic_arrow_16_cm) {
    archery_t *game = range_started(still_air(ARCHERY_OLYMPIC), 1);
    range_nock_in(game, 3, 0);
    const archery_shot_t *shot = range_shoot_at(game, 0, 0);
    assert_near(shot->distance, 70, 0);
    assert_near(shot->at.x, 0.16, 0.005);
    archery_destroy(game);
}

/// Where a launch crosses 70 m, from the centre, by steps of 20 microseconds in doubles.
static ty_vec2 integrate(ty_vec3 launch, const ty_wind *weather, double start) {
    const double dt = 2e-5, drag = 0.5 * 1.225 * 1.8 * (180 * DEGREE) * 0.00262 * 0.00262 / 0.0197;
    double at[3] = {0}, velocity[3] = {(double)launch.x, (double)launch.y, (double)launch.z};
    for (int i = 0; at[2] > -70; i++) {
        ty_vec3 air = ty_wind_at(weather, (float)(start + i * dt));
        double through[3] = {velocity[0] - (double)air.x, velocity[1] - (double)air.y, velocity[2]};
        double speed =
            sqrt(through[0] * through[0] + through[1] * through[1] + through[2] * through[2]);
        for (int axis = 0; axis < 3; axis++) {
            double change = (-drag * speed * through[axis] - (axis == 1 ? 9.81 : 0)) * dt;
            at[axis] += (velocity[axis] + change / 2) * dt;
            velocity[axis] += change;
        }
    }
    return (ty_vec2){(float)at[0], (float)at[1]};
}

TEST(olympic_flight_in_gusts_agrees_with_a_fine_integration_to_a_millimetre) {
    archery_tuning_t tuning = archery_default_tuning(ARCHERY_OLYMPIC);
    tuning.sway = 0;
    ty_vec3 launch;
    assert_true(archery_launch(&tuning, (ty_vec3){0, tuning.height, -70}, (ty_vec2){0}, &launch));
    assert_near(ty_vec3_length(launch), 57, 1e-3);
    archery_t *game = range_started(tuning, 3);
    for (int i = 0; i < 18; i++) {
        STEP(game, .nock = true);
        ty_vec2 expected =
            integrate(launch, &game->round.archers[0].weather, (double)archery_time(game, 0));
        assert_near(ty_vec2_distance(range_shoot_at(game, 0, 0)->at, expected), 0, 1e-3);
    }
    archery_destroy(game);
}

TEST(the_olympic_wind_gusts_and_the_classic_wind_holds_still) {
    for (archery_mode_t mode = ARCHERY_CLASSIC; mode <= ARCHERY_OLYMPIC; mode++) {
        archery_t *game = range_started(archery_default_tuning(mode), 1);
        STEP(game, .nock = true);
        float least = INFINITY, most = -INFINITY;
        for (int i = 0; i < 1200; i++) {
            STEP(game, 0);
            least = fminf(least, archery_wind(game, 0).x);
            most = fmaxf(most, archery_wind(game, 0).x);
        }
        assert_true(mode == ARCHERY_CLASSIC ? most == least : most - least > 0.5f);
        archery_destroy(game);
    }
}

/// The farthest that the aim strays during some seconds of a draw.
static float sway_during(archery_t *game, float seconds) {
    float most = 0;
    for (int i = 0; i < (int)(seconds * 60); i++) {
        STEP(game, .nock = true, .draw = true);
        most = fmaxf(most, ty_vec2_length(archery_sway(game, 0)));
    }
    return most;
}

TEST(the_olympic_aim_sways_steadies_then_tires_and_the_arrow_goes_where_it_points) {
    archery_tuning_t tuning = still_air(ARCHERY_OLYMPIC);
    tuning.sway = archery_default_tuning(ARCHERY_OLYMPIC).sway;
    archery_t *game = range_started(tuning, 1);
    float raising = sway_during(game, 1.4f), steady = sway_during(game, 1.8f);
    assert_true(raising > 2 * steady && steady > 0);
    assert_true(sway_during(game, 8) > 4 * steady);
    ty_vec2 pointing = ty_vec2_scale(archery_sway(game, 0), 70);
    STEP(game, .loose = true);
    assert_near(ty_vec2_distance(range_settle(game)->at, pointing), 0, 1e-3);
    archery_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_still_air_an_arrow_lands_under_the_reticle),
        cmocka_unit_test(flight_is_the_exact_parabola_in_all_81_winds),
        cmocka_unit_test(an_arrow_keeps_the_wind_it_was_shot_in),
        cmocka_unit_test(each_nock_rolls_whole_numbers_from_minus_four_to_four_evenly),
        cmocka_unit_test(the_wind_is_named_for_where_it_comes_from_and_graded_by_its_strength),
        cmocka_unit_test(a_ring_scores_its_number_and_a_line_takes_the_higher),
        cmocka_unit_test(no_speed_passes_through_and_an_arrow_scores_once),
        cmocka_unit_test(an_olympic_shaft_that_touches_a_line_takes_the_higher_ring),
        cmocka_unit_test(a_crosswind_of_three_metres_a_second_moves_an_olympic_arrow_16_cm),
        cmocka_unit_test(olympic_flight_in_gusts_agrees_with_a_fine_integration_to_a_millimetre),
        cmocka_unit_test(the_olympic_wind_gusts_and_the_classic_wind_holds_still),
        cmocka_unit_test(
            the_olympic_aim_sways_steadies_then_tires_and_the_arrow_goes_where_it_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
