// Keeping obstacles, in a hierarchical hashed grid.
//
// Each lies in the one cell that holds its least corner, at the first level whose cells are at
// least as wide as it is.
#include "map/obstacles.h"

#include "tiltyard/math.h"

#include <string.h>

enum {
    OBSTACLE_CELL_SHIFT = 12, // The first level's cells are 4 m wide.
    OBSTACLE_MAX_SIDES = 64,
    OBSTACLE_FEW = 16, // Looking at this many costs less than looking them up.
};

/// In units. Rounding can move a side by 1.5, and must not make a wall vanish.
static const double OBSTACLE_MIN_RADIUS = 2.5;
/// How far a round outline may stand off its circle, in units.
static const double OBSTACLE_TOLERANCE = 11;

void ty_obstacles_layout(map_obstacles *obstacles, ty_block *block, int capacity,
                         int point_capacity) {
    uint32_t buckets = 1;
    while (buckets < 2 * (uint32_t)capacity) {
        buckets *= 2;
    }
    obstacles->table = ty_handle_table_layout(block, capacity);
    obstacles->items = ty_block_take_unset(block, (size_t)capacity, sizeof(map_obstacle));
    obstacles->buckets = ty_block_take_unset(block, buckets, sizeof(int32_t));
    obstacles->bucket_mask = buckets - 1;
    obstacles->points =
        ty_block_take_unset(block, (size_t)point_capacity, sizeof(map_pooled_point));
    obstacles->point_capacity = point_capacity;
}

void ty_obstacles_clear(map_obstacles *obstacles) {
    memset(obstacles->buckets, 0xff, (obstacles->bucket_mask + 1) * sizeof(int32_t));
    memset(obstacles->level_counts, 0, sizeof obstacles->level_counts);
    obstacles->points_issued = obstacles->points_used = 0;
    obstacles->free_point = -1;
}

void ty_ring_of_capsule(ty_obstacle capsule, map_ring *ring) {
    map_vector ends[2] = {map_from_metres(capsule.to), map_from_metres(capsule.from)};
    map_vector span = map_between(ends[1], ends[0]);
    double length = sqrt(map_dot(span, span));
    map_vector axis =
        length > 0 ? (map_vector){span.x / length, span.z / length} : (map_vector){1, 0};
    double radius = fmax((double)(capsule.radius * MAP_UNITS_PER_METRE), OBSTACLE_MIN_RADIUS);
    // A polygon of n sides stands off by about 5.1 r / n^2. A multiple of four has flat ends, so a
    // door between two walls in line has its exact width.
    int sides = 4;
    while (sides < OBSTACLE_MAX_SIDES &&
           radius * (sides == 4 ? 6.7 : 5.1) > OBSTACLE_TOLERANCE * sides * sides) {
        sides += 4;
    }
    double cosine = (double)ty_cos(TY_PI / (float)sides),
           sine = (double)ty_sin(TY_PI / (float)sides);
    double turn_x = cosine * cosine - sine * sine, turn_z = 2 * sine * cosine;
    map_vector out = {radius * sine / cosine, radius}; // Along the axis, and to its left.
    for (int i = 0; i < sides / 4; i++) {
        // Each quarter mirrors the first.
        for (int quarter = 0; quarter < 4; quarter++) {
            map_vector at = map_along(ends[quarter / 2], axis, quarter < 2 ? out.x : -out.x);
            at = map_along(at, map_left_of(axis), quarter % 3 == 0 ? out.z : -out.z);
            int place = quarter % 2 ? (quarter + 1) * sides / 4 - 1 - i : quarter * sides / 4 + i;
            ring->points[place] = map_point_near(at);
        }
        out = (map_vector){out.x * turn_x + out.z * turn_z, out.z * turn_x - out.x * turn_z};
    }
    ring->count = sides;
    ring->points[sides] = ring->points[0];
}

