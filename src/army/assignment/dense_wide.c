// Shortest augmenting paths over a table of costs (Jonker and Volgenant, 1987).
//
// Each slot has a discount, and a matched unit always holds a slot whose cost less its discount is
// the least in the unit's row. An unmatched unit finds, as Dijkstra would, the cheapest chain of
// swaps that ends at a free slot. A step of that search is one wide pass over a row.
#include "army/assignment/dense.h"
#include "base/wide.h"

enum {
    DENSE_NOBODY = -1,
    QUICK_ROUNDS = 6,
};

typedef struct dense_problem {
    _Alignas(32) float discount[DENSE_LIMIT]; ///< Minus infinity shuts a slot out.
    _Alignas(32) float distance[DENSE_LIMIT];
    _Alignas(32) float reached_at[DENSE_LIMIT]; ///< The search step that set the distance.
    int owner[DENSE_LIMIT];
    int *slot_of;
    float *table;
    int count, stride;
} dense_problem;

/// A slot that a search has settled.
typedef struct dense_stop {
    int slot, reached_at;
    float distance, discount;
} dense_stop;

static void split_double(double value, float *high, float *low) {
    *high = (float)value;
    *low = (float)(value - (double)*high);
}

/// Coordinates are two floats each, so that a short distance far from the origin keeps its digits.
static void fill_table(dense_problem *dense, const match_side *units, const match_side *slots) {
    float x[DENSE_LIMIT], x_low[DENSE_LIMIT], y[DENSE_LIMIT], y_low[DENSE_LIMIT];
    for (int slot = 0; slot < dense->stride; slot++) {
        match_point place = match_place(slots, slot < dense->count ? slot : 0);
        split_double(place.x, &x[slot], &x_low[slot]);
        split_double(place.y, &y[slot], &y_low[slot]);
    }
    for (int unit = 0; unit < dense->count; unit++) {
        match_point place = match_place(units, unit);
        ty_vec2 high, low;
        split_double(place.x, &high.x, &low.x);
        split_double(place.y, &high.y, &low.y);
        float *row = dense->table + unit * dense->stride;
        for (int at = 0; at < dense->stride; at += TY_LANES) {
            wide across = (wide_load(x + at) - high.x) + (wide_load(x_low + at) - low.x);
            wide along = (wide_load(y + at) - high.y) + (wide_load(y_low + at) - low.y);
            wide_store(row + at, across * across + along * along);
        }
    }
}

/// Discounts each slot by its distance from the nearest unit, and gives it to that one if it can.
static void match_nearest(dense_problem *dense) {
    for (int at = 0; at < dense->stride; at += TY_LANES) {
        wide least = wide_all(INFINITY), nearest = wide_all(0), unit = wide_all(0);
        for (int row = 0; row < dense->count; row++, unit += 1) {
            wide cost = wide_load(dense->table + row * dense->stride + at);
            nearest = wide_max(nearest, wide_keep(wide_less(cost, least), unit));
            least = wide_min(cost, least);
        }
        wide_store(dense->discount + at, least);
        wide_store(dense->reached_at + at, nearest);
    }
    for (int slot = 0; slot < dense->count; slot++) {
        dense->slot_of[(int)dense->reached_at[slot]] = slot;
    }
    for (int slot = 0; slot < dense->count; slot++) {
        int unit = (int)dense->reached_at[slot];
        dense->owner[slot] = dense->slot_of[unit] == slot ? unit : DENSE_NOBODY;
    }
    for (int slot = dense->count; slot < dense->stride; slot++) {
        dense->discount[slot] = -INFINITY;
    }
}

/// Given each lane's least value and its first slot with that value.
static inline int first_of_least(wide least, wide slots) {
    slots = wide_select(wide_less(wide_least(least), least), wide_all(DENSE_LIMIT), slots);
    return (int)wide_first(wide_least(slots));
}

