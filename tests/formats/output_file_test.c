// Writing a file by rename.
#include "formats/output_file.h"

#include "tests/support/test.h"

#include <stdlib.h>
#include <unistd.h>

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
        output_file_t out;
        problem_t error;
        assert_true(output_open(&out, link_path, &error));
        fputs("new", out.file);
        fflush(out.file);
        assert_int_equal(first_byte(path), EOF);
        assert_true(!commits || output_commit(&out, &error));
        output_discard(&out);
    }
    assert_int_equal(first_byte(path), 'n');
    assert_true(readlink(link_path, target, sizeof target) > 0);
    unlink(link_path);
    unlink(path);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_changes_only_on_commit_and_a_link_to_it_stays_a_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
