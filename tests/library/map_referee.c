// A plain model of a map's walls. It shares no code with the library.
#include "tests/library/map_referee.h"

#include <math.h>
#include <stdlib.h>

typedef struct spot {
    double x, z;
} spot_t;

static spot_t spot_of(ty_vec2 v) {
    return (spot_t){(double)v.x, (double)v.y};
}

static double turn(spot_t a, spot_t b, spot_t c) {
    return (b.x - a.x) * (c.z - a.z) - (b.z - a.z) * (c.x - a.x);
}

static double square_to_segment(spot_t point, spot_t a, spot_t b) {
    double x = b.x - a.x, z = b.z - a.z, square = x * x + z * z;
    double share = square > 0 ? ((point.x - a.x) * x + (point.z - a.z) * z) / square : 0;
    share = share < 0 ? 0 : share > 1 ? 1 : share;
    x = a.x + x * share - point.x;
    z = a.z + z * share - point.z;
    return x * x + z * z;
}

static double between_segments(spot_t a, spot_t b, spot_t c, spot_t d) {
    if (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0) {
        return 0;
    }
    return sqrt(fmin(fmin(square_to_segment(a, c, d), square_to_segment(b, c, d)),
                     fmin(square_to_segment(c, a, b), square_to_segment(d, a, b))));
}

static double to_polygon(spot_t from, spot_t to, const spot_t *points, int count) {
    double least = HUGE_VAL;
    bool inside = false;
    for (int i = 0; i < count; i++) {
        spot_t a = points[i], b = points[(i + 1) % count];
        least = fmin(least, between_segments(from, to, a, b));
        inside ^= (a.z > from.z) != (b.z > from.z) && (turn(a, b, from) > 0) == (b.z > a.z);
    }
    return inside ? 0 : least;
}

static int cell_at(ty_map_view grid, int column, int row) {
    return column < 0 || row < 0 || column >= grid.columns || row >= grid.rows
               ? TY_CELL_BLOCKED
               : grid.cells[row * grid.columns + column];
}

/// The same for the blocked cells, in cells from the grid's origin.
static double to_cells(ty_map_view grid, spot_t from, spot_t to, double reach) {
    double least = reach;
    for (int row = (int)floor(fmin(from.z, to.z) - reach); row <= fmax(from.z, to.z) + reach;
         row++) {
        // Only the part of the segment that is level with the row matters.
        double rise = to.z - from.z, first = 0, last = 1;
        if (rise != 0) {
            first = fmin(fmax((row - reach - from.z) / rise, 0), 1);
            last = fmin(fmax((row + 1 + reach - from.z) / rise, 0), 1);
        }
        first = from.x + (to.x - from.x) * first;
        last = from.x + (to.x - from.x) * last;
        for (int column = (int)floor(fmin(first, last) - reach);
             column <= fmax(first, last) + reach; column++) {
            if (cell_at(grid, column, row) == TY_CELL_BLOCKED) {
                const spot_t square[] = {
                    {column, row}, {column + 1, row}, {column + 1, row + 1}, {column, row + 1}};
                least = fmin(least, to_polygon(from, to, square, 4));
            }
        }
    }
    return least;
}

static spot_t in_cells(ty_map_view grid, spot_t point) {
    return (spot_t){(point.x - (double)grid.origin.x) / (double)grid.cell,
                    (point.z - (double)grid.origin.y) / (double)grid.cell};
}

double referee_clearance(const map_referee_t *referee, ty_vec2 from, ty_vec2 to, double reach) {
    spot_t a = spot_of(from), b = spot_of(to);
    ty_map_view grid = referee->grid;
    double least = reach, cell = (double)grid.cell;
    if (grid.columns > 0) {
        least = fmin(least, cell * to_cells(grid, in_cells(grid, a), in_cells(grid, b),
                                            1.01 * reach / cell));
    }
    for (const referee_solid_t *solid = referee->solids; solid < referee->solids + referee->count;
         solid++) {
        spot_t points[REFEREE_MAX_POINTS];
        for (int i = 0; i < solid->count; i++) {
            points[i] = spot_of(solid->points[i]);
        }
        ty_obstacle capsule = solid->capsule;
        least = fmin(least, solid->count > 0 ? to_polygon(a, b, points, solid->count)
                                             : between_segments(a, b, spot_of(capsule.from),
                                                                spot_of(capsule.to)) -
                                                   (double)capsule.radius);
    }
    return fmax(least, 0);
}

double referee_route_clearance(const map_referee_t *referee, ty_route route, double reach) {
    for (int i = 1; i < route.count; i++) {
        reach = referee_clearance(referee, route.points[i - 1], route.points[i], reach);
    }
    return reach;
}

static double time_between(ty_map_view grid, ty_vec2 from, ty_vec2 to) {
    spot_t a = spot_of(from), b = spot_of(to);
    double length = hypot(b.x - a.x, b.z - a.z), time = 0;
    if (grid.columns == 0) {
        return length;
    }
    int parts = 2 + 2 * (int)(4 * length / (double)grid.cell);
    for (int i = 0; i < parts; i++) {
        double share = (i + 0.5) / parts;
        spot_t at = in_cells(grid, (spot_t){a.x + (b.x - a.x) * share, a.z + (b.z - a.z) * share});
        time += length / parts * TY_CELL_OPEN / fmax(cell_at(grid, (int)at.x, (int)at.z), 1);
    }
    return time;
}

double referee_route_time(const map_referee_t *referee, ty_route route) {
    double time = 0;
    for (int i = 1; i < route.count; i++) {
        time += time_between(referee->grid, route.points[i - 1], route.points[i]);
    }
    return time;
}

ty_vec2 lattice_point(referee_lattice_t lattice, int index) {
    int column = index % lattice.side, row = index / lattice.side;
    return (ty_vec2){lattice.origin.x + (float)column * lattice.spacing,
                     lattice.origin.y + (float)row * lattice.spacing};
}

/// Takes the point with the least time out of a list.
static int take_soonest(int *open, int *count, const double *times) {
    int best = 0;
    for (int i = 1; i < *count; i++) {
        best = times[open[i]] < times[open[best]] ? i : best;
    }
    int point = open[best];
    open[best] = open[--*count];
    return point;
}

void referee_walk(const map_referee_t *referee, referee_lattice_t lattice, int start, double radius,
                  double *times) {
    int side = lattice.side, count = 1;
    int *open = malloc((size_t)(side * side) * sizeof *open);
    for (int i = 0; i < side * side; i++) {
        times[i] = HUGE_VAL;
    }
    times[start] = 0;
    open[0] = start;
    while (count > 0) {
        int point = take_soonest(open, &count, times);
        ty_vec2 from = lattice_point(lattice, point);
        double reach = radius + 1.5 * (double)lattice.spacing;
        bool is_in_the_open = referee_clearance(referee, from, from, reach) >= reach;
        for (int way = 0; way < 9; way++) {
            int column = point % side + way % 3 - 1, row = point / side + way / 3 - 1;
            int next = row * side + column;
            if (column < 0 || row < 0 || column >= side || row >= side ||
                times[next] <= times[point]) {
                continue;
            }
            ty_vec2 to = lattice_point(lattice, next);
            double time = times[point] + time_between(referee->grid, from, to);
            if (time < times[next] &&
                (is_in_the_open || referee_clearance(referee, from, to, radius) >= radius)) {
                if (times[next] == HUGE_VAL) {
                    open[count++] = next;
                }
                times[next] = time;
            }
        }
    }
    free(open);
}
