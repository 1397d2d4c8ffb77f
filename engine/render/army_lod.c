// Sorts an army by size on screen. Each soldier changes detail at a size of his own, so no line
// shows across the ranks where they do.
#include "engine/render/army_lod.h"

#include "engine/render/culling.h"

#include <stdlib.h>
#include <string.h>

/// The height in pixels below which a soldier is drawn more simply.
static const struct {
    float low_detail, impostor;
} detail_limits[] = {
    [QUALITY_LOW] = {.low_detail = 64, .impostor = 35},
    [QUALITY_MEDIUM] = {.low_detail = 52, .impostor = 22},
    [QUALITY_HIGH] = {.low_detail = 32, .impostor = 15},
};

static const float limit_spread = 0.2f; // Between one soldier's limits and another's.
static const float out_of_step = 0.14f; // Of a cycle.
static const float stature_spread = 0.09f;
// Ranks about a pixel apart would beat against the pixels. Below this many to the metre, soldiers
// stray by part of a pixel and vary in size and brightness, which turns that pattern into grain.
static const float grain_scale = 5, grain_stray = 1.4f, grain_growth = 0.7f, grain_light = 0.95f;
static const float least_standard_scale = 5; // Pixels a metre.
static const float most_standard_growth = 4;
static const float striding = 0.4f; // Of a full walk, above which a far soldier is shown walking.
static const float least_upright = 0.55f; // From straight above, a sprite is not squashed further.
static const float reach = 2.2f;          // Heights from his feet that he or his shadow may show.

enum {
    STANDARD_EVERY = 337, // A prime, so that they fall on a lattice in ranks of any usual width.
    FIRST_BEARER = 12,    // The middle of five ranks of five.
    WALK_FRAMES = 32,
    IDLE_FRAMES = 8,
    DEPTH_RANKS = 16 * 1024
};

/// Poses shared by all who are simply walking or standing.
typedef struct pose_cache {
    bool ready[WALK_FRAMES + IDLE_FRAMES];
    transform_t joints[WALK_FRAMES + IDLE_FRAMES][MAX_JOINTS];
} pose_cache_t;

/// The camera, in the terms that place a sprite. A gain is the change from the middle of the
/// picture to its edge.
typedef struct lens {
    transform_t rows; ///< Of the transform to clip space.
    ty_vec2 size;
    float focal, upright, upright_gain, lean, lean_gain;
} lens_t;

typedef struct mustering {
    muster_t *roll;
    const army_t *company;
    lens_t camera;
    float time;
    float coarse_depth, sprite_depth; ///< Metres ahead at which detail drops.
    pose_cache_t poses;
} mustering_t;

/// A fixed number from 0 to 1 for each soldier.
static float quirk_of(int index) {
    uint32_t bits = (uint32_t)index * 0x9E3779B1u;
    bits = (bits ^ bits >> 15) * 0x85EBCA6Bu;
    return (float)(int)(bits >> 8) / (1 << 24);
}

/// Another number, from -0.5 to 0.5, out of the lower digits of a quirk.
static float digits_of(float quirk, float shift) {
    return quirk * shift - (float)(int)(quirk * shift) - 0.5f;
}

static float size_of(const army_soldier_t *soldier, float quirk) {
    return (1 - glm_max(soldier->hidden, 0)) * (1 + stature_spread * digits_of(quirk, 32));
}

static void place_joints(const mustering_t *job, float idle_phase, float walk_phase, float walking,
                         transform_t joints[MAX_JOINTS]) {
    const soldier_type_t *kind = job->company->type;
    pose_t pose = {0};
    pose_add_clip(&pose, kind->idle, job->time / kind->idle_length + idle_phase, 1 - walking);
    pose_add_clip(&pose, kind->walk, walk_phase, walking);
    figure_place(kind->high_detail, &pose, GLMS_MAT4_IDENTITY, joints);
}

static const transform_t *shared_joints(mustering_t *job, float quirk, float phase, bool walking) {
    int step = (int)((phase - floorf(phase)) * WALK_FRAMES) % WALK_FRAMES;
    int breath = (int)(quirk * IDLE_FRAMES);
    int frame = walking ? step : WALK_FRAMES + breath;
    if (!job->poses.ready[frame]) {
        job->poses.ready[frame] = true;
        place_joints(job, (float)breath / IDLE_FRAMES, (float)step / WALK_FRAMES, walking,
                     job->poses.joints[frame]);
    }
    return job->poses.joints[frame];
}

static void add_figure(mustering_t *job, const figure_t *body, const transform_t *joints,
                       transform_t transform, mustered_t role) {
    for (int j = 0; j < body->joint_count; j++) {
        role.body.model = body->joints[j].model;
        role.body.transform = transform_within(transform, joints[j]);
        if (role.body.model) {
            ARRAY_PUSH(&job->roll->models, role);
        }
    }
}

