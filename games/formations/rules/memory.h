// The blocks that the rules own. They are kept until the end, and can be handed out a second time,
// so that a round can be built afresh in the middle of a step that must not allocate.
#ifndef GAMES_FORMATIONS_RULES_MEMORY_H
#define GAMES_FORMATIONS_RULES_MEMORY_H

#include "games/rules.h"

enum {
    MOST_KEPT_BLOCKS = 12
};

/// Zero it and set `source`.
typedef struct kept_memory {
    ty_allocator source;
    void *blocks[MOST_KEPT_BLOCKS];
    int count;
    int next; ///< Set it back to take the same blocks again, in the same order.
} kept_memory_t;

/// The next block, or null. A new one is zeroed; one that is taken again is not.
void *memory_take(kept_memory_t *memory, size_t size);

/// Takes blocks with memory_take, and leaves them for memory_release.
ty_allocator memory_allocator(kept_memory_t *memory);

/// Frees every block. It is given a copy, so that the original may lie in one of them.
void memory_release(kept_memory_t memory);

#endif
