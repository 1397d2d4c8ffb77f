// The objects that hold armies write only as much of their memory as they use, so that spare
// capacity costs nothing under the caller's allocator or in WebAssembly.
#include "tests/support/hooks.h"
#include "tests/support/test.h"
#include "tiltyard/tiltyard.h"

enum {
    CAPACITY = 50000,
    SOLDIERS = 300,
    MOST_BLOCKS = 4
};

typedef struct watched_memory {
    allocation_log log;
    const unsigned char *blocks[MOST_BLOCKS];
    size_t sizes[MOST_BLOCKS];
} watched_memory;

static void *allocate_watched(void *context, size_t size) {
    watched_memory *memory = context;
    int index = memory->log.requests;
    assert_true(index < MOST_BLOCKS);
    void *block = logged_allocator(&memory->log).allocate(&memory->log, size);
    memory->blocks[index] = block;
    memory->sizes[index] = size;
    return block;
}

static size_t bytes_written(const watched_memory *memory) {
    size_t written = 0;
    for (int i = 0; i < memory->log.requests; i++) {
        for (size_t at = 0; at < memory->sizes[i]; at++) {
            written += memory->blocks[i][at] != UNSET_BYTE;
        }
    }
    return written;
}

/// Marches a block into a wider one, and returns the crowd's hash.
static uint64_t reform(ty_crowd *crowd, ty_company *company) {
    ty_vec2 slots[SOLDIERS];
    for (int i = 0; i < SOLDIERS; i++) {
        ty_unit_def def = ty_unit_default();
        int rank = i / 15, wide_rank = i / 37;
        def.position = (ty_vec2){(float)(i % 15), (float)rank};
        slots[i] = (ty_vec2){(float)(i % 37), (float)wide_rank};
        ty_handle unit;
        assert_ok(ty_crowd_add(crowd, &def, &unit));
        assert_ok(ty_company_enlist(company, unit));
    }
    assert_ok(ty_company_form(company, slots, SOLDIERS, TY_MATCH_NEAREST));
    for (int step = 0; step < 200; step++) {
        assert_ok(ty_company_step(company, 0.1f));
        assert_ok(ty_crowd_step(crowd, 0.1f));
    }
    assert_int_equal(ty_company_inspect(company).census.arrived, SOLDIERS);
    return ty_crowd_hash(crowd);
}

static uint64_t reform_in(watched_memory *memory) {
    ty_crowd_def crowd_def = ty_crowd_default();
    ty_company_def def = ty_company_default();
    crowd_def.capacity = def.capacity = CAPACITY;
    if (memory) {
        // The log comes first in the struct, so one context serves both hooks.
        crowd_def.allocator = def.allocator =
            (ty_allocator){allocate_watched, logged_allocator(NULL).release, memory};
    }
    ty_company *company = NULL;
    assert_ok(ty_crowd_create(&crowd_def, &def.crowd));
    assert_ok(ty_company_create(&def, &company));
    uint64_t hash = reform(def.crowd, company);
    if (memory) {
        assert_true(bytes_written(memory) < memory->log.bytes / 50);
    }
    ty_company_destroy(company);
    ty_crowd_destroy(def.crowd);
    return hash;
}

TEST(a_small_company_leaves_spare_capacity_untouched_and_reads_none_of_it) {
    assert_true(reform_in(&(watched_memory){0}) == reform_in(NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_company_leaves_spare_capacity_untouched_and_reads_none_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
