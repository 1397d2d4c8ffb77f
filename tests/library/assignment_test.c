// The assignment's answers, against brute force and the Hungarian method.
#include "tests/library/assignment_referee.h"
#include "tests/support/test.h"
#include "tiltyard/math.h"
#include "tiltyard/random.h"

#include <math.h>

static void check_both_methods(trial *test, double least) {
    for (ty_assignment_method method = 0; method <= TY_ASSIGN_FAST; method++) {
        test->problem.method = method;
        assert_ok(ty_assign(&test->problem, NULL, test->answer));
        assert_as_promised(&test->problem, test->answer, least);
    }
}

static void check_against_hungarian(trial test) {
    check_both_methods(&test, cost_by_hungarian(&test.problem));
    free_trial(&test);
}

static void round_points(ty_vec2 *points, int count) {
    for (int i = 0; i < count; i++) {
        points[i] = (ty_vec2){roundf(points[i].x), roundf(points[i].y)};
    }
}

TEST(small_cases_match_brute_force) {
    ty_random random = ty_random_seeded(1);
    for (uint64_t seed = 0; seed < 1500; seed++) {
        int units = ty_random_int(&random, 0, 7);
        int slots = seed % 2 ? units : ty_random_int(&random, 0, 7);
        trial test = make_trial(SET_SCATTER, units, SET_SCATTER, slots, seed);
        if (seed % 3 == 0) {
            round_points(test.units, units);
            round_points(test.slots, slots);
        }
        check_both_methods(&test, cost_by_brute_force(&test.problem));
        free_trial(&test);
    }
}

TEST(every_pair_of_shapes_matches_the_hungarian_method) {
    ty_random random = ty_random_seeded(2);
    for (point_set from = 0; from < SET_COUNT; from++) {
        for (point_set to = 0; to < SET_COUNT; to++) {
            uint64_t seed = ty_random_bits(&random);
            int few = ty_random_int(&random, 8, 130), many = ty_random_int(&random, 193, 270);
            check_against_hungarian(make_trial(from, few, to, few, seed));
            check_against_hungarian(make_trial(from, many, to, many, seed));
            check_against_hungarian(seed % 2 ? make_trial(from, few, to, many, seed)
                                             : make_trial(from, many, to, few, seed));
            check_against_hungarian(make_trial(from, few + 1, to, few, seed));
        }
    }
}

TEST(a_thousand_match_the_hungarian_method) {
    check_against_hungarian(make_trial(SET_SCATTER, 1000, SET_GRID, 1000, 1));
    check_against_hungarian(make_trial(SET_CAMPS, 1000, SET_CAMPS, 1000, 2));
    check_against_hungarian(make_trial(SET_RINGS, 900, SET_SCATTER, 1100, 3));
    check_against_hungarian(make_trial(SET_CLUMPS, 600, SET_CLUMPS, 600, 4));
}

TEST(a_few_pick_from_very_many) {
    check_against_hungarian(make_trial(SET_STACKS, 40, SET_GRID, 20000, 1));
    check_against_hungarian(make_trial(SET_RINGS, 20000, SET_FAR, 30, 2));
    check_against_hungarian(make_trial(SET_SCATTER, 1, SET_CLUMPS, 5000, 3));
}

TEST(the_size_of_the_numbers_does_not_matter) {
    const float scales[] = {1e-30f, 1e-6f, 500};
    for (size_t i = 0; i < TY_COUNT_OF(scales); i++) {
        for (int slots = 250; slots <= 251; slots++) {
            trial test = make_trial(SET_SCATTER, 250, SET_RINGS, slots, i);
            for (int k = 0; k < slots; k++) {
                test.units[k] = ty_vec2_scale(test.units[k], scales[i]);
                test.slots[k] = ty_vec2_scale(test.slots[k], scales[i]);
            }
            check_against_hungarian(test);
        }
    }
}

