// What grows on the tournament ground, and the land and sky around it.
#include "art/scenery/props.h"

#include "tiltyard/random.h"

#define SHADED_LEAVES .paint = PAINT_TINT_DIMMED, .tinted = true

static const part_t oak_parts[] = {
    {"trunk", LATHE({0.42f, 0}, {0.24f, 0.7f}, {0.2f, 3}), .open = true, .sides = 5,
     .paint = PAINT_TIMBER_DARK},
    {"crown", BALL(1.9f, 1.7f, 1.9f), .sides = 7, .pitch = 20, .at = {0, 4.2f, 0}, TINTED},
    {"bough", BALL(1.35f, 1.15f, 1.35f), .sides = 6, .pitch = 35, .roll = 20, .at = {1.25f, 3, 0},
     .copies = 3, .spin = 125, .step = {0, 0.2f, 0}, SHADED_LEAVES},
};
const model_t oak_model = MODEL(oak_parts);

static const part_t far_oak_parts[] = {
    {"trunk", LATHE({0.36f, 0}, {0.2f, 3}), .sides = 3, .open = true, .paint = PAINT_TIMBER_DARK},
    {"crown", LATHE({0, 1.9f}, {2.4f, 2.9f}, {1.7f, 4.9f}, {0, 5.9f}), .sides = 6, .pitch = 5,
     TINTED},
};
const model_t far_oak_model = MODEL(far_oak_parts);

static const part_t furthest_oak_parts[] = {
    {"crown", LATHE({1.9f, 1.2f}, {2.3f, 4}, {0, 5.9f}), .sides = 5, .open = true, .smooth = true,
     TINTED},
};
const model_t furthest_oak_model = MODEL(furthest_oak_parts);

static const part_t far_pine_parts[] = {
    {"cone", LATHE({1.95f, 0.7f}, {0, 7.2f}), .sides = 5, .open = true, TINTED},
};
const model_t far_pine_model = MODEL(far_pine_parts);

static const part_t pine_parts[] = {
    {"trunk", ROD(0.22f), .open = true, .to = {0, 1.4f, 0}, .sides = 4, .paint = PAINT_TIMBER_DARK},
    {"skirt", LATHE({1.8f, 1.1f}, {0, 4.3f}), .sides = 7, SHADED_LEAVES},
    {"waist", LATHE({1.4f, 2.8f}, {0, 5.7f}), .sides = 7, .yaw = 25, TINTED},
    {"tip", LATHE({0.95f, 4.5f}, {0, 7.2f}), .sides = 7, TINTED},
};
const model_t pine_model = MODEL(pine_parts);

static const part_t grove_parts[] = {
    {"round tree", LATHE({1, -2.5f}, {2.5f, -0.5f}, {1.9f, 1.7f}, {0, 2.8f}), .sides = 5,
     .open = true, .at = {2.4f, 2.5f, 0}, .copies = 3, .spin = 130, .step = {0.9f, -0.25f, 0},
     TINTED},
    {"fir", LATHE({1.9f, 0}, {0, 7.5f}), .open = true, .sides = 5, .at = {0.5f, 0, 3.6f},
     .copies = 3, .spin = 105, .step = {0, -0.6f, 1}, .paint = PAINT_LEAF_DARK},
};
const model_t grove_model = MODEL(grove_parts);

static const part_t bush_parts[] = {
    {"clump", BALL(0.62f, 0.55f, 0.62f), .sides = 6, .pitch = 25, .at = {0, 0.35f, 0}, TINTED},
    {"side", BALL(0.42f, 0.38f, 0.42f), .sides = 6, .roll = 30, .at = {0.55f, 0.2f, 0}, .copies = 2,
     .spin = 140, SHADED_LEAVES},
};
const model_t bush_model = MODEL(bush_parts);

static const part_t tuft_parts[] = {
    {"blade", LATHE({0.04f, 0}, {0, 0.24f}), .open = true, .sides = 3, .roll = -22,
     .at = {0.04f, 0, 0}, .copies = 4, .spin = 95, .step = {0.01f, -0.015f, 0},
     .paint = PAINT_GRASS_MOWN, .sway = 0.15f, .glow = 0.55f},
};
const model_t tuft_model = MODEL(tuft_parts);

