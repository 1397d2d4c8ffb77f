// The knight's clips as tables of poses, in degrees, and the trail that his attack leaves.
#include "art/knight.h"

#include "art/kit.h"
#include "engine/render/effects.h"

// The blade cuts between these phases of the attack, and its trail lingers this much longer.
#define CUT_FROM 0.44f
#define CUT_TO 0.74f
#define TRAIL_PHASES 0.24f
#define TRAIL_SLICES 20

// clang-format off
#define LIFT(metres) [KNIGHT_HIPS] = {.shift = {0, metres, 0}}
#define CHEST(...) [KNIGHT_CHEST] = {__VA_ARGS__}
#define HEAD(...) [KNIGHT_HEAD] = {__VA_ARGS__}
#define PLUME(lean) [KNIGHT_PLUME] = {.pitch = (lean)}
#define CAPE(top, middle, hem) \
    [KNIGHT_CAPE] = {.pitch = (top)}, [KNIGHT_CAPE_MIDDLE] = {.pitch = (middle)}, \
    [KNIGHT_CAPE_HEM] = {.pitch = (hem)}
#define SWORD_ARM(elbow, wrist, ...) \
    [KNIGHT_SWORD_ARM] = {__VA_ARGS__}, [KNIGHT_SWORD_FOREARM] = {.pitch = -(elbow)}, \
    [KNIGHT_SWORD] = {.pitch = (wrist)}
#define SHIELD_ARM(elbow, ...) \
    [KNIGHT_SHIELD_ARM] = {__VA_ARGS__}, [KNIGHT_SHIELD_FOREARM] = {.pitch = -(elbow)}
