// The growable array of every layer above the library.
//
// All zero is empty. Set `count` to 0 to empty one and keep its memory. The macros evaluate `array`
// and `extra` more than once.
#ifndef UTIL_ARRAY_H
#define UTIL_ARRAY_H

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ARRAY(type)          \
    struct {                 \
        type *items;         \
        int count, capacity; \
    }

/// Makes room for `extra` more items, which may move the others. False if memory runs out.
#define ARRAY_RESERVE(array, extra)                                                    \
    (((array)->items && (int64_t)(extra) <= (array)->capacity - (array)->count) ||     \
     array_grow(&(array)->items, &(array)->capacity, (array)->count, (int64_t)(extra), \
                sizeof *(array)->items))

/// Appends `extra` unset items and gives the first, or null if memory runs out. Use it wherever
/// input decides the size.
#define ARRAY_TRY_EXTEND(array, extra)                                        \
    (ARRAY_RESERVE(array, extra)                                              \
         ? (array)->items + (((array)->count += (int)(extra)) - (int)(extra)) \
         : NULL)

/// The same, but it ends the program if memory runs out.
#define ARRAY_EXTEND(array, extra)                                               \
    (array_require(ARRAY_RESERVE(array, extra)), (array)->count += (int)(extra), \
     (array)->items + (array)->count - (extra))

#define ARRAY_PUSH(array, ...) (*ARRAY_EXTEND(array, 1) = (__VA_ARGS__))

#define ARRAY_FREE(array) \
    (free((array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)

static inline void *array_allocate(size_t size) {
#ifdef _WIN32
    return malloc(size); // It has no aligned_alloc, and runs only the tools.
#else
    const size_t alignment = 32; // What cglm's matrices need with AVX; realloc gives 16.
    return aligned_alloc(alignment, (size / alignment + 1) * alignment);
#endif
}

/// `items` is the address of an array's pointer, whatever its type.
static inline bool array_grow(void *items, int *capacity, int count, int64_t extra, size_t size) {
    int64_t room = (count + extra) * 3 / 2 + 16;
    if (room > INT_MAX || (uint64_t)room > SIZE_MAX / 2 / size) {
        return false;
    }
    void *old, *grown = array_allocate((size_t)room * size);
    if (!grown) {
        return false;
    }
    memcpy(&old, items, sizeof old);
    if (old) {
        memcpy(grown, old, (size_t)count * size);
        free(old);
    }
    memcpy(items, &grown, sizeof grown);
    *capacity = (int)room;
    return true;
}

static inline void array_require(bool reserved) {
    if (!reserved) {
        fputs("tiltyard: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
}

#endif
