/// A fixed store of same-sized items that come and go, named by handles.
#ifndef TILTYARD_POOL_H
#define TILTYARD_POOL_H

#include "base.h"

typedef struct ty_pool ty_pool;

typedef struct ty_pool_def {
    int capacity;           ///< Most items alive at once, 1 to TY_CAPACITY_LIMIT. Default 256.
    size_t item_size;       ///< From sizeof, 1 byte to 1 MiB. It has no default.
    ty_allocator allocator; ///< Zero for malloc and free.
} ty_pool_def;

/// The defaults above.
TY_API ty_pool_def ty_pool_default(void);

/// Makes an empty pool. Fails with TY_ERROR_ARGUMENT or TY_ERROR_MEMORY.
TY_API ty_status ty_pool_create(const ty_pool_def *def, ty_pool **out);

/// Frees the pool and its items. Null is fine.
TY_API void ty_pool_destroy(ty_pool *pool);

/// Takes an item whose bytes are all zero. Fails with TY_ERROR_FULL.
TY_API ty_status ty_pool_add(ty_pool *pool, ty_handle *out);

/// Gives an item back, and its handle turns stale. Fails with TY_ERROR_STALE_HANDLE.
TY_API ty_status ty_pool_remove(ty_pool *pool, ty_handle handle);

/// Removes every item. The next ones added get the indices 0, 1, 2 and so on.
TY_API void ty_pool_clear(ty_pool *pool);

/// The item, or null if the handle is stale. An item never moves while it lives.
TY_API void *ty_pool_get(const ty_pool *pool, ty_handle handle);

/// The item whose handle has this `index`, or null if there is none. If there is one, its handle
/// goes to `handle`, which may be null. Counting up to the capacity visits the items in the order
/// of memory, which is the quickest way through a large pool, and any may be removed on the way.
TY_API void *ty_pool_at(const ty_pool *pool, int index, ty_handle *handle);

/// The live items. Adding appends and removing moves the last into the gap, so walk the span
/// backward to remove as you go. Its count is that at the time of the call.
TY_API ty_handle_span ty_pool_handles(const ty_pool *pool);

/// Writes a save of the handles and items to `bytes`, and its length to `size`; with null and 0,
/// only the length. Fails with TY_ERROR_FULL if `capacity` is too small. See docs/saves.md. Items
/// are copied as bytes, so keep pointers out of them.
TY_API ty_status ty_pool_save(const ty_pool *pool, void *bytes, size_t capacity, size_t *size);

/// Replaces the state with a saved one, whose handles are then valid. The `item_size` must be the
/// same. Fails with TY_ERROR_BAD_SAVE, or TY_ERROR_FULL if it does not fit.
TY_API ty_status ty_pool_load(ty_pool *pool, const void *bytes, size_t size);

/// A hash of all that a save holds, for checking that two runs agree.
TY_API uint64_t ty_pool_hash(const ty_pool *pool);

#endif
