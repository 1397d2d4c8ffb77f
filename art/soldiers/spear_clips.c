// The clips of a spearman. Archers share his gaits, and those in which he does not fight.
#include "art/soldier.h"
#include "art/soldiers/parts.h"

// He breathes three times, and glances once each way.
#define BREATH                                                                     \
    [TRUNK] = {.pitch = -1.2f, .shift.y = 0.008f},                                 \
    [LEFT_LEG] = {.pitch = 1.2f, .shift.y = -0.008f},                              \
    [RIGHT_LEG] = {.pitch = 1.2f, .shift.y = -0.008f}, [RIGHT_ARM] = {.pitch = 2}, \
    [LEFT_ARM] = {.roll = 2}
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
                [RIGHT_ARM] = {.pitch = -5},
                [LEFT_ARM] = {.pitch = 9}}},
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
                [RIGHT_ARM] = {.pitch = 4},
                [LEFT_ARM] = {.pitch = -9}}},
    {.at = 0.75f,
     .joints = {[TRUNK] = {.pitch = 3, .roll = 2, .shift.y = 0.005f},
                [LEFT_LEG] = {.pitch = -3, .shift.y = 0.12f},
                [RIGHT_LEG] = {.pitch = -3},
                [HEAD] = {.pitch = -2, .roll = -2}}},
};

const clip_t soldier_idle = CLIP_LOOP(idle_keys), soldier_walk = CLIP_LOOP(walk_keys);

// clang-format off
#define BOUND(side, front, back) \
    [TRUNK] = {.pitch = 13, .yaw = (side) * 8, .shift.y = 0.03f}, [front] = {.pitch = -68}, \
    [back] = {.pitch = 42}, [HEAD] = {.pitch = -10}, [RIGHT_ARM] = {.pitch = (side) * -16}, \
    [WEAPON] = {.pitch = 14 + (side) * 12}, [LEFT_ARM] = {.pitch = (side) * 20 - 10}
#define PASS(planted, lifted) \
    [TRUNK] = {.pitch = 15, .shift.y = -0.05f}, [planted] = {.pitch = -15, .shift.y = 0.04f}, \
    [lifted] = {.pitch = 5, .shift.y = 0.2f}, [HEAD] = {.pitch = -8}, [WEAPON] = {.pitch = 14}, \
    [LEFT_ARM] = {.pitch = -10}
static const clip_key_t run_keys[] = {
    {0, {BOUND(1, LEFT_LEG, RIGHT_LEG)}},
    {0.25f, {PASS(LEFT_LEG, RIGHT_LEG)}},
    {0.5f, {BOUND(-1, RIGHT_LEG, LEFT_LEG)}},
    {0.75f, {PASS(RIGHT_LEG, LEFT_LEG)}},
};

#define ON_GUARD \
    [TRUNK] = {.pitch = 7, .shift.y = -0.04f}, [LEFT_LEG] = {.pitch = -30}, \
    [RIGHT_LEG] = {.pitch = 14}, [HEAD] = {.pitch = -6}, [LEFT_ARM] = {.pitch = -18, .yaw = -22}, \
    [RIGHT_ARM] = {.pitch = -14}, [WEAPON] = {.pitch = 84}
static const clip_key_t ready_keys[] = {{0}, {1, {ON_GUARD}}};

#define LUNGE(reach) \
    [TRUNK] = {.pitch = 18, .yaw = 24, .shift = {0, -0.1f, reach}}, [LEFT_LEG] = {.pitch = -52}, \
    [RIGHT_LEG] = {.pitch = 24}, [HEAD] = {.pitch = -14, .yaw = -20}, [LEFT_ARM] = {.pitch = 14}, \
    [RIGHT_ARM] = {.pitch = -66, .yaw = -20}, [WEAPON] = {.pitch = 136}
static const clip_key_t strike_keys[] = {
    {0, {ON_GUARD}},
    {0.24f, {[TRUNK] = {.pitch = -6, .yaw = -22, .shift = {0, -0.03f, -0.12f}},
             [LEFT_LEG] = {.pitch = -22}, [RIGHT_LEG] = {.pitch = 18}, [HEAD] = {.yaw = 20},
             [LEFT_ARM] = {.pitch = -26, .yaw = -10}, [RIGHT_ARM] = {.pitch = 48, .yaw = 20},
             [WEAPON] = {.pitch = 36}}},
    {SOLDIER_HIT, {LUNGE(0.3f)}},
    {0.56f, {LUNGE(0.26f)}},
    {1, {ON_GUARD}},
};

