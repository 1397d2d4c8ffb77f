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
    ARCHERY_KEPT_SHOTS = 100000, ///< The length of an archer's list. Older shots still score.
    /// Shots in a row that make the record of an endless round. Several players get that many each.
    ARCHERY_RUN = 10,
    ARCHERY_TURN_TICKS = 80, ///< From an arrow's landing until the next archer's turn.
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
    int seat;          ///< Whose it is.
    int ticks;         ///< In this state, up to ARCHERY_FLIGHT_TICKS.
    ty_vec3 tip;       ///< In the world, or from its target's centre once it is in one.
    ty_vec3 last_tip;  ///< A tick ago, while it flies.
    ty_vec3 direction; ///< Along its path, or as it landed. Of length 1.
    ty_handle flight, target, tremble;
    int shot; ///< Its number in its archer's list of shots, once it has landed.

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
    bool target_moved, turn_passed;
} archery_events_t;

/// What it did for one archer.
typedef struct archer_events {
    bool nocked, drew, let_down, loosed;
    int landed; ///< This many of the latest shots are new.
} archer_events_t;

typedef struct archer {
    // Each has a copy of the same stream, and a clock that reads the same as each one's turn for an
    // arrow begins. So all meet the same winds and gusts.
    ty_random random;
    ty_wind weather;
    int clock; ///< Ticks.

    ty_handle nocked; ///< Stale when there is no arrow on the string.
    int drawn_ticks;  ///< 0 when the string is at rest.
    int reload_ticks; ///< Until an arrow nocks itself.
    ty_vec2 aim;      ///< From the last intent that aimed, without the sway.

    int loosed, landed;
    int score;
    int streak, best_streak; ///< Of bullseyes, or of hits where targets move.
    int last_run, best_run;  ///< Sums of ARCHERY_RUN shots.
    float next_distance;     ///< Where the still target moves for this archer, once no arrow flies.
    archer_events_t events;
} archer_t;

/// Everything that a new round resets.
typedef struct archery_round {
    round_phase_t phase;
    uint64_t seed;
    int ticks;

    archer_t archers[MAX_PLAYERS];
    int turn;       ///< The seat that shoots now; 0 unless they take turns.
    int turn_arrow; ///< How many arrows each had shot before this time round.
    int turn_ticks; ///< Since this turn's arrow landed.
    uint64_t shots_hash;

    float distance;   ///< Of the still target.
    ty_random layout; ///< A separate stream for the lanes, which play cannot change.
    float lane_gaps[ARCHERY_MAX_LANES]; ///< How far each moves before its next target comes up.
    int targets_raised;
} archery_round_t;

typedef struct archery {
    archery_tuning_t tuning;
    int players;
    archery_round_t round;
    archery_events_t events;
    ty_pool *arrows;  ///< Of archery_arrow_t.
    ty_pool *targets; ///< Of archery_target_t.
    ty_projectiles *flights;
    ty_actions *trembles;
    ty_allocator allocator;
    archery_shot_t shots[]; ///< A ring buffer for each archer; see archery_shot_at.
} archery_t;

/// Seconds on the archer's clock. Unless they take turns, that is since the round began.
static inline float archery_time(const archery_t *game, int seat) {
    return (float)game->round.archers[seat].clock / TICKS_PER_SECOND;
}

/// Several archers take turns at a still target, and shoot at once at moving ones.
static inline bool archery_is_by_turns(const archery_t *game) {
    return game->players > 1 && game->tuning.lanes == 0;
}

/// How many arrows each archer has; 0 for no limit.
static inline int archery_quiver(const archery_t *game) {
    const archery_tuning_t *tuning = &game->tuning;
    bool needs_end = game->players > 1 && tuning->ends == 0 && tuning->time_limit == 0;
    return needs_end ? ARCHERY_RUN : tuning->ends * tuning->end_arrows;
}

/// How many arrows are in the air.
static inline int archery_flying(const archery_t *game) {
    int flying = 0;
    for (int seat = 0; seat < game->players; seat++) {
        flying += game->round.archers[seat].loosed - game->round.archers[seat].landed;
    }
    return flying;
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
