// What is built on the tournament ground: fences, stands, tents and the castle.
#include "art/scenery/props.h"

static const part_t fence_parts[] = {
    {"post", LATHE({0.11f, 0}, {0.11f, 0.82f}, {0, 0.92f}), .open = true, .sides = 4,
     .at = {-FENCE_LENGTH / 2, 0, 0}, .paint = PAINT_TIMBER},
    {"rail", BOX(FENCE_LENGTH, 0.12f, 0.07f), .at = {0, 0.33f, 0}, .copies = 2,
     .step = {0, 0.34f, 0}, .paint = PAINT_TIMBER_LIGHT},
};
const model_t fence_model = MODEL(fence_parts);

#define DRAPE                                                       \
    {-0.62f, 0.75f}, {-0.62f, 0.26f}, {0, 0.08f}, {0.62f, 0.26f}, { \
        0.62f, 0.75f                                                \
    }

static const part_t draped_fence_parts[] = {
    {"fence", PIECE(fence_model)},
    {"drape", EXTRUSION(0.11f, DRAPE), TINTED},
    {"lozenge", BOX(0.2f, 0.2f, 0.13f), .roll = 45, .at = {0, 0.46f, 0}, .paint = PAINT_GOLD},
};
const model_t draped_fence_model = MODEL(draped_fence_parts);

static const part_t far_fence_parts[] = {
    {"post", LATHE({0.12f, 0}, {0.1f, 0.87f}), .sides = 3, .at = {-FENCE_LENGTH / 2, 0, 0},
     .paint = PAINT_TIMBER},
    {"rail", EXTRUSION(0, {-1, 0.26f}, {1, 0.26f}, {1, 0.4f}, {-1, 0.4f}), .copies = 2,
     .step = {0, 0.34f, 0}, .paint = PAINT_TIMBER_LIGHT, .glow = 0.15f},
};
const model_t far_fence_model = MODEL(far_fence_parts);

static const part_t far_draped_fence_parts[] = {
    {"fence", PIECE(far_fence_model)},
    {"drape", EXTRUSION(0, DRAPE), .at = {0, 0, 0.04f}, .copies = 2, .spin = 180, TINTED},
    {"lozenge", EXTRUSION(0, {-0.14f, 0.46f}, {0, 0.32f}, {0.14f, 0.46f}, {0, 0.6f}),
     .at = {0, 0, 0.07f}, .copies = 2, .spin = 180, .paint = PAINT_GOLD},
};
const model_t far_draped_fence_model = MODEL(far_draped_fence_parts);

static const part_t bunting_pole_parts[] = {
    {"pole", ROD(0.06f), .open = true, .to = {0, 3.1f, 0}, .taper = 0.3f, .sides = 5,
     .paint = PAINT_TIMBER},
    {"finial", BALL(0.1f, 0.12f, 0.1f), .sides = 5, .at = {0, 3.16f, 0}, .paint = PAINT_GOLD,
     .shine = 0.6f},
};
const model_t bunting_pole_model = MODEL(bunting_pole_parts);

static ty_vec3 on_bunting_line(float share) {
    const float height = 2.95f, sag = 0.55f;
    return V3((share - 0.5f) * BUNTING_LENGTH, height - 4 * sag * share * (1 - share), 0);
}

