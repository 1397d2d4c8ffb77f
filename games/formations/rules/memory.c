// Taking, retaking and freeing the rules' blocks.
#include "games/formations/rules/memory.h"

void *memory_take(kept_memory_t *memory, size_t size) {
    if (memory->next == memory->count) {
        void *block =
            memory->count < MOST_KEPT_BLOCKS ? rules_allocate(memory->source, size) : NULL;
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

ty_allocator memory_allocator(kept_memory_t *memory) {
    return (ty_allocator){.allocate = take_block, .release = keep_block, .context = memory};
}

void memory_release(kept_memory_t memory) {
    for (int i = 0; i < memory.count; i++) {
        rules_release(memory.source, memory.blocks[i]);
    }
}
