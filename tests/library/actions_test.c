// Tweens, shakes and sequences.
#include "tiltyard/actions.h"

#include "tests/support/test.h"
#include "tiltyard/math.h"
#include "tiltyard/random.h"

#include <math.h>

static const ty_vec3 zero = {0, 0, 0};
static const ty_vec3 fallback = {-7, -7, -7};

static ty_actions *make_actions(int capacity) {
    ty_actions_def def = ty_actions_default();
    def.capacity = capacity;
    ty_actions *actions = NULL;
    assert_ok(ty_actions_create(&def, &actions));
    return actions;
}

static ty_action slide(float from, float to, float duration) {
    return ty_tween((ty_vec3){from, 0, 0}, (ty_vec3){to, 0, 0}, duration, TY_EASE_LINEAR);
}

static ty_handle start(ty_actions *actions, ty_action action) {
    ty_handle handle;
    assert_ok(ty_actions_start(actions, action, &handle));
    return handle;
}

TEST(an_action_of_whole_steps_finishes_in_the_last_of_them) {
    ty_actions *actions = make_actions(1);
    for (int rate = 5; rate <= 240; rate++) {
        for (int steps = 1; steps < 200; steps += 17) {
            ty_handle handle = start(actions, slide(0, 1, (float)steps / (float)rate));
            for (int step = 1; step <= steps; step++) {
                assert_ok(ty_actions_step(actions, 1 / (float)rate));
                assert_int_equal(ty_actions_finished(actions).count, step == steps);
            }
            assert_true(ty_handle_equal(ty_actions_finished(actions).items[0], handle));
        }
    }
    ty_actions_destroy(actions);
}

TEST(a_shake_follows_its_formula) {
    ty_actions *actions = make_actions(2);
    ty_handle shake = start(actions, ty_shake((ty_vec3){0, 0.1f, 0}, 7, 1));
    ty_handle still = start(actions, ty_shake((ty_vec3){0, 0.1f, 0}, 0, 1));
    for (int tick = 0; tick <= 60; tick++) {
        double t = tick / 60.0;
        double expected = 0.1 * (1 - t) * (1 - t) * sin(2 * M_PI * 7 * t);
        assert_near(ty_actions_value(actions, shake, zero).y, expected, 1e-6);
        assert_near(ty_actions_value(actions, still, zero).y, 0, 0);
        assert_ok(ty_actions_step(actions, 1.0f / 60));
    }
    ty_actions_destroy(actions);
}

TEST(a_shake_can_be_seen_at_any_frequency_and_rate) {
    ty_actions *actions = make_actions(1);
    for (int rate = 20; rate <= 240; rate += 10) {
        for (int frequency = 5; frequency <= 240; frequency += 5) {
            ty_handle shake = start(actions, ty_shake((ty_vec3){1, 0, 0}, (float)frequency, 10));
            float low = 0, high = 0;
            for (int step = 0; step < rate / 2; step++) {
                assert_ok(ty_actions_step(actions, 1 / (float)rate));
                low = fminf(low, ty_actions_value(actions, shake, zero).x);
                high = fmaxf(high, ty_actions_value(actions, shake, zero).x);
            }
            assert_true(low < -0.7f && high > 0.7f);
            ty_actions_clear(actions);
        }
    }
    ty_actions_destroy(actions);
}

TEST(repeats_and_yoyos_keep_the_time_left_over) {
    ty_actions *actions = make_actions(2);
    ty_handle saw = start(actions, ty_repeat(slide(0, 1, 0.31f), TY_FOREVER));
    ty_handle swing = start(actions, ty_yoyo(slide(0, 1, 0.31f), TY_FOREVER));
    for (int step = 1; step <= 3600; step++) {
        assert_ok(ty_actions_step(actions, 1.0f / 60));
        int runs = step * 100 / (31 * 60);
        double share = step / (0.31 * 60) - runs;
        assert_int_equal(ty_actions_runs(actions, saw), runs);
        assert_near(ty_actions_value(actions, saw, fallback).x, share, 1e-4);
        assert_near(ty_actions_value(actions, swing, fallback).x, runs % 2 ? 1 - share : share,
                    1e-4);
    }
    assert_int_equal(ty_actions_runs(actions, saw), 193);
    ty_actions_destroy(actions);
}

