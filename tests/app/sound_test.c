// A bot's round, rendered to memory: each event is heard at its tick and on its side, unclipped.
#include "art/sounds.h"
#include "engine/audio/audio.h"
#include "games/archery/view.h"
#include "games/pickup/rules/pickup.h"
#include "tests/app/driver.h"

#include <math.h>

enum {
    MOST_TICKS = 900,
    TICK_SAMPLES = AUDIO_RATE / TICKS_PER_SECOND,
    LEFT = 0,
    RIGHT = 1
};

static float tape[MOST_TICKS * TICK_SAMPLES][2];

/// What the rules say happened in a tick.
typedef struct moment {
    bool event;
    float hertz; ///< Of the note that it should make; 0 for any sound.
    float x;     ///< To the right.
} moment_t;

/// Plays with the tune at its loudest, and returns the loudest sample.
static float record_round(const char *words, moment_t (*watch)(const app_t *), moment_t *moments) {
    app_t *self = open_app("%s", words);
    audio_t *loopback = audio_open_loopback();
    assert_non_null(loopback);
    for (int tick = 0; tick < MOST_TICKS; tick++) {
        app_tick(self);
        moments[tick] = watch(self);
        sound_play(&self->frontend.sounds, &SOUND_TUNE, 1, 0, 1);
        audio_play(loopback, &self->frontend.sounds, TICK_SECONDS);
        audio_render(loopback, tape[tick * TICK_SAMPLES], TICK_SAMPLES);
    }
    audio_close(loopback);
    close_app(self);
    float loudest = 0;
    for (int i = 0; i < MOST_TICKS * TICK_SAMPLES; i++) {
        loudest = fmaxf(loudest, fmaxf(fabsf(tape[i][LEFT]), fabsf(tape[i][RIGHT])));
    }
    return loudest;
}

/// Over one tick: the strength of one note, or of everything.
static double level_at(int tick, int side, float hertz) {
    double real = 0, imaginary = 0, power = 0;
    for (int i = 0; i < TICK_SAMPLES; i++) {
        double sample = (double)tape[tick * TICK_SAMPLES + i][side];
        real += sample * cos(2 * M_PI * (double)hertz * i / AUDIO_RATE);
        imaginary += sample * sin(2 * M_PI * (double)hertz * i / AUDIO_RATE);
        power += sample * sample;
    }
    return hertz > 0 ? hypot(real, imaginary) : sqrt(power);
}

/// Returns how many moments there were.
static int check_moments(const moment_t *moments) {
    int count = 0;
    for (int tick = 1; tick < MOST_TICKS; tick++) {
        moment_t now = moments[tick];
        if (!now.event) {
            continue;
        }
        count++;
        int near = now.x > 0 ? RIGHT : LEFT;
        double heard = level_at(tick, near, now.hertz);
        assert_true(heard > 1.5 * level_at(tick - 1, near, now.hertz));
        if (fabsf(now.x) > 1) {
            assert_true(heard > 1.1 * level_at(tick, !near, now.hertz));
        }
    }
    return count;
}

/// The nth ball sounds the nth note of D major.
static moment_t watch_balls(const app_t *self) {
    static const float SCALE[] = {587.3f, 659.3f, 740.0f, 784.0f, 880.0f, 987.8f, 1108.7f};
    static int heard;
    const pickup_round_t *round = &((const pickup_t *)self->director.session->match.rules)->round;
    for (int i = 0; i < round->wave.ball_count && heard < round->knights[0].collected; i++) {
        if (round->wave.balls[i].collected_at == round->elapsed) {
            heard = round->knights[0].collected;
            return (moment_t){true, SCALE[heard - 1], round->wave.balls[i].position.x};
        }
    }
    return (moment_t){0};
}

TEST(each_ball_chimes_a_note_higher_from_its_side) {
    static moment_t moments[MOST_TICKS];
    assert_near(record_round("pickup --bot", watch_balls, moments), 0.6, 0.35);
    assert_int_equal(check_moments(moments), 7);
}

static moment_t watch_arrows(const app_t *self) {
    const archer_events_t *events =
        &((const archery_t *)self->director.session->match.rules)->round.archers[0].events;
    return (moment_t){.event = events->loosed || events->landed > 0};
}

TEST(each_arrow_is_heard_to_leave_and_to_land) {
    static moment_t moments[MOST_TICKS];
    assert_near(record_round("archery --skill weak", watch_arrows, moments), 0.6, 0.35);
    assert_true(check_moments(moments) >= 6);
}

static double marching_level(int side) {
    app_t *self = open_app("formations --set width=%d --set depth=%d", side, side);
    run_ticks(self, 2);
    char offset[] = "20";
    self->pending.pairs[self->pending.count++] = (setting_t){"offset_x", offset};
    run_ticks(self, 90);
    run_ticks(self, 1);
    double level = 0;
    for (int i = 0; i < self->frontend.sounds.count; i++) {
        level += self->frontend.sounds.cues[i].sound == &SOUND_MARCH
                     ? (double)self->frontend.sounds.cues[i].volume
                     : 0;
    }
    close_app(self);
    return level;
}

TEST(a_larger_army_marches_louder) {
    double squad = marching_level(3);
    assert_true(squad > 0 && marching_level(30) > 1.3 * squad);
}

static moment_t watch_hits(const app_t *self) {
    const archery_t *rules = self->director.session->match.rules;
    const archery_shot_t *shot =
        rules->round.archers[0].events.landed ? archery_last_shot(rules, 0) : NULL;
    return shot && !shot->miss ? (moment_t){.event = true, .x = shot->at.x} : (moment_t){0};
}

TEST(an_arrow_thuds_on_the_side_where_it_hit) {
    static moment_t moments[MOST_TICKS];
    const char *path = home_path(FOLDER_EXPORTS, "shots.txt");
    write_text(path, "0 down enter\n"
                     "60 down space\n60 up space\n60 pointer 0.4 0.5\n"
                     "61 down mouse_left\n62 up mouse_left\n"
                     "300 down space\n300 up space\n300 pointer 0.6 0.5\n"
                     "301 down mouse_left\n302 up mouse_left\n");
    char words[512];
    snprintf(words, sizeof words, "archery --set wind=0 --script %s", path);
    record_round(words, watch_hits, moments);
    assert_int_equal(check_moments(moments), 2);
    float leftmost = 0, rightmost = 0;
    for (int tick = 0; tick < MOST_TICKS; tick++) {
        leftmost = fminf(leftmost, moments[tick].x);
        rightmost = fmaxf(rightmost, moments[tick].x);
    }
    assert_true(leftmost < -1 && rightmost > 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(each_ball_chimes_a_note_higher_from_its_side),
        TEST_AT_HOME(each_arrow_is_heard_to_leave_and_to_land),
        TEST_AT_HOME(a_larger_army_marches_louder),
        TEST_AT_HOME(an_arrow_thuds_on_the_side_where_it_hit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
