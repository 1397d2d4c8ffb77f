// The inner loops of routing: a line or a box against many obstacles, and the best of many corners.
#include "army/crowd/obstacles.h"
#include "base/wide2.h"

/// The lanes, from obstacle `first` on, whose bounds come within `reach` of the box.
static inline wide_int sight_bounds_meet(const crowd_obstacles *obstacles, int first, wide2 min,
                                         wide2 max, wide reach) {
    wide2 start = wide2_load(obstacles->x, obstacles->z, first);
    wide2 end = wide2_add(start, wide2_load(obstacles->span_x, obstacles->span_z, first));
    wide gap_x = wide_max(wide_min(start.x, end.x) - max.x, min.x - wide_max(start.x, end.x));
    wide gap_z = wide_max(wide_min(start.z, end.z) - max.z, min.z - wide_max(start.z, end.z));
    return wide_less(wide_max(gap_x, gap_z), reach) &
           wide_int_less(wide_lane_numbers() + first, wide_int_all(obstacles->count));
}

static crowd_obstacle_set sight_near_box(const crowd_obstacles *obstacles, ty_vec2 min, ty_vec2 max,
                                         float reach) {
    crowd_obstacle_set set = {0};
    for (int first = 0; first < obstacles->count; first += TY_LANES) {
        wide_int near = sight_bounds_meet(obstacles, first, wide2_all(min), wide2_all(max),
                                          wide_load(obstacles->radius + first) + reach);
        set.words[first / 64] |= (uint64_t)wide_mask_bits(near) << (first % 64);
    }
    return set;
}

/// For the ends of one segment against another: whether they lie on opposite sides of its line,
/// and the square of the nearer one's distance from it.
static inline wide_int sight_straddles(wide2 start, wide2 span, wide2 other_start, wide2 other_span,
                                       wide *nearest) {
    wide2 end = wide2_add(start, span), across = wide2_right(other_span);
    wide2 from_start = wide2_to_segment(start, other_start, other_span);
    wide2 from_end = wide2_to_segment(end, other_start, other_span);
    *nearest = wide_min(wide2_dot(from_start, from_start), wide2_dot(from_end, from_end));
    wide sides = wide2_dot(wide2_sub(start, other_start), across) *
                 wide2_dot(wide2_sub(end, other_start), across);
    return wide_less(sides, wide_all(0));
}

static bool sight_is_clear(const crowd_obstacles *obstacles, ty_vec2 from, ty_vec2 to,
                           float clearance) {
    wide2 start = wide2_all(from), end = wide2_all(to), span = wide2_sub(end, start);
    wide2 min = {wide_min(start.x, end.x), wide_min(start.z, end.z)};
    wide2 max = {wide_max(start.x, end.x), wide_max(start.z, end.z)};
    for (int first = 0; first < obstacles->count; first += TY_LANES) {
        wide reach = wide_load(obstacles->radius + first) + clearance;
        wide_int near = sight_bounds_meet(obstacles, first, min, max, reach);
        if (!wide_mask_bits(near)) {
            continue;
        }
        wide2 wall = wide2_load(obstacles->x, obstacles->z, first);
        wide2 wall_span = wide2_load(obstacles->span_x, obstacles->span_z, first);
        wide ours, theirs;
        wide_int cross = sight_straddles(start, span, wall, wall_span, &ours) &
                         sight_straddles(wall, wall_span, start, span, &theirs);
        if (wide_mask_bits(near & (cross | wide_less(wide_min(ours, theirs), reach * reach)))) {
            return false;
        }
    }
    return true;
}

static int sight_take_least(float *scores, int count) {
    for (int i = count; i % TY_LANES != 0; i++) {
        scores[i] = CROWD_FAR;
    }
    wide least = wide_all(CROWD_FAR);
    for (int first = 0; first < count; first += TY_LANES) {
        least = wide_min(least, wide_load(scores + first));
    }
    float score = -wide_greatest(-least);
    if (score >= CROWD_FAR) {
        return -1;
    }
    int index = 0;
    while (!wide_mask_bits(wide_less_equal(wide_load(scores + index), wide_all(score)))) {
        index += TY_LANES;
    }
    while (scores[index] > score) {
        index++;
    }
    scores[index] = CROWD_FAR;
    return index;
}

const crowd_sight TY_WIDE(ty_crowd_sight) = {
    .is_clear = sight_is_clear,
    .near_box = sight_near_box,
    .take_least = sight_take_least,
};
