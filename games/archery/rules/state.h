// The state of a game of archery. Views and bots read these structs; only the rules write them.
//
// The archer's eye, where each arrow starts, is at (0, height, 0) and looks along -Z, so +X is to
// the right.
#ifndef GAMES_ARCHERY_RULES_STATE_H
#define GAMES_ARCHERY_RULES_STATE_H

#include "games/archery/rules/tuning.h"
#include "tiltyard/actions.h"
#include "tiltyard/pool.h"
#include "tiltyard/projectiles.h"
#include "tiltyard/random.h"
#include "tiltyard/wind.h"

enum {
    ARCHERY_KEPT_ARROWS = 64,    ///< The most arrows that stay in the target.
    ARCHERY_KEPT_SHOTS = 100000, ///< The length of the list of shots. Older ones still score.
    ARCHERY_RUN = 10,            ///< Shots in a row that make the record of an endless round.
    ARCHERY_MAX_TARGETS = 48,
    ARCHERY_FLIGHT_TICKS = 6 * TICKS_PER_SECOND, ///< No arrow flies for longer.
    ARCHERY_GROUND_TICKS = 3 * TICKS_PER_SECOND,
    ARCHERY_TOPPLE_TICKS = 26, ///< From the hit on a moving target until it is gone.
};

typedef enum arrow_state {
    ARROW_NOCKED,
    ARROW_FLYING,
    ARROW_IN_TARGET,
    ARROW_IN_GROUND
} arrow_state_t;

typedef struct archery_arrow {
    arrow_state_t state;
    int ticks;         ///< In this state, up to ARCHERY_FLIGHT_TICKS.
    ty_vec3 tip;       ///< In the world, or from its target's centre once it is in one.
    ty_vec3 last_tip;  ///< A tick ago, while it flies.
    ty_vec3 direction; ///< Along its path, or as it landed. Of length 1.
    ty_handle flight, target, tremble;
    int shot; ///< Its number in the list of shots, once it has landed.

    ty_wind weather;  ///< The wind and gusts that it was shot in.
    ty_vec2 wind;     ///< The wind at the moment of the shot.
    ty_vec3 aimed_at; ///< Where it would have landed in still air.
    ty_vec2 passed;   ///< Its offset from the nearest target as it reached their plane.
} archery_arrow_t;

typedef struct archery_target {
    ty_vec3 centre;
    float speed; ///< To the right.
    float radius;
    int lane;
    int worth; ///< Multiplies a ring's number.
    bool golden;
    bool struck;      ///< A moving target takes only one arrow.
    int struck_ticks; ///< Since then. It is removed at ARCHERY_TOPPLE_TICKS.
} archery_target_t;

typedef enum archery_miss {
    MISS_NONE,
    MISS_HIGH,
    MISS_LOW, ///< Or short.
    MISS_LEFT,
    MISS_RIGHT
} archery_miss_t;

typedef struct archery_shot {
    int points;
    int ring; ///< From 1 for the outermost; 0 for a miss.
    archery_miss_t miss;
    bool inner; ///< In the inner half of the centre ring.
    bool golden;
    float distance;
    ty_vec2 wind;
    ty_vec2 at;       ///< Right and up from the target's centre. For a miss, where it went by.
    ty_vec2 aim;      ///< From a still target's centre, where it would have landed in still air.
    ty_vec3 position; ///< In the world, where its flight ended.
} archery_shot_t;

/// What the last step did.
typedef struct archery_events {
    bool began, finished;
    bool nocked, drew, let_down, loosed;
    bool target_moved;
    int landed; ///< This many of the latest shots are new.
} archery_events_t;

/// Everything that a new round resets.
typedef struct archery_round {
    round_phase_t phase;
    uint64_t seed;
    int ticks;
    ty_random random;
    ty_wind weather;

    ty_handle nocked; ///< Stale when there is no arrow on the string.
    int drawn_ticks;  ///< 0 when the string is at rest.
    int reload_ticks; ///< Until an arrow nocks itself.
    ty_vec2 aim;      ///< From the last intent that aimed, without the sway.

    int loosed, landed;
    int score;
    int streak, best_streak; ///< Of bullseyes, or of hits where targets move.
    int last_run, best_run;  ///< Sums of ARCHERY_RUN shots.
    uint64_t shots_hash;

    float distance;      ///< Of the still target.
    float next_distance; ///< Where that target moves once no arrow flies.
    ty_random layout;    ///< A separate stream for the lanes, which play cannot change.
    float lane_gaps[ARCHERY_MAX_LANES]; ///< How far each moves before its next target comes up.
    int targets_raised;
} archery_round_t;

typedef struct archery {
    archery_tuning_t tuning;
    archery_round_t round;
    archery_events_t events;
    ty_pool *arrows;  ///< Of archery_arrow_t.
    ty_pool *targets; ///< Of archery_target_t.
    ty_projectiles *flights;
    ty_actions *trembles;
    ty_allocator allocator;
    archery_shot_t shots[]; ///< A ring buffer; see archery_shot_at.
} archery_t;

/// Seconds since the round began.
static inline float archery_time(const archery_t *game) {
    return (float)game->round.ticks / TICKS_PER_SECOND;
}

/// To the time limit, where there is one.
static inline int archery_ticks_left(const archery_t *game) {
    int left = ticks_in(game->tuning.time_limit) - game->round.ticks;
    return left > 0 ? left : 0;
}

static inline float archery_time_left(const archery_t *game) {
    return (float)archery_ticks_left(game) / TICKS_PER_SECOND;
}

static inline bool archery_is_out_of_time(const archery_t *game) {
    return game->tuning.time_limit > 0 && archery_time_left(game) == 0;
}

#endif
