// The pickup ring, the archery range, and the menu's view of them.
#include "art/scenery.h"

#include "art/scenery/dressing.h"
#include "tiltyard/random.h"

static const float ring_fence = 6.15f; // From the centre.
static const float range_fence = 7.5f, range_start = 4, range_end = -84;

static const prop_t ring_props[] = {
    {&stand_model, .x = -7.5f, .z = -0.6f, .yaw = 90, .tint = PAINT_BLUE},
    {&stand_model, .x = 7.5f, .z = -0.6f, .yaw = -90, .tint = PAINT_CRIMSON},
    {&stand_model, .x = 0, .z = -7.6f, .tint = PAINT_GOLD},
    {&canopy_model, .x = 0, .z = -7.6f, .tint = PAINT_CRIMSON},
    {&pavilion_model, .x = -9.4f, .z = -8, .yaw = 35, .tint = PAINT_BLUE},
    {&pavilion_model, .x = 9.4f, .z = -8, .yaw = -35, .tint = PAINT_CRIMSON},
    {&pavilion_model, .x = -14, .z = -3.5f, .yaw = 70, .scale = 0.9f, .tint = PAINT_GOLD},
    {&pavilion_model, .x = 14.2f, .z = -2.5f, .yaw = -70, .scale = 0.9f, .tint = PAINT_BLUE},
    {&pavilion_model, .x = -6.5f, .z = -15, .yaw = 15, .scale = 1.15f, .tint = PAINT_CRIMSON},
    {&pavilion_model, .x = 7.5f, .z = -15.5f, .yaw = -15, .scale = 1.1f, .tint = PAINT_TEAL},
    {&banner_model, .x = -5.6f, .z = -6.9f, .scale = 0.8f, .tint = PAINT_BLUE},
    {&banner_model, .x = 5.6f, .z = -6.9f, .scale = 0.8f, .tint = PAINT_CRIMSON},
    {&hay_stack_model, .x = -8, .z = 5, .yaw = 65},
    {&hay_bale_model, .x = -7.2f, .z = 6.7f, .yaw = -20},
    {&keg_model, .x = -9.4f, .z = 4.2f},
    {&lance_rack_model, .x = 8.3f, .z = 4.5f, .yaw = -25, .scale = 0.85f, .tint = PAINT_CRIMSON},
    {&keg_model, .x = 7.1f, .z = 5.9f},
    {&keg_model, .x = 7.8f, .z = 6.3f, .scale = 0.85f},
    {&hay_bale_model, .x = 6.9f, .z = -5.5f, .yaw = 80},
    {&keg_model, .x = -6.9f, .z = -5.4f},
    {&hay_stack_model, .x = 3.5f, .z = 9, .yaw = -12},
    {&lance_rack_model, .x = -11.5f, .z = 7, .yaw = 40, .tint = PAINT_BLUE},
    {&bush_model, .x = -11.2f, .z = 2.2f, .tint = PAINT_LEAF},
    {&bush_model, .x = 11.2f, .z = 1.8f, .yaw = 80, .scale = 1.2f, .tint = PAINT_LEAF},
    {&bush_model, .x = 12.4f, .z = -6, .tint = PAINT_LEAF_LIGHT},
    {&bush_model, .x = -8, .z = 11, .scale = 1.3f, .tint = PAINT_LEAF},
    {&oak_model, .x = -15, .z = -11, .tint = PAINT_LEAF},
    {&oak_model, .x = 15.5f, .z = -10, .yaw = 50, .scale = 1.1f, .tint = PAINT_LEAF_AUTUMN},
};

