// Geometry on the ground: bounding rectangles, and a company's own coordinates.
#ifndef GAMES_COMMON_RULES_GEOMETRY_H
#define GAMES_COMMON_RULES_GEOMETRY_H

#include "tiltyard/company.h"
#include "tiltyard/math.h"

typedef struct extent {
    ty_vec2 min, max;
} extent_t;

/// The empty rectangle, to which points are added.
#define NO_EXTENT ((extent_t){{1e9f, 1e9f}, {-1e9f, -1e9f}})

static inline void extent_add(extent_t *area, ty_vec2 point) {
    area->min.x = point.x < area->min.x ? point.x : area->min.x;
    area->min.y = point.y < area->min.y ? point.y : area->min.y;
    area->max.x = point.x > area->max.x ? point.x : area->max.x;
    area->max.y = point.y > area->max.y ? point.y : area->max.y;
}

static inline extent_t extent_of(const ty_vec2 *points, int count) {
    extent_t area = NO_EXTENT;
    for (int i = 0; i < count; i++) {
        extent_add(&area, points[i]);
    }
    return area;
}

static inline ty_vec2 extent_middle(extent_t area) {
    return (ty_vec2){(area.min.x + area.max.x) / 2, (area.min.y + area.max.y) / 2};
}

static inline ty_vec2 extent_size(extent_t area) {
    return (ty_vec2){area.max.x - area.min.x, area.max.y - area.min.y};
}

/// Corners 0 to 3, in order round the edge.
static inline ty_vec2 extent_corner(extent_t area, int corner) {
    return (ty_vec2){corner == 1 || corner == 2 ? area.max.x : area.min.x,
                     corner >= 2 ? area.max.y : area.min.y};
}

static inline ty_vec2 within_world(ty_vec2 place) {
    return (ty_vec2){ty_clamp(place.x, -TY_WORLD_LIMIT, TY_WORLD_LIMIT),
                     ty_clamp(place.y, -TY_WORLD_LIMIT, TY_WORLD_LIMIT)};
}

/// A place on the ground, in the coordinates of a frame that faces its own +Z.
static inline ty_vec2 frame_to_local(ty_frame frame, ty_vec2 place) {
    ty_vec2 apart = {place.x - frame.position.x, place.y - frame.position.y};
    return (ty_vec2){apart.x * frame.facing.y - apart.y * frame.facing.x,
                     apart.x * frame.facing.x + apart.y * frame.facing.y};
}

/// The inverse of frame_to_local, kept within the world.
static inline ty_vec2 frame_to_ground(ty_frame frame, ty_vec2 point) {
    return within_world(
        (ty_vec2){frame.position.x + (point.x * frame.facing.y + point.y * frame.facing.x),
                  frame.position.y + (point.y * frame.facing.y - point.x * frame.facing.x)});
}

/// The frame that faces as `middle` does, and puts the middle of `area` on its position.
static inline ty_frame frame_centred_on(ty_frame middle, extent_t area) {
    return (ty_frame){frame_to_ground(middle, ty_vec2_scale(extent_middle(area), -1)),
                      middle.facing};
}

/// `way` at length 1, or `fallback` if it is too short to have a direction.
static inline ty_vec2 direction_or(ty_vec2 way, ty_vec2 fallback) {
    return ty_vec2_length(way) > 1e-3f ? ty_vec2_normalize(way) : fallback;
}

#endif
