// Vectors of doubles, for sums and roots that floats would blur.
#ifndef TILTYARD_PHYSICS_PRECISE_H
#define TILTYARD_PHYSICS_PRECISE_H

#include "tiltyard/base.h"

#include <math.h>

typedef struct precise {
    double x, y, z;
} precise;

static inline precise precise_from(ty_vec3 v) {
    return (precise){(double)v.x, (double)v.y, (double)v.z};
}

static inline ty_vec3 precise_round(precise v) {
    return (ty_vec3){(float)v.x, (float)v.y, (float)v.z};
}

static inline precise precise_sub(precise a, precise b) {
    return (precise){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline precise precise_scale(precise v, double factor) {
    return (precise){v.x * factor, v.y * factor, v.z * factor};
}

/// start + rate * time.
static inline precise precise_along(precise start, precise rate, double time) {
    return (precise){start.x + rate.x * time, start.y + rate.y * time, start.z + rate.z * time};
}

static inline double precise_dot(precise a, precise b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline precise precise_cross(precise a, precise b) {
    return (precise){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double precise_length(precise v) {
    return sqrt(precise_dot(v, v));
}

/// The real roots of a t^2 + 2 half_b t + c, in order. Where `a` is 0, one of them is infinite.
/// Returns false if there are none, or if every t is one.
static inline bool quadratic_roots(double a, double half_b, double c, double roots[2]) {
    double discriminant = half_b * half_b - a * c;
    if (discriminant < 0 || (a == 0 && half_b == 0)) {
        return false;
    }
    // This form never subtracts nearly equal numbers.
    double q = half_b < 0 ? sqrt(discriminant) - half_b : -sqrt(discriminant) - half_b;
    double one = a != 0 ? q / a : (double)INFINITY;
    double other = q != 0 ? c / q : 0;
    roots[0] = one < other ? one : other;
    roots[1] = one < other ? other : one;
    return true;
}

#endif
