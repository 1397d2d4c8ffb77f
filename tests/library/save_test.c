// What every object's saves promise.
#include "tests/library/save_subjects.h"
#include "tests/support/chance.h"
#include "tests/support/hooks.h"
#include "tests/support/test.h"

#include <string.h>

enum {
    HEADER_BYTES = 32,
    CHECKSUM_BYTES = 8
};

#define EACH_SUBJECT(subject) \
    for (const save_subject_t *const *each = SAVE_SUBJECTS, *(subject); ((subject) = *each); each++)

static unsigned char saved[MAX_SAVE_BYTES], changed[MAX_SAVE_BYTES];

/// Saves into `saved`, and returns the size.
static size_t save(const save_subject_t *subject, const void *object) {
    size_t size = 0;
    assert_ok(subject->save(object, saved, sizeof saved, &size));
    return size;
}

static size_t save_used(const save_subject_t *subject) {
    void *object = used_subject(subject, 1, 200);
    size_t size = save(subject, object);
    subject->destroy(object);
    return size;
}

/// The broken run hops between two objects, each with another past.
static void check_broken_run(const save_subject_t *subject, uint64_t seed) {
    allocation_log log = {0};
    void *unbroken = used_subject(subject, seed, 0);
    void *objects[] = {subject->create(SUBJECT_ITEMS, logged_allocator(&log)),
                       used_subject(subject, ~seed, 99)};
    int requests = log.requests, now = 0;
    ty_random calls = ty_random_seeded(seed), breaks = ty_random_seeded(seed + 1);
    for (int call = 0; call < 500; call++) {
        ty_random same = calls;
        assert_int_equal(subject->call(objects[now], &calls), subject->call(unbroken, &same));
        if (one_in(&breaks, 7)) {
            size_t size = save(subject, objects[now]);
            subject->call(objects[now], &breaks);
            now = ty_random_int(&breaks, 0, 1);
            assert_ok(subject->load(objects[now], saved, size));
            assert_int_equal(subject->inspect(objects[now]), subject->inspect(unbroken));
        }
        assert_int_equal(subject->hash(objects[now]), subject->hash(unbroken));
    }
    assert_int_equal(log.requests, requests);
    subject->destroy(unbroken);
    subject->destroy(objects[0]);
    subject->destroy(objects[1]);
}

TEST(a_run_saved_and_loaded_at_random_goes_on_as_the_unbroken_one) {
    EACH_SUBJECT(subject) {
        for (int seed = 0; seed < count_asked("SAVE_RUNS", 8); seed++) {
            check_broken_run(subject, (uint64_t)seed);
        }
    }
}

TEST(the_hash_changes_whenever_the_save_does) {
    EACH_SUBJECT(subject) {
        void *object = used_subject(subject, 2, 0);
        ty_random random = ty_random_seeded(2);
        for (int call = 0; call < 200; call++) {
            uint64_t hash = subject->hash(object), bytes = ty_hash(0, saved, save(subject, object));
            subject->call(object, &random);
            assert_int_equal(subject->hash(object) == hash,
                             ty_hash(0, saved, save(subject, object)) == bytes);
        }
        subject->destroy(object);
    }
}

TEST(a_save_that_is_cut_damaged_or_foreign_is_refused_and_changes_nothing) {
    EACH_SUBJECT(subject) {
        void *object = used_subject(subject, 3, 100);
        uint64_t hash = subject->hash(object);
        size_t size = save_used(subject);
        for (size_t at = 0; at < size; at += 1 + size / 4096) {
            assert_fails(subject->load(object, saved, at), TY_ERROR_BAD_SAVE);
            saved[at] ^= (unsigned char)(1 << at % 8);
            assert_fails(subject->load(object, saved, size), TY_ERROR_BAD_SAVE);
            saved[at] ^= (unsigned char)(1 << at % 8);
        }
        assert_fails(subject->load(object, saved, size + 1), TY_ERROR_BAD_SAVE);
        saved[4] = 99;
        reseal_save(saved, size);
        assert_non_null(strstr(subject->load(object, saved, size).message, "later release"));
        size = save_used(each[1] ? each[1] : SAVE_SUBJECTS[0]);
        assert_non_null(strstr(subject->load(object, saved, size).message, "another kind"));
        assert_int_equal(subject->hash(object), hash);
        subject->destroy(object);
    }
}

