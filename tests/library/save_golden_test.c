// A save has the same bytes with every compiler and processor. The crowd, the solver and what is
// built on them have golden hashes of their own, which cover all that they save.
#include "tests/library/save_subjects.h"
#include "tests/support/test.h"

TEST(saves_have_the_same_bytes) {
    const save_subject_t *const subjects[] = {&pool_subject,        &actions_subject,
                                              &animator_subject,    &triggers_subject,
                                              &projectiles_subject, NULL};
    uint64_t hash = 0;
    for (int i = 0; subjects[i]; i++) {
        static unsigned char bytes[MAX_SAVE_BYTES];
        void *object = used_subject(subjects[i], 1, 300);
        size_t size = 0;
        assert_ok(subjects[i]->save(object, bytes, sizeof bytes, &size));
        hash = ty_hash(hash ^ subjects[i]->hash(object), bytes, size);
        subjects[i]->destroy(object);
    }
    assert_golden(hash, 0xf45ff15abcf23ec4);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(saves_have_the_same_bytes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
