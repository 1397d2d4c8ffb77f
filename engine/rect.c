// Joins and intersects rectangles.
#include "engine/rect.h"

#include <cglm/util.h>

bool rect_is_empty(rect area) {
    return !(area.width > 0 && area.height > 0);
}

rect rect_union(rect a, rect b) {
    if (rect_is_empty(a) || rect_is_empty(b)) {
        return rect_is_empty(a) ? b : a;
    }
    float x = glm_min(a.x, b.x), y = glm_min(a.y, b.y);
    return (rect){x, y, glm_max(a.x + a.width, b.x + b.width) - x,
                  glm_max(a.y + a.height, b.y + b.height) - y};
}

rect rect_intersection(rect a, rect b) {
    float x = glm_max(a.x, b.x), y = glm_max(a.y, b.y);
    rect shared = {x, y, glm_min(a.x + a.width, b.x + b.width) - x,
                   glm_min(a.y + a.height, b.y + b.height) - y};
    return rect_is_empty(shared) ? (rect){0} : shared;
}
