// Places props, with their levels of detail, their contact shade and their spectators.
#include "art/scenery/dressing.h"

#include "art/daylight.h"
#include "art/scenery/spectators.h"
#include "engine/render/effects.h"
#include "tiltyard/random.h"

static const turf_t lawn = {
    .grass = HEX_INIT(PAINT_GRASS),
    .mown_grass = HEX_INIT(PAINT_GRASS_MOWN),
    .sand = HEX_INIT(PAINT_SAND),
    .earth = HEX_INIT(PAINT_EARTH),
    .stripes = {0.25f, 0},
    .mown = {-TY_WORLD_LIMIT, -TY_WORLD_LIMIT, 2 * TY_WORLD_LIMIT, 2 * TY_WORLD_LIMIT}};

/// The fewest pixels that a prop's radius must span for it to be drawn.
static const float min_pixels[] = {
    [QUALITY_LOW] = 3.5f, [QUALITY_MEDIUM] = 2, [QUALITY_HIGH] = 1.2f};
/// Scales the sizes below which the simpler models of `lods` are used.
static const float lod_bias[] = {
    [QUALITY_LOW] = 1, [QUALITY_MEDIUM] = 0.5f, [QUALITY_HIGH] = 0.28f};
static const float shadow_reach = 2.4f; // Of a prop's height.

enum {
    SEATS_PER_BENCH = 11
};

static const struct {
    const model_t *model;
    float radius, height;
} prop_sizes[] = {
    {&fence_model, 1.1f, 0.9f},   {&draped_fence_model, 1.1f, 0.9f},
    {&bunting_model, 3.1f, 3.3f}, {&stand_model, 5, 2.6f},
    {&canopy_model, 5, 5.5f},     {&pavilion_model, 2, 4.5f},
    {&oak_model, 2.7f, 6},        {&pine_model, 2, 7.2f},
    {&grove_model, 7, 7.5f},      {&banner_model, 1, 4},
    {&backstop_model, 5.2f, 4},   {&bunting_pole_model, 1, 3.3f},
    {&lance_rack_model, 1, 2.4f}, {NULL, 1.2f, 1}, // Any other.
};

static const struct {
    const model_t *model, *simpler;
    float below; ///< Pixels to the metre.
} lods[] = {
    {&fence_model, &far_fence_model, 44}, {&draped_fence_model, &far_draped_fence_model, 44},
    {&oak_model, &far_oak_model, 22},     {&far_oak_model, &furthest_oak_model, 5},
    {&pine_model, &far_pine_model, 9},
};

static const float far_spectator_scale = 56; // Pixels to the metre, as in `lods`.

/// The ground that a model shades by standing on it, in metres.
static const struct {
    const model_t *model;
    ty_vec2 reach;
    float margin, middle_z, strength;
} footprints[] = {
    {&stand_model, {STAND_LENGTH / 2, 1.35f}, 1.1f, .middle_z = -1.35f, .strength = 0.8f},
    {&pavilion_model, .margin = 4.3f, .strength = 1},
    {&oak_model, .margin = 3.2f, .strength = 0.9f},
    {&pine_model, .margin = 3, .strength = 1},
    {&bush_model, .margin = 1.7f, .strength = 1},
    {&keg_model, .margin = 0.9f, .strength = 1},
    {&hay_bale_model, {0.45f, 0.2f}, 0.6f, .strength = 0.9f},
    {&hay_stack_model, {1.05f, 0.22f}, 0.7f, .strength = 0.9f},
    {&loose_hay_model, {1.05f, 0.22f}, 0.7f, .strength = 0.9f},
    {&lance_rack_model, {0.7f, 0.1f}, 0.7f, .middle_z = 0.2f, .strength = 0.5f},
    {&banner_model, .margin = 0.5f, .strength = 0.8f},
    {&backstop_model, {4.8f, 0}, 1.2f, .strength = 0.8f},
};
static const float min_contact_pixels = 5;

