// Flight, hits and aiming.
#include "tiltyard/projectiles.h"

#include "tests/support/test.h"
#include "tiltyard/math.h"
#include "tiltyard/random.h"

#include <math.h>
#include <string.h>

static const float tick = 1.0f / 60;
static const ty_surface ground = {.normal = {0, 1, 0}, .radius = INFINITY};
static const ty_surface target = {.centre = {0, 3, -25}, .normal = {0, 0, 1}, .radius = 2.5f};

static ty_projectiles *make_set(void) {
    ty_projectiles_def def = ty_projectiles_default();
    ty_projectiles *set = NULL;
    assert_ok(ty_projectiles_create(&def, &set));
    return set;
}

static ty_projectile shot_at(ty_vec3 velocity) {
    ty_projectile shot = ty_projectile_default();
    shot.position = (ty_vec3){0, 3, 0};
    shot.velocity = velocity;
    return shot;
}

static ty_projectile olympic_arrow(void) {
    ty_projectile shot = shot_at((ty_vec3){0, 0, 0});
    shot.mass = 0.0197f;
    shot.drag = 0.5f * 1.225f * 1.8f * TY_PI * 0.00262f * 0.00262f;
    return shot;
}

/// Steps until the flight ends. The surface moves as it says.
static ty_hit fly(const ty_projectile *shot, ty_surface surface, float dt) {
    ty_projectiles *set = make_set();
    ty_handle handle;
    assert_ok(ty_projectiles_add(set, shot, &handle));
    while (ty_projectiles_hits(set).count == 0) {
        assert_ok(ty_projectiles_step(set, dt, &surface, 1));
        surface.centre = ty_vec3_add(surface.centre, ty_vec3_scale(surface.velocity, dt));
    }
    ty_hit hit = ty_projectiles_hits(set).items[0];
    assert_true(ty_handle_equal(hit.projectile, handle));
    assert_ok(ty_projectiles_step(set, dt, &surface, 1));
    assert_int_equal(ty_projectiles_hits(set).count + ty_projectiles_segments(set).count, 0);
    ty_projectiles_destroy(set);
    return hit;
}

static ty_vec3 position_after(ty_projectile shot, float seconds) {
    ty_hit end;
    shot.lifetime = seconds;
    assert_ok(ty_projectile_trace(&shot, NULL, 0, &end));
    return end.position;
}

TEST(flight_matches_the_closed_form_in_all_81_winds) {
    const double t = 25.0 / 30;
    for (int x = -4; x <= 4; x++) {
        for (int y = -4; y <= 4; y++) {
            ty_projectile shot = shot_at((ty_vec3){0, 4, -30});
            shot.force = (ty_vec3){(float)x, (float)y, 0};
            for (int rate = 1; rate <= 60; rate += 59) {
                ty_hit hit = fly(&shot, target, 1 / (float)rate);
                assert_int_equal(hit.surface, 0);
                assert_near(hit.offset.x, x * t * t / 2, 1e-6);
                assert_near(hit.offset.y, 4 * t + (y - 9.81) * t * t / 2, 1e-6);
                assert_near(hit.position.z, -25, 1e-6);
                assert_near(hit.velocity.y, 4 + (y - 9.81) * t, 1e-5);
            }
        }
    }
}

TEST(a_crosswind_of_3_moves_the_olympic_arrow_16_centimetres) {
    ty_projectile shot = olympic_arrow();
    ty_surface face = {.centre = {0, 3, -70}, .normal = {0, 0, 1}, .radius = 0.61f};
    assert_ok(ty_projectile_aim(&shot, face.centre, 57, TY_ARC_LOW, &shot.velocity));
    assert_near(ty_vec3_length(fly(&shot, face, tick).offset), 0, 1e-4);
    shot.air.x = 3;
    assert_near(fly(&shot, face, tick).offset.x, 0.16, 0.005);
}

TEST(drag_agrees_with_a_fine_step_integration) {
    ty_projectile shot = olympic_arrow();
    shot.velocity = (ty_vec3){1, 6, -57};
    shot.air = (ty_vec3){3, -1, 2};
    for (int heavy = 0; heavy < 2; heavy++) {
        shot.drag *= heavy ? 200 : 1;
        const double h = 2e-6;
        double p[] = {0, 3, 0};
        double v[] = {1, 6, -57};
        for (int step = 0; step < 500000; step++) {
            double air[] = {v[0] - 3, v[1] + 1, v[2] - 2};
            double speed = sqrt(air[0] * air[0] + air[1] * air[1] + air[2] * air[2]);
            for (int axis = 0; axis < 3; axis++) {
                double gain =
                    -(double)(shot.drag / shot.mass) * speed * air[axis] - 9.81 * (axis == 1);
                p[axis] += (v[axis] + gain * h / 2) * h;
                v[axis] += gain * h;
            }
        }
        ty_vec3 expected = {(float)p[0], (float)p[1], (float)p[2]};
        assert_near(ty_vec3_distance(position_after(shot, 1), expected), 0, 3e-4);
    }
}

