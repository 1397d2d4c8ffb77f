// Random calls on an assignment solver.
#include "tests/library/save_subjects.h"

static void *create_assignment(int capacity, ty_allocator allocator) {
    ty_assignment *solver = NULL;
    ty_assignment_create(&(ty_assignment_def){.capacity = capacity, .allocator = allocator},
                         &solver);
    return solver;
}

/// Every problem has at least this many units.
enum {
    FEWEST_UNITS = SUBJECT_ITEMS - 2
};

static uint64_t inspect_assignment(const void *solver) {
    ty_assignment_stage stage = ty_assignment_advance((ty_assignment *)solver, 0);
    return ty_hash(0, &stage, sizeof stage);
}

static uint64_t call_assignment(void *solver, ty_random *random) {
    ty_vec2 points[2 * SUBJECT_ITEMS];
    for (int i = 0; i < TY_COUNT_OF(points); i++) {
        ty_vec3 point = random_vec3(random, 9);
        points[i] = (ty_vec2){point.x, point.z};
    }
    ty_assignment_problem problem = {points, 0, points + SUBJECT_ITEMS, 0, TY_ASSIGN_OPTIMAL};
    problem.unit_count = ty_random_int(random, FEWEST_UNITS, SUBJECT_ITEMS);
    problem.slot_count = ty_random_int(random, 0, SUBJECT_ITEMS);
    bool was_done = ty_assignment_advance(solver, 0) == TY_ASSIGNMENT_DONE;
    if (ty_random_int(random, 0, was_done ? 1 : 20) == 0) {
        ty_assignment_begin(solver, &problem);
    }
    ty_assignment_stage stage = ty_assignment_advance(solver, ty_random_int(random, 0, 600));
    float progress = ty_assignment_progress(solver);
    uint64_t hash = ty_hash(stage, &progress, sizeof progress);
    bool has_answer = !was_done && stage != TY_ASSIGNMENT_PENDING;
    return has_answer ? ty_hash(hash, ty_assignment_slots(solver), FEWEST_UNITS * sizeof(int))
                      : hash;
}

DEFINE_SUBJECT(assignment);
