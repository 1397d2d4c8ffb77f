// The drill's river, as bands of colour between wandering lines, and the timber bridge over it.
#include "art/course.h"

#include "art/kit.h"
#include "tiltyard/random.h"

#include <math.h>

enum {
    HALF_COLUMNS = 22
};

static const float straight_reach = 20; ///< Metres to either side before it starts to wind.

/// A line along the river. The ground is flat, so depth is painted: the far bank shows a face.
typedef struct contour {
    float z, height;
    float wander;      ///< The most that it strays from the shore's own line.
    uint32_t from, to; ///< The paints at the two sides of the band from here to the next.
} contour_t;

#define SHORE RIVER_HALF_WIDTH

static const contour_t contours[] = {
    {-SHORE - 1.3f, 0.01f, 0.3f, PAINT_LEAF, PAINT_LEAF_LIGHT},
    {-SHORE - 0.75f, 0.1f, 0.15f, PAINT_TIMBER, PAINT_TIMBER_DARK},
    {-SHORE + 0.05f, 0.03f, 0, PAINT_FOAM, PAINT_FOAM},
    {-SHORE + 0.28f, 0.03f, 0.12f, PAINT_WATER, PAINT_WATER_DEEP},
    {-1, 0.03f, 0.5f, PAINT_WATER_DEEP, PAINT_WATER},
    {1.7f, 0.03f, 0.5f, PAINT_WATER, PAINT_WATER_SHALLOW},
    {SHORE - 0.2f, 0.03f, 0.12f, PAINT_FOAM, PAINT_FOAM},
    {SHORE, 0.03f, 0, PAINT_SAND_DARK, PAINT_SAND},
    {SHORE + 0.55f, 0.07f, 0.22f, PAINT_LEAF_LIGHT, PAINT_LEAF},
    {SHORE + 1, 0.01f, 0.3f, 0, 0},
};

static float scatter(uint64_t seed, int index) {
    return 2 * ty_random_at(seed, (uint64_t)(int64_t)index) - 1;
}

/// Columns are close together in the lane, and ever further apart outside it.
static ty_vec3 contour_point(int line, int column) {
    float share = (float)column / HALF_COLUMNS;
    float x = 34 * share + 230 * powf(share, 7);
    float outside = fmaxf(fabsf(x) - straight_reach, 0);
    float winding = copysignf(2.5f, x) * (1 - cosf(outside / 9));
    float shore = 0.28f * scatter(contours[line].z > 0, column);
    float own = contours[line].wander * scatter((uint64_t)line + 2, column);
    return V3(x, contours[line].height, contours[line].z + winding + shore + own);
}

static mesh_vertex_t river_vertex(int line, int column, uint32_t paint) {
    return (mesh_vertex_t){contour_point(line, column), {0, 1, 0}, HEX(paint), {0}};
}

// clang-format off
static const part_t reeds_parts[] = {
    {"blade", LATHE({0.09f, 0}, {0, 0.95f}), .open = true, .sides = 3, .roll = -14,
     .at = {0.14f, 0, 0}, .copies = 4, .spin = 95, .step = {0.04f, -0.08f, 0},
     .paint = PAINT_LEAF_LIGHT, .sway = 0.4f, .glow = 0.3f},
    {"stem", LATHE({0.04f, 0}, {0.02f, 1}), .open = true, .sides = 3, .paint = PAINT_LEAF},
    {"head", LATHE({0.075f, 0.95f}, {0.05f, 1.3f}), .open = true, .sides = 3,
     .paint = PAINT_LEATHER},
};
const model_t reeds_model = MODEL(reeds_parts);

static const part_t deck_parts[] = {
    {"bed", BOX(1, 0.08f, 2 * BRIDGE_HALF_LENGTH), .at = {0, 0.06f, 0},
     .paint = PAINT_LEATHER_DARK},
    {"plank", BOX(1, 0.04f, 0.56f), .at = {0, 0.11f, -4.34f}, .copies = 8, .step = {0, 0, 1.24f},
     .paint = PAINT_TIMBER_LIGHT},
    {"worn plank", BOX(1, 0.04f, 0.56f), .at = {0, 0.11f, -3.72f}, .copies = 7,
     .step = {0, 0, 1.24f}, .paint = PAINT_TIMBER_WORN},
};
const model_t deck_model = MODEL(deck_parts);

static const part_t parapet_parts[] = {
    {"beam", BOX(0.34f, 0.36f, 2 * BRIDGE_HALF_LENGTH), .at = {0, 0.18f, 0},
     .paint = PAINT_TIMBER_DARK},
    {"rail", BOX(0.16f, 0.13f, 2 * BRIDGE_HALF_LENGTH - 0.6f), .at = {0, 1.05f, 0},
     .paint = PAINT_TIMBER_LIGHT},
    {"pile", LATHE({0.16f, 0}, {0.14f, 1.25f}, {0, 1.38f}), .open = true, .sides = 4,
     .at = {0, 0, -2.64f}, .copies = 4, .step = {0, 0, 1.76f}, .paint = PAINT_TIMBER},
    {"pier", BOX(0.62f, 1.3f, 0.62f), .taper = 0.15f, .at = {0, 0.65f, 4.4f}, .copies = 2,
     .spin = 180, .paint = PAINT_STONE},
    {"cap", LATHE({0.48f, 0}, {0, 0.4f}), .sides = 4, .yaw = 45, .at = {0, 1.3f, 4.4f},
     .copies = 2, .spin = 180, .paint = PAINT_BLUE},
};
const model_t parapet_model = MODEL(parapet_parts);
// clang-format on

static void build_river(mesh_t *out, const model_t *self) {
    (void)self;
    for (int column = -HALF_COLUMNS; column < HALF_COLUMNS; column++) {
        for (int line = 0; line + 1 < TY_COUNT_OF(contours); line++) {
            const contour_t *band = &contours[line];
            mesh_vertex_t corners[] = {river_vertex(line, column, band->from),
                                       river_vertex(line + 1, column, band->to),
                                       river_vertex(line + 1, column + 1, band->to),
                                       river_vertex(line, column + 1, band->from)};
            mesh_add_fan(out, corners, TY_COUNT_OF(corners));
        }
    }
}
const model_t river_model = {.build = build_river};

void course_reeds(scene_t *scene, float z, float bare_from, float bare_to) {
    const int reach = 14; // Columns.
    const int shores[] = {2, 7};
    for (int i = -2 * reach; i < 2 * reach; i++) {
        ty_vec3 at = contour_point(shores[i & 1], i / 2);
        float luck = scatter((uint64_t)fabsf(z), i);
        if (luck > 0.25f && (at.x < bare_from || at.x > bare_to)) {
            scene_add_model(scene, &reeds_model,
                            PLACE(.at = {at.x, 0, at.z + z}, .yaw = (float)i, .scale = 0.5f + luck),
                            (material_t){.no_shadow = true});
        }
    }
}
