// Spectators, near and far, and their clips. Their clothes take the tint.
#include "art/scenery/spectators.h"

#include "art/kit.h"
#include "art/scenery.h"
#include "tiltyard/random.h"

enum {
    BODY,
    THIGHS,
    SHINS,
    LEFT_ARM,
    RIGHT_ARM
};

// clang-format off
#define TORSO(skin) \
    {"tunic", LATHE({0.2f, 0}, {0.175f, 0.2f}, {0.225f, 0.44f}, {0.07f, 0.54f}), .open = true, .sides = 6, .stretch = {1, 1, 0.78f}, TINTED}, \
    {"head", LATHE({0.08f, 0.5f}, {0.165f, 0.6f}, {0.17f, 0.78f}), .open = true, .sides = 7, .paint = (skin)}, \
    {"eye", EXTRUSION(0, {-0.02f, -0.03f}, {0.02f, -0.03f}, {0.02f, 0.03f}, {-0.02f, 0.03f}), .at = {0.052f, 0.69f, 0.156f}, .mirror = true, .paint = PAINT_INK}, \
    {"mouth", EXTRUSION(0, {-0.04f, 0.61f}, {0, 0.585f}, {0.04f, 0.61f}), .at = {0, 0, 0.153f}, .paint = PAINT_CRIMSON_DARK}
#define HAIR(colour) \
    {"hair", LATHE({0.19f, 0}, {0.155f, 0.13f}, {0, 0.19f}), .open = true, .sides = 7, .pitch = -24, .at = {0, 0.71f, 0}, .paint = (colour)}
#define LOCKS(colour) \
    {"locks", BOX(0.34f, 0.3f, 0.16f), .taper = 0.15f, .at = {0, 0.6f, -0.11f}, .paint = (colour)}

static const part_t lad_parts[] = {TORSO(PAINT_SKIN), HAIR(PAINT_LEATHER)};
static const part_t lass_parts[] = {TORSO(PAINT_SKIN_PALE), HAIR(PAINT_STRAW), LOCKS(PAINT_STRAW)};
static const part_t dame_parts[] = {TORSO(PAINT_SKIN_DARK), HAIR(PAINT_INK), LOCKS(PAINT_INK)};
static const part_t farmer_parts[] = {TORSO(PAINT_SKIN_TAN), HAIR(PAINT_LEATHER_DARK),
    {"straw hat", LATHE({0.28f, 0}, {0.14f, 0.06f}, {0, 0.19f}), .sides = 7, .pitch = -20, .at = {0, 0.78f, -0.02f}, .paint = PAINT_STRAW},
};
static const part_t elder_parts[] = {TORSO(PAINT_SKIN),
    {"hood", LATHE({0.2f, 0}, {0.16f, 0.15f}, {0, 0.32f}), .open = true, .sides = 7, .pitch = -30, .at = {0, 0.69f, 0}, TINTED},
    {"beard", LATHE({0, 0.42f}, {0.12f, 0.62f}), .sides = 4, .at = {0, 0, 0.1f}, .paint = PAINT_SILVER},
};

static const part_t thigh_parts[] = {
    {"thigh", ROD(0.095f), .from = {0.09f, 0.06f, 0}, .to = {0.1f, 0.06f, 0.38f}, .taper = 0.15f, .sides = 4, .mirror = true, .paint = PAINT_TINT_SHADED, .tinted = true},
};
static const part_t shin_parts[] = {
    {"shin", LATHE({0.095f, -0.42f}, {0.075f, 0.08f}), .open = true, .sides = 4, .at = {0.1f, 0, 0.33f}, .mirror = true, .paint = PAINT_LEATHER_DARK},
};
#define ARM(side) \
    {"sleeve", ROD(0.07f), .open = true, .from = {(side) * 0.2f, 0.46f, 0}, .to = {(side) * 0.24f, 0.17f, 0.17f}, .taper = 0.2f, .sides = 4, TINTED}, \
    {"hand", BALL(0.075f, 0.075f, 0.075f), .sides = 4, .at = {(side) * 0.245f, 0.13f, 0.19f}, .paint = PAINT_SKIN}
static const part_t left_arm_parts[] = {ARM(1)}, right_arm_parts[] = {ARM(-1)};

// His tunic reaches down into the bench, and stands in for his legs when he rises.
#define FAR_BODY(skin, hair) \
    {"tunic", LATHE({0.22f, -0.4f}, {0.28f, 0.5f}), .open = true, .sides = 4, .stretch = {1.1f, 1, 0.8f}, TINTED}, \
    {"head", LATHE({0.16f, 0.5f}, {0.21f, 0.78f}), .open = true, .sides = 4, .paint = (skin)}, \
    {"eye", EXTRUSION(0, {-0.03f, 0.04f}, {0, -0.04f}, {0.03f, 0.04f}), .at = {0.06f, 0.68f, 0.15f}, .mirror = true, .paint = PAINT_INK}, \
    {"hair", LATHE({0.24f, 0}, {0, 0.22f}), .open = true, .sides = 4, .pitch = -22, .at = {0, 0.73f, 0}, .paint = (hair)}
static const part_t far_parts[][4] = {
    {FAR_BODY(PAINT_SKIN, PAINT_LEATHER)}, {FAR_BODY(PAINT_SKIN_PALE, PAINT_STRAW)}, {FAR_BODY(PAINT_SKIN_DARK, PAINT_INK)},
    {FAR_BODY(PAINT_SKIN_TAN, PAINT_STRAW)}, {FAR_BODY(PAINT_SKIN, PAINT_SILVER)},
};

