// One side of a matching, the units or the slots, and the steps that prepare it for the auction.
#ifndef TILTYARD_ASSIGNMENT_SIDE_H
#define TILTYARD_ASSIGNMENT_SIDE_H

#include "base/support.h"

enum {
    MATCH_GROUP = 4,       ///< Points that become one on the next coarser level.
    MATCH_MAX_LEVELS = 12, ///< Enough to bring TY_ASSIGNMENT_LIMIT points down to one.
    MATCH_SORT_PASSES = 6,
    MATCH_LEVEL_PASSES = 3,
};

typedef struct match_point {
    double x, y;
} match_point;

/// Subtracts `centre`, then multiplies by a symmetric matrix.
typedef struct match_transform {
    match_point centre;
    double xx, xy, yy;
} match_transform;

typedef struct match_level {
    match_point *points;
    int count;
    double variance; ///< The typical squared distance of a point from the mean of its group.
} match_level;

typedef struct match_side {
    ty_vec2 *given; ///< The caller's points.
    int count;
    match_transform transform; ///< From the caller's space to the normalised one.

    uint64_t *by_x, *by_y, *spare; ///< Lists for sorting and splitting.
    int *index_of_x_rank, *index_of_y_rank;

    int *order; ///< The caller's index of each point of the finest level.
    match_point *level_points;
    match_level levels[MATCH_MAX_LEVELS]; ///< The finest first.
    int repeats;                          ///< Finest groups whose points are all the same.
} match_side;

/// What ty_match_normalise learns. Costs and distances are in the normalised space.
typedef struct match_normalisation {
    bool in_order;        ///< Unit i to slot i is optimal, to within rounding.
    bool collinear;       ///< Both sides now lie on one line, so their order along it is optimal.
    double in_order_cost; ///< The cost of unit i to slot i; infinite for unequal counts.
    double stretch_cost;  ///< Cost that the transforms removed, beyond moving and scaling.
    double max_square;    ///< The greatest squared distance of a point from the origin.
    double aspect;        ///< Width over depth.
} match_normalisation;

/// The caller's point `index`, in the normalised space.
static inline match_point match_place(const match_side *side, int index) {
    const match_transform *transform = &side->transform;
    double x = (double)side->given[index].x - transform->centre.x;
    double y = (double)side->given[index].y - transform->centre.y;
    return (match_point){transform->xx * x + transform->xy * y,
                         transform->xy * x + transform->yy * y};
}

static inline double match_cost(match_point a, match_point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static inline double match_min(double a, double b) {
    return a < b ? a : b;
}

static inline double match_max(double a, double b) {
    return a > b ? a : b;
}

void ty_match_lay_out_side(match_side *side, ty_block *block, int capacity);

/// Sets both sides' transforms. Neither side may be empty.
match_normalisation ty_match_normalise(match_side *units, match_side *slots);

/// Sorts along both axes, in MATCH_SORT_PASSES calls.
void ty_match_sort(match_side *side, int pass);

/// After sorting: writes to `order` the points cut into `columns` of equal count, each from front
/// to back. Two sides in this order match roughly, with paths that seldom cross.
void ty_match_order_in_columns(match_side *side, int columns);

/// After sorting: halves each aligned run of `size` points across its longer way. Called for each
/// power of two from the count down, it leaves every such run a cell of a k-d tree.
void ty_match_split(match_side *side, int size);

/// After splitting: fills `order` and the levels, in MATCH_LEVEL_PASSES calls.
void ty_match_build_levels(match_side *side, int pass);

#endif
