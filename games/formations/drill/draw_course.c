// Walls and gates, rivers and bridges, and the finish. All that moves follows the anchor.
#include "art/course.h"
#include "art/palette.h"
#include "art/scenery.h"
#include "engine/render/effects.h"
#include "games/formations/drill/view.h"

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

static float opening_x(const hazard_t *hazard, int opening, float z, float anchor_z) {
    return hazard_middle(hazard, z, anchor_z) +
           hazard->plan->twin_offset * (opening ? 1.0f : -1.0f);
}

static void draw_gateway(ty_vec3 at, float half_opening, material_t style, scene_t *scene) {
    for (int side = -1; side <= 1; side += 2) {
        ty_vec3 post = {at.x + (float)side * (half_opening + post_half_width), 0, at.z};
        scene_add_model(scene, &gate_post_model, PLACE(.at = post), style);
    }
    float span = 2 * (half_opening + post_half_width);
    scene_add_model(scene, &gate_beam_model, PLACE(.at = at, .stretch = {span, 1, 1}), style);
}

static void draw_portcullis(const hazard_t *hazard, ty_vec3 at, float anchor_z, material_t style,
                            scene_t *scene) {
    const hazard_plan_t *plan = hazard->plan;
    float left = ty_clamp((anchor_z - hazard->at.y + plan->falls_after) / drop_distance, 0, 1);
    int bars = (int)(plan->half_opening * 4 + 0.5f);
    for (int i = 0; i < bars; i++) {
        float x = at.x + plan->half_opening * ((float)(2 * i + 1) / (float)bars - 1);
        scene_add_model(scene, &grille_model,
                        PLACE(.at = {x, PORTCULLIS_LIFT * left * (2 - left), at.z + 0.25f}), style);
    }
}

static void draw_wall(const hazard_t *hazard, float anchor_z, float rear_z, scene_t *scene) {
    const hazard_plan_t *plan = hazard->plan;
    float z = hazard->at.y;
    float from = -LANE_HALF_WIDTH;
    uint32_t roof = plan->falls_after > 0 ? PAINT_CRIMSON
                    : plan->slide > 0     ? PAINT_GOLD
                                          : PAINT_BLUE;
    float range = hypotf(scene->camera.eye.y - GATE_HEIGHT, scene->camera.eye.z - z);
    float passed = fminf(z - rear_z, z - plan->falls_after - anchor_z); // A portcullis falls first.
    material_t style = {.tint = HEX(roof),
                        .fade = ty_clamp(fmaxf((fades_within - range) / 2, passed / fading), 0, 1)};
    for (int i = 0; i < opening_count(plan); i++) {
        ty_vec3 at = {opening_x(hazard, i, z, anchor_z), 0, z};
        ty_vec2 post = {at.x - plan->half_opening - post_half_width, z};
        course_stakes(scene, (ty_vec2){from, z}, post, 1);
        if (style.fade < 1) {
            draw_gateway(at, plan->half_opening, style, scene);
        }
        if (style.fade < 1 && plan->falls_after > 0) {
            draw_portcullis(hazard, at, anchor_z, style, scene);
        }
        from = at.x + plan->half_opening + post_half_width;
    }
    course_stakes(scene, (ty_vec2){from, z}, (ty_vec2){LANE_HALF_WIDTH, z}, 1);
}

/// A slanted bridge is a straight one, sheared. Low quality shades by corners, so there a parapet's
/// shadow would darken the whole deck.
static void draw_bridge(const hazard_t *hazard, int opening, scene_t *scene) {
    const float shade_width = 1.1f, water_level = 0.04f;
    const hazard_plan_t *plan = hazard->plan;
    float z = hazard->at.y, edge = plan->half_opening + 0.3f;
    transform_t bridge = PLACE(.at = {opening_x(hazard, opening, z, z), 0, z},
                               .stretch = {1, 1, plan->half_length / RIVER_HALF_WIDTH});
    bridge.m20 = -hazard->direction * plan->skew * bridge.m22;
    scene_add_model(scene, &deck_model,
                    transform_within(bridge, PLACE(.stretch = {2 * edge, 1, 1})),
                    (material_t){.no_shadow = true});
    for (int side = -1; side <= 1; side += 2) {
        float inner = (float)side * edge;
        float outer = inner + (float)side * shade_width * (side > 0 ? 1.6f : 0.6f);
        scene_add_model(scene, &parapet_model, transform_within(bridge, PLACE(.at.x = inner)),
                        (material_t){.no_shadow = scene->quality == QUALITY_LOW});
        color_t dark = color_fade(HEX(PAINT_INK), 0.55f), clear = color_fade(dark, 0);
        effect_quad(scene,
                    (ty_vec3[]){transform_point(bridge, V3(inner, water_level, RIVER_HALF_WIDTH)),
                                transform_point(bridge, V3(inner, water_level, -RIVER_HALF_WIDTH)),
                                transform_point(bridge, V3(outer, water_level, -RIVER_HALF_WIDTH)),
                                transform_point(bridge, V3(outer, water_level, RIVER_HALF_WIDTH))},
                    (color_t[]){dark, dark, clear, clear});
    }
}

