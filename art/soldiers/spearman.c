// The soldier of the parade, who is also blue's spearman in a battle.
#include "art/soldier.h"
#include "art/soldiers/parts.h"

static const part_t trunk_parts[] = {
    {"tunic", LATHE({0.24f, 0.43f}, {0.19f, 0.68f}, {0.23f, 0.95f}, {0.12f, 1.06f}),
     .stretch = {1, 1, 0.8f}, TINTED},
    {"belt", LATHE({0.208f, 0.64f}, {0.208f, 0.71f}), .open = true, .stretch = {1, 1, 0.82f},
     .paint = PAINT_LEATHER_DARK},
    {"buckle", BOX(0.08f, 0.08f, 0.03f), .at = {0, 0.675f, 0.16f}, .paint = PAINT_GOLD},
    {"shoulder", LATHE({0.115f, 0}, {0.085f, 0.08f}, {0, 0.11f}), .sides = 5, .roll = -28,
     .at = {0.21f, 0.94f, 0}, .mirror = true, TINTED},
};

// clang-format off
#define HEAD_WITH(skin, hair) \
    FACE(skin, hair), \
    {"crown", LATHE({0.17f, 0.045f}, {0.13f, 0.17f}, {0, 0.23f}), .open = true, ON_HEAD, TINTED, .shine = 0.35f}
#define BRIM(radius) {"brim", LATHE({radius, 0}, {0.17f, 0.045f}), ON_HEAD, STEEL}
#define SPIKE {"spike", LATHE({0.04f, 0.2f}, {0, 0.33f}), .open = true, .sides = 4, ON_HEAD, .paint = PAINT_GOLD, .shine = 0.5f}
#define COMB {"comb", EXTRUSION(0.035f, {-0.16f, 0.08f}, {0.16f, 0.08f}, {0.11f, 0.23f}, {0, 0.28f}, {-0.11f, 0.23f}), .yaw = 90, .at = {0, 1.28f, -0.015f}, STEEL}
#define NOSE_GUARD {"nose guard", BOX(0.04f, 0.15f, 0.02f), .at = {0, 1.24f, 0.165f}, STEEL}
#define FEATHER {"feather", EXTRUSION(0.02f, {0, 0}, {0.06f, 0.14f}, {0.05f, 0.27f}, {-0.03f, 0.14f}), .roll = -15, .at = {0.15f, 1.33f, 0}, .paint = PAINT_CREAM}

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
};

static const part_t spear_parts[] = {
    {"shaft", ROD(0.021f), .from = {-0.28f, 0.14f, 0.17f}, .to = {-0.28f, 1.8f, 0.15f}, .sides = 4,
     .paint = PAINT_TIMBER_DARK},
    {"blade", LATHE({0, 0}, {0.055f, 0.08f}, {0, 0.28f}), .sides = 4, .at = {-0.28f, 1.76f, 0.15f},
     STEEL},
};

static const part_t sleeve_parts[] = {
    {"sleeve", ROD(0.065f), .open = true, .from = {0.23f, 0.95f, 0}, .to = {0.24f, 0.72f, 0.12f},
     .sides = 5, TINTED},
};
const model_t soldier_sleeve = MODEL(sleeve_parts);

