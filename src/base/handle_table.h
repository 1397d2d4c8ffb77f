// Generational handles for any object whose items come and go.
//
// The first `count` handles are the live ones, packed so that an owner can keep its own arrays in
// the same order. After them, up to `issued`, lie the free indices with their next generations.
#ifndef TILTYARD_BASE_HANDLE_TABLE_H
#define TILTYARD_BASE_HANDLE_TABLE_H

#include "base/support.h"

typedef struct ty_handle_entry {
    int dense;           ///< The handle's dense index: where it lies in `handles`.
    uint32_t generation; ///< A copy, so that finding a handle reads one place in memory.
} ty_handle_entry;

typedef struct ty_handle_table {
    ty_handle *handles;
    ty_handle_entry *entries; ///< By a handle's index.
    int count, issued, capacity;
} ty_handle_table;

static inline bool ty_is_capacity(int capacity) {
    return capacity >= 1 && capacity <= TY_CAPACITY_LIMIT;
}

static inline ty_status ty_fail_capacity(void) {
    return ty_fail(TY_ERROR_ARGUMENT, "the capacity must be from 1 to 16,777,216");
}

ty_handle_table ty_handle_table_layout(ty_block *block, int capacity);

/// The new handle's dense index is `count - 1`. `out` may be null. Fails with TY_ERROR_FULL.
ty_status ty_handle_table_add(ty_handle_table *table, ty_handle *out);

/// The handle that ty_handle_table_add has just issued.
static inline ty_handle ty_handle_table_newest(const ty_handle_table *table) {
    return table->handles[table->count - 1];
}

/// Retires the live handle with this index, and moves the last live one into the gap. An owner
/// whose items are packed does the same with its item at `count`.
void ty_handle_table_remove(ty_handle_table *table, uint32_t index);

/// Gives the live handle with this index a new dense index, for an owner that sorts its items. The
/// table is whole again once every live handle has been given one.
static inline void ty_handle_table_move(ty_handle_table *table, uint32_t index, int dense) {
    table->entries[index].dense = dense;
    table->handles[dense] = (ty_handle){index, table->entries[index].generation};
}

/// Makes every handle stale, and puts the indices back in order.
void ty_handle_table_clear(ty_handle_table *table);

/// The handle's dense index, or -1 if it is stale.
static inline int ty_handle_table_find(const ty_handle_table *table, ty_handle handle) {
    if (handle.index >= (uint32_t)table->issued) {
        return -1;
    }
    ty_handle_entry entry = table->entries[handle.index];
    return entry.dense < table->count && entry.generation == handle.generation ? entry.dense : -1;
}

static inline ty_status ty_fail_stale(void) {
    return ty_fail(TY_ERROR_STALE_HANDLE, "the handle is zero, or what it named is gone");
}

static inline ty_status ty_fail_full(void) {
    return ty_fail(TY_ERROR_FULL, "the capacity set at creation is used up");
}

#endif
