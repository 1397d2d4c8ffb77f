// A binary heap of indices, each with a bound that is not negative. Ties go to the lesser index.
#ifndef TILTYARD_MAP_HEAP_H
#define TILTYARD_MAP_HEAP_H

#include <stdint.h>
#include <string.h>

typedef struct map_heap {
    uint64_t *entries; // Each is a bound's bits above an index.
    int count;
} map_heap;

static inline void heap_push(map_heap *heap, float bound, int32_t index) {
    uint32_t bits;
    memcpy(&bits, &bound, sizeof bits);
    uint64_t *entries = heap->entries, entry = (uint64_t)bits << 32 | (uint32_t)index;
    int place = heap->count++;
    for (; place > 0 && entry < entries[(place - 1) / 2]; place = (place - 1) / 2) {
        entries[place] = entries[(place - 1) / 2];
    }
    entries[place] = entry;
}

static inline float heap_least_bound(const map_heap *heap) {
    uint32_t bits = (uint32_t)(heap->entries[0] >> 32);
    float bound;
    memcpy(&bound, &bits, sizeof bound);
    return bound;
}

static inline int32_t heap_pop(map_heap *heap) {
    uint64_t *entries = heap->entries, first = entries[0], last = entries[--heap->count];
    int place = 0;
    for (int child; (child = 2 * place + 1) < heap->count; place = child) {
        child += entries[child + 1] < entries[child];
        if (last <= entries[child]) {
            break;
        }
        entries[place] = entries[child];
    }
    entries[place] = last;
    return (int32_t)(uint32_t)first;
}

#endif
