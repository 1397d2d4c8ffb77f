// A battlefield's bridges, and its castle.
#include "art/battlefield/parts.h"

#include "art/course.h"
#include "art/scenery/landmarks.h"
#include "tiltyard/random.h"

#define GATE_OPENING 6.0f ///< Of the gatehouse, along X.
#define KEEP_RADIUS 8.0f

static const float deck_thickness = 0.13f;
static const float footing_depth = 0.25f; // Metres that masonry is sunk, for uneven ground.
static const float plank_width = 0.7f, plank_height = 4.4f;
static const material_t garrison = {.tint = HEX_INIT(PAINT_CRIMSON)};

// clang-format off
static const part_t gatehouse_parts[] = {
    {"arch", PIECE(gateway_model)},
    {"jamb", BOX(2, 2.6f, 1.8f), .at = {4, 1.3f, 0}, .mirror = true, .paint = PAINT_STONE},
    {"hanging", EXTRUSION(1.95f, {-0.45f, 5.4f}, {-0.45f, 3.2f}, {0, 2.7f}, {0.45f, 3.2f}, {0.45f, 5.4f}),
     .at = {3.9f, 0, 0}, .mirror = true, TINTED},
};
static const model_t gatehouse_model = MODEL(gatehouse_parts);

/// A unit cube that stands on its origin, with two iron bands.
static const part_t plank_parts[] = {
    {"plank", BOX(0.94f, 1, 1), .at = {0, 0.5f, 0}, TINTED},
    {"band", BOX(1, 0.05f, 1.25f), .at = {0, 0.2f, 0}, .copies = 2, .step = {0, 0.42f, 0}, .paint = PAINT_INK},
};
static const model_t plank_model = MODEL(plank_parts);

static const part_t keep_parts[] = {
    {"plinth", BOX(13, 2, 13), .taper = 0.08f, .at = {0, 1, 0}, .paint = PAINT_STONE_DARK},
    {"hall", BOX(11.4f, 10, 11.4f), .at = {0, 7, 0}, .paint = PAINT_STONE},
    {"cornice", BOX(12.2f, 0.6f, 12.2f), .at = {0, 12, 0}, .paint = PAINT_STONE_DARK},
    {"roof", LATHE({8, 12.3f}, {0, 18.5f}), .sides = 4, .yaw = 45, TINTED},
    {"turret", PIECE(wall_tower_model), .stretch = {0.7f, 1.75f, 0.7f}, .at = {5.1f, 0, 5.1f}, .copies = 4, .spin = 90},
    {"window", BOX(0.8f, 2, 11.6f), .at = {1.6f, 8.5f, 0}, .copies = 2, .spin = 90, .mirror = true, .paint = PAINT_INK},
    {"door", EXTRUSION(13.2f, {-1.2f, 0}, {1.2f, 0}, {1.2f, 2.8f}, {0, 4}, {-1.2f, 2.8f}), .paint = PAINT_TIMBER_DARK},
    {"staff", ROD(0.1f), .sides = 3, .from = {0, 18, 0}, .to = {0, 23, 0}, .paint = PAINT_TIMBER_DARK},
    {"flag", EXTRUSION(0.06f, {0, -1}, {4, -1}, {3, 0}, {4, 1}, {0, 1}), .at = {0, 21.9f, 0}, TINTED, .sway = 1},
};
const model_t keep_model = MODEL(keep_parts);

/// Under the whole width of a deck that is a metre wide.
static const part_t pier_parts[] = {
    {"pier", BOX(1.06f, 1.4f, 1.1f), .at = {0, -0.68f, 4.1f}, .copies = 2, .spin = 180, .paint = PAINT_STONE_DARK},
};
static const model_t pier_model = MODEL(pier_parts);
// clang-format on

/// One structure being drawn.
typedef struct site {
    const battlefield_t *field;
    const dresser_t *dresser;
    ty_obstacle shape;
    float length, yaw; ///< Of its line. A model at this yaw has its X along it.
} site_t;

static ty_vec3 footing_at(const site_t *site, float share) {
    ty_vec2 at = ty_vec2_lerp(site->shape.from, site->shape.to, share);
    return V3(at.x, relief_height(&site->field->relief, at.x, at.y) - footing_depth, at.y);
}

/// A thicker wall is taller.
static float masonry_scale(const site_t *site) {
    return ty_clamp(0.9f + 0.25f * site->shape.radius, 1.2f, 2.2f);
}

