// The solver as an object: budgets, stages, reuse, memory and bad arguments.
#include "tests/library/assignment_referee.h"
#include "tests/support/hooks.h"
#include "tests/support/test.h"
#include "tiltyard/random.h"

#include <math.h>

static ty_assignment *solver_for(int capacity, allocation_log *log) {
    ty_assignment_def def = ty_assignment_default();
    def.capacity = capacity;
    def.allocator = log ? logged_allocator(log) : def.allocator;
    ty_assignment *solver = NULL;
    assert_ok(ty_assignment_create(&def, &solver));
    return solver;
}

static void assert_same_answer(const ty_assignment *solver, const trial *test) {
    assert_int_equal(ty_assignment_unit_count(solver), test->problem.unit_count);
    assert_memory_equal(ty_assignment_slots(solver), test->answer,
                        (size_t)test->problem.unit_count * sizeof(int));
}

TEST(stages_come_in_order_and_each_answer_is_a_full_matching) {
    const int counts[][2] = {{900, 900}, {900, 700}, {700, 900}, {3, 500}};
    ty_assignment *solver = solver_for(900, NULL);
    for (size_t i = 0; i < TY_COUNT_OF(counts); i++) {
        trial test = make_trial(SET_SCATTER, counts[i][0], SET_RINGS, counts[i][1], i);
        assert_ok(ty_assignment_begin(solver, &test.problem));
        ty_assignment_stage stage = ty_assignment_advance(solver, 0);
        assert_int_equal(stage, TY_ASSIGNMENT_PENDING);
        bool was_coarse = false;
        for (float progress = 0; stage != TY_ASSIGNMENT_DONE;) {
            ty_assignment_stage next = ty_assignment_advance(solver, 1);
            float now = ty_assignment_progress(solver);
            assert_true(next >= stage && now >= progress);
            assert_int_equal(now == 1, next == TY_ASSIGNMENT_DONE);
            assert_int_equal(!ty_assignment_slots(solver), next == TY_ASSIGNMENT_PENDING);
            if (next != TY_ASSIGNMENT_PENDING) {
                checked_cost(&test.problem, ty_assignment_slots(solver));
            }
            was_coarse |= next == TY_ASSIGNMENT_COARSE;
            stage = next;
            progress = now;
        }
        assert_true(was_coarse);
        free_trial(&test);
    }
    ty_assignment_destroy(solver);
}

TEST(neither_budgets_nor_earlier_problems_change_an_answer) {
    ty_random random = ty_random_seeded(3);
    ty_assignment *solver = solver_for(1200, NULL);
    for (uint64_t seed = 0; seed < 120; seed++) {
        point_set from = (point_set)ty_random_int(&random, 0, SET_COUNT - 1);
        point_set to = (point_set)ty_random_int(&random, 0, SET_COUNT - 1);
        int units = ty_random_int(&random, 0, 1200);
        int slots = seed % 2 ? units : ty_random_int(&random, 0, 1200);
        trial test = make_trial(from, units, to, slots, seed);
        test.problem.method = (ty_assignment_method)ty_random_int(&random, 0, 1);
        assert_ok(ty_assignment_begin(solver, &test.problem));
        int budget = ty_random_int(&random, 1, 1000000);
        if (seed % 3 == 0) {
            ty_assignment_advance(solver, budget); // Abandoned partway.
        } else {
            calls_to_reach(solver, TY_ASSIGNMENT_DONE, budget);
            assert_ok(ty_assign(&test.problem, NULL, test.answer));
            assert_same_answer(solver, &test);
        }
        free_trial(&test);
    }
    ty_assignment_destroy(solver);
}

TEST(a_hundred_thousand_can_set_off_within_five_ticks) {
    trial test = make_trial(SET_GRID, 100000, SET_RINGS, 100000, 1);
    test.problem.method = TY_ASSIGN_FAST;
    ty_assignment *solver = solver_for(100000, NULL);
    assert_ok(ty_assignment_begin(solver, &test.problem));
    assert_in_range(calls_to_reach(solver, TY_ASSIGNMENT_COARSE, TY_ASSIGNMENT_TICK_BUDGET), 1, 5);
    double coarse = checked_cost(&test.problem, ty_assignment_slots(solver));
    calls_to_reach(solver, TY_ASSIGNMENT_DONE, TY_ASSIGNMENT_TICK_BUDGET);
    double final = checked_cost(&test.problem, ty_assignment_slots(solver));
    assert_true(final < coarse && coarse < 2.5 * final);
    ty_assignment_destroy(solver);
    free_trial(&test);
}

