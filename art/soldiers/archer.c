// Archers: blue's in a straw hat with a longbow, and crimson's in a fur cap with a horn bow.
// The bow lies level while his arm hangs, and so stands upright when he raises it.
#include "art/soldiers/parts.h"

// clang-format off
static const part_t quiver_parts[] = {
    {"quiver", ROD(0.075f), .from = {0.1f, 0.58f, -0.22f}, .to = {-0.12f, 1.06f, -0.24f}, .sides = 4, .paint = PAINT_LEATHER},
    {"feathers", ROD(0.095f), .from = {-0.2f, 1.24f, -0.25f}, .to = {-0.11f, 1.04f, -0.24f}, .taper = 0.6f, .sides = 3,
     .paint = PAINT_CREAM},
};
static const model_t quiver = MODEL(quiver_parts);

static const part_t trunk_parts[] = {
    {"trunk", PIECE(soldier_trunk), TINTED},
    {"quiver", PIECE(quiver)},
    {"strap", BOX(0.06f, 0.5f, 0.37f), .roll = 32, .at = {0, 0.84f, 0}, .paint = PAINT_LEATHER},
};
static const model_t trunk = MODEL(trunk_parts);

#define HAT(count) \
    {"brim", LATHE({0.29f, 0}, {0.16f, 0.07f}), .sides = (count), ON_HEAD, .paint = PAINT_STRAW}, \
    {"crown", LATHE({0.18f, 0.05f}, {0.13f, 0.19f}), .sides = (count), ON_HEAD, TINTED}
#define FUR_CAP(count) \
    {"cap", LATHE({0.17f, 0.08f}, {0.11f, 0.2f}, {0, 0.28f}), .sides = (count), .open = true, ON_HEAD, TINTED}, \
    {"fur", LATHE({0.2f, -0.01f}, {0.25f, 0.05f}, {0.16f, 0.12f}), .sides = (count), .open = true, ON_HEAD, .paint = PAINT_FUR}

static const part_t head_parts[LIVERIES][4][6] = {
    {{FACE(PAINT_SKIN, PAINT_LEATHER), HAT(8), MOUSTACHE(PAINT_LEATHER)},
     {FACE(PAINT_SKIN_PALE, PAINT_RUST), HAT(8), BEARD(PAINT_RUST)},
     {FACE(PAINT_SKIN_TAN, PAINT_INK), HAT(7), MOUSTACHE(PAINT_SKIN_TAN)},
     {FACE(PAINT_SKIN_DARK, PAINT_INK), HAT(7), BEARD(PAINT_SILVER)}},
    {{FACE(PAINT_SKIN, PAINT_INK), FUR_CAP(7), BEARD(PAINT_INK)},
     {FACE(PAINT_SKIN_PALE, PAINT_INK), FUR_CAP(7), MOUSTACHE(PAINT_RUST)},
     {FACE(PAINT_SKIN_TAN, PAINT_INK), FUR_CAP(7), MOUSTACHE(PAINT_INK)},
     {FACE(PAINT_SKIN_DARK, PAINT_INK), FUR_CAP(7), BEARD(PAINT_INK)}},
};
#define FOUR(table) {MODEL((table)[0]), MODEL((table)[1]), MODEL((table)[2]), MODEL((table)[3])}
static const model_t heads[LIVERIES][4] = {FOUR(head_parts[0]), FOUR(head_parts[1])};

static const part_t low_trunk_parts[LIVERIES][4] = {
    {{"body", PIECE(soldier_low_body), TINTED}, {"quiver", PIECE(quiver)}, HAT(5)},
    {{"body", PIECE(soldier_low_body), TINTED}, {"quiver", PIECE(quiver)}, FUR_CAP(5)},
};
static const model_t faceless_trunks[LIVERIES] = {MODEL(low_trunk_parts[0]), MODEL(low_trunk_parts[1])};
static const model_t low_trunks[LIVERIES][4] = {{FOUR_FACES(faceless_trunks[0])}, {FOUR_FACES(faceless_trunks[1])}};

