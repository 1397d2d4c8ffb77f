// A crowd's obstacles, and what can be seen between them.
#ifndef TILTYARD_ARMY_CROWD_OBSTACLES_H
#define TILTYARD_ARMY_CROWD_OBSTACLES_H

#include "base/lanes.h"
#include "tiltyard/crowd.h"

/// A length beyond any in the world, whose square is still finite.
#define CROWD_FAR 1e9f
/// A line is clear for a body if it passes obstacles by this many of its radii.
#define CROWD_SIGHT_CLEARANCE 1.02f

/// One bit for each obstacle.
typedef struct crowd_obstacle_set {
    uint64_t words[TY_OBSTACLE_LIMIT / 64];
} crowd_obstacle_set;

/// Each is the ground within `radius` of the segment that runs from (x, z) along its span.
typedef struct crowd_obstacles {
    const struct crowd_sight *sight;
    int count;
    float *x, *z, *span_x, *span_z, *radius;
} crowd_obstacles;

typedef struct crowd_sight {
    /// Whether a body of radius `clearance` can walk straight from one point to the other.
    bool (*is_clear)(const crowd_obstacles *obstacles, ty_vec2 from, ty_vec2 to, float clearance);
    /// The obstacles that may come within `reach` of a box.
    crowd_obstacle_set (*near_box)(const crowd_obstacles *obstacles, ty_vec2 min, ty_vec2 max,
                                   float reach);
    /// The index of the first of the least scores, which it sets to CROWD_FAR; -1 if all are that.
    /// The array is padded for any SIMD width.
    int (*take_least)(float *scores, int count);
} crowd_sight;
TY_WIDE_DECLARE(crowd_sight, ty_crowd_sight);

/// Takes the first obstacle out of the set and returns it, or -1 if there is none.
static inline int crowd_obstacle_take(crowd_obstacle_set *set) {
    for (int word = 0; word < TY_OBSTACLE_LIMIT / 64; word++) {
        if (set->words[word]) {
            int bit = __builtin_ctzll(set->words[word]);
            set->words[word] &= set->words[word] - 1;
            return word * 64 + bit;
        }
    }
    return -1;
}

static inline ty_vec2 crowd_obstacle_start(const crowd_obstacles *obstacles, int index) {
    return (ty_vec2){obstacles->x[index], obstacles->z[index]};
}

static inline ty_vec2 crowd_obstacle_span(const crowd_obstacles *obstacles, int index) {
    return (ty_vec2){obstacles->span_x[index], obstacles->span_z[index]};
}

/// The point of an obstacle's segment that is nearest to `point`.
ty_vec2 ty_crowd_obstacle_nearest(const crowd_obstacles *obstacles, int index, ty_vec2 point);

/// `point` if a body of that radius can stand there, or else a place near it where one can. It may
/// find none deep in a thicket of obstacles.
ty_vec2 ty_crowd_obstacles_escape(const crowd_obstacles *obstacles, ty_vec2 point, float radius);

#endif
