// Lines, typed values, JSON and writing by rename.
#include "formats/values.h"

#include "formats/json.h"
#include "formats/lines.h"
#include "formats/output_file.h"
#include "tests/support/test.h"
#include "tiltyard/random.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool join_line(void *context, char *line, int number, problem *why) {
    (void)why;
    char *joined = context;
    snprintf(joined + strlen(joined), 64, "%d:%.20s|", number, line);
    return true;
}

static bool read_bytes(const char *bytes, size_t size, char *joined, problem *why) {
    FILE *file = fmemopen((void *)bytes, size, "r");
    bool read = read_lines(file, "file", join_line, joined, why);
    fclose(file);
    return read;
}

TEST(lines_are_the_same_however_they_were_saved) {
    const char *const forms[] = {"a b\n\nc='#'\n", "a b#x\r\n\r\nc='#'#'", "a b\r\rc='#'\r",
                                 "a\u3000b\u200b\n\n\ufeffc\uff1d'#'\u202f",
                                 "\xef\xbb\xbf a b\t# note\n# note\n\u00a0c='#'  \n\n"};
    for (int i = 0; i < TY_COUNT_OF(forms); i++) {
        char joined[256] = "";
        problem why;
        assert_true(read_bytes(forms[i], strlen(forms[i]), joined, &why));
        assert_string_equal(joined, "1:a b|3:c='#'|");
    }
}

TEST(an_endless_line_and_other_encodings_are_refused_by_name) {
    static char endless[MAX_LINE_BYTES + 1];
    char joined[256] = "";
    problem why;
    memset(endless, 'x', sizeof endless);
    assert_false(read_bytes(endless, sizeof endless, joined, &why));
    assert_non_null(strstr(why.message, "file:1: the line is longer than the limit"));
    assert_false(read_bytes("\xff\xfe"
                            "a\0",
                            4, joined, &why));
    assert_non_null(strstr(why.message, "UTF-8"));
}

TEST(numbers_are_plain_decimals_and_an_ambiguous_comma_is_refused) {
    const char *const good[] = {"1.5", "+1.5", "1,5", "15e-1", "1.500", "1,50"};
    const char *const bad[] = {"", "nan", "inf", "0x10", "1,500", "1.5m", "1e999", "1.2.3", "2001"};
    double value;
    problem why;
    for (int i = 0; i < TY_COUNT_OF(good); i++) {
        assert_true(parse_number("size", good[i], 0, 2000, &value, &why));
        assert_near(value, 1.5, 0);
    }
    for (int i = 0; i < TY_COUNT_OF(bad); i++) {
        assert_false(parse_number("size", bad[i], 0, 2000, &value, &why));
        assert_non_null(strstr(why.message, "size must be a number from 0 to 2000"));
    }
}

TEST(seeds_take_all_64_bits_and_no_sign) {
    uint64_t seed;
    problem why;
    assert_true(parse_seed("seed", "18446744073709551615", &seed, &why) && seed == UINT64_MAX);
    assert_false(parse_seed("seed", "18446744073709551616", &seed, &why));
    assert_false(parse_seed("seed", "-1", &seed, &why));
}

TEST(any_float_is_written_and_read_back_to_the_same_bits) {
    const ty_parameter number = {.name = "x", .min = -1e9f, .max = 1e9f};
    ty_random random = ty_random_seeded(3);
    for (int i = 0; i < 20000; i++) {
        float value = ldexpf(ty_random_float(&random, -1, 1), ty_random_int(&random, -140, 29)),
              again;
        char text[PARAMETER_TEXT_SIZE];
        problem why;
        assert_true(
            parse_parameter(&number, format_parameter(&number, &value, text), &again, &why));
        assert_memory_equal(&value, &again, sizeof value);
    }
}

TEST(json_keeps_text_as_text_and_has_no_nan) {
    char text[128] = "";
    json out = {.file = fmemopen(text, sizeof text, "w")};
    json_begin_object(&out, NULL);
    json_string(&out, "say", "\"\\\n");
    json_begin_array(&out, "list");
    json_number(&out, NULL, (double)NAN);
    json_number(&out, NULL, -1e-9);
    json_number(&out, NULL, 100);
    json_number(&out, NULL, 0.25);
    json_end_array(&out);
    json_end_object(&out);
    fclose(out.file);
    assert_string_equal(text, "{\"say\":\"\\u0022\\u005c\\u000a\",\"list\":[null,0,100,0.25]}");
}

static int first_byte(const char *path) {
    FILE *file = fopen(path, "rb");
    int byte = getc(file);
    fclose(file);
    return byte;
}

TEST(a_file_changes_only_on_commit_and_a_link_to_it_stays_a_link) {
    char path[] = "/tmp/tiltyard-test-XXXXXX", link_path[sizeof path + 8], target[sizeof path];
    close(mkstemp(path));
    snprintf(link_path, sizeof link_path, "%s.link", path);
    assert_int_equal(symlink(path, link_path), 0);
    for (int commits = 0; commits < 2; commits++) {
        output_file out;
        problem why;
        assert_true(output_open(&out, link_path, &why));
        fputs("new", out.file);
        fflush(out.file);
        assert_int_equal(first_byte(path), EOF);
        assert_true(!commits || output_commit(&out, &why));
        output_discard(&out);
    }
    assert_int_equal(first_byte(path), 'n');
    assert_true(readlink(link_path, target, sizeof target) > 0);
    unlink(link_path);
    unlink(path);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_the_same_however_they_were_saved),
        cmocka_unit_test(an_endless_line_and_other_encodings_are_refused_by_name),
        cmocka_unit_test(numbers_are_plain_decimals_and_an_ambiguous_comma_is_refused),
        cmocka_unit_test(seeds_take_all_64_bits_and_no_sign),
        cmocka_unit_test(any_float_is_written_and_read_back_to_the_same_bits),
        cmocka_unit_test(json_keeps_text_as_text_and_has_no_nan),
        cmocka_unit_test(a_file_changes_only_on_commit_and_a_link_to_it_stays_a_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