#define IN_HAND .yaw = 90, .at = {0.28f, 0.58f, 0}
#define LONGBOW(depth) EXTRUSION(depth, {-0.66f, 0.2f}, {-0.36f, 0.03f}, {0, -0.04f}, {0.36f, 0.03f}, {0.66f, 0.2f}, \
                                 {0.34f, 0.08f}, {0, 0.03f}, {-0.34f, 0.08f}), IN_HAND, .paint = PAINT_TIMBER_LIGHT
#define HORN_BOW(depth) EXTRUSION(depth, {-0.58f, 0.1f}, {-0.46f, 0.15f}, {-0.22f, -0.08f}, {0, -0.03f}, {0.22f, -0.08f}, \
                                  {0.46f, 0.15f}, {0.58f, 0.1f}, {0.45f, 0.21f}, {0.2f, -0.01f}, {0, 0.04f}, \
                                  {-0.2f, -0.01f}, {-0.45f, 0.21f}), IN_HAND, .paint = PAINT_CREAM
#define BOW_ARM(count) {"sleeve", ROD(0.065f), .open = true, .from = {0.24f, 0.97f, 0}, .to = {0.28f, 0.64f, 0}, .sides = (count), TINTED}
#define GRIP(reach) \
    {"hand", BOX(0.1f, 0.11f, 0.1f), .at = {0.28f, 0.59f, 0}, .paint = PAINT_SKIN}, \
    {"string", ROD(0.007f), .from = {0.28f, 0.78f, -(reach)}, .to = {0.28f, 0.78f, reach}, .sides = 3, .open = true, .paint = PAINT_CREAM}
static const part_t bow_parts[LIVERIES][4] = {{BOW_ARM(5), GRIP(0.65f), {"bow", LONGBOW(0.04f)}},
                                              {BOW_ARM(5), GRIP(0.46f), {"bow", HORN_BOW(0.04f)}}};
static const part_t low_bow_parts[LIVERIES][2] = {{BOW_ARM(3), {"bow", LONGBOW(0), .glow = 0.3f}},
                                                  {BOW_ARM(3), {"bow", HORN_BOW(0), .glow = 0.3f}}};
static const model_t bows[LIVERIES] = {MODEL(bow_parts[0]), MODEL(bow_parts[1])};
static const model_t low_bows[LIVERIES] = {MODEL(low_bow_parts[0]), MODEL(low_bow_parts[1])};

static const part_t arrow_parts[] = {
    {"shaft", ROD(0.012f), .from = {0.23f, 0.8f, 0.03f}, .to = {0.23f, 0.16f, 0.03f}, .sides = 3, .paint = PAINT_TIMBER_DARK},
    {"feathers", LATHE({0, 0.66f}, {0.04f, 0.8f}), .at = {0.23f, 0, 0.03f}, .sides = 3, .paint = PAINT_CREAM},
};
static const model_t arrow = MODEL(arrow_parts);

#define HIGH_JOINTS(side) { \
    [TRUNK] = {HIPS, .model = &trunk}, LEGS(soldier_leg), \
    [LEFT_ARM] = {.parent = TRUNK, LEFT_SHOULDER, .model = &bows[side]}, \
    [RIGHT_ARM] = {.parent = TRUNK, RIGHT_SHOULDER, .model = &soldier_spear_arm}, \
    [WEAPON] = {.parent = LEFT_ARM, .pivot = {0.23f, 0.58f, 0}, .model = &arrow}, \
    [HEAD] = {.parent = TRUNK, NECK, VARIANTS(heads[side])}}
#define LOW_JOINTS(side) { \
    [TRUNK] = {HIPS, VARIANTS(low_trunks[side])}, LEGS(soldier_low_leg), \
    [LEFT_ARM] = {.parent = TRUNK, LEFT_SHOULDER, .model = &low_bows[side]}}