static transform_t stance_place(const army_soldier_t *soldier, float size) {
    ty_vec2 ahead = ty_vec2_scale(soldier->facing, size);
    return (transform_t){{{ahead.y, 0, -ahead.x, 0},
                          {0, size, 0, 0},
                          {ahead.x, 0, ahead.y, 0},
                          {soldier->position.x, 0, soldier->position.y, 1}}};
}

static void add_models(mustering_t *job, const army_soldier_t *soldier, float quirk,
                       bool high_detail) {
    const soldier_type_t *kind = job->company->type;
    float phase = soldier->phase + quirk * out_of_step;
    transform_t own[MAX_JOINTS];
    const transform_t *joints = own;
    if (high_detail && soldier->walking > 0) {
        place_joints(job, floorf(quirk * IDLE_FRAMES) / IDLE_FRAMES, phase, soldier->walking, own);
    } else {
        joints = shared_joints(job, quirk, phase, soldier->walking > striding);
    }
    transform_t transform = stance_place(soldier, size_of(soldier, quirk));
    material_t material = {.tint = job->company->tint, .no_shadow = high_detail};
    add_figure(job, high_detail ? kind->high_detail : kind->low_detail, joints, transform,
               (mustered_t){.body.material = material});
    if (high_detail) {
        add_figure(job, kind->low_detail, joints, transform, (mustered_t){.shadow_only = true});
    }
}

/// The nearest of IMPOSTOR_FACINGS yaws, without the cost of an arc tangent.
static uint8_t facing_index(ty_vec2 facing) {
    float x = fabsf(facing.x);
    int in_quarter = (x > 0.195f) + (x > 0.556f) + (x > 0.831f) + (x > 0.981f);
    int in_half = facing.y < 0 ? IMPOSTOR_FACINGS / 2 - in_quarter : in_quarter;
    return (uint8_t)((facing.x < 0 ? IMPOSTOR_FACINGS - in_half : in_half) % IMPOSTOR_FACINGS);
}

static float along(vec4s row, ty_vec2 position) {
    return row.x * position.x + row.z * position.y + row.w;
}

static uint8_t stance_of(const army_soldier_t *soldier, float quirk) {
    const unsigned steps = IMPOSTOR_POSES - 1;
    unsigned taken = (unsigned)(int)((soldier->phase + quirk * out_of_step) * (float)steps + 0.5f);
    return (uint8_t)(soldier->walking > striding ? 1 + taken % steps : 0);
}

/// How tall a metre looks at a height in the picture, from -1 to 1, compared with a metre across.
static float upright_share(const lens_t *camera, float clip_y) {
    return glm_max(camera->upright + camera->upright_gain * clip_y, least_upright);
}

/// Furthest first. The bits of a float rise as its logarithm does, so ranks are as fine far as
/// near.
static uint16_t rank_of(float depth) {
    const float furthest = 65535;
    uint32_t bits[2];
    memcpy(bits, (float[]){furthest, glm_clamp(depth, 1, furthest)}, sizeof bits);
    return (uint16_t)((bits[0] - bits[1]) >> 13);
}

static void add_sprite(mustering_t *job, const army_soldier_t *soldier, float quirk, float depth) {
    const float least_scale =
        (float)(IMPOSTOR_CELL_TEXELS >> (IMPOSTOR_LEVELS - 1)) / IMPOSTOR_CELL_METRES;
    const lens_t *camera = &job->camera;
    float nearness = 1 / depth;
    float x = along(camera->rows.col[0], soldier->position) * nearness;
    float y = along(camera->rows.col[1], soldier->position) * nearness, rise = 0.5f + 0.5f * y;
    int band = (int)glm_clamp(rise * IMPOSTOR_BANDS + quirk - 0.5f, 0, IMPOSTOR_BANDS - 1);
    float upright = upright_share(camera, y);
    float pictured = upright_share(camera, ((float)band + 0.5f) * (2.0f / IMPOSTOR_BANDS) - 1);
    float plain_scale = camera->focal * nearness,
          grain = glm_clamp_zo(1 - plain_scale / grain_scale);
    float true_scale = plain_scale * size_of(soldier, quirk) *
                       (1 + grain * grain_growth * (0.15f + digits_of(quirk, 32)));
    float scale = glm_max(true_scale, least_scale), shrunk = true_scale / scale;
    float jitter = grain * grain_stray;
    ARRAY_PUSH(
        &job->roll->unsorted,
        (impostor_t){.feet = {(0.5f + 0.5f * x) * camera->size.x + jitter * digits_of(quirk, 512),
                              rise * camera->size.y + jitter * digits_of(quirk, 8192)},
                     .scale = {scale, scale * upright / pictured},
                     .lean = (camera->lean + camera->lean_gain * x) / upright,
                     .depth = depth,
                     .facing = facing_index(soldier->facing),
                     .row = (uint8_t)(band * IMPOSTOR_POSES + stance_of(soldier, quirk)),
                     .light = (uint8_t)(IMPOSTOR_PLAIN_LIGHT *
                                        (1 + grain * grain_light * digits_of(quirk, 128))),
                     .cover = (uint8_t)(255 * shrunk * shrunk)});
    ARRAY_PUSH(&job->roll->ranks, rank_of(depth));
}

