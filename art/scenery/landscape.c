// Places the models for each kind of landmark.
#include "art/landscape.h"

#include "art/course.h"
#include "art/scenery/dressing.h"
#include "art/scenery/landmarks.h"
#include "engine/render/effects.h"
#include "tiltyard/random.h"

#include <math.h>

static const float trunk_radius = 0.45f, crown_radius = 2.7f, tree_height = 7;
static const float yielded_tree = 0.45f; ///< The share of its width that a tree keeps.
static const float yielded_house = 0.5f; ///< The share of its height that a house keeps.

/// One landmark being drawn.
typedef struct site {
    const dresser_t *dresser;
    landmark_t landmark;
    uint64_t seed;
    float length, yaw; ///< Of its line. A model at this yaw has its X along it.
} site_t;

static float luck(const site_t *site, int index) {
    return ty_random_at(site->seed, (uint64_t)index);
}

/// The place `share` of the way along the landmark, and `aside` metres toward its model's +Z.
static ty_vec3 place_on(const site_t *site, float share, float aside) {
    ty_vec2 at = ty_vec2_lerp(site->landmark.from, site->landmark.to, share);
    return V3(at.x + aside * sinf(site->yaw), 0, at.y + aside * cosf(site->yaw));
}

/// Ground cover, which casts no shadow and is left out when it is small on the screen.
static void add_detail(const site_t *site, const model_t *model, ty_vec3 at, float size,
                       uint32_t tint) {
    float scale = size * site->landmark.scale;
    dress_model(site->dresser, model, (placement_t){.at = at, .yaw = at.x * 7, .scale = scale},
                0.6f * scale, scale, (material_t){.tint = HEX(tint), .no_shadow = true});
}

/// A flat shape whose `layer` decides which of two that overlap is on top.
static void add_patch(const site_t *site, const model_t *model, ty_vec3 at, ty_vec2 reach,
                      float layer, uint32_t tint) {
    at.y = 0.008f * layer * site->landmark.scale;
    dress_model(site->dresser, model,
                (placement_t){.at = at, .yaw = site->yaw, .stretch = {reach.x, 1, reach.y}},
                ty_vec2_length(reach), 0.1f, (material_t){.tint = HEX(tint), .no_shadow = true});
}

/// Streaks of foam drift downstream.
static void draw_ripples(const site_t *site, transform_t stretch) {
    scene_t *scene = site->dresser->scene;
    int count = site->landmark.kind == LANDMARK_FORD ? 12 : 5;
    for (int i = 0; i < count; i++) {
        float age = fmodf(luck(site, 3 * i) + scene->environment.time * 0.3f, 1);
        ty_vec3 at = {STRETCH_LENGTH * (0.5f * age + 0.5f * luck(site, 3 * i + 1) - 0.55f), 0.07f,
                      STRETCH_RADIUS * 1.6f * (luck(site, 3 * i + 2) - 0.5f)};
        effect_line(scene, transform_point(stretch, at),
                    transform_point(stretch, V3(at.x + 1.2f, at.y, at.z)),
                    0.1f * site->landmark.scale,
                    color_fade(HEX(PAINT_FOAM), 0.75f * sinf(TY_PI * age)));
    }
}

static void draw_bridge(scene_t *scene, transform_t stretch) {
    const float span = (STRETCH_RADIUS + 1) / RIVER_HALF_WIDTH * 0.85f, edge = STRETCH_LENGTH / 2;
    scene_add_model(scene, &deck_model,
                    transform_within(stretch, PLACE(.stretch = {2 * edge, 0.6f, span})),
                    (material_t){.no_shadow = true});
    for (int side = -1; side <= 1; side += 2) {
        scene_add_model(scene, &parapet_model,
                        transform_within(stretch, PLACE(.at.x = (float)side * (edge + 0.15f),
                                                        .stretch = {1, 1, span})),
                        PLAIN);
    }
}

