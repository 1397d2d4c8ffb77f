// Tests boxes against a camera's view.
#include "engine/render/visibility.h"

frustum_t frustum_of(const camera_t *view) {
    transform_t rows = glms_mat4_transpose(camera_matrix(view));
    frustum_t sight;
    for (int i = 0; i < 4; i++) {
        vec4s across = glms_vec4_scale(rows.col[i / 2], i % 2 ? -1 : 1);
        sight.sides[i] = glms_plane_normalize(glms_vec4_add(rows.col[3], across));
    }
    return sight;
}

bool frustum_touches(const frustum_t *sight, bounds_t box) {
    for (int i = 0; i < 4; i++) {
        vec4s side = sight->sides[i];
        float deepest = side.x * (side.x > 0 ? box.high.x : box.low.x) +
                        side.y * (side.y > 0 ? box.high.y : box.low.y) +
                        side.z * (side.z > 0 ? box.high.z : box.low.z) + side.w;
        if (deepest < 0) {
            return false;
        }
    }
    return true;
}

static ty_vec3 corner_of(bounds_t box, int corner) {
    return (ty_vec3){corner & 1 ? box.high.x : box.low.x, corner & 2 ? box.high.y : box.low.y,
                     corner & 4 ? box.high.z : box.low.z};
}

bool disc_hides(upright_disc_t cover, ty_vec3 eye, bounds_t box) {
    bool hidden = box.high.z < cover.centre.z && cover.centre.z < eye.z;
    for (int corner = 0; hidden && corner < 8; corner++) {
        ty_vec3 point = corner_of(box, corner);
        ty_vec3 crossing = ty_vec3_lerp(eye, point, (eye.z - cover.centre.z) / (eye.z - point.z));
        hidden = ty_vec3_distance(crossing, cover.centre) < cover.radius;
    }
    return hidden;
}

bounds_t bounds_transformed(bounds_t box, const transform_t *place) {
    vec3s ends[2] = {v3_to_glm(box.low), v3_to_glm(box.high)};
    vec4s low = place->col[3], high = low;
    for (int axis = 0; axis < 3; axis++) {
        vec4s a = glms_vec4_scale(place->col[axis], ends[0].raw[axis]);
        vec4s b = glms_vec4_scale(place->col[axis], ends[1].raw[axis]);
        low = glms_vec4_add(low, glms_vec4_minv(a, b));
        high = glms_vec4_add(high, glms_vec4_maxv(a, b));
    }
    return (bounds_t){{low.x, low.y, low.z}, {high.x, high.y, high.z}};
}

rect_t bounds_on_screen(bounds_t box, const camera_t *view) {
    rect_t covered = {0};
    for (int corner = 0; corner < 8; corner++) {
        ty_vec2 pixel;
        if (!camera_to_pixel(view, corner_of(box, corner), &pixel)) {
            frustum_t sight = frustum_of(view);
            return frustum_touches(&sight, box) ? view->viewport : (rect_t){0};
        }
        rect_t around = view->viewport;
        pixel.x = ty_clamp(pixel.x, around.x - 2, around.x + around.width + 2);
        pixel.y = ty_clamp(pixel.y, around.y - 2, around.y + around.height + 2);
        covered = rect_union(covered, (rect_t){floorf(pixel.x) - 1, floorf(pixel.y) - 1, 3, 3});
    }
    return rect_intersection(covered, view->viewport);
}