static const part_t plain_shield_parts[] = {
    {"sleeve", PIECE(soldier_sleeve), TINTED},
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

static const part_t low_body_parts[] = {
    {"tunic", LATHE({0.25f, 0.43f}, {0.215f, 0.7f}, {0.28f, 1.03f}), .sides = 5,
     .stretch = {1.05f, 1, 0.76f}, TINTED},
    {"belt", EXTRUSION(0, {-0.17f, 0.64f}, {0.17f, 0.64f}, {0.17f, 0.72f}, {-0.17f, 0.72f}),
     .at = {0, 0, 0.145f}, .paint = PAINT_LEATHER_DARK},
    {"eye", EXTRUSION(0, {-0.028f, 0.035f}, {0, -0.045f}, {0.028f, 0.035f}),
     .at = {0.052f, 1.21f, 0.14f}, .mirror = true, .paint = PAINT_INK},
    {"hair", LATHE({0.16f, 1.13f}, {0.175f, 1.28f}), .sides = 5, .open = true, .at = {0, 0, -0.03f},
     .paint = PAINT_LEATHER},
};
const model_t soldier_low_body = MODEL(low_body_parts);

static const part_t low_trunk_parts[] = {
    {"body", PIECE(soldier_low_body), TINTED},
    {"brim", LATHE({0.21f, 0}, {0.17f, 0.045f}), .sides = 6, .open = true, ON_HEAD, STEEL},
    {"crown", LATHE({0.175f, 0.04f}, {0.13f, 0.18f}, {0, 0.25f}), .sides = 6, .open = true, ON_HEAD,
     TINTED, .shine = 0.35f},
};

static const part_t low_spear_parts[] = {
    {"shaft", LATHE({0, 0}, {0.028f, 1.8f}), .sides = 3, .at = {-0.28f, 0, 0.15f},
     .paint = PAINT_TIMBER_DARK},
    {"blade", LATHE({0.06f, 1.8f}, {0, 2.04f}), .sides = 3, .at = {-0.28f, 0, 0.15f}, STEEL},
    {"hand", LATHE({0.08f, 0.66f}, {0, 0.82f}), .open = true, .sides = 3, .at = {-0.28f, 0, 0.15f},
     .paint = PAINT_SKIN},
};

static const part_t low_shield_parts[] = {
    {"rim",
     EXTRUSION(0, {-0.2f, 0.28f}, {-0.18f, -0.06f}, {0, -0.32f}, {0.18f, -0.06f}, {0.2f, 0.28f}),
     .yaw = 28, .at = {0.2f, 0.72f, 0.22f}, .paint = PAINT_CREAM, .glow = 0.25f},
    {"field", EXTRUSION(0, {-0.165f, 0.215f}, {-0.12f, -0.19f}, {0.12f, -0.19f}, {0.165f, 0.215f}),
     .yaw = 28, .at = {0.205f, 0.72f, 0.23f}, TINTED},
    {"boss", EXTRUSION(0, {-0.08f, 0.06f}, {0, -0.09f}, {0.08f, 0.06f}), .yaw = 28,
     .at = {0.21f, 0.72f, 0.24f}, .paint = PAINT_GOLD},
};

static const model_t faceless_trunk = MODEL(low_trunk_parts);

/// In the order of the heads.
static const model_t low_trunks[] = {
    FOUR_FACES(faceless_trunk), WITH_FACE(faceless_trunk, PAINT_SKIN),
    WITH_FACE(faceless_trunk, PAINT_SKIN_TAN), WITH_FACE(faceless_trunk, PAINT_SKIN_PALE)};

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

const model_t swallowtail_standard = MODEL(standard_parts);
const model_t soldier_trunk = MODEL(trunk_parts);
static const model_t heads[] = {MODEL(recruit_parts), MODEL(redbeard_parts), MODEL(sergeant_parts),
                                MODEL(dandy_parts),   MODEL(veteran_parts),  MODEL(woodsman_parts),
                                MODEL(youth_parts)};
const model_t soldier_spear_arm = MODEL(spear_arm_parts), soldier_spear = MODEL(spear_parts);
const model_t heater_shields[SHIELD_DEVICES] = {MODEL(shield_parts[0]), MODEL(shield_parts[1]),
                                                MODEL(shield_parts[2]), MODEL(shield_parts[3])};
const model_t soldier_leg = MODEL(leg_parts), soldier_low_leg = MODEL(low_leg_parts);
const model_t soldier_low_spear = MODEL(low_spear_parts);
const model_t low_heater_shield = MODEL(low_shield_parts);

static const joint_t high_joints[] = {
    [TRUNK] = {HIPS, .model = &soldier_trunk},
    LEGS(soldier_leg),
    [LEFT_ARM] = {.parent = TRUNK, LEFT_SHOULDER, VARIANTS(heater_shields)},
    [RIGHT_ARM] = {.parent = TRUNK, RIGHT_SHOULDER, .model = &soldier_spear_arm},
    [WEAPON] = {.parent = RIGHT_ARM, RIGHT_HAND, .model = &soldier_spear},
    [HEAD] = {.parent = TRUNK, NECK, VARIANTS(heads)},
};

static const joint_t low_joints[] = {
    [TRUNK] = {HIPS, VARIANTS(low_trunks)},
    LEGS(soldier_low_leg),
    [LEFT_ARM] = {.parent = TRUNK, LEFT_SHOULDER, .model = &low_heater_shield},
    [RIGHT_ARM] = {.parent = TRUNK, RIGHT_SHOULDER},
    [WEAPON] = {.parent = RIGHT_ARM, RIGHT_HAND, .model = &soldier_low_spear},
};

const figure_t soldier_high_detail = FIGURE(high_joints), soldier_low_detail = FIGURE(low_joints);

const soldier_type_t soldier_type = {
    .high_detail = &soldier_high_detail,
    .low_detail = &soldier_low_detail,
    .standard = &swallowtail_standard,
    .standard_growth = 9,
    .idle = &soldier_idle,
    .walk = &soldier_walk,
    .run = &soldier_run,
    .actions = spear_actions,
    .height = 1.55f,
    .walk_stride = SOLDIER_STRIDE,
    .run_stride = SOLDIER_RUN_STRIDE,
    .idle_length = 11,
};
