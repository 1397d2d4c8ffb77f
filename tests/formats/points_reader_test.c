// Point files as people save them: each gives the clean file's points, or a line and a cause.
#include "formats/points_reader.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <string.h>

static bool read_bytes(const char *text, size_t size, point_list_t *points, problem_t *error) {
    FILE *file = fmemopen((void *)text, size, "rb");
    assert_non_null(file);
    bool read = read_points(file, "p.csv", UP_UNKNOWN, points, error);
    fclose(file);
    return read;
}

static void assert_reads(const char *text, const file_point_t *expected, int count) {
    point_list_t points;
    problem_t error;
    if (!read_bytes(text, strlen(text), &points, &error)) {
        fail_msg("%s from:\n%s", error.message, text);
    }
    if (points.count != count ||
        (count > 0 && memcmp(points.items, expected, (size_t)count * sizeof *expected) != 0)) {
        fail_msg("other points from:\n%s", text);
    }
    free(points.items);
}

static void assert_refused(const char *text, size_t size, const char *words) {
    point_list_t points;
    problem_t error = {0};
    if (read_bytes(text, size, &points, &error) || !strstr(error.message, words)) {
        fail_msg("'%s' rather than '%s' from:\n%.200s", error.message, words, text);
    }
    assert_int_equal(error.exit_code, EXIT_BAD_INPUT);
    assert_null(points.items);
}

TEST(every_ordinary_form_gives_the_same_points) {
    static const file_point_t expected[] = {{1.5, -2}, {1250.25, 0.125}};
    static const char *const forms[] = {
        "x,z\n1.5,-2\n1250.25,0.125\n",
        "1.5,-2\n1250.25,0.125",
        "\xef\xbb\xbfx,z\r\n1.5,-2\r\n1250.25,0.125\r\n",
        "x,z\r1.5,-2\r1250.25,0.125\r",
        "x;z\n1,5;-2\n1250,25;0,125\n",
        "1,5;-2\n1.250,25;0,125\n",
        "x\tz\n1,5\t-2\n1 250,25\t0,125\n",
        "x|z\n1.5|-2\n1'250.25|.125\n",
        "  1.5   -2\n1.25025e3 125E-3  \n",
        "\"x\",\"z\"\n\"1.5\",\"-2\"\n\"1,250.25\",\"+0.125\"\n",
        "x,z\n\"1,5\",\u22122\n\"1\u00a0250,25\",\"0,125\"\n",
        " X , Z \n 1.5 , -2 \n 1250.25 ,\t0.125\n",
        "Z (m),X [m]\n-2,1.5\n0.125,1250.25\n",
        "x,y\n1.5,-2\n1250.25,0.125\n",
        "x,y,z\n1.5,9,-2\n1250.25,9,0.125\n",
        "#,xp,x,z,note\n#1,7,1.5,-2,\"two\n\nlines, \"\"quoted\"\"\"\n#2,7,1250.25,0.125\n",
        "\tx\tz\n\t1.5\t-2\n\t1250.25\t0.125\n",
        "\n,\nx,z,\n\n1.5,-2,,\n,,\n   \n1250.25,0.125\n\n",
        "Parade, 3 May;\nSaved by \"Ann\n\nx,z\n1.5,-2\n1250.25,0.125\n",
        "Positions in x and z\nx,z\n1.5,-2\n1250.25,0.125\n",
        "Company 1 2\n1.5,-2\n1250.25,0.125\n",
        "sep=;\n1,5;-2\n1250,25;0,125\n",
        "# z x\n-2 1.5\n0.125 1250.25\n",
        "# 8,9\n1.5,-2\n# 3,4\n#end\n1250.25,0.125\n",
        "x,z\n# z,x\n1.5,-2\n1250.25,0.125\n",
        "#1,1.5,-2\n#2,1250.25,0.125\n",
        "X,Y,Z\n1.5,-2,0\n1250.25,0.125,0.0\n",
        "x,y,z\n1.5,,-2\n1250.25,,0.125\n",
        ",0,1\n0,1.5,-2\n1,1250.25,0.125\n",
        ",x,z\n0,1.5,-2\n1,1250.25,0.125\n",
        "name,x,z\n# 1,1.5,-2\n# Ann,3,4\n# 2,1250.25,0.125\n",
        "# 1;1,5;-2\n# 2;1250,25;0,125\n",
        "name x z\n#1 1.5 -2\n#2 1250.25 0.125\n",
        "Ann,1.5,-2,red\nBo,1250.25,0.125,blue\n",
    };
    for (int i = 0; i < TY_COUNT_OF(forms); i++) {
        assert_reads(forms[i], expected, 2);
    }
}

TEST(three_decimals_are_read_where_the_file_shows_its_mark) {
    assert_reads("x;z\n1,250;2\n", &(file_point_t){1.25, 2}, 1);
    assert_reads("x\tz\n1,250\t2,5\n", &(file_point_t){1.25, 2.5}, 1);
    assert_reads("x,z\n1.250,2\n", &(file_point_t){1.25, 2}, 1);
}

