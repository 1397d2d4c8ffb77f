// The rules of archery: a pure function of seed, tuning values and intents.
#ifndef GAMES_ARCHERY_RULES_ARCHERY_H
#define GAMES_ARCHERY_RULES_ARCHERY_H

#include "games/archery/rules/state.h"

/// The farthest that the aim goes to each side, as a slope.
#define ARCHERY_MAX_AIM 16.0f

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

/// Makes a game in the ready state. Fails with TY_ERROR_ARGUMENT if the values, each in its range,
/// make no game together, or with TY_ERROR_MEMORY.
ty_status archery_create(const archery_tuning_t *tuning, int players, uint64_t seed,
                         ty_allocator allocator, archery_t **out);
void archery_destroy(void *rules);

/// With an intent for each player.
void archery_step(archery_t *game, const archery_intent_t *intents);

outcome_t archery_outcome(const void *rules);
uint64_t archery_hash(const void *rules);

#endif
