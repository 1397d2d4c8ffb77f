// Lays a ground plan on the map's cells.
#include "games/battle/rules/field.h"

#include "games/common/rules/geometry.h"
#include "games/rules.h"

#include <math.h>

enum {
    PLANNED_CORNERS = 6000,
    USER_MAP_CORNERS = 40000
};

static const uint8_t TERRAIN_SPEEDS[TERRAIN_COUNT] = {
    [TERRAIN_GRASS] = TY_CELL_OPEN, [TERRAIN_ROAD] = TY_CELL_OPEN, [TERRAIN_BRIDGE] = TY_CELL_OPEN,
    [TERRAIN_WOOD] = 180,           [TERRAIN_MARSH] = 90,          [TERRAIN_FORD] = 130};

static const float usual_cell = 2;
static const float swells_across = 7;                       ///< Of the field.
static const float ragged_share = 0.35f, ragged_lumps = 22; ///< Of a radius, and across the field.
static const float river_bed = -1.3f, ford_bed = -0.65f, bridge_deck = 0.3f;
static const float bank_width = 30; ///< Over which the ground falls to a river's level.
static const float gust_share = 0.15f, gust_period = 6;

ty_status field_create_map(field_t *field, float half_width, bool is_users,
                           ty_allocator allocator) {
    ty_map_def def = ty_map_default();
    def.columns = def.rows = (int)fminf(2 * ceilf(half_width / usual_cell), MAX_FIELD_CELLS);
    def.corner_capacity = is_users ? USER_MAP_CORNERS : PLANNED_CORNERS;
    def.cell = 2 * half_width / (float)def.columns;
    def.origin = (ty_vec2){-half_width, -half_width};
    def.has_heights = true;
    def.obstacle_capacity = MAX_LANDMARKS;
    def.allocator = allocator;
    field->half_width = half_width;
    return ty_map_create(&def, &field->map);
}

ty_vec2 nearest_on_line(ty_obstacle shape, ty_vec2 place) {
    float x = shape.to.x - shape.from.x, z = shape.to.y - shape.from.y, square = x * x + z * z;
    float along = (place.x - shape.from.x) * x + (place.y - shape.from.y) * z;
    along = along <= 0 ? 0 : along >= square ? 1 : along / square;
    return (ty_vec2){shape.from.x + along * x, shape.from.y + along * z};
}

static float distance_to_line(ty_obstacle shape, ty_vec2 place) {
    ty_vec2 nearest = nearest_on_line(shape, place);
    float x = place.x - nearest.x, z = place.y - nearest.y;
    return sqrtf(x * x + z * z);
}

static float smooth_step(float share) {
    return share <= 0 ? 0 : share >= 1 ? 1 : share * share * (3 - 2 * share);
}

/// Value noise from 0 to 1, with this many lumps across the field.
static float noise(const field_t *field, uint64_t seed, float lumps, ty_vec2 place) {
    float x = (place.x / field->half_width + 1) * lumps / 2;
    float z = (place.y / field->half_width + 1) * lumps / 2;
    const uint64_t row = MAX_FIELD_CELLS, corner = (uint64_t)z * row + (uint64_t)x;
    float across = smooth_step(x - floorf(x));
    return ty_lerp(
        ty_lerp(ty_random_at(seed, corner), ty_random_at(seed, corner + 1), across),
        ty_lerp(ty_random_at(seed, corner + row), ty_random_at(seed, corner + row + 1), across),
        smooth_step(z - floorf(z)));
}

static terrain_t planned_terrain(const field_t *field, const ground_plan_t *plan, uint64_t seed,
                                 ty_vec2 place) {
    terrain_t terrain = TERRAIN_GRASS;
    for (int i = 0; i < MAX_PATCHES && plan->patches[i].shape.radius > 0; i++) {
        const patch_t *patch = &plan->patches[i];
        float share = distance_to_line(patch->shape, place) / patch->shape.radius;
        bool is_ragged = patch->terrain == TERRAIN_WOOD || patch->terrain == TERRAIN_MARSH ||
                         patch->terrain == TERRAIN_ROCK;
        if (is_ragged && fabsf(share - 1) < ragged_share) {
            share += ragged_share * (noise(field, seed + 1, ragged_lumps, place) - 0.5f);
        }
        bool takes = patch->terrain == TERRAIN_FORD ? terrain == TERRAIN_WATER
                     : patch->terrain == TERRAIN_ROAD
                         ? terrain == TERRAIN_GRASS || terrain == TERRAIN_WOOD
                         : true;
        terrain = share < 1 && takes ? patch->terrain : terrain;
    }
    for (int i = 0; i < field->landmark_count && terrain == TERRAIN_WATER; i++) {
        const landmark_t *landmark = &field->landmarks[i];
        if (landmark->kind == LANDMARK_BRIDGE &&
            distance_to_line(landmark->shape, place) < landmark->shape.radius) {
            terrain = TERRAIN_BRIDGE;
        }
    }
    return terrain;
}

