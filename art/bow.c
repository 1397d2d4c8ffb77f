// The bow's limbs are chains of short pieces, so that they bend smoothly as the string is drawn.
#include "art/bow.h"

#include "art/kit.h"

// clang-format off
#define VANE EXTRUSION(0.004f, {0, 0.008f}, {0.015f, 0.052f}, {0.09f, 0.046f}, {0.18f, 0.008f})

static const part arrow_parts[] = {
    {"head", ROD(0.022f), .from = {0, 0, -0.075f}, .to = {0, 0, 0}, .taper = 1, .sides = 4, .paint = PAINT_STEEL, .shine = 1},
    {"shaft", ROD(0.0095f), .from = {0, 0, -0.98f}, .to = {0, 0, -0.07f}, .sides = 5, .smooth = true, .paint = PAINT_LEATHER_DARK, .shine = 0.3f},
    {"crest", ROD(0.0115f), .from = {0, 0, -0.77f}, .to = {0, 0, -0.71f}, .sides = 5, .smooth = true, .paint = PAINT_CREAM},
    {"nock", ROD(0.013f), .from = {0, 0, -1}, .to = {0, 0, -0.965f}, .sides = 5, .paint = PAINT_CREAM},
    {"cock feather", VANE, .yaw = -90, .at = {0, 0, -0.965f}, .paint = PAINT_WHITE, .dyed = true, .glow = 0.35f},
    {"hen feathers", VANE, .yaw = -90, .pitch = 120, .at = {0, 0, -0.965f}, .mirror = true, .paint = PAINT_WHITE, .dyed = true, .glow = 0.35f},
};
const model arrow_model = MODEL(arrow_parts);

static const part riser_parts[] = {
    {"riser", EXTRUSION(0.04f, {-0.012f, -0.2f}, {0.028f, -0.2f}, {0.048f, -0.12f}, {0.034f, -0.05f}, {0.04f, 0.02f}, {0.052f, 0.1f}, {0.028f, 0.2f}, {-0.012f, 0.2f}, {-0.016f, 0.1f}, {-0.03f, 0.01f}, {-0.018f, -0.06f}, {-0.03f, -0.13f}),
     .yaw = -90, .bevel = 0.008f, .at = {0.03f, 0, 0}, .paint = PAINT_TIMBER_LIGHT, .shine = 0.3f, .glow = 0.15f},
    {"limb pockets", BOX(0.056f, 0.04f, 0.05f), .bevel = 0.008f, .at = {0.03f, -0.195f, 0.008f}, .copies = 2, .step = {0, 0.39f, 0}, .paint = PAINT_GOLD, .shine = 0.8f},
    {"shelf", BOX(0.04f, 0.012f, 0.05f), .bevel = 0.004f, .at = {0.004f, -0.018f, 0.005f}, .paint = PAINT_GOLD, .shine = 0.8f},
    {"palm", BOX(0.075f, 0.105f, 0.1f), .bevel = 0.024f, .at = {0.058f, -0.085f, -0.025f}, .paint = PAINT_LEATHER},
    {"fingers", BOX(0.075f, 0.026f, 0.05f), .bevel = 0.011f, .at = {0.022f, -0.125f, 0.035f}, .copies = 4, .step = {0, 0.027f, 0}, .paint = PAINT_SKIN},
    {"thumb", ROD(0.017f), .from = {0.03f, -0.055f, -0.055f}, .to = {-0.008f, -0.045f, 0.005f}, .taper = 0.2f, .smooth = true, .paint = PAINT_SKIN},
};
const model riser_model = MODEL(riser_parts);

/// From the wrist at the origin, a metre along +Z.
static const part arm_parts[] = {
    {"wrist", ROD(0.036f), .from = {0, 0, -0.02f}, .to = {0, 0, 0.06f}, .smooth = true, .paint = PAINT_LEATHER},
    {"bracer", ROD(0.056f), .from = {0, 0, 0.26f}, .to = {0, 0, 0.04f}, .taper = 0.25f, .sides = 10, .smooth = true, .paint = PAINT_LEATHER_DARK},
    {"straps", ROD(0.056f), .from = {0, 0, 0.085f}, .to = {0, 0, 0.105f}, .sides = 10, .copies = 2, .step = {0, 0, 0.1f}, .paint = PAINT_GOLD_DARK, .shine = 0.5f},
    {"cuff", ROD(0.07f), .from = {0, 0, 0.25f}, .to = {0, 0, 0.29f}, .sides = 10, .paint = PAINT_CREAM},
    {"sleeve", ROD(0.12f), .from = {0, 0, 1.6f}, .to = {0, 0, 0.28f}, .taper = 0.45f, .sides = 10, .paint = PAINT_BLUE},
};
static const model arm_model = MODEL(arm_parts);

/// Hooked on the string at the origin.
static const part string_hand_parts[] = {
    {"back", BOX(0.05f, 0.1f, 0.105f), .bevel = 0.02f, .at = {-0.035f, -0.012f, -0.055f}, .paint = PAINT_LEATHER},
    {"fingers", BOX(0.06f, 0.025f, 0.04f), .bevel = 0.011f, .at = {-0.014f, -0.046f, 0.006f}, .copies = 3, .step = {0, 0.034f, 0}, .paint = PAINT_SKIN},
};
static const model string_hand_model = MODEL(string_hand_parts);

static const part limb_parts[] = {
    {"belly", ROD(1), .from = {0, 0, -0.06f}, .to = {0, 0, 1.06f}, .taper = 0.06f, .stretch = {1, 0.62f, 1}, .smooth = true, .paint = PAINT_WHITE, .dyed = true, .shine = 0.4f, .glow = 0.25f},
};
static const model limb_model = MODEL(limb_parts);