TEST(no_speed_passes_through_a_disc_and_the_rim_counts) {
    ty_projectile shot = shot_at((ty_vec3){0, 0, -16000});
    shot.gravity = 0;
    shot.position.x = 2.5f;
    assert_int_equal(fly(&shot, target, tick).surface, 0);
    shot.position.x = nextafterf(2.5f, 3);
    ty_hit miss = fly(&shot, target, tick);
    assert_int_equal(miss.surface, TY_NO_SURFACE);
    assert_near(miss.position.z, -TY_WORLD_LIMIT, 0.01);
}

TEST(a_hit_is_on_the_curve_even_when_both_ends_of_the_step_are_on_one_side) {
    // It rises through y = 8 at x = 10, beside the disc, and falls through it at x = 20.
    ty_projectile shot = shot_at((ty_vec3){10, 7.5f, 0});
    shot.gravity = 5;
    ty_hit hit =
        fly(&shot, (ty_surface){.centre = {21, 8, 0}, .normal = {0, 9, 0}, .radius = 2}, 5);
    assert_near(hit.time, 2, 1e-6);
    assert_near(hit.offset.x, -1, 1e-6);
}

TEST(a_shot_ends_at_the_edge_of_the_world_even_if_it_would_fall_back_within_the_step) {
    const double speeds[] = {600, 2000};
    for (int i = 0; i < 2; i++) {
        ty_projectile shot = shot_at((ty_vec3){0, (float)speeds[i], 0});
        shot.lifetime = 3600;
        double rise = (double)TY_WORLD_LIMIT - 3;
        double seconds = (speeds[i] - sqrt(speeds[i] * speeds[i] - 2 * 9.81 * rise)) / 9.81;
        for (int surfaces = 0; surfaces < 2; surfaces++) {
            ty_hit hit;
            assert_ok(ty_projectile_trace(&shot, &ground, surfaces, &hit));
            assert_int_equal(hit.surface, TY_NO_SURFACE);
            assert_true(fabsf(hit.position.y - TY_WORLD_LIMIT) < 0.01f);
            assert_true(fabs((double)hit.time - seconds) < 1e-3);
        }
    }
}

TEST(the_nearest_surface_wins_and_a_shot_can_leave_the_ground) {
    ty_projectile shot = shot_at((ty_vec3){0, 10, -30});
    shot.position.y = 0;
    ty_surface surfaces[] = {ground, target, ground};
    ty_hit hit;
    assert_ok(ty_projectile_trace(&shot, surfaces, 3, &hit));
    assert_int_equal(hit.surface, 1);
    assert_near(fly(&shot, ground, tick).position.z, -30 * 20 / 9.81, 1e-4);
}

TEST(a_moving_disc_is_hit_where_it_is_at_that_moment) {
    ty_projectile shot = shot_at((ty_vec3){0, 0, -30});
    shot.gravity = 0;
    ty_surface moving = target;
    for (int ticks = 5; ticks < 200; ticks++) {
        // They meet exactly at the end of a step, where rounding could lose the hit.
        float time = (float)ticks * tick;
        moving.centre = (ty_vec3){-7 * time, 3, -37 * time};
        moving.velocity = (ty_vec3){7, 0, 7};
        ty_hit hit = fly(&shot, moving, tick);
        assert_int_equal(hit.surface, 0);
        assert_near(ty_vec3_length(hit.offset), 0, 1e-3);
    }
}

TEST(segments_join_up_and_lifetimes_end_on_their_step) {
    enum {
        SHOTS = 40
    };
    ty_projectiles *set = make_set();
    ty_handle handles[SHOTS];
    ty_vec3 last[SHOTS];
    for (int i = 0; i < SHOTS; i++) {
        ty_projectile shot = shot_at((ty_vec3){(float)i, 0, 0});
        shot.tag = 1 + i * 7 % SHOTS;
        shot.lifetime = (float)shot.tag / 60;
        last[i] = shot.position;
        assert_ok(ty_projectiles_add(set, &shot, &handles[i]));
    }
    for (int step = 1; step <= SHOTS; step++) {
        assert_ok(ty_projectiles_step(set, tick, NULL, 0));
        ty_hit_span hits = ty_projectiles_hits(set);
        assert_true(hits.count == 1 && hits.items[0].tag == step);
        ty_segment_span segments = ty_projectiles_segments(set);
        assert_int_equal(segments.count, SHOTS + 1 - step);
        for (const ty_segment *each = segments.items; each < segments.items + segments.count;
             each++) {
            uint32_t index = each->projectile.index;
            assert_int_equal(each->tag, 1 + index * 7 % SHOTS);
            assert_near(ty_vec3_distance(each->from, last[index]), 0, 0);
            assert_near(each->to.x, index / 60.0 * step, 1e-4);
            last[index] = each->to;
        }
    }
    ty_projectiles_destroy(set);
}