/// A stretch is a straight one, sheared so that its ends lie along `across`.
static void draw_river(const site_t *site) {
    const float detail_distance = 160;
    landmark_t river = site->landmark;
    scene_t *scene = site->dresser->scene;
    ty_vec2 along = ty_vec2_scale(ty_vec2_sub(river.to, river.from), 1 / STRETCH_LENGTH);
    ty_vec2 across = ty_vec2_scale(
        river.across, copysignf(river.radius / STRETCH_RADIUS, ty_vec2_cross(along, river.across)));
    transform_t stretch = PLACE(.at = place_on(site, 0.5f, 0), .scale = river.scale);
    stretch.m00 = along.x, stretch.m02 = along.y, stretch.m20 = across.x, stretch.m22 = across.y;
    scene_add_model(scene,
                    river.kind == LANDMARK_FORD ? &ford_model
                                                : &water_models[site->seed % WATER_VARIANTS],
                    stretch, (material_t){.no_shadow = true});
    if (river.kind == LANDMARK_BRIDGE) {
        draw_bridge(scene, stretch);
    } else if (ty_vec3_distance(place_on(site, 0.5f, 0), scene->camera.eye) <
               detail_distance * river.scale) {
        draw_ripples(site, stretch);
    }
    for (int i = 0; river.kind == LANDMARK_WATER && i < 5; i++) {
        bool bush = i == 4;
        float shore =
            (STRETCH_RADIUS + (bush ? 0.3f : -0.1f)) * (luck(site, 50 + i) < 0.5f ? -1.0f : 1.0f);
        ty_vec3 at = transform_point(
            stretch, V3(STRETCH_LENGTH * (luck(site, 60 + i) - 0.5f) * 0.8f, 0, shore));
        add_detail(site, bush ? &bush_model : &reeds_model, at, 0.9f + 0.7f * luck(site, 70 + i),
                   PAINT_LEAF);
    }
}

static void draw_tree(const site_t *site) {
    static const uint32_t leaves[] = {PAINT_LEAF,       PAINT_LEAF_DARK,  PAINT_LEAF,
                                      PAINT_LEAF_LIGHT, PAINT_LEAF,       PAINT_LEAF_DARK,
                                      PAINT_LEAF_LIGHT, PAINT_LEAF_AUTUMN};
    ty_vec3 at = place_on(site, 0, 0);
    float size = site->landmark.radius / trunk_radius;
    float width = ty_lerp(1, yielded_tree, site->landmark.yielding);
    bool pine = luck(site, 0) < 0.3f;
    uint32_t tint = pine ? PAINT_LEAF_DARK : leaves[(int)(luck(site, 1) * TY_COUNT_OF(leaves))];
    dress_model(site->dresser, pine ? &pine_model : &oak_model,
                (placement_t){.at = at,
                              .yaw = TY_TAU * luck(site, 2),
                              .scale = size,
                              .stretch = {width, (1 + width) / 2, width}},
                crown_radius * size, tree_height * size, (material_t){.tint = HEX(tint)});
    add_patch(site, &ground_disc_model, at, (ty_vec2){3.6f * size, 3.1f * size}, 0,
              PAINT_GRASS_LUSH);
    add_detail(site, luck(site, 3) < 0.5f ? &bush_model : &flowers_model,
               place_on(site, 0, 0.7f * size), 1.1f,
               luck(site, 3) < 0.5f ? PAINT_LEAF_DARK : PAINT_WHITE);
}

static void draw_track(const site_t *site) {
    float radius = site->landmark.radius;
    add_patch(site, &ground_square_model, place_on(site, 0.5f, 0),
              (ty_vec2){site->length / 2, radius}, 1, PAINT_SAND_DARK);
    for (int end = 0; end < 2; end++) {
        add_patch(site, &ground_disc_model, place_on(site, (float)end, 0),
                  (ty_vec2){radius, radius}, 1, PAINT_SAND_DARK);
        add_detail(site, &tuft_model, place_on(site, luck(site, end), end ? radius : -radius), 3,
                   PAINT_WHITE);
    }
}

static void draw_street(const site_t *site) {
    const float area_per_patch = 14;
    landmark_t street = site->landmark;
    add_patch(site, &ground_square_model, place_on(site, 0.5f, 0),
              (ty_vec2){site->length / 2, street.radius}, 2, PAINT_STONE);
    float patches =
        site->length * 2 * street.radius / (area_per_patch * street.scale * street.scale);
    for (int i = 0; i < (int)patches; i++) {
        ty_vec3 at =
            place_on(site, 0.06f + 0.88f * luck(site, 2 * i),
                     (street.radius - 1.3f * street.scale) * (2 * luck(site, 2 * i + 1) - 1));
        add_detail(site, &cobbles_model, at, 1, PAINT_WHITE);
    }
}