#define THROWN_BACK \
    [TRUNK] = {.pitch = -26, .yaw = 10, .shift = {0, -0.02f, -0.2f}}, [LEFT_LEG] = {.pitch = -18}, \
    [RIGHT_LEG] = {.pitch = 34}, [HEAD] = {.pitch = -18}, [LEFT_ARM] = {.pitch = -48, .roll = 24}, \
    [RIGHT_ARM] = {.pitch = -30, .roll = -26}, [WEAPON] = {.pitch = 70}
static const clip_key_t reel_keys[] = {{0, {ON_GUARD}}, {0.25f, {THROWN_BACK}}, {1, {ON_GUARD}}};

#define LYING(bounce) \
    [TRUNK] = {.pitch = -86, .shift = {0, -0.42f + (bounce), -0.4f}}, \
    [LEFT_LEG] = {.pitch = 4 - 300 * (bounce), .roll = 16}, \
    [RIGHT_LEG] = {.pitch = 2 - 200 * (bounce), .roll = -12}, [HEAD] = {.yaw = 32}, \
    [LEFT_ARM] = {.pitch = 8, .roll = 68}, [RIGHT_ARM] = {.pitch = 6, .roll = -74}, \
    [WEAPON] = {.roll = 52, .shift.z = -0.2f}
static const clip_key_t fall_keys[] = {
    {0, {ON_GUARD}},
    {0.22f, {THROWN_BACK}},
    {0.48f, {[TRUNK] = {.pitch = -58, .shift = {0, -0.12f, -0.36f}}, [LEFT_LEG] = {.pitch = -16},
             [RIGHT_LEG] = {.pitch = 12}, [HEAD] = {.pitch = 14}, [LEFT_ARM] = {.pitch = -60, .roll = 50},
             [RIGHT_ARM] = {.pitch = -50, .roll = -55}, [WEAPON] = {.pitch = 60, .roll = 30}}},
    {0.68f, {LYING(0)}},
    {0.82f, {LYING(0.07f)}},
    {1, {LYING(0)}},
};

static const clip_key_t flee_keys[] = {
    {0},
    {1, {[TRUNK] = {.pitch = 10}, [LEFT_LEG] = {.pitch = -10}, [RIGHT_LEG] = {.pitch = -10},
         [HEAD] = {.pitch = -14, .yaw = 38}, [LEFT_ARM] = {.pitch = -165, .roll = 30},
         [RIGHT_ARM] = {.pitch = -135, .roll = -34}, [WEAPON] = {.pitch = 32, .roll = 30}}},
};

#define HURRAH(arm, hop) \
    [TRUNK] = {.pitch = -6, .shift.y = (hop)}, [LEFT_LEG] = {.pitch = 6, .roll = 60 * (hop)}, \
    [RIGHT_LEG] = {.pitch = 6, .roll = -60 * (hop)}, [HEAD] = {.pitch = -14}, \
    [LEFT_ARM] = {.pitch = -0.6f * (arm), .roll = 30}, [RIGHT_ARM] = {.pitch = -(arm), .yaw = -25}, \
    [WEAPON] = {.pitch = (arm)}
static const clip_key_t cheer_keys[] = {
    {0, {HURRAH(50, 0)}}, {0.45f, {HURRAH(125, 0.18f)}}, {1, {HURRAH(50, 0)}}};
// clang-format on

const clip_t soldier_run = CLIP_LOOP(run_keys), soldier_fall = CLIP_ONCE(fall_keys);
const clip_t soldier_flee = CLIP_ONCE(flee_keys), soldier_cheer = CLIP_ONCE(cheer_keys);
const clip_t spear_ready = CLIP_ONCE(ready_keys), spear_strike = CLIP_ONCE(strike_keys);
const clip_t spear_reel = CLIP_ONCE(reel_keys);

const action_clip_t spear_actions[SOLDIER_ACTIONS] = {
    [SOLDIER_READY] = {&spear_ready, FOOT_GAIT}, [SOLDIER_STRIKE] = {&spear_strike, LEG_GAIT},
    [SOLDIER_REEL] = {&spear_reel, LEG_GAIT},    [SOLDIER_FALL] = {&soldier_fall},
    [SOLDIER_FLEE] = {&soldier_flee, FOOT_GAIT}, [SOLDIER_CHEER] = {&soldier_cheer, LEG_GAIT},
};
