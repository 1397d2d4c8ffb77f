// Reading maps from a folder, and walking their cells.
#include "bench/maps/grounds.h"

#include "bench/support/bench.h"
#include "tools/map_file.h"

#include <glob.h>
#include <limits.h>
#include <math.h>
#include <string.h>

ground_list_t read_grounds(const char *folder, const char *prefix) {
    char path[PATH_MAX];
    glob_t found;
    snprintf(path, sizeof path, "%s/%s*.map", folder, prefix);
    bench_require(glob(path, 0, NULL, &found) == 0, "the folder has no such .map");
    ground_list_t grounds = {0};
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *name = strrchr(found.gl_pathv[i], '/') + 1;
        ground_t ground = {0};
        map_cells_t cells;
        problem_t error;
        snprintf(ground.name, sizeof ground.name, "%.*s", (int)(strlen(name) - strlen(".map")),
                 name);
        snprintf(path, sizeof path, "%s.scen", found.gl_pathv[i]);
        bench_require(read_map_file(found.gl_pathv[i], NULL, &cells, &ground.grid, &error) &&
                          read_trips_at(path, ground.grid, UP_Y, &ground.trips, &error),
                      error.message);
        ARRAY_PUSH(&grounds, ground);
    }
    globfree(&found);
    return grounds;
}

ty_map *ground_map(const ground_t *ground, int obstacle_capacity) {
    ty_map *map;
    problem_t error;
    bench_require(create_map(ground->grid, obstacle_capacity, &map, &error), error.message);
    return map;
}

ty_vec2 cell_centre(ty_map_view grid, int index) {
    int column = index % grid.columns, row = index / grid.columns;
    return (ty_vec2){(float)column + 0.5f, (float)row + 0.5f};
}

static bool is_open(ty_map_view grid, int column, int row) {
    return column >= 0 && row >= 0 && column < grid.columns && row < grid.rows &&
           grid.cells[row * grid.columns + column] != TY_CELL_BLOCKED;
}

walk_t walk_from(ty_map_view grid, ty_vec2 start, int count) {
    // Dijkstra's search needs no heap with two lengths of step: each has a queue that stays sorted.
    walk_t walk = {0}, queues[2] = {0};
    int heads[2] = {0};
    bool *is_done = calloc((size_t)grid.columns * (size_t)grid.rows, sizeof *is_done);
    ARRAY_PUSH(&queues[0], ((walked_cell_t){(int)start.y * grid.columns + (int)start.x, 0}));
    while (walk.count < count && (heads[0] < queues[0].count || heads[1] < queues[1].count)) {
        int next = heads[0] == queues[0].count ||
                   (heads[1] < queues[1].count &&
                    queues[1].items[heads[1]].length < queues[0].items[heads[0]].length);
        walked_cell_t cell = queues[next].items[heads[next]++];
        int column = cell.index % grid.columns, row = cell.index / grid.columns;
        if (is_done[cell.index]) {
            continue;
        }
        is_done[cell.index] = true;
        ARRAY_PUSH(&walk, cell);
        for (int way = 0; way < 9; way++) {
            int x = column + way % 3 - 1, z = row + way / 3 - 1, slants = x != column && z != row;
            if (is_open(grid, x, z) && is_open(grid, x, row) && is_open(grid, column, z) &&
                !is_done[z * grid.columns + x]) {
                walked_cell_t step = {z * grid.columns + x, cell.length + (slants ? M_SQRT2 : 1)};
                ARRAY_PUSH(&queues[slants], step);
            }
        }
    }
    free(is_done);
    ARRAY_FREE(&queues[0]);
    ARRAY_FREE(&queues[1]);
    return walk;
}

ty_handle add_building(ty_map *map, ty_vec2 at) {
    const ty_vec2 corners[] = {
        {at.x - 4, at.y}, {at.x, at.y - 3}, {at.x + 4, at.y}, {at.x, at.y + 3}};
    ty_handle building;
    bench_check(ty_map_add_polygon(map, corners, TY_COUNT_OF(corners), &building));
    return building;
}