static const part_t flowers_parts[] = {
    {"leaves", PIECE(tuft_model)},
    {"bloom", LATHE({0, 0.1f}, {0.06f, 0.17f}), .sides = 5, .at = {0.1f, 0, 0}, .copies = 3,
     .spin = 130, .step = {0.05f, -0.03f, 0}, TINTED, .sway = 0.1f, .glow = 0.3f},
};
const model_t flowers_model = MODEL(flowers_parts);

static const part_t pebbles_parts[] = {
    {"pebble", LATHE({0.045f, 0}, {0, 0.025f}), .open = true, .sides = 5, .stretch = {1.3f, 1, 1},
     .at = {0.1f, 0, 0}, .copies = 3, .spin = 140, .step = {0.11f, 0, 0}, .paint = PAINT_SAND_DARK},
};
const model_t pebbles_model = MODEL(pebbles_parts);

/// Rough ground: rings of points down from a summit, each pushed a little out of place.
typedef struct mound {
    kit_point_t rings[5]; ///< Radius and height, from the top down.
    uint32_t paints[4];   ///< Between the rings.
    float roughness;
} mound_t;

static ty_vec3 mound_point(const mound_t *mound, int sides, int ring, int side) {
    side = mound->rings[ring].x > 0 ? side % sides : 0;
    uint64_t index = (uint64_t)ring * (uint64_t)sides + (uint64_t)side;
    float yaw = TY_TAU * ((float)side + 0.5f * (float)ring) / (float)sides;
    float radius = mound->rings[ring].x * (1 + mound->roughness * (ty_random_at(1, index) - 0.5f));
    float height =
        mound->rings[ring].y * (1 + mound->roughness * (ty_random_at(2, index) - 0.5f) / 2);
    return V3(radius * sinf(yaw), height, radius * cosf(yaw));
}

static void build_mound(mesh_t *out, const model_t *self) {
    const mound_t *mound = self->recipe;
    for (int ring = 0; ring < TY_COUNT_OF(mound->paints); ring++) {
        for (int side = 0; side < self->count; side++) {
            ty_vec3 strip[] = {mound_point(mound, self->count, ring, side),
                               mound_point(mound, self->count, ring + 1, side),
                               mound_point(mound, self->count, ring, side + 1),
                               mound_point(mound, self->count, ring + 1, side + 1)};
            color_t paint = HEX(mound->paints[ring]);
            mesh_add_face(out, strip, 3, paint, (surface_t){0});
            mesh_add_face(out, (ty_vec3[]){strip[2], strip[1], strip[3]}, 3, paint, (surface_t){0});
        }
    }
}

static const mound_t hill = {
    .rings = {{0, 1}, {0.25f, 0.93f}, {0.5f, 0.62f}, {0.75f, 0.24f}, {1, 0}},
    .paints = {PAINT_HILL, PAINT_HILL, PAINT_HILL, PAINT_GRASS},
    .roughness = 0.16f};
const model_t hill_model = {.build = build_mound, .recipe = &hill, .count = 11};

static const mound_t mountain = {
    .rings = {{0, 1}, {0.17f, 0.78f}, {0.36f, 0.52f}, {0.62f, 0.26f}, {1, 0}},
    .paints = {PAINT_WHITE, PAINT_MOUNTAIN, PAINT_MOUNTAIN, PAINT_MOUNTAIN},
    .roughness = 0.55f};
const model_t mountain_model = {.build = build_mound, .recipe = &mountain, .count = 7};

#define PUFF(radius)                                                          \
    LATHE({0.8f, 0}, {1, 0.25f}, {0.85f, 0.65f}, {0.48f, 0.93f}, {0, 1.02f}), \
        .stretch = {radius, radius, radius}, .smooth = true, TINTED, .glow = 0.85f

static const part_t cloud_parts[] = {
    {"crown", PUFF(0.42f), .at = {-0.08f, 0, 0}},
    {"shoulder", PUFF(0.3f), .at = {0.36f, 0, 0.1f}},
    {"other shoulder", PUFF(0.25f), .at = {-0.52f, 0, 0.06f}},
    {"wisp", PUFF(0.16f), .at = {0.72f, 0, 0}, .mirror = true},
};
const model_t cloud_model = MODEL(cloud_parts);
