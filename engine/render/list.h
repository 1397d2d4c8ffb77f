// A growing array of any type, which keeps its memory when emptied.
#ifndef ENGINE_RENDER_LIST_H
#define ENGINE_RENDER_LIST_H

#include <stddef.h>

#define LIST(type)           \
    struct {                 \
        type *items;         \
        int count, capacity; \
    }

/// Adds `extra` unset items and gives the first. Ends the program if memory runs out.
#define LIST_EXTEND(list, extra)                                                           \
    ((list)->items = list_grown((list)->items, &(list)->capacity, (list)->count + (extra), \
                                sizeof *(list)->items),                                    \
     (list)->count += (extra), (list)->items + (list)->count - (extra))

#define LIST_PUSH(list, ...) (*LIST_EXTEND(list, 1) = (__VA_ARGS__))

void *list_reallocate(void *items, int *capacity, int needed, size_t item_size);

static inline void *list_grown(void *items, int *capacity, int needed, size_t item_size) {
    return items && needed <= *capacity ? items
                                        : list_reallocate(items, capacity, needed, item_size);
}

#endif
