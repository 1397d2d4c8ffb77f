// Speakers that are unplugged. OpenAL Soft's file writer stands for them, with a pipe as the cable.
#include "engine/audio/audio.h"
#include "tests/support/test.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MAX_FRAMES = 6000, // A minute or so, which only a failure takes.
    FRAME_MILLISECONDS = 10,
    HEADER_BYTES = 128, // More than a WAV file's.
    AUDIBLE = 2000      // Of a 16-bit sample.
};

static const sound_recipe_t HUM = {
    .seconds = 1, .loops = true, .peak = 0.5f, .tones = {{WAVE_SINE, .level = 1, .hertz = 200}}};

static int plug_in(void) {
    assert_int_equal(mkdir("socket", S_IRWXU), 0);
    assert_int_equal(mkfifo("socket/cable", S_IRWXU), 0);
    return open("socket/cable", O_RDONLY | O_NONBLOCK);
}

static void unplug(int cable) {
    assert_int_equal(unlink("socket/cable"), 0);
    assert_int_equal(rmdir("socket"), 0);
    close(cable);
}

static void hum_for_a_frame(audio_t *a) {
    sound_queue_t queue = {0};
    sound_play(&queue, &HUM, 1, 0, 1);
    audio_play(a, &queue, 1);
    poll(NULL, 0, FRAME_MILLISECONDS);
}

static bool hum_is_heard(audio_t *a, int cable) {
    for (int frame = 0; frame < MAX_FRAMES; frame++) {
        hum_for_a_frame(a);
        static int16_t samples[1 << 15];
        ssize_t count = read(cable, samples, sizeof samples) / 2;
        for (ssize_t i = HEADER_BYTES / 2; i < count; i++) {
            if (samples[i] > AUDIBLE) {
                return true;
            }
        }
    }
    return false;
}

TEST(a_loop_comes_back_each_time_the_speakers_do) {
    char folder[] = "/tmp/tiltyard-XXXXXX";
    assert_true(mkdtemp(folder) && chdir(folder) == 0);
    FILE *settings = fopen("settings", "w");
    fputs("sample-type = int16\n[wave]\nfile = socket/cable\n", settings);
    fclose(settings);
    setenv("ALSOFT_CONF", "settings", true);
    setenv("ALSOFT_DRIVERS", "wave", true);
    signal(SIGPIPE, SIG_IGN);

    audio_t *a = audio_open();
    audio_preload(a, (const sound_recipe_t *[]){&HUM, NULL});
    for (int time = 0; time < 3; time++) {
        int cable = plug_in();
        assert_true(hum_is_heard(a, cable));
        unplug(cable);
        for (int frame = 0; frame < 10; frame++) {
            hum_for_a_frame(a);
        }
    }
    audio_close(a);
    assert_true(unlink("settings") == 0 && rmdir(folder) == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loop_comes_back_each_time_the_speakers_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
