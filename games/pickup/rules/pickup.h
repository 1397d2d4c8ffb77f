// The rules of pickup: knights swing at balls, against the clock or each other.
#ifndef GAMES_PICKUP_RULES_PICKUP_H
#define GAMES_PICKUP_RULES_PICKUP_H

#include "games/pickup/rules/state.h"

typedef struct pickup_intent {
    ty_vec2 move; ///< Only its direction counts.
    bool swing;
    bool start; ///< Deals a new layout, unless a round is on.
    bool retry; ///< Deals the same one again.
} pickup_intent_t;

/// Makes a game in the ready state. Fails with TY_ERROR_ARGUMENT or TY_ERROR_MEMORY.
ty_status pickup_create(const pickup_tuning_t *tuning, int players, uint64_t seed,
                        ty_allocator allocator, pickup_t **out);
void pickup_destroy(void *rules);

/// With an intent for each player.
void pickup_step(pickup_t *game, const pickup_intent_t *intents);

/// The round was won, or ended with a medal or, among several, with nobody ahead of this knight.
bool pickup_is_success(const pickup_t *game, int seat);
outcome_t pickup_outcome(const void *rules);
uint64_t pickup_hash(const void *rules);

#endif
