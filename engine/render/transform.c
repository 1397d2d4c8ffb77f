// Builds transforms.
#include "engine/render/transform.h"

static float one_if_zero(float value) {
    return value == 0 ? 1 : value;
}

static transform_t from_axes(ty_vec3 x, ty_vec3 y, ty_vec3 z, ty_vec3 at) {
    return (transform_t){
        {{x.x, x.y, x.z, 0}, {y.x, y.y, y.z, 0}, {z.x, z.y, z.z, 0}, {at.x, at.y, at.z, 1}}};
}

transform_t transform_from(placement_t placement) {
    transform_t result = glms_euler_by_order(
        (vec3s){{placement.pitch, placement.yaw, placement.roll}}, GLM_EULER_YXZ);
    vec3s stretch = v3_to_glm(placement.stretch);
    for (int axis = 0; axis < 3; axis++) {
        float scale = one_if_zero(placement.scale) * one_if_zero(stretch.raw[axis]);
        result.col[axis] = glms_vec4_scale(result.col[axis], scale);
    }
    result.col[3] = glms_vec4(v3_to_glm(placement.at), 1);
    return result;
}

transform_t transform_along(ty_vec3 at, ty_vec3 direction) {
    ty_vec3 z = ty_vec3_length(direction) > 0 ? ty_vec3_normalize(direction) : V3(0, 0, 1);
    ty_vec3 x = z.x == 0 && z.z == 0 ? V3(1, 0, 0) : ty_vec3_normalize(V3(z.z, 0, -z.x));
    return from_axes(x, ty_vec3_cross(z, x), z, at);
}

transform_t transform_between(ty_vec3 from, ty_vec3 to, float radius) {
    ty_vec3 stretch = {radius, radius, ty_vec3_distance(from, to)};
    return transform_within(transform_along(from, ty_vec3_sub(to, from)),
                            PLACE(.stretch = stretch));
}
