// SciPy's linear_sum_assignment, run in its own process.
#ifndef BENCH_ASSIGNMENT_PEER_H
#define BENCH_ASSIGNMENT_PEER_H

#include "tiltyard/assignment.h"

typedef struct peer_result {
    bool finished;
    double seconds; ///< The median, or what it had used when it was stopped.
    double cost;
} peer_result;

/// The counts must be equal. A `limit_seconds` of 0 is none.
peer_result run_scipy(const ty_assignment_problem *problem, int rounds, int limit_seconds);

#endif
