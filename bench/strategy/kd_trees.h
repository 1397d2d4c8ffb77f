// The nearest enemies by nanoflann.
#ifndef BENCH_STRATEGY_KD_TREES_H
#define BENCH_STRATEGY_KD_TREES_H

#include "tiltyard/crowd.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Builds a tree for each of teams 0 and 1, and asks the other's for every unit, in the order of
/// its own tree, which suits the cache. `distances` is by handle index.
void kd_nearest_enemies(ty_crowd_view units, int leaf_size, float *distances);

#ifdef __cplusplus
}
#endif

#endif
