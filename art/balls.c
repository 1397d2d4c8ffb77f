// Seven patterned leather balls and a barrel.
#include "art/balls.h"

#include "art/kit.h"

#define ROUND .sides = 12, .smooth = true, .shine = 0.35f, .glow = 0.15f
#define SPHERE BALL(1, 1, 1), ROUND
#define BAND LATHE({1, -0.3f}, {1.06f, 0}, {1, 0.3f}), ROUND
#define THIN_BAND LATHE({1.02f, -0.15f}, {1.02f, 0.15f}), ROUND
#define SPOT LATHE({0.4f, 0.9f}, {0.24f, 1}, {0, 1.03f}), .smooth = true, .glow = 0.15f

// clang-format off
static const part_t gored[] = {
    {"gores", BALL(1, 1, 1), .sides = 10, .smooth = true, .shine = 0.35f, .glow = 0.15f,
     .paint = PAINT_CRIMSON, .stripe = PAINT_CREAM},
    {"button", SPOT, .paint = PAINT_CRIMSON},
};
static const part_t belted[] = {
    {"ball", SPHERE, .paint = PAINT_BLUE},
    {"belt", BAND, .roll = 70, .paint = PAINT_GOLD},
};
static const part_t spotted[] = {
    {"ball", SPHERE, .paint = PAINT_CRIMSON},
    {"top", SPOT, .paint = PAINT_WHITE},
    {"upper spots", SPOT, .pitch = 63, .copies = 5, .spin = 72, .paint = PAINT_WHITE},
    {"lower spots", SPOT, .pitch = -117, .copies = 5, .spin = 72, .paint = PAINT_WHITE},
};
static const part_t crossed[] = {
    {"ball", SPHERE, .paint = PAINT_BLUE},
    {"straps", THIN_BAND, .roll = 90, .copies = 2, .spin = 90, .paint = PAINT_WHITE},
};
static const part_t studded[] = {
    {"ball", SPHERE, .paint = PAINT_CRIMSON_DARK},
    {"upper studs", LATHE({0.26f, 0.92f}, {0, 1.34f}), .sides = 4, .pitch = 38, .copies = 4,
     .spin = 90, .paint = PAINT_GOLD, .glow = 0.3f},
    {"lower studs", LATHE({0.26f, 0.92f}, {0, 1.34f}), .sides = 4, .pitch = 92, .yaw = 45,
     .copies = 4, .spin = 90, .paint = PAINT_GOLD, .glow = 0.3f},
};
static const part_t ringed[] = {
    {"ball", SPHERE, .paint = PAINT_BLUE},
    {"eye", SPOT, .pitch = 30, .paint = PAINT_WHITE},
    {"ring", LATHE({0.94f, 0.4f}, {0.78f, 0.68f}), ROUND, .pitch = 30, .paint = PAINT_WHITE},
};
static const part_t halved[] = {
    {"ball", SPHERE, .paint = PAINT_CRIMSON},
    {"half", LATHE({1.06f, 0}, {0.92f, 0.53f}, {0.53f, 0.92f}, {0, 1.06f}), ROUND, .roll = 90,
     .paint = PAINT_WHITE},
};

static const part_t barrel_parts[] = {
    {"staves", LATHE({0.8f, 0}, {1, 0.7f}, {1, 1.3f}, {0.8f, 2}), .sides = 12,
     .paint = PAINT_TIMBER, .stripe = PAINT_TIMBER_DARK},
    {"lower hoop", LATHE({0.92f, 0.3f}, {0.98f, 0.5f}), .sides = 12, .paint = PAINT_STEEL_DARK},
    {"upper hoop", LATHE({0.98f, 1.5f}, {0.92f, 1.7f}), .sides = 12, .paint = PAINT_STEEL_DARK},
    {"lid", LATHE({0.66f, 2}, {0.66f, 2.03f}), .sides = 12, .paint = PAINT_TIMBER_LIGHT},
    {"batten", BOX(1.3f, 0.08f, 0.2f), .at = {0, 2.05f, 0}, .paint = PAINT_TIMBER},
};
// clang-format on

const model_t ball_models[BALL_DESIGNS] = {MODEL(gored),   MODEL(belted),  MODEL(spotted),
                                           MODEL(crossed), MODEL(studded), MODEL(ringed),
                                           MODEL(halved)};
const model_t barrel_model = MODEL(barrel_parts);
