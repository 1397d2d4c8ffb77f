// The clips of a horse and its rider.
#include "art/soldiers/parts.h"

// clang-format off
/// Degrees back: left and right in front, then left and right behind.
#define HOOVES(a, b, c, d) \
    [LEFT_FORE] = {.pitch = (a)}, [RIGHT_FORE] = {.pitch = (b)}, [LEFT_HIND] = {.pitch = (c)}, \
    [RIGHT_HIND] = {.pitch = (d)}

// The horse tosses its head, flicks its tail and paws the ground.
static const clip_key_t idle_keys[] = {
    {0},
    {0.14f, {[HORSE_NECK] = {.pitch = 14, .yaw = 8}, [TAIL] = {.roll = 6}, [RIDER_HEAD] = {.yaw = 35}}},
    {0.2f, {[HORSE_NECK] = {.pitch = -10}, [TAIL] = {.roll = -35}, [RIDER_HEAD] = {.yaw = 38}}},
    {0.26f, {[TAIL] = {.roll = 25}}},
    {0.55f, {[HORSE_NECK] = {.pitch = 8, .yaw = -16}}},
    {0.6f, {[HORSE_NECK] = {.pitch = 12, .yaw = -12}, [LEFT_FORE] = {.pitch = -30, .shift.y = 0.08f}}},
    {0.66f, {[HORSE_NECK] = {.pitch = 6}, [RIDER_HEAD] = {.yaw = -30}}},
    {0.85f, {[HORSE] = {.shift.y = 0.01f}, [RIDER_HEAD] = {.yaw = -25}}},
};

// A trot, in which the legs move in diagonal pairs.
#define REACH(swing) HOOVES(-(swing), swing, swing, -(swing)), [HORSE] = {.shift.y = -0.06f}, \
    [HORSE_NECK] = {.pitch = 7}, [RIDER] = {.pitch = 3}, [TAIL] = {.pitch = 15, .roll = (swing) / 3.0f}
#define LIFT(fore, hind) [fore] = {.shift.y = 0.14f}, [hind] = {.shift.y = 0.12f}, \
    [HORSE] = {.shift.y = 0.01f}, [RIDER] = {.shift.y = 0.04f}, [TAIL] = {.pitch = 20}
static const clip_key_t walk_keys[] = {
    {0, {REACH(30)}}, {0.25f, {LIFT(RIGHT_FORE, LEFT_HIND)}}, {0.5f, {REACH(-30)}}, {0.75f, {LIFT(LEFT_FORE, RIGHT_HIND)}}};

#define LEAP(rock, rise, nod) [HORSE] = {.pitch = (rock), .shift.y = (rise)}, [HORSE_NECK] = {.pitch = (nod)}, \
    [RIDER] = {.pitch = 12 - (rock)}, [TAIL] = {.pitch = 55 + 2 * (rock)}
static const clip_key_t gallop_keys[] = {
    {0, {LEAP(-2, 0.06f, 26), HOOVES(-66, -48, 62, 46)}},
    {0.25f, {LEAP(7, -0.02f, 22), HOOVES(4, -24, 22, 40)}},
    {0.5f, {LEAP(0, 0.13f, 8), HOOVES(52, 36, -46, -30)}},
    {0.75f, {LEAP(-9, 0.04f, 14), HOOVES(-22, 6, 18, -4)}},
};

#define COUCHED [RIDER] = {.pitch = 12}, [RIDER_HEAD] = {.pitch = -8}, [LANCE_ARM] = {.pitch = -8}, \
    [LANCE] = {.pitch = 86, .yaw = 4}, [RIDER_SHIELD] = {.pitch = -16, .yaw = -16}
static const clip_key_t ready_keys[] = {{0}, {1, {COUCHED}}};

#define REARING(angle) [HORSE] = {.pitch = -(angle), .shift = {0, 0.009f * (angle), -0.1f}}, \
    HOOVES(-45, -20, angle, angle), [HORSE_NECK] = {.pitch = -8}
