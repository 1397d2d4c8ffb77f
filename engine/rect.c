// Joins and intersects rectangles.
#include "engine/rect.h"

#include <cglm/util.h>

bool rect_is_empty(rect_t area) {
    return !(area.width > 0 && area.height > 0);
}

rect_t rect_union(rect_t a, rect_t b) {
    if (rect_is_empty(a) || rect_is_empty(b)) {
        return rect_is_empty(a) ? b : a;
    }
    float x = glm_min(a.x, b.x), y = glm_min(a.y, b.y);
    return (rect_t){x, y, glm_max(a.x + a.width, b.x + b.width) - x,
                    glm_max(a.y + a.height, b.y + b.height) - y};
}

rect_t rect_intersection(rect_t a, rect_t b) {
    float x = glm_max(a.x, b.x), y = glm_max(a.y, b.y);
    rect_t shared = {x, y, glm_min(a.x + a.width, b.x + b.width) - x,
                     glm_min(a.y + a.height, b.y + b.height) - y};
    return rect_is_empty(shared) ? (rect_t){0} : shared;
}