pose_t muster_sprite_pose(const soldier_type_t *kind, int index) {
    return index == 0 ? clip_sample(kind->idle, 0)
                      : clip_sample(kind->walk, (float)(index - 1) / (IMPOSTOR_POSES - 1));
}

/// A counting sort, which keeps the order of those at one depth.
static void append_sorted(muster_t *roll) {
    int starts[DEPTH_RANKS + 1] = {0};
    for (int i = 0; i < roll->ranks.count; i++) {
        starts[roll->ranks.items[i] + 1]++;
    }
    for (int rank = 1; rank <= DEPTH_RANKS; rank++) {
        starts[rank] += starts[rank - 1];
    }
    impostor_t *sorted = ARRAY_EXTEND(&roll->impostors, roll->unsorted.count);
    for (int i = 0; i < roll->ranks.count; i++) {
        sorted[starts[roll->ranks.items[i]]++] = roll->unsorted.items[i];
    }
}

static lens_t lens_of(const camera_t *camera) {
    camera_axes_t axes = camera_get_axes(camera);
    float focal = camera_focal_length(camera), tilt = -axes.forward.y / focal;
    return (lens_t){.rows = glms_mat4_transpose(camera_matrix(camera)),
                    .size = {camera->viewport.width, camera->viewport.height},
                    .focal = focal,
                    .upright = axes.up.y + tilt * camera->shift.y,
                    .upright_gain = tilt * camera->viewport.height / 2,
                    .lean = -tilt * camera->shift.x,
                    .lean_gain = tilt * camera->viewport.width / 2};
}

static bool may_show(const frustum_t *frustum, ty_vec2 position, float margin) {
    bool shows = true;
    for (int side = 0; side < 4; side++) {
        shows &= along(frustum->sides[side], position) > -margin;
    }
    return shows;
}

/// Standards show the scale of a host, so far away they are kept large enough to see.
static void add_standards(mustering_t *job) {
    const army_t *company = job->company;
    for (int index = FIRST_BEARER; index < company->count; index += STANDARD_EVERY) {
        if (company->soldiers[index].hidden >= 1) {
            continue;
        }
        const army_soldier_t *soldier = &company->soldiers[index];
        float quirk = quirk_of(index);
        float depth = along(job->camera.rows.col[3], soldier->position);
        float growth =
            glm_clamp(depth / job->camera.focal * least_standard_scale, 1, most_standard_growth);
        const transform_t *joints = shared_joints(job, quirk, soldier->phase + quirk * out_of_step,
                                                  soldier->walking > striding);
        transform_t transform =
            transform_within(stance_place(soldier, size_of(soldier, quirk) * growth), joints[0]);
        material_t material = {.tint = company->tint, .no_shadow = depth > job->sprite_depth};
        ARRAY_PUSH(&job->roll->models,
                   (mustered_t){.body = {transform, company->type->standard, material}});
    }
}

void muster_army(muster_t *roll, const scene_t *scene, const army_t *company) {
    mustering_t job = {.roll = roll,
                       .company = company,
                       .camera = lens_of(&scene->camera),
                       .time = scene->environment.time};
    frustum_t frustum = frustum_of(&scene->camera);
    float one_pixel_depth = company->type->height * job.camera.focal;
    job.coarse_depth = one_pixel_depth / detail_limits[scene->quality].low_detail;
    job.sprite_depth = one_pixel_depth / detail_limits[scene->quality].impostor;
    roll->unsorted.count = roll->ranks.count = 0;
    for (int i = 0; i < company->count; i++) {
        const army_soldier_t *soldier = &company->soldiers[i];
        if (soldier->hidden >= 1 ||
            !may_show(&frustum, soldier->position, reach * company->type->height)) {
            continue;
        }
        float quirk = quirk_of(i), depth = along(job.camera.rows.col[3], soldier->position);
        float judged = depth * (1 + limit_spread * quirk);
        if (judged < job.sprite_depth) {
            add_models(&job, soldier, quirk, judged < job.coarse_depth);
        } else {
            add_sprite(&job, soldier, quirk, depth);
        }
    }
    append_sorted(roll);
    if (company->type->standard) {
        add_standards(&job);
    }
}

void muster_free(muster_t *roll) {
    free(roll->models.items);
    free(roll->impostors.items);
    free(roll->unsorted.items);
    free(roll->ranks.items);
}
