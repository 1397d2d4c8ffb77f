// The easing curves.
#include "tiltyard/easing.h"

#include "tests/support/test.h"

#include <math.h>

TEST(easings_have_their_known_values_halfway) {
    assert_near(ty_ease(TY_EASE_QUAD_IN, 0.5f), 0.25, 1e-6);
    assert_near(ty_ease(TY_EASE_EXPO_OUT, 0.5f), 0.96875, 1e-6);
    assert_near(ty_ease(TY_EASE_BACK_OUT, 0.5f), 1.0876975, 1e-6);
    assert_near(ty_ease(TY_EASE_BOUNCE_OUT, 0.5f), 0.765625, 1e-6);
    assert_near(ty_ease(TY_EASE_ELASTIC_OUT, 0.5f), 1.015625, 1e-6);
    assert_near(ty_ease(TY_EASE_SINE_OUT, 0.5f), sqrt(0.5), 1e-6);
    assert_near(ty_ease(TY_EASE_CUBIC_IN_OUT, 0.25f), 0.0625, 1e-6);
    assert_near(ty_ease(TY_EASING_COUNT, 0.3f), 0.3f, 0);
}

TEST(every_easing_runs_from_exactly_0_to_exactly_1_without_a_jump) {
    for (ty_easing easing = TY_EASE_LINEAR; easing < TY_EASING_COUNT; easing++) {
        assert_true(ty_ease(easing, 0) == 0 && ty_ease(easing, -1) == 0);
        assert_true(ty_ease(easing, 1) == 1 && ty_ease(easing, 2) == 1);
        assert_true(ty_ease(easing, NAN) == 0);
        for (int i = 0; i < 2000; i++) {
            assert_near(ty_ease(easing, (float)i / 2000), ty_ease(easing, (float)(i + 1) / 2000),
                        0.01);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(easings_have_their_known_values_halfway),
        cmocka_unit_test(every_easing_runs_from_exactly_0_to_exactly_1_without_a_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