dresser_t dresser_for(scene_t *scene) {
    dresser_t dresser = {.scene = scene,
                         .observer_count = rect_is_empty(scene->inset.viewport) ? 1 : 2};
    for (int i = 0; i < dresser.observer_count; i++) {
        const camera_t *camera = i ? &scene->inset : &scene->camera;
        dresser.observers[i] =
            (observer_t){camera->eye, frustum_of(camera), camera_focal_length(camera)};
    }
    return dresser;
}

dresser_t dresser_begin(scene_t *scene, float time, float cheer) {
    const lighting_t *chosen = scene->environment.lighting;
    scene->environment = (environment_t){
        .lighting = chosen ? chosen : &DAYLIGHTS[DAYLIGHT_AFTERNOON], .ground = lawn, .time = time};
    dresser_t dresser = dresser_for(scene);
    dresser.cheer = ty_clamp(cheer, 0, 1);
    return dresser;
}

void dress_shadows_in_view(scene_t *scene) {
    const camera_t *camera = &scene->camera;
    rect_t area = camera->viewport;
    float furthest = fmaxf(scene->quality == QUALITY_LOW ? 45 : 70,
                           1.8f * ty_vec3_distance(camera->eye, camera->target));
    const relief_t *relief = scene->environment.ground.relief;
    float ground = relief ? relief_height(relief, camera->target.x, camera->target.z) : 0;
    bounds_t seen = {camera->target, camera->target};
    for (int corner = 0; corner < 4; corner++) {
        ty_vec3 ray = camera_ray(camera, (ty_vec2){area.x + (corner & 1 ? area.width : 0),
                                                   area.y + (corner & 2 ? area.height : 0)});
        float range = ray.y < 0 ? fminf((ground - camera->eye.y) / ray.y, furthest) : furthest;
        vec3s point = v3_to_glm(v3_step(camera->eye, ray, range));
        seen.low = v3_from_glm(glms_vec3_minv(v3_to_glm(seen.low), point));
        seen.high = v3_from_glm(glms_vec3_maxv(v3_to_glm(seen.high), point));
    }
    float radius = 0.56f * fmaxf(seen.high.x - seen.low.x, seen.high.z - seen.low.z) + 3;
    radius *=
        scene->quality == QUALITY_LOW ? 2.2f : 1; // Softer, and a fifth of the texels to fill.
    scene->shadow_radius = exp2f(ceilf(4 * log2f(radius)) / 4);
    float step = scene->shadow_radius / 8;
    ty_vec3 middle = ty_vec3_scale(ty_vec3_add(seen.low, seen.high), 0.5f / step);
    scene->shadow_centre = V3(roundf(middle.x) * step, roundf(ground), roundf(middle.z) * step);
}

/// The most pixels that a metre spans for any camera that sees the box.
static float pixels_per_metre_seen(const dresser_t *dresser, ty_vec3 at, bounds_t box) {
    float scale = 0;
    for (int i = 0; i < dresser->observer_count; i++) {
        const observer_t *each = &dresser->observers[i];
        if (frustum_touches(&each->frustum, box)) {
            scale = fmaxf(scale, each->focal_length / ty_vec3_distance(at, each->eye));
        }
    }
    return scale;
}

/// Whether the ground that an upright cylinder covers, as the eye sees it, reaches the clear area.
static bool hides_clear_area(const dresser_t *dresser, ty_vec3 at, float radius, float height) {
    const bounds_t *clear = &dresser->clear;
    if (clear->high.x <= clear->low.x && clear->high.z <= clear->low.z) {
        return false;
    }
    ty_vec3 eye = dresser->scene->camera.eye, ray = ty_vec3_sub(at, eye);
    // Along the line of sight, where the eye is at 0 and the cylinder's foot at 1.
    float enter = 1, leave = eye.y / fmaxf(eye.y - height, 1e-3f * eye.y);
    for (int axis = 0; axis < 3; axis += 2) {
        float start = v3_to_glm(eye).raw[axis], rate = v3_to_glm(ray).raw[axis];
        rate = fabsf(rate) < 1e-6f ? 1e-6f : rate;
        float a = (v3_to_glm(clear->low).raw[axis] - radius - start) / rate;
        float b = (v3_to_glm(clear->high).raw[axis] + radius - start) / rate;
        enter = fmaxf(enter, fminf(a, b));
        leave = fminf(leave, fmaxf(a, b));
    }
    return enter <= leave;
}