TEST(a_box_that_turns_about_stays_where_it_stands) {
    for (int side = 5; side <= 65; side += 20) {
        trial test = make_trial(SET_GRID, side * side, SET_GRID, side * side, 1);
        for (int i = 0; i < side * side; i++) {
            test.slots[i] = ty_vec2_rotate(test.units[i], TY_PI);
        }
        for (test.problem.method = 0; test.problem.method <= TY_ASSIGN_FAST;
             test.problem.method++) {
            assert_ok(ty_assign(&test.problem, NULL, test.answer));
            for (int i = 0; i < side * side; i++) {
                assert_int_equal(test.answer[i], side * side - 1 - i);
            }
        }
        free_trial(&test);
    }
}

TEST(a_shape_that_is_only_moved_keeps_every_slot) {
    for (point_set set = 0; set < SET_COUNT; set++) {
        trial test = make_trial(set, 3000, set, 3000, 1);
        for (int i = 0; i < 3000; i++) {
            test.slots[i] = ty_vec2_add(test.units[i], (ty_vec2){2999.7f, -31.3f});
        }
        test.problem.method = set % 2 ? TY_ASSIGN_FAST : TY_ASSIGN_OPTIMAL;
        assert_ok(ty_assign(&test.problem, NULL, test.answer));
        for (int i = 0; i < 3000; i++) {
            assert_int_equal(test.answer[i], i);
        }
        free_trial(&test);
    }
}

TEST(repeated_points_that_are_nudged_together_keep_their_slots) {
    for (int count = 100; count <= 1000; count *= 10) {
        trial test = make_trial(SET_STACKS, count, SET_STACKS, count, 1);
        for (int i = 0; i < count; i++) {
            test.slots[i] = ty_vec2_rotate(test.units[i], 0.001f);
        }
        assert_ok(ty_assign(&test.problem, NULL, test.answer));
        for (int i = 0; i < count; i++) {
            assert_int_equal(test.answer[i], i);
        }
        free_trial(&test);
    }
}

TEST(a_shape_near_the_limit_of_floats_is_not_taken_for_a_copy) {
    const ty_vec2 units[] = {{0, 0}, {2, 0}, {1, 0}};
    const ty_vec2 slots[] = {{16000, 0}, {16000.001f, 0}, {16000.002f, 0}};
    int answer[3];
    assert_ok(ty_assign(&(ty_assignment_problem){units, 3, slots, 3, 0}, NULL, answer));
    assert_memory_equal(answer, ((int[]){0, 2, 1}), sizeof answer);
}

TEST(one_swapped_pair_in_a_distant_army_is_found) {
    trial test = make_trial(SET_LINE, 20000, SET_LINE, 20000, 1);
    for (int i = 0; i < 20000; i++) {
        test.units[i] = test.slots[i] = (ty_vec2){9000 + (float)i / 64, 0};
    }
    test.slots[7] = test.units[8];
    test.slots[8] = test.units[7];
    assert_ok(ty_assign(&test.problem, NULL, test.answer));
    assert_near(checked_cost(&test.problem, test.answer), 0, 0);
    free_trial(&test);
}

TEST(points_on_one_line_are_matched_in_their_order_along_it) {
    enum {
        COUNT = 5000,
        STRIDE = 1231 ///< Shares no factor with the count, so it shuffles.
    };
    trial test = make_trial(SET_LINE, COUNT, SET_LINE, COUNT, 1);
    for (int i = 0; i < COUNT; i++) {
        test.units[i] = (ty_vec2){(float)i, 7};
        test.slots[i * STRIDE % COUNT] = (ty_vec2){(float)(i * i) / COUNT + (float)i, 7};
    }
    double least = 0;
    for (int i = 0; i < COUNT; i++) {
        least += pow((double)test.slots[i * STRIDE % COUNT].x - i, 2);
    }
    check_both_methods(&test, least);
    free_trial(&test);
}

