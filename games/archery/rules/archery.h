// The rules of archery: a pure function of seed, tuning values and intents.
//
// The archer's eye, where each arrow starts, is at (0, height, 0) and looks along -Z, so +X is to
// the right. Everything in `archery` may be read; only archery_step changes it.
#ifndef GAMES_ARCHERY_RULES_ARCHERY_H
#define GAMES_ARCHERY_RULES_ARCHERY_H

#include "games/archery/rules/tuning.h"
#include "tiltyard/actions.h"
#include "tiltyard/pool.h"
#include "tiltyard/projectiles.h"
#include "tiltyard/random.h"
#include "tiltyard/wind.h"

enum {
    ARCHERY_KEPT_ARROWS = 64,    ///< In the target.
    ARCHERY_KEPT_SHOTS = 100000, ///< In the list of shots. Older ones still count in the totals.
    ARCHERY_RUN = 10,            ///< Shots in a row that make the record of an endless round.
    ARCHERY_MAX_TARGETS = 48,
    ARCHERY_FLIGHT_TICKS = 6 * TICKS_PER_SECOND, ///< No arrow flies for longer.
    ARCHERY_GROUND_TICKS = 3 * TICKS_PER_SECOND,
    ARCHERY_TOPPLE_TICKS = 26, ///< From the hit on a moving target until it is gone.
};

/// The farthest that the aim goes to each side, as a slope.
#define ARCHERY_AIM_LIMIT 16.0f

typedef struct archery_intent {
    bool start; ///< Begins a round, unless one is being played. After the first, on a new seed.
    bool retry; ///< Begins the same round again.
    bool nock;
    bool draw;      ///< The string is held. If this ends with no `loose`, it is let down.
    bool loose;     ///< Shoots, drawn or not.
    bool nock_next; ///< As `nock`, but after this tick's shot.
    /// The line of sight: metres right and up for each metre ahead. Read with `draw` or `loose`.
    ty_vec2 aim;
} archery_intent_t;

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

    ty_wind weather;  ///< That it was shot in.
    ty_vec2 wind;     ///< At that moment.
    ty_vec3 aimed_at; ///< Where it would have landed in still air.
    ty_vec2 passed;   ///< From the nearest target to where it last was on the near side of them.
} archery_arrow_t;

typedef struct archery_target {
    ty_vec3 centre;
    float speed; ///< To the right.
    float radius;
    int lane;
    int worth; ///< Multiplies a ring's number.
    bool golden;
    bool struck;      ///< A moving target takes one arrow,
    int struck_ticks; ///< and is gone when this reaches ARCHERY_TOPPLE_TICKS.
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

/// All that a new round forgets.
typedef struct archery_round {
    round_phase_t phase;
    uint64_t seed;
    int ticks;
    ty_random random;
    ty_wind weather;

    ty_handle nocked; ///< Stale when there is no arrow on the string.
    int drawn_ticks;  ///< 0 when the string is at rest.
    int reload_ticks; ///< Until an arrow nocks itself.
    ty_vec2 aim;      ///< The last one given, without the sway.

    int loosed, landed;
    int score;
    int streak, best_streak; ///< Of bullseyes, or of hits where targets move.
    int last_run, best_run;  ///< Sums of ARCHERY_RUN shots.
    uint64_t shots_hash;

    float distance;      ///< Of the still target.
    float next_distance; ///< Where it goes once no arrow flies.
    ty_random layout;    ///< The lanes' own, so that they run the same however they are played.
    float lane_gaps[ARCHERY_MAX_LANES]; ///< How far each moves before its next target comes up.
    int targets_raised;
} archery_round_t;

typedef struct archery {
    archery_tuning_t tuning;
    archery_round_t round;
    archery_events_t events;
    ty_pool *arrows;  ///< Of archery_arrow.
    ty_pool *targets; ///< Of archery_target.
    ty_projectiles *flights;
    ty_actions *trembles;
    ty_allocator allocator;
    archery_shot_t shots[]; ///< A ring; see archery_shot_at.
} archery_t;

/// Makes a game in the ready state. Fails with TY_ERROR_ARGUMENT if the values, each in its range,
/// make no game together, or with TY_ERROR_MEMORY.
ty_status archery_create(const archery_tuning_t *tuning, uint64_t seed, ty_allocator allocator,
                         archery_t **out);
void archery_destroy(archery_t *game);

void archery_step(archery_t *game, archery_intent_t intent);

outcome_t archery_outcome(const archery_t *game);
uint64_t archery_hash(const archery_t *game);

/// Seconds since the round began.
float archery_time(const archery_t *game);

/// Seconds to the time limit, where there is one.
float archery_time_left(const archery_t *game);
bool archery_is_out_of_time(const archery_t *game);

#endif