/// The pixels to a metre at which a prop shows, or 0 if it is to be left out.
static float scale_if_shown(const dresser_t *dresser, ty_vec3 at, float radius, float height,
                            bool casts_shadow) {
    float reach = radius + (casts_shadow ? shadow_reach * height : 0);
    bounds_t box = {ty_vec3_sub(at, V3(reach, 0, reach)),
                    ty_vec3_add(at, V3(reach, height, reach))};
    float scale = pixels_per_metre_seen(dresser, at, box);
    bool left_out = radius * scale < min_pixels[dresser->scene->quality] ||
                    (at.y < dresser->scene->camera.eye.y &&
                     hides_clear_area(dresser, at, radius, at.y + height));
    return left_out ? 0 : scale;
}

static void add_contact_shade(scene_t *scene, const model_t *model, transform_t transform,
                              float scale) {
    for (int i = 0; i < TY_COUNT_OF(footprints); i++) {
        if (model == footprints[i].model && footprints[i].margin * scale > min_contact_pixels) {
            transform = glms_translate_z(transform, footprints[i].middle_z);
            effect_contact_shade(&scene->effects, &transform, footprints[i].reach,
                                 footprints[i].margin, footprints[i].strength);
        }
    }
}

bool dress_model(const dresser_t *dresser, const model_t *model, placement_t place, float radius,
                 float height, material_t material) {
    float scale = scale_if_shown(dresser, place.at, radius, height, !material.no_shadow);
    if (scale == 0) {
        return false;
    }
    transform_t transform = transform_from(place);
    if (place.at.y == 0 && !dresser->scene->environment.ground.relief) {
        add_contact_shade(dresser->scene, model, transform, scale);
    }
    for (int i = 0; i < TY_COUNT_OF(lods); i++) {
        if (model == lods[i].model && scale < lods[i].below * lod_bias[dresser->scene->quality]) {
            model = lods[i].simpler;
        }
    }
    scene_add_model(dresser->scene, model, transform, material);
    return true;
}

static void seat_spectators(const dresser_t *dresser, placement_t stand, uint64_t seed) {
    const float empty_share = 0.17f, seat_width = STAND_LENGTH / SEATS_PER_BENCH;
    transform_t within = transform_from(stand);
    for (int i = 0; i < STAND_TIERS * SEATS_PER_BENCH; i++) {
        uint64_t person = seed * 64 + (uint64_t)i;
        int tier = i / SEATS_PER_BENCH;
        float along = (float)(i % SEATS_PER_BENCH) + 0.35f + 0.3f * ty_random_at(person, 5);
        ty_vec3 seat = {along * seat_width - STAND_LENGTH / 2, (float)(tier + 1) * STAND_RISE,
                        -(float)tier * STAND_RUN - 0.25f};
        seat = transform_point(within, seat);
        float scale = scale_if_shown(dresser, seat, 0.4f, 1.2f, false);
        if (scale > 0 && ty_random_at(person, 0) > empty_share) {
            spectator_add(dresser->scene, (placement_t){.at = seat, .yaw = stand.yaw}, person,
                          dresser->cheer,
                          scale < far_spectator_scale * lod_bias[dresser->scene->quality]);
        }
    }
}

