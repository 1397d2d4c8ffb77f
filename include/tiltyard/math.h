/// Vectors, angles and elementary functions that give the same bits on every platform.
///
/// libm's sin, cos, atan2 and exp differ between systems, which breaks replays; its sqrt, floor,
/// fabs and fmod do not. Nothing here is inline, so the caller's compiler flags change no result.
/// Nothing here fails: an argument outside a function's domain gives NaN.
#ifndef TILTYARD_MATH_H
#define TILTYARD_MATH_H

#include "base.h"

#define TY_PI 3.14159265358979323846f
#define TY_TAU 6.28318530717958647692f ///< A whole turn.

/// The sine of `angle` radians.
TY_API float ty_sin(float angle);

/// The cosine of `angle` radians.
TY_API float ty_cos(float angle);

/// The angle from +x to (x, y), from -pi to pi. It is 0 at the origin.
TY_API float ty_atan2(float y, float x);

/// e to the power `x`.
TY_API float ty_exp(float x);

/// The natural logarithm of `x`.
TY_API float ty_log(float x);

/// The same direction as `angle`, from -pi to pi.
TY_API float ty_angle_wrap(float angle);

/// `angle` turned the short way toward `target` by at most `max_turn` radians, and wrapped.
TY_API float ty_angle_toward(float angle, float target, float max_turn);

/// The angle a fraction `t` of the short way from `from` to `to`, wrapped.
TY_API float ty_angle_lerp(float from, float to, float t);

/// `value` held between `min` and `max`. NaN gives `min`.
TY_API float ty_clamp(float value, float min, float max);

/// The value a fraction `t` of the way from `from` to `to`: exactly those at 0 and 1.
TY_API float ty_lerp(float from, float to, float t);

/// a + b.
TY_API ty_vec2 ty_vec2_add(ty_vec2 a, ty_vec2 b);

/// a - b.
TY_API ty_vec2 ty_vec2_sub(ty_vec2 a, ty_vec2 b);

/// v times `factor`.
TY_API ty_vec2 ty_vec2_scale(ty_vec2 v, float factor);

/// The dot product.
TY_API float ty_vec2_dot(ty_vec2 a, ty_vec2 b);

/// a.x * b.y - a.y * b.x: positive where the short turn from a to b goes from +x toward +y.
TY_API float ty_vec2_cross(ty_vec2 a, ty_vec2 b);

/// The length of v.
TY_API float ty_vec2_length(ty_vec2 v);

/// The distance between two points.
TY_API float ty_vec2_distance(ty_vec2 a, ty_vec2 b);

/// v at length 1, or zero if v is zero.
TY_API ty_vec2 ty_vec2_normalize(ty_vec2 v);

/// ty_lerp on each part.
TY_API ty_vec2 ty_vec2_lerp(ty_vec2 from, ty_vec2 to, float t);

/// v turned by `angle` radians, from +x toward +y.
TY_API ty_vec2 ty_vec2_rotate(ty_vec2 v, float angle);

/// a + b.
TY_API ty_vec3 ty_vec3_add(ty_vec3 a, ty_vec3 b);

/// a - b.
TY_API ty_vec3 ty_vec3_sub(ty_vec3 a, ty_vec3 b);

/// v times `factor`.
TY_API ty_vec3 ty_vec3_scale(ty_vec3 v, float factor);

/// The dot product.
TY_API float ty_vec3_dot(ty_vec3 a, ty_vec3 b);

/// The right-handed cross product.
TY_API ty_vec3 ty_vec3_cross(ty_vec3 a, ty_vec3 b);

/// The length of v.
TY_API float ty_vec3_length(ty_vec3 v);

/// The distance between two points.
TY_API float ty_vec3_distance(ty_vec3 a, ty_vec3 b);

/// v at length 1, or zero if v is zero.
TY_API ty_vec3 ty_vec3_normalize(ty_vec3 v);

/// ty_lerp on each part.
TY_API ty_vec3 ty_vec3_lerp(ty_vec3 from, ty_vec3 to, float t);

/// The point `height` metres above a point on the ground, such as a unit's position.
TY_API ty_vec3 ty_vec3_from_ground(ty_vec2 ground, float height);

/// The X and Z of v, as a point or direction on the ground.
TY_API ty_vec2 ty_vec3_to_ground(ty_vec3 v);

#endif
