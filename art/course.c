// Stakes, gates, and the archers and arrows of a volley.
#include "art/course.h"

#include "art/kit.h"

#include <math.h>

#define STAKES_WIDTH 1.5f ///< One length of the wall, centred.

// clang-format off
static const part_t stakes_parts[] = {
    {"stakes", LATHE({0.17f, 0}, {0.17f, 1.1f}, {0, 1.5f}), .sides = 4, .at = {-0.56f, 0, 0},
     .copies = 2, .step = {0.75f, 0, 0}, .paint = PAINT_TIMBER},
    {"short stakes", LATHE({0.17f, 0}, {0.17f, 0.9f}, {0, 1.3f}), .sides = 4, .at = {-0.19f, 0, 0},
     .copies = 2, .step = {0.75f, 0, 0}, .paint = PAINT_TIMBER_LIGHT},
    {"rail", BOX(STAKES_WIDTH, 0.16f, 0.1f), .at = {0, 0.62f, 0.2f}, .paint = PAINT_TIMBER_DARK},
};
const model_t stakes_model = MODEL(stakes_parts);

static const part_t gate_post_parts[] = {
    {"footing", BOX(0.85f, 0.7f, 0.95f), .taper = 0.15f, .at = {0, 0.35f, 0},
     .paint = PAINT_STONE_DARK},
    {"pier", BOX(0.62f, 2.9f, 0.7f), .taper = 0.1f, .at = {0, 2.1f, 0}, .paint = PAINT_STONE},
    {"roof", LATHE({0.68f, 0}, {0, 0.9f}), .sides = 4, .yaw = 45, .at = {0, 3.55f, 0},
     TINTED},
    {"staff", ROD(0.03f), .sides = 3, .from = {0, 4.3f, 0}, .to = {0, 5.2f, 0},
     .paint = PAINT_TIMBER_DARK},
    {"pennant", EXTRUSION(0.03f, {0, -0.2f}, {0.9f, 0}, {0, 0.2f}), .at = {0, 4.98f, 0},
     .paint = PAINT_GOLD, .sway = 0.7f},
};
const model_t gate_post_model = MODEL(gate_post_parts);

static const part_t gate_beam_parts[] = {
    {"beam", BOX(1, 0.3f, 0.34f), .at = {0, GATE_HEIGHT + 0.15f, 0}, .paint = PAINT_TIMBER_DARK},
};
const model_t gate_beam_model = MODEL(gate_beam_parts);

static const part_t grille_parts[] = {
    {"bar", LATHE({0, 0}, {0.07f, 0.3f}, {0.07f, 2.3f}), .sides = 4, .paint = PAINT_STEEL_DARK,
     .shine = 0.4f},
    {"straps", BOX(0.52f, 0.1f, 0.08f), .at = {0, 0.7f, 0.05f}, .copies = 2, .step = {0, 1.1f, 0},
     .paint = PAINT_STEEL_DARK, .shine = 0.4f},
};
const model_t grille_model = MODEL(grille_parts);

static const part_t archer_tower_parts[] = {
    {"leg", BOX(0.24f, TOWER_FLOOR, 0.24f), .at = {1.5f, TOWER_FLOOR / 2, -0.7f}, .copies = 2,
     .step = {0, 0, 1.4f}, .mirror = true, .paint = PAINT_TIMBER_DARK},
    {"brace", ROD(0.08f), .open = true, .sides = 4, .from = {-1.5f, 0.2f, 0.7f},
     .to = {1.5f, TOWER_FLOOR - 0.4f, 0.7f}, .mirror = true, .paint = PAINT_TIMBER},
    {"floor", BOX(3.6f, 0.2f, 1.9f), .at = {0, TOWER_FLOOR - 0.1f, 0}, .paint = PAINT_TIMBER_LIGHT},
    {"hanging", BOX(3.5f, 0.8f, 0.08f), .at = {0, TOWER_FLOOR, 0.98f}, .paint = PAINT_CRIMSON},
    {"stripe", BOX(0.45f, 0.82f, 0.1f), .at = {-1, TOWER_FLOOR, 0.99f}, .copies = 3,
     .step = {1, 0, 0}, .paint = PAINT_CREAM},
};
const model_t archer_tower_model = MODEL(archer_tower_parts);

static const part_t archer_parts[] = {
    {"leg", ROD(0.09f), .open = true, .sides = 4, .from = {0.15f, 0, 0}, .to = {0.08f, 0.55f, 0},
     .mirror = true, .paint = PAINT_LEATHER_DARK},
    {"tunic", LATHE({0.26f, 0.45f}, {0.2f, 0.7f}, {0.25f, 1}, {0.1f, 1.08f}), .open = true,
     .sides = 5, .paint = PAINT_CRIMSON},
    {"face", LATHE({0.13f, 1.05f}, {0.17f, 1.32f}), .open = true, .sides = 5, .paint = PAINT_SKIN},
    {"cap", LATHE({0.23f, 1.3f}, {0, 1.62f}), .sides = 5, .paint = PAINT_CRIMSON_DARK},
    {"arm", ROD(0.07f), .open = true, .sides = 4, .from = {0.2f, 0.98f, 0},
     .to = {0.1f, 1.15f, 0.65f}, .paint = PAINT_CRIMSON},
    {"bow",
     EXTRUSION(0.07f, {0.3f, -0.75f}, {0.6f, -0.4f}, {0.72f, 0}, {0.6f, 0.4f}, {0.3f, 0.75f},
               {0.52f, 0.38f}, {0.61f, 0}, {0.52f, -0.38f}),
     .yaw = -90, .at = {0.1f, 1.15f, 0}, .paint = PAINT_GOLD_LIGHT},
    {"string", ROD(0.015f), .open = true, .sides = 3, .from = {0.1f, 0.4f, 0.3f},
     .to = {0.1f, 1.9f, 0.3f}, .paint = PAINT_CREAM},
};
const model_t archer_model = MODEL(archer_parts);

static const part_t volley_arrow_parts[] = {
    {"shaft", ROD(0.03f), .sides = 3, .to = {0, 0, -1.3f}, .paint = PAINT_TIMBER_DARK},
    {"fletching", ROD(0.11f), .sides = 3, .taper = 0.8f, .from = {0, 0, -1.35f},
     .to = {0, 0, -0.95f}, .paint = PAINT_CREAM},
};
const model_t volley_arrow_model = MODEL(volley_arrow_parts);
// clang-format on

void course_stakes(scene_t *scene, ty_vec2 from, ty_vec2 to, float scale) {
    float span = ty_vec2_distance(from, to) / (STAKES_WIDTH * scale);
    int lengths = (int)fmaxf(1, roundf(span));
    float yaw = atan2f(from.y - to.y, to.x - from.x);
    for (int i = 0; i < lengths; i++) {
        ty_vec2 at = ty_vec2_lerp(from, to, ((float)i + 0.5f) / (float)lengths);
        scene_add_model(scene, &stakes_model,
                        PLACE(.at = {at.x, 0, at.y}, .yaw = yaw, .scale = scale,
                              .stretch = {span / (float)lengths, 1, 1}),
                        PLAIN);
    }
}
