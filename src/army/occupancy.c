// The set of taken places, and where spare units go to leave the slots free.
#include "army/occupancy.h"

#include "tiltyard/math.h"

#include <string.h>

/// A point within this share of the gap of an earlier one is left out, which keeps chains short.
static const float OCCUPANCY_REPEAT = 1.0f / 16;

void ty_occupancy_lay_out(ty_occupancy *set, ty_block *block, int capacity) {
    set->points = ty_block_take_unset(block, (size_t)capacity, sizeof *set->points);
    set->next = ty_block_take_unset(block, (size_t)capacity, sizeof *set->next);
    set->firsts = ty_block_take_unset(block, (size_t)capacity, sizeof *set->firsts);
}

void ty_occupancy_reset(ty_occupancy *set, int max_count, float gap) {
    set->count = 0;
    set->buckets = max_count;
    set->gap = gap;
    memset(set->firsts, 0xff, (size_t)max_count * sizeof *set->firsts);
}

/// The bucket of the cell that is `column` and `row` cells on from the place's own.
static int32_t *occupancy_bucket(const ty_occupancy *set, ty_vec2 place, int column, int row) {
    uint32_t x = (uint32_t)((int32_t)floorf(place.x / set->gap) + column);
    uint32_t z = (uint32_t)((int32_t)floorf(place.y / set->gap) + row);
    uint32_t hash = (x * 0x9e3779b1U + z) * 0x85ebca6bU;
    return &set->firsts[(uint64_t)hash * (uint32_t)set->buckets >> 32];
}

static bool occupancy_chain_has(const ty_occupancy *set, int first, ty_vec2 place, float reach) {
    for (int point = first; point >= 0; point = set->next[point]) {
        float x = set->points[point].x - place.x, z = set->points[point].y - place.y;
        if (x * x + z * z < reach * reach) {
            return true;
        }
    }
    return false;
}

void ty_occupancy_add(ty_occupancy *set, ty_vec2 point) {
    TY_ASSERT(set->count < set->buckets);
    int32_t *first = occupancy_bucket(set, point, 0, 0);
    if (!occupancy_chain_has(set, *first, point, set->gap * OCCUPANCY_REPEAT)) {
        set->points[set->count] = point;
        set->next[set->count] = *first;
        *first = set->count++;
    }
}

bool ty_occupancy_is_taken(const ty_occupancy *set, ty_vec2 place) {
    static const int steps[] = {0, -1, 1};
    for (int cell = 0; cell < 9; cell++) {
        int first = *occupancy_bucket(set, place, steps[cell % 3], steps[cell / 3]);
        if (occupancy_chain_has(set, first, place, set->gap)) {
            return true;
        }
    }
    return false;
}

/// Takes about the nearest free place, and returns it. It looks along eight rays, in steps that
/// lengthen so that a deep crowd is soon crossed.
static ty_vec2 occupancy_take_nearest(ty_occupancy *set, ty_vec2 place) {
    static const ty_vec2 rays[] = {{0, 1},       {1, 0},        {-1, 0},       {0, -1},
                                   {0.7f, 0.7f}, {-0.7f, 0.7f}, {0.7f, -0.7f}, {-0.7f, -0.7f}};
    for (float distance = set->gap / 2; distance < 2 * TY_WORLD_LIMIT;) {
        for (int ray = 0; ray < TY_COUNT_OF(rays); ray++) {
            ty_vec2 tried = ty_vec2_add(place, ty_vec2_scale(rays[ray], distance));
            if (ty_vec2_in_world(tried) && !ty_occupancy_is_taken(set, tried)) {
                ty_occupancy_add(set, tried);
                return tried;
            }
        }
        distance += set->gap / 2 + distance / 8;
    }
    return place;
}

void ty_occupancy_find_goals(ty_occupancy *taken, const ty_assignment_problem *problem,
                             const int *slots, ty_vec2 *goals) {
    const ty_vec2 unplaced = {INFINITY, INFINITY};
    for (int unit = 0; unit < problem->unit_count; unit++) {
        if (slots[unit] != TY_NO_SLOT) {
            goals[unit] = problem->slots[slots[unit]];
            ty_occupancy_add(taken, goals[unit]);
        }
    }
    for (int unit = 0; unit < problem->unit_count; unit++) {
        if (slots[unit] == TY_NO_SLOT) {
            bool stays = !ty_occupancy_is_taken(taken, problem->units[unit]);
            goals[unit] = stays ? problem->units[unit] : unplaced;
            if (stays) {
                ty_occupancy_add(taken, goals[unit]);
            }
        }
    }
    for (int unit = 0; unit < problem->unit_count; unit++) {
        if (ty_vec2_equal(goals[unit], unplaced)) {
            goals[unit] = occupancy_take_nearest(taken, problem->units[unit]);
        }
    }
}
