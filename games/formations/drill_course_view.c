// Walls and gates, rivers and bridges, and the finish. All that moves follows the anchor.
#include "games/formations/drill_course_view.h"

#include "art/course.h"
#include "art/palette.h"
#include "art/scenery.h"
#include "engine/render/effects.h"
#include "games/formations/drill_stage.h"
#include "tiltyard/random.h"

#include <math.h>

enum {
    RIPPLES = 28
};

static const float seen_ahead[] = {[QUALITY_LOW] = 44, [QUALITY_MEDIUM] = 80, [QUALITY_HIGH] = 110};
static const float seen_behind = 24;
static const float fades_within =
    9;                            ///< Metres from the eye, for a gateway that would fill the view.
static const float fading = 0.8f; ///< Metres marched while a gateway that is passed fades.
static const float post_half_width = 0.45f;
static const float drop_distance = 0.6f; ///< Metres marched while a portcullis falls.

static int opening_count(const hazard_plan_t *plan) {
    return plan->twin_offset > 0 ? 2 : 1;
}

static float opening_x(const hazard_t *danger, int opening, float z, float anchor_z) {
    return hazard_middle(danger, z, anchor_z) +
           danger->plan->twin_offset * (opening ? 1.0f : -1.0f);
}

static void draw_gateway(ty_vec3 at, float half_opening, material_t style, scene_t *world) {
    for (int side = -1; side <= 1; side += 2) {
        ty_vec3 post = {at.x + (float)side * (half_opening + post_half_width), 0, at.z};
        scene_add_model(world, &gate_post_model, PLACE(.at = post), style);
    }
    float span = 2 * (half_opening + post_half_width);
    scene_add_model(world, &gate_beam_model, PLACE(.at = at, .stretch = {span, 1, 1}), style);
}

static void draw_portcullis(const hazard_t *danger, ty_vec3 at, float anchor_z, material_t style,
                            scene_t *world) {
    const hazard_plan_t *plan = danger->plan;
    float left = ty_clamp((anchor_z - danger->at.y + plan->falls_after) / drop_distance, 0, 1);
    int bars = (int)(plan->half_opening * 4 + 0.5f);
    for (int i = 0; i < bars; i++) {
        float x = at.x + plan->half_opening * ((float)(2 * i + 1) / (float)bars - 1);
        scene_add_model(world, &grille_model,
                        PLACE(.at = {x, PORTCULLIS_LIFT * left * (2 - left), at.z + 0.25f}), style);
    }
}

static void draw_wall(const hazard_t *danger, float anchor_z, float rear_z, scene_t *world) {
    const hazard_plan_t *plan = danger->plan;
    float z = danger->at.y;
    float from = -LANE_HALF_WIDTH;
    uint32_t roof = plan->falls_after > 0 ? PAINT_CRIMSON
                    : plan->slide > 0     ? PAINT_GOLD
                                          : PAINT_BLUE;
    float range = hypotf(world->camera.eye.y - GATE_HEIGHT, world->camera.eye.z - z);
    float passed = fminf(z - rear_z, z - plan->falls_after - anchor_z); // A portcullis falls first.
    material_t style = {.tint = HEX(roof),
                        .fade = ty_clamp(fmaxf((fades_within - range) / 2, passed / fading), 0, 1)};
    for (int i = 0; i < opening_count(plan); i++) {
        ty_vec3 at = {opening_x(danger, i, z, anchor_z), 0, z};
        ty_vec2 post = {at.x - plan->half_opening - post_half_width, z};
        course_stakes(world, (ty_vec2){from, z}, post, 1);
        if (style.fade < 1) {
            draw_gateway(at, plan->half_opening, style, world);
        }
        if (style.fade < 1 && plan->falls_after > 0) {
            draw_portcullis(danger, at, anchor_z, style, world);
        }
        from = at.x + plan->half_opening + post_half_width;
    }
    course_stakes(world, (ty_vec2){from, z}, (ty_vec2){LANE_HALF_WIDTH, z}, 1);
}