/// Whether two sides of an outline share any point.
static bool ring_sides_meet(const map_point *a, const map_point *b) {
    int64_t turns[4] = {map_turn(a[0], a[1], b[0]), map_turn(a[0], a[1], b[1]),
                        map_turn(b[0], b[1], a[0]), map_turn(b[0], b[1], a[1])};
    for (int i = 0; i < 4; i += 2) {
        if ((turns[i] > 0 && turns[i + 1] > 0) || (turns[i] < 0 && turns[i + 1] < 0)) {
            return false;
        }
    }
    return map_rects_meet(map_rect_of(a[0], a[1]), map_rect_of(b[0], b[1]));
}

bool ty_ring_close(map_ring *ring) {
    map_point *points = ring->points;
    int count = 1;
    for (int i = 1; i < ring->count; i++) {
        points[count] = points[i];
        count += !map_same(points[i], points[count - 1]);
    }
    count -= count > 1 && map_same(points[count - 1], points[0]);
    ring->count = count;
    points[count] = points[0];
    int64_t area = 0;
    for (int i = 0; i < count; i++) {
        area += map_turn(points[0], points[i], points[i + 1]);
        for (int j = i + 2; j < count - (i == 0); j++) {
            if (ring_sides_meet(&points[i], &points[j])) {
                return false;
            }
        }
    }
    for (int i = 1; area > 0 && i < count - i; i++) {
        map_point swapped = points[i];
        points[i] = points[count - i];
        points[count - i] = swapped;
    }
    return area != 0;
}

static map_rect ring_bounds(const map_ring *ring) {
    map_rect bounds = {ring->points[0], ring->points[0]};
    for (int i = 1; i < ring->count; i++) {
        bounds = map_rect_join(bounds, (map_rect){ring->points[i], ring->points[i]});
    }
    return bounds;
}

map_area ty_ring_area(const map_ring *ring, const ty_obstacle *capsule) {
    map_area area = {0};
    if (capsule) {
        area = map_area_round(map_point_at(capsule->from), map_point_at(capsule->to), 0);
    }
    for (int i = 0; i < ring->count; i++) {
        double across = map_dot(area.normal, map_vector_of(ring->points[i]));
        // Not fmin and fmax, on whose loop gcc 12 for aarch64 crashes.
        area.low = across < area.low ? across : area.low;
        area.high = across > area.high ? across : area.high;
    }
    area.rect = ring_bounds(ring);
    return area;
}

static int obstacle_level(map_rect bounds) {
    int32_t size = map_max(bounds.max.x - bounds.min.x, bounds.max.z - bounds.min.z);
    int level = 0;
    while (size >> (OBSTACLE_CELL_SHIFT + level)) {
        level++;
    }
    return level;
}

static map_point obstacle_cell(map_point point, int level) {
    int shift = OBSTACLE_CELL_SHIFT + level;
    return (map_point){(point.x + (1 << 28)) >> shift, (point.z + (1 << 28)) >> shift};
}

static int32_t *obstacle_bucket(const map_obstacles *obstacles, map_point cell, int level) {
    uint32_t hash =
        (uint32_t)cell.x + (((uint32_t)cell.z * 16 + (uint32_t)level) * 0x9e3779b1u >> 8);
    return &obstacles->buckets[hash & obstacles->bucket_mask];
}

void ty_obstacles_place(map_obstacles *obstacles, uint32_t index, ty_obstacle capsule,
                        const map_ring *polygon) {
    map_obstacle *item = &obstacles->items[index];
    *item =
        (map_obstacle){.capsule = capsule, .first_point = -1, .previous = -1, .is_placed = true};
    item->point_count = polygon ? polygon->count : 0;
    for (int i = item->point_count; i-- > 0; obstacles->points_used++) {
        int32_t point = obstacles->free_point;
        if (point < 0) {
            point = obstacles->points_issued++;
        } else {
            obstacles->free_point = obstacles->points[point].next;
        }
        obstacles->points[point] = (map_pooled_point){polygon->points[i], item->first_point};
        item->first_point = point;
    }
    map_ring ring;
    ty_obstacles_ring(obstacles, index, &ring);
    item->bounds = ring_bounds(&ring);
    int level = obstacle_level(item->bounds);
    int32_t *bucket = obstacle_bucket(obstacles, obstacle_cell(item->bounds.min, level), level);
    item->next = *bucket;
    if (*bucket >= 0) {
        obstacles->items[*bucket].previous = (int32_t)index;
    }
    *bucket = (int32_t)index;
    obstacles->level_counts[level]++;
}

