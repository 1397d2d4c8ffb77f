// Shortest augmenting paths over a table of costs (Jonker and Volgenant, "A Shortest Augmenting
// Path Algorithm for Dense and Sparse Linear Assignment Problems", 1987).
//
// Each slot has a potential, and a matched unit holds the slot of least reduced cost (cost less
// potential) in its row. An unmatched unit finds, as Dijkstra would, the cheapest chain of swaps
// that ends at a free slot. A step of that search is one wide pass over a row.
#include "army/assignment/dense.h"
#include "base/wide.h"

enum {
    DENSE_NOBODY = -1,
    ROW_REDUCTION_ROUNDS = 6,
};

typedef struct dense_problem {
    _Alignas(32) float potential[DENSE_MAX_COUNT]; ///< Minus infinity shuts a slot out.
    _Alignas(32) float distance[DENSE_MAX_COUNT];
    _Alignas(32) float via_unit[DENSE_MAX_COUNT]; ///< The unit that gave a slot its distance.
    int owner[DENSE_MAX_COUNT];
    int *slot_of;
    float *table;
    int count, stride;
} dense_problem;

/// A slot that a search has settled, with its values from before it was shut out.
typedef struct dense_settled {
    int slot;
    float via_unit, distance, potential;
} dense_settled;

/// Two floats for each coordinate, so that a short distance far from the origin keeps its digits.
typedef struct dense_points {
    float x[DENSE_MAX_COUNT], x_low[DENSE_MAX_COUNT], y[DENSE_MAX_COUNT], y_low[DENSE_MAX_COUNT];
} dense_points;

static void split_points(const match_side *side, int padded_count, dense_points *out) {
    for (int i = 0; i < padded_count; i++) {
        match_point place = match_place(side, i < side->count ? i : 0);
        out->x[i] = (float)place.x;
        out->y[i] = (float)place.y;
        out->x_low[i] = (float)(place.x - (double)out->x[i]);
        out->y_low[i] = (float)(place.y - (double)out->y[i]);
    }
}

/// Also sets each slot's potential to its cost from the nearest unit, which `via_unit` notes.
static void fill_table(dense_problem *dense, const match_side *units, const match_side *slots) {
    ptrdiff_t count = dense->count, stride = dense->stride;
    dense_points from, to;
    split_points(units, dense->count, &from);
    split_points(slots, dense->stride, &to);
    for (int at = 0; at < stride; at += TY_LANES) {
        wide x = wide_load(to.x + at), x_low = wide_load(to.x_low + at);
        wide y = wide_load(to.y + at), y_low = wide_load(to.y_low + at);
        wide least = wide_all(INFINITY), nearest = wide_all(0), unit = wide_all(0);
        float *column = dense->table + at;
        for (int i = 0; i < count; i++, unit += 1) {
            wide across = (x - from.x[i]) + (x_low - from.x_low[i]);
            wide along = (y - from.y[i]) + (y_low - from.y_low[i]);
            wide cost = across * across + along * along;
            wide_store(column + i * stride, cost);
            nearest = wide_max(nearest, wide_keep(wide_less(cost, least), unit));
            least = wide_min(cost, least);
        }
        wide_store(dense->potential + at, least);
        wide_store(dense->via_unit + at, nearest);
    }
}

/// Column reduction: gives each unit one of the slots that it is the nearest to.
static void reduce_columns(dense_problem *dense) {
    for (int slot = 0; slot < dense->count; slot++) {
        dense->slot_of[(int)dense->via_unit[slot]] = slot;
    }
    for (int slot = 0; slot < dense->count; slot++) {
        int unit = (int)dense->via_unit[slot];
        dense->owner[slot] = dense->slot_of[unit] == slot ? unit : DENSE_NOBODY;
    }
    for (int slot = dense->count; slot < dense->stride; slot++) {
        dense->potential[slot] = -INFINITY;
    }
}

/// Given each lane's least value and its first slot with that value.
static inline int first_of_least(wide least, wide slots) {
    slots = wide_select(wide_less(wide_least(least), least), wide_all(DENSE_MAX_COUNT), slots);
    return (int)wide_first(wide_least(slots));
}

