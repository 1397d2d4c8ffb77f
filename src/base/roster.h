// Generational handles for any object whose items come and go.
//
// The first `count` handles are the live ones, packed so that an owner can keep its own arrays in
// the same order. After them, up to `issued`, lie the free indices with their next generations.
#ifndef TILTYARD_BASE_ROSTER_H
#define TILTYARD_BASE_ROSTER_H

#include "base/support.h"

typedef struct ty_seat {
    int place;           ///< In `handles`.
    uint32_t generation; ///< A copy, so that finding a handle reads one place in memory.
} ty_seat;

typedef struct ty_roster {
    ty_handle *handles;
    ty_seat *seats; ///< By a handle's index.
    int count, issued, capacity;
} ty_roster;

static inline bool ty_is_capacity(int capacity) {
    return capacity >= 1 && capacity <= TY_CAPACITY_LIMIT;
}

static inline ty_status ty_fail_capacity(void) {
    return ty_fail(TY_ERROR_ARGUMENT, "the capacity must be from 1 to 16,777,216");
}

ty_roster ty_roster_layout(ty_block *block, int capacity);

/// The new handle's place is `count - 1`. `out` may be null. Fails with TY_ERROR_FULL.
ty_status ty_roster_add(ty_roster *roster, ty_handle *out);

/// The handle that ty_roster_add has just issued.
static inline ty_handle ty_roster_newest(const ty_roster *roster) {
    return roster->handles[roster->count - 1];
}

/// Retires the live handle with this index, and moves the last live one to its place. An owner
/// whose items are packed does the same with its item at `count`.
void ty_roster_remove(ty_roster *roster, uint32_t index);

/// Makes every handle stale, and puts the indices back in order.
void ty_roster_clear(ty_roster *roster);

/// The handle's place, or -1 if it is stale.
static inline int ty_roster_find(const ty_roster *roster, ty_handle handle) {
    if (handle.index >= (uint32_t)roster->issued) {
        return -1;
    }
    ty_seat seat = roster->seats[handle.index];
    return seat.place < roster->count && seat.generation == handle.generation ? seat.place : -1;
}

static inline ty_status ty_fail_stale(void) {
    return ty_fail(TY_ERROR_STALE_HANDLE, "the handle is zero, or what it named is gone");
}

static inline ty_status ty_fail_full(void) {
    return ty_fail(TY_ERROR_FULL, "the capacity set at creation is used up");
}

#endif