static int ticks_to_solve(point_set from, point_set to, int count, ty_assignment_method method) {
    trial test = make_trial(from, count, to, count, 1);
    test.problem.method = method;
    ty_assignment *solver = solver_for(count, NULL);
    assert_ok(ty_assignment_begin(solver, &test.problem));
    int ticks = calls_to_reach(solver, TY_ASSIGNMENT_DONE, TY_ASSIGNMENT_TICK_BUDGET);
    checked_cost(&test.problem, ty_assignment_slots(solver));
    ty_assignment_destroy(solver);
    free_trial(&test);
    return ticks;
}

TEST(ties_repeats_and_lines_take_the_usual_work) {
    int usual = ticks_to_solve(SET_SCATTER, SET_RINGS, 4096, TY_ASSIGN_OPTIMAL);
    const point_set pairs[][2] = {{SET_GRID, SET_WIDE},   {SET_STACKS, SET_GRID},
                                  {SET_GRID, SET_STACKS}, {SET_STACKS, SET_STACKS},
                                  {SET_LINE, SET_GRID},   {SET_GRID, SET_LINE},
                                  {SET_CAMPS, SET_CAMPS}};
    for (int i = 0; i < TY_COUNT_OF(pairs); i++) {
        assert_in_range(ticks_to_solve(pairs[i][0], pairs[i][1], 4096, TY_ASSIGN_OPTIMAL), 1,
                        3 * usual);
    }
}

TEST(the_fast_method_bounds_its_work_on_awkward_shapes) {
    int usual = ticks_to_solve(SET_SCATTER, SET_GRID, 20000, TY_ASSIGN_FAST);
    assert_in_range(ticks_to_solve(SET_HOLLOW, SET_GRID, 20000, TY_ASSIGN_FAST), 1, 3 * usual);
    assert_in_range(ticks_to_solve(SET_CLUMPS, SET_CLUMPS, 20000, TY_ASSIGN_FAST), 1, 4 * usual);
}

TEST(memory_is_linear_and_taken_only_at_creation) {
    allocation_log log = {0};
    ty_assignment *solver = solver_for(5000, &log);
    int requests = log.requests;
    assert_in_range(log.bytes, 1, 5000 * 320);
    trial test = make_trial(SET_GRID, 4000, SET_SCATTER, 5000, 1);
    assert_ok(ty_assignment_begin(solver, &test.problem));
    assert_int_equal(ty_assignment_advance(solver, INT64_MAX), TY_ASSIGNMENT_DONE);
    assert_int_equal(log.requests, requests);
    ty_assignment_destroy(solver);
    assert_int_equal(log.live, 0);
    free_trial(&test);
}

TEST(a_failed_allocation_is_an_error_that_writes_nothing) {
    trial test = make_trial(SET_GRID, 9, SET_RINGS, 9, 1);
    allocation_log log = {.fail_at = 1};
    ty_assignment_def def = ty_assignment_default();
    def.allocator = logged_allocator(&log);
    test.answer[0] = 77;
    assert_fails(ty_assign(&test.problem, &def, test.answer), TY_ERROR_MEMORY);
    assert_int_equal(test.answer[0], 77);
    assert_ok(ty_assign(&test.problem, &def, test.answer));
    assert_int_equal(log.requests, 2);
    assert_int_equal(log.live, 0);
    free_trial(&test);
}

TEST(a_bad_definition_is_refused) {
    const ty_assignment_def refused[] = {
        {.capacity = 0}, {.capacity = TY_ASSIGNMENT_LIMIT + 1}, {.capacity = 1, .max_lanes = -1}};
    ty_assignment *solver = NULL;
    for (int i = 0; i < TY_COUNT_OF(refused); i++) {
        assert_fails(ty_assignment_create(&refused[i], &solver), TY_ERROR_ARGUMENT);
    }
    ty_assignment_def def = ty_assignment_default();
    assert_fails(ty_assignment_create(NULL, &solver), TY_ERROR_ARGUMENT);
    assert_fails(ty_assignment_create(&def, NULL), TY_ERROR_ARGUMENT);
    assert_null(solver);
}