/// Streaks drift downstream, and fade out before they reach a bridge.
static void draw_ripples(const hazard_t *hazard, float bridged, float seconds, scene_t *scene) {
    const float reach = LANE_HALF_WIDTH + 6, run = 4, rate = 0.3f;
    for (uint64_t i = 0; i < RIPPLES; i++) {
        float age = ty_random_at(3, i) + seconds * rate;
        age -= floorf(age);
        ty_vec3 at = {reach * (2 * ty_random_at(1, i) - 1) + run * (age - 0.5f), 0.07f,
                      hazard->at.y +
                          hazard->plan->half_length * 1.4f * (ty_random_at(2, i) - 0.5f)};
        float strength = sinf(TY_PI * age) * ty_clamp(fabsf(at.x - hazard->at.x) - bridged, 0, 1);
        effect_line(scene, at, V3(at.x + 0.6f + ty_random_at(4, i), at.y, at.z), 0.07f,
                    color_fade(HEX(PAINT_FOAM), 0.7f * strength));
    }
}

static void draw_river(const hazard_t *hazard, float ahead, float seconds, scene_t *scene) {
    const hazard_plan_t *plan = hazard->plan;
    scene_add_model(
        scene, &river_model,
        PLACE(.at = {0, 0, hazard->at.y}, .stretch = {1, 1, plan->half_length / RIVER_HALF_WIDTH}),
        (material_t){.no_shadow = true});
    if (ahead < seen_ahead[scene->quality]) {
        for (int i = 0; i < opening_count(plan); i++) {
            draw_bridge(hazard, i, scene);
        }
        float bridged = plan->twin_offset + plan->half_opening + plan->skew * plan->half_length + 1;
        course_reeds(scene, hazard->at.y, hazard->at.x - bridged, hazard->at.x + bridged);
        draw_ripples(hazard, bridged, seconds, scene);
    }
}

static void draw_finish(float z, scene_t *scene) {
    const int squares = 60;
    const float half_width = LANE_HALF_WIDTH - 1, side = 2 * half_width / (float)squares;
    for (int i = 0; i < 2 * squares; i++) {
        int column = i / 2;
        float x = -half_width + side * (float)column;
        float near = z + side * (float)(i % 2);
        color_t paint = HEX((column + i) % 2 ? PAINT_CREAM : PAINT_BLUE);
        effect_quad(
            scene,
            (ty_vec3[]){
                {x, 0, near}, {x + side, 0, near}, {x + side, 0, near - side}, {x, 0, near - side}},
            (color_t[]){paint, paint, paint, paint});
    }
    for (int end = -1; end <= 1; end += 2) {
        scene_add_model(scene, &gate_post_model,
                        PLACE(.at = {(float)end * (half_width + post_half_width), 0, z}),
                        (material_t){.tint = HEX(PAINT_GOLD)});
    }
}

void draw_course(const course_t *course, float anchor_z, float rear_z, float seconds,
                 scene_t *scene) {
    for (int i = 0; i < course->hazard_count; i++) {
        const hazard_t *hazard = &course->hazards[i];
        float ahead = anchor_z - hazard->at.y;
        if ((ahead > seen_ahead[scene->quality] && hazard->plan->kind != HAZARD_BRIDGE) ||
            ahead < -seen_behind) {
            continue;
        }
        if (hazard->plan->kind == HAZARD_GATE) {
            draw_wall(hazard, anchor_z, rear_z, scene);
        } else if (hazard->plan->kind == HAZARD_BRIDGE) {
            draw_river(hazard, ahead, seconds, scene);
        } else {
            draw_volley(hazard, anchor_z, seconds, scene);
        }
    }
    if (anchor_z - course->finish_z < seen_ahead[scene->quality]) {
        draw_finish(course->finish_z, scene);
    }
}
