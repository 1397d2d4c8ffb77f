// The solver's state, shared by its interface and its steps.
#ifndef TILTYARD_ASSIGNMENT_SOLVER_H
#define TILTYARD_ASSIGNMENT_SOLVER_H

#include "army/assignment/auction.h"
#include "army/assignment/dense.h"
#include "tiltyard/assignment.h"

typedef enum solver_task {
    SOLVER_FRAME,
    SOLVER_SORT,
    SOLVER_ROUGH,
    SOLVER_SPLIT, ///< From here on there is an answer to read.
    SOLVER_LEVELS,
    SOLVER_AUCTION,
    SOLVER_DONE,
} solver_task;

struct ty_assignment {
    ty_assignment_def def;
    void *memory;
    const dense_kernels *dense;
    float *table;

    ty_assignment_method method;
    match_side units, slots;
    match_frame frame;
    auction sale;
    solver_task task;
    int pass;     ///< Of the sort, or the size of run to split next.
    int64_t work; ///< Since the problem was given.
    int *answer;
};

/// Takes one step toward SOLVER_DONE and adds to `work`. At most it is one pass over the points.
void ty_assignment_step(ty_assignment *solver);

#endif
