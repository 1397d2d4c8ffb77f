// The synthesiser's pitch, and what comes out of the device.
#include "engine/audio/audio.h"
#include "tests/support/test.h"

#include <math.h>
#include <stdlib.h>

enum {
    BLOCK = AUDIO_RATE / 50
};

static const sound_recipe_t BEEP = {
    .seconds = 0.2f, .peak = 0.5f, .tones = {{WAVE_SINE, .level = 1, .hertz = 500}}};
static const sound_recipe_t HUM = {
    .seconds = 1, .loops = true, .peak = 0.5f, .tones = {{WAVE_SINE, .level = 1, .hertz = 200}}};

typedef struct level {
    float left, right;
} level_t;

// The peaks of the next fiftieth of a second.
static level_t hear(audio_t *a, sound_queue_t *queue) {
    float samples[BLOCK][2];
    audio_play(a, queue, (float)BLOCK / AUDIO_RATE);
    audio_render(a, samples[0], BLOCK);
    level_t peak = {0, 0};
    for (int i = 0; i < BLOCK; i++) {
        peak = (level_t){fmaxf(peak.left, fabsf(samples[i][0])),
                         fmaxf(peak.right, fabsf(samples[i][1]))};
    }
    return peak;
}

static level_t hear_one_beep(float volume, float pan) {
    audio_t *a = audio_open_loopback();
    assert_non_null(a);
    sound_queue_t queue = {0};
    audio_set_volume(a, volume);
    sound_play(&queue, &BEEP, 1, pan, 1);
    level_t peak = hear(a, &queue);
    assert_int_equal(queue.count, 0);
    audio_close(a);
    return peak;
}

TEST(a_sound_comes_from_its_side) {
    level_t left = hear_one_beep(1, -1), middle = hear_one_beep(1, 0),
            right = hear_one_beep(1, 0.5f);
    assert_true(left.left > 3 * left.right);
    assert_true(right.right > 1.5f * right.left);
    assert_true(middle.left > 0.2f);
    assert_near(middle.left, middle.right, 1e-3);
}

TEST(volume_scales_and_zero_is_silence) {
    assert_near(hear_one_beep(0.5f, 0).left, hear_one_beep(1, 0).left / 4, 1e-3);
    assert_near(hear_one_beep(0, 0).left, 0, 0);
}

TEST(a_pile_of_sounds_in_phase_on_one_side_does_not_clip) {
    audio_t *a = audio_open_loopback();
    sound_queue_t queue = {0};
    float loudest = 0;
    for (int block = 0; block < 100; block++) {
        sound_play(&queue, &HUM, 1, -1, 1);
        for (int i = 0; i < block % 7 * (block % 25 == 24 ? 30 : block % 2); i++) {
            sound_play(&queue, &BEEP, 1, -1, 1 + 1e-6f * (float)i);
        }
        float peak = hear(a, &queue).left;
        loudest = fmaxf(loudest, peak);
        if (block % 2 == 0 && block % 25 != 24) { // Nothing starts, so the gain alone must do.
            assert_true(peak < 0.95f);
        }
    }
    assert_near(loudest, 0.75, 0.25);
    audio_close(a);
}

TEST(a_loop_follows_its_level_and_fades_when_forgotten) {
    audio_t *a = audio_open_loopback();
    sound_queue_t queue = {0};
    float heard[3];
    for (int part = 0; part < 3; part++) {
        for (int block = 0; block < 125; block++) {
            if (part < 2 && block % 3 == 0) { // Frames can outrun ticks.
                sound_play(&queue, &HUM, part == 0 ? 1 : 0.25f, 0, 1);
            }
            heard[part] = hear(a, &queue).left;
        }
    }
    assert_near(heard[1] / heard[0], 0.25, 0.01);
    assert_near(heard[2], 0, 1e-4);
    audio_close(a);
}

TEST(with_no_device_the_queue_is_still_emptied) {
    sound_queue_t queue = {0};
    sound_play(&queue, &BEEP, NAN, 0, 1);
    assert_near(queue.cues[0].volume, 0, 0);
    audio_play(NULL, &queue, 0);
    assert_int_equal(queue.count, 0);
}

static double strength_at(const float *samples, int count, double hertz) {
    double real = 0, imaginary = 0;
    for (int i = 0; i < count; i++) {
        real += (double)samples[i] * cos(2 * M_PI * hertz * i / AUDIO_RATE);
        imaginary += (double)samples[i] * sin(2 * M_PI * hertz * i / AUDIO_RATE);
    }
    return hypot(real, imaginary);
}

TEST(every_instrument_plays_its_note_within_five_cents) {
    static float samples[AUDIO_RATE];
    const double f_sharp_5 = 739.99, ten_cents = 1.0058;
    for (wave_t shape = WAVE_SINE; shape <= WAVE_STRING; shape++) {
        sound_recipe_t recipe = {
            .seconds = 1,
            .peak = 1,
            .tones = {{shape, .level = 1, .hertz = 440, .score = "F#5 - | - .", .beat = 0.25f}}};
        synth_render(&recipe, samples);
        double in_tune = strength_at(samples, AUDIO_RATE, f_sharp_5);
        assert_true(in_tune > strength_at(samples, AUDIO_RATE, f_sharp_5 * ten_cents));
        assert_true(in_tune > strength_at(samples, AUDIO_RATE, f_sharp_5 / ten_cents));
        assert_true(in_tune > 10 * strength_at(samples, AUDIO_RATE, 698.46));
        assert_near(samples[AUDIO_RATE * 4 / 5], 0, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_comes_from_its_side),
        cmocka_unit_test(volume_scales_and_zero_is_silence),
        cmocka_unit_test(a_pile_of_sounds_in_phase_on_one_side_does_not_clip),
        cmocka_unit_test(a_loop_follows_its_level_and_fades_when_forgotten),
        cmocka_unit_test(with_no_device_the_queue_is_still_emptied),
        cmocka_unit_test(every_instrument_plays_its_note_within_five_cents),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
