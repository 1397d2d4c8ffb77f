// Gusts of wind.
#include "tiltyard/wind.h"

#include "tests/support/test.h"

#include <math.h>

enum {
    TICKS = 60000
};

TEST(gusts_are_smooth_and_stay_within_their_reach_of_the_mean) {
    ty_wind wind = {.mean = {3, 0, -1}, .gust = {2, 0, 1}, .period = 2, .seed = 5};
    ty_vec3 last = ty_wind_at(&wind, -500);
    double sum = 0;
    float strongest = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        ty_vec3 air = ty_wind_at(&wind, (float)tick / 60 - 500);
        assert_near(air.x, 3, 2);
        assert_near(air.y, 0, 0);
        assert_near(air.z, -1, 1);
        assert_near(air.x, last.x, 0.08);
        sum += (double)air.x;
        strongest = fmaxf(strongest, air.x);
        last = air;
    }
    assert_near(sum / TICKS, 3, 0.15);
    assert_true(strongest > 4.5f);
}

TEST(wind_without_a_period_or_a_time_is_steady) {
    ty_wind wind = {.mean = {3, 0, 0}, .gust = {2, 2, 2}};
    assert_near(ty_wind_at(&wind, 1).x, 3, 0);
    wind.period = 1;
    assert_near(ty_wind_at(&wind, NAN).x, 3, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gusts_are_smooth_and_stay_within_their_reach_of_the_mean),
        cmocka_unit_test(wind_without_a_period_or_a_time_is_steady),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
