// The targets: one that stands still and steps back, or lanes of them that move across.
#ifndef GAMES_ARCHERY_RULES_TARGETS_H
#define GAMES_ARCHERY_RULES_TARGETS_H

#include "games/archery/rules/state.h"

/// An arrow that gets this far down the range is out of it.
float archery_range_end(const archery_t *game);

/// Null if the targets have room and are in range; otherwise why not.
const char *archery_check_targets(const archery_tuning_t *tuning);

void archery_start_targets(archery_t *game, ty_random *random);

/// Call after the arrows have flown.
void archery_move_targets(archery_t *game);

/// The standing target nearest to `point`, or null.
const archery_target_t *archery_nearest_target(const archery_t *game, ty_vec3 point);

#endif
