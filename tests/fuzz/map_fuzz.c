// Any bytes are refused with the file's name, or give a map on which a route touches no wall.
#include "formats/map_reader.h"
#include "tests/fuzz/fuzz.h"
#include "tiltyard/map.h"

#include <string.h>

enum {
    MAX_ROUTED_CELLS = 4096
};

static void check_route(map_cells_t cells) {
    const float radius = 0.3f;
    ty_map_def def = {cells.columns, cells.rows, 1, .corner_capacity = 8 * MAX_ROUTED_CELLS};
    ty_map *map;
    require(!ty_map_create(&def, &map).error);
    require(!ty_map_set_cells(map, (ty_cell_box){0, 0, def.columns, def.rows}, cells.cells).error);
    ty_vec2 from = {0}, to = {(float)def.columns, (float)def.rows};
    if (!ty_map_nearest_reachable(map, from, from, radius, &from).error) {
        ty_route route;
        require(!ty_map_nearest_reachable(map, from, to, radius, &to).error);
        require(!ty_map_route(map, from, to, radius, &route).error);
        for (int i = 1; i < route.count; i++) {
            require(ty_map_is_clear(map, route.points[i - 1], route.points[i], radius - 0.002f));
        }
    }
    ty_map_destroy(map);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FILE *file = open_bytes(data, size);
    map_cells_t cells;
    problem_t error;
    if (!read_map(file, "fuzz", &cells, &error)) {
        require(error.exit_code == EXIT_BAD_INPUT && strstr(error.message, "fuzz") && !cells.cells);
    } else if (cells.columns * cells.rows <= MAX_ROUTED_CELLS) {
        check_route(cells);
    }
    free(cells.cells);
    fclose(file);
    return 0;
}
