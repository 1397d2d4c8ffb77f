// DetourCrowd's side of the crowd benchmark.
#ifndef BENCH_CROWD_DETOUR_H
#define BENCH_CROWD_DETOUR_H

#include "tiltyard/crowd.h"

typedef struct detour_crowd detour_crowd;

/// Borrows `slots`.
TY_LINKAGE detour_crowd *detour_create(const ty_unit_def *units, const ty_vec2 *slots, int count);
TY_LINKAGE void detour_destroy(detour_crowd *crowd);
TY_LINKAGE void detour_step(detour_crowd *crowd, float dt);

/// The agents' count, positions and radii, in the order given. Valid until the next call.
TY_LINKAGE ty_crowd_view detour_units(detour_crowd *crowd);

#endif