void ty_obstacles_lift(map_obstacles *obstacles, uint32_t index) {
    map_obstacle *item = &obstacles->items[index];
    int level = obstacle_level(item->bounds);
    item->is_placed = false;
    if (item->previous >= 0) {
        obstacles->items[item->previous].next = item->next;
    } else {
        *obstacle_bucket(obstacles, obstacle_cell(item->bounds.min, level), level) = item->next;
    }
    if (item->next >= 0) {
        obstacles->items[item->next].previous = item->previous;
    }
    obstacles->level_counts[level]--;
    for (int32_t point = item->first_point, next; point >= 0; point = next) {
        next = obstacles->points[point].next;
        obstacles->points[point].next = obstacles->free_point;
        obstacles->free_point = point;
        obstacles->points_used--;
    }
}

void ty_obstacles_ring(const map_obstacles *obstacles, uint32_t index, map_ring *ring) {
    const map_obstacle *item = &obstacles->items[index];
    if (item->first_point < 0) {
        ty_ring_of_capsule(item->capsule, ring);
        return;
    }
    ring->count = 0;
    for (int32_t point = item->first_point; point >= 0; point = obstacles->points[point].next) {
        ring->points[ring->count++] = obstacles->points[point].at;
    }
    ring->points[ring->count] = ring->points[0];
}

/// The cells of a level that may hold an obstacle that meets a rectangle.
static map_rect obstacle_cells(map_rect rect, int level) {
    map_point min = obstacle_cell(rect.min, level);
    return (map_rect){{min.x - 1, min.z - 1}, obstacle_cell(rect.max, level)};
}

static bool obstacles_are_few_for(const map_obstacles *obstacles, map_rect rect) {
    int64_t cells = OBSTACLE_FEW;
    for (int level = 0; level < OBSTACLE_LEVELS && cells < obstacles->table.count; level++) {
        if (obstacles->level_counts[level] > 0) {
            map_rect range = obstacle_cells(rect, level);
            cells += (int64_t)(range.max.x - range.min.x + 1) * (range.max.z - range.min.z + 1);
        }
    }
    return cells >= obstacles->table.count;
}

void ty_obstacles_visit(const map_obstacles *obstacles, map_rect rect,
                        map_obstacle_visitor *visitor, void *context) {
    if (obstacles_are_few_for(obstacles, rect)) {
        for (int i = 0; i < obstacles->table.count; i++) {
            uint32_t index = obstacles->table.handles[i].index;
            if (obstacles->items[index].is_placed &&
                map_rects_meet(obstacles->items[index].bounds, rect)) {
                visitor(context, index);
            }
        }
        return;
    }
    for (int level = 0; level < OBSTACLE_LEVELS; level++) {
        if (obstacles->level_counts[level] == 0) {
            continue;
        }
        map_rect range = obstacle_cells(rect, level);
        for (map_point cell = range.min; cell.z <= range.max.z; cell.z++) {
            for (cell.x = range.min.x; cell.x <= range.max.x; cell.x++) {
                for (int32_t i = *obstacle_bucket(obstacles, cell, level); i >= 0;
                     i = obstacles->items[i].next) {
                    map_rect bounds = obstacles->items[i].bounds;
                    if (map_rects_meet(bounds, rect) && obstacle_level(bounds) == level &&
                        map_same(obstacle_cell(bounds.min, level), cell)) {
                        visitor(context, (uint32_t)i);
                    }
                }
            }
        }
    }
}
