// Stretches of river, as bands of colour between wandering lines. The ground is flat, so depth is
// painted. Every stretch has the same cross-section at its ends, so that any two join.
#include "art/scenery/landmarks.h"

#include "tiltyard/random.h"

#include <math.h>

enum {
    COLUMNS = 6
};

/// A line along the river, and the paints at the two sides of the band from it to the next.
typedef struct contour {
    float z, height;
    float wander; ///< The most that it strays.
    uint32_t deep[2], shallow[2];
} contour_t;

#define SHORE STRETCH_RADIUS
#define GRAVEL 0xB4CDB2

static const contour_t contours[] = {
    {-SHORE - 1.9f, 0.01f, 0.5f, {PAINT_GRASS, PAINT_LEAF_LIGHT}, {PAINT_SAND_DARK, PAINT_SAND}},
    {-SHORE - 0.9f, 0.07f, 0.3f, {PAINT_SAND, PAINT_TIMBER}, {PAINT_SAND, PAINT_SAND_DARK}},
    {-SHORE, 0.03f, 0.25f, {PAINT_FOAM, PAINT_WATER_SHALLOW}, {PAINT_FOAM, GRAVEL}},
    {-SHORE + 0.5f, 0.03f, 0.3f, {PAINT_WATER, PAINT_WATER_DEEP}, {GRAVEL, PAINT_WATER_SHALLOW}},
    {-1, 0.03f, 0.9f, {PAINT_WATER_DEEP, PAINT_WATER}, {PAINT_WATER_SHALLOW, PAINT_WATER_SHALLOW}},
    {2.6f, 0.03f, 0.7f, {PAINT_WATER, PAINT_WATER_SHALLOW}, {PAINT_WATER_SHALLOW, GRAVEL}},
    {SHORE - 0.3f, 0.03f, 0.25f, {PAINT_FOAM, PAINT_FOAM}, {GRAVEL, PAINT_FOAM}},
    {SHORE, 0.03f, 0.2f, {PAINT_SAND_DARK, PAINT_SAND}, {PAINT_SAND_DARK, PAINT_SAND}},
    {SHORE + 0.9f, 0.06f, 0.35f, {PAINT_LEAF_LIGHT, PAINT_GRASS}, {PAINT_SAND, PAINT_SAND_DARK}},
    {SHORE + 1.9f, 0.01f, 0.5f, {0}, {0}},
};

/// A corner of the band that starts at `line`: on that line, or with `side` 1 on the next.
static mesh_vertex_t band_corner(const model_t *model, int line, int side, int column) {
    const contour_t *band = &contours[line], *edge = band + side;
    bool inner = column > 0 && column < COLUMNS, ford = model == &ford_model;
    float luck = 2 * ty_random_at((uint64_t)model->count * 2 + (edge->z > 0), (uint64_t)column) - 1;
    bool outermost = edge == contours || line + side + 1 == TY_COUNT_OF(contours);
    float landing = ford && outermost ? copysignf(1.6f, edge->z) : 0;
    ty_vec3 at = {STRETCH_LENGTH * ((float)column / COLUMNS - 0.5f), edge->height,
                  edge->z + (inner ? luck * edge->wander + landing : 0)};
    return (mesh_vertex_t){
        at, {0, 1, 0}, HEX((ford && inner ? band->shallow : band->deep)[side]), {0}};
}

// clang-format off
static const part_t ford_parts[] = {
    {"stones", BALL(0.42f, 0.22f, 0.34f), .sides = 5, .yaw = 30, .at = {3.7f, 0.04f, -4.1f},
     .copies = 6, .step = {0.04f, 0, 1.65f}, .mirror = true, .paint = PAINT_STONE_DARK},
    {"small stones", BALL(0.24f, 0.14f, 0.28f), .sides = 5, .at = {4, 0.04f, -3.3f}, .copies = 5,
     .step = {-0.1f, 0, 1.7f}, .mirror = true, .paint = PAINT_STONE},
    {"marker", ROD(0.09f), .sides = 4, .from = {3.9f, 0, -5.9f}, .to = {3.9f, 1.9f, -5.9f},
     .copies = 2, .step = {0, 0, 11.8f}, .mirror = true, .paint = PAINT_TIMBER_DARK},
    {"rag", EXTRUSION(0.03f, {0, -0.2f}, {0.8f, 0}, {0, 0.2f}), .at = {3.9f, 1.65f, -5.9f},
     .copies = 2, .step = {0, 0, 11.8f}, .mirror = true, .paint = PAINT_CREAM, .sway = 0.6f},
};
// clang-format on

/// The model's count seeds its shores.
static void build_stretch(mesh_t *out, const model_t *model) {
    for (int column = 0; column < COLUMNS; column++) {
        for (int line = 0; line + 1 < TY_COUNT_OF(contours); line++) {
            mesh_vertex_t corners[] = {
                band_corner(model, line, 0, column), band_corner(model, line, 1, column),
                band_corner(model, line, 1, column + 1), band_corner(model, line, 0, column + 1)};
            mesh_add_fan(out, corners, TY_COUNT_OF(corners));
        }
    }
    for (int i = 0; model == &ford_model && i < TY_COUNT_OF(ford_parts); i++) {
        kit_add(out, &ford_parts[i]);
    }
}

const model_t water_models[WATER_VARIANTS] = {{.build = build_stretch, .count = 1},
                                              {.build = build_stretch, .count = 2},
                                              {.build = build_stretch, .count = 3}};
const model_t ford_model = {.build = build_stretch};
