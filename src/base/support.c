// Memory blocks, task running and handles.
#include "base/support.h"

#include <stdlib.h>
#include <string.h>

enum {
    CACHE_LINE = 64
};

bool ty_handle_equal(ty_handle a, ty_handle b) {
    return a.index == b.index && a.generation == b.generation;
}

static void *block_carve(char *start, uint64_t *used, size_t count, size_t size) {
    void *items = start ? start + *used : NULL;
    *used += ((uint64_t)count * size + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
    return items;
}

void *ty_block_take(ty_block *block, size_t count, size_t size) {
    return block_carve(block->zeroed, &block->zeroed_bytes, count, size);
}

void *ty_block_take_unset(ty_block *block, size_t count, size_t size) {
    return block_carve(block->unset, &block->unset_bytes, count, size);
}

ty_status ty_block_allocate(ty_block *block, ty_allocator allocator) {
    if (!allocator.allocate != !allocator.release) {
        return ty_fail(TY_ERROR_ARGUMENT, "an allocator needs both allocate and release");
    }
    uint64_t size = block->zeroed_bytes + block->unset_bytes + CACHE_LINE;
    if (size > SIZE_MAX) {
        return ty_fail(TY_ERROR_MEMORY, "the capacity needs more memory than can be addressed");
    }
    // Where there is virtual memory, calloc zeroes without touching; in WebAssembly it writes all.
    bool all_zeroed = !allocator.allocate && block->unset_bytes == 0;
    char *memory = allocator.allocate ? allocator.allocate(allocator.context, (size_t)size)
                   : all_zeroed       ? calloc(1, (size_t)size)
                                      : malloc((size_t)size);
    if (!memory) {
        return ty_fail(TY_ERROR_MEMORY, "out of memory");
    }
    char *start = memory + (-(uintptr_t)memory % CACHE_LINE);
    if (!all_zeroed) {
        memset(start, 0, (size_t)block->zeroed_bytes);
    }
    *block = (ty_block){.memory = memory, .zeroed = start, .unset = start + block->zeroed_bytes};
    return ty_ok();
}

void ty_release(ty_allocator allocator, void *memory) {
    if (allocator.release) {
        allocator.release(allocator.context, memory);
    } else {
        free(memory);
    }
}

/// It lies in the cache line before an object from ty_create.
typedef struct object_owner {
    ty_allocator allocator;
    void *memory;
} object_owner;

ty_status ty_create(ty_layout *lay_out, const void *def, ty_allocator allocator, void *scratch,
                    size_t size, void *out) {
    ty_block block = {0};
    ty_block_take(&block, 1, CACHE_LINE + size);
    lay_out(scratch, &block, def);
    ty_status status = ty_block_allocate(&block, allocator);
    if (!status.error) {
        object_owner *owner = ty_block_take(&block, 1, CACHE_LINE + size);
        *owner = (object_owner){allocator, block.memory};
        void *object = (char *)owner + CACHE_LINE;
        lay_out(object, &block, def);
        memcpy(out, &object, sizeof object);
    }
    return status;
}

void ty_destroy(void *object) {
    if (object) {
        const object_owner *owner = (void *)((char *)object - CACHE_LINE);
        ty_release(owner->allocator, owner->memory);
    }
}

void ty_run_tasks(ty_parallel parallel, ty_task *task, void *job, int count) {
    if (parallel.parallel_for && count > 1) {
        parallel.parallel_for(parallel.context, task, job, count);
        return;
    }
    for (int i = 0; i < count; i++) {
        task(job, i);
    }
}
