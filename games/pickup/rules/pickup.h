// The rules of pickup: a knight swings at balls against the clock. Places are on the ground, with
// the world's Z in `y`. Views and bots read these structs; only the rules write them.
#ifndef GAMES_PICKUP_RULES_PICKUP_H
#define GAMES_PICKUP_RULES_PICKUP_H

#include "games/pickup/rules/tuning.h"
#include "tiltyard/animator.h"
#include "tiltyard/pool.h"
#include "tiltyard/triggers.h"

/// The ground that the run clip covers in one cycle of two steps.
#define PICKUP_STRIDE 1.5f
#define PICKUP_IDLE_SECONDS 2.4f
#define PICKUP_RUN_SECONDS 1.0f

enum {
    PICKUP_MAX_EVENTS = PICKUP_MAX_BALLS + PICKUP_MAX_BARRELS + 8
};

typedef struct pickup_intent {
    ty_vec2 move; ///< Only its direction counts.
    bool swing;
    bool start; ///< Deals a new layout, unless a round is on.
    bool retry; ///< Deals the same one again.
} pickup_intent_t;

typedef enum pickup_state {
    PICKUP_READY,
    PICKUP_COUNTDOWN,
    PICKUP_PLAYING,
    PICKUP_WON,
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
    PICKUP_CLEARED,   ///< A wave, which added `ticks` to the clock.
    PICKUP_ENDED
} pickup_event_kind_t;

typedef struct pickup_event {
    pickup_event_kind_t kind;
    ty_vec2 at;
    int index;
    int ticks;
} pickup_event_t;

typedef struct pickup_knight {
    ty_vec2 position;
    ty_vec2 heading;  ///< The way that he was last asked to run: length 1, or zero.
    float facing;     ///< 0 is +Z and π/2 is +X.
    int swing_left;   ///< Ticks.
    int stagger_left; ///< Ticks.
    bool click_kept;
    ty_handle trigger;
} pickup_knight_t;

/// A ball that is on the floor. It lives in the pool.
typedef struct pickup_body {
    ty_vec2 velocity;
    ty_handle trigger;
    bool touched;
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
    bool standing, touched;
} pickup_barrel_t;

typedef struct pickup_wave {
    int number;
    float par;
    int drop_ticks, drop_left;
    pickup_ball_t balls[PICKUP_MAX_BALLS];
    int ball_count;
    int splits[PICKUP_MAX_BALLS]; ///< Each `collected_at`, in the order collected.
    int collected;
    pickup_barrel_t barrels[PICKUP_MAX_BARRELS];
    int barrel_count;
} pickup_wave_t;

/// All that a new round resets.
typedef struct pickup_round {
    uint64_t seed;
    pickup_state_t state;
    int elapsed, limit; ///< Ticks.
    pickup_knight_t knight;
    pickup_wave_t wave;
    int collected, misses;
    int streak, best_streak; ///< Balls since the last miss.
} pickup_round_t;

typedef struct pickup {
    pickup_tuning_t tuning;
    pickup_round_t round;
    bool began; ///< The last step started the round.
    pickup_event_t events[PICKUP_MAX_EVENTS];
    int event_count;

    ty_pool *bodies;
    ty_triggers *triggers;
    ty_animator *animator;
    ty_allocator allocator;
} pickup_t;

/// Makes a game in the ready state. Fails with TY_ERROR_ARGUMENT or TY_ERROR_MEMORY.
ty_status pickup_create(const pickup_tuning_t *tuning, uint64_t seed, ty_allocator allocator,
                        pickup_t **out);
void pickup_destroy(pickup_t *game);

void pickup_step(pickup_t *game, pickup_intent_t intent);

/// Null once the ball is collected or the round is lost.
const pickup_body_t *pickup_ball_body(const pickup_t *game, int ball);

/// Ticks until the knight can swing again.
int pickup_swing_wait(const pickup_t *game);

bool pickup_is_over(const pickup_t *game);
/// The round was won, or ended with a medal.
bool pickup_is_triumph(const pickup_t *game);
outcome_t pickup_outcome(const pickup_t *game);
uint64_t pickup_hash(const pickup_t *game);

#endif
