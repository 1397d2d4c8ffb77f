// Stakes, gates, bridges and the arrows of a volley.
#include "art/course.h"

#include "art/kit.h"

#include <math.h>

#define STAKES_WIDTH 1.5f ///< One length of the wall, centred.

// clang-format off
static const part stakes_parts[] = {
    {"stakes", LATHE({0.17f, 0}, {0.17f, 1.1f}, {0, 1.5f}), .sides = 4, .at = {-0.56f, 0, 0},
     .copies = 2, .step = {0.75f, 0, 0}, .paint = PAINT_TIMBER},
    {"short stakes", LATHE({0.17f, 0}, {0.17f, 0.9f}, {0, 1.3f}), .sides = 4, .at = {-0.19f, 0, 0},
     .copies = 2, .step = {0.75f, 0, 0}, .paint = PAINT_TIMBER_LIGHT},
    {"rail", BOX(STAKES_WIDTH, 0.16f, 0.1f), .at = {0, 0.62f, 0.2f}, .paint = PAINT_TIMBER_DARK},
};
const model stakes_model = MODEL(stakes_parts);

static const part gate_post_parts[] = {
    {"footing", BOX(0.85f, 0.7f, 0.95f), .taper = 0.15f, .at = {0, 0.35f, 0},
     .paint = PAINT_STONE_DARK},
    {"pier", BOX(0.62f, 2.9f, 0.7f), .taper = 0.1f, .at = {0, 2.1f, 0}, .paint = PAINT_STONE},
    {"roof", LATHE({0.68f, 0}, {0, 0.9f}), .sides = 4, .yaw = 45, .at = {0, 3.55f, 0},
     .paint = PAINT_WHITE, .dyed = true},
    {"staff", ROD(0.03f), .sides = 3, .from = {0, 4.3f, 0}, .to = {0, 5.2f, 0},
     .paint = PAINT_TIMBER_DARK},
    {"pennant", EXTRUSION(0.03f, {0, -0.2f}, {0.9f, 0}, {0, 0.2f}), .at = {0, 4.98f, 0},
     .paint = PAINT_GOLD, .sway = 0.7f},
};
const model gate_post_model = MODEL(gate_post_parts);

static const part gate_beam_parts[] = {
    {"beam", BOX(1, 0.3f, 0.34f), .at = {0, GATE_HEIGHT + 0.15f, 0}, .paint = PAINT_TIMBER_DARK},
};
const model gate_beam_model = MODEL(gate_beam_parts);

static const part grille_parts[] = {
    {"bar", LATHE({0, 0}, {0.07f, 0.3f}, {0.07f, 2.3f}), .sides = 4, .paint = PAINT_STEEL_DARK,
     .shine = 0.4f},
    {"straps", BOX(0.52f, 0.1f, 0.08f), .at = {0, 0.7f, 0.05f}, .copies = 2, .step = {0, 1.1f, 0},
     .paint = PAINT_STEEL_DARK, .shine = 0.4f},
};
const model grille_model = MODEL(grille_parts);

static const part river_parts[] = {
    {"banks", BOX(1, 0.02f, 1.12f), .at = {0, 0.01f, 0}, .paint = PAINT_SAND_DARK},
    {"shallows", BOX(1, 0.02f, 1), .at = {0, 0.03f, 0}, .paint = PAINT_BLUE_LIGHT},
    {"water", BOX(1, 0.02f, 0.9f), .at = {0, 0.05f, 0}, .paint = PAINT_WATER, .shine = 0.3f},
};
const model river_model = MODEL(river_parts);

static const part plank_parts[] = {
    {"plank", BOX(1, 0.06f, PLANK_PITCH - 0.07f), .at = {0, 0.09f, 0}, .paint = PAINT_WHITE,
     .dyed = true},
};
const model plank_model = MODEL(plank_parts);

static const part bridge_post_parts[] = {
    {"pile", LATHE({0.15f, 0}, {0.15f, 0.8f}, {0, 0.95f}), .sides = 5, .paint = PAINT_TIMBER_DARK},
};
const model bridge_post_model = MODEL(bridge_post_parts);

static const part volley_arrow_parts[] = {
    {"shaft", ROD(0.03f), .sides = 3, .to = {0, 0, -1.3f}, .paint = PAINT_TIMBER_DARK},
    {"fletching", ROD(0.11f), .sides = 3, .taper = 0.8f, .from = {0, 0, -1.35f},
     .to = {0, 0, -0.95f}, .paint = PAINT_CREAM},
};
const model volley_arrow_model = MODEL(volley_arrow_parts);
// clang-format on

void course_stakes(scene *stage, ty_vec2 from, ty_vec2 to, float scale) {
    float span = ty_vec2_distance(from, to) / (STAKES_WIDTH * scale);
    int lengths = (int)fmaxf(1, roundf(span));
    float yaw = atan2f(from.y - to.y, to.x - from.x);
    for (int i = 0; i < lengths; i++) {
        ty_vec2 at = ty_vec2_lerp(from, to, ((float)i + 0.5f) / (float)lengths);
        scene_add_model(stage, &stakes_model,
                        PLACE(.at = {at.x, 0, at.y}, .yaw = yaw, .scale = scale,
                              .stretch = {span / (float)lengths, 1, 1}),
                        PLAIN);
    }
}