void dress_prop(const dresser_t *dresser, prop_t item) {
    int row = 0;
    while (prop_sizes[row].model && prop_sizes[row].model != item.model) {
        row++;
    }
    float scale = item.scale > 0 ? item.scale : 1;
    placement_t place = {.at = {item.x, 0, item.z}, .yaw = glm_rad(item.yaw), .scale = scale};
    material_t material = {.tint = HEX(item.tint ? item.tint : PAINT_WHITE)};
    if (dress_model(dresser, item.model, place, prop_sizes[row].radius * scale,
                    prop_sizes[row].height * scale, material) &&
        item.model == &stand_model) {
        // Seeded by its place along its own length, which holds as the parade field grows.
        float along = item.x * cosf(place.yaw) - item.z * sinf(place.yaw);
        seat_spectators(dresser, place, (uint64_t)(int64_t)roundf(along + item.yaw));
    }
}

void dress_props(const dresser_t *dresser, const prop_t *items, int count) {
    for (int i = 0; i < count; i++) {
        dress_prop(dresser, items[i]);
    }
}

void dress_prop_within(const dresser_t *dresser, prop_t item, ty_vec3 origin, float yaw) {
    ty_vec3 at = transform_point(PLACE(.at = origin, .yaw = glm_rad(yaw)), V3(item.x, 0, item.z));
    item.x = at.x;
    item.z = at.z;
    item.yaw += yaw;
    dress_prop(dresser, item);
}

/// The `index`th of `count` pieces in a row.
static prop_t row_piece(ty_vec2 from, ty_vec2 to, int index, int count, float length) {
    ty_vec2 at = ty_vec2_lerp(from, to, ((float)index + 0.5f) / (float)count);
    return (prop_t){.x = at.x,
                    .z = at.y,
                    .yaw = glm_deg(atan2f(from.y - to.y, to.x - from.x)),
                    .scale = ty_vec2_distance(from, to) / (float)count / length};
}

void dress_fence(const dresser_t *dresser, ty_vec2 from, ty_vec2 to) {
    int count = (int)roundf(ty_vec2_distance(from, to) / FENCE_LENGTH);
    for (int i = 0; i < count; i++) {
        prop_t panel = row_piece(from, to, i, count, FENCE_LENGTH);
        int from_end = i < count - 1 - i ? i : count - 1 - i;
        panel.model = from_end % 2 ? &draped_fence_model : &fence_model;
        panel.tint = (from_end / 2 + (i == from_end)) % 2 ? PAINT_BLUE : PAINT_CRIMSON;
        dress_prop(dresser, panel);
    }
    prop_t whole = row_piece(from, to, 0, 1, 2);
    transform_t along = PLACE(.at = {whole.x, 0, whole.z}, .yaw = glm_rad(whole.yaw));
    effect_contact_shade(&dresser->scene->effects, &along, (ty_vec2){whole.scale, 0}, 0.45f, 0.35f);
}

void dress_bunting(const dresser_t *dresser, ty_vec2 from, ty_vec2 to) {
    int count = (int)fmaxf(1, roundf(ty_vec2_distance(from, to) / BUNTING_LENGTH));
    prop_t string = {0};
    for (int i = 0; i < count; i++) {
        string = row_piece(from, to, i, count, BUNTING_LENGTH);
        string.model = &bunting_model;
        dress_prop(dresser, string);
    }
    dress_prop(dresser,
               (prop_t){.model = &bunting_pole_model, .x = to.x, .z = to.y, .scale = string.scale});
}

void dress_meadow(const dresser_t *dresser, rect_t area, rect_t bare, int count) {
    static const uint32_t petals[] = {PAINT_WHITE, PAINT_GOLD_LIGHT, PAINT_WHITE};
    for (int i = 0; i < count; i++) {
        uint64_t index = (uint64_t)i;
        placement_t place = {.at = {area.x + area.width * ty_random_at(11, index), 0,
                                    area.y + area.height * ty_random_at(12, index)},
                             .yaw = (float)i,
                             .scale = 0.8f + 0.6f * ty_random_at(13, index)};
        if (!rect_contains(bare, place.at.x, place.at.z)) {
            dress_model(
                dresser, i % 4 ? &tuft_model : &flowers_model, place, 0.11f, 0.3f,
                (material_t){.tint = HEX(petals[i % TY_COUNT_OF(petals)]), .no_shadow = true});
        }
    }
}
