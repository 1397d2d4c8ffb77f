// A skirmish: two equal armies, and ground from the seed.
//
// All is laid out for 1,000 soldiers and then scaled. The ground is the same from either end of the
// field, and the wind blows across it, so that neither side is favoured.
#include "games/battle/rules/scenario.h"

#include "tiltyard/math.h"
#include "tiltyard/random.h"

#include <math.h>

enum {
    PLAIN_SOLDIERS = 1000
};

/// The player's side, with depths from its front line.
static const muster_t ARMY[] = {
    {TROOP_SPEARS, 80, {-46.5f, 0}}, {TROOP_SPEARS, 80, {-15.5f, 0}},
    {TROOP_SPEARS, 80, {15.5f, 0}},  {TROOP_SPEARS, 80, {46.5f, 0}},
    {TROOP_ARCHERS, 50, {-22, 12}},  {TROOP_ARCHERS, 50, {22, 12}},
    {TROOP_HORSE, 40, {-80, 8}},     {TROOP_HORSE, 40, {80, 8}},
};

static const float half_width = 150;
static const float front_line = 85; ///< From the middle. It grows more slowly than the armies do.
static const float river_chance = 0.35f;
static const float most_wind = 8;

static ty_obstacle turned_about(ty_obstacle shape) {
    return (ty_obstacle){ty_vec2_scale(shape.from, -1), ty_vec2_scale(shape.to, -1), shape.radius};
}

/// A short capsule in the box from `least` to `most`.
static ty_obstacle any_shape(ty_random *random, ty_vec2 least, ty_vec2 most, float radius) {
    ty_obstacle shape = {.radius = radius * ty_random_float(random, 0.7f, 1.3f)};
    shape.from.x = ty_random_float(random, least.x, most.x);
    shape.from.y = ty_random_float(random, least.y, most.y);
    ty_vec2 length = ty_vec2_rotate((ty_vec2){radius, 0}, ty_random_float(random, 0, TY_TAU));
    shape.to = ty_vec2_add(shape.from, length);
    return shape;
}

static ground_plan_t choose_ground(uint64_t seed, float depth) {
    ty_random random = ty_random_seeded(~seed);
    ground_plan_t ground = {.half_width = half_width, .roll = 2};
    ground.wind.x = ty_random_float(&random, -most_wind, most_wind);
    hill_t hill = {any_shape(&random, (ty_vec2){-110, 35}, (ty_vec2){110, 120}, 50), 0};
    hill.height = ty_random_float(&random, 3, 7);
    ground.hills[0] = ground.hills[1] = hill;
    ground.hills[1].shape = turned_about(hill.shape);

    ty_obstacle wood = any_shape(&random, (ty_vec2){105, -110}, (ty_vec2){135, 110}, 20);
    patch_t *patch = ground.patches;
    *patch++ = (patch_t){TERRAIN_WOOD, wood};
    *patch++ = (patch_t){TERRAIN_WOOD, turned_about(wood)};
    if (ty_random_float(&random, 0, 1) < river_chance) {
        // It can be forded on a broad front, and a bridge crosses it beyond each wing.
        float slant = ty_random_float(&random, -0.1f, 0.1f) * depth;
        *patch++ = (patch_t){TERRAIN_WATER, {{-160, -160 * slant}, {160, 160 * slant}, 5}};
        *patch++ = (patch_t){TERRAIN_FORD, {{0, 0}, {0, 0}, 100}};
        ty_obstacle bridge = {{125, 125 * slant - 8}, {125, 125 * slant + 8}, 5};
        ground.landmarks[0] = (landmark_t){LANDMARK_BRIDGE, bridge};
        ground.landmarks[1] = (landmark_t){LANDMARK_BRIDGE, turned_about(bridge)};
    } else {
        terrain_t terrain = ty_random_int(&random, 0, 1) ? TERRAIN_MARSH : TERRAIN_WOOD;
        ty_obstacle shape =
            any_shape(&random, (ty_vec2){45, -25 * depth}, (ty_vec2){90, 25 * depth}, 11);
        *patch++ = (patch_t){terrain, shape};
        *patch++ = (patch_t){terrain, turned_about(shape)};
    }
    return ground;
}

void skirmish_scenario(scenario_t *scenario, int soldiers, uint64_t seed) {
    float scale = sqrtf((float)soldiers / PLAIN_SOLDIERS);
    float depth = 1 / sqrtf(fmaxf(scale, 1));
    *scenario =
        (scenario_t){.ground = choose_ground(seed, depth), .toughness = fmaxf(2 * depth - 1, 0)};
    for (int i = 0; i < TY_COUNT_OF(ARMY); i++) {
        muster_t muster = ARMY[i];
        muster.place.y += front_line * depth;
        scenario->musters[SIDE_PLAYER][i] = muster;
        muster.place = ty_vec2_scale(muster.place, -1);
        scenario->musters[SIDE_ENEMY][i] = muster;
    }
    scenario_resize(scenario, soldiers);
}
