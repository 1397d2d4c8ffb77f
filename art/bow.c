// The bow's limbs are chains of short pieces, so that they bend smoothly as the string is drawn.
#include "art/bow.h"

#include "art/kit.h"

#define LIMB_DEPTH 0.62f ///< Of its width.

// clang-format off
/// The fletching has two colours, so that one of them shows against any ring.
static const part_t feather_parts[] = {
    {"vane", EXTRUSION(0.009f, {0.05f, 0.006f}, {0.06f, 0.05f}, {0.11f, 0.042f}, {0.19f, 0.006f}), TINTED, .glow = 0.4f},
    {"bar", EXTRUSION(0.009f, {0, 0.006f}, {0.012f, 0.056f}, {0.06f, 0.05f}, {0.05f, 0.006f}), .paint = PAINT_INK},
};
static const model_t feather_model = MODEL(feather_parts);

static const part_t arrow_parts[] = {
    {"head", ROD(0.022f), .from = {0, 0, -0.075f}, .to = {0, 0, 0}, .taper = 1, .sides = 4, .paint = PAINT_STEEL, .shine = 1},
    {"shaft", ROD(0.0075f), .from = {0, 0, -0.98f}, .to = {0, 0, -0.07f}, .sides = 5, .smooth = true, .paint = PAINT_LEATHER_DARK, .shine = 0.3f},
    {"crest", ROD(0.009f), .from = {0, 0, -0.77f}, .to = {0, 0, -0.71f}, .sides = 5, .smooth = true, .paint = PAINT_CREAM},
    {"nock", ROD(0.013f), .from = {0, 0, -1}, .to = {0, 0, -0.965f}, .sides = 5, TINTED, .glow = 0.6f},
    {"cock feather", PIECE(feather_model), .yaw = -90, .at = {0, 0, -0.965f}},
    {"hen feathers", PIECE(feather_model), .yaw = -90, .pitch = 120, .at = {0, 0, -0.965f}, .mirror = true},
};
const model_t arrow_model = MODEL(arrow_parts);

#define HAND .smooth = true, .paint = PAINT_SKIN, .glow = 0.12f

/// A right fist round an upright grip at the origin, with the wrist toward -Z.
static const part_t fist_parts[] = {
    {"fingers", LATHE({0.03f, -0.0155f}, {0.045f, -0.008f}, {0.045f, 0.008f}, {0.03f, 0.0155f}), .at = {-0.002f, -0.042f, 0.006f}, .copies = 4, .step = {0, 0.027f, 0}, HAND},
    {"back", BALL(0.04f, 0.06f, 0.066f), .at = {-0.022f, -0.004f, -0.024f}, HAND},
    {"heel", BALL(0.04f, 0.045f, 0.05f), .at = {-0.004f, -0.01f, -0.056f}, HAND},
    {"thumb", ROD(0.023f), .from = {0.002f, 0.012f, -0.06f}, .to = {0.04f, 0.038f, -0.02f}, .taper = 0.25f, HAND},
    {"thumb tip", BALL(0.018f, 0.017f, 0.033f), .pitch = 14, .at = {0.043f, 0.036f, -0.002f}, HAND},
};
static const model_t fist_model = MODEL(fist_parts);

static const part_t riser_parts[] = {
    {"riser", EXTRUSION(0.04f, {-0.012f, -0.2f}, {0.028f, -0.2f}, {0.03f, -0.12f}, {0.026f, -0.05f}, {0.04f, 0.02f}, {0.052f, 0.1f}, {0.028f, 0.2f}, {-0.012f, 0.2f}, {-0.016f, 0.1f}, {-0.03f, 0.01f}, {-0.018f, -0.06f}, {-0.02f, -0.13f}),
     .yaw = -90, .bevel = 0.008f, .at = {0.03f, 0, 0}, .paint = PAINT_TIMBER, .shine = 0.3f, .glow = 0.15f},
    {"limb pockets", BOX(0.056f, 0.04f, 0.05f), .bevel = 0.008f, .at = {0.03f, -0.195f, 0.008f}, .copies = 2, .step = {0, 0.39f, 0}, .paint = PAINT_GOLD, .shine = 0.8f},
    {"shelf", BOX(0.04f, 0.012f, 0.05f), .bevel = 0.004f, .at = {0.004f, -0.018f, 0.005f}, .paint = PAINT_GOLD, .shine = 0.8f},
    {"fist", PIECE(fist_model), .yaw = 72, .at = {0.03f, -0.095f, 0.004f}},
};
const model_t riser_model = MODEL(riser_parts);

