// Formation values as they are typed.
#include "formats/formation_values.h"

#include "formats/lines.h"
#include "tests/support/test.h"

#include <stdio.h>
#include <string.h>

static ty_formation formation;
static problem_t error;

/// Applies NAME=VALUE words to the default formation.
static bool set(const char *words) {
    static char line[4096];
    setting_t settings[8];
    int count = 0;
    snprintf(line, sizeof line, "%s", words);
    for (char *rest = line; *rest; count++) {
        assert_true(parse_setting(next_word(&rest), &settings[count], &error));
    }
    formation = ty_formation_default();
    return set_formation_values(&formation, settings, count, "text", &error);
}

static void assert_refused(const char *words, const char *cause) {
    assert_false(set(words));
    assert_int_equal(error.exit_code, EXIT_BAD_INPUT);
    if (!strstr(error.message, cause)) {
        fail_msg("'%s' does not say '%s'", error.message, cause);
    }
    assert_true(formation.shape == TY_SHAPE_BOX && formation.box.width == 5);
}

TEST(the_shape_is_taken_first_and_literally) {
    assert_true(set("nth_offset=2 shape=Radial"));
    assert_true(formation.radial.nth_offset == 2 && formation.box.nth_offset == 0);
    assert_int_equal(formation.radial.amount, 10);
}

TEST(values_are_checked_together_and_not_one_by_one) {
    assert_true(set("width=500000 depth=2 spread=0.01"));
    assert_refused("width=2000 depth=2000", "1,000,000 slots");
    assert_refused("width=9 spread=5000", "16,384 m");
}

TEST(an_error_names_the_value_and_an_unknown_name_lists_the_known_ones) {
    assert_refused("width=-1", "width must be a whole number from 1");
    assert_refused("shape=radial rings=0", "rings must be");
    assert_refused("noise=nan", "noise must be a number");
    assert_refused("shape=blob", "box, radial, wedge");
    assert_refused(
        "width=8 radius=2",
        "shape, width, depth, hollow, nth_offset, noise, spread, offset_x, offset_z, text");
    assert_refused("shape=path cells=1", "offset_z, points");
}

TEST(a_path_takes_points_and_a_mask_takes_cells) {
    assert_true(set("shape=path points=0,0;4.5,0;4,-3"));
    assert_int_equal(formation.path.path.count, 3);
    assert_true(formation.path.path.points[1].x == 4.5f && formation.path.path.points[2].y == -3);
    assert_true(set("shape=mask cells=100000001/01"));
    assert_memory_equal(formation.mask.mask.rows[0], "\1\1", 2);
    assert_memory_equal(formation.mask.mask.rows[1], "\2\0", 2);
}

TEST(a_broken_or_oversized_drawing_is_refused) {
    assert_refused("shape=path points=0,0;4", "x,z pairs");
    assert_refused("shape=path points=0;4,1", "x,z pairs");
    assert_refused("shape=path points=0,0;inf,1", "16,384 m");
    assert_refused("shape=mask cells=012", "0 and 1");
    assert_refused("shape=mask cells=000", "one set cell");
    char points[2000] = "shape=path points=", cells[400] = "shape=mask cells=";
    for (int i = 0; i <= TY_PATH_LIMIT; i++) {
        memcpy(points + strlen(points), "1,2;", 5);
        cells[strlen(cells)] = '1';
    }
    assert_refused(points, "at most 256");
    assert_refused(cells, "at most 256");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shape_is_taken_first_and_literally),
        cmocka_unit_test(values_are_checked_together_and_not_one_by_one),
        cmocka_unit_test(an_error_names_the_value_and_an_unknown_name_lists_the_known_ones),
        cmocka_unit_test(a_path_takes_points_and_a_mask_takes_cells),
        cmocka_unit_test(a_broken_or_oversized_drawing_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