TEST(a_gust_carries_only_the_projectile_that_is_given_it) {
    ty_projectiles *set = make_set();
    ty_projectile feather = shot_at((ty_vec3){0, 0, 0});
    feather.drag = 9.81f; // So it falls at 1 m/s.
    ty_handle gone, blown, calm;
    assert_ok(ty_projectiles_add(set, &feather, &gone));
    assert_ok(ty_projectiles_add(set, &feather, &calm));
    assert_ok(ty_projectiles_add(set, &feather, &blown));
    assert_ok(ty_projectiles_remove(set, gone));
    assert_ok(ty_projectiles_set_air(set, blown, (ty_vec3){2, 0, 0}));
    assert_ok(ty_projectiles_step(set, 5, NULL, 0));
    ty_vec3 position, velocity;
    assert_ok(ty_projectiles_get(set, blown, NULL, &velocity));
    assert_near(ty_vec3_distance(velocity, (ty_vec3){2, -1, 0}), 0, 1e-5);
    assert_ok(ty_projectiles_get(set, calm, &position, NULL));
    assert_near(position.x, 0, 0);
    assert_fails(ty_projectiles_set_air(set, calm, (ty_vec3){NAN, 0, 0}), TY_ERROR_ARGUMENT);
    ty_projectiles_clear(set);
    assert_fails(ty_projectiles_get(set, calm, NULL, NULL), TY_ERROR_STALE_HANDLE);
    assert_fails(ty_projectiles_set_air(set, calm, velocity), TY_ERROR_STALE_HANDLE);
    assert_fails(ty_projectiles_remove(set, calm), TY_ERROR_STALE_HANDLE);
    ty_projectiles_destroy(set);
}

TEST(both_arcs_in_a_vacuum_have_the_textbook_angles) {
    ty_projectile shot = shot_at((ty_vec3){NAN, 0, 0});
    double low = asin(9.81 * 25 / 900) / 2;
    ty_vec3 velocity;
    assert_ok(ty_projectile_aim(&shot, target.centre, 30, TY_ARC_LOW, &velocity));
    assert_near(velocity.y, 30 * sin(low), 1e-5);
    assert_ok(ty_projectile_aim(&shot, target.centre, 30, TY_ARC_HIGH, &velocity));
    assert_near(velocity.y, 30 * cos(low), 1e-5);
    assert_ok(ty_projectile_aim(&shot, (ty_vec3){91.7f, 3, 0}, 30, TY_ARC_LOW, &velocity));
    assert_fails(ty_projectile_aim(&shot, (ty_vec3){91.8f, 3, 0}, 30, TY_ARC_LOW, &velocity),
                 TY_ERROR_NO_SOLUTION);
    assert_ok(ty_projectile_aim(&shot, shot.position, 30, TY_ARC_LOW, &velocity));
    shot.gravity = 0;
    assert_ok(ty_projectile_aim(&shot, target.centre, 30, TY_ARC_HIGH, &velocity));
    assert_near(velocity.z, -30, 1e-5);
}

/// The nearest that a shot comes to a point, at the planes through it that face each axis.
static float miss_distance(const ty_projectile *shot, ty_vec3 point) {
    const ty_vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    float nearest = INFINITY;
    for (int i = 0; i < 3; i++) {
        ty_surface disc = {.centre = point, .normal = axes[i], .radius = 0.01f};
        ty_hit hit;
        assert_ok(ty_projectile_trace(shot, &disc, 1, &hit));
        nearest = fminf(nearest, ty_vec3_distance(hit.position, point));
    }
    return nearest;
}

