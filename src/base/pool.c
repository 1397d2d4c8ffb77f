// The pool: a handle table, and an item at each handle's index.
#include "tiltyard/pool.h"

#include "base/save.h"

#include <string.h>

enum {
    POOL_MAX_ITEM_SIZE = 1 << 20
};

struct ty_pool {
    ty_handle_table table;
    char *items;
    size_t item_size;
};

ty_pool_def ty_pool_default(void) {
    return (ty_pool_def){.capacity = 256};
}

static void lay_out_pool(void *object, ty_block *block, const void *context) {
    const ty_pool_def *def = context;
    ty_pool *pool = object;
    pool->item_size = def->item_size;
    pool->table = ty_handle_table_layout(block, def->capacity);
    pool->items = ty_block_take(block, (size_t)def->capacity, def->item_size);
}

ty_status ty_pool_create(const ty_pool_def *def, ty_pool **out) {
    if (!def || !out) {
        return ty_fail_create();
    }
    if (!ty_is_capacity(def->capacity)) {
        return ty_fail_capacity();
    }
    if (def->item_size == 0 || def->item_size > POOL_MAX_ITEM_SIZE) {
        return ty_fail(TY_ERROR_ARGUMENT, "item_size must be from 1 byte to 1 MiB");
    }
    return ty_create(lay_out_pool, def, def->allocator, &(ty_pool){0}, sizeof **out, out);
}

void ty_pool_destroy(ty_pool *pool) {
    ty_destroy(pool);
}

static void *pool_item(const ty_pool *pool, uint32_t index) {
    return pool->items + index * pool->item_size;
}

ty_status ty_pool_add(ty_pool *pool, ty_handle *out) {
    ty_status status = pool ? ty_handle_table_add(&pool->table, out) : ty_fail_null();
    if (!status.error) {
        memset(pool_item(pool, ty_handle_table_newest(&pool->table).index), 0, pool->item_size);
    }
    return status;
}

ty_status ty_pool_remove(ty_pool *pool, ty_handle handle) {
    if (!pool) {
        return ty_fail_null();
    }
    if (ty_handle_table_find(&pool->table, handle) < 0) {
        return ty_fail_stale();
    }

    ty_handle_table_remove(&pool->table, handle.index);
    return ty_ok();
}

void ty_pool_clear(ty_pool *pool) {
    if (pool) {
        ty_handle_table_clear(&pool->table);
    }
}

void *ty_pool_get(const ty_pool *pool, ty_handle handle) {
    bool live = pool && ty_handle_table_find(&pool->table, handle) >= 0;
    return live ? pool_item(pool, handle.index) : NULL;
}

void *ty_pool_at(const ty_pool *pool, int index, ty_handle *handle) {
    if (!pool || index < 0 || index >= pool->table.issued) {
        return NULL;
    }
    ty_handle_entry entry = pool->table.entries[index];
    if (entry.dense >= pool->table.count) {
        return NULL;
    }
    if (handle) {
        *handle = (ty_handle){(uint32_t)index, entry.generation};
    }
    return pool_item(pool, (uint32_t)index);
}

ty_handle_span ty_pool_handles(const ty_pool *pool) {
    return pool ? (ty_handle_span){pool->table.handles, pool->table.count} : (ty_handle_span){0};
}

static void describe_pool(ty_archive *archive, void *object) {
    ty_pool *pool = object;
    int item_size = (int)pool->item_size;
    if (TY_SAVE_VALUE(archive, "item_size", item_size, TY_RANGE_ANY) != (double)pool->item_size) {
        ty_save_refuse(archive, ty_fail(TY_ERROR_BAD_SAVE, "the save has another item_size"));
    }
    int count = ty_save_handles(archive, "handles", &pool->table).count;
    ty_save_field(archive, &(ty_field){.name = "items",
                                       .type = TY_VALUE_U8,
                                       .size = pool->item_size,
                                       .items = pool->items,
                                       .stride = pool->item_size,
                                       .count = count,
                                       .range = TY_RANGE_ANY,
                                       .order = pool->table.handles});
}

TY_DEFINE_SAVE(pool, "pool", 1)
