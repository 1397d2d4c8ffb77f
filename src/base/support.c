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

void *ty_block_take(ty_block *block, size_t count, size_t size) {
    void *items = block->start ? block->start + block->used : NULL;
    block->used += ((uint64_t)count * size + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
    return items;
}

ty_status ty_block_allocate(ty_block *block, ty_allocator allocator) {
    if (!allocator.allocate != !allocator.release) {
        return ty_fail(TY_ERROR_ARGUMENT, "an allocator needs both allocate and release");
    }
    if (block->used > SIZE_MAX - CACHE_LINE) {
        return ty_fail(TY_ERROR_MEMORY, "the capacity needs more memory than can be addressed");
    }
    size_t size = (size_t)block->used + CACHE_LINE;
    // calloc leaves pages untouched, so capacity that is never used costs no memory.
    char *memory =
        allocator.allocate ? allocator.allocate(allocator.context, size) : calloc(1, size);
    if (!memory) {
        return ty_fail(TY_ERROR_MEMORY, "out of memory");
    }
    if (allocator.allocate) {
        memset(memory, 0, size);
    }
    *block = (ty_block){.memory = memory, .start = memory + (-(uintptr_t)memory % CACHE_LINE)};
    return ty_ok();
}

void ty_release(ty_allocator allocator, void *memory) {
    if (!allocator.release) {
        free(memory);
    } else if (memory) {
        allocator.release(allocator.context, memory);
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
