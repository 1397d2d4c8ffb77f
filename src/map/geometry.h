// Exact geometry on whole-number coordinates, which count 1/1024 of a metre.
#ifndef TILTYARD_MAP_GEOMETRY_H
#define TILTYARD_MAP_GEOMETRY_H

#include "base/support.h"

#define MAP_UNITS_PER_METRE 1024.0f
#define MAP_METRES_PER_UNIT (1 / MAP_UNITS_PER_METRE)

enum {
    /// Half the side of the square that is triangulated. It holds the widest obstacle at the
    /// world's edge, and keeps the products below within 64 bits.
    MAP_EXTENT = (1 << 25) + (1 << 22),
};

typedef struct map_point {
    int32_t x, z;
} map_point;

/// A rectangle, its borders included.
typedef struct map_rect {
    map_point min, max;
} map_rect;

/// A point or direction in the same units, where rounding does no harm.
typedef struct map_vector {
    double x, z;
} map_vector;

static inline int32_t map_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t map_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline double map_clamp(double value, double min, double max) {
    value = value > min ? value : min;
    return value < max ? value : max;
}

/// The nearest whole number, for values within four extents. Halves go up.
static inline int32_t map_round(double units) {
    return (int32_t)(units + (0x1p29 + 0.5)) - (1 << 29);
}

static inline map_point map_point_near(map_vector v) {
    return (map_point){map_round(v.x), map_round(v.z)};
}

static inline map_vector map_vector_of(map_point p) {
    return (map_vector){p.x, p.z};
}

static inline map_vector map_from_metres(ty_vec2 v) {
    return (map_vector){(double)(v.x * MAP_UNITS_PER_METRE), (double)(v.y * MAP_UNITS_PER_METRE)};
}

static inline map_point map_point_at(ty_vec2 v) {
    return map_point_near(map_from_metres(v));
}

static inline ty_vec2 map_to_metres(map_vector v) {
    return (ty_vec2){(float)v.x * MAP_METRES_PER_UNIT, (float)v.z * MAP_METRES_PER_UNIT};
}

static inline map_vector map_between(map_vector from, map_vector to) {
    return (map_vector){to.x - from.x, to.z - from.z};
}

/// The point `scale` times `direction` from `start`.
static inline map_vector map_along(map_vector start, map_vector direction, double scale) {
    return (map_vector){start.x + direction.x * scale, start.z + direction.z * scale};
}

/// The direction a quarter turn to the left, which is from +x toward +z.
static inline map_vector map_left_of(map_vector v) {
    return (map_vector){-v.z, v.x};
}

static inline double map_dot(map_vector a, map_vector b) {
    return a.x * b.x + a.z * b.z;
}

static inline double map_cross(map_vector a, map_vector b) {
    return a.x * b.z - a.z * b.x;
}

static inline double map_squared_distance(map_vector a, map_vector b) {
    map_vector span = map_between(a, b);
    return map_dot(span, span);
}

static inline float map_distance(map_point a, map_point b) {
    float x = (float)(b.x - a.x), z = (float)(b.z - a.z);
    return sqrtf(x * x + z * z);
}

/// Whichever of two points is nearer to a third.
static inline map_point map_nearer(map_point a, map_point b, map_point to) {
    int64_t lead = (int64_t)(b.x - a.x) * (2 * to.x - a.x - b.x) +
                   (int64_t)(b.z - a.z) * (2 * to.z - a.z - b.z);
    return lead > 0 ? b : a;
}

/// The point of a segment that is nearest to `point`.
static inline map_vector map_nearest_on(map_vector from, map_vector to, map_vector point) {
    map_vector span = map_between(from, to);
    double reach = map_dot(map_between(from, point), span), square = map_dot(span, span);
    return reach <= 0 ? from : reach >= square ? to : map_along(from, span, reach / square);
}

static inline bool map_same(map_point a, map_point b) {
    return a.x == b.x && a.z == b.z;
}

/// Orders points by x and then by z.
static inline bool map_precedes(map_point a, map_point b) {
    return a.x < b.x || (a.x == b.x && a.z < b.z);
}