static const prop_t range_props[] = {
    {&stand_model, .x = -13.5f, .z = -44, .yaw = 62, .tint = PAINT_BLUE},
    {&canopy_model, .x = -13.5f, .z = -44, .yaw = 62, .tint = PAINT_BLUE},
    {&stand_model, .x = 13.5f, .z = -44, .yaw = -62, .tint = PAINT_CRIMSON},
    {&canopy_model, .x = 13.5f, .z = -44, .yaw = -62, .tint = PAINT_CRIMSON},
    {&stand_model, .x = -12.5f, .z = -64, .yaw = 62, .tint = PAINT_CRIMSON},
    {&stand_model, .x = 12.5f, .z = -64, .yaw = -62, .tint = PAINT_BLUE},
    {&pavilion_model, .x = -22, .z = -57, .yaw = 40, .scale = 1.2f, .tint = PAINT_CRIMSON},
    {&pavilion_model, .x = 22, .z = -58, .yaw = -40, .scale = 1.2f, .tint = PAINT_BLUE},
    {&pavilion_model, .x = -11.5f, .z = -78, .yaw = 30, .scale = 1.3f, .tint = PAINT_GOLD},
    {&pavilion_model, .x = 12, .z = -80, .yaw = -30, .scale = 1.3f, .tint = PAINT_TEAL},
    {&pavilion_model, .x = -5.5f, .z = -93, .yaw = 10, .scale = 1.3f, .tint = PAINT_BLUE},
    {&pavilion_model, .x = 5.5f, .z = -94, .yaw = -10, .scale = 1.3f, .tint = PAINT_CRIMSON},
    {&pavilion_model, .x = -13, .z = -9, .yaw = 70, .tint = PAINT_CRIMSON},
    {&pavilion_model, .x = 13, .z = -14, .yaw = -70, .tint = PAINT_GOLD},
    {&backstop_model, .x = 0, .z = -82.5f, .tint = PAINT_CANVAS},
    {&loose_hay_model, .x = -2.7f, .z = -81.4f, .yaw = 8},
    {&loose_hay_model, .x = 2.5f, .z = -81.2f, .yaw = -12, .scale = 0.7f},
    {&keg_model, .x = 3.6f, .z = -81.4f},
    {&hay_stack_model, .x = -8.9f, .z = -27, .yaw = 30},
    {&keg_model, .x = -8.3f, .z = -24.5f},
    {&lance_rack_model, .x = 9.2f, .z = -27, .yaw = -30, .tint = PAINT_BLUE},
    {&hay_bale_model, .x = 8.5f, .z = -24, .yaw = 20},
    {&bush_model, .x = -12, .z = -29, .scale = 1.3f, .tint = PAINT_LEAF},
    {&bush_model, .x = 12, .z = -30, .scale = 1.2f, .tint = PAINT_LEAF_LIGHT},
    {&oak_model, .x = -26, .z = -70, .scale = 1.4f, .tint = PAINT_LEAF},
    {&oak_model, .x = 27, .z = -74, .yaw = 70, .scale = 1.3f, .tint = PAINT_LEAF_AUTUMN},
};

static void focus_shadows(scene_t *scene, ty_vec3 centre, float radius) {
    scene->shadow_centre = centre;
    scene->shadow_radius = radius;
}

void scenery_plain_field(scene_t *scene, ty_vec3 centre, float radius, float time) {
    dresser_begin(scene, time, 0);
    scene->environment.fog_start = 2 * ty_vec3_distance(scene->camera.eye, centre);
    scene->environment.fog_distance = 20 * fmaxf(radius, 10);
    focus_shadows(scene, centre, radius);
}

static void scatter_pebbles(const dresser_t *dresser, ty_vec2 centre, ty_vec2 reach, int count) {
    for (uint64_t i = 0; i < (uint64_t)count; i++) {
        ty_vec3 at = {centre.x + reach.x * (2 * ty_random_at(21, i) - 1), 0,
                      centre.y + reach.y * (2 * ty_random_at(22, i) - 1)};
        dress_model(dresser, &pebbles_model, (placement_t){.at = at, .yaw = (float)i}, 0.1f, 0.1f,
                    (material_t){.no_shadow = true});
    }
}

static void lay_sand(const dresser_t *dresser, ty_vec2 centre, ty_vec2 reach, float rounding) {
    turf_t *ground = &dresser->scene->environment.ground;
    ground->sand_centre = centre;
    ground->sand_reach = reach;
    ground->sand_rounding = rounding;
    scatter_pebbles(dresser, centre, (ty_vec2){reach.x - rounding / 2, reach.y - rounding / 2},
                    (int)(reach.x * reach.y * 0.7f));
}

