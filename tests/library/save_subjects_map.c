// A map as a subject of the tests of saves.
#include "tests/library/save_subjects.h"

enum {
    SIDE = 10
};

static void *create_map(int capacity, ty_allocator allocator) {
    ty_map_def def = ty_map_default();
    def.columns = def.rows = SIDE;
    def.has_heights = true;
    def.obstacle_capacity = capacity;
    def.allocator = allocator;
    ty_map *map;
    return ty_map_create(&def, &map).error ? NULL : map;
}

static ty_vec2 random_place(ty_random *random) {
    ty_vec3 at = random_vec3(random, SIDE / 2.0f);
    return (ty_vec2){at.x + SIDE / 2.0f, at.z + SIDE / 2.0f};
}

static uint64_t call_map(void *object, ty_random *random) {
    ty_map *map = object;
    ty_vec2 points[3];
    for (int i = 0; i < 3; i++) {
        points[i] = random_place(random);
        points[i] = i == 0 ? points[i] : ty_vec2_lerp(points[0], points[i], 0.3f);
    }
    float size = ty_random_float(random, 0, 0.6f);
    ty_cell_box box = {(int)points[0].x, (int)points[0].y, 1, 1};
    ty_handle handle = {(uint32_t)ty_random_int(random, 0, SUBJECT_ITEMS - 1)};
    ty_route route = {0};
    ty_error error = TY_OK;

    int choice = ty_random_int(random, 0, 7);
    for (uint32_t generation = 1; choice == 0 && generation < 200 && !handle.generation;
         generation++) {
        handle.generation =
            ty_map_remove(map, (ty_handle){handle.index, generation}).error ? 0 : generation;
    }
    if (choice == 1 || choice == 2) {
        error = choice == 1
                    ? ty_map_add_polygon(map, points, 3, &handle).error
                    : ty_map_add_obstacle(map, (ty_obstacle){points[0], points[1], size}, &handle)
                          .error;
        if (handle.index >= SUBJECT_ITEMS - 1) {
            ty_map_remove(map, handle); // So that no capacity is ever reached.
        }
    } else if (choice == 3) {
        const uint8_t kinds[] = {TY_CELL_BLOCKED, 100, TY_CELL_OPEN, TY_CELL_OPEN};
        error = ty_map_set_cells(map, box, &kinds[ty_random_int(random, 0, 3)]).error;
    } else if (choice == 4) {
        error = ty_map_set_heights(map, box, &size).error;
    } else if (choice > 4) {
        ty_map_nearest_reachable(map, points[0], random_place(random), size, &points[1]);
        error = ty_map_route(map, points[0], points[1], size, &route).error;
    }
    uint64_t hash = ty_hash(0, route.points, (size_t)route.count * sizeof *route.points);
    MIX(hash, error);
    MIX(hash, handle);
    return hash;
}

static uint64_t inspect_map(const void *object) {
    ty_map_view grid = ty_map_cells(object);
    uint64_t hash = ty_hash(0, grid.cells, SIDE * SIDE);
    hash = ty_hash(hash, grid.heights, SIDE * SIDE * sizeof(float));
    for (int i = 0; i < SIDE * SIDE; i++) {
        int column = i % SIDE, row = i / SIDE;
        ty_vec2 centre = {(float)column + 0.5f, (float)row + 0.5f};
        bool is_clear = ty_map_is_clear(object, centre, centre, 0);
        MIX(hash, is_clear);
    }
    return hash;
}

DEFINE_SUBJECT(map);
