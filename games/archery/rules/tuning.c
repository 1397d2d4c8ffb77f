// Each mode's values, and the names and ranges by which they are set.
#include "games/archery/rules/tuning.h"

// The lanes' heights and half width, as slopes from the eye.
// The view's shorter side spans 0.22 each way.
#define LOWEST_LANE (-0.104f)
#define LANE_RISE 0.097f
#define LANE_REACH 0.2f

#define LANE_GROWTH 0.2f ///< Each lane's targets are this share larger than the nearest lane's.

/// What every mode has, though some have no use for it until another value is set.
#define SHARED                                                                           \
    .streak_length = 3, .gravity = 9.81f, .drag_width = 0.00524f, .air_density = 1.225f, \
    .steady_time = 1.4f, .tire_time = 3.2f, .end_arrows = 6, .target_speed = 1.3f,       \
    .target_spacing = 2.5f, .hurry = 0.35f, .golden_every = 8, .golden_worth = 3, .top_bonus = 4

static const archery_tuning_t MODES[ARCHERY_MODE_COUNT] = {
    [ARCHERY_CLASSIC] =
        {
            SHARED,
            .distance = 25,
            .height = 3,
            .rings = 5,
            .ring_width = 0.5f,
            .distance_step = 5,
            .farthest = 45,
            .setback_score = 3,
            .speed = 30,
            .mass = 1,
            .wind = 4,
            .lift = 1,
            .gust_period = 4,
            .zoom = 1,
            .bronze = 42,
            .silver = 45,
            .gold = 49,
        },
    [ARCHERY_OLYMPIC] =
        {
            SHARED,           .distance = 70,         .height = 1.3f,
            .rings = 10,      .ring_width = 0.061f,   .speed = 57,
            .mass = 0.0197f,  .shaft_width = 0.0055f, .drag = 1.8f,
            .wind = 4,        .lift = 0.25f,          .gust = 1.5f,
            .gust_period = 4, .sway = 0.005f,         .zoom = 8.5f,
            .ends = 3,        .bronze = 150,          .silver = 163,
            .gold = 175,
        },
    [ARCHERY_FAIR] =
        {
            SHARED,
            .distance = 18,
            .height = 3,
            .rings = 5,
            .ring_width = 0.16f,
            .distance_step = 10,
            .speed = 48,
            .mass = 1,
            .gust = 2.5f,
            .gust_period = 12,
            .zoom = 1,
            .time_limit = 60,
            .reload = 0.55f,
            .lanes = 3,
            .bronze = 350,
            .silver = 750,
            .gold = 2000,
        },
};

archery_tuning_t archery_default_tuning(archery_mode_t mode) {
    return MODES[mode];
}

#define VALUE(kind, field, min, max) PARAMETER(archery_tuning_t, field, kind, min, max)

const ty_parameter ARCHERY_TUNING[] = {
    VALUE(NUMBER, distance, 5, 150),
    VALUE(NUMBER, height, 1, 10),
    VALUE(WHOLE, rings, 1, 10),
    VALUE(NUMBER, ring_width, 0.01f, 2),
    VALUE(WHOLE, streak_length, 1, 100),
    VALUE(NUMBER, distance_step, 0, 50),
    VALUE(NUMBER, farthest, 0, 150),
    VALUE(WHOLE, setback_score, 0, 10),
    VALUE(NUMBER, speed, 5, 1000),
    VALUE(NUMBER, mass, 0.01f, 100),
    VALUE(NUMBER, gravity, 0, 30),
    VALUE(NUMBER, shaft_width, 0, 0.1f),
    VALUE(NUMBER, drag, 0, 5),
    VALUE(NUMBER, drag_width, 0.001f, 0.02f),
    VALUE(NUMBER, air_density, 0.1f, 2),
    VALUE(WHOLE, wind, 0, 20),
    VALUE(NUMBER, lift, 0, 1),
    VALUE(NUMBER, gust, 0, 10),
    VALUE(NUMBER, gust_period, 0.5f, 60),
    VALUE(NUMBER, sway, 0, 0.05f),
    VALUE(NUMBER, steady_time, 0.1f, 30),
    VALUE(NUMBER, tire_time, 0.1f, 60),
    VALUE(NUMBER, zoom, 1, 20),
    VALUE(WHOLE, ends, 0, ARCHERY_MAX_ENDS),
    VALUE(WHOLE, end_arrows, 1, ARCHERY_MAX_END_ARROWS),
    VALUE(NUMBER, time_limit, 0, 3600),
    VALUE(NUMBER, reload, 0, 10),
    VALUE(WHOLE, lanes, 0, ARCHERY_MAX_LANES),
    VALUE(NUMBER, target_speed, 0.1f, 10),
    VALUE(NUMBER, target_spacing, 0.5f, 50),
    VALUE(NUMBER, hurry, 0, 3),
    VALUE(WHOLE, golden_every, 0, 100),
    VALUE(WHOLE, golden_worth, 1, 10),
    VALUE(WHOLE, top_bonus, 1, 10),
    VALUE(WHOLE, bronze, 1, 1000000),
    VALUE(WHOLE, silver, 1, 1000000),
    VALUE(WHOLE, gold, 1, 1000000),
};

float archery_face_radius(const archery_tuning_t *tuning) {
    return (float)tuning->rings * tuning->ring_width;
}

archery_lane_t archery_lane_at(const archery_tuning_t *tuning, int index) {
    float distance = tuning->distance + (float)index * tuning->distance_step;
    return (archery_lane_t){
        .distance = distance,
        .height = tuning->height + (LOWEST_LANE + (float)index * LANE_RISE) * distance,
        .radius = archery_face_radius(tuning) * (1 + (float)index * LANE_GROWTH),
        .reach = LANE_REACH * distance,
        .speed = tuning->target_speed * distance / tuning->distance * (index % 2 ? -1.0f : 1.0f),
    };
}
