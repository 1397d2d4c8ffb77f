// The state of a game of pickup. Positions are on the ground, with the world's Z in `y`. Views and
// bots read these structs; only the rules write them.
#ifndef GAMES_PICKUP_RULES_STATE_H
#define GAMES_PICKUP_RULES_STATE_H

#include "games/pickup/rules/tuning.h"
#include "tiltyard/animator.h"
#include "tiltyard/pool.h"
#include "tiltyard/triggers.h"

/// Metres that the run clip covers in one cycle of two steps.
#define PICKUP_STRIDE 1.5f
#define PICKUP_IDLE_SECONDS 2.4f
#define PICKUP_RUN_SECONDS 1.0f

enum {
    PICKUP_MAX_EVENTS = PICKUP_MAX_BALLS + PICKUP_MAX_BARRELS + 8 * MAX_PLAYERS
};

typedef enum pickup_state {
    PICKUP_READY,
    PICKUP_COUNTDOWN,
    PICKUP_PLAYING,
    PICKUP_WON, ///< With several players, however it ends.
    PICKUP_LOST
} pickup_state_t;

typedef enum pickup_layer {
    PICKUP_LEGS,
    PICKUP_ARMS,
    PICKUP_LAYER_COUNT
} pickup_layer_t;

typedef enum pickup_clip {
    PICKUP_IDLE,
    PICKUP_RUN,
    PICKUP_ATTACK,
    PICKUP_CLIP_COUNT
} pickup_clip_t;

/// Why a swing collected nothing.
typedef enum pickup_miss {
    PICKUP_MISS_FAR,
    PICKUP_MISS_EARLY,
    PICKUP_MISS_LATE,
    PICKUP_MISS_WIDE ///< It was near, but no timing would have reached it.
} pickup_miss_t;

typedef enum pickup_event_kind {
    PICKUP_DEALT,
    PICKUP_LANDED, ///< The wave is down, and can be struck.
    PICKUP_FOOTSTEP,
    PICKUP_SWUNG,
    PICKUP_COLLECTED, ///< `index` is the ball's, and `ticks` what it added to the clock.
    PICKUP_MISSED,    ///< `index` is a pickup_miss.
    PICKUP_SMASHED,   ///< `index` is the barrel's.
    PICKUP_STRUCK,    ///< A swing landed on the rival in seat `index`.
    PICKUP_CLEARED,   ///< A wave, which added `ticks` to the clock.
    PICKUP_ENDED
} pickup_event_kind_t;

typedef struct pickup_event {
    pickup_event_kind_t kind;
    ty_vec2 at;
    int index;
    int ticks;
    int seat; ///< Of the knight who did it.
} pickup_event_t;

typedef struct pickup_knight {
    ty_vec2 position;
    ty_vec2 heading;  ///< The direction of the last move: length 1, or zero.
    float facing;     ///< 0 is +Z and π/2 is +X.
    int swing_left;   ///< Ticks.
    int stagger_left; ///< Ticks, of `stagger_ticks` in all.
    int stagger_ticks;
    int guard_left;      ///< Ticks for which no rival's swing can stagger him again.
    bool click_buffered; ///< A click came a little too soon, and starts the next swing.
    ty_handle trigger;
    int collected, misses, blows;
    int streak, best_streak; ///< Balls since the last miss.
} pickup_knight_t;

/// A ball that is on the floor. It lives in the pool.
typedef struct pickup_body {
    ty_vec2 velocity;
    ty_handle trigger;
    unsigned touched; ///< A bit for each knight whose trigger overlaps it.
} pickup_body_t;

/// A ball of this wave, on the floor or not.
typedef struct pickup_ball {
    ty_vec2 position;
    ty_handle body;
    int collected_at; ///< The round's tick, counting from 1, or 0.
} pickup_ball_t;

typedef struct pickup_barrel {
    ty_vec2 position;
    ty_handle trigger;
    bool standing;
    unsigned touched;
} pickup_barrel_t;

typedef struct pickup_wave {
    int number;
    float par;
    int drop_ticks, drop_left; ///< How long the wave falls in all, and has still to fall.
    pickup_ball_t balls[PICKUP_MAX_BALLS];
    int ball_count;
    int splits[PICKUP_MAX_BALLS]; ///< Each `collected_at`, in the order collected.
    int collected;
    pickup_barrel_t barrels[PICKUP_MAX_BARRELS];
    int barrel_count;
} pickup_wave_t;

/// Everything that a new round resets.
typedef struct pickup_round {
    uint64_t seed;
    pickup_state_t state;
    int elapsed, limit; ///< Ticks.
    pickup_knight_t knights[MAX_PLAYERS];
    pickup_wave_t wave;
} pickup_round_t;

typedef struct pickup {
    pickup_tuning_t tuning;
    int players;
    pickup_round_t round;
    bool began; ///< The last step started the round.
    pickup_event_t events[PICKUP_MAX_EVENTS];
    int event_count;

    ty_pool *bodies;
    ty_triggers *triggers;
    ty_animator *animators[MAX_PLAYERS];
    ty_allocator allocator;
} pickup_t;

/// Null once the ball is collected or the round is lost.
static inline const pickup_body_t *pickup_ball_body(const pickup_t *game, int ball) {
    return ty_pool_get(game->bodies, game->round.wave.balls[ball].body);
}

/// Ticks until the knight can swing again.
static inline int pickup_swing_wait(const pickup_knight_t *knight) {
    return knight->swing_left > knight->stagger_left ? knight->swing_left : knight->stagger_left;
}

/// Until the time limit; 0 in overtime.
static inline int pickup_ticks_left(const pickup_t *game) {
    int left = game->round.limit - game->round.elapsed;
    return left > 0 ? left : 0;
}

static inline bool pickup_is_over(const pickup_t *game) {
    return game->round.state == PICKUP_WON || game->round.state == PICKUP_LOST;
}

#endif
