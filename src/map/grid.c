// Reading a map's cells: the walls between them, and the ground's height.
#include "map/grid.h"

enum {
    /// Runs of wall end at every line that is a multiple of this, so that an edit stays local.
    GRID_TILE = 32,
};

/// A position in cells from the grid's origin.
static map_vector grid_position(const map_grid *grid, map_vector point) {
    map_vector offset = map_between(map_from_metres(grid->origin), point);
    double cell = (double)(grid->cell * MAP_UNITS_PER_METRE);
    return (map_vector){offset.x / cell, offset.z / cell};
}

uint8_t ty_grid_cell_at(const map_grid *grid, map_vector point) {
    if (grid->columns == 0) {
        return TY_CELL_OPEN;
    }
    map_vector at = grid_position(grid, point);
    return at.x >= 0 && at.z >= 0 && at.x < grid->columns && at.z < grid->rows
               ? grid_cell(grid, (int)at.x, (int)at.z)
               : TY_CELL_BLOCKED;
}

/// What ty_grid_visit_walls was given.
typedef struct grid_scan {
    const map_grid *grid;
    bool whole;
    map_wall_visitor *visitor;
    void *context;
} grid_scan;

/// Which way the wall runs on a line beside a cell: 1 onward, -1 back, or 0 if there is none.
static inline int grid_wall(const map_grid *grid, bool along_x, int line, int place) {
    return along_x ? !!grid_cell(grid, place, line) - !!grid_cell(grid, place, line - 1)
                   : !!grid_cell(grid, line - 1, place) - !!grid_cell(grid, line, place);
}

/// Visits the runs on one line that start before `end` and end after `place`.
static inline void grid_scan_line(const grid_scan *scan, bool along_x, int line, int place,
                                  int end) {
    const map_grid *grid = scan->grid;
    while (place < end) {
        int way = grid_wall(grid, along_x, line, place), start = place++;
        if (way == 0) {
            continue;
        }
        while (scan->whole && start % GRID_TILE &&
               grid_wall(grid, along_x, line, start - 1) == way) {
            start--;
        }
        while ((scan->whole ? place % GRID_TILE != 0 : place < end) &&
               grid_wall(grid, along_x, line, place) == way) {
            place++;
        }
        map_point a = along_x ? grid_corner(grid, start, line) : grid_corner(grid, line, start);
        map_point b = along_x ? grid_corner(grid, place, line) : grid_corner(grid, line, place);
        scan->visitor(scan->context, way > 0 ? a : b, way > 0 ? b : a);
    }
}

void ty_grid_visit_walls(const map_grid *grid, map_rect rect, bool whole, map_wall_visitor *visitor,
                         void *context) {
    if (grid->columns == 0) {
        return;
    }
    rect = map_rect_grow(rect, 1);
    map_vector min = grid_position(grid, map_vector_of(rect.min));
    map_vector max = grid_position(grid, map_vector_of(rect.max));
    int first_column = (int)map_clamp(min.x, 0, grid->columns);
    int first_row = (int)map_clamp(min.z, 0, grid->rows);
    int end_column = (int)map_clamp(max.x + 1, 0, grid->columns + 1);
    int end_row = (int)map_clamp(max.z + 1, 0, grid->rows + 1);
    grid_scan scan = {grid, whole, visitor, context};
    // Tile by tile, so that each wall is near the one before.
    for (int top = first_row, bottom; top < end_row; top = bottom) {
        bottom = whole ? map_min(end_row, (top / GRID_TILE + 1) * GRID_TILE) : end_row;
        for (int left = first_column, right; left < end_column; left = right) {
            right = whole ? map_min(end_column, (left / GRID_TILE + 1) * GRID_TILE) : end_column;
            for (int row = top + (top < min.z); row < bottom; row++) {
                grid_scan_line(&scan, true, row, left, right);
            }
            for (int column = left + (left < min.x); column < right; column++) {
                grid_scan_line(&scan, false, column, top, bottom);
            }
        }
    }
}

/// A position in cells from the centre of the first.
static map_vector grid_from_centres(const map_grid *grid, ty_vec2 point) {
    map_vector at = grid_position(grid, map_from_metres(point));
    return (map_vector){at.x - 0.5, at.z - 0.5};
}

static double grid_blend(const map_grid *grid, map_vector at) {
    double x = map_clamp(at.x, 0, grid->columns - 1), z = map_clamp(at.z, 0, grid->rows - 1);
    int column = (int)x, row = (int)z, right = column + 1 < grid->columns;
    const float *near = grid->heights + row * grid->columns + column;
    const float *far = row + 1 < grid->rows ? near + grid->columns : near;
    double first = (double)near[0] + (double)(near[right] - near[0]) * (x - column);
    double second = (double)far[0] + (double)(far[right] - far[0]) * (x - column);
    return first + (second - first) * (z - row);
}

float ty_grid_height(const map_grid *grid, ty_vec2 point) {
    return grid->heights ? (float)grid_blend(grid, grid_from_centres(grid, point)) : 0;
}

/// The share of the way at which a coordinate next meets a line through the cells' centres, of
/// which there are `lines`; 1 if it meets no more. `line` holds the last, or starts as NaN.
static double grid_next_line(double start, double span, int lines, double *line) {
    if (*line != *line) {
        *line = span > 0 ? fmax(floor(start), -1) : fmin(ceil(start), lines);
    }
    *line += span > 0 ? 1 : -1;
    return span == 0 || *line < 0 || *line >= lines ? 1 : fmin((*line - start) / span, 1);
}

/// The first share of the way, from 0 to 1, at which a parabola through three evenly spaced values
/// is not above zero; over 1 if it always is. The first value is above zero.
static double grid_first_root(double first, double middle, double last) {
    double curve = 2 * (first + last) - 4 * middle, slope = last - first - curve;
    double square = slope * slope - 4 * curve * first;
    double divisor = square < 0 ? 0 : sqrt(square) - slope;
    double root = divisor > 0 ? 2 * first / divisor : 2;
    return last <= 0 ? fmin(root, 1) : root;
}

bool ty_grid_hits_ground(const map_grid *grid, ty_vec3 from, ty_vec3 to, float *share) {
    if (!(from.y <= grid->max_height || to.y <= grid->max_height)) {
        return false;
    }
    double height = (double)from.y, rise = (double)to.y - height;
    if (!grid->heights) {
        *share = height <= 0 ? 0 : (float)(height / -rise);
        return true;
    }
    map_vector start = grid_from_centres(grid, (ty_vec2){from.x, from.z});
    map_vector span = map_between(start, grid_from_centres(grid, (ty_vec2){to.x, to.z}));
    double column = (double)NAN, row = (double)NAN;
    double next_x = grid_next_line(start.x, span.x, grid->columns, &column);
    double next_z = grid_next_line(start.z, span.z, grid->rows, &row);
    double done = 0, above = height - grid_blend(grid, start);
    // Between two lines the ground under the segment is a parabola.
    while (above > 0) {
        if (done >= 1) {
            return false;
        }
        double end = fmin(next_x, next_z), middle = (done + end) / 2;
        double between = height + rise * middle - grid_blend(grid, map_along(start, span, middle));
        double after = height + rise * end - grid_blend(grid, map_along(start, span, end));
        double root = grid_first_root(above, between, after);
        done = root <= 1 ? done + (end - done) * root : end;
        above = root <= 1 ? 0 : after;
        next_x = next_x > end ? next_x : grid_next_line(start.x, span.x, grid->columns, &column);
        next_z = next_z > end ? next_z : grid_next_line(start.z, span.z, grid->rows, &row);
    }
    *share = (float)done;
    return true;
}
