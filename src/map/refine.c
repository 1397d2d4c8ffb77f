// Making a route over slow ground quicker, where the cells show what the terrain mesh does not.
//
// That mesh blurs the borders between speeds, most of all beside walls. So each stretch of a route
// is raced by A* on a lattice of the cells round it, which gives up wherever it can no longer win.
// A winner is straightened, and takes the stretch's place.
#include "map/refine.h"

#include "map/heap.h"
#include "map/sight.h"

enum {
    REFINE_WHOLE = 96,   // A route is raced whole if its ends are within this many steps each way.
    REFINE_STRETCH = 48, // Otherwise it is raced in stretches of this many.
    REFINE_SAMPLES = 4,  // Of the ground's speed, for each such step.
    REFINE_MAX_POINTS = 512, // In a winner.
};

/// The way that is left counts for this much of its length, which is the most that can be missed.
static const float REFINE_GREED = 1.2f;
/// A winner takes at most this share of the stretch's time.
static const float REFINE_WIN = 0.96f;
/// A straight line replaces a bent one unless it takes more than this share of the time.
static const float REFINE_STRAIGHT = 1.01f;

/// The nodes are the centres of cells, about a metre apart or more.
typedef struct refine_lattice {
    int column, row, stride; // The first node's cell, and the cells from one node to the next.
    map_vector origin;
    double step;
} refine_lattice;

/// A place on a route.
typedef struct refine_cursor {
    int index;      // The point before it.
    float distance; // Of that point along the route, in units.
} refine_cursor;

static float refine_slowness(uint8_t cell) {
    return (float)TY_CELL_OPEN / (float)map_max(cell, 1);
}

static int refine_stride(const map_grid *grid) {
    return map_max((int)(1 / grid->cell), 1);
}

static double refine_step(const map_grid *grid) {
    return refine_stride(grid) * (double)(grid->cell * MAP_UNITS_PER_METRE);
}

static float refine_time(const map_refiner *refiner, map_point from, map_point to) {
    float length = map_distance(from, to), sum = 0;
    int count = REFINE_SAMPLES * (1 + (int)((double)length / refine_step(refiner->grid)));
    map_vector start = map_vector_of(from), span = map_between(start, map_vector_of(to));
    for (int i = 0; i < count; i++) {
        sum += refine_slowness(
            ty_grid_cell_at(refiner->grid, map_along(start, span, (i + 0.5) / count)));
    }
    return length * sum / (float)count;
}

static bool refine_is_clear(const map_refiner *refiner, map_point from, map_point to) {
    int32_t triangle = ty_mesh_locate(refiner->walls, from);
    return sight_is_way(refiner->walls,
                        ty_sight_line(refiner->walls, triangle, from, to, refiner->radius),
                        refiner->radius);
}

static refine_lattice refine_lattice_round(const map_grid *grid, map_point a, map_point b) {
    map_point middle = {(a.x + b.x) / 2, (a.z + b.z) / 2};
    ty_cell_box box = ty_grid_box(grid, (map_rect){middle, middle});
    int stride = refine_stride(grid), back = REFINE_SIDE / 2 * stride;
    map_vector corner = map_vector_of(grid_corner(grid, box.column - back, box.row - back));
    double half = (double)(grid->cell * MAP_UNITS_PER_METRE) / 2;
    return (refine_lattice){box.column - back,
                            box.row - back,
                            stride,
                            {corner.x + half, corner.z + half},
                            refine_step(grid)};
}

static map_point refine_node(const refine_lattice *lattice, int node) {
    int column = node % REFINE_SIDE, row = node / REFINE_SIDE;
    return map_point_near(map_along(lattice->origin, (map_vector){column, row}, lattice->step));
}

static float refine_node_slowness(const map_grid *grid, const refine_lattice *lattice, int node) {
    return refine_slowness(grid_cell(grid, lattice->column + node % REFINE_SIDE * lattice->stride,
                                     lattice->row + node / REFINE_SIDE * lattice->stride));
}

static int refine_node_near(const refine_lattice *lattice, map_point point) {
    map_vector offset = map_between(lattice->origin, map_vector_of(point));
    return map_round(offset.z / lattice->step) * REFINE_SIDE + map_round(offset.x / lattice->step);
}

/// The last node of a walk between two points that takes less than `limit`, or MESH_NONE.
static int refine_race(const map_refiner *refiner, const refine_lattice *lattice, map_point from,
                       map_point to, float limit) {
    refine_scratch *scratch = refiner->scratch;
    map_heap heap = {scratch->heap, 0};
    memset(scratch->times, 0x7f, sizeof scratch->times); // Each is then nearly FLT_MAX.
    memset(scratch->is_done, 0, sizeof scratch->is_done);
    double diagonal = 1.5 * lattice->step, reach = (double)map_body_width(refiner->radius) / 2;
    int node = MESH_NONE, centre = refine_node_near(lattice, from);
    map_point at = from;
    float slowness = refine_slowness(ty_grid_cell_at(refiner->grid, map_vector_of(from)));
    for (float time = 0;; time = scratch->times[node]) {
        if ((double)map_distance(at, to) < diagonal && refine_is_clear(refiner, at, to)) {
            return node;
        }
        map_vector wall;
        double room = ty_sight_clearance(refiner->walls, ty_mesh_locate(refiner->walls, at),
                                         map_vector_of(at), reach + diagonal, &wall) -
                      reach;
        int column = centre % REFINE_SIDE, row = centre / REFINE_SIDE;
        bool is_inside = map_min(column, row) > 0 && map_max(column, row) < REFINE_SIDE - 1;
        for (int way = 0; is_inside && way < 9 && heap.count < REFINE_NODES; way++) {
            int next = centre + (way / 3 - 1) * REFINE_SIDE + way % 3 - 1;
            if (scratch->is_done[next]) {
                continue;
            }
            map_point there = refine_node(lattice, next);
            float length = map_distance(at, there);
            float arrival =
                time + length * (slowness + refine_node_slowness(refiner->grid, lattice, next)) / 2;
            float bound = arrival + REFINE_GREED * map_distance(there, to);
            if (arrival < scratch->times[next] && bound < limit &&
                (room > (double)length || refine_is_clear(refiner, at, there))) {
                scratch->times[next] = arrival;
                scratch->parents[next] = (int16_t)node;
                heap_push(&heap, bound, next);
            }
        }
        do {
            if (heap.count == 0) {
                return MESH_NONE;
            }
            node = centre = heap_pop(&heap);
        } while (scratch->is_done[node]);
        scratch->is_done[node] = true;
        at = refine_node(lattice, node);
        slowness = refine_node_slowness(refiner->grid, lattice, node);
    }
}

