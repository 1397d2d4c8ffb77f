// Chooses each soldier's level of detail by his height on screen. The limits differ a little from
// one soldier to the next, so that no line shows across the ranks where the detail changes.
#include "engine/render/army_lod.h"

#include "engine/render/culling.h"
#include "engine/render/effects.h"

#include <stdlib.h>
#include <string.h>

/// The height in pixels below which a soldier is drawn at each lower detail.
static const struct {
    float low_detail, impostor;
} lod_heights[] = {
    [QUALITY_LOW] = {.low_detail = 64, .impostor = 35},
    [QUALITY_MEDIUM] = {.low_detail = 52, .impostor = 22},
    [QUALITY_HIGH] = {.low_detail = 32, .impostor = 15},
};

// How much soldiers differ from each other.
static const float lod_spread = 0.2f, stature_spread = 0.13f, girth_spread = 0.14f;
static const float phase_spread = 0.14f; // Of a walk cycle.

// Ranks about a pixel apart would make moiré. Below `dither_scale` pixels to the metre, impostors
// vary in place (by pixels), size and brightness, which turns the pattern into noise.
static const float dither_scale = 3.5f;
static const float dither_offset = 1.4f, dither_size = 0.7f, dither_brightness = 0.45f;

// Emphasis is full below the first of these pixels to the metre, and gone above the second.
static const float full_emphasis_scale = 2, no_emphasis_scale = 32;

static const float contact_margin = 0.52f;  // In soldiers' heights.
static const float min_standard_scale = 22; // Pixels a metre, below which a standard is enlarged.
static const float standard_growth_power = 0.7f, max_standard_growth = 9;
static const float flag_height = 1.45f; // In soldiers' heights. An enlarged flag is lowered to it.
static const float min_walking = 0.4f;  // Below this a far soldier is shown standing.
static const float min_foreshortening = 0.55f; // Keeps impostors from flattening, seen from above.
static const float cull_margin = 2.2f;         // In soldiers' heights: room for spear and shadow.

enum {
    STANDARD_INTERVAL = 337, // A prime, so that they fall on a lattice in ranks of any usual width.
    FIRST_BEARER = 12,       // The middle of five ranks of five.
    WALK_FRAMES = 32,
    IDLE_FRAMES = 32,
    DEPTH_KEYS = 16 * 1024
};

/// Poses that soldiers share, each worked out at most once a frame.
typedef struct pose_cache {
    bool ready[WALK_FRAMES + IDLE_FRAMES];
    transform_t joints[WALK_FRAMES + IDLE_FRAMES][MAX_JOINTS];
} pose_cache_t;

/// What places an impostor on screen. Each gain is the change from the middle of the screen to its
/// edge.
typedef struct projection {
    transform_t rows; ///< Of the transform to clip space.
    ty_vec2 size;
    float focal, foreshortening, foreshortening_gain, skew, skew_gain;
} projection_t;

typedef struct lod_context {
    draw_list_t *list;
    const army_t *army;
    projection_t projection;
    float time, eye_height;
    float low_detail_depth, impostor_depth; ///< Metres ahead at which detail drops.
    pose_cache_t poses;
} lod_context_t;

/// A fixed number from 0 to 1 for each soldier.
static float variation_of(int index) {
    uint32_t bits = (uint32_t)index * 0x9E3779B1u;
    bits = (bits ^ bits >> 15) * 0x85EBCA6Bu;
    return (float)(int)(bits >> 8) / (1 << 24);
}

/// A further number from -0.5 to 0.5, taken from the lower digits of a soldier's variation.
static float reroll(float variation, float shift) {
    return variation * shift - (float)(int)(variation * shift) - 0.5f;
}

float army_emphasis(float focal_length, float eye_height, float depth) {
    float smallness = logf(no_emphasis_scale * depth / focal_length) /
                      logf(no_emphasis_scale / full_emphasis_scale);
    return glm_clamp_zo(smallness) * glm_smoothstep(0.1f, 0.6f, eye_height / depth);
}

static float size_of(const army_soldier_t *soldier, float variation) {
    return (1 - glm_max(soldier->hidden, 0)) * (1 + stature_spread * reroll(variation, 32));
}

