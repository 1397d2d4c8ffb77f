// Every sound is there, is not silent, and has no click at its ends or seam.
#include "app/catalog.h"
#include "art/sounds.h"
#include "tests/support/test.h"

#include <math.h>
#include <stdlib.h>

static void check_sound(const sound_recipe_t *recipe) {
    int length = synth_length(recipe);
    float *samples = test_malloc((size_t)length * sizeof *samples);
    synth_render(recipe, samples);
    double sum = 0, power = 0, change = 0;
    for (int i = 0; i < length; i++) {
        assert_true(fabsf(samples[i]) <= 0.5f);
        sum += (double)samples[i];
        power += pow((double)samples[i], 2);
        change += pow((double)(samples[i] - samples[i > 0 ? i - 1 : 0]), 2);
    }
    assert_true(sqrt(power / length) > 0.01);
    assert_near(sum / length, 0, 0.002);
    if (recipe->loops) {
        assert_near(samples[0], samples[length - 1], 3 * sqrt(change / length));
    } else {
        assert_near(samples[0], 0, 1e-3);
        assert_near(samples[length - 1], 0, 1e-3);
    }
    test_free(samples);
}

static void check_sounds(const sound_recipe_t *const *sounds) {
    for (; sounds && *sounds; sounds++) {
        check_sound(*sounds);
    }
}

TEST(every_sound_is_heard_and_clean) {
    check_sounds(SHARED_SOUNDS);
    for (int i = 0; i < GAME_COUNT; i++) {
        check_sounds(GAMES[i]->sounds);
    }
}

TEST(each_chime_is_higher_and_seven_steps_make_an_octave) {
    for (int step = 0; step < 14; step++) {
        assert_true(sound_scale_pitch(step + 1) > sound_scale_pitch(step) * 1.05f);
    }
    assert_near(sound_scale_pitch(7), 2, 1e-6);
    assert_near(sound_scale_pitch(1000), 4, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sound_is_heard_and_clean),
        cmocka_unit_test(each_chime_is_higher_and_seven_steps_make_an_octave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
