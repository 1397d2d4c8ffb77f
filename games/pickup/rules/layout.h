// Where a wave's balls and barrels go. It depends on the seed and the wave's number alone, so a
// ghost meets the same waves however it plays.
#ifndef GAMES_PICKUP_RULES_LAYOUT_H
#define GAMES_PICKUP_RULES_LAYOUT_H

#include "games/pickup/rules/tuning.h"

typedef struct pickup_layout {
    ty_vec2 balls[PICKUP_MAX_BALLS];
    ty_vec2 velocities[PICKUP_MAX_BALLS];
    int ball_count;
    ty_vec2 barrels[PICKUP_MAX_BARRELS];
    int barrel_count;
    float par; ///< The least seconds from the origin through every ball, in eight directions.
} pickup_layout_t;

/// Waves count from 1. Where tuning puts par's range out of reach, this is the nearest draw.
pickup_layout_t pickup_deal(const pickup_tuning_t *tuning, uint64_t seed, int wave);

#endif
