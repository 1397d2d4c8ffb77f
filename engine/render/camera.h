// A perspective camera and its mapping between the world and the window. Needs no GL.
#ifndef ENGINE_RENDER_CAMERA_H
#define ENGINE_RENDER_CAMERA_H

#include "engine/rect.h"
#include "engine/render/transform.h"

/// Pixels are the framebuffer's, from its top left.
typedef struct camera {
    ty_vec3 eye, target;
    float field_of_view; ///< Radians across the shorter side of the viewport.
    rect_t viewport;
    ty_vec2 shift; ///< Pixels from the viewport's centre to where the target appears.
} camera_t;

/// The camera's unit axes in the world.
typedef struct camera_axes {
    ty_vec3 right, up, forward;
} camera_axes_t;

/// Looks at `target` from `distance` away: from +Z at yaw 0 and +X at yaw π/2, and `pitch` radians
/// downwards.
camera_t camera_orbit(ty_vec3 target, float yaw, float pitch, float distance, float field_of_view,
                      rect_t viewport);

/// Moves `camera`, without turning it, as near as keeps all the points inside `area`, and centres
/// them there.
camera_t camera_fit(camera_t camera, const ty_vec3 *points, int count, rect_t area);

camera_axes_t camera_get_axes(const camera_t *camera);

/// Pixels that a metre spans, one metre ahead.
float camera_focal_length(const camera_t *camera);

/// False, with `pixel` unchanged, if the point is behind the camera.
bool camera_to_pixel(const camera_t *camera, ty_vec3 point, ty_vec2 *pixel);

/// The unit direction from the eye through a pixel.
ty_vec3 camera_ray(const camera_t *camera, ty_vec2 pixel);

/// Where a pixel's ray meets the ground. False, with `point` unchanged, at or above the horizon.
bool camera_to_ground(const camera_t *camera, ty_vec2 pixel, ty_vec3 *point);

/// Metres ahead within which nothing is drawn. There is no far limit.
float camera_near(const camera_t *camera);

/// From the world to clip space.
transform_t camera_matrix(const camera_t *camera);

#endif