TEST(a_first_point_at_0_1_is_kept_where_it_is_no_header) {
    const file_point_t expected[] = {{0, 1}, {2.5, 3}};
    assert_reads("0,1\n2.5,3\n", expected, 2);
    assert_reads(",0,1\n,2.5,3\n", expected, 2);
    assert_reads("Ann,0,1\nBo,2.5,3.0\n", expected, 2);
}

TEST(a_header_alone_is_no_points) {
    assert_reads("x,z\n", NULL, 0);
}

TEST(a_doubtful_or_broken_file_gets_its_line_and_cause) {
    static const char *const cases[][2] = {
        {"\n", "expected a header"},
        {"lat,lon\n1,2\n", "p.csv:1: expected a header that names the columns x and z, or two "
                           "numbers, not 'lat,lon'"},
        {"1,2o\n3,4\n", "p.csv:1: expected a header"},
        {"#DIV/0!,2\n3,4\n", "p.csv:1: expected a header"},
        {"7\n3,4\n", "p.csv:1: expected a header"},
        {"1,2,3\n", "p.csv:1: there are more than two numbers"},
        {"x,z,X\n1,2,3\n", "p.csv:1: two columns are called x"},
        {"x,z\n1,5,2,5\n", "p.csv:2: expected 2 columns, not 4; decimal commas"},
        {"x;z\n1;2;3\n", "p.csv:2: expected 2 columns, not 3"},
        {"x,z\n1,2\n\n3\n", "p.csv:4: expected a number for z"},
        {"x,z\n,2\n", "p.csv:2: expected a number for x"},
        {"x,z\n1,nan\n", "p.csv:2: z must be a number from -16384 to 16384, not 'nan'"},
        {"x,z\n0x10,1\n", "p.csv:2: x must be"},
        {"x,z\n1.2.3,1\n", "p.csv:2: x must be"},
        {"x,z\n-,1\n", "p.csv:2: x must be"},
        {"1e300,1\n", "p.csv:1: x must be"},
        {"1,-16384.5\n", "p.csv:1: z must be"},
        {"x,z\n1,2\nx,z\n", "p.csv:3: x must be"},
        {"x,z\n1,2\n\"1,250\",2\n", "p.csv:3: the comma could be"},
        {"x;z\n1,5;2\n1.250;2\n", "p.csv:3: '1.250' has '.' where line 2 has ','"},
        {"x,y,z\n1,2,3\n4,5,6\n", "p.csv: either y or z could be up; give --up"},
        {"x,y,z\n1,0,3\n4,0,3\n", "p.csv: either y or z could be up"},
        {"x,y,z\n1,2,0\n4,oops,0\n", "p.csv:3: y must be"},
        {"0,1\n1.5,2.0\n3.0,4.0\n", "p.csv:1: 0 and 1 could be a point"},
        {",0,1\nAnn,2,3\n", "p.csv:1: 0 and 1 could be a point"},
        {"x;z\n20;30\n1.250;300\n", "p.csv:3: the point could be"},
        {"20\t30\n1.250\t300\n", "p.csv:2: the point could be"},
        {"id,x,z\n1,2,3\n# 2,4,5\n", "p.csv:3: this could be a row or a comment"},
        {"id,x,z\n# A,2,3\n# B,4,5\n", "p.csv:2: this could be a row or a comment"},
        {"name,x,z\nAnn,1,2\nTOTAL,1,2\n", "p.csv:3: 'TOTAL' looks like a summary"},
        {"x,z,n\n1,2,\"a\nb\"\n3,4,\"c\n5,6\n", "p.csv:4: a quote opens here"},
    };
    for (int i = 0; i < TY_COUNT_OF(cases); i++) {
        assert_refused(cases[i][0], strlen(cases[i][0]), cases[i][1]);
    }
    assert_refused("x\0,\0z\0", 6, "p.csv:1: expected UTF-8");
}

static void assert_repeats_refused(const char *start, const char *unit, size_t count,
                                   const char *words) {
    char *text = malloc(strlen(start) + count * strlen(unit) + 1);
    assert_non_null(text);
    char *end = stpcpy(text, start);
    for (size_t i = 0; i < count; i++) {
        end = stpcpy(end, unit);
    }
    assert_refused(text, (size_t)(end - text), words);
    free(text);
}

TEST(input_past_a_limit_is_refused) {
    assert_repeats_refused("", "1", 40000, "p.csv:1: the line is longer");
    for (size_t digits = 390; digits < 410; digits++) {
        assert_repeats_refused("x,z\n1,", "9", digits, "p.csv:2: z must be");
    }
    assert_repeats_refused("", "words\n", 200, "p.csv:101: expected a header");
    assert_repeats_refused("x,z\n\"", "a\n", 40000, "p.csv:2: a quote opens here");
    assert_repeats_refused("", "1,2\n", MAX_POINTS + 1, "limit of 2000000 points");
    assert_repeats_refused("", "\n", 4 * MAX_POINTS + 1, "limit of 8000000 lines");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_ordinary_form_gives_the_same_points),
        cmocka_unit_test(three_decimals_are_read_where_the_file_shows_its_mark),
        cmocka_unit_test(a_first_point_at_0_1_is_kept_where_it_is_no_header),
        cmocka_unit_test(a_header_alone_is_no_points),
        cmocka_unit_test(a_doubtful_or_broken_file_gets_its_line_and_cause),
        cmocka_unit_test(input_past_a_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
