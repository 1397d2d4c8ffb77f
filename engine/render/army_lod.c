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

// Tokens cover this much more ground than those they stand for, and this share of them is fading.
static const float token_surplus = 2.1f, token_fade = 0.15f;

static const float contact_margin = 0.52f;  // In soldiers' heights.
static const float min_standard_scale = 22; // Pixels a metre, below which a standard is enlarged.
static const float standard_growth_power = 0.7f;
static const float flag_height = 1.45f; // In soldiers' heights. An enlarged flag is lowered to it.
static const float max_texels_per_pixel = 1.3f; // More would shimmer.
static const float chest_height = 0.6f;         // In soldiers' heights.
static const float fallen_twist = 2.4f;         // Radians over which the fallen lie every way.
static const float fallen_brightness = 0.8f;
// Far away the fallen thin to this opacity, or a line of them would be taken for a wall.
static const float fallen_opacity = 0.15f, solid_fallen_scale = 12;
static const float min_foreshortening = 0.55f; // Keeps impostors from flattening, seen from above.
static const float cull_margin = 2.2f;         // In soldiers' heights: room for spear and shadow.

enum {
    STANDARD_INTERVAL = 337, // A prime, so that they fall on a lattice in ranks of any usual width.
    FIRST_BEARER = 12,       // The middle of five ranks of five.
    SHARED_POSES = 509,
    DEPTH_KEYS = 16 * 1024
};

static const frame_counts_t model_frames = {.idle = 128, .stride = 24, .action = 21};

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
    int first_picture;
    float idle_phase, eye_height;
    float chest_lead; ///< Metres by which a chest is nearer to the eye than the feet are.
    float low_detail_depth, impostor_depth; ///< Metres ahead at which detail drops.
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

static stance_t stance_of(const army_soldier_t *soldier, float variation, float idle_phase) {
    return (stance_t){.idle_phase = idle_phase,
                      .phase = soldier->phase + variation * phase_spread,
                      .walking = soldier->walking,
                      .running = soldier->running,
                      .progress = soldier->progress,
                      .action = soldier->action};
}

static stance_t model_stance(const lod_context_t *lod, const army_soldier_t *soldier,
                             float variation) {
    return stance_of(soldier, variation, fmodf(lod->idle_phase + variation, 1));
}

/// Valid until the next call.
static const transform_t *shared_joints(lod_context_t *lod, const stance_t *stance) {
    draw_list_t *list = lod->list;
    if (list->poses.count == 0) {
        memset(ARRAY_EXTEND(&list->poses, SHARED_POSES), 0, SHARED_POSES * sizeof(shared_pose_t));
    }
    const soldier_type_t *type = lod->army->type;
    int frame = stance_frame(stance, model_frames);
    shared_pose_t *pose =
        &list->poses.items[(7 * (uintptr_t)type + (uintptr_t)frame) % SHARED_POSES];
    if (pose->type != type || pose->frame != frame) {
        pose->type = type;
        pose->frame = frame;
        stance_t nearest = stance_of_frame(frame, model_frames);
        stance_place(type, &nearest, GLMS_MAT4_IDENTITY, pose->joints);
    }
    return pose->joints;
}

/// Radians that he has turned in falling.
static float twist_of(const army_soldier_t *soldier, float variation) {
    return fallen_twist * reroll(variation, 64) * glm_clamp_zo(soldier->progress);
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
                          {soldier->position.x, soldier->elevation, soldier->position.y, 1}}};
}

