// What a shot is worth, and the list and sums of them.
#ifndef GAMES_ARCHERY_RULES_SCORE_H
#define GAMES_ARCHERY_RULES_SCORE_H

#include "games/archery/rules/state.h"

/// The ring that a shaft scores this far from the centre of a face of `radius`: `rings` for the
/// centre, and 0 outside. One that touches a line takes the higher.
int archery_ring(const archery_tuning_t *tuning, float radius, float from_centre);

/// What the streak multiplies the next hit by.
int archery_bonus(const archery_t *game, int seat);

/// Adds a shot whose place is filled in. `target` is what it hit, or null.
void archery_score_shot(archery_t *game, int seat, archery_shot_t shot,
                        const archery_target_t *target);

/// The number of the oldest shot that is still in the list. Shots count from 0, as they land.
int archery_first_shot(const archery_t *game, int seat);

/// From archery_first_shot to the archer's landed - 1.
const archery_shot_t *archery_shot_at(const archery_t *game, int seat, int number);

/// Null before the first has landed.
const archery_shot_t *archery_last_shot(const archery_t *game, int seat);

/// The points of one end so far, counting ends from 0.
int archery_end_score(const archery_t *game, int seat, int end);

#endif
