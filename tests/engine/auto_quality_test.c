// How the quality follows the frame times.
#include "engine/render/auto_quality.h"

#include "tests/support/test.h"

#define AT_60 (1.0f / 60)
#define AT_30 (1.0f / 30)

/// Runs a machine whose frames take `low`, `medium` and `high` seconds. Gives the time at `best`.
static float run(auto_quality_t *automatic, float duration, quality_t best, float low, float medium,
                 float high) {
    float seconds_at_best = 0;
    for (float seconds = 0; seconds < duration;) {
        float frame = (float[]){low, medium, high}[automatic->quality];
        seconds += frame;
        seconds_at_best += automatic->quality == best ? frame : 0;
        auto_quality_update(automatic, frame);
    }
    return seconds_at_best;
}

TEST(quality_settles_on_the_best_that_keeps_up) {
    const struct {
        quality_t best;
        float low, medium, high;
    } machines[] = {
        {QUALITY_LOW, 0.02f, 0.06f, 0.15f},  {QUALITY_LOW, 0.05f, 0.1f, 0.2f},
        {QUALITY_LOW, AT_60, AT_30, AT_30},  {QUALITY_MEDIUM, AT_60, AT_60, 0.04f},
        {QUALITY_HIGH, AT_60, AT_60, AT_60},
    };
    for (int i = 0; i < TY_COUNT_OF(machines); i++) {
        auto_quality_t automatic = auto_quality_default();
        assert_true(run(&automatic, 120, machines[i].best, machines[i].low, machines[i].medium,
                        machines[i].high) > 117);
    }
}

TEST(one_hitch_does_not_lower_the_quality) {
    auto_quality_t automatic = auto_quality_default();
    for (int frame = 0; frame < 600; frame++) {
        auto_quality_update(&automatic, frame == 300 ? 2 : AT_60);
        assert_true(frame < 100 || automatic.quality == QUALITY_HIGH);
    }
}

TEST(a_cap_on_the_frame_rate_is_not_taken_for_a_slow_gpu) {
    for (int rate = 30; rate <= 40; rate += 10) {
        float cap = 1 / (float)rate;
        auto_quality_t automatic = auto_quality_default();
        assert_true(run(&automatic, 120, QUALITY_HIGH, cap, cap, cap) > 117);
        automatic = auto_quality_default();
        assert_true(run(&automatic, 120, QUALITY_MEDIUM, cap, cap, 2 * cap) > 116);
    }
}

TEST(a_battery_saver_may_come_and_go) {
    auto_quality_t automatic = auto_quality_default();
    run(&automatic, 20, QUALITY_HIGH, AT_60, AT_60, AT_60);
    assert_true(run(&automatic, 60, QUALITY_HIGH, AT_30, AT_30, AT_30) > 58);
    run(&automatic, 5, QUALITY_HIGH, AT_60, AT_60, AT_60);
    assert_true(run(&automatic, 60, QUALITY_MEDIUM, AT_60, AT_60, AT_30) > 56);
}

TEST(quality_comes_back_soon_after_each_short_spell_of_load) {
    auto_quality_t automatic = auto_quality_default();
    run(&automatic, 10, QUALITY_HIGH, AT_60, AT_60, AT_60);
    for (int spell = 0; spell < 5; spell++) {
        assert_true(run(&automatic, 3, QUALITY_LOW, AT_60, 0.04f, 0.06f) > 1);
        assert_true(run(&automatic, 15, QUALITY_HIGH, AT_60, AT_60, AT_60) > 7);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quality_settles_on_the_best_that_keeps_up),
        cmocka_unit_test(one_hitch_does_not_lower_the_quality),
        cmocka_unit_test(a_cap_on_the_frame_rate_is_not_taken_for_a_slow_gpu),
        cmocka_unit_test(a_battery_saver_may_come_and_go),
        cmocka_unit_test(quality_comes_back_soon_after_each_short_spell_of_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
