// The foot soldier, at two levels of detail, and his clips. Both have the same outline and the
// same share of each colour, so that the change between them is not seen.
#include "art/soldier.h"

#include "art/kit.h"

enum {
    TRUNK,
    LEFT_LEG,
    RIGHT_LEG,
    HEAD,
    SPEAR_ARM,
    SHIELD_ARM
};

#define SHADED_COLOURS .paint = PAINT_TINT_SHADED, .tinted = true
#define STEEL .paint = PAINT_STEEL, .shine = 0.6f

static const part_t trunk_parts[] = {
    {"tunic", LATHE({0.24f, 0.43f}, {0.19f, 0.68f}, {0.23f, 0.95f}, {0.12f, 1.06f}),
     .stretch = {1, 1, 0.8f}, TINTED},
    {"belt", LATHE({0.208f, 0.64f}, {0.208f, 0.71f}), .open = true, .stretch = {1, 1, 0.82f},
     .paint = PAINT_LEATHER_DARK},
    {"buckle", BOX(0.08f, 0.08f, 0.03f), .at = {0, 0.675f, 0.16f}, .paint = PAINT_GOLD},
    {"shoulder", LATHE({0.115f, 0}, {0.085f, 0.08f}, {0, 0.11f}), .sides = 5, .roll = -28,
     .at = {0.21f, 0.94f, 0}, .mirror = true, TINTED},
};

#define ON_HEAD .pitch = -8, .at = {0, 1.28f, 0}

// clang-format off
#define HEAD_WITH(skin, hair) \
    {"face", LATHE({0.11f, 1.04f}, {0.16f, 1.13f}, {0.16f, 1.31f}), .open = true, .sides = 7, .paint = skin}, \
    {"eye", BOX(0.032f, 0.055f, 0.02f), .at = {0.052f, 1.215f, 0.14f}, .mirror = true, .paint = PAINT_INK}, \
    {"hair", BOX(0.27f, 0.17f, 0.13f), .at = {0, 1.22f, -0.1f}, .paint = hair}, \
    {"crown", LATHE({0.17f, 0.045f}, {0.13f, 0.17f}, {0, 0.23f}), .open = true, ON_HEAD, TINTED, .shine = 0.35f}
#define BRIM(radius) {"brim", LATHE({radius, 0}, {0.17f, 0.045f}), ON_HEAD, STEEL}
#define SPIKE {"spike", LATHE({0.04f, 0.2f}, {0, 0.33f}), .open = true, .sides = 4, ON_HEAD, .paint = PAINT_GOLD, .shine = 0.5f}
#define COMB {"comb", EXTRUSION(0.035f, {-0.16f, 0.08f}, {0.16f, 0.08f}, {0.11f, 0.23f}, {0, 0.28f}, {-0.11f, 0.23f}), .yaw = 90, .at = {0, 1.28f, -0.015f}, STEEL}
#define NOSE_GUARD {"nose guard", BOX(0.04f, 0.15f, 0.02f), .at = {0, 1.24f, 0.165f}, STEEL}
#define FEATHER {"feather", EXTRUSION(0.02f, {0, 0}, {0.06f, 0.14f}, {0.05f, 0.27f}, {-0.03f, 0.14f}), .roll = -15, .at = {0.15f, 1.33f, 0}, .paint = PAINT_CREAM}
#define BEARD(hair) {"beard", LATHE({0.03f, 0.97f}, {0.135f, 1.08f}, {0.15f, 1.15f}), .sides = 5, .at = {0, 0, 0.04f}, .paint = hair}
#define MOUSTACHE(hair) {"moustache", EXTRUSION(0.03f, {-0.095f, 1.11f}, {0, 1.135f}, {0.095f, 1.11f}, {0, 1.18f}), .at = {0, 0, 0.145f}, .paint = hair}

