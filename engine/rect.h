// A part of the window.
#ifndef ENGINE_RECT_H
#define ENGINE_RECT_H

#include <stdbool.h>

/// In framebuffer pixels from the top left.
typedef struct rect {
    float x, y, width, height;
} rect;

static inline bool rect_contains(rect area, float x, float y) {
    return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

#endif
