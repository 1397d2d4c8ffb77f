// The targets: one that stands still and steps back, or lanes of them that move across.
#ifndef GAMES_ARCHERY_RULES_TARGETS_H
#define GAMES_ARCHERY_RULES_TARGETS_H

#include "games/archery/rules/archery.h"

/// A row of moving targets. Lanes rise as they recede, so that none hides another.
typedef struct archery_lane {
    float distance;
    float height; ///< Of its targets' centres.
    float radius; ///< Of its plain targets.
    float reach;  ///< Targets come up this far to one side, and go down as far to the other.
    float speed;  ///< To the right, as the round begins.
} archery_lane_t;

archery_lane_t archery_lane_at(const archery_tuning_t *tuning, int index);

/// The radius of the still target, and of those in the nearest lane.
float archery_face_radius(const archery_tuning_t *tuning);

/// An arrow that gets this far down the range is out of it.
float archery_range_end(const archery_t *game);

/// Null if the targets have room and are in range; otherwise why not.
const char *archery_check_targets(const archery_tuning_t *tuning);

void archery_start_targets(archery_t *game);

/// Call after the arrows have flown.
void archery_move_targets(archery_t *game);

/// The standing target nearest to `point`, or null.
const archery_target_t *archery_nearest_target(const archery_t *game, ty_vec3 point);

#endif
