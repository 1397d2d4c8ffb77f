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
    _Alignas(32) float nearest_unit[DENSE_LIMIT];
    int owner[DENSE_LIMIT];
    int *slot_of;
    float *table;
    int count, stride;
} dense_problem;

/// One step of a search: the row that it read, and the slot that it then settled.
typedef struct dense_stop {
    int unit;
    float base; ///< Added to the row's discounted costs to make distances.
    int slot;
    float distance, discount;
} dense_stop;

/// Two floats for each coordinate, so that a short distance far from the origin keeps its digits.
typedef struct dense_points {
    float x[DENSE_LIMIT], x_low[DENSE_LIMIT], y[DENSE_LIMIT], y_low[DENSE_LIMIT];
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

/// Also discounts each slot by its cost to the nearest unit, which it notes in `nearest_unit`.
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
        wide_store(dense->discount + at, least);
        wide_store(dense->nearest_unit + at, nearest);
    }
}

/// Gives each unit one of the slots that it is the nearest to.
static void match_nearest(dense_problem *dense) {
    for (int slot = 0; slot < dense->count; slot++) {
        dense->slot_of[(int)dense->nearest_unit[slot]] = slot;
    }
    for (int slot = 0; slot < dense->count; slot++) {
        int unit = (int)dense->nearest_unit[slot];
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
    for (ptrdiff_t at = 0, end = dense->stride; at < end; at += TY_LANES, slots += TY_LANES) {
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
static inline int relax_row(dense_problem *dense, int unit, float base) {
    const float *row = dense->table + unit * dense->stride;
    wide slots = wide_from_int(wide_lane_numbers());
    wide least = wide_all(INFINITY), nearest = wide_all(0);
    for (ptrdiff_t at = 0, end = dense->stride; at < end; at += TY_LANES, slots += TY_LANES) {
        wide through = wide_load(row + at) - wide_load(dense->discount + at) + base;
        wide distance = wide_min(through, wide_load(dense->distance + at));
        wide_store(dense->distance + at, distance);
        nearest = wide_max(nearest, wide_keep(wide_less(distance, least), slots));
        least = wide_min(distance, least);
    }
    return first_of_least(least, nearest);
}

/// The step that gave a stop its distance. Repeating the sums is cheaper than noting it each time.
static int step_that_reached(const dense_problem *dense, const dense_stop *stops, int step) {
    dense_stop stop = stops[step];
    const float *column = dense->table + stop.slot;
    for (; step > 0; step--) {
        float through = column[stops[step].unit * dense->stride] - stop.discount + stops[step].base;
        if (through == stop.distance) {
            break;
        }
    }
    return step;
}

/// Matches one more unit. Returns the steps that it took.
static int augment_from(dense_problem *dense, int unit) {
    for (int at = 0; at < dense->stride; at += TY_LANES) {
        wide_store(dense->distance + at, wide_all(INFINITY));
    }
    dense_stop stops[DENSE_LIMIT];
    int steps = 0;
    for (float base = 0;;) {
        int slot = relax_row(dense, unit, base);
        dense_stop stop = {unit, base, slot, dense->distance[slot], dense->discount[slot]};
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
    for (int i = steps - 1; i >= 0; i--) {
        int slot = stops[i].slot;
        i = step_that_reached(dense, stops, i);
        dense->owner[slot] = stops[i].unit;
        dense->slot_of[stops[i].unit] = slot;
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