static const clip_key_t strike_keys[] = {
    {0, {COUCHED}},
    {0.22f, {REARING(16), [RIDER] = {.pitch = 8, .yaw = -18}, [LANCE_ARM] = {.pitch = 45, .yaw = 16}, [LANCE] = {.pitch = 48}}},
    {SOLDIER_HIT, {[HORSE] = {.pitch = 4, .shift.z = 0.22f}, HOOVES(-20, -12, 20, 12), [HORSE_NECK] = {.pitch = 20},
                   [RIDER] = {.pitch = 24, .yaw = 20}, [LANCE_ARM] = {.pitch = -60, .yaw = -18}, [LANCE] = {.pitch = 136}}},
    {1, {COUCHED}},
};

#define SHYING REARING(34), [RIDER] = {.pitch = 10}, [LANCE_ARM] = {.pitch = -40, .roll = -25}, [LANCE] = {.pitch = 85}
static const clip_key_t reel_keys[] = {{0, {COUCHED}}, {0.35f, {SHYING}}, {1, {COUCHED}}};

// The horse rolls on its side, and he is thrown clear.
#define DOWN(bounce) [HORSE] = {.roll = 84, .shift = {-0.2f, -0.54f + (bounce), 0}}, HOOVES(-28, 12, 26, -10), \
    [HORSE_NECK] = {.pitch = 24, .roll = 14}, [RIDER] = {.yaw = 90, .roll = 25, .shift = {-0.16f, 0.5f, -0.2f}}, \
    [LANCE_ARM] = {.roll = -60}, [LANCE] = {.roll = 20, .shift.z = -0.2f}, [RIDER_SHIELD] = {.roll = 55}
static const clip_key_t fall_keys[] = {
    {0, {COUCHED}}, {0.3f, {SHYING}}, {0.72f, {DOWN(0)}}, {0.85f, {DOWN(0.07f)}}, {1, {DOWN(0)}}};

static const clip_key_t flee_keys[] = {
    {0},
    {1, {[RIDER] = {.pitch = 32}, [RIDER_HEAD] = {.pitch = -15, .yaw = 55}, [LANCE_ARM] = {.pitch = 20},
         [LANCE] = {.pitch = -155}, [RIDER_SHIELD] = {.pitch = -110, .roll = 25}}},
};

#define SALUTE(arm) [LANCE_ARM] = {.pitch = -(arm), .yaw = -25}, [LANCE] = {.pitch = (arm)}
static const clip_key_t cheer_keys[] = {
    {0, {SALUTE(50)}}, {0.45f, {REARING(24), [RIDER] = {.pitch = 18}, SALUTE(125)}}, {1, {SALUTE(50)}}};
// clang-format on

const clip_t rider_idle = CLIP_LOOP(idle_keys), rider_walk = CLIP_LOOP(walk_keys);
const clip_t rider_gallop = CLIP_LOOP(gallop_keys);
const clip_t rider_ready = CLIP_ONCE(ready_keys), rider_strike = CLIP_ONCE(strike_keys);
const clip_t rider_reel = CLIP_ONCE(reel_keys), rider_fall = CLIP_ONCE(fall_keys);
const clip_t rider_flee = CLIP_ONCE(flee_keys), rider_cheer = CLIP_ONCE(cheer_keys);

#define HORSE_GAIT ((JOINT_BIT(RIDER) - 1) | JOINT_BIT(HORSE_NECK) | JOINT_BIT(TAIL))

const action_clip_t rider_actions[SOLDIER_ACTIONS] = {
    [SOLDIER_READY] = {&rider_ready, HORSE_GAIT},
    [SOLDIER_STRIKE] = {&rider_strike, HORSE_GAIT},
    [SOLDIER_REEL] = {&rider_reel},
    [SOLDIER_FALL] = {&rider_fall},
    [SOLDIER_FLEE] = {&rider_flee, HORSE_GAIT},
    [SOLDIER_CHEER] = {&rider_cheer, HORSE_GAIT},
};
