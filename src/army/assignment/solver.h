// The solver's state, shared by its interface (assignment.c) and its pipeline (solver.c).
#ifndef TILTYARD_ASSIGNMENT_SOLVER_H
#define TILTYARD_ASSIGNMENT_SOLVER_H

#include "army/assignment/auction.h"
#include "army/assignment/dense.h"
#include "base/save.h"
#include "tiltyard/assignment.h"

typedef enum solver_task {
    SOLVER_NORMALISE,
    SOLVER_SORT,
    SOLVER_COARSE,
    SOLVER_SPLIT, ///< From here on there is an answer to read.
    SOLVER_LEVELS,
    SOLVER_AUCTION,
    SOLVER_DONE,
} solver_task;

struct ty_assignment {
    ty_assignment_def def;
    void *memory;
    const dense_kernels *dense;
    float *table; ///< The dense solver's costs.

    ty_assignment_method method;
    match_side units, slots;
    match_normalisation normalised;
    auction_state auction;
    solver_task task;
    int pass; ///< The next pass of the sort or of the levels, or the size of the k-d cells to split
              ///< next.
    int64_t work; ///< Work counted since the problem was given.
    int *answer;
};

/// Takes one step toward SOLVER_DONE, of at most one pass over the points, and adds to `work`.
void ty_assignment_step(ty_assignment *solver);

/// Describes a solver inside a company's save.
void ty_assignment_describe(ty_archive *archive, void *object);

#endif
