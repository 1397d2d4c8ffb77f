// Points on the ground, one in each lane of the wide-float type.
#ifndef TILTYARD_ARMY_CROWD_PLANE_H
#define TILTYARD_ARMY_CROWD_PLANE_H

#include "base/wide.h"
#include "tiltyard/base.h"

/// Added to a divisor that may be zero. Far below any length that matters.
#define PLANE_TINY 1e-12f

typedef struct plane {
    wide x, z;
} plane;

static inline plane plane_all(ty_vec2 v) {
    return (plane){wide_all(v.x), wide_all(v.y)};
}

static inline plane plane_load(const float *x, const float *z, int first) {
    return (plane){wide_load(x + first), wide_load(z + first)};
}

static inline void plane_store(float *x, float *z, int first, plane v) {
    wide_store(x + first, v.x);
    wide_store(z + first, v.z);
}

static inline plane plane_add(plane a, plane b) {
    return (plane){a.x + b.x, a.z + b.z};
}

static inline plane plane_sub(plane a, plane b) {
    return (plane){a.x - b.x, a.z - b.z};
}

static inline plane plane_scale(plane v, wide factor) {
    return (plane){v.x * factor, v.z * factor};
}

/// a + b * factor.
static inline plane plane_along(plane a, plane b, wide factor) {
    return plane_add(a, plane_scale(b, factor));
}

static inline wide plane_dot(plane a, plane b) {
    return a.x * b.x + a.z * b.z;
}

static inline wide plane_length(plane v) {
    return wide_sqrt(plane_dot(v, v));
}

/// v at length 1, or zero if v is zero.
static inline plane plane_normalize(plane v) {
    return plane_scale(v, 1.0f / (plane_length(v) + PLANE_TINY));
}

/// v turned a quarter to the right, as seen by someone who stands on the ground facing along it.
static inline plane plane_right(plane v) {
    return (plane){-v.z, v.x};
}

static inline plane plane_select(wide_int mask, plane yes, plane no) {
    return (plane){wide_select(mask, yes.x, no.x), wide_select(mask, yes.z, no.z)};
}

static inline plane plane_keep(wide_int mask, plane v) {
    return (plane){wide_keep(mask, v.x), wide_keep(mask, v.z)};
}

/// From `point` to the nearest point of the segment that runs from `start` along `span`.
static inline plane plane_to_segment(plane point, plane start, plane span) {
    plane offset = plane_sub(start, point);
    wide share = -plane_dot(offset, span) / (plane_dot(span, span) + PLANE_TINY);
    return plane_along(offset, span, wide_share(share));
}

#endif
