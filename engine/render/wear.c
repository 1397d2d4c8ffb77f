// Keeps the map of worn ground.
#include "engine/render/wear.h"

#include "tiltyard/math.h"
#include "tiltyard/random.h"

#include <math.h>
#include <string.h>

static const float first_reach = 64; // Metres.
static const float toughest = 110;   // The most wear, of 255, that the toughest turf shows.
static const int regrowth = 7;       // Of 255, each time that a row has its turn.

float wear_reach(const wear_map_t *map) {
    return first_reach * (float)(1 << map->doublings);
}

/// Shrinks the cells into the middle of the map.
static void double_reach(wear_map_t *map) {
    uint8_t halved[WEAR_SIDE / 2][WEAR_SIDE / 2];
    for (int z = 0; z < WEAR_SIDE; z += 2) {
        const uint8_t *near = map->cells[z], *far = map->cells[z + 1];
        for (int x = 0; x < WEAR_SIDE; x += 2) {
            halved[z / 2][x / 2] = (uint8_t)((near[x] + near[x + 1] + far[x] + far[x + 1]) / 4);
        }
    }
    memset(map->cells, 0, sizeof map->cells);
    for (int z = 0; z < WEAR_SIDE / 2; z++) {
        memcpy(&map->cells[WEAR_SIDE / 4 + z][WEAR_SIDE / 4], halved[z], sizeof halved[z]);
    }
    map->doublings++;
}

void wear_add(wear_map_t *map, ty_vec2 point, float area) {
    const float usable = 0.97f; // The edge stays green, since the texture repeats it outwards.
    while (fmaxf(fabsf(point.x), fabsf(point.y)) > usable * wear_reach(map)) {
        double_reach(map);
    }
    float side = 2 * wear_reach(map) / WEAR_SIDE;
    int x = (int)(point.x / side + WEAR_SIDE / 2.0f), z = (int)(point.y / side + WEAR_SIDE / 2.0f);
    map->signature = map->signature * 31 + (uint64_t)(z * WEAR_SIDE + x) + 1;
    // Rounded at random, so that amounts of less than one still add up.
    float amount = UINT8_MAX * area / (side * side) + ty_random_at(map->signature, 0);
    // Some turf is tougher, so that even a highway keeps its tufts.
    float limit = ty_lerp(toughest, UINT8_MAX, ty_random_at((uint64_t)x, (uint64_t)z));
    map->cells[z][x] = (uint8_t)ty_clamp((float)map->cells[z][x] + amount, 0, limit);
    float margin = 2 * side + 0.6f; // For the filter, and the shader's ragged edge.
    if (!rect_contains(map->worn, point.x - margin, point.y - margin) ||
        !rect_contains(map->worn, point.x + margin, point.y + margin)) {
        map->worn = rect_union(map->worn, (rect_t){point.x - 2 * margin, point.y - 2 * margin,
                                                   4 * margin, 4 * margin});
    }
}

void wear_regrow(wear_map_t *map) {
    const int stride = 197; // Rows take turns out of order, so that no line sweeps the ground.
    map->regrowing_row = (map->regrowing_row + stride) % WEAR_SIDE;
    uint8_t *row = map->cells[map->regrowing_row];
    for (int x = 0; x < WEAR_SIDE; x++) {
        map->signature += row[x];
        row[x] = (uint8_t)(row[x] > regrowth ? row[x] - regrowth : 0);
    }
}
