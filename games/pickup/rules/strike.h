// What the hit frames of one tick do. Private to the rules.
#ifndef GAMES_PICKUP_RULES_STRIKE_H
#define GAMES_PICKUP_RULES_STRIKE_H

#include "games/pickup/rules/state.h"

/// Adds time to the clock, where there are waves, and returns the ticks added.
int pickup_add_time(pickup_t *game, float first_wave_seconds);

/// `strikers` has a bit for each knight whose hit frame this is. They all land together, so the
/// order of the seats decides nothing.
void pickup_strike(pickup_t *game, unsigned strikers);

#endif
