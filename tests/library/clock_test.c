// The fixed-step clock.
#include "tiltyard/clock.h"

#include "tests/support/test.h"

#include <math.h>

static const int64_t second = 1000000000;

static int steps_in(ty_clock clock, int seconds, int frames_per_second) {
    int steps = 0;
    for (int64_t frame = 0; frame < (int64_t)seconds * frames_per_second; frame++) {
        int64_t begin = frame * second / frames_per_second;
        int64_t end = (frame + 1) * second / frames_per_second;
        steps += ty_clock_advance(&clock, (double)(end - begin) / (double)second);
    }
    return steps;
}

TEST(an_hour_has_the_same_steps_at_any_frame_rate) {
    assert_int_equal(steps_in(ty_clock_default(), 3600, 30), 216000);
    assert_int_equal(steps_in(ty_clock_default(), 3600, 60), 216000);
    assert_int_equal(steps_in(ty_clock_default(), 3600, 144), 216000);
}

TEST(a_frame_as_long_as_a_step_runs_one_step) {
    ty_clock clock = ty_clock_default();
    for (int frame = 0; frame < 3600; frame++) {
        assert_int_equal(ty_clock_advance(&clock, 1.0 / 60), 1);
    }
}

TEST(speed_scales_the_steps) {
    ty_clock clock = ty_clock_default();
    clock.speed = 16;
    assert_int_equal(steps_in(clock, 10, 144), 9600);
    clock.speed = 0.5f;
    assert_int_equal(steps_in(clock, 10, 50), 300);
    clock.speed = 0;
    assert_int_equal(steps_in(clock, 10, 60), 0);
}

TEST(the_fraction_is_what_is_left_of_a_step_and_never_one) {
    ty_clock clock = ty_clock_default();
    assert_int_equal(ty_clock_advance(&clock, 0.025), 1);
    assert_near(ty_clock_fraction(&clock), 0.5, 0);
    clock = ty_clock_default();
    assert_int_equal(ty_clock_advance(&clock, 0.016666666), 0);
    assert_true(ty_clock_fraction(&clock) < 1);
}

TEST(a_stall_is_dropped_rather_than_caught_up) {
    ty_clock clock = ty_clock_default();
    assert_int_equal(ty_clock_advance(&clock, HUGE_VAL), 15);
    assert_int_equal(ty_clock_advance(&clock, 0.02), 1);
}

TEST(values_out_of_range_count_as_the_nearest_end) {
    ty_clock clock = {.steps_per_second = 2000000000, .speed = INFINITY, .longest_frame = 1e30f};
    assert_int_equal(ty_clock_advance(&clock, HUGE_VAL), 600000000);
    assert_int_equal(ty_clock_advance(&clock, -1), 0);
    assert_int_equal(ty_clock_advance(&clock, nan("")), 0);
    clock.speed = NAN;
    assert_int_equal(ty_clock_advance(&clock, 1), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_hour_has_the_same_steps_at_any_frame_rate),
        cmocka_unit_test(a_frame_as_long_as_a_step_runs_one_step),
        cmocka_unit_test(speed_scales_the_steps),
        cmocka_unit_test(the_fraction_is_what_is_left_of_a_step_and_never_one),
        cmocka_unit_test(a_stall_is_dropped_rather_than_caught_up),
        cmocka_unit_test(values_out_of_range_count_as_the_nearest_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