TEST(a_crafted_save_is_refused_or_does_no_harm) {
    const uint32_t words[] = {0,          1,          2,          3,          11,
                              12,         0xffffffff, 0xfffffffe, 0x7fffffff, 0x80000000,
                              0x7f7fffff, 0x7f800000, 0x46800000, 0xbf800000, 0x00800000};
    ty_random random = ty_random_seeded(4);
    EACH_SUBJECT(subject) {
        void *object = used_subject(subject, 4, 100);
        size_t size = save_used(subject);
        for (int i = 0; i < count_asked("CRAFTED_SAVES", 1500); i++) {
            memcpy(changed, saved, size);
            int at = ty_random_int(&random, HEADER_BYTES, (int)size - CHECKSUM_BYTES - 4);
            memcpy(changed + (i % 2 ? at : at / 4 * 4), &words[i % TY_COUNT_OF(words)],
                   sizeof *words);
            reseal_save(changed, size);
            assert_true(survives_load(subject, object, changed, size));
        }
        subject->destroy(object);
    }
}

TEST(a_save_fits_a_larger_object_and_not_a_smaller) {
    EACH_SUBJECT(subject) {
        size_t size = save_used(subject);
        void *same = used_subject(subject, 1, 200);
        void *small = subject->create(2, (ty_allocator){0}),
             *large = subject->create(100, (ty_allocator){0});
        uint64_t empty = subject->hash(small);
        assert_fails(subject->load(small, saved, size), TY_ERROR_FULL);
        assert_int_equal(subject->hash(small), empty);
        assert_ok(subject->load(large, saved, size));
        assert_int_equal(subject->inspect(large), subject->inspect(same));
        // An animator's layers all count as living.
        assert_true(subject == &animator_subject || save(subject, large) == size);
        subject->destroy(same);
        subject->destroy(small);
        subject->destroy(large);
    }
}

TEST(a_field_that_a_later_release_adds_is_skipped) {
    EACH_SUBJECT(subject) {
        void *object = used_subject(subject, 1, 200), *other = used_subject(subject, 5, 50);
        const uint64_t field[] = {12345, 8, 77};
        size_t size = save(subject, object);
        memmove(saved + HEADER_BYTES + sizeof field, saved + HEADER_BYTES, size - HEADER_BYTES);
        memcpy(saved + HEADER_BYTES, field, sizeof field);
        reseal_save(saved, size + sizeof field);
        assert_ok(subject->load(other, saved, size + sizeof field));
        assert_int_equal(subject->hash(other), subject->hash(object));
        subject->destroy(object);
        subject->destroy(other);
    }
}

TEST(a_save_with_another_revision_of_internals_shows_the_same_and_goes_on) {
    const uint64_t tag = ty_hash(0, "revision", strlen("revision"));
    EACH_SUBJECT(subject) {
        void *object = used_subject(subject, 1, 200), *other = used_subject(subject, 5, 50);
        size_t size = save(subject, object);
        uint64_t field[2];
        for (size_t at = HEADER_BYTES; at < size - CHECKSUM_BYTES;
             at += sizeof field + (size_t)field[1]) {
            memcpy(field, saved + at, sizeof field);
            saved[at + sizeof field] ^= field[0] == tag ? 0x40 : 0;
        }
        reseal_save(saved, size);
        assert_ok(subject->load(other, saved, size));
        assert_int_equal(subject->inspect(other), subject->inspect(object));
        assert_true(survives_load(subject, other, saved, size));
        subject->destroy(object);
        subject->destroy(other);
    }
}

TEST(saving_gives_the_size_and_writes_nothing_where_it_does_not_fit) {
    EACH_SUBJECT(subject) {
        void *object = used_subject(subject, 1, 200);
        size_t size = save(subject, object), asked = 0, needed = 0;
        assert_ok(subject->save(object, NULL, 0, &asked));
        changed[0] = 0;
        assert_fails(subject->save(object, changed, size - 1, &needed), TY_ERROR_FULL);
        assert_true(asked == size && needed == size && changed[0] == 0);
        assert_fails(subject->save(NULL, saved, size, &asked), TY_ERROR_ARGUMENT);
        assert_fails(subject->save(object, saved, size, NULL), TY_ERROR_ARGUMENT);
        assert_fails(subject->load(object, NULL, size), TY_ERROR_ARGUMENT);
        assert_fails(subject->load(NULL, saved, size), TY_ERROR_ARGUMENT);
        subject->destroy(object);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_saved_and_loaded_at_random_goes_on_as_the_unbroken_one),
        cmocka_unit_test(the_hash_changes_whenever_the_save_does),
        cmocka_unit_test(a_save_that_is_cut_damaged_or_foreign_is_refused_and_changes_nothing),
        cmocka_unit_test(a_crafted_save_is_refused_or_does_no_harm),
        cmocka_unit_test(a_save_fits_a_larger_object_and_not_a_smaller),
        cmocka_unit_test(a_field_that_a_later_release_adds_is_skipped),
        cmocka_unit_test(a_save_with_another_revision_of_internals_shows_the_same_and_goes_on),
        cmocka_unit_test(saving_gives_the_size_and_writes_nothing_where_it_does_not_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
