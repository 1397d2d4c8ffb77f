// The growable array.
#include "tests/support/test.h"
#include "util/array.h"

TEST(items_survive_growth_and_stay_aligned_for_avx) {
    ARRAY(int) squares = {0};
    for (int i = 0; i < 5000; i++) {
        ARRAY_PUSH(&squares, i * i);
        assert_int_equal((uintptr_t)squares.items % 32, 0);
    }
    int *added = ARRAY_TRY_EXTEND(&squares, 3);
    assert_ptr_equal(added, squares.items + 5000);
    assert_int_equal(squares.count, 5003);
    for (int i = 0; i < 5000; i++) {
        assert_int_equal(squares.items[i], i * i);
    }
    ARRAY_FREE(&squares);
    assert_int_equal(squares.count, 0);
}

TEST(a_size_that_cannot_be_held_fails_and_changes_nothing) {
    ARRAY(double) numbers = {0};
    assert_non_null(ARRAY_TRY_EXTEND(&numbers, 0));
    ARRAY_PUSH(&numbers, 7);
    assert_null(ARRAY_TRY_EXTEND(&numbers, INT_MAX));
    assert_int_equal(numbers.count, 1);
    assert_near(numbers.items[0], 7, 0);
    ARRAY_FREE(&numbers);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(items_survive_growth_and_stay_aligned_for_avx),
        cmocka_unit_test(a_size_that_cannot_be_held_fails_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
