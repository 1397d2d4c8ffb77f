// The range's own models, and the cloth and leaves that show its wind.
#include "art/range.h"

#include "art/kit.h"
#include "engine/render/effects.h"
#include "tiltyard/random.h"

// clang-format off
static const part_t boss_parts[] = {
    {"straw", LATHE({1.03f, -0.19f}, {1.075f, -0.15f}, {1.055f, -0.11f}, {1.085f, -0.05f}, {1.05f, -0.004f}),
     .sides = 36, .pitch = 90, .paint = PAINT_STRAW, .stripe = PAINT_STRAW_SHADE, .glow = 0.15f},
};

static const part_t tie_part = {"tie", BOX(0.024f, 0.088f, 0.196f), .paint = PAINT_LEATHER};

static const part_t beam_parts[] = {
    {"beam", BOX(2, 2, 1), .at = {0, 0, 0.5f}, TINTED},
};
static const model_t beam_model = MODEL(beam_parts);

/// Straw heaped round a foot of the stand, a metre across.
static const part_t heap_parts[] = {
    {"heap", LATHE({0.5f, 0}, {0.36f, 0.17f}, {0.12f, 0.28f}), .sides = 7, .paint = PAINT_STRAW_DARK},
    {"stalks", ROD(0.035f), .from = {0.2f, 0.24f, 0}, .to = {0.6f, 0.04f, 0.2f}, .taper = 1, .sides = 3, .copies = 7, .spin = 51, .paint = PAINT_STRAW},
};
static const model_t heap_model = MODEL(heap_parts);

static const part_t finial_parts[] = {
    {"ball", BALL(1, 1.2f, 1), .sides = 6, .paint = PAINT_GOLD, .shine = 0.8f},
};
static const model_t finial_model = MODEL(finial_parts);

static const part_t scallop_parts[] = {
    {"scallop", EXTRUSION(0.04f, {-0.5f, 0}, {-0.5f, -0.45f}, {-0.3f, -0.7f}, {0, -0.8f}, {0.3f, -0.7f}, {0.5f, -0.45f}, {0.5f, 0}),
     TINTED, .glow = 0.2f},
};
static const model_t scallop_model = MODEL(scallop_parts);

static const part_t leaf_parts[] = {
    {"blade", EXTRUSION(0.03f, {0, -0.5f}, {0.27f, -0.12f}, {0.2f, 0.22f}, {0, 0.55f}, {-0.2f, 0.22f}, {-0.27f, -0.12f}),
     TINTED, .glow = 0.5f},
};
static const model_t leaf_model = MODEL(leaf_parts);

static const part_t platform_parts[] = {
    {"planks", BOX(0.38f, 0.08f, 7), .bevel = 0.015f, .at = {-2.4f, -1.8f, -2.6f}, .copies = 13, .step = {0.4f, 0, 0}, .paint = PAINT_TIMBER_LIGHT},
    {"joists", BOX(5.1f, 0.1f, 7), .at = {0, -1.88f, -2.6f}, .paint = PAINT_TIMBER_DARK},
    {"legs", BOX(0.2f, 9, 0.2f), .at = {2.4f, -6.4f, -5.9f}, .copies = 2, .step = {0, 0, 6.6f}, .mirror = true, .paint = PAINT_TIMBER_DARK},
    {"rail", BOX(5.2f, 0.05f, 0.12f), .bevel = 0.015f, .at = {0, -1.39f, -6}, .paint = PAINT_TIMBER},
    {"blue scallops", PIECE(scallop_model), .stretch = {0.2f, 0.2f, 0.2f}, .at = {-2.4f, -1.41f, -5.93f}, .copies = 13, .step = {0.4f, 0, 0}, .paint = PAINT_BLUE},
    {"cream scallops", PIECE(scallop_model), .stretch = {0.2f, 0.2f, 0.2f}, .at = {-2.2f, -1.41f, -5.93f}, .copies = 12, .step = {0.4f, 0, 0}, .paint = PAINT_CREAM},
    {"balusters", BOX(0.06f, 0.4f, 0.06f), .at = {-2.25f, -1.6f, -6}, .copies = 10, .step = {0.5f, 0, 0}, .paint = PAINT_TIMBER_DARK},
};
const model_t platform_model = MODEL(platform_parts);
// clang-format on