TEST(a_sequence_goes_on_after_a_parts_last_repeat) {
    ty_actions *actions = make_actions(2);
    const ty_action parts[] = {ty_yoyo(slide(0, 4, 1), 1), ty_repeat(slide(10, 14, 1), 1)};
    const float expected[] = {3, 2, 11, 10, 13, -7};
    ty_handle handle;
    assert_ok(ty_actions_start_sequence(actions, parts, 2, &handle));
    for (int step = 0; step < TY_COUNT_OF(expected); step++) {
        assert_ok(ty_actions_step(actions, 0.75f));
        assert_near(ty_actions_value(actions, handle, fallback).x, expected[step], 1e-5);
    }
    assert_fails(ty_actions_start(actions, ty_repeat(slide(0, 1, 0), TY_FOREVER), NULL),
                 TY_ERROR_ARGUMENT);
    assert_fails(ty_actions_start(actions, ty_repeat(slide(0, 1, 1), -2), NULL), TY_ERROR_ARGUMENT);
    ty_actions_destroy(actions);
}

TEST(overlapping_and_cancelled_shakes_end_exactly_at_rest) {
    ty_actions *actions = make_actions(2);
    const ty_vec3 rest = {0.1f, 3.3f, -25};
    ty_handle first = start(actions, ty_shake((ty_vec3){1, 1, 1}, 9, 1));
    assert_ok(ty_actions_step(actions, 0.13f));
    ty_handle second = start(actions, ty_shake((ty_vec3){2, 0, 1}, 4, 1));
    assert_ok(ty_actions_step(actions, 0.31f));
    assert_true(ty_actions_value(actions, second, zero).x != 0);
    assert_ok(ty_actions_cancel(actions, second));
    assert_ok(ty_actions_step(actions, 0.6f));
    ty_vec3 pose = ty_vec3_add(rest, ty_actions_value(actions, first, zero));
    pose = ty_vec3_add(pose, ty_actions_value(actions, second, zero));
    assert_true(pose.x == rest.x && pose.y == rest.y && pose.z == rest.z);
    ty_actions_destroy(actions);
}

TEST(a_finished_handle_reads_the_fallback_and_cannot_cancel_its_successor) {
    ty_actions *actions = make_actions(1);
    ty_handle old = start(actions, slide(0, 1, 0));
    assert_near(ty_actions_value(actions, old, fallback).x, 1, 0);
    assert_ok(ty_actions_step(actions, 0));
    ty_handle fresh = start(actions, slide(0, 8, 2));
    assert_int_equal(fresh.index, old.index);
    assert_fails(ty_actions_cancel(actions, old), TY_ERROR_STALE_HANDLE);
    assert_ok(ty_actions_step(actions, 0.5f));
    assert_near(ty_actions_value(actions, fresh, fallback).x, 2, 0);
    assert_near(ty_actions_value(actions, old, fallback).x, -7, 0);
    assert_near(ty_actions_value(actions, (ty_handle){0}, fallback).x, -7, 0);
    ty_actions_destroy(actions);
}

TEST(bad_actions_and_steps_are_refused) {
    ty_actions *actions = make_actions(2);
    ty_handle handle;
    const ty_action bad[] = {
        slide(NAN, 1, 1),
        slide(-3e38f, 3e38f, 1),
        slide(0, 1, -1),
        ty_shake((ty_vec3){0, INFINITY, 0}, 1, 1),
        ty_shake((ty_vec3){0, 0, NAN}, 1, 1),
        ty_shake(zero, NAN, 1),
        ty_tween(zero, zero, 1, TY_EASING_COUNT),
    };
    for (int i = 0; i < TY_COUNT_OF(bad); i++) {
        assert_fails(ty_actions_start(actions, bad[i], &handle), TY_ERROR_ARGUMENT);
    }
    assert_fails(ty_actions_start_sequence(actions, NULL, 1, &handle), TY_ERROR_ARGUMENT);
    assert_fails(ty_actions_start_sequence(actions, bad, 0, &handle), TY_ERROR_ARGUMENT);
    assert_fails(ty_actions_step(actions, -1), TY_ERROR_ARGUMENT);
    assert_fails(ty_actions_step(actions, INFINITY), TY_ERROR_ARGUMENT);
    ty_actions_destroy(actions);
}

