// The country beyond the field: land, belts of trees, mountains and clouds, and the castle. It
// is laid out for a small field, and grows with a large one.
#include "art/scenery/dressing.h"

#include "art/scenery/land.h"
#include "tiltyard/random.h"

/// A ring of like things around the field.
typedef struct belt {
    const model_t *model;
    int count;
    float near, far;      ///< Metres beyond the field's edge.
    float radius, height; ///< Of the model, in metres.
    ty_vec3 stretch;      ///< To that size, for one that is built small.
    float altitude;       ///< The most; the least is a third of it.
    float drift;          ///< Radians a second round the field.
    bool grows;           ///< Scales with the field. Trees scale less, and there are more of them.
} belt_t;

static const belt_t belts[] = {
    {&oak_model, .count = 46, .near = 3, .far = 26, .radius = 2.7f, .height = 6},
    {&pine_model, .count = 40, .near = 6, .far = 34, .radius = 2, .height = 7.2f},
    {&grove_model, .count = 110, .near = 34, .far = 130, .radius = 7, .height = 7.5f},
    {&mountain_model, .count = 26, .near = 1300, .far = 1900, .radius = 420, .height = 150,
     .stretch = {420, 150, 420}, .grows = true},
    {&cloud_model, .count = 26, .near = 1500, .far = 2300, .radius = 150, .height = 70,
     .stretch = {150, 130, 150}, .altitude = 480, .drift = 0.0012f, .grows = true},
};

static const float small_field = 50;                   // Metres from its centre to its edge.
static const float fog_start = 25, fog_distance = 800; // Metres.
static const ty_vec2 castle_place = {.x = 112,
                                     .y = -430}; // From the middle of the field's far edge.
static const ty_vec3 castle_hill = {130, 23, 110};
static const float rooted = 0.92f;  // Of the land's height, so that no trunk floats over a slope.
static const float cloud_size = 45; // Metres.
static const float golden_angle = 2.39996f;

static void dress_belt(const dresser_t *dresser, const belt_t *row, uint64_t seed, rect_t field,
                       float growth) {
    static const uint32_t foliage[] = {PAINT_LEAF,       PAINT_LEAF_LIGHT, PAINT_LEAF,
                                       PAINT_LEAF_DARK,  PAINT_LEAF,       PAINT_LEAF_LIGHT,
                                       PAINT_LEAF_AUTUMN};
    float spread = row->grows ? growth : powf(growth, 0.75f);
    float size = row->grows ? growth : sqrtf(growth);
    int count = (int)((float)row->count * (row->grows ? 1 : fminf(size, 3)));
    count = dresser->scene->quality == QUALITY_LOW && !row->grows ? count * 2 / 3 : count;
    for (int i = 0; i < count; i++) {
        uint64_t index = 4 * (uint64_t)i;
        float yaw =
            golden_angle * (float)i + (float)seed + row->drift * dresser->scene->environment.time;
        ty_vec2 outward = {sinf(yaw), cosf(yaw)};
        float edge = 0.5f / fmaxf(fabsf(outward.x) / field.width, fabsf(outward.y) / field.height);
        float range = edge + spread * ty_lerp(row->near, row->far, ty_random_at(seed, index));
        float altitude = growth * row->altitude * ty_lerp(0.33f, 1, ty_random_at(seed, index + 1));
        placement_t place = {.at = {field.x + field.width / 2 + outward.x * range, altitude,
                                    field.y + field.height / 2 + outward.y * range},
                             .yaw = altitude > 0 ? yaw + TY_PI * (float)i : (float)i,
                             .scale = size * ty_lerp(0.7f, 1.3f, ty_random_at(seed, index + 2)),
                             .stretch = row->stretch};
        place.at.y += row->grows ? 0 : rooted * land_height(dresser->scene, place.at.x, place.at.z);
        color_t tint = row->model == &cloud_model
                           ? dresser->scene->environment.lighting->clouds
                           : HEX(row->model == &pine_model ? PAINT_LEAF_DARK
                                                           : foliage[i % TY_COUNT_OF(foliage)]);
        dress_model(dresser, row->model, place, row->radius * place.scale,
                    row->height * place.scale, (material_t){.tint = tint, .no_shadow = row->grows});
    }
}

static void dress_castle(const dresser_t *dresser, rect_t field, float growth) {
    const material_t distant = {.no_shadow = true};
    placement_t place = {.at = {field.x + field.width / 2 + castle_place.x * growth, 0,
                                field.y + castle_place.y * growth},
                         .scale = growth,
                         .stretch = castle_hill};
    place.at.y = land_height(dresser->scene, place.at.x, place.at.z) * rooted;
    if (dress_model(dresser, &hill_model, place, castle_hill.x * growth, 4 * castle_hill.y * growth,
                    distant)) {
        place.at.y += castle_hill.y * growth;
        scene_add_model(dresser->scene, &castle_model,
                        PLACE(.at = place.at, .yaw = -0.5f, .scale = growth), distant);
    }
}

static float growth_of(rect_t field) {
    return fmaxf(1, (field.width + field.height) / 4 / small_field);
}

static void dress_belts(const dresser_t *dresser, rect_t field, bool growing) {
    for (int i = 0; i < TY_COUNT_OF(belts); i++) {
        if (belts[i].grows == growing) {
            dress_belt(dresser, &belts[i], (uint64_t)i + 1, field, growth_of(field));
        }
    }
}

void dress_horizon(const dresser_t *dresser, rect_t field, bool castle) {
    const camera_t *camera = &dresser->scene->camera;
    environment_t *environment = &dresser->scene->environment;
    environment->fog_start = fog_start + ty_vec3_distance(camera->eye, camera->target);
    environment->fog_distance = fog_distance * growth_of(field);
    environment->cloud_size = cloud_size * growth_of(field);
    dress_belts(dresser, field, true);
    if (castle) {
        dress_castle(dresser, field, growth_of(field));
    }
}

void dress_country(const dresser_t *dresser, rect_t field) {
    dresser->scene->environment.ground.mown = field;
    rect_t river = {-dresser->river_reach, field.y, 2 * dresser->river_reach, field.height};
    land_surround(dresser->scene, rect_union(field, river));
    dress_belts(dresser, field, false);
    dress_horizon(dresser, field, true);
}
