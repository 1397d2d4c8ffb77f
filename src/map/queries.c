// What can be asked of a map with no search: its cells, heights, obstacles and nearby walls.
#include "map/router.h"
#include "map/sight.h"
#include "map/state.h"

/// The nearest walls found so far, in an order that does not depend on how they were found.
typedef struct query_walls {
    const map_obstacles *obstacles;
    map_vector point;
    double reach;
    ty_obstacle *walls;
    int count, capacity;
} query_walls;

ty_map_view ty_map_cells(const ty_map *map) {
    if (!map) {
        return (ty_map_view){0};
    }
    const map_grid *grid = &map->grid;
    return (ty_map_view){grid->columns, grid->rows,    grid->cell, grid->origin,
                         grid->cells,   grid->heights, map->edits};
}

ty_handle_span ty_map_obstacles(const ty_map *map) {
    return map ? (ty_handle_span){map->obstacles.table.handles, map->obstacles.table.count}
               : (ty_handle_span){0};
}

static ty_status query_check_handle(const ty_map *map, ty_handle obstacle, const void *out) {
    if (!map || !out) {
        return ty_fail_null();
    }
    return ty_handle_table_find(&map->obstacles.table, obstacle) < 0 ? ty_fail_stale() : ty_ok();
}

ty_status ty_map_get_obstacle(const ty_map *map, ty_handle obstacle, ty_obstacle *out) {
    ty_status status = query_check_handle(map, obstacle, out);
    if (status.error) {
        return status;
    }
    const map_obstacle *item = &map->obstacles.items[obstacle.index];
    if (item->point_count > 0) {
        return ty_fail(TY_ERROR_ARGUMENT, "the handle is a polygon's: use ty_map_get_polygon");
    }
    *out = item->capsule;
    return ty_ok();
}

ty_status ty_map_get_polygon(const ty_map *map, ty_handle obstacle, ty_vec2 *points, int capacity,
                             int *count) {
    ty_status status = query_check_handle(map, obstacle, count);
    if (status.error) {
        return status;
    }
    int point_count = map->obstacles.items[obstacle.index].point_count;
    if (point_count > (points ? capacity : 0)) {
        return ty_fail(TY_ERROR_FULL, "the polygon has more points than there is room for");
    }
    map_ring ring;
    ty_obstacles_ring(&map->obstacles, obstacle.index, &ring);
    for (int i = 0; i < point_count; i++) {
        points[i] = map_to_metres(map_vector_of(ring.points[i]));
    }
    *count = point_count;
    return ty_ok();
}

bool ty_map_has_slow_ground(const ty_map *map) {
    return map->grid.slow_cells > 0;
}

float ty_map_speed(const ty_map *map, ty_vec2 point) {
    return map ? (float)ty_grid_cell_at(&map->grid, map_from_metres(point)) / TY_CELL_OPEN : 1;
}

float ty_map_height(const ty_map *map, ty_vec2 point) {
    return map ? ty_grid_height(&map->grid, point) : 0;
}

bool ty_map_hits_ground(const ty_map *map, ty_vec3 from, ty_vec3 to, float *share) {
    const map_grid level = {0};
    float unused, sum = from.x + from.y + from.z + to.x + to.y + to.z;
    return isfinite(sum) &&
           ty_grid_hits_ground(map ? &map->grid : &level, from, to, share ? share : &unused);
}

bool ty_map_is_clear(const ty_map *map, ty_vec2 from, ty_vec2 to, float radius) {
    if (!ty_vec2_in_world(from) || !ty_vec2_in_world(to) ||
        !(radius >= 0 && radius <= TY_WORLD_LIMIT)) {
        return false;
    }
    if (!map) {
        return true;
    }
    const map_mesh *mesh = &map->outline.mesh;
    map_point start = map_point_at(from);
    return ty_sight_line(mesh, ty_mesh_locate(mesh, start), start, map_point_at(to),
                         (double)(radius * MAP_UNITS_PER_METRE))
        .is_clear;
}

float ty_map_clearance(const ty_map *map, ty_vec2 point, float reach) {
    const map_mesh *mesh = &map->outline.mesh;
    map_vector wall;
    return MAP_METRES_PER_UNIT *
           (float)ty_sight_clearance(mesh, ty_mesh_locate(mesh, map_point_at(point)),
                                     map_from_metres(point), (double)(reach * MAP_UNITS_PER_METRE),
                                     &wall);
}

static double query_distance(const query_walls *query, ty_obstacle wall) {
    map_vector nearest =
        map_nearest_on(map_from_metres(wall.from), map_from_metres(wall.to), query->point);
    return sqrt(map_squared_distance(nearest, query->point)) -
           (double)(wall.radius * MAP_UNITS_PER_METRE);
}

static bool query_precedes(ty_obstacle a, ty_obstacle b) {
    const float first[] = {a.from.x, a.from.y, a.to.x, a.to.y, a.radius};
    const float second[] = {b.from.x, b.from.y, b.to.x, b.to.y, b.radius};
    int i = 0;
    while (i < TY_COUNT_OF(first) - 1 && first[i] == second[i]) {
        i++;
    }
    return first[i] < second[i];
}

static void query_keep(query_walls *query, ty_obstacle wall) {
    double distance = query_distance(query, wall);
    if (distance > query->reach) {
        return;
    }
    int place = query->count;
    query->count += query->count < query->capacity;
    for (; place > 0; place--) {
        double before = query_distance(query, query->walls[place - 1]);
        if (before < distance ||
            (before == distance && query_precedes(query->walls[place - 1], wall))) {
            break;
        }
        if (place < query->capacity) {
            query->walls[place] = query->walls[place - 1];
        }
    }
    if (place < query->capacity) {
        query->walls[place] = wall;
    }
}

static void query_keep_side(void *context, map_point from, map_point to) {
    query_keep(context, (ty_obstacle){map_to_metres(map_vector_of(from)),
                                      map_to_metres(map_vector_of(to)), 0});
}

static void query_keep_obstacle(void *context, uint32_t index) {
    const map_obstacles *obstacles = ((query_walls *)context)->obstacles;
    if (obstacles->items[index].first_point < 0) {
        query_keep(context, obstacles->items[index].capsule);
        return;
    }
    map_ring ring;
    ty_obstacles_ring(obstacles, index, &ring);
    for (int i = 0; i < ring.count; i++) {
        query_keep_side(context, ring.points[i], ring.points[i + 1]);
    }
}

int ty_map_walls_near(const ty_map *map, ty_vec2 point, float reach, ty_obstacle *walls,
                      int capacity) {
    query_walls query = {
        &map->obstacles, map_from_metres(point), (double)(reach * MAP_UNITS_PER_METRE), walls, 0,
        capacity};
    map_point centre = map_point_at(point);
    map_rect rect = map_rect_grow((map_rect){centre, centre}, (int32_t)query.reach + 2);
    ty_grid_visit_walls(&map->grid, rect, false, query_keep_side, &query);
    ty_obstacles_visit(&map->obstacles, rect, query_keep_obstacle, &query);
    return query.count;
}
