// Saves that releases have written, in tests/data/saves, load with all that they held. Never edit
// or replace one. To add one, give it a row and run this once with WRITE_SAMPLES=1.
#include "tests/library/save_subjects.h"
#include "tests/support/test.h"

#include <inttypes.h>
#include <stdio.h>

static const struct {
    const save_subject_t *subject;
    const char *file;
    uint64_t shown; ///< What `inspect` gave for the object that was saved.
} samples[] = {
    {&pool_subject, "pool-1.save", 0xad294fb68b4c1342},
    {&actions_subject, "actions-1.save", 0xfe4bd131a8709930},
    {&animator_subject, "animator-1.save", 0x780b9383beb6abb8},
    {&triggers_subject, "triggers-1.save", 0xaf7eecda637e6aa2},
    {&projectiles_subject, "projectiles-1.save", 0x629d1aa88d764ba6},
    {&crowd_subject, "crowd-1.save", 0xa2e79294d456df2a},
    {&company_subject, "company-1.save", 0x23e7202f5b7f9179},
};

static unsigned char bytes[MAX_SAVE_BYTES];

static void write_if_missing(const save_subject_t *subject, const char *path) {
    FILE *file = fopen(path, "wbx");
    if (file) {
        void *object = used_subject(subject, 1, 300);
        size_t size = 0;
        assert_ok(subject->save(object, bytes, sizeof bytes, &size));
        assert_true(fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
        print_message("%s shows 0x%016" PRIx64 "\n", path, subject->inspect(object));
        subject->destroy(object);
    }
}

TEST(each_sample_loads_as_it_was_saved_and_goes_on) {
    for (int i = 0; i < TY_COUNT_OF(samples); i++) {
        const save_subject_t *subject = samples[i].subject;
        char path[1024];
        snprintf(path, sizeof path, "%s/saves/%s", TEST_DATA, samples[i].file);
        if (count_asked("WRITE_SAMPLES", 0)) {
            write_if_missing(subject, path);
            continue;
        }
        FILE *file = fopen(path, "rb");
        assert_non_null(file);
        size_t size = fread(bytes, 1, sizeof bytes, file);
        fclose(file);
        void *object = used_subject(subject, 2, 50);
        assert_ok(subject->load(object, bytes, size));
        assert_int_equal(subject->inspect(object), samples[i].shown);
        assert_true(survives_load(subject, object, bytes, size));
        subject->destroy(object);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_sample_loads_as_it_was_saved_and_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
