// Horse and rider: blue's a plumed knight on a grey in a long cloth, and crimson's a horned one on
// a black. The horse's own parts are tinted, and each side paints them.
#include "art/soldiers/parts.h"

// clang-format off
#define ALONG .pitch = 90, .at = {0, 0.84f, 0}

static const part_t barrel_parts[] = {
    {"barrel", LATHE({0.1f, -0.68f}, {0.23f, -0.46f}, {0.27f, 0}, {0.27f, 0.42f}, {0.17f, 0.66f}), .sides = 7,
     .stretch = {0.92f, 1, 1}, ALONG, TINTED},
};
static const part_t neck_parts[] = {
    {"neck", ROD(0.21f), .from = {0, 0.92f, 0.44f}, .to = {0, 1.44f, 0.76f}, .taper = 0.42f, .sides = 6, TINTED},
    {"head", BOX(0.24f, 0.5f, 0.27f), .taper = 0.32f, .bevel = 0.04f, .pitch = 122, .at = {0, 1.38f, 0.92f}, TINTED},
    {"ear", LATHE({0.05f, 0}, {0, 0.17f}), .sides = 3, .open = true, .at = {0.08f, 1.56f, 0.77f}, .mirror = true, TINTED},
    {"eye", BOX(0.235f, 0.045f, 0.045f), .at = {0, 1.46f, 0.9f}, .paint = PAINT_INK},
    {"noseband", BOX(0.205f, 0.05f, 0.23f), .pitch = 122, .at = {0, 1.31f, 1.03f}, .paint = PAINT_LEATHER},
    {"rein", ROD(0.012f), .from = {0.11f, 1.28f, 1.02f}, .to = {0.14f, 1.25f, 0.25f}, .sides = 3, .open = true,
     .mirror = true, .paint = PAINT_LEATHER},
};
static const part_t leg_parts[] = {
    {"leg", LATHE({0.06f, 0.08f}, {0.065f, 0.36f}, {0.125f, 0.78f}), .sides = 5, .open = true, TINTED},
    {"hoof", LATHE({0.09f, 0}, {0.065f, 0.12f}), .sides = 5, .paint = PAINT_LEATHER_DARK},
};
static const part_t low_horse_parts[] = {
    {"barrel", LATHE({0, -0.7f}, {0.26f, -0.45f}, {0.3f, 0.42f}, {0, 0.72f}), .sides = 4, ALONG, TINTED},
    {"neck", ROD(0.23f), .from = {0, 0.9f, 0.42f}, .to = {0, 1.54f, 0.8f}, .taper = 0.45f, .sides = 4, .open = true, TINTED},
    {"head", ROD(0.17f), .from = {0, 1.52f, 0.72f}, .to = {0, 1.25f, 1.13f}, .taper = 0.4f, .sides = 4, TINTED},
    {"tail", LATHE({0, -0.6f}, {0.1f, -0.2f}, {0, 0}), .sides = 3, .pitch = 32, .at = {0, 1.02f, -0.66f}, SHADED_COLOURS},
};
static const part_t low_leg_parts[] = {
    {"leg", LATHE({0.065f, 0}, {0.14f, 0.78f}), .sides = 3, .open = true, TINTED},
};
static const model_t barrel = MODEL(barrel_parts), neck = MODEL(neck_parts), leg = MODEL(leg_parts);
static const model_t low_horse = MODEL(low_horse_parts), low_leg = MODEL(low_leg_parts);

#define COAT_0 .paint = PAINT_HORSE_GREY
#define COAT_1 .paint = PAINT_HORSE_BLACK
#define MANE_0 .paint = PAINT_STONE_DARK
#define MANE_1 .paint = PAINT_INK
#define HEM_0 .paint = PAINT_GOLD
#define HEM_1 .paint = PAINT_CREAM
#define CLOTH(count, low) \
    {"cloth", LATHE({0.4f, low}, {0.37f, 1.02f}, {0.25f, 1.16f}), .sides = (count), .stretch = {1, 1, 1.85f}, .at.z = -0.06f, TINTED}
