// Parameter tables.
#include "tiltyard/parameter.h"

#include "tests/support/test.h"

#include <math.h>

typedef struct sample {
    float size;
    int count;
    bool hollow;
} sample;

static const ty_parameter fields[] = {
    {.name = "size",
     .kind = TY_PARAMETER_NUMBER,
     .offset = offsetof(sample, size),
     .min = 0.1f,
     .max = 2},
    {.name = "count",
     .kind = TY_PARAMETER_WHOLE,
     .offset = offsetof(sample, count),
     .min = 1,
     .max = 9},
    {.name = "hollow", .kind = TY_PARAMETER_SWITCH, .offset = offsetof(sample, hollow), .max = 1},
};
static const ty_parameter_span table = {fields, 3};

TEST(each_kind_is_written_and_read_by_name) {
    sample values = {0};
    assert_ok(ty_parameter_set(ty_parameter_find(table, "size"), &values, 0.1));
    assert_ok(ty_parameter_set(ty_parameter_find(table, "count"), &values, 9));
    assert_ok(ty_parameter_set(ty_parameter_find(table, "hollow"), &values, 1));
    assert_true(values.size == 0.1f && values.count == 9 && values.hollow);
    assert_near(ty_parameter_get(&fields[0], &values), 0.1f, 0);
    assert_near(ty_parameter_get(&fields[1], &values), 9, 0);
    assert_near(ty_parameter_get(&fields[2], &values), 1, 0);
    assert_null(ty_parameter_find(table, "colour"));
    assert_null(ty_parameter_find(table, NULL));
}

TEST(a_refused_value_changes_nothing) {
    sample values = {.count = 4};
    const double refused[] = {0, 10, 2.5, (double)NAN, (double)INFINITY, 1e300};
    for (int i = 0; i < TY_COUNT_OF(refused); i++) {
        assert_fails(ty_parameter_set(&fields[1], &values, refused[i]), TY_ERROR_ARGUMENT);
    }
    assert_fails(ty_parameter_set(NULL, &values, 1), TY_ERROR_ARGUMENT);
    assert_fails(ty_parameter_set(&fields[1], NULL, 1), TY_ERROR_ARGUMENT);
    assert_int_equal(values.count, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_is_written_and_read_by_name),
        cmocka_unit_test(a_refused_value_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
