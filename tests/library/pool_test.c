// The pool and its handles.
#include "tiltyard/pool.h"

#include "tests/support/test.h"
#include "tiltyard/random.h"

typedef struct arrow {
    bool stuck;
    ty_handle tremble;
    int serial;
} arrow;

static ty_pool *make_pool(int capacity) {
    ty_pool_def def = ty_pool_default();
    def.capacity = capacity;
    def.item_size = sizeof(arrow);
    ty_pool *pool = NULL;
    assert_ok(ty_pool_create(&def, &pool));
    return pool;
}

TEST(a_reused_arrow_keeps_nothing_and_its_old_handle_is_stale) {
    ty_pool *pool = make_pool(1);
    ty_handle old, fresh;
    assert_ok(ty_pool_add(pool, &old));
    *(arrow *)ty_pool_get(pool, old) = (arrow){.stuck = true, .tremble = {3, 4}, .serial = 5};
    assert_ok(ty_pool_remove(pool, old));
    assert_ok(ty_pool_add(pool, &fresh));
    static const arrow blank;
    assert_memory_equal(ty_pool_get(pool, fresh), &blank, sizeof blank);
    assert_false(ty_handle_equal(old, fresh));
    assert_null(ty_pool_get(pool, old));
    assert_fails(ty_pool_remove(pool, old), TY_ERROR_STALE_HANDLE);
    ty_pool_destroy(pool);
}

TEST(handles_that_were_never_issued_are_stale) {
    ty_pool *pool = make_pool(4);
    ty_handle handle;
    assert_ok(ty_pool_add(pool, &handle));
    assert_null(ty_pool_get(pool, (ty_handle){0}));
    assert_ptr_equal(ty_pool_at(pool, 0, NULL), ty_pool_get(pool, handle));
    assert_null(ty_pool_at(NULL, 0, NULL));
    assert_null(ty_pool_get(pool, (ty_handle){UINT32_MAX, 1}));
    assert_ok(ty_pool_remove(pool, handle));
    assert_null(ty_pool_get(pool, (ty_handle){handle.index, handle.generation + 1}));
    ty_pool_destroy(pool);
}

enum {
    CAPACITY = 12,
    CALLS = 4000
};

/// Every handle ever issued, and which of them should be alive.
typedef struct model {
    ty_handle handles[CALLS];
    bool alive[CALLS];
    int issued, count;
} model;

static void add_to_both(ty_pool *pool, model *expected) {
    ty_handle *handle = &expected->handles[expected->issued];
    bool fits = expected->count < CAPACITY;
    assert_fails(ty_pool_add(pool, handle), fits ? TY_OK : TY_ERROR_FULL);
    if (fits) {
        ((arrow *)ty_pool_get(pool, *handle))->serial = expected->issued;
        expected->alive[expected->issued++] = true;
        expected->count++;
    }
}

static void clear_both(ty_pool *pool, model *expected) {
    ty_pool_clear(pool);
    for (int serial = 0; serial < expected->issued; serial++) {
        expected->alive[serial] = false;
    }
    expected->count = 0;
    for (uint32_t index = 0; index < 3; index++) {
        add_to_both(pool, expected);
        assert_int_equal(expected->handles[expected->issued - 1].index, index);
    }
}

static int count_by_index(const ty_pool *pool) {
    int count = 0;
    for (int index = -1; index <= CAPACITY; index++) {
        ty_handle handle = {0};
        const arrow *item = ty_pool_at(pool, index, &handle);
        assert_ptr_equal(item, ty_pool_get(pool, handle));
        assert_int_equal(handle.index, item ? index : 0);
        count += item != NULL;
    }
    return count;
}

TEST(random_calls_match_a_list_of_every_handle) {
    static model expected;
    ty_pool *pool = make_pool(CAPACITY);
    ty_random random = ty_random_seeded(1);
    for (int call = 0; call < CALLS; call++) {
        int choice = ty_random_int(&random, 0, 99);
        int serial = expected.issued - ty_random_int(&random, 1, 2 * CAPACITY);
        if (choice == 0) {
            clear_both(pool, &expected);
        } else if (choice < 35 || serial < 0) {
            add_to_both(pool, &expected);
        } else {
            assert_fails(ty_pool_remove(pool, expected.handles[serial]),
                         expected.alive[serial] ? TY_OK : TY_ERROR_STALE_HANDLE);
            expected.count -= expected.alive[serial];
            expected.alive[serial] = false;
        }
        for (serial = 0; serial < expected.issued; serial++) {
            const arrow *item = ty_pool_get(pool, expected.handles[serial]);
            assert_true(expected.alive[serial] ? item && item->serial == serial : !item);
        }
        assert_int_equal(count_by_index(pool), expected.count);
        ty_handle_span live = ty_pool_handles(pool);
        assert_int_equal(live.count, expected.count);
        for (int i = 0; i < live.count; i++) {
            assert_non_null(ty_pool_get(pool, live.items[i]));
        }
    }
    ty_pool_destroy(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reused_arrow_keeps_nothing_and_its_old_handle_is_stale),
        cmocka_unit_test(handles_that_were_never_issued_are_stale),
        cmocka_unit_test(random_calls_match_a_list_of_every_handle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