static const part_t recruit_parts[] = {HEAD_WITH(PAINT_SKIN, PAINT_LEATHER), BRIM(0.205f), SPIKE};
static const part_t redbeard_parts[] = {HEAD_WITH(PAINT_SKIN_PALE, PAINT_RUST), BRIM(0.19f), NOSE_GUARD, BEARD(PAINT_RUST)};
static const part_t sergeant_parts[] = {HEAD_WITH(PAINT_SKIN_TAN, PAINT_INK), BRIM(0.24f), COMB, MOUSTACHE(PAINT_INK)};
static const part_t dandy_parts[] = {HEAD_WITH(PAINT_SKIN_DARK, PAINT_INK), BRIM(0.205f), FEATHER};
static const part_t veteran_parts[] = {HEAD_WITH(PAINT_SKIN, PAINT_SILVER), BRIM(0.24f), SPIKE, MOUSTACHE(PAINT_SILVER)};
static const part_t woodsman_parts[] = {HEAD_WITH(PAINT_SKIN_TAN, PAINT_LEATHER_DARK), BRIM(0.205f), SPIKE, BEARD(PAINT_LEATHER_DARK)};
static const part_t youth_parts[] = {HEAD_WITH(PAINT_SKIN_PALE, PAINT_STRAW), BRIM(0.19f), COMB};
// clang-format on

static const part_t spear_arm_parts[] = {
    {"sleeve", ROD(0.065f), .open = true, .from = {-0.23f, 0.95f, 0}, .to = {-0.28f, 0.74f, 0.1f},
     .sides = 5, TINTED},
    {"hand", BOX(0.1f, 0.1f, 0.11f), .at = {-0.28f, 0.72f, 0.15f}, .paint = PAINT_SKIN},
    {"shaft", ROD(0.021f), .from = {-0.28f, 0.14f, 0.17f}, .to = {-0.28f, 1.8f, 0.15f}, .sides = 4,
     .paint = PAINT_TIMBER_DARK},
    {"blade", LATHE({0, 0}, {0.055f, 0.08f}, {0, 0.28f}), .sides = 4, .at = {-0.28f, 1.76f, 0.15f},
     STEEL},
};

#define ON_SHIELD .yaw = 28, .at = {0.19f, 0.72f, 0.2f}

static const part_t plain_shield_parts[] = {
    {"sleeve", ROD(0.065f), .open = true, .from = {0.23f, 0.95f, 0}, .to = {0.24f, 0.72f, 0.12f},
     .sides = 5, TINTED},
    {"rim",
     EXTRUSION(0.04f, {-0.19f, 0.25f}, {-0.18f, -0.06f}, {0, -0.32f}, {0.18f, -0.06f},
               {0.19f, 0.25f}),
     ON_SHIELD, .paint = PAINT_CREAM},
    {"field",
     EXTRUSION(0.055f, {-0.155f, 0.215f}, {-0.147f, -0.05f}, {0, -0.265f}, {0.147f, -0.05f},
               {0.155f, 0.215f}),
     ON_SHIELD, TINTED},
};
static const model_t plain_shield = MODEL(plain_shield_parts);

#define DEVICE(name, ...)                                                                  \
    {"shield", PIECE(plain_shield)}, {                                                     \
        name, EXTRUSION(0.07f, __VA_ARGS__), ON_SHIELD, .paint = PAINT_GOLD, .shine = 0.3f \
    }
static const part_t shield_parts[][2] = {
    {DEVICE("lozenge", {-0.08f, 0.02f}, {0, -0.1f}, {0.08f, 0.02f}, {0, 0.14f})},
    {DEVICE("chevron", {-0.14f, -0.04f}, {0, 0.05f}, {0.14f, -0.04f}, {0.14f, 0.04f}, {0, 0.14f},
            {-0.14f, 0.04f})},
    {DEVICE("bend", {-0.15f, 0.21f}, {-0.15f, 0.13f}, {0.11f, -0.1f}, {0.145f, -0.04f})},
    {DEVICE("pale", {-0.03f, 0.21f}, {-0.03f, -0.21f}, {0.03f, -0.21f}, {0.03f, 0.21f})},
};