TEST(with_drag_any_point_that_a_shot_can_reach_is_hit_within_a_millimetre) {
    ty_random random = ty_random_seeded(5);
    for (int trial = 0; trial < 600; trial++) {
        float speed = ty_random_float(&random, 10, 100);
        ty_vec2 launch = ty_vec2_rotate((ty_vec2){speed, 0}, ty_random_float(&random, -1, 1.5f));
        ty_projectile shot = shot_at((ty_vec3){launch.x, launch.y, 0});
        shot.drag = ty_exp(ty_random_float(&random, -9, -1.5f));
        shot.air.x = ty_random_float(&random, -8, 8);
        shot.air.z = ty_random_float(&random, -8, 8);
        shot.lifetime = 30;
        ty_vec3 point = position_after(shot, ty_random_float(&random, 0.05f, 6));
        ty_arc arc = trial % 2 ? TY_ARC_HIGH : TY_ARC_LOW;
        assert_ok(ty_projectile_aim(&shot, point, speed, arc, &shot.velocity));
        assert_near(ty_vec3_length(shot.velocity), speed, 1e-4);
        assert_near(miss_distance(&shot, point), 0, 1e-3);
    }
}

/// Leads the target, checks that the shot meets it, and returns when.
static float lead(ty_projectile shot, ty_vec3 runner, ty_vec3 run, float speed, ty_arc arc) {
    float time = 0;
    assert_ok(ty_projectile_lead(&shot, runner, run, speed, arc, &shot.velocity, &time));
    assert_near(ty_vec3_length(shot.velocity), speed, 1e-4);
    ty_vec3 met = ty_vec3_add(runner, ty_vec3_scale(run, time));
    assert_near(ty_vec3_distance(position_after(shot, time), met), 0, 1e-3);
    return time;
}

TEST(a_closing_target_is_met_even_from_beyond_the_standing_range) {
    ty_projectile shot = ty_projectile_default();
    lead(shot, (ty_vec3){80, 0, 0}, (ty_vec3){-12, 0, 0}, 30, TY_ARC_LOW);
    assert_near(lead(shot, (ty_vec3){100, 0, 0}, (ty_vec3){-10, 0, 0}, 30, TY_ARC_LOW), 2.71,
                0.005);
    assert_fails(ty_projectile_lead(&shot, (ty_vec3){80, 0, 0}, (ty_vec3){12, 0, 0}, 30, TY_ARC_LOW,
                                    &shot.velocity, NULL),
                 TY_ERROR_NO_SOLUTION);
}

TEST(any_moving_target_that_some_shot_meets_is_met_by_both_arcs) {
    ty_random random = ty_random_seeded(5);
    for (int i = 0; i < count_asked("LEADS", 600); i++) {
        float draws[10];
        for (int k = 0; k < TY_COUNT_OF(draws); k++) {
            draws[k] = ty_random_float(&random, -1, 1);
        }
        ty_projectile shot = i % 2 ? olympic_arrow() : ty_projectile_default();
        shot.air = (ty_vec3){8 * draws[0], 0, 8 * draws[1]};
        float speed = 45 + 25 * draws[2], time = 3.1f + 3 * draws[3];
        shot.velocity =
            ty_vec3_scale(ty_vec3_normalize((ty_vec3){draws[4], draws[5], draws[6]}), speed);
        ty_vec3 run = {15 * draws[7], 3 * draws[8], 15 * draws[9]};
        ty_vec3 runner = ty_vec3_sub(position_after(shot, time), ty_vec3_scale(run, time));
        assert_true(lead(shot, runner, run, speed, TY_ARC_LOW) <= time + 0.02f);
        assert_true(lead(shot, runner, run, speed, TY_ARC_HIGH) >= time - 0.02f);
    }
}

TEST(a_failed_aim_names_the_lifetime_or_the_edge_of_the_world) {
    ty_projectile shell = ty_projectile_default();
    const ty_vec3 far = {9000, 0, 0};
    assert_non_null(strstr(
        ty_projectile_aim(&shell, far, 750, TY_ARC_HIGH, &shell.velocity).message, "lifetime"));
    assert_non_null(strstr(
        ty_projectile_aim(&shell, far, 200, TY_ARC_HIGH, &shell.velocity).message, "out of range"));
    shell.lifetime = 200;
    assert_non_null(
        strstr(ty_projectile_aim(&shell, far, 750, TY_ARC_HIGH, &shell.velocity).message,
               "leave the world"));
    assert_ok(ty_projectile_aim(&shell, far, 500, TY_ARC_HIGH, &shell.velocity));
}

TEST(drag_puts_a_target_out_of_range) {
    ty_projectile shot = olympic_arrow();
    ty_vec3 velocity = {1, 2, 3};
    assert_fails(ty_projectile_aim(&shot, (ty_vec3){300, 3, 0}, 57, TY_ARC_LOW, &velocity),
                 TY_ERROR_NO_SOLUTION);
    assert_near(velocity.x, 1, 0);
}