static void build_bunting(mesh_t *out, const model_t *self) {
    static const uint32_t paints[] = {PAINT_CRIMSON, PAINT_CREAM, PAINT_BLUE, PAINT_GOLD};
    kit_add(out, &(part_t){"pole", PIECE(bunting_pole_model), .at = {-BUNTING_LENGTH / 2, 0, 0}});
    for (int i = 0; i < self->count; i++) {
        ty_vec3 from = on_bunting_line((float)i / (float)self->count);
        ty_vec3 to = on_bunting_line((float)(i + 1) / (float)self->count);
        float drop = (to.y - from.y) * 0.4f;
        kit_add(out, &(part_t){"cord",
                               EXTRUSION(0, {from.x, from.y}, {to.x, to.y}, {to.x, to.y + 0.025f},
                                         {from.x, from.y + 0.025f}),
                               .paint = PAINT_LEATHER});
        kit_add(out,
                &(part_t){"pennant", EXTRUSION(0, {-0.19f, -drop}, {0, -0.46f}, {0.19f, drop}),
                          .at = ty_vec3_lerp(from, to, 0.5f),
                          .paint = paints[i % TY_COUNT_OF(paints)], .sway = 0.6f, .glow = 0.3f});
    }
}
const model_t bunting_model = {.build = build_bunting, .count = 12};

#define TIER(quality)                                                                 \
    BOX(STAND_LENGTH, ((quality) + 1) * STAND_RISE, STAND_RUN),                       \
        .at = {0, ((quality) + 1) * STAND_RISE / 2, -((quality) + 0.5f) * STAND_RUN}, \
        .paint = PAINT_TIMBER

static const part_t stand_parts[] = {
    {"low tier", TIER(0)},
    {"middle tier", TIER(1)},
    {"high tier", TIER(2)},
    {"bench", BOX(STAND_LENGTH + 0.16f, 0.07f, 0.5f), .at = {0, STAND_RISE, -0.2f},
     .copies = STAND_TIERS, .step = {0, STAND_RISE, -STAND_RUN}, .paint = PAINT_TIMBER_LIGHT},
    {"back post", BOX(0.15f, 2.3f, 0.15f), .at = {-4, 1.15f, -2.7f}, .copies = 5, .step = {2, 0, 0},
     .paint = PAINT_TIMBER_DARK},
    {"back cloth", BOX(STAND_LENGTH, 0.6f, 0.05f), .at = {0, 1.85f, -2.7f}, TINTED},
    {"valance",
     EXTRUSION(0, {-0.5f, 0.42f}, {-0.5f, 0.2f}, {0, 0.05f}, {0.5f, 0.2f}, {0.5f, 0.42f}),
     .at = {-3.5f, 0, 0.06f}, .copies = 4, .step = {2, 0, 0}, TINTED},
    {"pale valance",
     EXTRUSION(0, {-0.5f, 0.42f}, {-0.5f, 0.2f}, {0, 0.05f}, {0.5f, 0.2f}, {0.5f, 0.42f}),
     .at = {-2.5f, 0, 0.06f}, .copies = 4, .step = {2, 0, 0}, .paint = PAINT_CREAM},
};
const model_t stand_model = MODEL(stand_parts);

// Across the stand: from the front eave, over the ridge, to the back.
#define AWNING                                                                             \
    EXTRUSION(0.75f, {-0.3f, 3.05f}, {-0.3f, 3.35f}, {1.6f, 4.4f}, {3, 3.65f}, {3, 3.35f}, \
              {2.95f, 3.6f}, {1.6f, 4.33f}, {-0.25f, 3.3f}),                               \
        .yaw = 90, .step = {1.5f, 0, 0}, .glow = 0.2f

static const part_t canopy_parts[] = {
    {"front pole", BOX(0.13f, 3.45f, 0.13f), .at = {4, 1.72f, 0}, .mirror = true,
     .paint = PAINT_TIMBER_DARK},
    {"back pole", BOX(0.13f, 3.75f, 0.13f), .at = {4, 1.87f, -2.7f}, .mirror = true,
     .paint = PAINT_TIMBER_DARK},
    {"bright stripe", AWNING, .at = {-3.75f, 0, 0}, .copies = 6, TINTED},
    {"pale stripe", AWNING, .at = {-3, 0, 0}, .copies = 5, .paint = PAINT_CREAM},
    {"staff", ROD(0.035f), .open = true, .from = {4, 4.3f, -1.6f}, .to = {4, 5.5f, -1.6f},
     .sides = 3, .mirror = true, .paint = PAINT_TIMBER_DARK},
    {"pennon", EXTRUSION(0, {0, -0.2f}, {1, 0}, {0, 0.2f}), .at = {-4, 5.25f, -1.6f}, .copies = 2,
     .step = {8, 0, 0}, .paint = PAINT_GOLD, .sway = 1, .glow = 0.3f},
};
const model_t canopy_model = MODEL(canopy_parts);

