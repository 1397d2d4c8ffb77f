// Putting a side's points in k-d order, and averaging them into coarser levels.
//
// The points are radix-sorted once along each axis. A split then takes half of one list as it
// stands and partitions the other stably (Brown, "Building a Balanced k-d Tree in O(kn log n)
// Time", 2015), so no input has a bad case. Each call is one pass over the points.
#include "army/assignment/side.h"

#include <math.h>
#include <string.h>

enum {
    RADIX_BITS = 11,
    RADIX_DIGITS = 1 << RADIX_BITS,
    PASSES_PER_AXIS = MATCH_SORT_PASSES / 2,
};

// A list's item is two 32-bit halves: a key over an index while sorting, and afterwards the
// point's rank along X over its rank along Y.
static uint64_t join_halves(uint32_t high, uint32_t low) {
    return (uint64_t)high << 32 | low;
}

static uint32_t high_half(uint64_t item) {
    return (uint32_t)(item >> 32);
}

static uint32_t low_half(uint64_t item) {
    return (uint32_t)item;
}

void ty_match_lay_out_side(match_side *side, ty_block *block, int capacity) {
    size_t count = (size_t)capacity;
    side->given = ty_block_take_unset(block, count, sizeof *side->given);
    side->by_x = ty_block_take_unset(block, count, sizeof *side->by_x);
    side->by_y = ty_block_take_unset(block, count, sizeof *side->by_y);
    side->spare = ty_block_take_unset(block, count, sizeof *side->spare);
    side->index_of_x_rank = ty_block_take_unset(block, count, sizeof(int));
    side->index_of_y_rank = ty_block_take_unset(block, count, sizeof(int));
    side->order = ty_block_take_unset(block, count, sizeof(int));
    side->level_points = ty_block_take_unset(
        block, count + count / (MATCH_GROUP - 1) + MATCH_MAX_LEVELS, sizeof(match_point));
}

/// Bits that sort as unsigned numbers in the order of the coordinates.
static uint32_t sorting_key(double coordinate) {
    float rounded = (float)coordinate;
    uint32_t bits;
    memcpy(&bits, &rounded, sizeof bits);
    return bits ^ ((0U - (bits >> 31)) | 0x80000000U);
}

static void sort_by_digit(match_side *side, uint64_t **list, int digit) {
    int shift = 32 + digit * RADIX_BITS, count = side->count;
    int starts[RADIX_DIGITS] = {0};
    uint64_t *from = *list, *to = side->spare;
    for (int i = 0; i < count; i++) {
        starts[from[i] >> shift & (RADIX_DIGITS - 1)]++;
    }
    for (int value = 0, start = 0; value < RADIX_DIGITS; value++) {
        int size = starts[value];
        starts[value] = start;
        start += size;
    }
    for (int i = 0; i < count; i++) {
        to[starts[from[i] >> shift & (RADIX_DIGITS - 1)]++] = from[i];
    }
    side->spare = from;
    *list = to;
}

/// Fills the X list in the order along Y, so that the stable sort breaks ties in X by Y.
static void start_x_list(match_side *side) {
    for (int rank = 0; rank < side->count; rank++) {
        int index = (int)low_half(side->by_y[rank]);
        side->index_of_y_rank[rank] = index;
        side->by_x[rank] = join_halves(sorting_key(match_place(side, index).x), (uint32_t)rank);
    }
}

static void replace_keys_with_ranks(match_side *side) {
    for (int rank = 0; rank < side->count; rank++) {
        uint32_t y_rank = low_half(side->by_x[rank]);
        side->index_of_x_rank[rank] = side->index_of_y_rank[y_rank];
        side->by_x[rank] = side->by_y[y_rank] = join_halves((uint32_t)rank, y_rank);
    }
}

void ty_match_sort(match_side *side, int pass) {
    if (pass == 0) {
        for (int i = 0; i < side->count; i++) {
            side->by_y[i] = join_halves(sorting_key(match_place(side, i).y), (uint32_t)i);
        }
    } else if (pass == PASSES_PER_AXIS) {
        start_x_list(side);
    }
    sort_by_digit(side, pass < PASSES_PER_AXIS ? &side->by_y : &side->by_x, pass % PASSES_PER_AXIS);
    if (pass == MATCH_SORT_PASSES - 1) {
        replace_keys_with_ranks(side);
    }
}

