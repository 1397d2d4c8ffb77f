// One trigger, as the broad and narrow phases see it.
#ifndef TILTYARD_PHYSICS_TRIGGERS_BODY_H
#define TILTYARD_PHYSICS_TRIGGERS_BODY_H

#include "tiltyard/base.h"

/// As a radius: less than nothing, whatever is added to it.
#define TY_NO_RADIUS (-1e30f)

/// One cache line. The broad phase reads the first eight floats, in two fours.
typedef struct ty_body {
    ty_vec3 from;
    float reach; ///< The radius of a sphere round it. None once it is removed.
    ty_vec3 to;
    float core; ///< The radius of a sphere inside it. None after a jump, when any contact is new.
    float radius, half_height;
    uint32_t generation; ///< 0 once it is removed.
    uint32_t layers, mask;
    int tag;
    int resting_place; ///< In the resting grids, unless it is active.
    bool cylinder;
    bool active;
    bool changed; ///< Since the last step.
    bool has_ghost;
} ty_body;

/// Whether it was added, placed or removed since the last step, or is a ghost.
static inline bool ty_body_jumped(const ty_body *body) {
    return body->core < 0;
}

#endif