/// `toe` is the sole's angle to the ground, so 0 is flat.
#define LEG(side, hip, knee, toe) \
    [KNIGHT_##side##_THIGH] = {.pitch = (hip)}, [KNIGHT_##side##_SHIN] = {.pitch = (knee)}, \
    [KNIGHT_##side##_FOOT] = {.pitch = (toe) - (hip) - (knee)}
/// Both knees bent, with the feet flat below the hips. It takes a LIFT of 0.47 (cos angle - 1).
#define CROUCH(angle) LEG(LEFT, -(angle), 2 * (angle), 0), LEG(RIGHT, -(angle), 2 * (angle), 0)

static const clip_key_t idle_keys[] = {
    {0, {LIFT(-0.007f), CROUCH(10), CHEST(.pitch = -3), HEAD(.pitch = -8), PLUME(4), CAPE(12, -3, -2),
         SWORD_ARM(62, 12, .pitch = 4, .yaw = -24, .roll = -12), SHIELD_ARM(74, .roll = 9)}},
    {0.5f, {LIFT(-0.028f), CROUCH(20), CHEST(.pitch = 2), HEAD(.pitch = -9), PLUME(-5), CAPE(6, 3, 6),
            SWORD_ARM(56, 12, .pitch = 2, .yaw = -20, .roll = -7), SHIELD_ARM(70, .roll = 4)}},
};

// One leg's cycle. The first three hold the ankle still on the ground as the hips pass over it.
#define LAND(side) LEG(side, -41.3f, 38.4f, 0)
#define BEAR(side) LEG(side, -26.1f, 58.4f, 0)
#define PUSH(side) LEG(side, 14.5f, 25, 0)
#define TRAIL(side) LEG(side, 34, 34, 60)
#define FOLD(side) LEG(side, 22, 100, 105)
#define PASS(side) LEG(side, -28, 122, 70)
#define DRIVE(side) LEG(side, -54, 88, 25)
#define REACH(side) LEG(side, -52, 16, -18)

/// The upper body of the run, with `swing` from -1, sword arm forward, to 1.
#define PUMP(swing) \
    CHEST(.pitch = 24, .yaw = -11 * (swing)), HEAD(.pitch = -25, .yaw = 9 * (swing)), \
    SWORD_ARM(62, 24, .pitch = 2 + 26 * (swing), .yaw = -52, .roll = -16), \
    SHIELD_ARM(78, .pitch = -14 - 22 * (swing), .roll = 10)

static const clip_key_t run_keys[] = {
    {0, {LIFT(-0.054f), LAND(LEFT), FOLD(RIGHT), PUMP(-0.8f), PLUME(18), CAPE(14, 26, 38)}},
    {0.125f, {LIFT(-0.058f), BEAR(LEFT), PASS(RIGHT), PUMP(0), PLUME(2), CAPE(20, -6, 30)}},
    {0.25f, {LIFT(-0.054f), PUSH(LEFT), DRIVE(RIGHT), PUMP(0.8f), PLUME(-8), CAPE(10, 2, -30)}},
    {0.375f, {LIFT(0.025f), TRAIL(LEFT), REACH(RIGHT), PUMP(1), PLUME(6), CAPE(4, 34, -8)}},
    {0.5f, {LIFT(-0.054f), LAND(RIGHT), FOLD(LEFT), PUMP(0.8f), PLUME(18), CAPE(14, 26, 38)}},
    {0.625f, {LIFT(-0.058f), BEAR(RIGHT), PASS(LEFT), PUMP(0), PLUME(2), CAPE(20, -6, 30)}},
    {0.75f, {LIFT(-0.054f), PUSH(RIGHT), DRIVE(LEFT), PUMP(-0.8f), PLUME(-8), CAPE(10, 2, -30)}},
    {0.875f, {LIFT(0.025f), TRAIL(RIGHT), REACH(LEFT), PUMP(-1), PLUME(6), CAPE(4, 34, -8)}},
};

static const clip_key_t attack_keys[] = {
    {0, {CHEST(.pitch = 6, .yaw = -10), HEAD(.pitch = -10, .yaw = 8),
         SWORD_ARM(65, 15, .pitch = -25, .yaw = -35), SHIELD_ARM(76, .pitch = -8, .roll = 8)}},
    {0.28f, {CHEST(.pitch = -4, .yaw = -46), HEAD(.pitch = -6, .yaw = 36),
             SWORD_ARM(40, 45, .pitch = -92, .yaw = -88), SHIELD_ARM(70, .pitch = -30, .roll = 8)}},
    {CUT_FROM, {CHEST(.pitch = -5, .yaw = -56), HEAD(.pitch = -4, .yaw = 44),
                SWORD_ARM(30, 62, .pitch = -88, .yaw = -100),
                SHIELD_ARM(68, .pitch = -34, .roll = 8)}},
    {KNIGHT_HIT_PHASE, {CHEST(.pitch = 18, .yaw = 16), HEAD(.pitch = -14, .yaw = -12),
                        SWORD_ARM(4, 86, .pitch = -70, .yaw = 2),
                        SHIELD_ARM(76, .pitch = 22, .yaw = 20, .roll = 16)}},
    {CUT_TO, {CHEST(.pitch = 16, .yaw = 62), HEAD(.pitch = -12, .yaw = -42),
              SWORD_ARM(10, 86, .pitch = -76, .yaw = 46),
              SHIELD_ARM(78, .pitch = 36, .yaw = 30, .roll = 18)}},
    {1, {CHEST(.pitch = 10, .yaw = 26), HEAD(.pitch = -12, .yaw = -20),
         SWORD_ARM(45, 45, .pitch = -38, .yaw = 10), SHIELD_ARM(76, .pitch = 12, .roll = 12)}},
};

static const clip_key_t stagger_keys[] = {
    {0, {CHEST(.pitch = 22, .yaw = 40), HEAD(.yaw = -20), SWORD_ARM(10, 80, .pitch = -70, .yaw = 30),
         SHIELD_ARM(70, .pitch = 20, .roll = 20)}},
    {0.35f, {CHEST(.pitch = 30, .yaw = 50, .roll = -18), HEAD(.pitch = 8, .roll = -18),
             SWORD_ARM(10, 70, .pitch = -70, .yaw = 20), SHIELD_ARM(50, .roll = 70)}},
    {0.7f, {CHEST(.pitch = -8, .roll = 14), HEAD(.pitch = -14, .roll = 18),
            SWORD_ARM(40, 30, .roll = -60), SHIELD_ARM(60, .roll = 36)}},
    {1, {CHEST(.pitch = 6), HEAD(.pitch = -10), SWORD_ARM(62, 14, .yaw = -20, .roll = -12),
         SHIELD_ARM(74, .roll = 9)}},
};

static const clip_key_t cheer_keys[] = {
    {0, {LIFT(-0.07f), CROUCH(34), CHEST(.pitch = 6), HEAD(.pitch = -18), PLUME(12), CAPE(30, 24, 20),
         SWORD_ARM(70, 70, .pitch = -85, .yaw = -50), SHIELD_ARM(80, .roll = 14)}},
    {0.25f, {LIFT(0.2f), LEG(LEFT, -6, 10, 30), LEG(RIGHT, 6, 10, 40), CHEST(.pitch = -8, .roll = -6),
             HEAD(.pitch = -22), PLUME(-20), CAPE(16, -4, -6),
             SWORD_ARM(10, 80, .pitch = -150, .yaw = -60), SHIELD_ARM(70, .roll = 34)}},
    {0.5f, {LIFT(0.34f), LEG(LEFT, -45, 80, 25), LEG(RIGHT, 12, 60, 60),
            CHEST(.pitch = -12, .roll = -9), HEAD(.pitch = -22), PLUME(-6), CAPE(30, 6, 0),
            SWORD_ARM(4, 84, .pitch = -158, .yaw = -60), SHIELD_ARM(66, .roll = 44)}},
    {0.8f, {LIFT(0), CROUCH(14), CHEST(.pitch = -4, .roll = -4), HEAD(.pitch = -20), PLUME(16),
            CAPE(48, 26, 22), SWORD_ARM(24, 78, .pitch = -135, .yaw = -56),
            SHIELD_ARM(74, .roll = 26)}},
};

static const clip_key_t slump_keys[] = {
    {0, {LIFT(-0.044f), CROUCH(25), CHEST(.pitch = 22), HEAD(.pitch = 16, .yaw = -16), PLUME(18),
         CAPE(-6, -6, -4), SWORD_ARM(6, 38, .pitch = -20), SHIELD_ARM(30, .pitch = -16, .roll = 6)}},
    {0.5f, {LIFT(-0.055f), CROUCH(28), CHEST(.pitch = 25), HEAD(.pitch = 18, .yaw = 16), PLUME(22),
            CAPE(-8, -8, -4), SWORD_ARM(6, 36, .pitch = -23), SHIELD_ARM(28, .pitch = -18, .roll = 6)}},
};
// clang-format on

const clip_t knight_idle = CLIP_LOOP(idle_keys);
const clip_t knight_run = CLIP_LOOP(run_keys);
const clip_t knight_attack = CLIP_ONCE(attack_keys);
const clip_t knight_stagger = CLIP_ONCE(stagger_keys);
const clip_t knight_cheer = CLIP_LOOP(cheer_keys);
const clip_t knight_slump = CLIP_LOOP(slump_keys);

static transform_t sword_at(const pose_t *pose, transform_t transform, float phase) {
    pose_t then = *pose, attack = clip_sample(&knight_attack, phase);
    pose_overlay(&then, &attack, 1, KNIGHT_UPPER_BODY);
    transform_t joints[MAX_JOINTS];
    figure_place(&knight_figure, &then, transform, joints);
    return joints[KNIGHT_SWORD];
}

void knight_add_trail(scene_t *scene, const pose_t *pose, transform_t transform, float phase,
                      color_t tint) {
    float tail = fmaxf(phase - TRAIL_PHASES, CUT_FROM), head = fminf(phase, CUT_TO);
    ty_vec3 corners[4] = {0};
    color_t tints[4] = {0};
    for (int slice = 0; tail < head && slice <= TRAIL_SLICES; slice++) {
        float along = (float)slice / TRAIL_SLICES;
        float then = ty_lerp(tail, head, along);
        transform_t sword = sword_at(pose, transform, then);
        // It is a crescent: as wide as the blade at its head, and a point at its tail.
        corners[2] = transform_point(sword, KNIGHT_BLADE_TIP);
        corners[3] =
            transform_point(sword, ty_vec3_lerp(KNIGHT_BLADE_TIP, KNIGHT_BLADE_ROOT, along));
        tints[2] = color_fade(tint, 2 * (1 - (phase - then) / TRAIL_PHASES));
        tints[3] = color_fade(tints[2], 0.25f);
        if (slice > 0) {
            effect_quad(scene, corners, tints);
        }
        corners[0] = corners[3];
        corners[1] = corners[2];
        tints[0] = tints[3];
        tints[1] = tints[2];
    }
}
