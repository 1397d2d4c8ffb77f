// How the quality follows the frame times.
#include "engine/render/auto_quality.h"

#include "tests/support/test.h"

TEST(quality_falls_on_a_slow_machine_and_rises_on_a_fast_one) {
    const float frame_seconds[][3] = {
        {0.02f, 0.06f, 0.15f}, {0.0167f, 0.0167f, 0.04f}, {0.0167f, 0.0167f, 0.0167f}};
    for (int best = QUALITY_LOW; best <= QUALITY_HIGH; best++) {
        auto_quality_t automatic = auto_quality_default();
        float seconds_at_best = 0;
        for (float seconds = 0; seconds < 120;) {
            float frame = frame_seconds[best][automatic.quality];
            seconds += frame;
            seconds_at_best += (int)automatic.quality == best ? frame : 0;
            auto_quality_update(&automatic, frame);
        }
        assert_true(seconds_at_best > 117);
    }
}

TEST(one_hitch_does_not_lower_the_quality) {
    auto_quality_t automatic = auto_quality_default();
    for (int frame = 0; frame < 600; frame++) {
        auto_quality_update(&automatic, frame == 300 ? 2 : 0.0167f);
        assert_true(frame < 100 || automatic.quality == QUALITY_HIGH);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quality_falls_on_a_slow_machine_and_rises_on_a_fast_one),
        cmocka_unit_test(one_hitch_does_not_lower_the_quality),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
