// The wide vec2: a point on the ground in each lane of the wide-float type.
#ifndef TILTYARD_BASE_WIDE2_H
#define TILTYARD_BASE_WIDE2_H

#include "base/wide.h"
#include "tiltyard/base.h"

/// Added to a divisor that may be zero. Far below any length that matters.
#define WIDE2_TINY 1e-12f

typedef struct wide2 {
    wide x, z;
} wide2;

static inline wide2 wide2_all(ty_vec2 v) {
    return (wide2){wide_all(v.x), wide_all(v.y)};
}

static inline wide2 wide2_load(const float *x, const float *z, int first) {
    return (wide2){wide_load(x + first), wide_load(z + first)};
}

static inline void wide2_store(float *x, float *z, int first, wide2 v) {
    wide_store(x + first, v.x);
    wide_store(z + first, v.z);
}

static inline wide2 wide2_add(wide2 a, wide2 b) {
    return (wide2){a.x + b.x, a.z + b.z};
}

static inline wide2 wide2_sub(wide2 a, wide2 b) {
    return (wide2){a.x - b.x, a.z - b.z};
}

static inline wide2 wide2_scale(wide2 v, wide factor) {
    return (wide2){v.x * factor, v.z * factor};
}

/// a + b * factor.
static inline wide2 wide2_mul_add(wide2 a, wide2 b, wide factor) {
    return wide2_add(a, wide2_scale(b, factor));
}

static inline wide wide2_dot(wide2 a, wide2 b) {
    return a.x * b.x + a.z * b.z;
}

static inline wide wide2_length(wide2 v) {
    return wide_sqrt(wide2_dot(v, v));
}

/// v at length 1, or zero if v is zero.
static inline wide2 wide2_normalize(wide2 v) {
    return wide2_scale(v, 1.0f / (wide2_length(v) + WIDE2_TINY));
}

/// v turned a quarter to the right, as seen by someone who stands on the ground facing along it.
static inline wide2 wide2_right(wide2 v) {
    return (wide2){-v.z, v.x};
}

static inline wide2 wide2_select(wide_int mask, wide2 yes, wide2 no) {
    return (wide2){wide_select(mask, yes.x, no.x), wide_select(mask, yes.z, no.z)};
}

static inline wide2 wide2_keep(wide_int mask, wide2 v) {
    return (wide2){wide_keep(mask, v.x), wide_keep(mask, v.z)};
}

#endif