TEST(a_refused_problem_leaves_the_one_in_hand) {
    trial test = make_trial(SET_GRID, 300, SET_RINGS, 300, 1);
    assert_ok(ty_assign(&test.problem, NULL, test.answer));
    ty_assignment *solver = solver_for(300, NULL);
    assert_ok(ty_assignment_begin(solver, &test.problem));
    ty_assignment_advance(solver, 50000);

    const ty_vec2 fine[301] = {{0}}, not_a_number = {0, NAN}, outside = {16385, 0};
    const ty_assignment_problem refused[] = {{&not_a_number, 1, fine, 1, 0},
                                             {fine, 1, &outside, 1, 0},
                                             {NULL, 1, fine, 1, 0},
                                             {fine, 1, NULL, 1, 0},
                                             {fine, -1, fine, 1, 0},
                                             {fine, 1, fine, TY_ASSIGNMENT_LIMIT + 1, 0},
                                             {fine, 1, fine, 1, (ty_assignment_method)2}};
    int slot = 0;
    for (int i = 0; i < TY_COUNT_OF(refused); i++) {
        assert_fails(ty_assignment_begin(solver, &refused[i]), TY_ERROR_ARGUMENT);
        assert_fails(ty_assign(&refused[i], NULL, &slot), TY_ERROR_ARGUMENT);
    }
    assert_fails(ty_assignment_begin(solver, NULL), TY_ERROR_ARGUMENT);
    assert_fails(ty_assignment_begin(NULL, &test.problem), TY_ERROR_ARGUMENT);
    assert_fails(ty_assign(&test.problem, NULL, NULL), TY_ERROR_ARGUMENT);
    assert_fails(ty_assignment_begin(solver, &(ty_assignment_problem){fine, 301, fine, 1, 0}),
                 TY_ERROR_FULL);
    assert_fails(ty_assignment_begin(solver, &(ty_assignment_problem){fine, 1, fine, 301, 0}),
                 TY_ERROR_FULL);

    ty_assignment_advance(solver, INT64_MAX);
    assert_same_answer(solver, &test);
    ty_assignment_destroy(solver);
    free_trial(&test);
}

TEST(no_solver_and_no_problem_read_as_done) {
    ty_assignment *solver = solver_for(1, NULL);
    assert_int_equal(ty_assignment_advance(solver, 1), TY_ASSIGNMENT_DONE);
    assert_int_equal(ty_assignment_advance(NULL, 1), TY_ASSIGNMENT_DONE);
    assert_near(ty_assignment_progress(NULL), 1, 0);
    assert_null(ty_assignment_slots(NULL));
    assert_ok(ty_assign(&(ty_assignment_problem){0}, NULL, NULL));
    ty_assignment_destroy(solver);
    ty_assignment_destroy(NULL);
}

TEST(cost_is_the_sum_of_squared_distances) {
    const ty_vec2 units[] = {{0, 0}, {1, 1}, {9, 9}}, slots[] = {{1, 3}, {3, 4}};
    ty_assignment_problem problem = {units, 3, slots, 2, TY_ASSIGN_OPTIMAL};
    assert_near(ty_assignment_cost(&problem, (int[]){1, 0, TY_NO_SLOT}), 25 + 4, 0);
    assert_near(ty_assignment_cost(&(ty_assignment_problem){0}, NULL), 0, 0);
    assert_true(isnan(ty_assignment_cost(&problem, (int[]){1, 0, 2})));
    assert_true(isnan(ty_assignment_cost(&problem, (int[]){1, 0, -2})));
    assert_true(isnan(ty_assignment_cost(&problem, NULL)));
    assert_true(isnan(ty_assignment_cost(NULL, (int[]){0})));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stages_come_in_order_and_each_answer_is_a_full_matching),
        cmocka_unit_test(neither_budgets_nor_earlier_problems_change_an_answer),
        cmocka_unit_test(a_hundred_thousand_can_set_off_within_five_ticks),
        cmocka_unit_test(ties_repeats_and_lines_take_the_usual_work),
        cmocka_unit_test(the_fast_method_bounds_its_work_on_awkward_shapes),
        cmocka_unit_test(memory_is_linear_and_taken_only_at_creation),
        cmocka_unit_test(a_failed_allocation_is_an_error_that_writes_nothing),
        cmocka_unit_test(a_bad_definition_is_refused),
        cmocka_unit_test(a_refused_problem_leaves_the_one_in_hand),
        cmocka_unit_test(no_solver_and_no_problem_read_as_done),
        cmocka_unit_test(cost_is_the_sum_of_squared_distances),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
