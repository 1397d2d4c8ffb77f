// The people in the stands. Their clothes take the tint.
#include "art/scenery/props.h"

static const part_t spectator_parts[] = {
    {"tunic", LATHE({0.22f, 0}, {0.23f, 0.46f}, {0, 0.6f}), .open = true, .sides = 5,
     .stretch = {1, 1, 0.8f}, TINTED},
    {"head", LATHE({0.1f, 0.54f}, {0.185f, 0.65f}, {0.18f, 0.82f}), .open = true, .sides = 6,
     .paint = PAINT_SKIN},
    {"eye", EXTRUSION(0, {-0.02f, -0.03f}, {0.02f, -0.03f}, {0.02f, 0.03f}, {-0.02f, 0.03f}),
     .at = {0.05f, 0.72f, 0.165f}, .mirror = true, .paint = PAINT_INK},
    {"hair", LATHE({0.205f, 0}, {0.16f, 0.14f}, {0, 0.2f}), .open = true, .sides = 6, .pitch = -22,
     .at = {0, 0.74f, 0}, .paint = PAINT_LEATHER},
};
const model_t spectator_model = MODEL(spectator_parts);

static const part_t hatted_spectator_parts[] = {
    {"body", PIECE(spectator_model)},
    {"straw hat", LATHE({0.29f, 0}, {0, 0.2f}), .sides = 6, .pitch = -20, .at = {0, 0.83f, -0.02f},
     .paint = PAINT_STRAW},
};
const model_t hatted_spectator_model = MODEL(hatted_spectator_parts);

static const part_t far_spectator_parts[] = {
    {"eye", EXTRUSION(0, {-0.03f, 0.04f}, {0, -0.04f}, {0.03f, 0.04f}), .at = {0.06f, 0.7f, 0.15f},
     .mirror = true, .paint = PAINT_INK},
    {"tunic", LATHE({0.3f, 0}, {0.27f, 0.54f}), .open = true, .sides = 4,
     .stretch = {1.1f, 1, 0.8f}, TINTED},
    {"head", LATHE({0.17f, 0.54f}, {0.21f, 0.8f}), .open = true, .sides = 4, .paint = PAINT_SKIN},
    {"hair", LATHE({0.24f, 0}, {0, 0.22f}), .open = true, .sides = 4, .pitch = -22,
     .at = {0, 0.75f, 0}, .paint = PAINT_LEATHER},
};
const model_t far_spectator_model = MODEL(far_spectator_parts);

static const part_t resting_arms_parts[] = {
    {"arm", ROD(0.085f), .open = true, .from = {0.2f, 0.47f, 0}, .to = {0.24f, 0.18f, 0.16f},
     .taper = 0.25f, .sides = 3, .mirror = true, TINTED},
    {"hand", LATHE({0.085f, 0}, {0, 0.13f}), .sides = 4, .at = {0.22f, 0.1f, 0.2f}, .mirror = true,
     .paint = PAINT_SKIN},
};
const model_t resting_arms_model = MODEL(resting_arms_parts);

static const part_t raised_arms_parts[] = {
    {"arm", ROD(0.11f), .open = true, .from = {0.15f, 0.38f, 0}, .to = {0.38f, 1, 0.08f},
     .taper = 1, .sides = 3, .mirror = true, TINTED},
    {"hand", LATHE({0, 0.8f}, {0.09f, 0.97f}), .sides = 3, .at = {0.34f, 0, 0.07f}, .mirror = true,
     .paint = PAINT_SKIN},
};
const model_t raised_arms_model = MODEL(raised_arms_parts);
