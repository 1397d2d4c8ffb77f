// The CSV, JSON and SVG forms of points.
#include "formats/points_writer.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <string.h>

static const ty_vec2 two_points[] = {{-1.5f, 2}, {-1e-9f, 16384}};

/// Valid until the next call.
static char *written(points_format_t format, const ty_vec2 *points, int count) {
    static char text[1024];
    FILE *file = fmemopen(text, sizeof text, "w");
    write_points(file, format, points, count);
    fclose(file);
    return text;
}

static void assert_written(points_format_t format, const ty_vec2 *points, int count,
                           const char *expected) {
    assert_string_equal(written(format, points, count), expected);
}

TEST(csv_has_a_header_six_decimals_and_no_negative_zero) {
    assert_written(POINTS_CSV, two_points, 2, "x,z\n-1.500000,2.000000\n0.000000,16384.000000\n");
    assert_written(POINTS_CSV, NULL, 0, "x,z\n");
}

TEST(json_is_an_array_of_objects) {
    assert_written(POINTS_JSON, two_points, 2,
                   "[{\"x\":-1.500000,\"z\":2.000000},\n{\"x\":0.000000,\"z\":16384.000000}]\n");
    assert_written(POINTS_JSON, NULL, 0, "[]\n");
}

TEST(an_svg_frames_a_dot_for_each_of_any_number_of_points) {
    for (int count = 0; count <= 2; count++) {
        char *text = written(POINTS_SVG, two_points, count);
        char *next = strstr(text, "viewBox=\"") + strlen("viewBox=\"");
        float box[4];
        for (int i = 0; i < 4; i++) {
            box[i] = strtof(next, &next);
        }
        assert_true(box[2] > 0 && box[3] > 0);
        for (int i = 0; i < count; i++) {
            next = strstr(next + 1, "<circle");
            assert_non_null(next);
            assert_true(two_points[i].x > box[0] && two_points[i].x < box[0] + box[2]);
            assert_true(two_points[i].y > box[1] && two_points[i].y < box[1] + box[3]);
        }
        assert_null(strstr(next + 1, "<circle"));
        assert_non_null(strstr(next, "</svg>"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(csv_has_a_header_six_decimals_and_no_negative_zero),
        cmocka_unit_test(json_is_an_array_of_objects),

        cmocka_unit_test(an_svg_frames_a_dot_for_each_of_any_number_of_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