/// From the wrist at the origin, along +Z.
static const part_t arm_parts[] = {
    {"wrist", ROD(0.036f), .from = {0, 0, -0.02f}, .to = {0, 0, 0.06f}, HAND},
    {"bracer", ROD(0.056f), .from = {0, 0, 0.24f}, .to = {0, 0, 0.04f}, .taper = 0.22f, .sides = 10, .smooth = true, .paint = PAINT_LEATHER, .glow = 0.1f},
    {"rim", ROD(0.048f), .from = {0, 0, 0.035f}, .to = {0, 0, 0.055f}, .sides = 10, .smooth = true, .paint = PAINT_GOLD, .shine = 0.5f},
    {"cuff", ROD(0.066f), .from = {0, 0, 0.22f}, .to = {0, 0, 0.255f}, .sides = 10, .smooth = true, .paint = PAINT_CREAM},
    {"sleeve", ROD(0.15f), .from = {0, 0, 2.8f}, .to = {0, 0, 0.25f}, .taper = 0.59f, .sides = 10, TINTED},
};
static const model_t arm_model = MODEL(arm_parts);

/// A left hand, with three fingers hooked round the string at the origin.
static const part_t string_hand_parts[] = {
    {"palm", BALL(0.027f, 0.054f, 0.06f), .at = {0.026f, -0.008f, -0.075f}, HAND},
    {"fingers", ROD(0.015f), .from = {0.026f, -0.04f, -0.06f}, .to = {0.017f, -0.044f, 0.012f}, .copies = 3, .step = {0, 0.032f, 0}, HAND},
    {"fingertips", BALL(0.028f, 0.0145f, 0.015f), .yaw = -18, .at = {0.004f, -0.044f, 0.012f}, .copies = 3, .step = {0, 0.032f, 0}, HAND},
    {"thumb", BALL(0.017f, 0.018f, 0.042f), .pitch = 18, .yaw = -14, .at = {0.002f, 0.016f, -0.068f}, HAND},
};
static const model_t string_hand_model = MODEL(string_hand_parts);

static const part_t limb_parts[] = {
    {"belly", ROD(1), .from = {0, 0, -0.06f}, .to = {0, 0, 1.06f}, .taper = 0.06f, .stretch = {1, LIMB_DEPTH, 1}, .smooth = true, TINTED, .shine = 0.4f, .glow = 0.25f},
};
static const model_t limb_model = MODEL(limb_parts);

static const part_t cord_parts[] = {
    {"cord", ROD(1), .to = {0, 0, 1}, .sides = 4, .smooth = true, .paint = PAINT_CREAM, .glow = 0.6f},
};
static const model_t cord_model = MODEL(cord_parts);
// clang-format on

/// A piece of a limb, from the riser outward. It leans toward the archer by these radians.
typedef struct limb_piece {
    float lean, drawn_lean;
    float radius;
    uint32_t paint;
} limb_piece_t;

