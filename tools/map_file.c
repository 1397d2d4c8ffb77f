// Reading a tool's map, and making it.
#include "tools/map_file.h"

#include "formats/lines.h"
#include "formats/values.h"
#include "tools/command.h"
#include "tools/progress.h"

enum {
    MAX_WALL_CORNERS = 4000000,
    SLOW_WALL_CORNERS = 300000, ///< These take over a second.
    ROOM_A_CORNER = 3,          ///< Each may face a wall on two sides, across a gap.
    ROOM_AN_OBSTACLE = 128,
    BORDERS_A_CORNER = 8,        ///< The map cuts long walls into pieces.
    MAX_SPEED_CORNERS = 1 << 20, ///< It keeps no more than this many for slow ground.
};

bool read_map_file(const char *path, const char *cell, map_cells_t *cells, ty_map_view *grid,
                   problem_t *error) {
    double width = 1;
    if ((cell && !parse_number("--cell", cell, 0.05, (double)TY_WORLD_LIMIT, &width, error)) ||
        !read_map_at(path, cells, error)) {
        return false;
    }
    *grid = (ty_map_view){cells->columns, cells->rows, (float)width, .cells = cells->cells};
    int side = cells->columns > cells->rows ? cells->columns : cells->rows;
    return (float)side * grid->cell <= TY_WORLD_LIMIT ||
           bad_input(error,
                     "%s: %d cells of %g m pass the world's limit of %g m; give a smaller --cell",
                     input_name(path), side, width, (double)TY_WORLD_LIMIT);
}

/// What decides the room that a map needs: counts of the points where four cells meet.
typedef struct grid_census {
    int corners; ///< A wall turns there.
    int borders; ///< The cells are not all alike.
    int speeds;  ///< The same, with a slow one among them.
} grid_census_t;

static bool is_slow(uint8_t cell) {
    return cell != TY_CELL_BLOCKED && cell != TY_CELL_OPEN;
}

static grid_census_t take_census(ty_map_view grid) {
    grid_census_t census = {0};
    for (int row = 1; row < grid.rows; row++) {
        const uint8_t *below = grid.cells + row * grid.columns, *above = below - grid.columns;
        for (int i = 1; i < grid.columns; i++) {
            uint8_t a = above[i - 1], b = above[i], c = below[i - 1], d = below[i];
            bool is_border = (a != b) | (a != c) | (a != d);
            census.corners += !a - !b != !c - !d;
            census.borders += is_border;
            census.speeds += is_border & (is_slow(a) | is_slow(b) | is_slow(c) | is_slow(d));
        }
    }
    return census;
}

bool create_map(ty_map_view grid, int obstacle_capacity, ty_map **out, problem_t *error) {
    grid_census_t census = take_census(grid);
    int corners = census.corners;
    if (corners > MAX_WALL_CORNERS) {
        return bad_input(error,
                         "the map's walls have %d corners, over the limit of %d; is it dithered?",
                         corners, MAX_WALL_CORNERS);
    }
    progress_t progress = progress_begin();
    if (corners > SLOW_WALL_CORNERS) {
        progress_report(&progress, "taking in a map with %d corners", corners);
    }
    ty_map_def def = ty_map_default();
    def.columns = grid.columns;
    def.rows = grid.rows;
    def.cell = grid.cell;
    def.obstacle_capacity = obstacle_capacity;
    def.corner_capacity = ROOM_A_CORNER * (corners + 2 * (grid.columns + grid.rows)) +
                          census.borders / BORDERS_A_CORNER +
                          (census.speeds < MAX_SPEED_CORNERS ? census.speeds : MAX_SPEED_CORNERS) +
                          ROOM_AN_OBSTACLE * obstacle_capacity;
    ty_cell_box whole = {0, 0, grid.columns, grid.rows};
    bool made = succeeded(ty_map_create(&def, out), error) &&
                succeeded(ty_map_set_cells(*out, whole, grid.cells), error);
    progress_end(&progress);
    return made;
}