/// Twice the area of a triangle: positive if `c` is to the left of the line from `a` to `b`.
static inline int64_t map_turn(map_point a, map_point b, map_point c) {
    return (int64_t)(b.x - a.x) * (c.z - a.z) - (int64_t)(b.z - a.z) * (c.x - a.x);
}

/// Whether `c` is to the left. A point on the line counts as moved a hair along +x and less along
/// +z, so that every point is in exactly one triangle.
static inline bool map_is_left(map_point a, map_point b, map_point c) {
    int64_t turn = map_turn(a, b, c);
    return turn != 0 ? turn > 0 : a.z != b.z ? a.z > b.z : a.x < b.x;
}

/// Whether two segments cross at a point inside both.
static inline bool map_segments_cross(map_point a, map_point b, map_point c, map_point d) {
    int64_t c_side = map_turn(a, b, c), d_side = map_turn(a, b, d);
    if (!(c_side < 0 && d_side > 0) && !(c_side > 0 && d_side < 0)) {
        return false;
    }
    int64_t a_side = map_turn(c, d, a), b_side = map_turn(c, d, b);
    return (a_side < 0 && b_side > 0) || (a_side > 0 && b_side < 0);
}

static inline map_rect map_everywhere(void) {
    return (map_rect){{-MAP_EXTENT, -MAP_EXTENT}, {MAP_EXTENT, MAP_EXTENT}};
}

static inline map_rect map_rect_of(map_point a, map_point b) {
    return (map_rect){{map_min(a.x, b.x), map_min(a.z, b.z)},
                      {map_max(a.x, b.x), map_max(a.z, b.z)}};
}

static inline map_rect map_rect_join(map_rect a, map_rect b) {
    return (map_rect){{map_min(a.min.x, b.min.x), map_min(a.min.z, b.min.z)},
                      {map_max(a.max.x, b.max.x), map_max(a.max.z, b.max.z)}};
}

static inline map_rect map_rect_overlap(map_rect a, map_rect b) {
    return (map_rect){{map_max(a.min.x, b.min.x), map_max(a.min.z, b.min.z)},
                      {map_min(a.max.x, b.max.x), map_min(a.max.z, b.max.z)}};
}

static inline map_rect map_rect_grow(map_rect rect, int32_t margin) {
    return (map_rect){{rect.min.x - margin, rect.min.z - margin},
                      {rect.max.x + margin, rect.max.z + margin}};
}

static inline bool map_rects_meet(map_rect a, map_rect b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.z <= b.max.z && b.min.z <= a.max.z;
}

/// The part of a rectangle that lies within a strip, so that a long slanting wall claims little.
typedef struct map_area {
    map_rect rect;
    map_vector normal; // Across the strip, of length 1; zero for the whole rectangle.
    double low, high;  // The strip's sides, along the normal.
} map_area;

/// An area round all within `reach` of a segment.
static inline map_area map_area_round(map_point from, map_point to, int32_t reach) {
    map_area area = {.rect = map_rect_grow(map_rect_of(from, to), reach)};
    if (from.x != to.x && from.z != to.z) {
        map_vector span = map_between(map_vector_of(from), map_vector_of(to));
        area.normal = map_along((map_vector){0}, map_left_of(span), 1 / sqrt(map_dot(span, span)));
        double middle = map_dot(area.normal, map_vector_of(from));
        area.low = middle - reach;
        area.high = middle + reach;
    }
    return area;
}

static inline map_area map_area_grow(map_area area, int32_t margin) {
    return (map_area){map_rect_grow(area.rect, margin), area.normal, area.low - margin,
                      area.high + margin};
}

/// Whether a segment, or a point given twice, may meet an area. It errs only toward yes.
static inline bool map_area_meets(const map_area *area, map_point a, map_point b) {
    if (!map_rects_meet(area->rect, map_rect_of(a, b))) {
        return false;
    }
    double first = map_dot(area->normal, map_vector_of(a));
    double second = map_dot(area->normal, map_vector_of(b));
    return (first >= area->low || second >= area->low) &&
           (first <= area->high || second <= area->high);
}

#endif
