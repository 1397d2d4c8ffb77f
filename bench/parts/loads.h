// A steady load for each of the library's small parts.
#ifndef BENCH_PARTS_LOADS_H
#define BENCH_PARTS_LOADS_H

#include "tiltyard/tiltyard.h"

#define STEP_SECONDS (1.0f / 60)

typedef struct load load;

typedef struct part {
    const char *name;
    void (*start)(load *work);
    void (*step)(load *work);
    float drag;
} part;

/// Whatever ends is replaced, so the count holds.
struct load {
    const part *part;
    int count;
    ty_random random;
    ty_handle *handles;
    ty_projectiles *projectiles;
    ty_actions *actions;
    ty_animator *animator;
    ty_pool *pool;
    float sum; ///< Of what was read.
};

/// The first is projectiles without drag, and the last has no name.
extern const part PARTS[];

load start_load(const part *kind, int count);
void end_load(load *work);

/// The next shot that a load of projectiles would launch.
ty_projectile random_shot(load *work);

#endif