static const part_t leg_parts[] = {
    {"hose", ROD(0.075f), .open = true, .from = {0, 0.55f, 0}, .to = {0, 0.1f, 0}, .taper = 0.2f,
     .sides = 5, SHADED_COLOURS},
    {"boot", BOX(0.14f, 0.15f, 0.23f), .taper = 0.2f, .at = {0, 0.075f, 0.025f},
     .paint = PAINT_LEATHER},
};

static const part_t low_trunk_parts[] = {
    {"tunic", LATHE({0.25f, 0.43f}, {0.215f, 0.7f}, {0.28f, 1.03f}), .sides = 5,
     .stretch = {1.05f, 1, 0.76f}, TINTED},
    {"belt", EXTRUSION(0, {-0.17f, 0.64f}, {0.17f, 0.64f}, {0.17f, 0.72f}, {-0.17f, 0.72f}),
     .at = {0, 0, 0.145f}, .paint = PAINT_LEATHER_DARK},
    {"eye", EXTRUSION(0, {-0.028f, 0.035f}, {0, -0.045f}, {0.028f, 0.035f}),
     .at = {0.052f, 1.21f, 0.14f}, .mirror = true, .paint = PAINT_INK},
    {"hair", LATHE({0.16f, 1.13f}, {0.175f, 1.28f}), .sides = 5, .open = true, .at = {0, 0, -0.03f},
     .paint = PAINT_LEATHER},
    {"brim", LATHE({0.21f, 0}, {0.17f, 0.045f}), .sides = 6, .open = true, ON_HEAD, STEEL},
    {"crown", LATHE({0.175f, 0.04f}, {0.13f, 0.18f}, {0, 0.25f}), .sides = 6, .open = true, ON_HEAD,
     TINTED, .shine = 0.35f},
    {"shaft", LATHE({0, 0}, {0.028f, 1.8f}), .sides = 3, .at = {-0.28f, 0, 0.15f},
     .paint = PAINT_TIMBER_DARK},
    {"blade", LATHE({0.06f, 1.8f}, {0, 2.04f}), .sides = 3, .at = {-0.28f, 0, 0.15f}, STEEL},
    {"hand", LATHE({0.08f, 0.66f}, {0, 0.82f}), .open = true, .sides = 3, .at = {-0.28f, 0, 0.15f},
     .paint = PAINT_SKIN},
    {"rim",
     EXTRUSION(0, {-0.2f, 0.28f}, {-0.18f, -0.06f}, {0, -0.32f}, {0.18f, -0.06f}, {0.2f, 0.28f}),
     .yaw = 28, .at = {0.2f, 0.72f, 0.22f}, .paint = PAINT_CREAM, .glow = 0.25f},
    {"field", EXTRUSION(0, {-0.165f, 0.215f}, {-0.12f, -0.19f}, {0.12f, -0.19f}, {0.165f, 0.215f}),
     .yaw = 28, .at = {0.205f, 0.72f, 0.23f}, TINTED},
    {"boss", EXTRUSION(0, {-0.08f, 0.06f}, {0, -0.09f}, {0.08f, 0.06f}), .yaw = 28,
     .at = {0.21f, 0.72f, 0.24f}, .paint = PAINT_GOLD},
};

static const model_t faceless_trunk = MODEL(low_trunk_parts);

#define LOW_TRUNK(skin)                                                                         \
    {"trunk", PIECE(faceless_trunk)}, {                                                         \
        "face", LATHE({0.14f, 1.03f}, {0.175f, 1.31f}), .sides = 5, .open = true, .paint = skin \
    }
/// In the order of the heads.
static const part_t low_variant_parts[][2] = {
    {LOW_TRUNK(PAINT_SKIN)},      {LOW_TRUNK(PAINT_SKIN_PALE)}, {LOW_TRUNK(PAINT_SKIN_TAN)},
    {LOW_TRUNK(PAINT_SKIN_DARK)}, {LOW_TRUNK(PAINT_SKIN)},      {LOW_TRUNK(PAINT_SKIN_TAN)},
    {LOW_TRUNK(PAINT_SKIN_PALE)}};

