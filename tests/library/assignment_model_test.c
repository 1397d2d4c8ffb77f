// A solver against the Hungarian method, through seeded random sequences of calls.
#include "tests/library/assignment_referee.h"
#include "tests/support/chance.h"
#include "tests/support/test.h"

#include <string.h>

enum {
    CAPACITY = 230, ///< Enough for the auction as well as the dense method.
    CALLS = 300
};

/// The problem in hand, and how far the solver has been seen to come with it.
typedef struct model {
    ty_random random;
    ty_assignment *solver;
    trial in_hand;
    ty_assignment_stage stage;
    float progress;
    int solved, abandoned;
} model;

static int any_count(ty_random *random) {
    return one_in(random, 4) ? ty_random_int(random, CAPACITY - 40, CAPACITY + 10)
                             : ty_random_int(random, 0, one_in(random, 3) ? 4 : 80);
}

static trial any_trial(ty_random *random) {
    point_set from = (point_set)ty_random_int(random, 0, SET_COUNT - 1);
    point_set to = (point_set)ty_random_int(random, 0, SET_COUNT - 1);
    int units = any_count(random), slots = one_in(random, 2) ? units : any_count(random);
    trial test = make_trial(from, units, to, slots, ty_random_bits(random));
    test.problem.method = one_in(random, 2) ? TY_ASSIGN_FAST : TY_ASSIGN_OPTIMAL;
    return test;
}

/// The solver is given points that are wiped at once, since it must keep its own copy.
static void try_begin(model *world) {
    ty_random twin = world->random;
    trial lent = any_trial(&twin), kept = any_trial(&world->random);
    bool too_many = kept.problem.unit_count > CAPACITY || kept.problem.slot_count > CAPACITY;
    bool outside = !too_many && kept.problem.slot_count > 0 && one_in(&world->random, 6);
    if (outside) {
        lent.slots[kept.problem.slot_count - 1].y = 2 * TY_WORLD_LIMIT;
    }
    ty_error error = too_many ? TY_ERROR_FULL : outside ? TY_ERROR_ARGUMENT : TY_OK;
    assert_fails(ty_assignment_begin(world->solver, &lent.problem), error);
    memset(lent.units, 0, (size_t)lent.problem.unit_count * sizeof *lent.units);
    memset(lent.slots, 0, (size_t)lent.problem.slot_count * sizeof *lent.slots);
    free_trial(&lent);
    if (error) {
        free_trial(&kept);
        return;
    }
    world->abandoned += world->stage != TY_ASSIGNMENT_DONE;
    free_trial(&world->in_hand);
    world->in_hand = kept;
    world->stage = TY_ASSIGNMENT_PENDING;
    world->progress = 0;
}

/// Notes a stage that work has brought it to.
static void reach(model *world, ty_assignment_stage stage) {
    float progress = ty_assignment_progress(world->solver);
    assert_true(stage >= world->stage && progress >= world->progress);
    if (stage == TY_ASSIGNMENT_DONE && world->stage != stage) {
        const ty_assignment_problem *problem = &world->in_hand.problem;
        assert_as_promised(problem, ty_assignment_slots(world->solver), cost_by_hungarian(problem));
        memcpy(world->in_hand.answer, ty_assignment_slots(world->solver),
               (size_t)problem->unit_count * sizeof(int));
        world->solved++;
    }
    world->stage = stage;
    world->progress = progress;
}

/// Asking does no work, and a final answer never changes.
static void check_solver(model *world) {
    const ty_assignment_problem *problem = &world->in_hand.problem;
    int64_t no_budget = -ty_random_int(&world->random, 0, 1);
    assert_int_equal(ty_assignment_advance(world->solver, no_budget), world->stage);
    assert_near(ty_assignment_progress(world->solver), world->progress, 0);
    assert_int_equal(world->progress == 1, world->stage == TY_ASSIGNMENT_DONE);
    const int *slots = ty_assignment_slots(world->solver);
    assert_int_equal(!slots, world->stage == TY_ASSIGNMENT_PENDING);
    if (slots) {
        checked_cost(problem, slots);
    }
    if (world->stage == TY_ASSIGNMENT_DONE) {
        assert_memory_equal(slots, world->in_hand.answer,
                            (size_t)problem->unit_count * sizeof(int));
    }
}

static void make_any_call(model *world) {
    if (one_in(&world->random, world->stage == TY_ASSIGNMENT_DONE ? 2 : 12)) {
        try_begin(world);
    } else {
        int64_t budget = INT64_C(1) << ty_random_int(&world->random, 0, 22);
        reach(world, ty_assignment_advance(world->solver, budget));
    }
}

TEST(random_calls_end_on_the_hungarian_cost_of_the_last_problem_that_was_accepted) {
    for (uint64_t seed = 1; seed <= 8; seed++) {
        model world = {.random = ty_random_seeded(seed),
                       .in_hand = make_trial(SET_GRID, 0, SET_GRID, 0, 0),
                       .stage = TY_ASSIGNMENT_DONE,
                       .progress = 1};
        assert_ok(ty_assignment_create(&(ty_assignment_def){.capacity = CAPACITY}, &world.solver));
        for (int call = 0; call < CALLS; call++) {
            make_any_call(&world);
            check_solver(&world);
        }
        print_message("%d solved, %d abandoned\n", world.solved, world.abandoned);
        assert_true(world.solved > 10 && world.abandoned > 2);
        ty_assignment_destroy(world.solver);
        free_trial(&world.in_hand);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            random_calls_end_on_the_hungarian_cost_of_the_last_problem_that_was_accepted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
