// The assignment is the same, tick for tick, at every SIMD width, on any number of threads, and
// whatever its memory held before.
#include "tests/library/assignment_referee.h"
#include "tests/support/hooks.h"
#include "tests/support/test.h"

#include <string.h>

typedef struct machine {
    int lanes, threads;
} machine;

static const machine machines[] = {{1, 1}, {4, 2}, {8, 1}, {0, 5}};

static void check_every_machine(trial test, ty_assignment_method method) {
    test.problem.method = method;
    size_t bytes = (size_t)test.problem.unit_count * sizeof(int);
    int first_calls = 0;
    for (int i = 0; i < TY_COUNT_OF(machines); i++) {
        int threads = machines[i].threads;
        allocation_log log = {0};
        ty_assignment_def def = {.capacity = test.problem.unit_count + test.problem.slot_count,
                                 .max_lanes = machines[i].lanes,
                                 .parallel = plain_threads(&threads),
                                 .allocator = i > 0 ? logged_allocator(&log) : (ty_allocator){0}};
        ty_assignment *solver = NULL;
        assert_ok(ty_assignment_create(&def, &solver));
        assert_ok(ty_assignment_begin(solver, &test.problem));
        int calls = calls_to_reach(solver, TY_ASSIGNMENT_DONE, 20000);
        if (i == 0) {
            first_calls = calls;
            memcpy(test.answer, ty_assignment_slots(solver), bytes);
        }
        assert_int_equal(calls, first_calls);
        assert_memory_equal(ty_assignment_slots(solver), test.answer, bytes);
        ty_assignment_destroy(solver);
    }
    free_trial(&test);
}

TEST(small_problems_are_the_same_everywhere) {
    for (point_set set = 0; set < SET_COUNT; set++) {
        int count = 13 + 16 * (int)set;
        check_every_machine(make_trial(SET_GRID, count, set, count, set), TY_ASSIGN_OPTIMAL);
    }
}

TEST(auctions_are_the_same_everywhere) {
    for (point_set set = 0; set < SET_COUNT; set++) {
        check_every_machine(make_trial(set, 500, SET_TURNED, 500, set), TY_ASSIGN_OPTIMAL);
        check_every_machine(make_trial(set, 300, SET_GRID, 441, set), TY_ASSIGN_OPTIMAL);
    }
}

TEST(an_army_is_the_same_everywhere) {
    check_every_machine(make_trial(SET_GRID, 8281, SET_RINGS, 8281, 1), TY_ASSIGN_FAST);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_problems_are_the_same_everywhere),
        cmocka_unit_test(auctions_are_the_same_everywhere),
        cmocka_unit_test(an_army_is_the_same_everywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
