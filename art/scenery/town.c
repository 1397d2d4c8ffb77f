// The houses, walls and paving of a town.
#include "art/scenery/landmarks.h"

// clang-format off
/// A window with its shutters, on a wall that faces +Z.
static const part_t window_parts[] = {
    {"shutters", BOX(1.35f, 0.85f, 0.08f), .paint = PAINT_TEAL},
    {"pane", BOX(0.7f, 0.8f, 0.12f), .paint = PAINT_INK},
};
static const model_t window_model = MODEL(window_parts);

/// What every house has up to its first floor.
static const part_t ground_floor_parts[] = {
    {"footing", BOX(7, 0.6f, 7.9f), .at = {0, 0.3f, 0}, .paint = PAINT_STONE_DARK},
    {"walls", BOX(6.9f, 2.2f, 7.7f), .at = {0, 1.7f, 0}, .paint = PAINT_CREAM},
    {"posts", BOX(0.3f, 2.2f, 0.3f), .at = {3.35f, 1.7f, 3.76f}, .copies = 2, .spin = 180,
     .mirror = true, .paint = PAINT_TIMBER_DARK},
    {"beam", BOX(7, 0.26f, 7.95f), .at = {0, 2.8f, 0}, .paint = PAINT_TIMBER_DARK},
    {"door", EXTRUSION(0.2f, {-0.6f, 0}, {0.6f, 0}, {0.6f, 1.7f}, {0, 2.15f}, {-0.6f, 1.7f}),
     .at = {-1.5f, 0, 3.92f}, .copies = 2, .spin = 180, .paint = PAINT_TIMBER},
    {"window", PIECE(window_model), .at = {1.4f, 1.7f, 3.86f}, .copies = 2, .spin = 180},
    {"side window", PIECE(window_model), .yaw = 90, .at = {3.46f, 1.7f, 0}, .mirror = true},
};
static const model_t ground_floor_model = MODEL(ground_floor_parts);

/// A pitched roof's slabs and the gable under them, `half` from the ridge to the eaves.
#define SLOPES(length, half, rise) \
    EXTRUSION(length, {-(half), -0.15f}, {0, (rise) - 0.1f}, {half, -0.15f}, {half, 0.15f}, \
              {0, (rise) + 0.25f}, {-(half), 0.15f})
#define GABLE(length, half, rise) EXTRUSION(length, {-(half), 0}, {half, 0}, {0, rise})

static const part_t cottage_parts[] = {
    {"ground floor", PIECE(ground_floor_model)},
    {"gable", GABLE(6.9f, 3.9f, 2.7f), .yaw = 90, .at = {0, 2.9f, 0}, .paint = PAINT_CREAM},
    {"roof", SLOPES(7.3f, 4.35f, 2.9f), .yaw = 90, .at = {0, 2.8f, 0}, TINTED},
    {"ridge", BOX(7.4f, 0.22f, 0.4f), .at = {0, 5.95f, 0}, .paint = PAINT_TIMBER_DARK},
    {"dormer", GABLE(6.2f, 0.9f, 1), .at = {-1, 3.9f, 0}, .paint = PAINT_TIMBER_DARK},
    {"dormer roof", SLOPES(6.5f, 1.1f, 1.1f), .at = {-1, 3.9f, 0}, TINTED},
    {"chimney", BOX(0.8f, 2.2f, 0.8f), .at = {2.2f, 5.5f, 1}, .paint = PAINT_STONE_DARK},
};

static const part_t gabled_house_parts[] = {
    {"ground floor", PIECE(ground_floor_model)},
    {"gable", GABLE(7.8f, 3.45f, 3.6f), .at = {0, 2.9f, 0}, .paint = PAINT_CREAM},
    {"king post", BOX(0.22f, 2, 7.9f), .at = {0, 5.3f, 0}, .paint = PAINT_TIMBER_DARK},
    {"collar", BOX(4, 0.2f, 7.9f), .at = {0, 4.35f, 0}, .paint = PAINT_TIMBER_DARK},
    {"loft window", PIECE(window_model), .at = {0, 3.6f, 3.9f}, .copies = 2, .spin = 180},
    {"roof", SLOPES(8.5f, 3.6f, 3.8f), .at = {0, 2.8f, 0}, TINTED},
    {"ridge", BOX(0.4f, 0.22f, 8.6f), .at = {0, 6.85f, 0}, .paint = PAINT_TIMBER_DARK},
    {"chimney", BOX(0.8f, 2.4f, 0.8f), .at = {1.5f, 5.8f, -1.8f}, .paint = PAINT_STONE_DARK},
};

static const part_t tall_house_parts[] = {
    {"ground floor", PIECE(ground_floor_model)},
    {"upper floor", BOX(6.9f, 1.9f, 8.1f), .at = {0, 3.85f, 0}, .paint = PAINT_SAND},
    {"studs", BOX(0.2f, 1.9f, 8.2f), .at = {-3.38f, 3.85f, 0}, .copies = 3, .step = {3.38f, 0, 0},
     .paint = PAINT_TIMBER_DARK},
    {"windows", PIECE(window_model), .at = {1.7f, 3.85f, 4.06f}, .copies = 2, .spin = 180,
     .mirror = true},
    {"gable", GABLE(6.9f, 4.05f, 2.3f), .yaw = 90, .at = {0, 4.8f, 0}, .paint = PAINT_SAND},
    {"roof", SLOPES(7.4f, 4.45f, 2.5f), .yaw = 90, .at = {0, 4.7f, 0}, TINTED},
    {"ridge", BOX(7.5f, 0.22f, 0.4f), .at = {0, 7.45f, 0}, .paint = PAINT_TIMBER_DARK},
    {"chimney", BOX(0.8f, 2, 0.8f), .at = {-2.2f, 7.2f, -0.9f}, .paint = PAINT_STONE_DARK},
};
const model_t house_models[HOUSE_VARIANTS] = {MODEL(cottage_parts), MODEL(gabled_house_parts),
                                              MODEL(tall_house_parts)};

