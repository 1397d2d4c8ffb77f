// Crimson's spearman: a horned helmet, a fur mantle and a round shield.
#include "art/soldiers/parts.h"

// clang-format off
static const part_t trunk_parts[] = {
    {"trunk", PIECE(soldier_trunk), TINTED},
    {"mantle", LATHE({0.27f, 0.9f}, {0.25f, 1.01f}, {0.13f, 1.09f}), .sides = 7, .open = true,
     .stretch = {1.05f, 1, 0.82f}, .paint = PAINT_FUR},
};
const model_t raider_trunk = MODEL(trunk_parts);

static const part_t helmet_parts[] = {
    {"band", LATHE({0.178f, -0.01f}, {0.178f, 0.06f}), .open = true, ON_HEAD, IRON},
    {"cap", LATHE({0.175f, 0.06f}, {0.12f, 0.18f}, {0, 0.22f}), .open = true, ON_HEAD, TINTED, .shine = 0.35f},
    {"horn", ROD(0.055f), .from = {0.13f, 1.37f, 0}, .to = {0.28f, 1.44f, 0.01f}, .taper = 0.25f,
     .sides = 4, .mirror = true, .paint = PAINT_CREAM},
    {"horn's tip", ROD(0.044f), .from = {0.265f, 1.42f, 0.01f}, .to = {0.3f, 1.63f, 0.04f}, .taper = 1,
     .sides = 4, .open = true, .mirror = true, .paint = PAINT_CREAM},
};
static const model_t helmet = MODEL(helmet_parts);
#define HELMET {"helmet", PIECE(helmet), TINTED}

static const part_t redbeard_parts[] = {FACE(PAINT_SKIN, PAINT_RUST), HELMET, BEARD(PAINT_RUST)};
static const part_t fair_parts[] = {FACE(PAINT_SKIN_PALE, PAINT_STRAW), HELMET, MOUSTACHE(PAINT_STRAW)};
static const part_t blackbeard_parts[] = {FACE(PAINT_SKIN_TAN, PAINT_INK), HELMET, BEARD(PAINT_INK)};
static const part_t shaven_parts[] = {FACE(PAINT_SKIN_DARK, PAINT_INK), HELMET};
static const model_t heads[] = {MODEL(redbeard_parts), MODEL(fair_parts), MODEL(blackbeard_parts), MODEL(shaven_parts)};

#define DISC(radius, depth) LATHE({radius, -(depth)}, {radius, depth}), .pitch = 90, ON_SHIELD
#define ROUND_SHIELD(slices, other) \
    {{"sleeve", PIECE(soldier_sleeve), TINTED}, \
     {"rim", DISC(0.27f, 0.02f), .sides = 8, .paint = PAINT_INK}, \
     {"field", DISC(0.235f, 0.028f), .sides = 8, TINTED}, \
     {"rays", LATHE({0.19f, 0.03f}, {0, 0.04f}), .pitch = 90, ON_SHIELD, .sides = (slices), .open = true, .paint = (other)}, \
     {"boss", LATHE({0.075f, 0.03f}, {0, 0.1f}), .pitch = 90, ON_SHIELD, .sides = 5, .open = true, STEEL}}
static const part_t shield_parts[SHIELD_DEVICES][5] = {
    ROUND_SHIELD(3, PAINT_INK), ROUND_SHIELD(4, PAINT_INK), ROUND_SHIELD(3, PAINT_CREAM), ROUND_SHIELD(4, PAINT_CRIMSON_DARK)};
const model_t round_shields[SHIELD_DEVICES] = {MODEL(shield_parts[0]), MODEL(shield_parts[1]),
                                               MODEL(shield_parts[2]), MODEL(shield_parts[3])};

static const part_t low_shield_parts[] = {
    {"rim", LATHE({0, -0.02f}, {0.28f, 0}, {0, 0.01f}), .pitch = 90, ON_SHIELD, .sides = 6, .paint = PAINT_INK},
    {"field", LATHE({0.235f, 0.012f}, {0, 0.03f}), .pitch = 90, ON_SHIELD, .sides = 6, .open = true, TINTED},
    {"boss", LATHE({0.09f, 0.025f}, {0, 0.09f}), .pitch = 90, ON_SHIELD, .sides = 3, .open = true, STEEL},
};
const model_t low_round_shield = MODEL(low_shield_parts);

static const part_t low_trunk_parts[] = {
    {"body", PIECE(soldier_low_body), TINTED},
    {"mantle", LATHE({0.31f, 0.93f}, {0.14f, 1.11f}), .sides = 5, .open = true, .stretch = {1.05f, 1, 0.8f}, .paint = PAINT_FUR},
    {"cap", LATHE({0.185f, 0}, {0.125f, 0.18f}, {0, 0.22f}), .sides = 5, .open = true, ON_HEAD, TINTED, .shine = 0.35f},
    {"horn", EXTRUSION(0, {0.12f, 1.32f}, {0.32f, 1.41f}, {0.3f, 1.63f}, {0.23f, 1.46f}), .mirror = true,
     .paint = PAINT_CREAM, .glow = 0.25f},
};
static const model_t faceless_trunk = MODEL(low_trunk_parts);
static const model_t low_trunks[] = {FOUR_FACES(faceless_trunk)};

#define TATTERS {-0.36f, 0}, {-0.36f, -0.8f}, {-0.18f, -0.6f}, {0, -0.88f}, {0.18f, -0.6f}, {0.36f, -0.8f}, {0.36f, 0}
static const part_t standard_parts[] = {
    {"pole", LATHE({0.025f, 0.6f}, {0.025f, 3.2f}), .sides = 3, .at = {0, 0, -0.2f}, .paint = PAINT_TIMBER_DARK},
    {"yard", BOX(0.9f, 0.05f, 0.05f), .at = {0, 3.02f, -0.2f}, .paint = PAINT_CREAM},
    {"cloth", EXTRUSION(0, TATTERS), .pitch = 24, .at = {0, 3, -0.24f}, .paint = PAINT_INK, .glow = 0.4f, .sway = 0.25f},
    {"device", EXTRUSION(0.04f, {-0.26f, -0.1f}, {0, -0.6f}, {0.26f, -0.1f}), .pitch = 24, .at = {0, 3, -0.24f},
     TINTED, .glow = 0.5f, .sway = 0.25f},
};
const model_t ragged_standard = MODEL(standard_parts);
// clang-format on

static const joint_t high_joints[] = {
    [TRUNK] = {HIPS, .model = &raider_trunk},
    LEGS(soldier_leg),
    [LEFT_ARM] = {.parent = TRUNK, LEFT_SHOULDER, VARIANTS(round_shields)},
    [RIGHT_ARM] = {.parent = TRUNK, RIGHT_SHOULDER, .model = &soldier_spear_arm},
    [WEAPON] = {.parent = RIGHT_ARM, RIGHT_HAND, .model = &soldier_spear},
    [HEAD] = {.parent = TRUNK, NECK, VARIANTS(heads)},
};

static const joint_t low_joints[] = {
    [TRUNK] = {HIPS, VARIANTS(low_trunks)},
    LEGS(soldier_low_leg),
    [LEFT_ARM] = {.parent = TRUNK, LEFT_SHOULDER, .model = &low_round_shield},
    [RIGHT_ARM] = {.parent = TRUNK, RIGHT_SHOULDER},
    [WEAPON] = {.parent = RIGHT_ARM, RIGHT_HAND, .model = &soldier_low_spear},
};

const figure_t raider_high_detail = FIGURE(high_joints), raider_low_detail = FIGURE(low_joints);