/// A slanted bridge is a straight one, sheared. Low quality shades by corners, so there a parapet's
/// shadow would darken the whole deck.
static void draw_bridge(const hazard_t *danger, int opening, scene_t *world) {
    const float shade_width = 1.1f, water_level = 0.04f;
    const hazard_plan_t *plan = danger->plan;
    float z = danger->at.y, edge = plan->half_opening + 0.3f;
    transform_t bridge = PLACE(.at = {opening_x(danger, opening, z, z), 0, z},
                               .stretch = {1, 1, plan->half_length / RIVER_HALF_WIDTH});
    bridge.m20 = -danger->hand * plan->skew * bridge.m22;
    scene_add_model(world, &deck_model,
                    transform_within(bridge, PLACE(.stretch = {2 * edge, 1, 1})),
                    (material_t){.no_shadow = true});
    for (int side = -1; side <= 1; side += 2) {
        float inner = (float)side * edge;
        float outer = inner + (float)side * shade_width * (side > 0 ? 1.6f : 0.6f);
        scene_add_model(world, &parapet_model, transform_within(bridge, PLACE(.at.x = inner)),
                        (material_t){.no_shadow = world->quality == QUALITY_LOW});
        color_t dark = color_fade(HEX(PAINT_INK), 0.55f), clear = color_fade(dark, 0);
        effect_quad(world,
                    (ty_vec3[]){transform_point(bridge, V3(inner, water_level, RIVER_HALF_WIDTH)),
                                transform_point(bridge, V3(inner, water_level, -RIVER_HALF_WIDTH)),
                                transform_point(bridge, V3(outer, water_level, -RIVER_HALF_WIDTH)),
                                transform_point(bridge, V3(outer, water_level, RIVER_HALF_WIDTH))},
                    (color_t[]){dark, dark, clear, clear});
    }
}

/// Streaks drift downstream, and fade out before they reach a bridge.
static void draw_ripples(const hazard_t *danger, float bridged, float seconds, scene_t *world) {
    const float reach = LANE_HALF_WIDTH + 6, run = 4, rate = 0.3f;
    for (uint64_t i = 0; i < RIPPLES; i++) {
        float age = ty_random_at(3, i) + seconds * rate;
        age -= floorf(age);
        ty_vec3 at = {reach * (2 * ty_random_at(1, i) - 1) + run * (age - 0.5f), 0.07f,
                      danger->at.y +
                          danger->plan->half_length * 1.4f * (ty_random_at(2, i) - 0.5f)};
        float strength = sinf(TY_PI * age) * ty_clamp(fabsf(at.x - danger->at.x) - bridged, 0, 1);
        effect_line(world, at, V3(at.x + 0.6f + ty_random_at(4, i), at.y, at.z), 0.07f,
                    color_fade(HEX(PAINT_FOAM), 0.7f * strength));
    }
}

static void draw_river(const hazard_t *danger, float ahead, float seconds, scene_t *world) {
    const hazard_plan_t *plan = danger->plan;
    scene_add_model(
        world, &river_model,
        PLACE(.at = {0, 0, danger->at.y}, .stretch = {1, 1, plan->half_length / RIVER_HALF_WIDTH}),
        (material_t){.no_shadow = true});
    if (ahead < seen_ahead[world->quality]) {
        for (int i = 0; i < opening_count(plan); i++) {
            draw_bridge(danger, i, world);
        }
        float bridged = plan->twin_offset + plan->half_opening + plan->skew * plan->half_length + 1;
        course_reeds(world, danger->at.y, danger->at.x - bridged, danger->at.x + bridged);
        draw_ripples(danger, bridged, seconds, world);
    }
}

static void draw_finish(float z, scene_t *world) {
    const int squares = 60;
    const float half_width = LANE_HALF_WIDTH - 1, side = 2 * half_width / (float)squares;
    for (int i = 0; i < 2 * squares; i++) {
        int column = i / 2;
        float x = -half_width + side * (float)column;
        float near = z + side * (float)(i % 2);
        color_t paint = HEX((column + i) % 2 ? PAINT_CREAM : PAINT_BLUE);
        effect_quad(
            world,
            (ty_vec3[]){
                {x, 0, near}, {x + side, 0, near}, {x + side, 0, near - side}, {x, 0, near - side}},
            (color_t[]){paint, paint, paint, paint});
    }
    for (int end = -1; end <= 1; end += 2) {
        scene_add_model(world, &gate_post_model,
                        PLACE(.at = {(float)end * (half_width + post_half_width), 0, z}),
                        (material_t){.tint = HEX(PAINT_GOLD)});
    }
}

void draw_course(const course_t *ground, float anchor_z, float rear_z, float seconds,
                 scene_t *world) {
    for (int i = 0; i < ground->hazard_count; i++) {
        const hazard_t *danger = &ground->hazards[i];
        float ahead = anchor_z - danger->at.y;
        if ((ahead > seen_ahead[world->quality] && danger->plan->kind != HAZARD_BRIDGE) ||
            ahead < -seen_behind) {
            continue;
        }
        if (danger->plan->kind == HAZARD_GATE) {
            draw_wall(danger, anchor_z, rear_z, world);
        } else if (danger->plan->kind == HAZARD_BRIDGE) {
            draw_river(danger, ahead, seconds, world);
        } else {
            draw_volley(danger, anchor_z, seconds, world);
        }
    }
    if (anchor_z - ground->finish_z < seen_ahead[world->quality]) {
        draw_finish(ground->finish_z, world);
    }
}