static void draw_bridge(const site_t *site, float deck_height) {
    scene_t *scene = site->dresser->scene;
    float span = site->length / (2 * BRIDGE_HALF_LENGTH), edge = site->shape.radius;
    int count = (int)fmaxf(1, roundf(span));
    for (int i = 0; i < count; i++) {
        ty_vec3 at = footing_at(site, ((float)i + 0.5f) / (float)count);
        transform_t bay = PLACE(.at = {at.x, deck_height - deck_thickness, at.z},
                                .yaw = site->yaw + TY_PI / 2, .stretch.z = span / (float)count);
        transform_t across = transform_within(bay, PLACE(.stretch.x = 2 * edge));
        scene_add_model(scene, &deck_model, across, (material_t){.no_shadow = true});
        scene_add_model(scene, &pier_model, across, PLAIN);
        for (int side = -1; side <= 1; side += 2) {
            scene_add_model(scene, &parapet_model,
                            transform_within(bay, PLACE(.at.x = (float)side * (edge + 0.15f))),
                            PLAIN);
        }
    }
}

static void draw_wall(const site_t *site) {
    float scale = masonry_scale(site), span = site->length / (RAMPART_LENGTH * scale);
    int count = (int)fmaxf(1, roundf(span));
    for (int i = 0; i < count; i++) {
        dress_model(
            site->dresser, &rampart_model,
            (placement_t){.at = footing_at(site, ((float)i + 0.5f) / (float)count),
                          .yaw = site->yaw,
                          .stretch = {scale * span / (float)count, scale, site->shape.radius}},
            3 * RAMPART_LENGTH * scale, 5 * scale, garrison);
    }
}

static void draw_round(const site_t *site, const model_t *model, float radius) {
    float scale = site->shape.radius / radius;
    // A stout one is less than proportionally tall.
    placement_t place = {.at = footing_at(site, 0), .stretch = {scale, powf(scale, 0.7f), scale}};
    dress_model(site->dresser, model, place, 2 * site->shape.radius, 23 * scale, garrison);
}

/// The planks splinter and lean as the damage grows, and at last all lie where they fell.
static void draw_gate(const site_t *site, float damage) {
    scene_t *scene = site->dresser->scene;
    float scale = fmaxf(masonry_scale(site), sqrtf(site->length / GATE_OPENING));
    ty_vec3 middle = footing_at(site, 0.5f);
    scene_add_model(
        scene, &gatehouse_model,
        PLACE(.at = middle, .yaw = site->yaw,
              .stretch = {site->length / GATE_OPENING, scale, fmaxf(site->shape.radius, 1.4f)}),
        garrison);
    int count = (int)fmaxf(2, site->length / (plank_width * scale));
    float width = site->length / (float)count;
    for (int i = 0; i < count; i++) {
        float share = ((float)i + 0.5f) / (float)count, luck = ty_random_at(3, (uint64_t)i);
        float sway = ty_random_at(4, (uint64_t)i) - 0.5f;
        float harm = glm_clamp_zo(1.8f * damage - 0.5f * luck - fabsf(share - 0.5f));
        float height = plank_height * scale * (1 - 0.6f * harm * (0.4f + 0.6f * luck));
        placement_t place = {.at = footing_at(site, share),
                             .yaw = site->yaw,
                             .pitch = 0.3f * harm * sway,
                             .roll = 0.2f * harm * (luck - 0.5f),
                             .stretch = {width, height, 0.3f}};
        if (damage >= 1) {
            place.at.y += footing_depth + 0.04f * luck;
            place.yaw += 1.1f * sway + (luck < 0.4f ? TY_PI : 0);
            place.pitch = TY_PI / 2;
            place.roll = 0;
            place.stretch.z = 0.08f;
        }
        scene_add_model(scene, &plank_model, transform_from(place),
                        (material_t){.tint = HEX(i % 2 ? PAINT_TIMBER : PAINT_TIMBER_WORN)});
    }
}

void battlefield_draw_structures(const battlefield_t *field, const dresser_t *dresser,
                                 float gate_damage) {
    for (int i = 0; i < field->structures.count; i++) {
        structure_t structure = field->structures.items[i];
        ty_vec2 line = ty_vec2_sub(structure.shape.to, structure.shape.from);
        site_t site = {field, dresser, structure.shape, ty_vec2_length(line),
                       atan2f(-line.y, line.x)};
        switch (structure.kind) {
        case STRUCTURE_BRIDGE:
            draw_bridge(&site, field->decks.items[i]);
            break;
        case STRUCTURE_WALL:
            draw_wall(&site);
            break;
        case STRUCTURE_TOWER:
            draw_round(&site, &wall_tower_model, WALL_TOWER_RADIUS);
            break;
        case STRUCTURE_KEEP:
            draw_round(&site, &keep_model, KEEP_RADIUS);
            break;
        case STRUCTURE_GATE:
            draw_gate(&site, gate_damage);
            break;
        }
    }
}