static const model_t bodies[] = {MODEL(lad_parts), MODEL(lass_parts), MODEL(dame_parts), MODEL(farmer_parts), MODEL(elder_parts)};
static const model_t far_bodies[] = {MODEL(far_parts[0]), MODEL(far_parts[1]), MODEL(far_parts[2]), MODEL(far_parts[3]), MODEL(far_parts[4])};
static const model_t thighs = MODEL(thigh_parts), shins = MODEL(shin_parts);
static const model_t left_arm = MODEL(left_arm_parts), right_arm = MODEL(right_arm_parts);

static const joint_t joints[] = {
    [BODY] = {.pivot = {0, 0.06f, 0}, VARIANTS(bodies)},
    [THIGHS] = {.parent = BODY, .pivot = {0, 0.06f, 0}, .model = &thighs},
    [SHINS] = {.parent = THIGHS, .pivot = {0, 0.06f, 0.33f}, .model = &shins},
    [LEFT_ARM] = {.parent = BODY, .pivot = {0.2f, 0.45f, 0}, .model = &left_arm},
    [RIGHT_ARM] = {.parent = BODY, .pivot = {-0.2f, 0.45f, 0}, .model = &right_arm},
};

#define ARMS(lift, spread) [LEFT_ARM] = {.pitch = -(lift), .yaw = (spread)}, [RIGHT_ARM] = {.pitch = -(lift), .yaw = -(spread)}
#define STANDING(hop, sway) [BODY] = {.roll = (sway), .shift = {0, 0.31f + (hop), 0.33f}}, [THIGHS] = {.pitch = 90}, [SHINS] = {.pitch = -90}

static const clip_key_t rise_keys[] = {
    {.at = 0},
    {.at = 0.35f, .joints = {[BODY] = {.pitch = 24, .shift = {0, 0.08f, 0.06f}}, [THIGHS] = {.pitch = -8}, [SHINS] = {.pitch = -16}, ARMS(15, 0)}},
    {.at = 0.75f, .joints = {STANDING(0, 0), ARMS(60, 10)}},
    {.at = 1, .joints = {STANDING(0, 0), ARMS(115, 35)}},
};
static const clip_key_t cheer_keys[] = {
    {.at = 0, .joints = {STANDING(0, -4), ARMS(105, 45)}},
    {.at = 0.25f, .joints = {STANDING(0.13f, 0), ARMS(135, 55)}},
    {.at = 0.5f, .joints = {STANDING(0, 4), ARMS(95, 15)}},
    {.at = 0.75f, .joints = {STANDING(0.09f, 0), ARMS(135, 55)}},
};
// clang-format on

const figure_t spectator_figure = FIGURE(joints);
const clip_t spectator_rise = CLIP_ONCE(rise_keys), spectator_cheer = CLIP_LOOP(cheer_keys);

float scenery_follow_cheer(float cheer, float wanted) {
    const float rise_ticks = 45, sit_ticks = 120;
    return ty_clamp(ty_clamp(wanted, 0, 1), cheer - 1 / sit_ticks, cheer + 1 / rise_ticks);
}

/// The keen rise first and sit down last, and the keenest wave from their seats all the time.
static pose_t pose_of(float enthusiasm, float cheer, float time) {
    float risen = ty_clamp((1.7f * cheer - (1 - enthusiasm)) / 0.7f, 0, 1);
    pose_t pose = {0};
    if (risen > 0) {
        pose = clip_sample(&spectator_rise, risen);
    }
    bool waves = enthusiasm > 0.92f;
    if (waves || risen > 0.75f) {
        pose_t cheering =
            clip_sample(&spectator_cheer, (0.8f + 0.4f * enthusiasm) * time + 20 * enthusiasm);
        pose_overlay(&pose, &cheering, glm_smoothstep(0.75f, 1, risen), ALL_JOINTS);
        pose_overlay(&pose, &cheering, waves, JOINT_BIT(RIGHT_ARM));
    }
    pose.joints[BODY].yaw += 14 * sinf(time * 0.5f + 40 * enthusiasm);
    pose.joints[THIGHS].yaw -= pose.joints[BODY].yaw;
    return pose;
}

void spectator_add(scene_t *scene, placement_t seat, uint64_t person, float cheer, bool is_far) {
    static const uint32_t clothes[] = {PAINT_RUST,       PAINT_TEAL,  PAINT_PLUM,
                                       PAINT_CREAM,      PAINT_STRAW, PAINT_CRIMSON_DARK,
                                       PAINT_BLUE_LIGHT, PAINT_LEAF};
    pose_t pose = pose_of(ty_random_at(person, 1), cheer, scene->environment.time);
    seat.scale = 0.85f + 0.22f * ty_random_at(person, 2);
    int garment = (int)(ty_random_at(person, 3) * TY_COUNT_OF(clothes));
    unsigned variant = (unsigned)(ty_random_at(person, 4) * TY_COUNT_OF(bodies));
    material_t material = {.tint = HEX(clothes[garment]), .no_shadow = true};
    transform_t placed[MAX_JOINTS];
    figure_place(&spectator_figure, &pose, transform_from(seat), placed);
    scene_add_model(scene, &(is_far ? far_bodies : bodies)[variant], placed[BODY], material);
    for (int j = THIGHS; j <= RIGHT_ARM; j++) {
        if (!is_far || (j >= LEFT_ARM && pose.joints[j].pitch != 0)) {
            scene_add_model(scene, joints[j].model, placed[j], material);
        }
    }
}