#define STRIPED .sides = 16, TINTED, .stripe = PAINT_CREAM

static const part_t pavilion_parts[] = {
    {"wall", LATHE({1.85f, 0}, {1.65f, 1.9f}), .open = true, STRIPED},
    {"valance", LATHE({1.9f, 1.68f}, {1.9f, 1.95f}), .open = true, .sides = 16,
     .paint = PAINT_GOLD},
    {"roof", LATHE({1.92f, 1.95f}, {0.85f, 2.7f}, {0, 3.7f}), STRIPED},
    {"door", EXTRUSION(0.1f, {-0.55f, 0}, {0.55f, 0}, {0, 1.66f}), .pitch = -6, .at = {0, 0, 1.79f},
     .paint = PAINT_LEATHER_DARK},
    {"staff", ROD(0.035f), .open = true, .from = {0, 3.6f, 0}, .to = {0, 4.5f, 0}, .sides = 3,
     .paint = PAINT_TIMBER_DARK},
    {"pennon", EXTRUSION(0, {0, -0.18f}, {0.9f, 0}, {0, 0.18f}), .at = {0, 4.28f, 0}, TINTED,
     .sway = 1, .glow = 0.3f},
};
const model_t pavilion_model = MODEL(pavilion_parts);

static const part_t banner_parts[] = {
    {"pole", PIECE(bunting_pole_model), .stretch = {1, 1.2f, 1}},
    {"yard", BOX(1, 0.06f, 0.06f), .at = {0, 3.42f, 0.07f}, .paint = PAINT_TIMBER_DARK},
    {"cloth",
     EXTRUSION(0.02f, {-0.42f, 0}, {-0.42f, -1.8f}, {0, -1.45f}, {0.42f, -1.8f}, {0.42f, 0}),
     .at = {0, 3.4f, 0.14f}, TINTED, .sway = 0.3f, .glow = 0.2f},
    {"lozenge", EXTRUSION(0.08f, {0, -0.35f}, {-0.24f, -0.72f}, {0, -1.09f}, {0.24f, -0.72f}),
     .at = {0, 3.4f, 0.14f}, .paint = PAINT_GOLD, .sway = 0.18f},
};
const model_t banner_model = MODEL(banner_parts);

// Plain and dark, so that a target stands out against it.
static const part_t backstop_parts[] = {
    {"post", PIECE(bunting_pole_model), .stretch = {1.4f, 1.15f, 1.4f}, .at = {-4.8f, 0, 0.1f},
     .copies = 4, .step = {3.2f, 0, 0}},
    {"fold",
     EXTRUSION(3.1f, {-0.4f, 0}, {-0.27f, 0.07f}, {-0.1f, 0.01f}, {0.12f, 0.09f}, {0.4f, 0},
               {0, -0.03f}),
     .pitch = 90, .at = {-4.4f, 1.65f, 0}, .copies = 12, .step = {0.8f, 0, 0}, TINTED},
    {"valance", EXTRUSION(0, {-0.2f, 3.25f}, {-0.2f, 3}, {0, 2.88f}, {0.2f, 3}, {0.2f, 3.25f}),
     .at = {-4.6f, 0, 0.08f}, .copies = 24, .step = {0.4f, 0, 0}, .paint = PAINT_GOLD_DARK},
};
const model_t backstop_model = MODEL(backstop_parts);

