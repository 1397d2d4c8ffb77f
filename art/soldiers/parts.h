// What the soldiers' models and clips share. Each has two levels of detail, with the same outline
// and the same share of each colour, so that the change between them is not seen.
#ifndef ART_SOLDIERS_PARTS_H
#define ART_SOLDIERS_PARTS_H

#include "art/kit.h"
#include "art/warriors.h"

/// The joints of one on foot. At low detail his head is part of his trunk.
enum {
    TRUNK,
    LEFT_LEG,
    RIGHT_LEG,
    LEFT_ARM,
    RIGHT_ARM,
    WEAPON,
    HEAD
};

#define HIPS .pivot = {0, 0.58f, 0}
#define NECK .pivot = {0, 1.06f, 0}
#define LEFT_SHOULDER .pivot = {0.23f, 0.95f, 0}
#define RIGHT_SHOULDER .pivot = {-0.23f, 0.95f, 0}
#define RIGHT_HAND .pivot = {-0.28f, 0.72f, 0.15f}

#define SHADED_COLOURS .paint = PAINT_TINT_SHADED, .tinted = true
#define STEEL .paint = PAINT_STEEL, .shine = 0.6f
#define IRON .paint = PAINT_STEEL_DARK, .shine = 0.45f
#define ON_HEAD .pitch = -8, .at = {0, 1.28f, 0}
#define ON_SHIELD .yaw = 28, .at = {0.19f, 0.72f, 0.2f}

// clang-format off
#define LEGS(leg) \
    [LEFT_LEG] = {.parent = TRUNK, HIPS, .model = &(leg), .offset.x = 0.095f}, \
    [RIGHT_LEG] = {.parent = TRUNK, HIPS, .model = &(leg), .offset.x = -0.095f}

#define FACE(skin, hair) \
    {"face", LATHE({0.11f, 1.04f}, {0.16f, 1.13f}, {0.16f, 1.31f}), .open = true, .sides = 7, .paint = (skin)}, \
    {"eye", BOX(0.032f, 0.055f, 0.02f), .at = {0.052f, 1.215f, 0.14f}, .mirror = true, .paint = PAINT_INK}, \
    {"hair", BOX(0.27f, 0.17f, 0.13f), .at = {0, 1.22f, -0.1f}, .paint = (hair)}
#define BEARD(hair) {"beard", LATHE({0.03f, 0.97f}, {0.135f, 1.08f}, {0.15f, 1.15f}), .sides = 5, .at = {0, 0, 0.04f}, .paint = (hair)}
#define MOUSTACHE(hair) {"moustache", EXTRUSION(0.03f, {-0.095f, 1.11f}, {0, 1.135f}, {0.095f, 1.11f}, {0, 1.18f}), .at = {0, 0, 0.145f}, .paint = (hair)}

/// A low-detail trunk with a face of this skin.
#define WITH_FACE(trunk, skin) { .build = kit_build, .count = 2, .recipe = (const part_t[]){ \
    {"trunk", PIECE(trunk)}, \
    {"face", LATHE({0.14f, 1.03f}, {0.175f, 1.31f}), .sides = 5, .open = true, .paint = (skin)}}}
/// One for each of four heads, whose skins are in this order.
#define FOUR_FACES(trunk) WITH_FACE(trunk, PAINT_SKIN), WITH_FACE(trunk, PAINT_SKIN_PALE), \
                          WITH_FACE(trunk, PAINT_SKIN_TAN), WITH_FACE(trunk, PAINT_SKIN_DARK)
// clang-format on

enum {
    SHIELD_DEVICES = 4
};

// spearman.c: blue's spearman, and the parts that the others borrow from him.
extern const model_t soldier_trunk, soldier_leg, soldier_spear_arm, soldier_spear, soldier_sleeve;
extern const model_t soldier_low_body, soldier_low_leg, soldier_low_spear;
extern const model_t heater_shields[SHIELD_DEVICES], low_heater_shield, swallowtail_standard;

// raider.c: crimson's.
extern const model_t raider_trunk, round_shields[SHIELD_DEVICES], low_round_shield, ragged_standard;
extern const figure_t raider_high_detail, raider_low_detail;

// spear_clips.c
extern const clip_t soldier_run, soldier_fall, soldier_flee, soldier_cheer;
extern const clip_t spear_ready, spear_strike, spear_reel;
extern const action_clip_t spear_actions[SOLDIER_ACTIONS];
#define FOOT_GAIT (JOINT_BIT(TRUNK) | JOINT_BIT(LEFT_LEG) | JOINT_BIT(RIGHT_LEG))
#define LEG_GAIT (JOINT_BIT(LEFT_LEG) | JOINT_BIT(RIGHT_LEG))

// archer.c
extern const figure_t archer_high_detail[LIVERIES], archer_low_detail[LIVERIES];
extern const clip_t bow_ready, bow_strike, bow_reel, bow_shoot;
extern const action_clip_t bow_actions[SOLDIER_ACTIONS];

/// The joints of a horse and its rider. At low detail they end with the lance.
enum {
    HORSE,
    LEFT_FORE,
    RIGHT_FORE,
    LEFT_HIND,
    RIGHT_HIND,
    RIDER,
    LANCE_ARM,
    LANCE,
    RIDER_SHIELD,
    RIDER_HEAD,
    HORSE_NECK,
    TAIL
};

// rider.c and rider_clips.c
extern const figure_t rider_high_detail[LIVERIES], rider_low_detail[LIVERIES];
extern const clip_t rider_idle, rider_walk, rider_gallop;
extern const clip_t rider_ready, rider_strike, rider_reel, rider_fall, rider_flee, rider_cheer;
extern const action_clip_t rider_actions[SOLDIER_ACTIONS];

#endif
