// Random numbers.
#include "tiltyard/random.h"

#include "tests/support/test.h"

#include <limits.h>
#include <math.h>

enum {
    DRAWS = 60000
};

TEST(the_bits_are_those_of_splitmix64) {
    ty_random random = {.state = 0};
    assert_int_equal(ty_random_bits(&random), UINT64_C(0xe220a8397b1dcdaf));
    assert_int_equal(ty_random_bits(&random), UINT64_C(0x6e789e6aa1b965f4));
}

TEST(a_die_is_fair_even_on_the_first_roll_of_neighbouring_seeds) {
    int faces[6] = {0};
    for (uint64_t seed = 0; seed < DRAWS; seed++) {
        ty_random random = ty_random_seeded(seed);
        int roll = ty_random_int(&random, -2, 3);
        assert_in_range(roll + 2, 0, 5);
        faces[roll + 2]++;
    }
    for (int face = 0; face < 6; face++) {
        assert_near(faces[face], DRAWS / 6.0, 4 * sqrt(DRAWS * 5.0 / 36));
    }
}

TEST(whole_numbers_take_any_range) {
    ty_random random = ty_random_seeded(1);
    int negative = 0;
    for (int i = 0; i < 1000; i++) {
        negative += ty_random_int(&random, INT_MIN, INT_MAX) < 0;
    }
    assert_in_range(negative, 430, 570);
    assert_int_equal(ty_random_int(&random, 5, 2), 5);
}

TEST(each_distribution_has_its_mean_and_variance) {
    ty_random random = ty_random_seeded(2);
    double sums[3] = {0};
    double squares[3] = {0};
    for (uint64_t i = 0; i < DRAWS; i++) {
        float draws[] = {ty_random_float(&random, -1, 1), 2 * ty_random_at(9, i) - 1, 0};
        draws[2] = ty_random_normal(&random);
        for (int kind = 0; kind < 3; kind++) {
            sums[kind] += (double)draws[kind];
            squares[kind] += (double)(draws[kind] * draws[kind]);
        }
        assert_true(fabsf(draws[0]) <= 1 && draws[1] >= -1 && draws[1] < 1);
    }
    for (int kind = 0; kind < 3; kind++) {
        assert_near(sums[kind] / DRAWS, 0, 0.02);
        assert_near(squares[kind] / DRAWS, kind == 2 ? 1 : 1.0 / 3, 0.02);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bits_are_those_of_splitmix64),
        cmocka_unit_test(a_die_is_fair_even_on_the_first_roll_of_neighbouring_seeds),
        cmocka_unit_test(whole_numbers_take_any_range),
        cmocka_unit_test(each_distribution_has_its_mean_and_variance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
