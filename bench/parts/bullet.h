// Bullet's side of the projectile benchmark.
#ifndef BENCH_PARTS_BULLET_H
#define BENCH_PARTS_BULLET_H

#include "tiltyard/projectiles.h"

typedef struct bullet_shots bullet_shots;

TY_LINKAGE bullet_shots *bullet_shots_create(const ty_projectile *shots, int count);
TY_LINKAGE void bullet_shots_destroy(bullet_shots *shots);
TY_LINKAGE void bullet_shots_step(bullet_shots *shots, float dt);
TY_LINKAGE ty_vec3 bullet_shots_position(const bullet_shots *shots, int index);

#endif