/// The unit takes its best slot, and lowers the potential until the next best is as good. Returns
/// the unit that lost the slot.
static int reduce_row(dense_problem *dense, int unit) {
    const float *row = dense->table + unit * dense->stride;
    wide slots = wide_from_int(wide_lane_numbers()), nearest = wide_all(0);
    wide least = wide_all(INFINITY), second = least;
    for (ptrdiff_t at = 0, end = dense->stride; at < end; at += TY_LANES, slots += TY_LANES) {
        wide cost = wide_load(row + at) - wide_load(dense->potential + at);
        nearest = wide_max(nearest, wide_keep(wide_less(cost, least), slots));
        second = wide_min(second, wide_max(cost, least));
        least = wide_min(cost, least);
    }
    int slot = first_of_least(least, nearest);
    wide_int others = wide_less(wide_all(0), wide_abs(nearest - (float)slot));
    dense->potential[slot] = row[slot] - wide_first(wide_least(wide_select(others, least, second)));
    int outbid = dense->owner[slot];
    if (outbid != DENSE_NOBODY) {
        dense->slot_of[outbid] = DENSE_NOBODY;
    }
    dense->owner[slot] = unit;
    dense->slot_of[unit] = slot;
    return outbid;
}

/// Augmenting row reduction: matches many units without a search. Returns the rows read.
static int reduce_rows(dense_problem *dense) {
    int waiting[DENSE_MAX_COUNT], count = 0, bids = 0;
    for (int unit = 0; unit < dense->count; unit++) {
        waiting[count] = unit;
        count += dense->slot_of[unit] == DENSE_NOBODY;
    }
    for (int round = 0; round < ROW_REDUCTION_ROUNDS; round++) {
        int left = 0;
        for (int i = 0; i < count; i++) {
            waiting[left] = reduce_row(dense, waiting[i]);
            left += waiting[left] != DENSE_NOBODY;
        }
        bids += count;
        count = left;
    }
    return bids;
}

/// Relaxes every open slot's distance through `unit`, and returns the first of the nearest slots.
static inline int relax_row(dense_problem *dense, int unit, float base) {
    const float *row = dense->table + unit * dense->stride;
    wide slots = wide_from_int(wide_lane_numbers());
    wide least = wide_all(INFINITY), nearest = wide_all(0);
    for (ptrdiff_t at = 0, end = dense->stride; at < end; at += TY_LANES, slots += TY_LANES) {
        wide through = wide_load(row + at) - wide_load(dense->potential + at) + base;
        wide distance = wide_min(through, wide_load(dense->distance + at));
        wide via = wide_load(dense->via_unit + at);
        wide_store(dense->via_unit + at,
                   wide_select(wide_less(distance, through), via, wide_all((float)unit)));
        wide_store(dense->distance + at, distance);
        nearest = wide_max(nearest, wide_keep(wide_less(distance, least), slots));
        least = wide_min(distance, least);
    }
    return first_of_least(least, nearest);
}

/// Matches one more unit. Returns the rows read.
static int augment_from(dense_problem *dense, int unit) {
    for (int at = 0; at < dense->stride; at += TY_LANES) {
        wide_store(dense->distance + at, wide_all(INFINITY));
    }
    dense_settled settled[DENSE_MAX_COUNT], last = {0};
    int count = 0;
    for (float base = 0; unit != DENSE_NOBODY;) {
        int slot = relax_row(dense, unit, base);
        last = (dense_settled){slot, dense->via_unit[slot], dense->distance[slot],
                               dense->potential[slot]};
        settled[count++] = last;
        dense->distance[slot] = INFINITY;
        dense->potential[slot] = -INFINITY;
        unit = dense->owner[slot];
        if (unit != DENSE_NOBODY) {
            base = last.distance - (dense->table[unit * dense->stride + slot] - last.potential);
        }
    }
    for (const dense_settled *at = settled; at < settled + count; at++) {
        dense->potential[at->slot] = at->potential + (at->distance - last.distance);
        dense->via_unit[at->slot] = at->via_unit;
    }
    for (int slot = last.slot; slot != DENSE_NOBODY;) {
        int taker = (int)dense->via_unit[slot], given_up = dense->slot_of[taker];
        dense->owner[slot] = taker;
        dense->slot_of[taker] = slot;
        slot = given_up;
    }
    return count;
}

static int64_t solve_dense(const match_side *units, const match_side *slots, float *table,
                           int *answer) {
    dense_problem dense;
    dense.table = table;
    dense.count = units->count;
    dense.stride = dense_stride(units->count);
    dense.slot_of = answer;
    for (int unit = 0; unit < dense.count; unit++) {
        answer[unit] = DENSE_NOBODY;
    }
    fill_table(&dense, units, slots);
    reduce_columns(&dense);
    int64_t rows = 2 * dense.count;
    rows += reduce_rows(&dense);
    for (int unit = 0; unit < dense.count; unit++) {
        rows += answer[unit] == DENSE_NOBODY ? augment_from(&dense, unit) : 0;
    }
    return rows * dense.stride / 4;
}

const dense_kernels TY_WIDE(ty_dense_kernels) = {.solve = solve_dense};
