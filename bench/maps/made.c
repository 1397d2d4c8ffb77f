// Generated maps, of the kinds that games have.
#include "bench/maps/grounds.h"

#include "tiltyard/math.h"
#include "tiltyard/random.h"

#include <math.h>
#include <string.h>

enum {
    TRIP_STARTS = 20,
    TRIPS_A_START = 30,
};

/// From 0 to 1, and the same for the same three numbers.
static float chance(int seed, int x, int z) {
    return ty_random_at((uint64_t)seed, (uint64_t)(z + 8192) << 16 | (uint64_t)(x + 8192));
}

float noise(int scale, int x, int z) {
    int column = x / scale, row = z / scale;
    float across = (float)(x % scale) / (float)scale, down = (float)(z % scale) / (float)scale;
    return ty_lerp(
        ty_lerp(chance(scale, column, row), chance(scale, column + 1, row), across),
        ty_lerp(chance(scale, column, row + 1), chance(scale, column + 1, row + 1), across), down);
}

bool has_cliff(int x, int z) {
    return noise(48, x, z) + 0.4f * noise(13, x, z) + 0.1f * noise(3, x, z) > 0.88f;
}

static bool has_house(int x, int z) {
    ty_vec2 at = ty_vec2_rotate((ty_vec2){(float)x / 30, (float)z / 30}, 0.4f);
    int column = (int)floorf(at.x), row = (int)floorf(at.y);
    return chance(1, column, row) > 0.15f &&
           at.x - (float)column > 0.2f + 0.2f * chance(2, column, row) &&
           at.y - (float)row > 0.2f + 0.2f * chance(3, column, row);
}

/// Whether a wall of a room, `side` cells square, has a door here.
static bool has_door(int seed, int side, int line, int along) {
    int door = 1 + (int)(chance(seed, line, along / side) * (float)(side - 2));
    return along % side >= door && along % side < door + 2 &&
           chance(seed + 1, line, along / side) < 0.85f;
}

static bool has_room_wall(int x, int z) {
    const int side = 20;
    return (x % side == 0 && !has_door(4, side, x, z)) ||
           (z % side == 0 && !has_door(6, side, z, x));
}

/// Each room opens to the one above it or the one to its left, which makes a maze with no loops.
static bool has_hedge(int x, int z) {
    const int side = 9;
    bool opens_up = x < side || (z >= side && chance(8, x / side, z / side) < 0.5f);
    return x % side == 0 ? z % side == 0 || opens_up : z % side == 0 && !opens_up;
}

static bool has_tree(int x, int z) {
    return chance(9, x, z) < 0.12f * (noise(64, x, z) - 0.4f);
}

static const struct {
    const char *name;
    int side;
    bool (*is_blocked)(int x, int z);
} kinds[] = {
    {"cliffs", 512, has_cliff}, {"streets", 512, has_house}, {"rooms", 512, has_room_wall},
    {"maze", 512, has_hedge},   {"woods", 512, has_tree},    {"highlands", 1024, has_cliff},
};

/// Trips of all lengths in equal shares, in the map's largest region.
static void make_trips(ground_t *ground) {
    ty_map_view grid = ground->grid;
    int cells = grid.columns * grid.rows;
    ty_random random = ty_random_seeded(1);
    while (ground->trips.count < TRIP_STARTS * TRIPS_A_START) {
        int start = ty_random_int(&random, 0, cells - 1);
        walk_t walk = walk_from(grid, cell_centre(grid, start), grid.cells[start] ? cells : 0);
        for (int i = 0, goal = 0; walk.count > cells / 4 && i < TRIPS_A_START; i++) {
            double length = walk.items[walk.count - 1].length *
                            (i + (double)ty_random_float(&random, 0.1f, 0.9f)) / TRIPS_A_START;
            while (walk.items[goal].length < length) {
                goal++;
            }
            trip_t trip = {cell_centre(grid, start), cell_centre(grid, walk.items[goal].index),
                           walk.items[goal].length};
            ARRAY_PUSH(&ground->trips, trip);
        }
        ARRAY_FREE(&walk);
    }
}

ground_list_t make_grounds(const char *prefix) {
    ground_list_t grounds = {0};
    for (int i = 0; i < TY_COUNT_OF(kinds); i++) {
        if (strncmp(kinds[i].name, prefix, strlen(prefix)) != 0) {
            continue;
        }
        int side = kinds[i].side;
        uint8_t *cells = malloc((size_t)side * (size_t)side);
        for (int cell = 0; cell < side * side; cell++) {
            cells[cell] =
                kinds[i].is_blocked(cell % side, cell / side) ? TY_CELL_BLOCKED : TY_CELL_OPEN;
        }
        ground_t ground = {.grid = {side, side, 1, .cells = cells}};
        snprintf(ground.name, sizeof ground.name, "%s", kinds[i].name);
        make_trips(&ground);
        ARRAY_PUSH(&grounds, ground);
    }
    return grounds;
}
