// Reading a file as lines.
#include "formats/lines.h"

#include "tests/support/test.h"

#include <string.h>

static bool join_line(void *context, char *line, int number, problem_t *error) {
    (void)error;
    char *joined = context;
    snprintf(joined + strlen(joined), 64, "%d:%.20s|", number, line);
    return true;
}

static bool read_bytes(const char *bytes, size_t size, char *joined, problem_t *error) {
    FILE *file = fmemopen((void *)bytes, size, "r");
    bool read = read_lines(file, "file", join_line, joined, error);
    fclose(file);
    return read;
}

TEST(lines_are_the_same_however_they_were_saved) {
    const char *const forms[] = {"a b\n\nc='#'\n", "a b#x\r\n\r\nc='#'#'", "a b\r\rc='#'\r",
                                 "a\u3000b\u200b\n\n\ufeffc\uff1d'#'\u202f",
                                 "\xef\xbb\xbf a b\t# note\n# note\n\u00a0c='#'  \n\n"};
    for (int i = 0; i < TY_COUNT_OF(forms); i++) {
        char joined[256] = "";
        problem_t error;
        assert_true(read_bytes(forms[i], strlen(forms[i]), joined, &error));
        assert_string_equal(joined, "1:a b|3:c='#'|");
    }
}

TEST(an_endless_line_and_other_encodings_are_refused_by_name) {
    static char endless[MAX_LINE_BYTES + 1];
    char joined[256] = "";
    problem_t error;
    memset(endless, 'x', sizeof endless);
    assert_false(read_bytes(endless, sizeof endless, joined, &error));
    assert_non_null(strstr(error.message, "file:1: the line is longer than the limit"));
    assert_false(read_bytes("\xff\xfe"
                            "a\0",
                            4, joined, &error));
    assert_non_null(strstr(error.message, "UTF-8"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_the_same_however_they_were_saved),
        cmocka_unit_test(an_endless_line_and_other_encodings_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