/// The unit takes its best slot, and cuts the discount until the next best is as good. Returns the
/// unit that it put out.
static int outbid_for_best(dense_problem *dense, int unit) {
    const float *row = dense->table + unit * dense->stride;
    wide slots = wide_from_int(wide_lane_numbers()), nearest = wide_all(0);
    wide least = wide_all(INFINITY), second = least;
    for (int at = 0; at < dense->stride; at += TY_LANES, slots += TY_LANES) {
        wide cost = wide_load(row + at) - wide_load(dense->discount + at);
        nearest = wide_max(nearest, wide_keep(wide_less(cost, least), slots));
        second = wide_min(second, wide_max(cost, least));
        least = wide_min(cost, least);
    }
    int slot = first_of_least(least, nearest);
    wide_int others = wide_less(wide_all(0), wide_abs(nearest - (float)slot));
    dense->discount[slot] = row[slot] - wide_first(wide_least(wide_select(others, least, second)));
    int outbid = dense->owner[slot];
    if (outbid != DENSE_NOBODY) {
        dense->slot_of[outbid] = DENSE_NOBODY;
    }
    dense->owner[slot] = unit;
    dense->slot_of[unit] = slot;
    return outbid;
}

/// Matches many of the rest for one pass over a row each. Returns the bids made.
static int hold_quick_bids(dense_problem *dense) {
    int waiting[DENSE_LIMIT], count = 0, bids = 0;
    for (int unit = 0; unit < dense->count; unit++) {
        waiting[count] = unit;
        count += dense->slot_of[unit] == DENSE_NOBODY;
    }
    for (int round = 0; round < QUICK_ROUNDS; round++) {
        int left = 0;
        for (int i = 0; i < count; i++) {
            waiting[left] = outbid_for_best(dense, waiting[i]);
            left += waiting[left] != DENSE_NOBODY;
        }
        bids += count;
        count = left;
    }
    return bids;
}

/// Offers every open slot a way through `unit`, and returns the first of the nearest.
static inline int relax_row(dense_problem *dense, int unit, float base, int step) {
    const float *row = dense->table + unit * dense->stride;
    wide steps = wide_all((float)step), slots = wide_from_int(wide_lane_numbers());
    wide least = wide_all(INFINITY), nearest = wide_all(0);
    for (int at = 0; at < dense->stride; at += TY_LANES, slots += TY_LANES) {
        wide through = wide_load(row + at) - wide_load(dense->discount + at) + base;
        wide distance = wide_load(dense->distance + at);
        wide_store(dense->reached_at + at,
                   wide_max(wide_load(dense->reached_at + at),
                            wide_keep(wide_less(through, distance), steps)));
        distance = wide_min(through, distance);
        wide_store(dense->distance + at, distance);
        nearest = wide_max(nearest, wide_keep(wide_less(distance, least), slots));
        least = wide_min(distance, least);
    }
    return first_of_least(least, nearest);
}

/// Matches one more unit. Returns the steps that it took.
static int augment_from(dense_problem *dense, int start) {
    for (int at = 0; at < dense->stride; at += TY_LANES) {
        wide_store(dense->distance + at, wide_all(INFINITY));
        wide_store(dense->reached_at + at, wide_all(0));
    }
    dense_stop stops[DENSE_LIMIT];
    int steps = 0;
    float base = 0;
    for (int unit = start;;) {
        int slot = relax_row(dense, unit, base, steps);
        dense_stop stop = {slot, (int)dense->reached_at[slot], dense->distance[slot],
                           dense->discount[slot]};
        stops[steps++] = stop;
        unit = dense->owner[slot];
        if (unit == DENSE_NOBODY) {
            break;
        }
        base = stop.distance - (dense->table[unit * dense->stride + slot] - stop.discount);
        dense->distance[slot] = INFINITY;
        dense->discount[slot] = -INFINITY;
    }
    for (int i = 0; i < steps; i++) {
        dense->discount[stops[i].slot] =
            stops[i].discount + (stops[i].distance - stops[steps - 1].distance);
    }
    for (int i = steps - 1; i >= 0; i = stops[i].reached_at - 1) {
        int before = stops[i].reached_at - 1;
        int unit = before < 0 ? start : dense->owner[stops[before].slot];
        dense->owner[stops[i].slot] = unit;
        dense->slot_of[unit] = stops[i].slot;
    }
    return steps;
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
    match_nearest(&dense);
    int64_t rows = 2 * dense.count;
    rows += hold_quick_bids(&dense);
    for (int unit = 0; unit < dense.count; unit++) {
        rows += answer[unit] == DENSE_NOBODY ? augment_from(&dense, unit) : 0;
    }
    return rows * dense.stride / 4;
}

const dense_kernels TY_WIDE(ty_dense_kernels) = {.solve = solve_dense};
