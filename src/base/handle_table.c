// Issuing and retiring generational handles.
#include "base/handle_table.h"

ty_handle_table ty_handle_table_layout(ty_block *block, int capacity) {
    ty_handle_table table = {.capacity = capacity};
    table.handles = ty_block_take(block, (size_t)capacity, sizeof *table.handles);
    table.entries = ty_block_take(block, (size_t)capacity, sizeof *table.entries);
    return table;
}

static void table_put(ty_handle_table *table, int dense, ty_handle handle) {
    table->handles[dense] = handle;
    table->entries[handle.index] = (ty_handle_entry){dense, handle.generation};
}

static ty_handle next_generation(ty_handle handle) {
    handle.generation = handle.generation % UINT32_MAX + 1;
    return handle;
}

ty_status ty_handle_table_add(ty_handle_table *table, ty_handle *out) {
    if (table->count == table->capacity) {
        return ty_fail_full();
    }
    if (table->count == table->issued) {
        table_put(table, table->count, (ty_handle){(uint32_t)table->issued++, 1});
    }
    table->count++;
    if (out) {
        *out = ty_handle_table_newest(table);
    }
    return ty_ok();
}

void ty_handle_table_remove(ty_handle_table *table, uint32_t index) {
    ty_handle_entry entry = table->entries[index];
    TY_ASSERT(entry.dense < table->count && table->handles[entry.dense].index == index);
    ty_handle retired = next_generation((ty_handle){index, entry.generation});
    table->count--;
    table_put(table, entry.dense, table->handles[table->count]);
    table_put(table, table->count, retired);
}

void ty_handle_table_clear(ty_handle_table *table) {
    for (int index = 0; index < table->issued; index++) {
        int dense = table->entries[index].dense;
        ty_handle retired = next_generation(table->handles[dense]);
        table_put(table, dense, table->handles[index]);
        table_put(table, index, retired);
    }
    table->count = 0;
}
