// The fixed-step clock.
#include "tiltyard/clock.h"

#include "tests/support/chance.h"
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

static void change_a_field(ty_clock *clock, ty_random *random) {
    int field = ty_random_int(random, 0, 2);
    if (field == 0) {
        clock->steps_per_second = ty_random_int(random, -10, one_in(random, 8) ? 20000 : 240);
    } else if (field == 1) {
        clock->speed = ty_random_float(random, -1, one_in(random, 8) ? 2000 : 16);
    } else {
        clock->longest_frame = ty_random_float(random, -0.1f, one_in(random, 8) ? 120 : 0.5f);
    }
}

static double within(double value, double least, double most) {
    return value < least ? least : value > most ? most : value;
}

TEST(random_frames_and_settings_give_the_steps_of_a_running_sum) {
    ty_random random = ty_random_seeded(1);
    for (int sequence = 0; sequence < 500; sequence++) {
        ty_clock clock = ty_clock_default();
        double owed = 0, rounding = 1e-6; // In steps.
        for (int frame = 0; frame < 100; frame++) {
            if (one_in(&random, 10)) {
                change_a_field(&clock, &random);
            }
            double seconds =
                (double)ty_random_float(&random, -0.005f, one_in(&random, 20) ? 100 : 0.05f);
            double rate = within(clock.steps_per_second, 1, 10000);
            double speed = within((double)clock.speed, 0, 1000);
            owed += within(seconds, 0, within((double)clock.longest_frame, 0, 60)) * speed * rate;
            // Half a nanosecond of real time, and one of game time.
            rounding += (speed / 2 + 1) * 1e-9 * rate;
            owed -= ty_clock_advance(&clock, seconds);
            float fraction = ty_clock_fraction(&clock);
            assert_true(fraction >= 0 && fraction < 1);
            assert_near(fraction, owed, rounding);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_hour_has_the_same_steps_at_any_frame_rate),
        cmocka_unit_test(a_frame_as_long_as_a_step_runs_one_step),
        cmocka_unit_test(speed_scales_the_steps),
        cmocka_unit_test(the_fraction_is_what_is_left_of_a_step_and_never_one),
        cmocka_unit_test(a_stall_is_dropped_rather_than_caught_up),
        cmocka_unit_test(values_out_of_range_count_as_the_nearest_end),
        cmocka_unit_test(random_frames_and_settings_give_the_steps_of_a_running_sum),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