static void place_joints(const lod_context_t *lod, float idle_phase, float walk_phase,
                         float walking, transform_t joints[MAX_JOINTS]) {
    const soldier_type_t *type = lod->army->type;
    pose_t pose = {0};
    pose_add_clip(&pose, type->idle, lod->time / type->idle_length + idle_phase, 1 - walking);
    pose_add_clip(&pose, type->walk, walk_phase, walking);
    figure_place(type->high_detail, &pose, GLMS_MAT4_IDENTITY, joints);
}

static const transform_t *cached_joints(lod_context_t *lod, float variation, float phase,
                                        bool walking) {
    int step = (int)((phase - floorf(phase)) * WALK_FRAMES) % WALK_FRAMES;
    int idle_frame = (int)(variation * IDLE_FRAMES);
    int frame = walking ? step : WALK_FRAMES + idle_frame;
    if (!lod->poses.ready[frame]) {
        lod->poses.ready[frame] = true;
        place_joints(lod, (float)idle_frame / IDLE_FRAMES, (float)step / WALK_FRAMES, walking,
                     lod->poses.joints[frame]);
    }
    return lod->poses.joints[frame];
}

static void add_figure(lod_context_t *lod, const figure_t *figure, const transform_t *joints,
                       transform_t transform, int variant, draw_item_t item) {
    for (int j = 0; j < figure->joint_count; j++) {
        const joint_t *joint = &figure->joints[j];
        item.instance.model =
            joint->variant_count > 1 ? &joint->model[variant % joint->variant_count] : joint->model;
        item.instance.transform = transform_within(transform, joints[j]);
        if (item.instance.model) {
            ARRAY_PUSH(&lod->list->models, item);
        }
    }
}

static transform_t soldier_transform(const army_soldier_t *soldier, float size, float girth) {
    ty_vec2 ahead = ty_vec2_scale(soldier->facing, size * girth);
    return (transform_t){{{ahead.y, 0, -ahead.x, 0},
                          {0, size, 0, 0},
                          {ahead.x, 0, ahead.y, 0},
                          {soldier->position.x, 0, soldier->position.y, 1}}};
}

static void add_models(lod_context_t *lod, const army_soldier_t *soldier, float variation,
                       float depth, bool high_detail) {
    const soldier_type_t *type = lod->army->type;
    float phase = soldier->phase + variation * phase_spread;
    transform_t own_joints[MAX_JOINTS];
    const transform_t *joints = own_joints;
    if (high_detail && soldier->walking > 0) {
        place_joints(lod, floorf(variation * IDLE_FRAMES) / IDLE_FRAMES, phase, soldier->walking,
                     own_joints);
    } else {
        joints = cached_joints(lod, variation, phase, soldier->walking > min_walking);
    }
    float emphasis = army_emphasis(lod->projection.focal, lod->eye_height, fmaxf(depth, 1));
    float girth = emphasised_girth(emphasis) * (1 + girth_spread * reroll(variation, 128));
    transform_t transform = soldier_transform(soldier, size_of(soldier, variation), girth);
    material_t material = {.tint = lod->army->tint, .emphasis = emphasis, .no_shadow = high_detail};
    int variant = (int)(variation * (1 << 20));
    add_figure(lod, high_detail ? type->high_detail : type->low_detail, joints, transform, variant,
               (draw_item_t){.instance.material = material});
    if (high_detail) {
        add_figure(lod, type->low_detail, joints, transform, 0, (draw_item_t){.shadow_only = true});
    }
    // It fades out before he becomes an impostor, which has none.
    float shade = 1 - glm_smoothstep(0.4f, 0.9f, depth / lod->impostor_depth);
    if (shade > 0) {
        effect_contact_shade(&lod->list->contact_shade, &transform, (ty_vec2){0},
                             contact_margin * type->height, shade);
    }
}

