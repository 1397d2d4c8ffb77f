// The balls and barrels on the floor, with their entries in the pool and their triggers.
// Private to the rules.
#ifndef GAMES_PICKUP_RULES_WAVE_H
#define GAMES_PICKUP_RULES_WAVE_H

#include "games/pickup/rules/state.h"

/// Appends to the events of this step.
void pickup_add_event(pickup_t *game, pickup_event_t event);

/// Clears the floor, and starts the wave of this number falling for `seconds`.
void pickup_drop_wave(pickup_t *game, int number, float seconds);

/// Lets the wave fall or roll for a tick.
void pickup_move_wave(pickup_t *game);

/// Brings each `touched` up to date with this tick's moves.
void pickup_track_touches(pickup_t *game);

/// Returns the ball's body to the pool, if it has one.
void pickup_remove_ball(pickup_t *game, int ball);

void pickup_smash_barrel(pickup_t *game, int barrel);

#endif