void scenery_ring(scene_t *scene, float time, float cheer) {
    const float side = ring_fence;
    const ty_vec2 corners[] = {{-side, side}, {side, side}, {side, -side}, {-side, -side}};
    dresser_t dresser = dresser_begin(scene, time, cheer);
    focus_shadows(scene, V3(0, 0, -3), 21);
    lay_sand(&dresser, (ty_vec2){0, 0}, (ty_vec2){side + 0.35f, side + 0.35f}, 0.9f);
    for (int i = 0; i < 4; i++) {
        dress_fence(&dresser, corners[i], corners[(i + 1) % 4]);
    }
    scene_add_model(scene, &ring_emblem_model, GLMS_MAT4_IDENTITY, (material_t){.no_shadow = true});
    dress_props(&dresser, ring_props, TY_COUNT_OF(ring_props));
    dress_bunting(&dresser, (ty_vec2){-11, 4}, (ty_vec2){-11, -6});
    dress_bunting(&dresser, (ty_vec2){11, 4}, (ty_vec2){11, -6});
    dress_meadow(&dresser, (rect_t){-16, -12, 32, 28}, (rect_t){-6.6f, -6.6f, 13.2f, 13.2f}, 320);
    dress_country(&dresser, (rect_t){-24, -38, 48, 72});
}

void scenery_range(scene_t *scene, float distance, float time, float cheer) {
    dresser_t dresser = dresser_begin(scene, time, cheer);
    focus_shadows(scene, V3(0, 0, -fmaxf(36, distance - 15)), 40);
    scene->environment.ground.stripes = (ty_vec2){0, 0.2f};
    lay_sand(&dresser, (ty_vec2){0, -38}, (ty_vec2){3.2f, 42}, 2);
    dress_fence(&dresser, (ty_vec2){-range_fence, range_start}, (ty_vec2){-range_fence, range_end});
    dress_fence(&dresser, (ty_vec2){-range_fence, range_end}, (ty_vec2){range_fence, range_end});
    dress_fence(&dresser, (ty_vec2){range_fence, range_end}, (ty_vec2){range_fence, range_start});
    dress_props(&dresser, range_props, TY_COUNT_OF(range_props));
    dress_bunting(&dresser, (ty_vec2){-18, -86}, (ty_vec2){-6, -86});
    dress_bunting(&dresser, (ty_vec2){6, -86}, (ty_vec2){18, -86});
    dress_meadow(&dresser, (rect_t){-14, -42, 28, 40}, (rect_t){-3.4f, -90, 6.8f, 100}, 300);
    dress_country(&dresser, (rect_t){-24, -98, 48, 128});
}

/// The menu is on the left of a wide window and at the bottom of a tall one.
static rect_t beside_menu(rect_t window) {
    const float wide_share = 0.62f, tall_share = 0.55f; // Of the height.
    if (window.width < window.height) {
        return (rect_t){window.x, window.y, window.width, window.height * (1 - tall_share)};
    }
    float covered = window.height * wide_share;
    return (rect_t){window.x + covered, window.y, window.width - covered, window.height};
}

camera_t scenery_tour(ty_vec3 centre, float radius, float time, rect_t viewport) {
    const float distance = 3.1f, rise = 0.34f, room = 2.3f; // In radii.
    const float swing = 0.4f, swing_rate = 0.07f;
    rect_t area = beside_menu(viewport);
    float spanned = room / distance * fminf(viewport.width, viewport.height) /
                    fmaxf(1, fminf(area.width, area.height));
    camera_t camera = camera_orbit(
        v3_step(centre, V3(0, 1, 0), rise * radius), swing * sinf(time * swing_rate - 0.5f),
        0.19f + 0.02f * sinf(time * 0.11f), distance * radius, 2 * atanf(spanned / 2), viewport);
    camera.shift =
        (ty_vec2){(viewport.width - area.width) / 2, (area.height - viewport.height) / 2};
    return camera;
}