/// The nearest of IMPOSTOR_FACINGS yaws, without the cost of an arc tangent.
static uint8_t facing_index(ty_vec2 facing) {
    float x = fabsf(facing.x);
    int in_quarter = (x > 0.195f) + (x > 0.556f) + (x > 0.831f) + (x > 0.981f);
    int in_half = facing.y < 0 ? IMPOSTOR_FACINGS / 2 - in_quarter : in_quarter;
    return (uint8_t)((facing.x < 0 ? IMPOSTOR_FACINGS - in_half : in_half) % IMPOSTOR_FACINGS);
}

static float plane_distance(vec4s row, ty_vec2 position) {
    return row.x * position.x + row.z * position.y + row.w;
}

static uint8_t impostor_pose_of(const army_soldier_t *soldier, float variation) {
    const unsigned steps = IMPOSTOR_POSES - 1;
    unsigned taken =
        (unsigned)(int)((soldier->phase + variation * phase_spread) * (float)steps + 0.5f);
    return (uint8_t)(soldier->walking > min_walking ? 1 + taken % steps : 0);
}

/// How tall a metre looks at a height in the picture, from -1 to 1, compared with a metre across.
static float foreshortening_at(const projection_t *projection, float clip_y) {
    return glm_max(projection->foreshortening + projection->foreshortening_gain * clip_y,
                   min_foreshortening);
}

/// Sorts furthest first. A float's bits rise as its logarithm does, so the keys keep the same
/// relative precision at every depth.
static uint16_t depth_key(float depth) {
    const float furthest = 65535;
    uint32_t bits[2];
    memcpy(bits, (float[]){furthest, glm_clamp(depth, 1, furthest)}, sizeof bits);
    return (uint16_t)((bits[0] - bits[1]) >> 13);
}

static void add_impostor(lod_context_t *lod, const army_soldier_t *soldier, float variation,
                         float depth) {
    const float min_scale =
        (float)(IMPOSTOR_CELL_TEXELS >> (IMPOSTOR_MIPS - 1)) / IMPOSTOR_CELL_METRES;
    const projection_t *projection = &lod->projection;
    float inverse_depth = 1 / depth;
    float x = plane_distance(projection->rows.col[0], soldier->position) * inverse_depth;
    float y = plane_distance(projection->rows.col[1], soldier->position) * inverse_depth,
          rise = 0.5f + 0.5f * y;
    int band = (int)glm_clamp(rise * IMPOSTOR_BANDS + variation - 0.5f, 0, IMPOSTOR_BANDS - 1);
    float foreshortening = foreshortening_at(projection, y);
    float baked = foreshortening_at(projection, ((float)band + 0.5f) * (2.0f / IMPOSTOR_BANDS) - 1);
    float plain_scale = projection->focal * inverse_depth,
          dither = glm_clamp_zo(1 - plain_scale / dither_scale);
    float true_scale = plain_scale * size_of(soldier, variation) *
                       (1 + dither * dither_size * (0.15f + reroll(variation, 32)));
    float scale = glm_max(true_scale, min_scale), shrunk = true_scale / scale;
    float jitter = dither * dither_offset;
    ARRAY_PUSH(
        &lod->list->unsorted,
        (impostor_t){
            .feet = {(0.5f + 0.5f * x) * projection->size.x + jitter * reroll(variation, 512),
                     rise * projection->size.y + jitter * reroll(variation, 8192)},
            .scale = {scale, scale * foreshortening / baked},
            .skew = (projection->skew + projection->skew_gain * x) / foreshortening,
            .depth = depth,
            .facing = facing_index(soldier->facing),
            .row = (uint8_t)(band * IMPOSTOR_POSES + impostor_pose_of(soldier, variation)),
            .brightness = (uint8_t)(IMPOSTOR_UNIT_BRIGHTNESS *
                                    (1 + dither * dither_brightness * reroll(variation, 128))),
            .opacity = (uint8_t)(255 * shrunk * shrunk)});
    ARRAY_PUSH(&lod->list->sort_keys, depth_key(depth));
}

