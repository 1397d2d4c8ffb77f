// Grows the arrays of list.h.
#include "engine/render/list.h"

#include <stdio.h>
#include <stdlib.h>

void *list_reallocate(void *items, int *capacity, int needed, size_t item_size) {
    *capacity = needed + needed / 2 + 16;
    void *grown = realloc(items, (size_t)*capacity * item_size);
    if (!grown) {
        fputs("tiltyard: out of memory while drawing\n", stderr);
        exit(EXIT_FAILURE);
    }
    return grown;
}
