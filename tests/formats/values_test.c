// Typed values.
#include "formats/values.h"

#include "tests/support/test.h"
#include "tiltyard/random.h"

#include <math.h>
#include <string.h>

TEST(numbers_are_plain_decimals_and_an_ambiguous_comma_is_refused) {
    const char *const good[] = {"1.5", "+1.5", "1,5", "15e-1", "1.500", "1,50"};
    const char *const bad[] = {"", "nan", "inf", "0x10", "1,500", "1.5m", "1e999", "1.2.3", "2001"};
    double value;
    problem_t error;
    for (int i = 0; i < TY_COUNT_OF(good); i++) {
        assert_true(parse_number("size", good[i], 0, 2000, &value, &error));
        assert_near(value, 1.5, 0);
    }
    for (int i = 0; i < TY_COUNT_OF(bad); i++) {
        assert_false(parse_number("size", bad[i], 0, 2000, &value, &error));
        assert_non_null(strstr(error.message, "size must be a number from 0 to 2000"));
    }
}

TEST(seeds_take_all_64_bits_and_no_sign) {
    uint64_t seed;
    problem_t error;
    assert_true(parse_seed("seed", "18446744073709551615", &seed, &error) && seed == UINT64_MAX);
    assert_false(parse_seed("seed", "18446744073709551616", &seed, &error));
    assert_false(parse_seed("seed", "-1", &seed, &error));
}

TEST(any_float_is_written_and_read_back_to_the_same_bits) {
    const ty_parameter number = {.name = "x", .min = -1e9f, .max = 1e9f};
    ty_random random = ty_random_seeded(3);
    for (int i = 0; i < 20000; i++) {
        float value = ldexpf(ty_random_float(&random, -1, 1), ty_random_int(&random, -140, 29)),
              again;
        char text[PARAMETER_TEXT_SIZE];
        problem_t error;
        assert_true(
            parse_parameter(&number, format_parameter(&number, &value, text), &again, &error));
        assert_memory_equal(&value, &again, sizeof value);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_plain_decimals_and_an_ambiguous_comma_is_refused),
        cmocka_unit_test(seeds_take_all_64_bits_and_no_sign),
        cmocka_unit_test(any_float_is_written_and_read_back_to_the_same_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
