// Problems for the assignment's tests, and slow, plain ways to judge their answers.
#ifndef TESTS_LIBRARY_ASSIGNMENT_REFEREE_H
#define TESTS_LIBRARY_ASSIGNMENT_REFEREE_H

#include "tests/library/point_sets.h"
#include "tiltyard/assignment.h"

typedef struct trial {
    ty_assignment_problem problem;
    ty_vec2 *units, *slots; ///< The problem's points, for a test to change.
    int *answer;
} trial;

trial make_trial(point_set units, int unit_count, point_set slots, int slot_count, uint64_t seed);
void free_trial(trial *test);

/// Asserts that `slots` matches the smaller side in full, with nothing taken twice, and returns
/// its cost.
double checked_cost(const ty_assignment_problem *problem, const int *slots);

/// By trying every matching.
double cost_by_brute_force(const ty_assignment_problem *problem);

/// By the Hungarian method, in cubic time.
double cost_by_hungarian(const ty_assignment_problem *given);

/// Holds a matching to its method's share of the centred cost, given the least cost.
void assert_as_promised(const ty_assignment_problem *problem, const int *slots, double least);

/// How many calls with this budget it takes to reach the stage.
int calls_to_reach(ty_assignment *solver, ty_assignment_stage stage, int64_t budget);

#endif
