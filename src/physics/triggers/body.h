// One trigger, as the broad and narrow phases see it.
#ifndef TILTYARD_PHYSICS_TRIGGERS_BODY_H
#define TILTYARD_PHYSICS_TRIGGERS_BODY_H

#include "base/support.h"

/// A radius that stays negative whatever is added to it, so that no overlap test passes.
#define TY_NO_RADIUS (-1e30f)

/// One cache line. The broad phase reads the first eight floats, in two fours.
typedef struct ty_body {
    ty_vec3 from;
    float outer_radius; ///< Of its bound. TY_NO_RADIUS once it is removed.
    ty_vec3 to;
    float inner_radius; ///< Of a bound inside it. TY_NO_RADIUS after a teleport.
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

/// A tall cylinder is bounded by an upright capsule, since a sphere round it would be mostly empty.
/// This is half the length of the capsule's axis, or 0 for a shape that a sphere suits.
static inline float ty_body_half_axis(const ty_body *body) {
    return body->half_height > 3 * body->radius ? body->half_height - body->radius : 0;
}

/// Covers the rounding of a capsule's axis in the broad phase.
static inline float ty_body_axis_margin(const ty_body *body) {
    return 8 * FLT_EPSILON * ty_body_half_axis(body);
}

static inline float ty_body_inner_radius(const ty_body *body) {
    bool low = body->cylinder && body->half_height < body->radius;
    return low ? body->half_height : fmaxf(body->radius - ty_body_axis_margin(body), 0);
}

/// Whether it was added, placed, reshaped or removed since the last step, or is a snapshot.
static inline bool ty_body_teleported(const ty_body *body) {
    return body->inner_radius < 0;
}

#endif