static const part_t hay_bale_parts[] = {
    {"straw", BOX(1.1f, 0.5f, 0.6f), .bevel = 0.07f, .at = {0, 0.25f, 0}, .paint = PAINT_STRAW},
    {"twine", BOX(0.045f, 0.49f, 0.6f), .at = {0.27f, 0.26f, 0}, .stretch = {1, 1, 1.02f},
     .mirror = true, .paint = PAINT_STRAW_DARK},
};
const model_t hay_bale_model = MODEL(hay_bale_parts);

static const part_t hay_stack_parts[] = {
    {"lower", PIECE(hay_bale_model), .yaw = 4, .at = {0.58f, 0, 0}, .mirror = true},
    {"upper", PIECE(hay_bale_model), .yaw = -9, .at = {0.05f, 0.5f, 0}},
};
const model_t hay_stack_model = MODEL(hay_stack_parts);

/// A stack with straws astray, for where an archer's zoom sees it close.
static const part_t loose_hay_parts[] = {
    {"stack", PIECE(hay_stack_model)},
    {"top straws", ROD(0.022f), .from = {-0.25f, 1, 0.05f}, .to = {-0.05f, 1.04f, 0.2f}, .taper = 1,
     .sides = 3, .copies = 9, .spin = 67, .paint = PAINT_STRAW},
    {"side straws", ROD(0.02f), .from = {0.53f, 0.68f, 0.2f}, .to = {0.6f, 0.5f, 0.3f}, .taper = 1,
     .sides = 3, .copies = 4, .step = {-0.02f, 0.1f, 0}, .mirror = true, .paint = PAINT_STRAW},
    {"lower grain", ROD(0.014f), .from = {0.12f, 0.12f, 0.35f}, .to = {0.7f, 0.15f, 0.31f},
     .taper = 1, .sides = 3, .copies = 4, .step = {0.11f, 0.085f, 0}, .mirror = true,
     .paint = PAINT_STRAW_DARK},
    {"upper grain", ROD(0.014f), .from = {0.45f, 0.62f, 0.38f}, .to = {-0.15f, 0.64f, 0.3f},
     .taper = 1, .sides = 3, .copies = 4, .step = {-0.1f, 0.085f, 0}, .paint = PAINT_STRAW_DARK},
};
const model_t loose_hay_model = MODEL(loose_hay_parts);

static const part_t keg_parts[] = {
    {"staves", LATHE({0.28f, 0}, {0.36f, 0.4f}, {0.28f, 0.8f}), .sides = 10, .paint = PAINT_TIMBER,
     .stripe = PAINT_TIMBER_LIGHT},
    {"hoop", LATHE({0.335f, 0.17f}, {0.335f, 0.23f}), .open = true, .sides = 10, .copies = 2,
     .step = {0, 0.4f, 0}, .paint = PAINT_STEEL_DARK},
};
const model_t keg_model = MODEL(keg_parts);

static const part_t lance_rack_parts[] = {
    {"upright", BOX(0.1f, 1.3f, 0.1f), .at = {0.8f, 0.65f, 0}, .mirror = true,
     .paint = PAINT_TIMBER_DARK},
    {"bar", BOX(1.8f, 0.09f, 0.12f), .at = {0, 1.15f, 0}, .paint = PAINT_TIMBER},
    {"lance", LATHE({0.03f, 0}, {0.03f, 0.45f}, {0.11f, 0.5f}, {0.05f, 0.7f}, {0, 2.4f}),
     .open = true, .sides = 6, .pitch = -16, .at = {-0.51f, 0, 0.44f}, .copies = 4,
     .step = {0.34f, 0, 0}, TINTED, .stripe = PAINT_CREAM},
};
const model_t lance_rack_model = MODEL(lance_rack_parts);