static const part cord_parts[] = {
    {"cord", ROD(1), .to = {0, 0, 1}, .sides = 4, .smooth = true, .paint = PAINT_CREAM, .glow = 0.6f},
};
static const model cord_model = MODEL(cord_parts);
// clang-format on

/// A piece of a limb, from the riser outward. It leans toward the archer by these radians.
typedef struct limb_piece {
    float lean, drawn_lean;
    float radius;
    uint32_t paint;
} limb_piece;

static const limb_piece LIMB[] = {
    {.lean = 0.2f, .drawn_lean = 0.3f, .radius = 0.027f, .paint = PAINT_CRIMSON},
    {.lean = 0.4f, .drawn_lean = 0.6f, .radius = 0.026f, .paint = PAINT_CRIMSON},
    {.lean = 0.58f, .drawn_lean = 0.9f, .radius = 0.025f, .paint = PAINT_CRIMSON},
    {.lean = 0.66f, .drawn_lean = 1.1f, .radius = 0.0235f, .paint = PAINT_CRIMSON},
    {.lean = 0.6f, .drawn_lean = 1.15f, .radius = 0.022f, .paint = PAINT_CRIMSON},
    {.lean = 0.38f, .drawn_lean = 1, .radius = 0.02f, .paint = PAINT_CRIMSON},
    {.lean = 0, .drawn_lean = 0.65f, .radius = 0.018f, .paint = PAINT_CRIMSON},
    {.lean = -0.45f, .drawn_lean = 0.15f, .radius = 0.016f, .paint = PAINT_CREAM},
    {.lean = -0.9f, .drawn_lean = -0.35f, .radius = 0.014f, .paint = PAINT_GOLD},
};

#define PIECE_LENGTH 0.052f
#define LIMB_ROOT V3(0.03f, 0.2f, 0.008f)
#define STRUNG_PIECES 8 ///< The string leaves the limb after this many.
#define BRACE_HEIGHT 0.125f
#define DRAW_LENGTH 0.42f
#define ARROW_LENGTH 0.72f
#define STRING_RADIUS 0.0035f

static const look UNSHADOWED = {.no_shadow = true};

transform transform_between(ty_vec3 from, ty_vec3 to, float radius) {
    ty_vec3 stretch = {radius, radius, ty_vec3_distance(from, to)};
    return transform_within(transform_along(from, ty_vec3_sub(to, from)),
                            PLACE(.stretch = stretch));
}

static ty_vec3 nocking_point(float pull) {
    return V3(0, 0, -BRACE_HEIGHT - DRAW_LENGTH * pull);
}

ty_vec3 bow_arrow_tip(const bow_pose *held) {
    return transform_point(held->place,
                           v3_step(nocking_point(held->pull), V3(0, 0, 1), ARROW_LENGTH));
}

static void add_part(scene *stage, const bow_pose *held, const model *shape, transform place,
                     look style) {
    scene_add_model(stage, shape, transform_within(held->place, place), style);
}

/// `side` is 1 for the upper limb and -1 for the lower.
static void draw_limb(scene *stage, const bow_pose *held, float side) {
    ty_vec3 at = LIMB_ROOT;
    at.y *= side;
    for (int i = 0; i < COUNT_OF(LIMB); i++) {
        float lean = ty_lerp(LIMB[i].lean, LIMB[i].drawn_lean, held->pull);
        ty_vec3 along = {0, side * cosf(lean), -sinf(lean)};
        add_part(stage, held, &limb_model,
                 PLACE(.at = at, .pitch = -side * (TY_PI / 2 + lean),
                       .stretch = {LIMB[i].radius, LIMB[i].radius, PIECE_LENGTH}),
                 (look){.dye = HEX(LIMB[i].paint), .no_shadow = true});
        at = v3_step(at, along, PIECE_LENGTH);
        if (i + 1 == STRUNG_PIECES) {
            add_part(stage, held, &cord_model,
                     transform_between(at, nocking_point(held->pull), STRING_RADIUS), UNSHADOWED);
        }
    }
}

/// They come up together from the quiver.
static void draw_hand_and_arrow(scene *stage, const bow_pose *held) {
    const ty_vec3 quiver = {-0.1f, -0.75f, -0.35f};
    const ty_vec3 wrist = {-0.04f, -0.025f, -0.095f}, to_elbow = {-0.12f, -0.42f, -0.9f};
    float coming = 1 - held->nocked;
    ty_vec3 fingers = v3_step(nocking_point(held->pull), quiver, coming);
    add_part(stage, held, &string_hand_model, PLACE(.at = fingers), UNSHADOWED);
    add_part(stage, held, &arm_model, transform_along(ty_vec3_add(fingers, wrist), to_elbow),
             UNSHADOWED);
    transform tail = PLACE(.at = fingers, .pitch = -0.7f * coming, .scale = ARROW_LENGTH);
    add_part(stage, held, &arrow_model, transform_within(tail, PLACE(.at = {0, 0, 1})),
             (look){.dye = held->fletching, .no_shadow = true});
}

void bow_draw(scene *stage, const bow_pose *held) {
    const ty_vec3 wrist = {0.068f, -0.1f, -0.07f}, to_elbow = {0.2f, -0.45f, -0.85f};
    scene_add_model(stage, &riser_model, held->place, UNSHADOWED);
    add_part(stage, held, &arm_model, transform_along(wrist, to_elbow), UNSHADOWED);
    draw_limb(stage, held, 1);
    draw_limb(stage, held, -1);
    if (held->nocked > 0) {
        draw_hand_and_arrow(stage, held);
    }
}