/// From the centre out.
typedef struct face_paints {
    uint32_t few[MAX_TARGET_RINGS]; ///< Light and dark by turns.
    uint32_t ten[MAX_TARGET_RINGS]; ///< A face of ten rings has the sport's own colours.
} face_paints_t;

static const face_paints_t PLAIN_FACE = {
    .few = {PAINT_GOLD, PAINT_CRIMSON, PAINT_CREAM, PAINT_BLUE, PAINT_CREAM, PAINT_CRIMSON,
            PAINT_CREAM, PAINT_BLUE, PAINT_CREAM},
    .ten = {PAINT_GOLD, PAINT_GOLD, PAINT_CRIMSON, PAINT_CRIMSON, PAINT_BLUE_LIGHT,
            PAINT_BLUE_LIGHT, PAINT_INK, PAINT_INK, PAINT_CREAM, PAINT_CREAM},
};

#define FACE_SIDES 48
#define TIES 12
#define LINE_WIDTH 0.011f

static ty_vec3 on_face(float radius, int side) {
    float angle = TY_TAU * (float)side / FACE_SIDES;
    return V3(radius * cosf(angle), radius * sinf(angle), 0);
}

static void add_band(mesh_t *out, float inner, float outer, uint32_t paint) {
    for (int i = 0; i < FACE_SIDES; i++) {
        ty_vec3 corners[] = {on_face(outer, i), on_face(outer, i + 1), on_face(inner, i + 1),
                             on_face(inner, i)};
        mesh_add_face(out, corners, inner > 0 ? 4 : 3, HEX(paint), (surface_t){.glow = 110});
    }
}

uint32_t target_ring_paint(int ring, int rings, bool golden) {
    if (golden) {
        return ring == 0 ? PAINT_CRIMSON : ring % 2 ? PAINT_GOLD_LIGHT : PAINT_GOLD;
    }
    return (rings == MAX_TARGET_RINGS ? PLAIN_FACE.ten : PLAIN_FACE.few)[ring];
}

/// A line lies inside the ring that it bounds, since it scores as that ring.
static void build_target(mesh_t *out, int rings, bool golden) {
    float width = 1 / (float)rings;
    for (int ring = 0; ring < rings; ring++) {
        uint32_t paint = target_ring_paint(ring, rings, golden);
        uint32_t line = golden ? PAINT_CRIMSON_DARK : paint == PAINT_INK ? PAINT_STEEL : PAINT_INK;
        float inner = (float)ring * width, outer = inner + width;
        if (ring == 0) {
            inner = width / 2;
            add_band(out, 0, inner - LINE_WIDTH / 2, paint);
            add_band(out, inner - LINE_WIDTH / 2, inner, PAINT_GOLD_DARK);
        }
        add_band(out, inner, outer - LINE_WIDTH, paint);
        add_band(out, outer - LINE_WIDTH, outer, line);
    }
    kit_add(out, &boss_parts[0]);
    for (int i = 0; i < TIES; i++) {
        part_t tie = tie_part;
        tie.at = v3_step(on_face(1.048f, i * FACE_SIDES / TIES + 2), V3(0, 0, -1), 0.095f);
        tie.roll = 360.0f * ((float)i + 0.5f) / TIES + 90;
        kit_add(out, &tie);
    }
}

static void build_plain(mesh_t *out, const model_t *self) {
    build_target(out, self->count, false);
}

static void build_golden(mesh_t *out, const model_t *self) {
    build_target(out, self->count, true);
}

#define FACE(how, rings) \
    { .build = (how), .count = (rings) }
