// Bullet's side of the trigger benchmark.
#ifndef BENCH_TRIGGERS_BULLET_H
#define BENCH_TRIGGERS_BULLET_H

#include "tiltyard/base.h"

typedef struct bullet_spheres bullet_spheres;

TY_LINKAGE bullet_spheres *bullet_spheres_create(const ty_vec3 *positions, const float *radii,
                                                 int count);
TY_LINKAGE void bullet_spheres_destroy(bullet_spheres *spheres);

/// Moves the first `moving` spheres, and returns the step's enters less its exits.
TY_LINKAGE int bullet_spheres_step(bullet_spheres *spheres, const ty_vec3 *positions, int moving);

#endif