static void add_models(lod_context_t *lod, const army_soldier_t *soldier, float variation,
                       float depth, bool high_detail) {
    const soldier_type_t *type = lod->army->type;
    stance_t stance = model_stance(lod, soldier, variation);
    bool falls = soldier->action == SOLDIER_FALL, lies = falls && soldier->progress >= 1;
    transform_t own_joints[MAX_JOINTS];
    const transform_t *joints = own_joints;
    if (high_detail && !lies) {
        stance_place(type, &stance, GLMS_MAT4_IDENTITY, own_joints);
    } else {
        joints = shared_joints(lod, &stance);
    }
    float emphasis =
        emphasis_share(type, soldier->action) *
        army_emphasis(lod->projection.focal, lod->eye_height - soldier->elevation, fmaxf(depth, 1));
    float girth = emphasised_girth(emphasis) * (1 + girth_spread * reroll(variation, 128));
    transform_t transform = soldier_transform(soldier, size_of(soldier, variation), girth);
    material_t material = {.tint = lod->army->tint, .emphasis = emphasis, .no_shadow = high_detail};
    if (falls) {
        transform = glms_rotate_y(transform, twist_of(soldier, variation));
        material.tint = color_mix(material.tint, HEX(0),
                                  (1 - fallen_brightness) * glm_clamp_zo(soldier->progress));
        material.tint.a = lod->army->tint.a;
    }
    int variant = (int)(variation * (1 << 20));
    add_figure(lod, high_detail ? type->high_detail : type->low_detail, joints, transform, variant,
               (draw_item_t){.instance.material = material});
    if (high_detail) {
        add_figure(lod, type->low_detail, joints, transform, 0, (draw_item_t){.shadow_only = true});
    }
    // It fades out before he becomes an impostor, which has none.
    float shade = 1 - glm_smoothstep(0.4f, 0.9f, depth / lod->impostor_depth);
    if (shade > 0 && !falls) {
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

static float plane_distance(vec4s row, const army_soldier_t *soldier) {
    return row.x * soldier->position.x + row.y * soldier->elevation + row.z * soldier->position.y +
           row.w;
}

impostor_picture_t impostor_picture_of(int number) {
    const int per_mip = IMPOSTOR_BANDS * IMPOSTOR_FACINGS;
    return (impostor_picture_t){.look = number / IMPOSTOR_PICTURES,
                                .frame = number % IMPOSTOR_PICTURES / (IMPOSTOR_MIPS * per_mip),
                                .mip = number / per_mip % IMPOSTOR_MIPS,
                                .band = number / IMPOSTOR_FACINGS % IMPOSTOR_BANDS,
                                .facing = number % IMPOSTOR_FACINGS};
}

/// The finest that does not shimmer at `scale` pixels to the metre.
static int mip_for(float scale) {
    const float finest = IMPOSTOR_TEXELS_PER_METRE / max_texels_per_pixel;
    return (scale < finest) + (scale < finest / 2) + (scale < finest / 4) + (scale < finest / 8);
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
    float plain_scale = lod->projection.focal / depth, opacity = 1;
    if (plain_scale < lod->army->type->token_scale) {
        float smallness = plain_scale / lod->army->type->token_scale;
        float share = token_surplus * smallness; // Of the soldiers, who show.
        opacity = glm_clamp_zo((share - 0.5f - reroll(variation, 2048)) / (token_fade * share));
        if (opacity == 0) {
            return;
        }
        plain_scale /= sqrtf(smallness);
    }
    static const float texel_metres[IMPOSTOR_MIPS] = {1 / 16.0f, 1 / 8.0f, 0.25f, 0.5f, 1};
    const float min_scale = 1; // The last mip's.
    const projection_t *projection = &lod->projection;
    float inverse_depth = 1 / depth;
    float x = plane_distance(projection->rows.col[0], soldier) * inverse_depth;
    float y = plane_distance(projection->rows.col[1], soldier) * inverse_depth,
          rise = 0.5f + 0.5f * y;
    int band = (int)glm_clamp(rise * IMPOSTOR_BANDS + variation - 0.5f, 0, IMPOSTOR_BANDS - 1);
    float foreshortening = foreshortening_at(projection, y);
    float baked = foreshortening_at(projection, ((float)band + 0.5f) * (2.0f / IMPOSTOR_BANDS) - 1);
    float dither = glm_clamp_zo(1 - plain_scale / dither_scale);
    float true_scale = plain_scale * size_of(soldier, variation) *
                       (1 + dither * dither_size * (0.15f + reroll(variation, 32)));
    float scale = glm_max(true_scale, min_scale), shrunk = true_scale / scale;
    float jitter = dither * dither_offset;
    float brightness = 1 + dither * dither_brightness * reroll(variation, 128);
    float sort_depth = depth;
    opacity *= shrunk * shrunk;
    int facing = facing_index(soldier->facing), mip = mip_for(scale);
    if (soldier->action == SOLDIER_FALL) {
        facing +=
            IMPOSTOR_FACINGS + (int)(twist_of(soldier, variation) * IMPOSTOR_FACINGS / TY_TAU);
        facing %= IMPOSTOR_FACINGS;
        brightness *= fallen_brightness;
        opacity *= ty_lerp(fallen_opacity, 1, glm_clamp_zo(plain_scale / solid_fallen_scale));
        sort_depth += lod->army->type->height; // Under those who stand over him.
    }
    stance_t stance = stance_of(soldier, variation, 0);
    int frame = stance_frame(&stance, IMPOSTOR_FRAME_COUNTS);
    scale *= texel_metres[mip];
    lod->list->unsorted.items[lod->list->unsorted.count++] = (impostor_t){
        .feet = {(0.5f + 0.5f * x) * projection->size.x + jitter * reroll(variation, 512),
                 rise * projection->size.y + jitter * reroll(variation, 8192)},
        .scale = {scale, scale * foreshortening / baked},
        .skew = (projection->skew + projection->skew_gain * x) / foreshortening,
        .depth = depth - lod->chest_lead,
        .picture = lod->first_picture + facing +
                   ((frame * IMPOSTOR_MIPS + mip) * IMPOSTOR_BANDS + band) * IMPOSTOR_FACINGS,
        .brightness = (uint8_t)(IMPOSTOR_UNIT_BRIGHTNESS * brightness),
        .opacity = (uint8_t)(255 * opacity),
        .sort_key = depth_key(sort_depth)};
}

/// A counting sort, which keeps the order of those at one depth.
void draw_list_sort(draw_list_t *list) {
    const impostor_t *unsorted = list->unsorted.items;
    int count = list->unsorted.count;
    list->impostors.count = list->unsorted.count = 0;
    if (count == 0) {
        return;
    }
    int starts[DEPTH_KEYS + 1] = {0};
    for (int i = 0; i < count; i++) {
        starts[unsorted[i].sort_key + 1]++;
    }
    for (int key = 1; key <= DEPTH_KEYS; key++) {
        starts[key] += starts[key - 1];
    }
    impostor_t *sorted = ARRAY_EXTEND(&list->impostors, count);
    for (int i = 0; i < count; i++) {
        sorted[starts[unsorted[i].sort_key]++] = unsorted[i];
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

static bool in_frustum(const frustum_t *frustum, const army_soldier_t *soldier, float margin) {
    bool shows = true;
    for (int side = 0; side < 4; side++) {
        shows &= plane_distance(frustum->sides[side], soldier) > -margin;
    }
    return shows;
}

/// Far standards are enlarged, so that they still show the size of an army.
static void add_standards(lod_context_t *lod) {
    const army_t *army = lod->army;
    for (int index = FIRST_BEARER; index < army->count; index += STANDARD_INTERVAL) {
        const army_soldier_t *soldier = &army->soldiers[index];
        if (soldier->hidden >= 1 || soldier->action == SOLDIER_FALL ||
            soldier->action == SOLDIER_FLEE) {
            continue;
        }
        float variation = variation_of(index);
        float depth = plane_distance(lod->projection.rows.col[3], soldier);
        float growth = glm_clamp(powf(fmaxf(depth / lod->projection.focal * min_standard_scale, 1),
                                      standard_growth_power),
                                 1, army->type->standard_growth);
        stance_t stance = model_stance(lod, soldier, variation);
        const transform_t *joints = shared_joints(lod, &stance);
        transform_t transform = transform_within(
            soldier_transform(soldier, size_of(soldier, variation) * growth, 1), joints[0]);
        float token = sqrtf(fmaxf(army->type->token_scale * depth / lod->projection.focal, 1));
        transform.m31 -= fmaxf(growth - token, 0) * flag_height * army->type->height;
        material_t material = {.tint = army->tint, .no_shadow = depth > lod->impostor_depth};
        ARRAY_PUSH(&lod->list->models,
                   (draw_item_t){.instance = {transform, army->type->standard, material}});
    }
}

void draw_list_add_army(draw_list_t *list, const scene_t *scene, const army_t *army, int look) {
    lod_context_t lod = {.list = list,
                         .army = army,
                         .projection = projection_of(&scene->camera),
                         .first_picture = look * IMPOSTOR_PICTURES,
                         .idle_phase = fabsf(scene->environment.time) / army->type->idle_length,
                         .chest_lead = -chest_height * army->type->height *
                                       camera_get_axes(&scene->camera).forward.y,
                         .eye_height = scene->camera.eye.y};
    frustum_t frustum = frustum_of(&scene->camera);
    float one_pixel_depth = army->type->height * lod.projection.focal;
    lod.low_detail_depth = one_pixel_depth / lod_heights[scene->quality].low_detail;
    lod.impostor_depth = one_pixel_depth / lod_heights[scene->quality].impostor;
    array_require(ARRAY_RESERVE(&list->unsorted, army->count));
    for (int i = 0; i < army->count; i++) {
        const army_soldier_t *soldier = &army->soldiers[i];
        if (soldier->hidden >= 1 ||
            !in_frustum(&frustum, soldier, cull_margin * army->type->height)) {
            continue;
        }
        float variation = variation_of(i),
              depth = plane_distance(lod.projection.rows.col[3], soldier);
        float lod_depth = depth * (1 + lod_spread * variation);
        if (lod_depth < lod.impostor_depth) {
            add_models(&lod, soldier, variation, depth, lod_depth < lod.low_detail_depth);
        } else {
            add_impostor(&lod, soldier, variation, depth);
        }
    }
    if (army->type->standard) {
        add_standards(&lod);
    }
}

void draw_list_free(draw_list_t *list) {
    free(list->models.items);
    free(list->contact_shade.items);
    free(list->impostors.items);
    free(list->unsorted.items);
    free(list->poses.items);
}