static const part_t low_leg_parts[] = {
    {"hose", LATHE({0.07f, 0.1f}, {0.09f, 0.55f}), .sides = 3, .open = true, SHADED_COLOURS},
    {"boot", LATHE({0.14f, 0}, {0, 0.3f}), .sides = 3, .open = true, .yaw = 60,
     .paint = PAINT_LEATHER},
};

// Strapped to his back, so that he keeps his spear and shield.
static const part_t standard_parts[] = {
    {"pole", LATHE({0.025f, 0.6f}, {0.025f, 2.95f}), .sides = 3, .at = {0, 0, -0.2f},
     .paint = PAINT_TIMBER},
    {"hoist", EXTRUSION(0, {0, -0.29f}, {0.42f, -0.29f}, {0.42f, 0.29f}, {0, 0.29f}), .yaw = 60,
     .at = {0, 2.64f, -0.2f}, .paint = PAINT_GOLD, .glow = 0.5f},
    {"device", EXTRUSION(0.03f, {0.06f, -0.18f}, {0.37f, 0}, {0.06f, 0.18f}), .yaw = 60,
     .at = {0, 2.64f, -0.2f}, TINTED, .glow = 0.3f},
    // At an angle to the hoist, so that the flag is never seen edge on.
    {"fly", EXTRUSION(0, {0, -0.29f}, {0.55f, -0.29f}, {0.28f, 0}, {0.55f, 0.29f}, {0, 0.29f}),
     .yaw = -5, .at = {0.21f, 2.64f, -0.564f}, .paint = PAINT_GOLD, .glow = 0.5f, .sway = 0.25f},
};

static const model_t standard = MODEL(standard_parts);
static const model_t trunk = MODEL(trunk_parts);
static const model_t heads[] = {MODEL(recruit_parts), MODEL(redbeard_parts), MODEL(sergeant_parts),
                                MODEL(dandy_parts),   MODEL(veteran_parts),  MODEL(woodsman_parts),
                                MODEL(youth_parts)};
static const model_t spear_arm = MODEL(spear_arm_parts);
static const model_t shield_arms[] = {MODEL(shield_parts[0]), MODEL(shield_parts[1]),
                                      MODEL(shield_parts[2]), MODEL(shield_parts[3])};
static const model_t leg = MODEL(leg_parts), low_leg = MODEL(low_leg_parts);
static const model_t low_trunks[] = {MODEL(low_variant_parts[0]), MODEL(low_variant_parts[1]),
                                     MODEL(low_variant_parts[2]), MODEL(low_variant_parts[3]),
                                     MODEL(low_variant_parts[4]), MODEL(low_variant_parts[5]),
                                     MODEL(low_variant_parts[6])};

#define LEG_AT(piece, x)                       \
    {                                          \
        "leg", PIECE(piece), .at = { x, 0, 0 } \
    }
static const part_t placed_legs[4][1] = {{LEG_AT(leg, 0.095f)},
                                         {LEG_AT(leg, -0.095f)},
                                         {LEG_AT(low_leg, 0.095f)},
                                         {LEG_AT(low_leg, -0.095f)}};
static const model_t left_leg = MODEL(placed_legs[0]), right_leg = MODEL(placed_legs[1]);
static const model_t low_left_leg = MODEL(placed_legs[2]), low_right_leg = MODEL(placed_legs[3]);

#define HIPS .pivot = {0, 0.58f, 0}

static const joint_t high_joints[] = {
    [TRUNK] = {HIPS, .model = &trunk},
    [LEFT_LEG] = {.parent = TRUNK, HIPS, .model = &left_leg},
    [RIGHT_LEG] = {.parent = TRUNK, HIPS, .model = &right_leg},
    [HEAD] = {.parent = TRUNK, .pivot = {0, 1.06f, 0}, VARIANTS(heads)},
    [SPEAR_ARM] = {.parent = TRUNK, .pivot = {-0.23f, 0.95f, 0}, .model = &spear_arm},
    [SHIELD_ARM] = {.parent = TRUNK, .pivot = {0.23f, 0.95f, 0}, VARIANTS(shield_arms)},
};

