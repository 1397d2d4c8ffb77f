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

/// A box of up to a tile, and the walls on the lines along its cells' lesser sides.
typedef struct grid_window {
    const map_grid *grid;
    ty_cell_box box;
    map_rect rect; // Only walls that meet it are wanted.
    map_wall_visitor *visitor;
    void *context;
} grid_window;

/// A bit for each open cell of a row, from the one before the box to its last.
static uint64_t grid_open_cells(const grid_window *window, int row) {
    const map_grid *grid = window->grid;
    int before = window->box.column - 1, first = map_max(before, 0);
    uint64_t bits = 0;
    if (row < 0 || row >= grid->rows) {
        return 0;
    }
    for (int column = map_min(before + window->box.columns, grid->columns - 1); column >= first;
         column--) {
        bits = 2 * bits + (grid->cells[row * grid->columns + column] != TY_CELL_BLOCKED);
    }
    return bits << (first - before);
}

/// Visits the wall along the lesser sides of a box that has no width or no height.
static void grid_visit_run(const grid_window *window, ty_cell_box run, bool is_backward) {
    run.column += window->box.column;
    run.row += window->box.row;
    map_rect ends = grid_bounds(window->grid, run);
    if (map_rects_meet(ends, window->rect)) {
        window->visitor(window->context, is_backward ? ends.max : ends.min,
                        is_backward ? ends.min : ends.max);
    }
}

static void grid_visit_window(const grid_window *window) {
    uint64_t open[GRID_TILE + 1], upright[2][GRID_TILE + 2] = {{0}};
    uint64_t inside = ((uint64_t)1 << window->box.columns) - 1;
    for (int row = 0; row <= window->box.rows; row++) {
        open[row] = grid_open_cells(window, window->box.row + row - 1);
        upright[0][row] = row > 0 ? open[row] & ~open[row] >> 1 & inside : 0;
        upright[1][row] = row > 0 ? ~open[row] & open[row] >> 1 & inside : 0;
    }
    for (int row = 0; row < window->box.rows; row++) {
        for (int back = 0; back < 2; back++) {
            for (uint64_t bits = (open[row + !back] & ~open[row + back]) >> 1; bits;) {
                int column = __builtin_ctzll(bits), length = __builtin_ctzll(~(bits >> column));
                grid_visit_run(window, (ty_cell_box){column, row, length, 0}, back);
                bits &= bits + ((uint64_t)1 << column);
            }
            const uint64_t *walls = upright[back] + row;
            for (uint64_t starts = walls[1] & ~walls[0]; starts; starts &= starts - 1) {
                int column = __builtin_ctzll(starts), length = 1;
                while (walls[1 + length] >> column & 1) {
                    length++;
                }
                grid_visit_run(window, (ty_cell_box){column, row, 0, length}, back);
            }
        }
    }
}

ty_cell_box ty_grid_box(const map_grid *grid, map_rect rect) {
    map_vector min = grid_position(grid, map_vector_of(map_rect_grow(rect, 1).min));
    map_vector max = grid_position(grid, map_vector_of(map_rect_grow(rect, 1).max));
    int left = (int)map_clamp(min.x, 0, grid->columns), top = (int)map_clamp(min.z, 0, grid->rows);
    return (ty_cell_box){left, top, (int)map_clamp(max.x + 1, 0, grid->columns + 1) - left,
                         (int)map_clamp(max.z + 1, 0, grid->rows + 1) - top};
}

void ty_grid_visit_walls(const map_grid *grid, map_rect rect, bool whole, map_wall_visitor *visitor,
                         void *context) {
    if (grid->columns == 0) {
        return;
    }
    ty_cell_box box = ty_grid_box(grid, rect);
    int left = box.column, top = box.row, right = left + box.columns, bottom = top + box.rows;
    grid_window window = {.grid = grid, .rect = rect, .visitor = visitor, .context = context};
    for (int row = whole ? top - top % GRID_TILE : top; row < bottom; row += GRID_TILE) {
        for (int column = whole ? left - left % GRID_TILE : left; column < right;
             column += GRID_TILE) {
            window.box =
                (ty_cell_box){column, row, whole ? GRID_TILE : map_min(right - column, GRID_TILE),
                              whole ? GRID_TILE : map_min(bottom - row, GRID_TILE)};
            grid_visit_window(&window);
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
