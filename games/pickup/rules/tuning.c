// The values of each mode, their names and their ranges.
#include "games/pickup/rules/tuning.h"

#include "tiltyard/math.h"

/// Discs dropped at random jam when their count times the square of their width is 0.70 of the
/// area. Below this share a jam is rare.
#define MAX_FLOOR_COVER 0.65f

#define VALUE(kind, field, min, max) PARAMETER(pickup_tuning_t, field, kind, min, max)

const ty_parameter PICKUP_TUNING[] = {
    VALUE(NUMBER, time_limit, 0.1f, PICKUP_MAX_SECONDS),
    VALUE(NUMBER, countdown, 0, 10),
    VALUE(WHOLE, balls, 1, PICKUP_MAX_BALLS),
    VALUE(NUMBER, ball_radius, 0.05f, 0.5f),
    VALUE(NUMBER, ball_gap, 0, 3),
    VALUE(NUMBER, start_gap, 0, 3),
    VALUE(NUMBER, par_min, 0, 3600),
    VALUE(NUMBER, par_max, 0, 3600),
    VALUE(NUMBER, speed, 0.5f, 20),
    VALUE(NUMBER, turn_speed, 1, 100),
    VALUE(NUMBER, reach, 0.1f, 3),
    VALUE(WHOLE, hit_ticks, 1, 120),
    VALUE(WHOLE, swing_ticks, 1, 120),
    VALUE(NUMBER, stagger, 0, 5),
    VALUE(NUMBER, stagger_speed, 0, 1),
    VALUE(NUMBER, click_buffer, 0, 1),
    VALUE(NUMBER, bronze, 0, 1000),
    VALUE(NUMBER, silver, 0, 1000),
    VALUE(NUMBER, gold, 0, 1000),
    VALUE(SWITCH, waves, 0, 1),
    VALUE(WHOLE, wave_balls, 1, PICKUP_MAX_BALLS),
    VALUE(NUMBER, wave_drop, 0, 10),
    VALUE(NUMBER, wave_time, 0, 10),
    VALUE(NUMBER, ball_time, 0, 10),
    VALUE(NUMBER, time_fade, 0, 1),
    VALUE(WHOLE, rolling_wave, 1, 1000),
    VALUE(NUMBER, roll_speed, 0, 5),
    VALUE(NUMBER, roll_gain, 0, 1),
    VALUE(NUMBER, roll_max, 0, 5),
    VALUE(WHOLE, barrel_wave, 1, 1000),
    VALUE(WHOLE, barrels, 0, PICKUP_MAX_BARRELS),
    VALUE(NUMBER, body_radius, 0.1f, 0.4f),
    VALUE(WHOLE, streak_max, 1, 100),
    VALUE(NUMBER, streak_speed, 0, 1),
    VALUE(NUMBER, blow_stagger, 0, 5),
    VALUE(NUMBER, overtime, 0, 60),
};

static const pickup_tuning_t CLASSIC = {
    .time_limit = 10,
    .countdown = 1,
    .balls = 7,
    .ball_radius = 0.25f,
    .ball_gap = 1,
    .start_gap = 1.5f,
    .par_min = 6,
    .par_max = 7.5f,
    .speed = 3,
    .turn_speed = 10,
    .reach = 0.5f,
    .hit_ticks = 18,
    .swing_ticks = 30,
    .stagger = 0.4f,
    .stagger_speed = 0.5f,
    .click_buffer = 0.15f,
    .bronze = 1.2f,
    .silver = 1.05f,
    .gold = 0.92f,
    .wave_balls = 8,
    .wave_drop = 0.5f,
    .wave_time = 2,
    .ball_time = 1.05f,
    .time_fade = 0.92f,
    .rolling_wave = 3,
    .roll_speed = 0.7f,
    .roll_gain = 0.12f,
    .roll_max = 2,
    .barrel_wave = 4,
    .barrels = 6,
    .body_radius = 0.3f,
    .streak_max = 10,

    .blow_stagger = 0.8f,
    .overtime = 10,
};

pickup_tuning_t pickup_default_tuning(pickup_mode_t mode) {
    pickup_tuning_t tuning = CLASSIC;
    if (mode == PICKUP_RELAXED) {
        tuning.time_limit = 15;
    } else if (mode == PICKUP_RUSH) {
        tuning.waves = true;
        tuning.balls = 3;
        tuning.par_min = 0;
        tuning.par_max = 8;
        tuning.streak_speed = 0.4f;
        tuning.bronze = 45;
        tuning.silver = 65;
        tuning.gold = 100;
    } else if (mode == PICKUP_SCRAMBLE) {
        tuning.waves = true;
        tuning.time_limit = 60;
        tuning.countdown = 2;
        tuning.balls = 9;
        tuning.wave_balls = 13;
        tuning.par_min = 0;
        tuning.par_max = 30;
        tuning.wave_time = tuning.ball_time = 0;
        tuning.roll_max = 1.3f;
        tuning.barrel_wave = 5;
        tuning.barrels = 3;
        tuning.body_radius = 0.35f;
        tuning.bronze = 56;
        tuning.silver = 65;
        tuning.gold = 74;
    }
    return tuning;
}

static bool balls_fit(const pickup_tuning_t *tuning) {
    bool grows = tuning->waves && tuning->wave_balls > tuning->balls;
    float most = (float)(grows ? tuning->wave_balls : tuning->balls);
    float side = 2 * (PICKUP_HALF_FLOOR - tuning->ball_radius);
    float taken =
        most * tuning->ball_gap * tuning->ball_gap + TY_PI * tuning->start_gap * tuning->start_gap;
    return taken <= MAX_FLOOR_COVER * side * side;
}

ty_status pickup_check_tuning(const pickup_tuning_t *tuning) {
    if (tuning->hit_ticks > tuning->swing_ticks) {
        return (ty_status){TY_ERROR_ARGUMENT, "hit_ticks must not be more than swing_ticks"};
    }
    if (tuning->par_min > tuning->par_max) {
        return (ty_status){TY_ERROR_ARGUMENT, "par_min must not be more than par_max"};
    }
    if (!balls_fit(tuning)) {
        return (ty_status){TY_ERROR_ARGUMENT,
                           "the balls do not fit on the floor: lower balls, ball_gap or start_gap"};
    }
    return (ty_status){TY_OK, ""};
}
