// Numbers in cells, beside the C library's reading of them.
#include "formats/cell_number.h"
#include "tests/support/test.h"

#include <stdio.h>
#include <stdlib.h>

static void assert_read_as_strtod(const char *text) {
    cell_number_t read;
    char *end;
    double expected = strtod(text, &end);
    bool is_number = *text && !*end;
    assert_int_equal(read_cell_number(text, &read), is_number);
    if (is_number) {
        assert_memory_equal(&read.value, &expected, sizeof expected);
    }
}

TEST(decimals_of_any_length_have_the_bits_that_strtod_gives) {
    static const char *const edges[] = {"0", "-0", "-0.0", ".5",  "5.",
                                        ".", "-",  "",     "1e3", "1.5.2"};
    for (int i = 0; i < TY_COUNT_OF(edges); i++) {
        assert_read_as_strtod(edges[i]);
    }
    for (int i = 1; i < 100000; i++) {
        char text[64];
        snprintf(text, sizeof text, "%.*f", i % 19, (i % 2 ? 9999991.0 : -9.7) / i);
        assert_read_as_strtod(text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(decimals_of_any_length_have_the_bits_that_strtod_gives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
