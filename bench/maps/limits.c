// Maps for which there is no peer: the largest, the fullest, and those with slow ground.
#include "bench/maps/grounds.h"
#include "bench/support/bench.h"
#include "tiltyard/random.h"

enum {
    ROUTES = 100,
    EDITS = 200,
    MAX_CORNERS = 1000000,
};

static uint8_t open_cell(int x, int z) {
    (void)x, (void)z;
    return TY_CELL_OPEN;
}

static uint8_t cliff_cell(int x, int z) {
    return has_cliff(x, z) ? TY_CELL_BLOCKED : TY_CELL_OPEN;
}

static uint8_t marsh_cell(int x, int z) {
    return has_cliff(x, z) ? TY_CELL_BLOCKED : noise(31, x, z) > 0.7f ? 90 : TY_CELL_OPEN;
}

static uint8_t road_cell(int x, int z) {
    uint8_t cell = marsh_cell(x, z);
    bool is_road = x % 97 < 4 || z % 83 < 4;
    return cell == TY_CELL_OPEN && !is_road ? 200 : cell;
}

typedef struct land {
    const char *name;
    uint8_t (*cell)(int x, int z);
    int side, buildings;
} land_t;

static const land_t lands[] = {
    {"512² of cliffs", cliff_cell, 512},
    {"The same with marshes", marsh_cell, 512},
    {"With roads and slower grass too", road_cell, 512},
    {"4,096² of cliffs", cliff_cell, TY_MAP_MAX_SIDE},
    {"100,000 buildings on 4,096²", open_cell, TY_MAP_MAX_SIDE, TY_MAP_MAX_OBSTACLES - 1},
};

static ty_vec2 any_point(ty_random *random, const land_t *land) {
    float x = ty_random_float(random, 0, (float)land->side);
    return (ty_vec2){x, ty_random_float(random, 0, (float)land->side)};
}

/// Returns the seconds that it took.
static double take_in(const land_t *land, ty_random *random, ty_map **map) {
    uint8_t *cells = malloc((size_t)land->side * (size_t)land->side);
    for (int i = 0; i < land->side * land->side; i++) {
        cells[i] = land->cell(i % land->side, i / land->side);
    }
    ty_map_def def = {land->side, land->side, 1, .obstacle_capacity = land->buildings + 1,
                      .corner_capacity = MAX_CORNERS};
    double start = bench_thread_seconds();
    bench_check(ty_map_create(&def, map));
    bench_check(ty_map_set_cells(*map, (ty_cell_box){0, 0, land->side, land->side}, cells));
    for (int i = 0; i < land->buildings; i++) {
        add_building(*map, any_point(random, land));
    }
    double seconds = bench_thread_seconds() - start;
    free(cells);
    return seconds;
}

void time_limits(ground_list_t grounds) {
    (void)grounds;
    bench_table("Map | Taking it in, ms | A route, ms | A building goes up or comes down, ms");
    for (const land_t *land = lands; land < lands + TY_COUNT_OF(lands); land++) {
        ty_random random = ty_random_seeded(1);
        ty_map *map;
        double build = take_in(land, &random, &map), routes = 0;
        for (int i = 0; i < ROUTES; i++) {
            ty_vec2 from = any_point(&random, land), to = any_point(&random, land);
            bench_check(ty_map_nearest_reachable(map, from, from, BODY_RADIUS, &from));
            bench_check(ty_map_nearest_reachable(map, from, to, BODY_RADIUS, &to));
            ty_route route;
            double start = bench_thread_seconds();
            bench_check(ty_map_route(map, from, to, BODY_RADIUS, &route));
            routes += bench_thread_seconds() - start;
        }
        double start = bench_thread_seconds();
        for (int i = 0; i < EDITS; i += 2) {
            bench_check(ty_map_remove(map, add_building(map, any_point(&random, land))));
        }
        bench_row("%s | %.0f | %.2f | %.2f", land->name, build * 1e3, routes * 1e3 / ROUTES,
                  (bench_thread_seconds() - start) * 1e3 / EDITS);
        ty_map_destroy(map);
    }
}