static float planned_height(const field_t *field, const ground_plan_t *plan, uint64_t seed,
                            terrain_t terrain, ty_vec2 place) {
    if (terrain == TERRAIN_WATER || terrain == TERRAIN_FORD || terrain == TERRAIN_BRIDGE) {
        return terrain == TERRAIN_WATER  ? river_bed
               : terrain == TERRAIN_FORD ? ford_bed
                                         : bridge_deck;
    }
    float height = plan->roll > 0 ? plan->roll * noise(field, seed, swells_across, place) : 0;
    for (int i = 0; i < MAX_HILLS && plan->hills[i].shape.radius > 0; i++) {
        const hill_t *hill = &plan->hills[i];
        height += hill->height *
                  smooth_step(1 - distance_to_line(hill->shape, place) / hill->shape.radius);
    }
    for (int i = 0; i < MAX_PATCHES && plan->patches[i].shape.radius > 0; i++) {
        const patch_t *patch = &plan->patches[i];
        if (patch->terrain == TERRAIN_WATER) {
            float from_bank = distance_to_line(patch->shape, place) - patch->shape.radius;
            height *= smooth_step(from_bank / (bank_width + patch->shape.radius));
        }
    }
    return height;
}

static void place_landmarks(field_t *field, const ground_plan_t *plan) {
    field->landmark_count = 0;
    for (int i = 0; i < MAX_LANDMARKS && plan->landmarks[i].shape.radius > 0; i++) {
        const landmark_t *landmark = &plan->landmarks[i];
        field->landmarks[field->landmark_count++] = *landmark;
        if (landmark->kind != LANDMARK_BRIDGE && landmark->kind != LANDMARK_GATE) {
            expect_ok(ty_map_add_obstacle(field->map, landmark->shape, NULL));
        }
    }
    field->gate_obstacle = (ty_handle){0};
    field_shut_gate(field, true);
}

ty_status field_lay(field_t *field, const ground_plan_t *plan, uint64_t seed, bool keeps_terrain) {
    ty_map_clear(field->map);
    place_landmarks(field, plan);
    ty_map_view grid = ty_map_cells(field->map);
    for (int row = 0; row < grid.rows; row++) {
        float heights[MAX_FIELD_CELLS];
        for (int column = 0; column < grid.columns; column++) {
            ty_vec2 place = {grid.origin.x + ((float)column + 0.5f) * grid.cell,
                             grid.origin.y + ((float)row + 0.5f) * grid.cell};
            int cell = row * grid.columns + column;
            if (!keeps_terrain) {
                field->terrain[cell] = (uint8_t)planned_terrain(field, plan, seed, place);
            }
            field->speeds[cell] = TERRAIN_SPEEDS[field->terrain[cell]];
            heights[column] = planned_height(field, plan, seed, field->terrain[cell], place);
        }
        expect_ok(ty_map_set_heights(field->map, (ty_cell_box){0, row, grid.columns, 1}, heights));
    }
    float gust = gust_share * ty_vec2_length(plan->wind);
    field->wind = (ty_wind){above_ground(plan->wind, 0), {gust, 0, gust}, gust_period, seed};
    field->layings++;
    return ty_map_set_cells(field->map, (ty_cell_box){0, 0, grid.columns, grid.rows},
                            field->speeds);
}

const landmark_t *field_gate(const field_t *field) {
    for (int i = 0; i < field->landmark_count; i++) {
        if (field->landmarks[i].kind == LANDMARK_GATE) {
            return &field->landmarks[i];
        }
    }
    return NULL;
}

void field_shut_gate(field_t *field, bool shut) {
    const landmark_t *gate = field_gate(field);
    if (gate && shut && !field->gate_obstacle.generation) {
        expect_ok(ty_map_add_obstacle(field->map, gate->shape, &field->gate_obstacle));
    } else if (!shut && field->gate_obstacle.generation) {
        expect_ok(ty_map_remove(field->map, field->gate_obstacle));
        field->gate_obstacle = (ty_handle){0};
    }
}

terrain_t field_terrain(const field_t *field, ty_vec2 place) {
    ty_map_view grid = ty_map_cells(field->map);
    float column = (place.x - grid.origin.x) / grid.cell,
          row = (place.y - grid.origin.y) / grid.cell;
    bool is_inside =
        column >= 0 && row >= 0 && column < (float)grid.columns && row < (float)grid.rows;
    return is_inside ? field->terrain[(int)row * grid.columns + (int)column] : TERRAIN_ROCK;
}
