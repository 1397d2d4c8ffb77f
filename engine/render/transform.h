// Transforms for drawing. Not for rules: these are not the same bits everywhere.
//
// A model faces +Z with +Y up, so its own left is +X. A yaw of `a` faces (sin a, 0, cos a).
#ifndef ENGINE_RENDER_TRANSFORM_H
#define ENGINE_RENDER_TRANSFORM_H

#include "tiltyard/math.h"

#include <cglm/struct.h>

#define V3(x, y, z) ((ty_vec3){x, y, z})

typedef mat4s transform_t;

/// Scales, then rolls about Z, pitches about X and yaws about Y, then moves.
typedef struct placement {
    ty_vec3 at;
    float yaw, pitch, roll; ///< Radians. A positive pitch leans the top towards +Z.
    float scale;            ///< Zero means 1.
    ty_vec3 stretch;        ///< A further scale on each axis. Zero means 1.
} placement_t;

/// As in PLACE(.at = position, .yaw = facing).
#define PLACE(...) transform_from((placement_t){__VA_ARGS__})

transform_t transform_from(placement_t placement);

/// Puts the origin at `at` with +Z along `direction`, of any length, and +Y as near up as it can.
transform_t transform_along(ty_vec3 at, ty_vec3 direction);

/// Stretches a model that runs from the origin to (0, 0, 1), and is 1 in radius, between two
/// points.
transform_t transform_between(ty_vec3 from, ty_vec3 to, float radius);

/// `inner`, placed within `outer`.
static inline transform_t transform_within(transform_t outer, transform_t inner) {
    return glms_mat4_mul(outer, inner);
}

static inline vec3s v3_to_glm(ty_vec3 v) {
    return (vec3s){{v.x, v.y, v.z}};
}

static inline ty_vec3 v3_from_glm(vec3s v) {
    return V3(v.x, v.y, v.z);
}

static inline ty_vec3 transform_point(transform_t by, ty_vec3 point) {
    return v3_from_glm(glms_mat4_mulv3(by, v3_to_glm(point), 1));
}

static inline ty_vec3 transform_direction(transform_t by, ty_vec3 direction) {
    return v3_from_glm(glms_mat4_mulv3(by, v3_to_glm(direction), 0));
}

/// `from`, moved by `amount` times `direction`.
static inline ty_vec3 v3_step(ty_vec3 from, ty_vec3 direction, float amount) {
    return ty_vec3_add(from, ty_vec3_scale(direction, amount));
}

#endif