static const part_t tower_parts[] = {
    {"shaft", LATHE({3.6f, -6}, {3, 15}, {3.8f, 16.5f}, {3.8f, 18}), .paint = PAINT_STONE},
    {"roof", LATHE({4.3f, 18}, {0, 26}), TINTED},
    {"window", BOX(0.9f, 2.2f, 0.5f), .at = {0, 11.5f, 2.8f}, .paint = PAINT_INK},
    {"pennon", EXTRUSION(0, {0, -1.6f}, {0.25f, 0.6f}, {3.6f, 1.2f}, {0, 2}), .at = {0, 27, 0},
     .paint = PAINT_GOLD},
};
static const model_t tower_model = MODEL(tower_parts);

static const part_t castle_parts[] = {
    {"curtain wall", BOX(48, 16, 30), .at = {0, 2, 0}, .paint = PAINT_STONE},
    {"merlon", BOX(1.9f, 1.6f, 1.2f), .at = {-19.25f, 10.8f, 14.4f}, .copies = 12,
     .step = {3.5f, 0, 0}, .paint = PAINT_STONE},
    {"gate", EXTRUSION(0.6f, {-2.4f, -3}, {2.4f, -3}, {2.4f, 4.5f}, {0, 7}, {-2.4f, 4.5f}),
     .at = {0, 0, 15}, .paint = PAINT_LEATHER_DARK},
    {"corner tower", PIECE(tower_model), .at = {24, 0, 15}, .copies = 2, .step = {0, 0, -30},
     .mirror = true, .paint = PAINT_BLUE},
    {"gate tower", PIECE(tower_model), .stretch = {0.75f, 0.75f, 0.75f}, .at = {6.5f, 0, 15.5f},
     .mirror = true, .paint = PAINT_CRIMSON},
    {"keep", BOX(20, 24, 14), .at = {-2, 12, -3}, .paint = PAINT_STONE},
    {"keep roof", EXTRUSION(21, {-8, 0}, {8, 0}, {0, 8}), .yaw = 90, .at = {-2, 24, -3},
     .paint = PAINT_BLUE},
    {"keep window", BOX(1.2f, 3, 0.4f), .at = {-8, 18, 4}, .copies = 3, .step = {5, 0, 0},
     .paint = PAINT_INK},
    {"great tower", PIECE(tower_model), .stretch = {1.3f, 1.8f, 1.3f}, .at = {9, 0, 1},
     .paint = PAINT_CRIMSON},
    {"turret", PIECE(tower_model), .stretch = {0.7f, 1.4f, 0.7f}, .at = {-12, 0, 4},
     .paint = PAINT_BLUE},
};
const model_t castle_model = MODEL(castle_parts);

// Raked into the sand, and faint, so that the balls have all the contrast.
#define RAKED(inner, outer) \
    LATHE({outer, 0.004f}, {inner, 0.004f}, {outer, 0.004f}), .sides = 48, .paint = PAINT_SAND_RAKED

// In short lengths, since low quality finds shadows only at corners.
static const part_t chalk_line_parts[] = {
    {"length", EXTRUSION(0, {0, 0}, {0.548f, 0}, {0.548f, 0.07f}, {0, 0.07f}), .pitch = 90,
     .at = {-5.48f, 0.004f, 5.41f}, .copies = 20, .step = {0.548f, 0, 0}, .paint = PAINT_CREAM},
};
static const model_t chalk_line = MODEL(chalk_line_parts);

static const part_t ring_emblem_parts[] = {
    {"inner circle", RAKED(1.3f, 1.42f)},
    {"outer circle", RAKED(3.9f, 3.97f)},
    {"ray", EXTRUSION(0, {-0.2f, 0.2f}, {0, 0}, {0.2f, 0.2f}, {0, 1.15f}), .pitch = 90,
     .at = {0, 0.004f, 0}, .copies = 4, .spin = 90, .paint = PAINT_SAND_RAKED},
    {"boundary", PIECE(chalk_line), .copies = 4, .spin = 90},
};
const model_t ring_emblem_model = MODEL(ring_emblem_parts);