/// Drops the points of a path that it can go straight past, and returns how many are left.
static int refine_straighten(const map_refiner *refiner, map_point *path, int count) {
    float times[REFINE_MAX_POINTS] = {0};
    for (int i = 1; i < count; i++) {
        times[i] = times[i - 1] + refine_time(refiner, path[i - 1], path[i]);
    }
    int kept = 1;
    for (int from = 0, to; from < count - 1; from = to) {
        for (to = count - 1; to > from + 1; to--) {
            if (refine_time(refiner, path[from], path[to]) <=
                    REFINE_STRAIGHT * (times[to] - times[from]) &&
                refine_is_clear(refiner, path[from], path[to])) {
                break;
            }
        }
        path[kept++] = path[to];
    }
    return kept;
}

/// Moves a cursor on to a distance along the route, or to its end, and returns the point there.
static map_point refine_seek(const map_refiner *refiner, refine_cursor *cursor, float distance) {
    for (;; cursor->index++) {
        map_point from = map_point_at(refiner->points[cursor->index]);
        map_point to = map_point_at(refiner->points[cursor->index + 1]);
        float length = map_distance(from, to), left = distance - cursor->distance;
        if (left < length) {
            map_vector span = map_between(map_vector_of(from), map_vector_of(to));
            return map_point_near(map_along(map_vector_of(from), span, (double)(left / length)));
        }
        if (cursor->index == refiner->count - 2) {
            return to;
        }
        cursor->distance += length;
    }
}

/// Races the stretch between two places, which follow the route's points `first` and `last`.
static void refine_stretch(map_refiner *refiner, int first, map_point from, int last,
                           map_point to) {
    ty_vec2 *points = refiner->points;
    float time = 0;
    for (int i = first; i <= last; i++) {
        time += refine_time(refiner, i == first ? from : map_point_at(points[i]),
                            i == last ? to : map_point_at(points[i + 1]));
    }
    refine_lattice lattice = refine_lattice_round(refiner->grid, from, to);
    int node = refine_race(refiner, &lattice, from, to, REFINE_WIN * time), count = 2;
    // The winner is listed from its end, with a point of the route beyond each end.
    map_point path[REFINE_MAX_POINTS] = {map_point_at(points[last + 1]), to};
    for (; node != MESH_NONE && count < REFINE_MAX_POINTS - 2;
         node = refiner->scratch->parents[node]) {
        path[count++] = refine_node(&lattice, node);
    }
    float won = 0;
    path[count++] = from;
    for (int i = 2; i < count; i++) {
        won += refine_time(refiner, path[i - 1], path[i]);
    }
    if (count == 3 || node != MESH_NONE || won > REFINE_WIN * time) {
        return;
    }
    path[count++] = map_point_at(points[first]);
    int added = refine_straighten(refiner, path, count) - 2, rest = refiner->count - last - 1;
    // The stretch's ends have been rounded, perhaps toward a wall.
    if (first + 1 + added + rest <= refiner->capacity &&
        refine_is_clear(refiner, path[0], path[1]) &&
        refine_is_clear(refiner, path[added], path[added + 1])) {
        memmove(points + first + 1 + added, points + last + 1, (size_t)rest * sizeof *points);
        for (int i = 0; i < added; i++) {
            points[first + 1 + i] = map_to_metres(map_vector_of(path[added - i]));
        }
        refiner->count = first + 1 + added + rest;
    }
}

void ty_refine_route(map_refiner *refiner) {
    float step = (float)refine_step(refiner->grid);
    map_point goal = map_point_at(refiner->points[refiner->count - 1]), to;
    map_rect ends = map_rect_of(map_point_at(refiner->points[0]), goal);
    float span = (float)map_max(ends.max.x - ends.min.x, ends.max.z - ends.min.z);
    float stretch = span <= REFINE_WHOLE * step ? FLT_MAX : REFINE_STRETCH * step;
    refine_cursor start = {0};
    int done = 0;
    do {
        // Stretches overlap by half, so that each one's ends are raced too.
        float distance = (float)done++ * stretch / 2;
        map_point from = refine_seek(refiner, &start, distance);
        refine_cursor end = start;
        to = refine_seek(refiner, &end, distance + stretch);
        refine_stretch(refiner, start.index, from, end.index, to);
    } while (!map_same(to, goal));
}
