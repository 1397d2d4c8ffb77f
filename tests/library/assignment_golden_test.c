// Hashes of the solver's answers and of its counted work, which must be the same with every
// compiler and processor. After a change that is meant to alter them, run scripts/record-goldens.
#include "tests/support/test.h"
#include "tiltyard/tiltyard.h"

enum {
    MAX_POINTS = 3000,
    BUDGET = 50000,
};

/// Matches a seeded scatter to a disc, and hashes the stage and the answer after every budget.
static uint64_t hash_of_solve(int unit_count, int slot_count, ty_assignment_method method) {
    static ty_vec2 units[MAX_POINTS], slots[MAX_POINTS];
    ty_random random = ty_random_seeded(5);
    for (int i = 0; i < unit_count; i++) {
        units[i].x = ty_random_float(&random, -40, 40);
        units[i].y = ty_random_float(&random, 0, 20);
    }
    ty_formation disc = ty_formation_default();
    disc.shape = TY_SHAPE_DISC;
    disc.disc.amount = slot_count;
    assert_ok(ty_formation_slots(&disc, MAX_POINTS, slots));

    ty_assignment *solver = NULL;
    ty_assignment_problem problem = {units, unit_count, slots, slot_count, method};
    assert_ok(ty_assignment_create(&(ty_assignment_def){.capacity = MAX_POINTS}, &solver));
    assert_ok(ty_assignment_begin(solver, &problem));
    uint64_t hash = 0;
    for (int32_t stage = TY_ASSIGNMENT_PENDING; stage != TY_ASSIGNMENT_DONE;) {
        stage = (int32_t)ty_assignment_advance(solver, BUDGET);
        hash = ty_hash(hash, &stage, sizeof stage);
        if (stage != TY_ASSIGNMENT_PENDING) {
            hash = ty_hash(hash, ty_assignment_slots(solver), (size_t)unit_count * sizeof(int));
        }
    }
    ty_assignment_destroy(solver);
    return hash;
}

TEST(a_small_problem_gives_the_same_bits) {
    assert_golden(hash_of_solve(150, 150, TY_ASSIGN_OPTIMAL), 0x4c1c94cdf5ec1a3b);
}

TEST(auctions_give_the_same_bits) {
    assert_golden(hash_of_solve(1000, 1000, TY_ASSIGN_OPTIMAL), 0x2df433830278e08f);
    assert_golden(hash_of_solve(3000, 3000, TY_ASSIGN_FAST), 0xd3a4bfbc6ca52b6b);
}

TEST(unequal_counts_give_the_same_bits) {
    assert_golden(hash_of_solve(700, 1000, TY_ASSIGN_OPTIMAL), 0x412d7e0eaca97c8e);
    assert_golden(hash_of_solve(1000, 700, TY_ASSIGN_FAST), 0xe192927581b041bd);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_problem_gives_the_same_bits),
        cmocka_unit_test(auctions_give_the_same_bits),
        cmocka_unit_test(unequal_counts_give_the_same_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
