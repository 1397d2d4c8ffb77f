// A map's cells and heights, and the straight runs of wall between open and blocked cells.
#ifndef TILTYARD_MAP_GRID_H
#define TILTYARD_MAP_GRID_H

#include "map/geometry.h"
#include "tiltyard/map.h"

typedef struct map_grid {
    int columns, rows;
    float cell;
    ty_vec2 origin;
    uint8_t *cells;
    float *heights;   // Null if there are none.
    int slow_cells;   // How many are neither blocked nor fully open.
    float max_height; // No cell is higher.
} map_grid;

/// Is given a piece of outline, which has open ground on its left.
typedef void map_wall_visitor(void *context, map_point from, map_point to);

/// Where the least corner of a cell lies.
static inline map_point grid_corner(const map_grid *grid, int column, int row) {
    double cell = (double)(grid->cell * MAP_UNITS_PER_METRE);
    map_vector origin = map_from_metres(grid->origin);
    return map_point_near((map_vector){origin.x + column * cell, origin.z + row * cell});
}

static inline uint8_t grid_cell(const map_grid *grid, int column, int row) {
    bool inside =
        (unsigned)column < (unsigned)grid->columns && (unsigned)row < (unsigned)grid->rows;
    return inside ? grid->cells[row * grid->columns + column] : TY_CELL_BLOCKED;
}

static inline map_rect grid_bounds(const map_grid *grid, ty_cell_box box) {
    return (map_rect){grid_corner(grid, box.column, box.row),
                      grid_corner(grid, box.column + box.columns, box.row + box.rows)};
}

static inline ty_cell_box grid_whole(const map_grid *grid) {
    return (ty_cell_box){0, 0, grid->columns, grid->rows};
}

/// The cell under a point; TY_CELL_OPEN if there is no grid.
uint8_t ty_grid_cell_at(const map_grid *grid, map_vector point);

/// The cells that meet a rectangle, among those of the grid and one more column and row.
ty_cell_box ty_grid_box(const map_grid *grid, map_rect rect);

/// Visits every run of wall that meets a rectangle. If `whole` is false,
/// runs are cut off a cell outside it.
void ty_grid_visit_walls(const map_grid *grid, map_rect rect, bool whole, map_wall_visitor *visitor,
                         void *context);

/// See ty_map_height.
float ty_grid_height(const map_grid *grid, ty_vec2 point);

/// See ty_map_hits_ground.
bool ty_grid_hits_ground(const map_grid *grid, ty_vec3 from, ty_vec3 to, float *share);

#endif