static const part_t rampart_parts[] = {
    {"footing", BOX(RAMPART_LENGTH, 0.9f, 2.1f), .at = {0, 0.45f, 0}, .paint = PAINT_STONE_DARK},
    {"wall", BOX(RAMPART_LENGTH, 2.7f, 1.8f), .at = {0, 2.25f, 0}, .paint = PAINT_STONE},
    {"walk", BOX(RAMPART_LENGTH, 0.25f, 2.1f), .at = {0, 3.6f, 0}, .paint = PAINT_STONE_DARK},
    {"merlons", BOX(1.1f, 0.8f, 0.4f), .at = {1, 4.1f, 0.85f}, .copies = 2, .spin = 180,
     .mirror = true, .paint = PAINT_STONE},
};
const model_t rampart_model = MODEL(rampart_parts);

static const part_t gateway_parts[] = {
    {"arch", EXTRUSION(1.8f, {-5, 2.6f}, {-3, 2.6f}, {-2.4f, 3.7f}, {-1.2f, 4.4f}, {0, 4.6f},
                       {1.2f, 4.4f}, {2.4f, 3.7f}, {3, 2.6f}, {5, 2.6f}, {5, 5.6f}, {-5, 5.6f}),
     .paint = PAINT_STONE},
    {"walk", BOX(GATEWAY_LENGTH, 0.25f, 2.1f), .at = {0, 5.7f, 0}, .paint = PAINT_STONE_DARK},
    {"merlons", BOX(1.1f, 0.8f, 0.4f), .at = {2, 6.2f, 0.85f}, .copies = 2, .spin = 180,
     .mirror = true, .paint = PAINT_STONE},
    {"shield", EXTRUSION(2.3f, {-0.6f, 0.7f}, {-0.6f, -0.2f}, {0, -0.8f}, {0.6f, -0.2f},
                         {0.6f, 0.7f}), .at = {0, 5.6f, 0}, .paint = PAINT_GOLD},
};
const model_t gateway_model = MODEL(gateway_parts);

static const part_t wall_tower_parts[] = {
    {"footing", LATHE({2.65f, 0}, {2.45f, 1.1f}), .sides = 10, .paint = PAINT_STONE_DARK},
    {"drum", LATHE({2.4f, 1.1f}, {2.3f, 5.9f}), .sides = 10, .open = true, .paint = PAINT_STONE},
    {"hoarding", LATHE({2.3f, 5.7f}, {2.7f, 6.2f}, {2.7f, 7}), .sides = 10, .open = true,
     .paint = PAINT_STONE_DARK},
    {"loops", BOX(0.3f, 1.2f, 4.75f), .at = {0, 4, 0}, .copies = 2, .spin = 90, .paint = PAINT_INK},
    {"roof", LATHE({3.1f, 7}, {1.1f, 9}, {0, 11}), .sides = 10, TINTED},
    {"staff", ROD(0.05f), .sides = 3, .from = {0, 10.8f, 0}, .to = {0, 12.6f, 0},
     .paint = PAINT_TIMBER_DARK},
    {"pennant", EXTRUSION(0.04f, {0, -0.35f}, {1.7f, 0}, {0, 0.35f}), .at = {0, 12.2f, 0},
     .paint = PAINT_GOLD, .sway = 0.7f},
};
const model_t wall_tower_model = MODEL(wall_tower_parts);

static const part_t well_parts[] = {
    {"curb", LATHE({1, 0}, {1, 0.8f}), .paint = PAINT_STONE},
    {"water", LATHE({0.75f, 0.8f}, {0.75f, 0.82f}), .paint = PAINT_WATER_DEEP},
    {"posts", BOX(0.16f, 1.5f, 0.16f), .at = {0.85f, 1.5f, 0}, .mirror = true,
     .paint = PAINT_TIMBER_DARK},
    {"roof", GABLE(2.3f, 0.9f, 0.7f), .yaw = 90, .at = {0, 2.2f, 0}, .paint = PAINT_RUST},
};
const model_t well_model = MODEL(well_parts);

static const part_t ground_square_parts[] = {
    {"slab", BOX(2, 0.02f, 2), TINTED},
};
const model_t ground_square_model = MODEL(ground_square_parts);

static const part_t ground_disc_parts[] = {
    {"slab", LATHE({1, 0}, {1, 0.01f}), .sides = 16, TINTED},
};
const model_t ground_disc_model = MODEL(ground_disc_parts);

static const part_t cobbles_parts[] = {
    {"dark", BOX(0.55f, 0.02f, 0.38f), .at = {0.4f, 0.03f, 0}, .copies = 3, .spin = 90,
     .step = {0.3f, 0, 0.2f}, .paint = PAINT_STONE_DARK},
    {"pale", BOX(0.5f, 0.02f, 0.4f), .at = {-0.3f, 0.03f, 0.75f}, .copies = 2, .spin = 180,
     .step = {-0.6f, 0, 0}, .paint = PAINT_SAND},
};
const model_t cobbles_model = MODEL(cobbles_parts);
// clang-format on
