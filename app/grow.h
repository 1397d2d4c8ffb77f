// Arrays that grow as a file is read or a round is recorded.
#ifndef APP_GROW_H
#define APP_GROW_H

#include <stdbool.h>
#include <stddef.h>

typedef struct growing {
    void *items;
    size_t count, capacity;
} growing_t;

/// Adds `count` items of `size` bytes and returns the first, not zeroed. Null if out of memory.
void *grow(growing_t *array, size_t count, size_t size);
void growing_free(growing_t *array);

#endif
