// Tests boxes against a camera's view.
#include "engine/render/culling.h"

frustum_t frustum_of(const camera_t *camera) {
    transform_t rows = glms_mat4_transpose(camera_matrix(camera));
    frustum_t frustum;
    for (int i = 0; i < 4; i++) {
        vec4s across = glms_vec4_scale(rows.col[i / 2], i % 2 ? -1 : 1);
        frustum.sides[i] = glms_plane_normalize(glms_vec4_add(rows.col[3], across));
    }
    return frustum;
}

bool frustum_touches(const frustum_t *frustum, bounds_t box) {
    for (int i = 0; i < 4; i++) {
        vec4s side = frustum->sides[i];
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

bounds_t bounds_transformed(bounds_t box, const transform_t *transform) {
    vec3s ends[2] = {v3_to_glm(box.low), v3_to_glm(box.high)};
    vec4s low = transform->col[3], high = low;
    for (int axis = 0; axis < 3; axis++) {
        vec4s a = glms_vec4_scale(transform->col[axis], ends[0].raw[axis]);
        vec4s b = glms_vec4_scale(transform->col[axis], ends[1].raw[axis]);
        low = glms_vec4_add(low, glms_vec4_minv(a, b));
        high = glms_vec4_add(high, glms_vec4_maxv(a, b));
    }
    return (bounds_t){{low.x, low.y, low.z}, {high.x, high.y, high.z}};
}

rect_t bounds_on_screen(bounds_t box, const camera_t *camera) {
    rect_t covered = {0};
    for (int corner = 0; corner < 8; corner++) {
        ty_vec2 pixel;
        if (!camera_to_pixel(camera, corner_of(box, corner), &pixel)) {
            frustum_t frustum = frustum_of(camera);
            return frustum_touches(&frustum, box) ? camera->viewport : (rect_t){0};
        }
        rect_t around = camera->viewport;
        pixel.x = ty_clamp(pixel.x, around.x - 2, around.x + around.width + 2);
        pixel.y = ty_clamp(pixel.y, around.y - 2, around.y + around.height + 2);
        covered = rect_union(covered, (rect_t){floorf(pixel.x) - 1, floorf(pixel.y) - 1, 3, 3});
    }
    return rect_intersection(covered, camera->viewport);
}