/// Fills the landmark's line with models of about `length`, chosen from `variants`.
static void draw_row(const site_t *site, const model_t *models, int variants, float length,
                     float radius) {
    static const uint32_t roofs[] = {PAINT_RUST, PAINT_STRAW_SHADE, PAINT_RUST, PAINT_BRONZE,
                                     PAINT_STEEL_DARK};
    float scale = site->landmark.scale, span = site->length / (length * scale);
    int count = (int)fmaxf(1, roundf(span));
    for (int i = 0; i < count; i++) {
        placement_t place = {.at = place_on(site, ((float)i + 0.5f) / (float)count, 0),
                             .yaw = site->yaw,
                             .scale = scale,
                             .stretch = {span / (float)count,
                                         ty_lerp(1, yielded_house, site->landmark.yielding),
                                         site->landmark.radius / (radius * scale)}};
        dress_model(site->dresser, &models[(site->seed + (uint64_t)i) % (uint64_t)variants], place,
                    length * scale, 8 * scale,
                    (material_t){.tint = HEX(roofs[(int)(luck(site, i) * TY_COUNT_OF(roofs))])});
    }
}

static void draw_round(const site_t *site, const model_t *model, float radius) {
    float scale = site->landmark.radius / radius;
    dress_model(site->dresser, model, (placement_t){.at = place_on(site, 0, 0), .scale = scale},
                2 * radius * scale, 13 * scale, (material_t){.tint = HEX(PAINT_CRIMSON)});
}

static void draw_landmark(const site_t *site) {
    switch (site->landmark.kind) {
    case LANDMARK_STAKES:
        course_stakes(site->dresser->scene, site->landmark.from, site->landmark.to,
                      site->landmark.scale);
        break;
    case LANDMARK_WATER:
    case LANDMARK_FORD:
    case LANDMARK_BRIDGE:
        draw_river(site);
        break;
    case LANDMARK_TREE:
        draw_tree(site);
        break;
    case LANDMARK_TRACK:
        draw_track(site);
        break;
    case LANDMARK_STREET:
        draw_street(site);
        break;
    case LANDMARK_HOUSES:
        draw_row(site, house_models, HOUSE_VARIANTS, HOUSE_WIDTH, HOUSE_RADIUS);
        break;
    case LANDMARK_RAMPART:
        draw_row(site, &rampart_model, 1, RAMPART_LENGTH, 1);
        break;
    case LANDMARK_GATEWAY:
        draw_row(site, &gateway_model, 1, GATEWAY_LENGTH, 1);
        break;
    case LANDMARK_TOWER:
        draw_round(site, &wall_tower_model, WALL_TOWER_RADIUS);
        break;
    case LANDMARK_WELL:
        draw_round(site, &well_model, 1);
        break;
    }
}

static void clear_water(scene_t *scene, const landmark_t *water) {
    float reach = 1.5f * water->radius, range = reach + ty_vec2_distance(water->from, water->to);
    int kept = 0;
    for (int i = 0; i < scene->instances.count; i++) {
        const instance_t *prop = &scene->instances.items[i];
        ty_vec2 at = {prop->transform.m30, prop->transform.m32};
        if (fabsf(at.x - water->from.x) > range || fabsf(at.y - water->from.y) > range ||
            distance_to_line(water->from, water->to, at) > reach) {
            if (kept++ != i) {
                scene->instances.items[kept - 1] = *prop;
            }
        }
    }
    scene->instances.count = kept;
}

void landscape_draw(scene_t *scene, const landmark_t *landmarks, int count) {
    for (int i = 0; i < count; i++) {
        if (landmarks[i].kind == LANDMARK_WATER) {
            clear_water(scene, &landmarks[i]);
        }
    }
    dresser_t dresser = dresser_for(scene);
    for (int i = 0; i < count; i++) {
        ty_vec2 line = ty_vec2_sub(landmarks[i].to, landmarks[i].from);
        draw_landmark(&(site_t){&dresser, landmarks[i], (uint64_t)i, ty_vec2_length(line),
                                atan2f(-line.y, line.x)});
    }
}

bool landmark_hides(const landmark_t *landmark, ty_vec2 place, ty_vec3 eye) {
    bool tree = landmark->kind == LANDMARK_TREE;
    if (!tree && landmark->kind != LANDMARK_HOUSES) {
        return false;
    }
    // Where the line of sight to him passes the height of a crown or of the eaves.
    ty_vec2 sight =
        ty_vec2_lerp(place, (ty_vec2){eye.x, eye.z}, fminf(4 * landmark->scale / eye.y, 1));
    return distance_to_line(landmark->from, landmark->to, sight) <
           landmark->radius * (tree ? 7.0f : 0.8f);
}