#define BODY(side, low) { \
    {"barrel", PIECE(barrel), COAT_##side}, CLOTH(8, low), \
    {"hem", LATHE({0.415f, (low) - 0.05f}, {0.405f, (low) + 0.03f}), .open = true, .stretch = {1, 1, 1.85f}, .at.z = -0.06f, HEM_##side}, \
    {"saddle", BOX(0.36f, 0.24f, 0.07f), .taper = 0.3f, .at = {0, 1.24f, -0.25f}, .copies = 2, .step = {0, -0.04f, 0.52f}, .paint = PAINT_LEATHER}}
#define MANED(side) { \
    {"neck", PIECE(neck), COAT_##side}, \
    {"mane", BOX(0.07f, 0.66f, 0.14f), .pitch = 36, .at = {0, 1.33f, 0.49f}, MANE_##side}}
#define TAILED(side) {{"tail", LATHE({0, -0.62f}, {0.1f, -0.25f}, {0.04f, 0}), .sides = 5, .pitch = 28, .at = {0, 1.02f, -0.72f}, MANE_##side}}
#define COATED(model, side) {{"coat", PIECE(model), COAT_##side}}
#define LOW_BODY(side, low) {{"horse", PIECE(low_horse), COAT_##side}, CLOTH(6, low)}
#define EACH_SIDE(table) {MODEL((table)[0]), MODEL((table)[1])}

static const part_t body_parts[LIVERIES][4] = {BODY(0, 0.56f), BODY(1, 0.74f)};
static const part_t maned_parts[LIVERIES][2] = {MANED(0), MANED(1)};
static const part_t tail_parts[LIVERIES][1] = {TAILED(0), TAILED(1)};
static const part_t coated_leg_parts[LIVERIES][1] = {COATED(leg, 0), COATED(leg, 1)};
static const part_t low_body_parts[LIVERIES][2] = {LOW_BODY(0, 0.54f), LOW_BODY(1, 0.72f)};
static const part_t low_coated_leg_parts[LIVERIES][1] = {COATED(low_leg, 0), COATED(low_leg, 1)};
static const model_t bodies[] = EACH_SIDE(body_parts), necks[] = EACH_SIDE(maned_parts), tails[] = EACH_SIDE(tail_parts);
static const model_t legs[] = EACH_SIDE(coated_leg_parts), low_bodies[] = EACH_SIDE(low_body_parts);
static const model_t low_legs[] = EACH_SIDE(low_coated_leg_parts);

#define ASTRIDE \
    {"thigh", ROD(0.085f), .from = {0.1f, 0.54f, 0}, .to = {0.37f, 0.34f, 0.14f}, .sides = 4, .mirror = true, STEEL}, \
    {"boot", BOX(0.12f, 0.34f, 0.16f), .at = {0.4f, 0.2f, 0.14f}, .mirror = true, .paint = PAINT_LEATHER}
static const part_t rider_parts[LIVERIES][3] = {{{"trunk", PIECE(soldier_trunk), TINTED}, ASTRIDE},
                                                {{"trunk", PIECE(raider_trunk), TINTED}, ASTRIDE}};
static const model_t riders[] = EACH_SIDE(rider_parts);

#define VISOR {"slit", BOX(0.24f, 0.04f, 0.08f), .at = {0, 1.27f, 0.135f}, .paint = PAINT_INK}
#define GREAT_HELM(count) LATHE({0.17f, 1.05f}, {0.18f, 1.38f}, {0, 1.48f}), .sides = (count), .open = true
#define PLUME(depth) {"plume", EXTRUSION(depth, {-0.06f, 1.44f}, {-0.03f, 1.7f}, {0.18f, 1.76f}, {0.38f, 1.5f}, {0.14f, 1.56f}), \
                      .yaw = 90, .paint = PAINT_WHITE, .glow = 0.3f}
#define HORNS(depth) {"horn", EXTRUSION(depth, {0.12f, 1.3f}, {0.37f, 1.42f}, {0.33f, 1.76f}, {0.26f, 1.49f}), .mirror = true, \
                      .paint = PAINT_CREAM, .glow = 0.25f}
static const part_t helm_parts[LIVERIES][3] = {{{"helm", GREAT_HELM(8), STEEL}, VISOR, PLUME(0.08f)},
                                               {{"helm", GREAT_HELM(8), IRON}, VISOR, HORNS(0.06f)}};
static const model_t helms[] = EACH_SIDE(helm_parts);

#define LOW_RIDER \
    {"tunic", LATHE({0.26f, 0.43f}, {0.28f, 1.04f}), .sides = 5, .stretch = {1.05f, 1, 0.76f}, TINTED}, \
    {"leg", LATHE({0.09f, 0.02f}, {0.1f, 0.55f}), .sides = 3, .open = true, .roll = 22, .at = {0.45f, 0, 0.12f}, \
     .mirror = true, .paint = PAINT_LEATHER}
static const part_t low_rider_parts[LIVERIES][5] = {
    {LOW_RIDER, {"helm", GREAT_HELM(5), STEEL}, PLUME(0), {"shield", PIECE(low_heater_shield), TINTED}},
    {LOW_RIDER, {"helm", GREAT_HELM(5), IRON}, HORNS(0), {"shield", PIECE(low_round_shield), TINTED}}};
static const model_t low_riders[] = EACH_SIDE(low_rider_parts);

#define IN_HAND .at = {-0.28f, 0, 0.15f}
#define PENNON {"pennon", EXTRUSION(0, {0, 2.1f}, {0.42f, 2.2f}, {0, 2.34f}), .yaw = 70, IN_HAND, TINTED, .glow = 0.3f}
static const part_t lance_parts[] = {
    {"lance", LATHE({0.025f, 0.3f}, {0.025f, 0.8f}, {0.1f, 0.82f}, {0.04f, 1.05f}, {0.014f, 2.6f}), .sides = 4, IN_HAND,
     .paint = PAINT_CREAM},
    PENNON,
};
static const part_t low_lance_parts[] = {
    {"lance", LATHE({0.05f, 0.4f}, {0, 2.75f}), .sides = 3, .open = true, IN_HAND, .paint = PAINT_CREAM},
    PENNON,
};
static const model_t lance = MODEL(lance_parts), low_lance = MODEL(low_lance_parts);

#define HORSE_LEG(leg, x, z) {.parent = HORSE, .pivot = {0, 0.72f, 0}, .model = &(leg), .offset = {x, 0, z}}
#define MOUNTED(body, leg, rider, arm, weapon) \
    [HORSE] = {.pivot = {0, 0.84f, 0}, .model = &(body)}, \
    [LEFT_FORE] = HORSE_LEG(leg, 0.16f, 0.42f), [RIGHT_FORE] = HORSE_LEG(leg, -0.16f, 0.42f), \
    [LEFT_HIND] = HORSE_LEG(leg, 0.16f, -0.47f), [RIGHT_HIND] = HORSE_LEG(leg, -0.16f, -0.47f), \
    [RIDER] = {.parent = HORSE, HIPS, .model = &(rider), .offset.y = 0.66f}, \
    [LANCE_ARM] = {.parent = RIDER, RIGHT_SHOULDER, .model = (arm)}, \
    [LANCE] = {.parent = LANCE_ARM, RIGHT_HAND, .model = &(weapon)}
#define HIGH_JOINTS(side, shields) { \
    MOUNTED(bodies[side], legs[side], riders[side], &soldier_spear_arm, lance), \
    [RIDER_SHIELD] = {.parent = RIDER, LEFT_SHOULDER, VARIANTS(shields)}, \
    [RIDER_HEAD] = {.parent = RIDER, NECK, .model = &helms[side]}, \
    [HORSE_NECK] = {.parent = HORSE, .pivot = {0, 0.98f, 0.46f}, .model = &necks[side]}, \
    [TAIL] = {.parent = HORSE, .pivot = {0, 1.02f, -0.72f}, .model = &tails[side]}}
#define LOW_JOINTS(side) {MOUNTED(low_bodies[side], low_legs[side], low_riders[side], NULL, low_lance)}
// clang-format on

static const joint_t high_joints[LIVERIES][TAIL + 1] = {HIGH_JOINTS(0, heater_shields),
                                                        HIGH_JOINTS(1, round_shields)};
static const joint_t low_joints[LIVERIES][LANCE + 1] = {LOW_JOINTS(0), LOW_JOINTS(1)};
const figure_t rider_high_detail[LIVERIES] = {FIGURE(high_joints[0]), FIGURE(high_joints[1])};
const figure_t rider_low_detail[LIVERIES] = {FIGURE(low_joints[0]), FIGURE(low_joints[1])};
