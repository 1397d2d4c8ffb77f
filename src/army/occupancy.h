// A set of points on the ground that tells whether a place is taken: a spatial hash with chains.
#ifndef TILTYARD_ARMY_OCCUPANCY_H
#define TILTYARD_ARMY_OCCUPANCY_H

#include "base/support.h"
#include "tiltyard/assignment.h"

typedef struct ty_occupancy {
    ty_vec2 *points; // In the order of adding.
    int32_t *next;   // By point: the next in its bucket, or -1.
    int32_t *firsts; // By bucket.
    int count, buckets;
    float gap; // A place nearer than this to a point is taken. Also a cell's width.
} ty_occupancy;

void ty_occupancy_lay_out(ty_occupancy *set, ty_block *block, int capacity);

/// Empties the set, for up to `max_count` points: from 1 to the capacity.
void ty_occupancy_reset(ty_occupancy *set, int max_count, float gap);

void ty_occupancy_add(ty_occupancy *set, ty_vec2 point);

bool ty_occupancy_is_taken(const ty_occupancy *set, ty_vec2 place);

/// ty_assignment_goals for checked values, with an empty set that has room for every unit.
void ty_occupancy_find_goals(ty_occupancy *taken, const ty_assignment_problem *problem,
                             const int *slots, ty_vec2 *goals);

#endif