void ty_match_order_in_columns(match_side *side, int columns) {
    uint64_t *starts = side->spare;
    uint64_t count = (uint64_t)side->count;
    for (int column = 0; column < columns; column++) {
        starts[column] = ((uint64_t)column * count + (uint64_t)columns - 1) / (uint64_t)columns;
    }
    for (int rank = 0; rank < side->count; rank++) {
        uint64_t column = high_half(side->by_y[rank]) * (uint64_t)columns / count;
        side->order[starts[column]++] = side->index_of_y_rank[rank];
    }
}

/// Moves the `half` items whose rank, in the half at `shift`, is below `limit` to the front.
static void partition_run(uint64_t *run, uint64_t *spare, int count, int half, int shift,
                          uint32_t limit) {
    int low = 0, high = half;
    for (int i = 0; i < count; i++) {
        int is_low = (uint32_t)(run[i] >> shift) < limit;
        spare[high + (low - high) * is_low] = run[i];
        low += is_low;
        high += 1 - is_low;
    }
    memcpy(run, spare, (size_t)count * sizeof *run);
}

void ty_match_split(match_side *side, int size) {
    int half = size / 2;
    for (int start = 0; start + half < side->count; start += size) {
        int count = side->count - start < size ? side->count - start : size;
        uint64_t *by_x = side->by_x + start, *by_y = side->by_y + start;
        double width = match_place(side, side->index_of_x_rank[high_half(by_x[count - 1])]).x -
                       match_place(side, side->index_of_x_rank[high_half(by_x[0])]).x;
        double depth = match_place(side, side->index_of_y_rank[low_half(by_y[count - 1])]).y -
                       match_place(side, side->index_of_y_rank[low_half(by_y[0])]).y;
        if (width >= depth) {
            partition_run(by_y, side->spare, count, half, 32, high_half(by_x[half]));
        } else {
            partition_run(by_x, side->spare, count, half, 0, low_half(by_y[half]));
        }
    }
}

/// Writes each group's mean to `coarse`, sets the fine level's variance, and returns how many
/// groups are one repeated point. Radii are averaged, so that a few wide groups count for little.
static int average_groups(match_level *fine, match_point *coarse) {
    int groups = ty_divide_up(fine->count, MATCH_GROUP), repeats = 0;
    double radii = 0;
    for (int group = 0; group < groups; group++) {
        const match_point *points = fine->points + group * MATCH_GROUP;
        int count = group + 1 < groups ? MATCH_GROUP : fine->count - group * MATCH_GROUP;
        match_point offset = {0};
        for (int i = 1; i < count; i++) {
            offset.x += points[i].x - points[0].x;
            offset.y += points[i].y - points[0].y;
        }
        double share = 1.0 / count, variance = 0;
        coarse[group] =
            (match_point){points[0].x + offset.x * share, points[0].y + offset.y * share};
        for (int i = 0; i < count; i++) {
            variance += match_cost(points[i], coarse[group]) * share;
        }
        radii += sqrt(variance);
        repeats += variance == 0;
    }
    fine->variance = (radii / groups) * (radii / groups);
    return repeats;
}

void ty_match_build_levels(match_side *side, int pass) {
    match_level *level = side->levels;
    *level = (match_level){.points = side->level_points, .count = side->count};
    for (int i = 0; pass == 0 && i < side->count; i++) {
        side->order[i] = side->index_of_x_rank[high_half(side->by_x[i])];
    }
    for (int i = 0; pass == 1 && i < side->count; i++) {
        level->points[i] = match_place(side, side->order[i]);
    }
    for (side->repeats = 0; pass == 2 && level->count > 1; level++) {
        level[1] = (match_level){.points = level->points + level->count,
                                 .count = ty_divide_up(level->count, MATCH_GROUP)};
        int repeats = average_groups(level, level[1].points);
        side->repeats += level == side->levels ? repeats : 0;
    }
}
