// One trigger, as the broad and narrow phases see it.
#ifndef TILTYARD_PHYSICS_TRIGGERS_BODY_H
#define TILTYARD_PHYSICS_TRIGGERS_BODY_H

#include "tiltyard/base.h"

/// A radius that stays negative whatever is added to it, so that no overlap test passes.
#define TY_NO_RADIUS (-1e30f)

/// One cache line. The broad phase reads the first eight floats, in two fours.
typedef struct ty_body {
    ty_vec3 from;
    float outer_radius; ///< Of its bounding sphere. TY_NO_RADIUS once it is removed.
    ty_vec3 to;
    float inner_radius; ///< Of its inscribed sphere. TY_NO_RADIUS after a teleport.
    float radius, half_height;
    uint32_t generation; ///< 0 once it is removed.
    uint32_t layers, mask;
    int tag;
    int sleeping_index; ///< In the sleeping grids, unless it is awake.
    bool cylinder;
    bool awake;
    bool changed; ///< Since the last step.
    bool has_snapshot;
} ty_body;

/// Whether it was added, placed or removed since the last step, or is a snapshot.
static inline bool ty_body_teleported(const ty_body *body) {
    return body->inner_radius < 0;
}

#endif