static const joint_t low_joints[] = {
    [TRUNK] = {HIPS, VARIANTS(low_trunks)},
    [LEFT_LEG] = {.parent = TRUNK, HIPS, .model = &low_left_leg},
    [RIGHT_LEG] = {.parent = TRUNK, HIPS, .model = &low_right_leg},
};

// He breathes three times, and glances once each way.
#define BREATH                                                                     \
    [TRUNK] = {.pitch = -1.2f, .shift.y = 0.008f},                                 \
    [LEFT_LEG] = {.pitch = 1.2f, .shift.y = -0.008f},                              \
    [RIGHT_LEG] = {.pitch = 1.2f, .shift.y = -0.008f}, [SPEAR_ARM] = {.pitch = 2}, \
    [SHIELD_ARM] = {.roll = 2}
static const clip_key_t idle_keys[] = {
    {.at = 0},
    {.at = 0.16f, .joints = {BREATH, [HEAD] = {.pitch = -2, .yaw = 3}}},
    {.at = 0.2f, .joints = {BREATH, [HEAD] = {.pitch = -2, .yaw = 42}}},
    {.at = 0.3f, .joints = {[HEAD] = {.yaw = 46, .roll = 3}}},
    {.at = 0.34f},
    {.at = 0.5f, .joints = {BREATH, [HEAD] = {.pitch = -3}}},
    {.at = 0.68f, .joints = {[HEAD] = {.yaw = -4}}},
    {.at = 0.72f, .joints = {[HEAD] = {.pitch = -10, .yaw = -34}}},
    {.at = 0.8f, .joints = {BREATH, [HEAD] = {.pitch = -12, .yaw = -38}}},
    {.at = 0.85f, .joints = {BREATH}},
};

static const clip_key_t walk_keys[] = {
    {.at = 0,
     .joints = {[TRUNK] = {.pitch = 4, .yaw = 5, .shift.y = -0.055f},
                [LEFT_LEG] = {.pitch = -40},
                [RIGHT_LEG] = {.pitch = 32},
                [HEAD] = {.pitch = -3, .yaw = -4},
                [SPEAR_ARM] = {.pitch = -5},
                [SHIELD_ARM] = {.pitch = 9}}},
    {.at = 0.25f,
     .joints = {[TRUNK] = {.pitch = 3, .roll = -2, .shift.y = 0.005f},
                [LEFT_LEG] = {.pitch = -3},
                [RIGHT_LEG] = {.pitch = -3, .shift.y = 0.12f},
                [HEAD] = {.pitch = -2, .roll = 2}}},
    {.at = 0.5f,
     .joints = {[TRUNK] = {.pitch = 4, .yaw = -5, .shift.y = -0.055f},
                [LEFT_LEG] = {.pitch = 32},
                [RIGHT_LEG] = {.pitch = -40},
                [HEAD] = {.pitch = -3, .yaw = 4},
                [SPEAR_ARM] = {.pitch = 4},
                [SHIELD_ARM] = {.pitch = -9}}},
    {.at = 0.75f,
     .joints = {[TRUNK] = {.pitch = 3, .roll = 2, .shift.y = 0.005f},
                [LEFT_LEG] = {.pitch = -3, .shift.y = 0.12f},
                [RIGHT_LEG] = {.pitch = -3},
                [HEAD] = {.pitch = -2, .roll = -2}}},
};

const figure_t soldier_high_detail = FIGURE(high_joints), soldier_low_detail = FIGURE(low_joints);
const clip_t soldier_idle = CLIP_LOOP(idle_keys), soldier_walk = CLIP_LOOP(walk_keys);

const soldier_type_t soldier_type = {
    .high_detail = &soldier_high_detail,
    .low_detail = &soldier_low_detail,
    .standard = &standard,
    .idle = &soldier_idle,
    .walk = &soldier_walk,
    .height = 1.55f,
    .idle_length = 11,
};