TEST(bad_shots_surfaces_and_aims_are_refused) {
    ty_projectiles *set = make_set();
    const ty_projectile shots[] = {
        {.mass = 0},
        {.mass = INFINITY},
        {.mass = 1, .position.x = 2e4f},
        {.mass = 1, .velocity.y = NAN},
        {.mass = 1, .air.z = -2e4f},
        {.mass = 1e-9f, .force.x = 1},
        {.mass = 1, .drag = -1},
        {.mass = 1, .drag = 101},
        {.mass = 1, .lifetime = -1},
        {.mass = 1, .lifetime = 4000},
    };
    ty_handle handle;
    for (int i = 0; i < TY_COUNT_OF(shots); i++) {
        assert_fails(ty_projectiles_add(set, &shots[i], &handle), TY_ERROR_ARGUMENT);
    }
    const ty_surface surfaces[] = {
        {.radius = 1},
        {.normal.y = 1},
        {.normal.x = INFINITY, .radius = 1},
        {.normal.x = 1, .radius = NAN},
        {.normal.x = 1, .radius = 1, .centre.x = NAN},
        {.normal.x = 1, .radius = 1, .velocity.x = NAN},
    };
    for (int i = 0; i < TY_COUNT_OF(surfaces); i++) {
        assert_fails(ty_projectiles_step(set, 1, &surfaces[i], 1), TY_ERROR_ARGUMENT);
    }
    ty_projectile shot = ty_projectile_default();
    ty_vec3 *out = &shot.velocity;
    ty_hit hit;
    assert_fails(ty_projectiles_step(set, NAN, NULL, 0), TY_ERROR_ARGUMENT);
    assert_fails(ty_projectiles_step(set, 1, NULL, 1), TY_ERROR_ARGUMENT);
    assert_fails(ty_projectile_trace(&shot, NULL, -1, &hit), TY_ERROR_ARGUMENT);
    assert_fails(ty_projectile_trace(NULL, NULL, 0, &hit), TY_ERROR_ARGUMENT);
    assert_fails(ty_projectile_trace(&shot, NULL, 0, NULL), TY_ERROR_ARGUMENT);
    assert_fails(ty_projectile_aim(NULL, *out, 1, TY_ARC_LOW, out), TY_ERROR_ARGUMENT);
    assert_fails(ty_projectile_aim(shots, *out, 1, TY_ARC_LOW, out), TY_ERROR_ARGUMENT);
    assert_fails(ty_projectile_aim(&shot, *out, 1, TY_ARC_LOW, NULL), TY_ERROR_ARGUMENT);
    assert_fails(ty_projectile_aim(&shot, *out, 0, TY_ARC_LOW, out), TY_ERROR_ARGUMENT);
    assert_fails(ty_projectile_aim(&shot, *out, 2e4f, TY_ARC_LOW, out), TY_ERROR_ARGUMENT);
    assert_fails(ty_projectile_aim(&shot, shots[3].velocity, 1, TY_ARC_LOW, out),
                 TY_ERROR_ARGUMENT);
    ty_projectiles_destroy(set);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flight_matches_the_closed_form_in_all_81_winds),
        cmocka_unit_test(a_crosswind_of_3_moves_the_olympic_arrow_16_centimetres),
        cmocka_unit_test(drag_agrees_with_a_fine_step_integration),
        cmocka_unit_test(no_speed_passes_through_a_disc_and_the_rim_counts),
        cmocka_unit_test(a_hit_is_on_the_curve_even_when_both_ends_of_the_step_are_on_one_side),
        cmocka_unit_test(
            a_shot_ends_at_the_edge_of_the_world_even_if_it_would_fall_back_within_the_step),
        cmocka_unit_test(the_nearest_surface_wins_and_a_shot_can_leave_the_ground),
        cmocka_unit_test(a_moving_disc_is_hit_where_it_is_at_that_moment),
        cmocka_unit_test(segments_join_up_and_lifetimes_end_on_their_step),
        cmocka_unit_test(a_gust_carries_only_the_projectile_that_is_given_it),
        cmocka_unit_test(both_arcs_in_a_vacuum_have_the_textbook_angles),
        cmocka_unit_test(with_drag_any_point_that_a_shot_can_reach_is_hit_within_a_millimetre),
        cmocka_unit_test(a_closing_target_is_met_even_from_beyond_the_standing_range),
        cmocka_unit_test(any_moving_target_that_some_shot_meets_is_met_by_both_arcs),
        cmocka_unit_test(a_failed_aim_names_the_lifetime_or_the_edge_of_the_world),
        cmocka_unit_test(drag_puts_a_target_out_of_range),
        cmocka_unit_test(bad_shots_surfaces_and_aims_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