static const joint_t high_joints[LIVERIES][HEAD + 1] = {HIGH_JOINTS(0), HIGH_JOINTS(1)};
static const joint_t low_joints[LIVERIES][LEFT_ARM + 1] = {LOW_JOINTS(0), LOW_JOINTS(1)};
const figure_t archer_high_detail[LIVERIES] = {FIGURE(high_joints[0]), FIGURE(high_joints[1])};
const figure_t archer_low_detail[LIVERIES] = {FIGURE(low_joints[0]), FIGURE(low_joints[1])};

/// Side on, with the bow `raised` degrees, and the string `pull` of the way to his ear.
#define AIMING(raised, lean, pull) \
    [TRUNK] = {.roll = (lean), .yaw = -55, .shift.y = -0.02f}, [LEFT_LEG] = {.roll = 14 - (lean)}, \
    [RIGHT_LEG] = {.roll = -14 - (lean)}, [HEAD] = {.yaw = 46, .pitch = 8 - 0.2f * (raised)}, \
    [LEFT_ARM] = {.pitch = (lean) - (raised), .yaw = 55, .shift.z = 0.08f}, \
    [RIGHT_ARM] = {.pitch = -0.55f * (raised), .yaw = 66 - 70 * (pull), .shift.z = 0.05f}, \
    [WEAPON] = {.shift.y = 0.3f * (pull)}
#define NOCKED AIMING(48, 0, 0)
static const clip_key_t ready_keys[] = {{0}, {1, {NOCKED}}};
static const clip_key_t shoot_keys[] = {
    {0, {NOCKED}},
    {0.3f, {AIMING(112, 6, 0.1f)}},
    {0.6f, {AIMING(128, 13, 0.95f)}},
    {SOLDIER_RELEASE, {AIMING(130, 14, 1)}},
    {0.83f, {AIMING(122, 6, 0)}},
    {1, {NOCKED}},
};

// Hand to hand, he has only his bow to swing.
static const clip_key_t strike_keys[] = {
    {0, {NOCKED}},
    {0.24f, {[TRUNK] = {.pitch = -10, .yaw = 20}, [LEFT_LEG] = {.pitch = -12}, [RIGHT_LEG] = {.pitch = 22},
             [LEFT_ARM] = {.pitch = -165, .roll = 14}, [RIGHT_ARM] = {.pitch = -40}}},
    {SOLDIER_HIT, {[TRUNK] = {.pitch = 20, .yaw = -30, .shift = {0, -0.08f, 0.25f}}, [LEFT_LEG] = {.pitch = -50},
                   [RIGHT_LEG] = {.pitch = 16}, [LEFT_ARM] = {.pitch = -62, .yaw = 10}, [RIGHT_ARM] = {.pitch = 30}}},
    {1, {NOCKED}},
};
static const clip_key_t reel_keys[] = {
    {0, {NOCKED}},
    {0.25f, {[TRUNK] = {.pitch = -26, .yaw = -20, .shift.z = -0.2f}, [LEFT_LEG] = {.pitch = -18},
             [RIGHT_LEG] = {.pitch = 34}, [HEAD] = {.pitch = -18}, [LEFT_ARM] = {.pitch = -85, .roll = 24},
             [RIGHT_ARM] = {.pitch = -60, .roll = -26}}},
    {1, {NOCKED}},
};
// clang-format on

const clip_t bow_ready = CLIP_ONCE(ready_keys), bow_shoot = CLIP_ONCE(shoot_keys);
const clip_t bow_strike = CLIP_ONCE(strike_keys), bow_reel = CLIP_ONCE(reel_keys);

const action_clip_t bow_actions[SOLDIER_ACTIONS] = {
    [SOLDIER_READY] = {&bow_ready, ALL_JOINTS},
    [SOLDIER_STRIKE] = {&bow_strike, LEG_GAIT},
    [SOLDIER_SHOOT] = {&bow_shoot, LEG_GAIT},
    [SOLDIER_REEL] = {&bow_reel, LEG_GAIT},
    [SOLDIER_FALL] = {&soldier_fall},
    [SOLDIER_FLEE] = {&soldier_flee, FOOT_GAIT},
    [SOLDIER_CHEER] = {&soldier_cheer, LEG_GAIT},
};
