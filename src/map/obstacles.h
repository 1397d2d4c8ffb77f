// A map's obstacles: their shapes, their outlines, and which lie near a place.
#ifndef TILTYARD_MAP_OBSTACLES_H
#define TILTYARD_MAP_OBSTACLES_H

#include "base/handle_table.h"
#include "map/geometry.h"
#include "tiltyard/map.h"

enum {
    OBSTACLE_LEVELS = 16
};

/// A closed outline, which has its solid on the right.
typedef struct map_ring {
    int count;
    map_point points[TY_MAP_MAX_POLYGON_POINTS + 1]; // The last repeats the first.
} map_ring;

typedef struct map_obstacle {
    ty_obstacle capsule; // Unless it is a polygon.
    int32_t first_point; // Of a polygon's list in the pool; otherwise -1.
    int32_t point_count; // 0 for a capsule.
    map_rect bounds;
    int32_t previous, next; // In its bucket.
    bool is_placed;
} map_obstacle;

typedef struct map_pooled_point {
    map_point at;
    int32_t next;
} map_pooled_point;

typedef struct map_obstacles {
    ty_handle_table table;
    map_obstacle *items; // By a handle's index.
    int32_t *buckets;    // Each is the index of its first obstacle, or -1.
    uint32_t bucket_mask;
    int level_counts[OBSTACLE_LEVELS];
    map_pooled_point *points;
    int point_capacity, points_issued, points_used;
    int32_t free_point;
} map_obstacles;

typedef void map_obstacle_visitor(void *context, uint32_t index);

static inline bool obstacles_equal(ty_obstacle a, ty_obstacle b) {
    return ty_vec2_equal(a.from, b.from) && ty_vec2_equal(a.to, b.to) && a.radius == b.radius;
}

void ty_obstacles_layout(map_obstacles *obstacles, ty_block *block, int capacity,
                         int point_capacity);

/// Takes every obstacle off the ground. It leaves the handle table alone.
void ty_obstacles_clear(map_obstacles *obstacles);

/// The outline of a capsule. It lies outside it, by at most a centimetre or 0.12% of the radius.
void ty_ring_of_capsule(ty_obstacle capsule, map_ring *ring);

/// Closes the outline of a polygon whose points are set, and turns it the right way round. Returns
/// false if its sides cross or it has no area.
bool ty_ring_close(map_ring *ring);

/// Puts the obstacle with this index on the ground: a polygon, or `capsule` if that is null.
void ty_obstacles_place(map_obstacles *obstacles, uint32_t index, ty_obstacle capsule,
                        const map_ring *polygon);

/// Takes it off again.
void ty_obstacles_lift(map_obstacles *obstacles, uint32_t index);

void ty_obstacles_ring(const map_obstacles *obstacles, uint32_t index, map_ring *ring);

/// An area that holds a ring, which is that of `capsule` unless that is null.
map_area ty_ring_area(const map_ring *ring, const ty_obstacle *capsule);

/// Visits each obstacle whose bounds meet a rectangle, in no fixed order.
void ty_obstacles_visit(const map_obstacles *obstacles, map_rect rect,
                        map_obstacle_visitor *visitor, void *context);

#endif