#define FACES(how)                                                                          \
    {                                                                                       \
        FACE(how, 1), FACE(how, 2), FACE(how, 3), FACE(how, 4), FACE(how, 5), FACE(how, 6), \
            FACE(how, 7), FACE(how, 8), FACE(how, 9), FACE(how, 10)                         \
    }

const model_t target_models[2][MAX_TARGET_RINGS] = {FACES(build_plain), FACES(build_golden)};

static void add_beam(scene_t *scene, ty_vec3 from, ty_vec3 to, float thickness, uint32_t paint) {
    scene_add_model(scene, &beam_model, transform_between(from, to, thickness / 2),
                    (material_t){.tint = HEX(paint)});
}

/// Heaps straw round a foot of the stand, since from afar its shadow is too thin to ground it.
static void ground_foot(scene_t *scene, ty_vec3 foot, float radius) {
    foot.y = 0;
    scene_add_model(scene, &heap_model, PLACE(.at = foot, .scale = 0.55f * sqrtf(radius)),
                    (material_t){.no_shadow = true});
}

void range_draw_stand(scene_t *scene, ty_vec3 centre, float radius) {
    float thick = 0.095f * radius, behind = centre.z - STAND_SETBACK * radius;
    ty_vec3 top = {centre.x, centre.y + 1.2f * radius, behind};
    float splay = 0.45f * top.y;
    for (int side = -1; side <= 1; side += 2) {
        ty_vec3 foot = {centre.x + (float)side * splay, -thick, behind};
        add_beam(scene, foot, top, thick, PAINT_TIMBER);
        ground_foot(scene, foot, radius);
    }
    ty_vec3 back_foot = {centre.x, -thick, behind - splay};
    add_beam(scene, back_foot, top, thick, PAINT_TIMBER_DARK);
    ground_foot(scene, back_foot, radius);
    effect_disc(scene, V3(centre.x, 0, behind), 2.4f * splay, 0.8f,
                color_fade(HEX(PAINT_LEATHER_DARK), 0.45f));
    ty_vec3 ledge = {centre.x, centre.y - TARGET_RIM * radius, centre.z - 0.14f * radius};
    add_beam(scene, v3_step(ledge, V3(-1, 0, 0), splay), v3_step(ledge, V3(1, 0, 0), splay), thick,
             PAINT_TIMBER_DARK);
}

void range_draw_stalk(scene_t *scene, transform_t transform, float length) {
    add_beam(scene, transform_point(transform, V3(0, 0, -0.1f)),
             transform_point(transform, V3(0, -length, -0.1f)), 0.12f, PAINT_TIMBER);
}

void range_draw_rail(scene_t *scene, ty_vec3 centre, float reach, color_t stripes) {
    const float scallop_width = 0.55f, thick = 0.16f;
    add_beam(scene, v3_step(centre, V3(-1, 0, 0), reach), v3_step(centre, V3(1, 0, 0), reach),
             thick, PAINT_TIMBER_DARK);
    for (int side = -1; side <= 1; side += 2) {
        ty_vec3 top = {centre.x + (float)side * reach, centre.y + 0.3f, centre.z};
        add_beam(scene, V3(top.x, 0, top.z), top, 1.5f * thick, PAINT_TIMBER);
    }
    int count = (int)(2 * reach / scallop_width) | 1;
    float width = 2 * reach / (float)count;
    for (int i = 0; i < count; i++) {
        ty_vec3 at = {centre.x - reach + ((float)i + 0.5f) * width, centre.y, centre.z + thick / 2};
        scene_add_model(scene, &scallop_model, PLACE(.at = at, .scale = width),
                        (material_t){.tint = i % 2 ? HEX(PAINT_CREAM) : stripes});
    }
}