enum {
    RUNNERS = 8,
    PARTS = 14
};

/// A sequence whose part i slides from i to i + 1 in one second, so that its value is its age.
typedef struct runner {
    ty_handle handle;
    float age;
    int length; ///< 0 once it is over.
} runner;

static void restart_runner(ty_actions *actions, runner *runners, int which, int length) {
    assert_fails(ty_actions_cancel(actions, runners[which].handle),
                 runners[which].length ? TY_OK : TY_ERROR_STALE_HANDLE);
    runners[which].length = 0;
    int needed = length;
    for (int i = 0; i < RUNNERS; i++) {
        needed += runners[i].length ? runners[i].length - (int)runners[i].age : 0;
    }
    const ty_action parts[] = {slide(0, 1, 1), slide(1, 2, 1), slide(2, 3, 1), slide(3, 4, 1)};
    assert_fails(ty_actions_start_sequence(actions, parts, length, &runners[which].handle),
                 needed <= PARTS ? TY_OK : TY_ERROR_FULL);
    runners[which].age = 0;
    runners[which].length = needed <= PARTS ? length : 0;
}

static bool has_just_finished(const ty_actions *actions, ty_handle handle) {
    ty_handle_span finished = ty_actions_finished(actions);
    for (int i = 0; i < finished.count; i++) {
        if (ty_handle_equal(finished.items[i], handle)) {
            return true;
        }
    }
    return false;
}

static void step_runners(ty_actions *actions, runner *runners, float dt) {
    assert_ok(ty_actions_step(actions, dt));
    int finished = 0;
    for (runner *each = runners; each < runners + RUNNERS; each++) {
        each->age += dt;
        if (each->length && each->age >= (float)each->length) {
            each->length = 0;
            assert_true(has_just_finished(actions, each->handle));
            finished++;
        }
        assert_int_equal(ty_actions_running(actions, each->handle), each->length > 0);
        assert_near(ty_actions_value(actions, each->handle, fallback).x,
                    each->length ? each->age : fallback.x, 0);
    }
    assert_int_equal(ty_actions_finished(actions).count, finished);
}

TEST(random_sequences_carry_spare_time_from_part_to_part) {
    ty_actions *actions = make_actions(PARTS);
    ty_random random = ty_random_seeded(3);
    runner runners[RUNNERS] = {0};
    for (int call = 1; call < 5000; call++) {
        int which = ty_random_int(&random, 0, RUNNERS - 1);
        restart_runner(actions, runners, which, ty_random_int(&random, 1, 4));
        step_runners(actions, runners, call % 50 ? (float)ty_random_int(&random, 0, 2) / 8 : 2.5f);
        if (call % 333 == 0) {
            ty_actions_clear(actions);
            for (int i = 0; i < RUNNERS; i++) {
                runners[i].length = 0;
            }
        }
    }
    ty_actions_destroy(actions);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_action_of_whole_steps_finishes_in_the_last_of_them),
        cmocka_unit_test(a_shake_follows_its_formula),
        cmocka_unit_test(a_shake_can_be_seen_at_any_frequency_and_rate),
        cmocka_unit_test(repeats_and_yoyos_keep_the_time_left_over),
        cmocka_unit_test(a_sequence_goes_on_after_a_parts_last_repeat),
        cmocka_unit_test(overlapping_and_cancelled_shakes_end_exactly_at_rest),
        cmocka_unit_test(a_finished_handle_reads_the_fallback_and_cannot_cancel_its_successor),
        cmocka_unit_test(bad_actions_and_steps_are_refused),
        cmocka_unit_test(random_sequences_carry_spare_time_from_part_to_part),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
