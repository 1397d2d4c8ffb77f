// Growing by doubling.
#include "app/grow.h"

#include <stdlib.h>

void *grow(growing_t *array, size_t count, size_t size) {
    if (!array->items || array->count + count > array->capacity) {
        size_t capacity = 2 * array->capacity + count + 16;
        void *items = realloc(array->items, capacity * size);
        if (!items) {
            return NULL;
        }
        array->items = items;
        array->capacity = capacity;
    }
    array->count += count;
    return (char *)array->items + (array->count - count) * size;
}

void growing_free(growing_t *array) {
    free(array->items);
    *array = (growing_t){0};
}
