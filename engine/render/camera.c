// A perspective camera and its mapping between the world and the window.
#include "engine/render/camera.h"

#include <float.h>

// The near plane moves out as the eye rises, which keeps depth precise over a huge field.
static const float min_near = 0.1f, near_per_height = 0.05f;

static ty_vec2 target_pixel(const camera_t *camera) {
    return (ty_vec2){camera->viewport.x + camera->viewport.width / 2 + camera->shift.x,
                     camera->viewport.y + camera->viewport.height / 2 + camera->shift.y};
}

camera_t camera_orbit(ty_vec3 target, float yaw, float pitch, float distance, float field_of_view,
                      rect_t viewport) {
    ty_vec3 back = {sinf(yaw) * cosf(pitch), sinf(pitch), cosf(yaw) * cosf(pitch)};
    return (camera_t){.eye = v3_step(target, back, distance),
                      .target = target,
                      .field_of_view = field_of_view,
                      .viewport = viewport};
}

/// Along one axis of the picture: the nearest eye that keeps points within ±`slope`.
typedef struct axis_fit {
    float across, depth;
} axis_fit_t;

static axis_fit_t fit_axis(const ty_vec3 *points, int count, ty_vec3 axis, ty_vec3 forward,
                           float slope) {
    float high = -FLT_MAX, low = FLT_MAX;
    for (int i = 0; i < count; i++) {
        float across = ty_vec3_dot(points[i], axis),
              reach = slope * ty_vec3_dot(points[i], forward);
        high = fmaxf(high, across - reach);
        low = fminf(low, across + reach);
    }
    return (axis_fit_t){(high + low) / 2, (low - high) / (2 * slope)};
}

camera_t camera_fit(camera_t camera, const ty_vec3 *points, int count, rect_t area) {
    if (count < 1 || area.width <= 0 || area.height <= 0) {
        return camera;
    }
    camera_axes_t axes = camera_get_axes(&camera);
    float focal = camera_focal_length(&camera);
    axis_fit_t x = fit_axis(points, count, axes.right, axes.forward, area.width / 2 / focal);
    axis_fit_t y = fit_axis(points, count, axes.up, axes.forward, area.height / 2 / focal);
    camera.eye = ty_vec3_add(ty_vec3_scale(axes.right, x.across), ty_vec3_scale(axes.up, y.across));
    camera.eye = v3_step(camera.eye, axes.forward, fminf(x.depth, y.depth));
    float distance = 0;
    for (int i = 0; i < count; i++) {
        distance += ty_vec3_dot(ty_vec3_sub(points[i], camera.eye), axes.forward) / (float)count;
    }
    camera.target = v3_step(camera.eye, axes.forward, fmaxf(distance, min_near));
    camera.shift =
        (ty_vec2){area.x + area.width / 2 - camera.viewport.x - camera.viewport.width / 2,
                  area.y + area.height / 2 - camera.viewport.y - camera.viewport.height / 2};
    return camera;
}

camera_axes_t camera_get_axes(const camera_t *camera) {
    transform_t frame = transform_along(camera->eye, ty_vec3_sub(camera->target, camera->eye));
    return (camera_axes_t){.right = transform_direction(frame, V3(-1, 0, 0)),
                           .up = transform_direction(frame, V3(0, 1, 0)),
                           .forward = transform_direction(frame, V3(0, 0, 1))};
}

float camera_focal_length(const camera_t *camera) {
    float shorter = fmaxf(1, fminf(camera->viewport.width, camera->viewport.height));
    return shorter / 2 / tanf(camera->field_of_view / 2);
}

/// Pixels that a metre spans at `point`, or 0 if it is behind the camera.
static float pixels_per_metre(const camera_t *camera, ty_vec3 point) {
    float depth = ty_vec3_dot(ty_vec3_sub(point, camera->eye), camera_get_axes(camera).forward);
    return depth > 0 ? camera_focal_length(camera) / depth : 0;
}

bool camera_to_pixel(const camera_t *camera, ty_vec3 point, ty_vec2 *pixel) {
    float scale = pixels_per_metre(camera, point);
    if (scale == 0) {
        return false;
    }
    camera_axes_t axes = camera_get_axes(camera);
    ty_vec3 offset = ty_vec3_sub(point, camera->eye);
    ty_vec2 centre = target_pixel(camera);
    *pixel = (ty_vec2){centre.x + ty_vec3_dot(offset, axes.right) * scale,
                       centre.y - ty_vec3_dot(offset, axes.up) * scale};
    return true;
}

ty_vec3 camera_ray(const camera_t *camera, ty_vec2 pixel) {
    camera_axes_t axes = camera_get_axes(camera);
    ty_vec2 centre = target_pixel(camera);
    ty_vec3 ray = ty_vec3_scale(axes.forward, camera_focal_length(camera));
    ray = v3_step(ray, axes.right, pixel.x - centre.x);
    return ty_vec3_normalize(v3_step(ray, axes.up, centre.y - pixel.y));
}

bool camera_to_ground(const camera_t *camera, ty_vec2 pixel, ty_vec3 *point) {
    ty_vec3 ray = camera_ray(camera, pixel);
    if (ray.y > -FLT_EPSILON) {
        return false;
    }
    *point = v3_step(camera->eye, ray, -camera->eye.y / ray.y);
    point->y = 0;
    return true;
}

float camera_near(const camera_t *camera) {
    return fmaxf(min_near, camera->eye.y * near_per_height);
}

transform_t camera_matrix(const camera_t *camera) {
    camera_axes_t axes = camera_get_axes(camera);
    float half_width = fmaxf(1, camera->viewport.width) / 2;
    float half_height = fmaxf(1, camera->viewport.height) / 2, focal = camera_focal_length(camera);
    transform_t projection = {
        {{focal / half_width, 0, 0, 0},
         {0, focal / half_height, 0, 0},
         {-camera->shift.x / half_width, camera->shift.y / half_height, -1, -1},
         {0, 0, -2 * camera_near(camera), 0}}};
    return transform_within(
        projection, glms_look(v3_to_glm(camera->eye), v3_to_glm(axes.forward), v3_to_glm(axes.up)));
}
