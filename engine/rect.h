// An upright rectangle.
#ifndef ENGINE_RECT_H
#define ENGINE_RECT_H

#include <stdbool.h>

/// In framebuffer pixels from the top left, unless it is said to be on the ground or in a texture.
typedef struct rect {
    float x, y, width, height;
} rect_t;

static inline bool rect_contains(rect_t area, float x, float y) {
    return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

bool rect_is_empty(rect_t area);

/// The least rectangle that holds both. An empty one adds nothing.
rect_t rect_union(rect_t a, rect_t b);

/// All zero if they share nothing.
rect_t rect_intersection(rect_t a, rect_t b);

#endif
