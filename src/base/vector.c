// Vector arithmetic and interpolation.
#include "tiltyard/math.h"

#include <math.h>

float ty_clamp(float value, float min, float max) {
    return value > max ? max : value > min ? value : min;
}

float ty_lerp(float from, float to, float t) {
    return t == 1 ? to : from + (to - from) * t;
}

ty_vec2 ty_vec2_add(ty_vec2 a, ty_vec2 b) {
    return (ty_vec2){a.x + b.x, a.y + b.y};
}

ty_vec2 ty_vec2_sub(ty_vec2 a, ty_vec2 b) {
    return (ty_vec2){a.x - b.x, a.y - b.y};
}

ty_vec2 ty_vec2_scale(ty_vec2 v, float factor) {
    return (ty_vec2){v.x * factor, v.y * factor};
}

float ty_vec2_dot(ty_vec2 a, ty_vec2 b) {
    return a.x * b.x + a.y * b.y;
}

float ty_vec2_cross(ty_vec2 a, ty_vec2 b) {
    return a.x * b.y - a.y * b.x;
}

float ty_vec2_length(ty_vec2 v) {
    return sqrtf(ty_vec2_dot(v, v));
}

float ty_vec2_distance(ty_vec2 a, ty_vec2 b) {
    return ty_vec2_length(ty_vec2_sub(a, b));
}

ty_vec2 ty_vec2_normalize(ty_vec2 v) {
    ty_vec3 unit = ty_vec3_normalize((ty_vec3){v.x, v.y, 0});
    return (ty_vec2){unit.x, unit.y};
}

ty_vec2 ty_vec2_lerp(ty_vec2 from, ty_vec2 to, float t) {
    return (ty_vec2){ty_lerp(from.x, to.x, t), ty_lerp(from.y, to.y, t)};
}

ty_vec2 ty_vec2_rotate(ty_vec2 v, float angle) {
    float cosine = ty_cos(angle);
    float sine = ty_sin(angle);
    return (ty_vec2){v.x * cosine - v.y * sine, v.x * sine + v.y * cosine};
}

ty_vec3 ty_vec3_add(ty_vec3 a, ty_vec3 b) {
    return (ty_vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

ty_vec3 ty_vec3_sub(ty_vec3 a, ty_vec3 b) {
    return (ty_vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

ty_vec3 ty_vec3_scale(ty_vec3 v, float factor) {
    return (ty_vec3){v.x * factor, v.y * factor, v.z * factor};
}

float ty_vec3_dot(ty_vec3 a, ty_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

ty_vec3 ty_vec3_cross(ty_vec3 a, ty_vec3 b) {
    return (ty_vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

float ty_vec3_length(ty_vec3 v) {
    return sqrtf(ty_vec3_dot(v, v));
}

float ty_vec3_distance(ty_vec3 a, ty_vec3 b) {
    return ty_vec3_length(ty_vec3_sub(a, b));
}

ty_vec3 ty_vec3_normalize(ty_vec3 v) {
    // In doubles, where the square of no float overflows or vanishes.
    double x = (double)v.x;
    double y = (double)v.y;
    double z = (double)v.z;
    double length = sqrt(x * x + y * y + z * z);
    if (length == 0) {
        return (ty_vec3){0, 0, 0};
    }
    return (ty_vec3){(float)(x / length), (float)(y / length), (float)(z / length)};
}

ty_vec3 ty_vec3_lerp(ty_vec3 from, ty_vec3 to, float t) {
    return (ty_vec3){ty_lerp(from.x, to.x, t), ty_lerp(from.y, to.y, t), ty_lerp(from.z, to.z, t)};
}

ty_vec3 ty_vec3_from_ground(ty_vec2 ground, float height) {
    return (ty_vec3){ground.x, height, ground.y};
}

ty_vec2 ty_vec3_to_ground(ty_vec3 v) {
    return (ty_vec2){v.x, v.z};
}
