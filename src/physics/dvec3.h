// Vectors of doubles, for sums and roots that need more than a float's precision.
#ifndef TILTYARD_PHYSICS_DVEC3_H
#define TILTYARD_PHYSICS_DVEC3_H

#include "tiltyard/base.h"

#include <math.h>

typedef struct dvec3 {
    double x, y, z;
} dvec3;

static inline dvec3 dvec3_from(ty_vec3 v) {
    return (dvec3){(double)v.x, (double)v.y, (double)v.z};
}

static inline ty_vec3 dvec3_to_float(dvec3 v) {
    return (ty_vec3){(float)v.x, (float)v.y, (float)v.z};
}

static inline dvec3 dvec3_sub(dvec3 a, dvec3 b) {
    return (dvec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline dvec3 dvec3_scale(dvec3 v, double factor) {
    return (dvec3){v.x * factor, v.y * factor, v.z * factor};
}

/// a + b * factor.
static inline dvec3 dvec3_mul_add(dvec3 a, dvec3 b, double factor) {
    return (dvec3){a.x + b.x * factor, a.y + b.y * factor, a.z + b.z * factor};
}

static inline double dvec3_dot(dvec3 a, dvec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline dvec3 dvec3_cross(dvec3 a, dvec3 b) {
    return (dvec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double dvec3_length(dvec3 v) {
    return sqrt(dvec3_dot(v, v));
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

/// Empty if its end is before its beginning.
typedef struct time_interval {
    double begin, end;
} time_interval;

/// The part of `time` in which start + motion * t is no longer than `radius`.
static inline time_interval clip_to_radius(time_interval time, dvec3 start, dvec3 motion,
                                           double radius) {
    double excess = dvec3_dot(start, start) - radius * radius;
    double roots[2];
    if (!quadratic_roots(dvec3_dot(motion, motion), dvec3_dot(start, motion), excess, roots)) {
        return excess <= 0 ? time : (time_interval){1, 0};
    }
    return (time_interval){roots[0] > time.begin ? roots[0] : time.begin,
                           roots[1] < time.end ? roots[1] : time.end};
}

#endif
