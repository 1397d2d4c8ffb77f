// The knight's parts and joints. He stands three and a half helms tall, with his sword in his
// right hand, at -X.
#include "art/knight.h"

#include "art/kit.h"
#include "art/players.h"

#include <string.h>

#define PLATE .paint = PAINT_STEEL, .shine = 0.7f
#define MAIL .paint = PAINT_STEEL_DARK, .shine = 0.2f
#define GILT .paint = PAINT_GOLD, .shine = 0.6f

/// Defines `name` as a model of these parts.
#define PARTS(name, ...)                                \
    static const part_t name##_parts[] = {__VA_ARGS__}; \
    static const model_t name = MODEL(name##_parts)

/// Defines `name` as the reflection of a limb on his left.
#define REFLECTED(name, limb) PARTS(name, {#limb, PIECE(limb), .stretch = {-1, 1, 1}})

/// Defines `name` as a model whose tinted parts have a paint of their own.
#define PAINTED(name, model, hue) PARTS(name, {#model, PIECE(model), .paint = PAINT_##hue})

// clang-format off
PARTS(hips,
    {"skirt", LATHE({0.3f, 0.5f}, {0.24f, 0.7f}), .sides = 10, .stretch = {1, 1, 0.94f},
     TINTED},
    {"hem", LATHE({0.315f, 0.465f}, {0.3f, 0.515f}), .sides = 10, .stretch = {1, 1, 0.94f}, GILT},
    {"belt", LATHE({0.262f, 0.66f}, {0.262f, 0.74f}), .sides = 10, .stretch = {1, 1, 0.94f},
     .paint = PAINT_LEATHER},
    {"buckle", BOX(0.12f, 0.1f, 0.05f), .bevel = 0.015f, .at = {0, 0.7f, 0.24f}, GILT});

PARTS(left_thigh,
    {"thigh", ROD(0.1f), .from = {0.135f, 0.6f, 0}, .to = {0.135f, 0.33f, 0}, .taper = 0.15f, MAIL});
PARTS(left_shin,
    {"greave", ROD(0.085f), .from = {0.135f, 0.1f, 0}, .to = {0.135f, 0.33f, 0}, PLATE},
    {"knee", BALL(0.095f, 0.08f, 0.1f), .sides = 6, .at = {0.135f, 0.34f, 0.02f}, PLATE});
PARTS(left_foot,
    {"boot", BOX(0.19f, 0.14f, 0.3f), .bevel = 0.04f, .taper = 0.15f, .at = {0.135f, 0.07f, 0.045f},
     .paint = PAINT_LEATHER_DARK});
REFLECTED(right_thigh, left_thigh);
REFLECTED(right_shin, left_shin);
REFLECTED(right_foot, left_foot);

PARTS(surcoat,
    {"tabard", LATHE({0.235f, 0.7f}, {0.3f, 0.9f}, {0.3f, 1.04f}, {0.18f, 1.15f}), .sides = 10,
     .stretch = {1, 1, 0.8f}, TINTED},
    {"star", EXTRUSION(0.05f, {0, -0.13f}, {0.04f, -0.04f}, {0.12f, 0}, {0.04f, 0.04f}, {0, 0.11f},
                       {-0.04f, 0.04f}, {-0.12f, 0}, {-0.04f, -0.04f}),
     .at = {0, 0.93f, 0.225f}, GILT},
    {"pauldrons", LATHE({0.175f, -0.03f}, {0.16f, 0.06f}, {0.09f, 0.125f}, {0, 0.145f}), .roll = -26,
     .smooth = true, .at = {0.335f, 1.06f, 0}, .mirror = true, PLATE},
    {"rims", LATHE({0.185f, -0.065f}, {0.185f, -0.025f}), .roll = -26, .at = {0.335f, 1.06f, 0},
     .mirror = true, GILT});

PARTS(mantle,
    {"mantle", LATHE({0.25f, 1.07f}, {0.27f, 1.12f}, {0.17f, 1.19f}), .sides = 10,
     .at = {0, 0, -0.02f}, TINTED});

PARTS(chest, {"surcoat", PIECE(surcoat)}, {"mantle", PIECE(mantle)});

PARTS(head,
    {"helm", LATHE({0.225f, 1.16f}, {0.25f, 1.25f}, {0.25f, 1.46f}, {0.205f, 1.56f}, {0.1f, 1.62f}),
     .sides = 12, .smooth = true, PLATE},
    {"circlet", LATHE({0.262f, 1.44f}, {0.258f, 1.49f}), .sides = 12, GILT},
    {"sight", LATHE({0.2f, 1.35f}, {0.2f, 1.425f}), .sides = 12, .stretch = {1.17f, 1, 1},
     .at = {0, 0, 0.07f}, .paint = PAINT_INK},
    {"visor", LATHE({0.17f, 1.17f}, {0.235f, 1.3f}, {0.225f, 1.35f}), .sides = 6, .smooth = false,
     .stretch = {1.1f, 1, 1}, .at = {0, 0, 0.09f}, PLATE},
    {"nasal", BOX(0.05f, 0.16f, 0.05f), .at = {0, 1.41f, 0.265f}, GILT},
    {"hinge", BALL(0.03f, 0.055f, 0.055f), .sides = 6, .at = {0.255f, 1.36f, 0.02f}, .mirror = true,
     GILT},
    {"socket", LATHE({0.07f, 1.6f}, {0.05f, 1.69f}), .sides = 6, GILT});

PARTS(plume,
    {"crest", BALL(0.085f, 0.15f, 0.1f), .pitch = -20, .at = {0, 1.78f, -0.02f}, TINTED},
    {"arch", BALL(0.105f, 0.1f, 0.19f), .pitch = -5, .at = {0, 1.86f, -0.17f}, TINTED},
    {"tail", BALL(0.08f, 0.07f, 0.18f), .pitch = -45, .at = {0, 1.76f, -0.36f}, TINTED},
    {"side feathers", BALL(0.06f, 0.065f, 0.2f), .sides = 6, .pitch = 12, .yaw = -26,
     .at = {0.1f, 1.76f, -0.15f}, .mirror = true, .paint = PAINT_CREAM});

PARTS(horns,
    {"cap", BALL(0.17f, 0.11f, 0.17f), .at = {0, 1.62f, 0}, TINTED},
    {"horn", ROD(0.085f), .from = {0.15f, 1.54f, 0}, .to = {0.42f, 1.68f, 0}, .taper = 0.2f,
     .mirror = true, TINTED},
    {"tip", ROD(0.072f), .from = {0.4f, 1.65f, 0}, .to = {0.44f, 1.98f, 0.05f}, .taper = 0.9f,
     .mirror = true, .paint = PAINT_CREAM});

PARTS(crown,
    {"band", LATHE({0.2f, 1.55f}, {0.25f, 1.72f}), .sides = 10, TINTED, .shine = 0.4f},
    {"points", ROD(0.075f), .from = {0.19f, 1.7f, 0}, .to = {0.27f, 1.95f, 0}, .taper = 0.9f,
     .sides = 4, .copies = 5, .spin = 72, TINTED, .shine = 0.4f},
    {"cap", BALL(0.15f, 0.1f, 0.15f), .at = {0, 1.73f, 0}, .paint = PAINT_INK});

PARTS(wings,
    {"cap", BALL(0.17f, 0.11f, 0.17f), .at = {0, 1.62f, 0}, TINTED},
    {"wing", EXTRUSION(0.05f, {0, 0}, {0.2f, 0}, {0.36f, 0.1f}, {0.26f, 0.14f}, {0.44f, 0.27f},
                       {0.28f, 0.27f}, {0.42f, 0.46f}, {0.12f, 0.32f}, {0, 0.14f}),
     .pitch = -30, .at = {0.12f, 1.55f, 0}, .mirror = true, TINTED});

PARTS(shield_arm,
    {"sleeve", ROD(0.085f), .from = {0.34f, 1.04f, 0}, .to = {0.39f, 0.81f, 0}, .sides = 6, MAIL});
PARTS(left_forearm,
    {"vambrace", ROD(0.09f), .from = {0.4f, 0.67f, 0}, .to = {0.39f, 0.85f, 0}, .taper = 0.2f, PLATE},
    {"glove", BALL(0.09f, 0.09f, 0.095f), .sides = 6, .at = {0.4f, 0.62f, 0},
     .paint = PAINT_LEATHER});
REFLECTED(sword_arm, shield_arm);
REFLECTED(sword_forearm, left_forearm);

#define HEATER(depth) \
    EXTRUSION(depth, {0, -0.34f}, {0.16f, -0.21f}, {0.24f, -0.02f}, {0.24f, 0.24f}, {0, 0.28f}, \
              {-0.24f, 0.24f}, {-0.24f, -0.02f}, {-0.16f, -0.21f})

PARTS(shield,
    {"rim", HEATER(0.06f), .bevel = 0.015f, GILT},
    {"field", HEATER(0.075f), .stretch = {0.83f, 0.85f, 1}, TINTED},
    {"chevron", EXTRUSION(0.02f, {0, 0.01f}, {0.16f, -0.12f}, {0.19f, -0.01f}, {0, 0.15f},
                          {-0.19f, -0.01f}, {-0.16f, -0.12f}),
     .at = {0, 0, 0.04f}, .paint = PAINT_CREAM});
// Strapped so that it stands upright when the forearm is level.
PARTS(shield_mount, {"shield", PIECE(shield), .yaw = 58, .pitch = -14});
PARTS(shield_forearm,
    {"forearm", PIECE(left_forearm)},
    {"shield", PIECE(shield_mount), .pitch = 80, .at = {0.49f, 0.6f, 0}});

PARTS(sword,
    {"blade", EXTRUSION(0.045f, {0.06f, 0}, {0.075f, 0.58f}, {0, 0.74f}, {-0.075f, 0.58f},
                        {-0.06f, 0}),
     .bevel = 0.02f, .pitch = 90, .at = {-0.4f, 0.62f, 0.12f}, .paint = PAINT_WHITE, .shine = 1},
    {"guard", BOX(0.3f, 0.07f, 0.06f), .bevel = 0.02f, .at = {-0.4f, 0.62f, 0.115f}, GILT},
    {"pommel", BALL(0.05f, 0.05f, 0.05f), .sides = 6, .at = {-0.4f, 0.62f, -0.125f}, GILT});

// Each strip of the cape is two halves, swept forward from the spine so that it wraps him.
#define CAPE_HALVES .yaw = -17, .at = {0, 0, -0.295f}, .mirror = true

PARTS(cape,
    {"cloth", EXTRUSION(0.035f, {-0.005f, 0.84f}, {0.31f, 0.84f}, {0.2f, 1.12f}, {-0.005f, 1.12f}),
     CAPE_HALVES, TINTED});
PARTS(cape_middle,
    {"cloth", EXTRUSION(0.035f, {-0.005f, 0.59f}, {0.36f, 0.59f}, {0.3f, 0.89f}, {-0.005f, 0.87f}),
     CAPE_HALVES, TINTED},
    {"lozenge", EXTRUSION(0.05f, {-0.007f, 0.62f}, {0.095f, 0.73f}, {-0.007f, 0.84f}), CAPE_HALVES,
     GILT});
PARTS(cape_hem,
    {"cloth", EXTRUSION(0.035f, {-0.005f, 0.47f}, {0.38f, 0.42f}, {0.35f, 0.65f}, {-0.005f, 0.62f}),
     CAPE_HALVES, TINTED},
    {"trim", EXTRUSION(0.04f, {-0.005f, 0.42f}, {0.388f, 0.36f}, {0.38f, 0.42f}, {-0.005f, 0.47f}),
     CAPE_HALVES, GILT});

// On his own he wears blue and crimson.
PAINTED(blue_hips, hips, BLUE);
PAINTED(blue_shield, shield_forearm, BLUE);
PARTS(blue_chest,
    {"surcoat", PIECE(surcoat), .paint = PAINT_BLUE},
    {"mantle", PIECE(mantle), .paint = PAINT_CRIMSON});
PAINTED(crimson_plume, plume, CRIMSON);
PAINTED(crimson_cape, cape, CRIMSON);
PAINTED(crimson_cape_middle, cape_middle, CRIMSON);
PAINTED(crimson_cape_hem, cape_hem, CRIMSON);

static const joint_t joints[KNIGHT_JOINT_COUNT] = {
    [KNIGHT_HIPS] = {.pivot = {0, 0.58f, 0}, .model = &blue_hips},
    [KNIGHT_LEFT_THIGH] = {KNIGHT_HIPS, {0.135f, 0.58f, 0}, &left_thigh},
    [KNIGHT_LEFT_SHIN] = {KNIGHT_LEFT_THIGH, {0.135f, 0.34f, 0}, &left_shin},
    [KNIGHT_LEFT_FOOT] = {KNIGHT_LEFT_SHIN, {0.135f, 0.11f, 0}, &left_foot},
    [KNIGHT_RIGHT_THIGH] = {KNIGHT_HIPS, {-0.135f, 0.58f, 0}, &right_thigh},
    [KNIGHT_RIGHT_SHIN] = {KNIGHT_RIGHT_THIGH, {-0.135f, 0.34f, 0}, &right_shin},
    [KNIGHT_RIGHT_FOOT] = {KNIGHT_RIGHT_SHIN, {-0.135f, 0.11f, 0}, &right_foot},
    [KNIGHT_CHEST] = {KNIGHT_HIPS, {0, 0.72f, 0}, &blue_chest},
    [KNIGHT_HEAD] = {KNIGHT_CHEST, {0, 1.18f, 0}, &head},
    [KNIGHT_SWORD_ARM] = {KNIGHT_CHEST, {-0.33f, 1.03f, 0}, &sword_arm},
    [KNIGHT_SWORD_FOREARM] = {KNIGHT_SWORD_ARM, {-0.39f, 0.83f, 0}, &sword_forearm},
    [KNIGHT_SWORD] = {KNIGHT_SWORD_FOREARM, {-0.4f, 0.62f, 0}, &sword},
    [KNIGHT_SHIELD_ARM] = {KNIGHT_CHEST, {0.33f, 1.03f, 0}, &shield_arm},
    [KNIGHT_SHIELD_FOREARM] = {KNIGHT_SHIELD_ARM, {0.39f, 0.83f, 0}, &blue_shield},
    [KNIGHT_PLUME] = {KNIGHT_HEAD, {0, 1.66f, 0}, &crimson_plume},
    [KNIGHT_CAPE] = {KNIGHT_CHEST, {0, 1.12f, -0.26f}, &crimson_cape},
    [KNIGHT_CAPE_MIDDLE] = {KNIGHT_CAPE, {0, 0.85f, -0.28f}, &crimson_cape_middle},
    [KNIGHT_CAPE_HEM] = {KNIGHT_CAPE_MIDDLE, {0, 0.61f, -0.28f}, &crimson_cape_hem},
};
// clang-format on

const figure_t knight_figure = FIGURE(joints);

void knight_draw_for_seat(scene_t *scene, const pose_t *pose, transform_t transform, int seat,
                          material_t material) {
    static const model_t *const CRESTS[] = {&plume, &horns, &crown, &wings};
    joint_t dressed[KNIGHT_JOINT_COUNT];
    memcpy(dressed, joints, sizeof joints);
    dressed[KNIGHT_HIPS].model = &hips;
    dressed[KNIGHT_CHEST].model = &chest;
    dressed[KNIGHT_SHIELD_FOREARM].model = &shield_forearm;
    dressed[KNIGHT_CAPE].model = &cape;
    dressed[KNIGHT_CAPE_MIDDLE].model = &cape_middle;
    dressed[KNIGHT_CAPE_HEM].model = &cape_hem;
    dressed[KNIGHT_PLUME].model = CRESTS[seat];
    pose_t posed = *pose;
    if (CRESTS[seat] != &plume) {
        posed.joints[KNIGHT_PLUME] = (joint_pose_t){0}; // Only feathers bob.
    }
    material.tint = player_tint(seat);
    scene_add_figure(scene, &(figure_t)FIGURE(dressed), &posed, transform, material);
}