static const limb_piece_t LIMB[] = {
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
#define BRACE_HEIGHT 0.158f
#define DRAW_LENGTH 0.39f
#define ARROW_LENGTH 0.72f
#define STRING_RADIUS 0.0035f

static const material_t UNSHADOWED = {.no_shadow = true};

static ty_vec3 nocking_point(float pull) {
    return V3(0, 0, -BRACE_HEIGHT - DRAW_LENGTH * pull);
}

ty_vec3 bow_arrow_tip(const bow_pose_t *held) {
    return transform_point(held->place,
                           v3_step(nocking_point(held->pull), V3(0, 0, 1), ARROW_LENGTH));
}

static void add_part(scene_t *scene, const bow_pose_t *held, const model_t *model,
                     transform_t place, material_t material) {
    scene_add_model(scene, model, transform_within(held->place, place), material);
}

/// From a limb's tip the string lies along the curl, through `beds`, until it lifts off.
static void draw_string(scene_t *scene, const bow_pose_t *held, const ty_vec3 *beds, int count) {
    ty_vec3 nock = nocking_point(held->pull);
    for (int i = count - 1; i > 0; i--) {
        ty_vec3 from = beds[i], next = beds[i - 1];
        bool lifts = i == 1 || next.z > ty_lerp(from.z, nock.z, 1 - next.y / from.y);
        add_part(scene, held, &cord_model,
                 transform_between(from, lifts ? nock : next, STRING_RADIUS), UNSHADOWED);
        if (lifts) {
            return;
        }
    }
}

/// `side` is 1 for the upper limb and -1 for the lower.
static void draw_limb(scene_t *scene, const bow_pose_t *held, float side) {
    ty_vec3 at = LIMB_ROOT, beds[TY_COUNT_OF(LIMB)];
    at.y *= side;
    for (int i = 0; i < TY_COUNT_OF(LIMB); i++) {
        float lean = ty_lerp(LIMB[i].lean, LIMB[i].drawn_lean, held->pull);
        ty_vec3 along = {0, side * cosf(lean), -sinf(lean)};
        ty_vec3 inward = {0, -side * sinf(lean), -cosf(lean)};
        add_part(scene, held, &limb_model,
                 PLACE(.at = at, .pitch = -side * (TY_PI / 2 + lean),
                       .stretch = {LIMB[i].radius, LIMB[i].radius, PIECE_LENGTH}),
                 (material_t){.tint = HEX(LIMB[i].paint), .no_shadow = true});
        at = v3_step(at, along, PIECE_LENGTH);
        beds[i] = v3_step(at, inward, LIMB_DEPTH * LIMB[i].radius + STRING_RADIUS);
    }
    draw_string(scene, held, beds, TY_COUNT_OF(LIMB));
}

static material_t sleeved(const bow_pose_t *held) {
    return (material_t){.tint = held->sleeves.a ? held->sleeves : HEX(PAINT_BLUE),
                        .no_shadow = true};
}

/// The drawing hand and the arrow come up together from the quiver.
static void draw_hand_and_arrow(scene_t *scene, const bow_pose_t *held) {
    const ty_vec3 quiver = {0.2f, -0.75f, -0.35f};
    const ty_vec3 wrist = {0.028f, -0.016f, -0.115f}, to_elbow = {0.12f, -0.42f, -0.9f};
    float coming = 1 - held->nocked;
    ty_vec3 fingers = v3_step(nocking_point(held->pull), quiver, coming);
    add_part(scene, held, &string_hand_model, PLACE(.at = fingers), UNSHADOWED);
    add_part(scene, held, &arm_model, transform_along(ty_vec3_add(fingers, wrist), to_elbow),
             sleeved(held));
    transform_t tail = PLACE(.at = fingers, .pitch = -0.7f * coming, .scale = ARROW_LENGTH);
    add_part(scene, held, &arrow_model, transform_within(tail, PLACE(.at = {0, 0, 1})),
             (material_t){.tint = held->fletching, .no_shadow = true});
}

void bow_draw(scene_t *scene, const bow_pose_t *held) {
    // The arms come from either side of the bow, so that neither crosses the other or the string.
    const ty_vec3 wrist = {-0.045f, -0.112f, -0.014f}, to_elbow = {-0.76f, -0.52f, -0.3f};
    scene_add_model(scene, &riser_model, held->place, UNSHADOWED);
    add_part(scene, held, &arm_model, transform_along(wrist, to_elbow), sleeved(held));
    draw_limb(scene, held, 1);
    draw_limb(scene, held, -1);
    if (held->nocked > 0) {
        draw_hand_and_arrow(scene, held);
    }
}