/// A counting sort, which keeps the order of those at one depth.
static void append_sorted(draw_list_t *list) {
    int starts[DEPTH_KEYS + 1] = {0};
    for (int i = 0; i < list->sort_keys.count; i++) {
        starts[list->sort_keys.items[i] + 1]++;
    }
    for (int key = 1; key <= DEPTH_KEYS; key++) {
        starts[key] += starts[key - 1];
    }
    impostor_t *sorted = ARRAY_EXTEND(&list->impostors, list->unsorted.count);
    for (int i = 0; i < list->sort_keys.count; i++) {
        sorted[starts[list->sort_keys.items[i]]++] = list->unsorted.items[i];
    }
}

static projection_t projection_of(const camera_t *camera) {
    camera_axes_t axes = camera_get_axes(camera);
    float focal = camera_focal_length(camera), tilt = -axes.forward.y / focal;
    return (projection_t){.rows = glms_mat4_transpose(camera_matrix(camera)),
                          .size = {camera->viewport.width, camera->viewport.height},
                          .focal = focal,
                          .foreshortening = axes.up.y + tilt * camera->shift.y,
                          .foreshortening_gain = tilt * camera->viewport.height / 2,
                          .skew = -tilt * camera->shift.x,
                          .skew_gain = tilt * camera->viewport.width / 2};
}

static bool in_frustum(const frustum_t *frustum, ty_vec2 position, float margin) {
    bool shows = true;
    for (int side = 0; side < 4; side++) {
        shows &= plane_distance(frustum->sides[side], position) > -margin;
    }
    return shows;
}

/// Far standards are enlarged, so that they still show the size of an army.
static void add_standards(lod_context_t *lod) {
    const army_t *army = lod->army;
    for (int index = FIRST_BEARER; index < army->count; index += STANDARD_INTERVAL) {
        if (army->soldiers[index].hidden >= 1) {
            continue;
        }
        const army_soldier_t *soldier = &army->soldiers[index];
        float variation = variation_of(index);
        float depth = plane_distance(lod->projection.rows.col[3], soldier->position);
        float growth = glm_clamp(powf(fmaxf(depth / lod->projection.focal * min_standard_scale, 1),
                                      standard_growth_power),
                                 1, max_standard_growth);
        const transform_t *joints =
            cached_joints(lod, variation, soldier->phase + variation * phase_spread,
                          soldier->walking > min_walking);
        transform_t transform = transform_within(
            soldier_transform(soldier, size_of(soldier, variation) * growth, 1), joints[0]);
        transform.m31 -= (growth - 1) * flag_height * army->type->height;
        material_t material = {.tint = army->tint, .no_shadow = depth > lod->impostor_depth};
        ARRAY_PUSH(&lod->list->models,
                   (draw_item_t){.instance = {transform, army->type->standard, material}});
    }
}

void draw_list_add_army(draw_list_t *list, const scene_t *scene, const army_t *army) {
    lod_context_t lod = {.list = list,
                         .army = army,
                         .projection = projection_of(&scene->camera),
                         .time = scene->environment.time,
                         .eye_height = scene->camera.eye.y};
    frustum_t frustum = frustum_of(&scene->camera);
    float one_pixel_depth = army->type->height * lod.projection.focal;
    lod.low_detail_depth = one_pixel_depth / lod_heights[scene->quality].low_detail;
    lod.impostor_depth = one_pixel_depth / lod_heights[scene->quality].impostor;
    list->unsorted.count = list->sort_keys.count = 0;
    for (int i = 0; i < army->count; i++) {
        const army_soldier_t *soldier = &army->soldiers[i];
        if (soldier->hidden >= 1 ||
            !in_frustum(&frustum, soldier->position, cull_margin * army->type->height)) {
            continue;
        }
        float variation = variation_of(i),
              depth = plane_distance(lod.projection.rows.col[3], soldier->position);
        float lod_depth = depth * (1 + lod_spread * variation);
        if (lod_depth < lod.impostor_depth) {
            add_models(&lod, soldier, variation, depth, lod_depth < lod.low_detail_depth);
        } else {
            add_impostor(&lod, soldier, variation, depth);
        }
    }
    append_sorted(list);
    if (army->type->standard) {
        add_standards(&lod);
    }
}

void draw_list_free(draw_list_t *list) {
    free(list->models.items);
    free(list->contact_shade.items);
    free(list->impostors.items);
    free(list->unsorted.items);
    free(list->sort_keys.items);
}
