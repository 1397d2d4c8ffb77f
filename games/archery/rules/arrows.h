// An arrow's life: from the pool to the string, through the air, into something, and back.
#ifndef GAMES_ARCHERY_RULES_ARROWS_H
#define GAMES_ARCHERY_RULES_ARROWS_H

#include "games/archery/rules/state.h"

enum {
    /// Enough for one archer's shot on every tick.
    ARCHERY_MAX_ARROWS = ARCHERY_FLIGHT_TICKS + ARCHERY_GROUND_TICKS + ARCHERY_KEPT_ARROWS + 8
};

bool archery_is_nocked(const archery_t *game, int seat);

/// Whether the round is shot in ends, and the next arrow is the first of one.
bool archery_is_between_ends(const archery_t *game, int seat);

/// False with an arrow on the string, while an end's last arrows fly, out of turn, and once
/// the archer is spent.
bool archery_can_nock(const archery_t *game, int seat);

/// Whether the archer's arrows or the time have run out.
bool archery_is_spent(const archery_t *game, int seat);

void archery_nock(archery_t *game, int seat);
void archery_loose(archery_t *game, int seat);

/// Flies, lands and scores the arrows, and returns those that are done with to the pool.
void archery_step_arrows(archery_t *game);

/// How far a stuck arrow's tail has swung around its tip: radians to the right and up.
ty_vec2 archery_tremble(const archery_t *game, const archery_arrow_t *arrow);
bool archery_is_trembling(const archery_t *game);

#endif
