// Making the sets of points.
#include "tests/library/point_sets.h"

#include "tiltyard/math.h"
#include "tiltyard/random.h"

#include <math.h>
#include <stdlib.h>

enum {
    CLUMP_COUNT = 12
};

static const float spacing = 1.2f;
static const float far_away = 3000;
static const float longest_side = 20000;

typedef struct set_maker {
    int count;
    float side; ///< Of a square that holds the count.
    ty_random random;
    uint64_t seed;
} set_maker;

static ty_vec2 box_point(const set_maker *maker, int i, int width) {
    int column = i % width, row = i / width, depth = (maker->count + width - 1) / width;
    return (ty_vec2){spacing * ((float)column - (float)(width - 1) / 2),
                     spacing * ((float)row - (float)(depth - 1) / 2)};
}

static ty_vec2 grid_point(set_maker *maker, int i) {
    return box_point(maker, i, (int)ceil(sqrt(maker->count)));
}

static ty_vec2 turned_point(set_maker *maker, int i) {
    return ty_vec2_rotate(grid_point(maker, i), TY_PI / 6);
}

static ty_vec2 wide_point(set_maker *maker, int i) {
    return box_point(maker, i, 5 * (int)ceil(sqrt(maker->count)));
}

/// Ring k has radius k spacings and holds as many as fit; the last shares out what is left.
static ty_vec2 ring_point(set_maker *maker, int i) {
    int ring = 1, first = 0, size = (int)(2 * TY_PI);
    while (i >= first + size) {
        first += size;
        size = (int)(2 * TY_PI * (float)++ring);
    }
    size = size < maker->count - first ? size : maker->count - first;
    return ty_vec2_rotate((ty_vec2){spacing * (float)ring, 0},
                          2 * TY_PI * (float)(i - first) / (float)size);
}

static ty_vec2 scatter_point(set_maker *maker, int i) {
    (void)i;
    float x = ty_random_float(&maker->random, -maker->side / 2, maker->side / 2);
    return (ty_vec2){x, ty_random_float(&maker->random, -maker->side / 2, maker->side / 2)};
}

static ty_vec2 hollow_point(set_maker *maker, int i) {
    int on_a_side = (maker->count + 3) / 4;
    float step = fminf(spacing, 1.5f * longest_side / (float)on_a_side);
    float half = step * (float)on_a_side / 2, along = step * (float)(i % on_a_side) - half;
    const ty_vec2 on_each_side[] = {{along, -half}, {half, along}, {-along, half}, {-half, -along}};
    return on_each_side[i / on_a_side];
}

static ty_vec2 line_point(set_maker *maker, int i) {
    float step = fminf(spacing, longest_side / (float)maker->count);
    return ty_vec2_scale((ty_vec2){0.8f, 0.6f}, step * ((float)i - (float)maker->count / 2));
}

static ty_vec2 spiral_point(set_maker *maker, int i) {
    float share = (float)i / (float)maker->count;
    return ty_vec2_rotate((ty_vec2){2 + maker->side * share, 0}, 8 * TY_PI * share);
}

static ty_vec2 clump_centre(const set_maker *maker, uint64_t clump) {
    return (ty_vec2){3 * maker->side * (ty_random_at(maker->seed, 2 * clump) - 0.5f),
                     3 * maker->side * (ty_random_at(maker->seed, 2 * clump + 1) - 0.5f)};
}

static ty_vec2 stack_point(set_maker *maker, int i) {
    (void)i;
    return clump_centre(maker, (uint64_t)ty_random_int(&maker->random, 1, CLUMP_COUNT));
}

static ty_vec2 clump_point(set_maker *maker, int i) {
    (void)i;
    int clump = ty_random_int(&maker->random, 1, CLUMP_COUNT);
    float radius = 0.2f * maker->side * ty_exp(-0.3f * (float)(clump - 1));
    float x = ty_random_normal(&maker->random), y = ty_random_normal(&maker->random);
    return ty_vec2_add(clump_centre(maker, (uint64_t)clump), (ty_vec2){radius * x, radius * y});
}

static ty_vec2 far_point(set_maker *maker, int i) {
    return ty_vec2_add(scatter_point(maker, i), (ty_vec2){0.8f * far_away, 0.6f * far_away});
}

static ty_vec2 camp_point(set_maker *maker, int i) {
    return i % 2 ? far_point(maker, i) : scatter_point(maker, i);
}

static ty_vec2 heap_point(set_maker *maker, int i) {
    return ty_vec2_scale(scatter_point(maker, i), 0.02f / maker->side);
}

static ty_vec2 plus_point(set_maker *maker, int i) {
    ty_vec2 point = line_point(maker, i);
    return i % 2 ? (ty_vec2){point.x, 0} : (ty_vec2){0, point.x};
}

static ty_vec2 town_point(set_maker *maker, int i) {
    ty_vec2 centre = clump_centre(maker, (uint64_t)ty_random_int(&maker->random, 1, 30));
    return ty_vec2_add(ty_vec2_scale(centre, 4), ty_vec2_scale(scatter_point(maker, i), 0.18f));
}

static ty_vec2 rank_point(set_maker *maker, int i) {
    return ty_vec2_add(ty_vec2_scale(line_point(maker, i - i % 3), 1 / 3.0f),
                       ty_vec2_scale((ty_vec2){-0.6f, 0.8f}, spacing * (float)(i % 3)));
}

static ty_vec2 (*const point_of[SET_COUNT])(set_maker *maker, int i) = {
    [SET_GRID] = grid_point,       [SET_TURNED] = turned_point, [SET_RINGS] = ring_point,
    [SET_SCATTER] = scatter_point, [SET_HOLLOW] = hollow_point, [SET_WIDE] = wide_point,
    [SET_LINE] = line_point,       [SET_SPIRAL] = spiral_point, [SET_CLUMPS] = clump_point,
    [SET_STACKS] = stack_point,    [SET_FAR] = far_point,       [SET_CAMPS] = camp_point,
    [SET_HEAP] = heap_point,       [SET_PLUS] = plus_point,     [SET_TOWNS] = town_point,
    [SET_RANKS] = rank_point,
};

ty_vec2 *make_points(point_set set, int count, uint64_t seed) {
    set_maker maker = {count, spacing * sqrtf((float)count), ty_random_seeded(seed), seed};
    ty_vec2 *points = calloc((size_t)count + 1, sizeof *points);
    if (!points) {
        abort();
    }
    for (int i = 0; i < count; i++) {
        points[i] = point_of[set](&maker, i);
    }
    return points;
}
