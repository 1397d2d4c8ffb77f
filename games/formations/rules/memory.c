// Taking, retaking and freeing the rules' blocks.
#include "games/formations/rules/memory.h"

#include <stdlib.h>
#include <string.h>

static void *allocate_zeroed(ty_allocator source, size_t size) {
    if (!source.allocate) {
        return calloc(1, size); // Pages that are never touched cost nothing.
    }
    void *block = source.allocate(source.context, size);
    return block ? memset(block, 0, size) : NULL;
}

void *memory_take(kept_memory *memory, size_t size) {
    if (memory->next == memory->count) {
        void *block =
            memory->count < MOST_KEPT_BLOCKS ? allocate_zeroed(memory->source, size) : NULL;
        if (!block) {
            return NULL;
        }
        memory->blocks[memory->count++] = block;
    }
    return memory->blocks[memory->next++];
}

static void *take_block(void *memory, size_t size) {
    return memory_take(memory, size);
}

static void keep_block(void *memory, void *block) {
    (void)memory;
    (void)block;
}

ty_allocator memory_allocator(kept_memory *memory) {
    return (ty_allocator){.allocate = take_block, .release = keep_block, .context = memory};
}

void memory_release(kept_memory memory) {
    for (int i = 0; i < memory.count; i++) {
        if (memory.source.release) {
            memory.source.release(memory.source.context, memory.blocks[i]);
        } else {
            free(memory.blocks[i]);
        }
    }
}