void range_draw_pennant(scene_t *scene, pennant_t flag) {
    enum {
        COLUMNS = 9,
        ROWS = 4
    };
    ty_vec3 top = v3_step(flag.foot, V3(0, 1, 0), flag.height);
    // A pole's shadow would be a scratch across the range.
    scene_add_model(scene, &beam_model, transform_between(flag.foot, top, 0.0225f * flag.length),
                    (material_t){.tint = HEX(PAINT_CREAM), .no_shadow = true});
    scene_add_model(scene, &finial_model, PLACE(.at = top, .scale = 0.055f * flag.length), PLAIN);

    // The harder it blows, the higher the cloth lifts and the faster the ripples run along it.
    float strength = fminf(fabsf(flag.blow), 1);
    float lift = copysignf(ty_lerp(0.1f, TY_PI / 2, sqrtf(strength)), flag.blow);
    ty_vec3 points[ROWS * COLUMNS];
    ty_vec3 spine = v3_step(top, V3(0, -1, 0), 0.28f * flag.length);
    for (int column = 0; column < COLUMNS; column++) {
        float along = (float)column / (COLUMNS - 1);
        float ripple = sinf(flag.time * 9 - along * 7 + flag.foot.z) * along * (0.15f + strength);
        float half_width = 0.21f * flag.length * (1 - 0.88f * along);
        for (int row = 0; row < ROWS; row++) {
            float down = 2 * (float)row / (ROWS - 1) - 1;
            ty_vec3 across = {-down * along * cosf(lift) * copysignf(1, lift), -down, 0};
            points[row * COLUMNS + column] = v3_step(spine, across, half_width);
            points[row * COLUMNS + column].z += 0.09f * flag.length * ripple + 0.03f * flag.length;
        }
        float angle = lift * (1 - 0.3f * along * (1 - strength)) + 0.22f * ripple;
        spine = v3_step(spine, V3(sinf(angle), -cosf(angle), 0), flag.length / (COLUMNS - 1));
    }
    const color_t paints[ROWS - 1] = {flag.paint, HEX(PAINT_CREAM), flag.paint};
    scene_add_cloth(scene, points, COLUMNS, ROWS, paints);
}

/// Wraps a coordinate into the range from -1 to 1.
static float wrapped(float transform) {
    return 2 * (transform / 2 - floorf(transform / 2)) - 1;
}

void range_draw_leaves(scene_t *scene, leaf_cloud_t leaves) {
    static const uint32_t PAINTS[] = {PAINT_LEAF_AUTUMN, PAINT_GOLD, PAINT_RUST, PAINT_LEAF_LIGHT};
    const float streak_seconds = 0.22f;
    for (int i = 0; i < leaves.count; i++) {
        ty_random random = ty_random_seeded((uint64_t)i);
        float pace = leaves.size * ty_random_float(&random, 0.7f, 1.3f);
        float spin = leaves.time * ty_random_float(&random, 1.5f, 4) + (float)i;
        float x = wrapped(ty_random_float(&random, 0, 2) + leaves.drift.x * pace / leaves.reach.x);
        float y = wrapped(ty_random_float(&random, 0, 2) + leaves.drift.y * pace / leaves.reach.y);
        ty_vec3 at = {x * leaves.reach.x + leaves.size * sinf(spin * 0.7f),
                      y * leaves.reach.y + leaves.size * 0.6f * cosf(spin),
                      ty_random_float(&random, -1, 1) * leaves.reach.z};
        at = ty_vec3_add(at, leaves.centre);
        // They shrink away at the sides of the box, so that none pops into sight.
        float shown = ty_clamp(8 * (1 - fmaxf(fabsf(x), fabsf(y))), 0.01f, 1);
        scene_add_model(
            scene, &leaf_model,
            PLACE(.at = at, .scale = leaves.size * shown, .yaw = 0.9f * sinf(spin),
                  .roll = spin * 0.6f),
            (material_t){.tint = HEX(PAINTS[i % TY_COUNT_OF(PAINTS)]), .no_shadow = true});
        ty_vec3 streak[] = {
            v3_step(at, V3(leaves.velocity.x, leaves.velocity.y, 0), -pace * streak_seconds), at};
        effect_trail(scene, streak, 2, leaves.size * 0.22f,
                     color_fade(HEX(PAINT_WHITE), 0.5f * shown));
    }
}