TEST(all_costs_being_equal_is_no_trouble) {
    for (int slots = 300; slots <= 320; slots += 20) {
        trial across = make_trial(SET_LINE, 300, SET_LINE, slots, 1);
        for (int i = 0; i < slots; i++) {
            across.units[i % 300] = (ty_vec2){(float)i, 0};
            across.slots[i] = (ty_vec2){0, (float)(i * 7 % slots)};
        }
        check_against_hungarian(across);

        trial heap = make_trial(SET_GRID, 300, SET_GRID, slots, 1);
        for (int i = 0; i < 300; i++) {
            heap.units[i] = (ty_vec2){1, 2};
        }
        check_both_methods(&heap, cost_by_hungarian(&heap.problem));
        for (int i = 0; i < slots; i++) {
            heap.slots[i] = (ty_vec2){1, 2};
        }
        check_against_hungarian(heap);
    }
}

TEST(the_fast_method_is_within_two_percent_for_an_army) {
    const point_set shapes[] = {SET_SCATTER, SET_TURNED, SET_SPIRAL};
    for (size_t i = 0; i < TY_COUNT_OF(shapes); i++) {
        trial test = make_trial(shapes[i], 10000, SET_GRID, 10000, i);
        assert_ok(ty_assign(&test.problem, NULL, test.answer));
        check_both_methods(&test, checked_cost(&test.problem, test.answer));
        free_trial(&test);
    }
}

TEST(spare_units_leave_the_slots_free_and_otherwise_stay) {
    const ty_vec2 units[] = {{5, 0}, {0.1f, 0}, {3, 3}, {0, 0.2f}, {0, 0.7f}}, slot = {0, 0};
    const int slots[] = {0, TY_NO_SLOT, TY_NO_SLOT, TY_NO_SLOT, TY_NO_SLOT};
    ty_assignment_problem problem = {units, 5, &slot, 1};
    ty_vec2 goals[5];
    assert_ok(ty_assignment_goals(&problem, slots, 0.6f, (ty_allocator){0}, goals));
    assert_memory_equal(&goals[0], &slot, sizeof slot);
    for (int i = 1; i < 5; i++) {
        assert_near(hypotf(goals[i].x - units[i].x, goals[i].y - units[i].y), 0, i % 2 ? 1.2f : 0);
        for (int j = 0; j < i; j++) {
            assert_true(hypotf(goals[i].x - goals[j].x, goals[i].y - goals[j].y) >= 0.599f);
        }
    }
    assert_fails(ty_assignment_goals(&problem, slots, 0, (ty_allocator){0}, goals),
                 TY_ERROR_ARGUMENT);
    assert_fails(ty_assignment_goals(&problem, NULL, 1, (ty_allocator){0}, goals),
                 TY_ERROR_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spare_units_leave_the_slots_free_and_otherwise_stay),
        cmocka_unit_test(small_cases_match_brute_force),
        cmocka_unit_test(every_pair_of_shapes_matches_the_hungarian_method),
        cmocka_unit_test(a_thousand_match_the_hungarian_method),
        cmocka_unit_test(a_few_pick_from_very_many),
        cmocka_unit_test(the_size_of_the_numbers_does_not_matter),
        cmocka_unit_test(a_box_that_turns_about_stays_where_it_stands),
        cmocka_unit_test(a_shape_that_is_only_moved_keeps_every_slot),
        cmocka_unit_test(repeated_points_that_are_nudged_together_keep_their_slots),
        cmocka_unit_test(a_shape_near_the_limit_of_floats_is_not_taken_for_a_copy),
        cmocka_unit_test(one_swapped_pair_in_a_distant_army_is_found),
        cmocka_unit_test(points_on_one_line_are_matched_in_their_order_along_it),
        cmocka_unit_test(all_costs_being_equal_is_no_trouble),
        cmocka_unit_test(the_fast_method_is_within_two_percent_for_an_army),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
