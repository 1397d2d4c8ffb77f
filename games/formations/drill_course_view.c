// Walls and gates, rivers and bridges, marks and arrows. All that moves follows the anchor.
#include "games/formations/drill_course_view.h"

#include "art/course.h"
#include "art/palette.h"
#include "engine/render/effects.h"
#include "games/formations/drill_stage.h"
#include "tiltyard/random.h"

#include <math.h>

enum {
    ARROWS_A_MARK = 6,
    RIPPLES = 16
};

static const float seen_ahead = 80, seen_behind = 24;
static const float post_half_width = 0.45f;
static const float drop_distance = 0.6f; ///< Metres marched while a portcullis falls.

static int opening_count(const hazard_plan *plan) {
    return plan->twin_offset > 0 ? 2 : 1;
}

static float opening_x(const hazard *danger, int opening, float z, float anchor_z) {
    return hazard_middle(danger, z, anchor_z) +
           danger->plan->twin_offset * (opening ? 1.0f : -1.0f);
}

static void draw_gateway(ty_vec3 at, float half_opening, uint32_t roof, scene *world) {
    for (int side = -1; side <= 1; side += 2) {
        ty_vec3 post = {at.x + (float)side * (half_opening + post_half_width), 0, at.z};
        scene_add_model(world, &gate_post_model, PLACE(.at = post), (look){.dye = HEX(roof)});
    }
    float span = 2 * (half_opening + post_half_width);
    scene_add_model(world, &gate_beam_model, PLACE(.at = at, .stretch = {span, 1, 1}), PLAIN);
}

static void draw_portcullis(const hazard *danger, ty_vec3 at, float anchor_z, scene *world) {
    const hazard_plan *plan = danger->plan;
    float left = ty_clamp((anchor_z - danger->at.y + plan->falls_after) / drop_distance, 0, 1);
    int bars = (int)(plan->half_opening * 4 + 0.5f);
    for (int i = 0; i < bars; i++) {
        float x = at.x + plan->half_opening * ((float)(2 * i + 1) / (float)bars - 1);
        scene_add_model(world, &grille_model,
                        PLACE(.at = {x, PORTCULLIS_LIFT * left * (2 - left), at.z + 0.25f}), PLAIN);
    }
}

static void draw_wall(const hazard *danger, float anchor_z, scene *world) {
    const hazard_plan *plan = danger->plan;
    float z = danger->at.y;
    float from = -FIELD_HALF_WIDTH;
    uint32_t roof = plan->falls_after > 0 ? PAINT_CRIMSON
                    : plan->slide > 0     ? PAINT_GOLD
                                          : PAINT_BLUE;
    for (int i = 0; i < opening_count(plan); i++) {
        ty_vec3 at = {opening_x(danger, i, z, anchor_z), 0, z};
        ty_vec2 post = {at.x - plan->half_opening - post_half_width, z};
        course_stakes(world, (ty_vec2){from, z}, post, 1);
        draw_gateway(at, plan->half_opening, roof, world);
        if (plan->falls_after > 0) {
            draw_portcullis(danger, at, anchor_z, world);
        }
        from = at.x + plan->half_opening + post_half_width;
    }
    course_stakes(world, (ty_vec2){from, z}, (ty_vec2){FIELD_HALF_WIDTH, z}, 1);
}

static void draw_deck(const hazard *danger, int opening, scene *world) {
    const hazard_plan *plan = danger->plan;
    int half = (int)(plan->half_length / PLANK_PITCH) + 1;
    for (int i = -half; i <= half; i++) {
        float z = danger->at.y + (float)i * PLANK_PITCH;
        ty_vec3 at = {opening_x(danger, opening, z, z), 0, z};
        scene_add_model(
            world, &plank_model, PLACE(.at = at, .stretch = {2 * plan->half_opening + 0.3f, 1, 1}),
            (look){.dye = HEX(i % 2 ? PAINT_TIMBER_LIGHT : PAINT_TIMBER), .no_shadow = true});
        for (int side = -1; (i + half) % 3 == 0 && side <= 1; side += 2) {
            ty_vec3 post = {at.x + (float)side * (plan->half_opening + 0.25f), 0, z};
            scene_add_model(world, &bridge_post_model, PLACE(.at = post), PLAIN);
        }
    }
}

static void draw_river(const hazard *danger, float seconds, scene *world) {
    const float reach = FIELD_HALF_WIDTH - 1.5f;
    float half_length = danger->plan->half_length;
    scene_add_model(
        world, &river_model,
        PLACE(.at = {0, 0, danger->at.y}, .stretch = {2 * FIELD_HALF_WIDTH, 1, 2 * half_length}),
        (look){.no_shadow = true});
    for (uint64_t i = 0; i < RIPPLES; i++) {
        float drift = ty_random_at(1, i) + seconds * 0.02f;
        ty_vec3 at = {reach * (2 * (drift - floorf(drift)) - 1), 0.07f,
                      danger->at.y + half_length * 1.6f * (ty_random_at(2, i) - 0.5f)};
        effect_line(world, at, V3(at.x + 1.2f, at.y, at.z), 0.06f,
                    color_fade(HEX(PAINT_WHITE), 0.45f));
    }
    for (int i = 0; i < opening_count(danger->plan); i++) {
        draw_deck(danger, i, world);
    }
}

static void draw_arrows(volley_mark mark, uint64_t seed, float to_go, scene *world) {
    const ty_vec3 path = {-0.35f, -1, 0.55f};
    const float fall = 9; // Metres of that path for each metre marched.
    for (uint64_t i = 0; i < ARROWS_A_MARK; i++) {
        float radius = mark.radius * 0.9f * sqrtf(((float)i + 0.5f) / ARROWS_A_MARK);
        ty_vec2 aside = ty_vec2_rotate((ty_vec2){radius, 0}, TY_TAU * ty_random_at(seed, i));
        float height = fmaxf(to_go, 0) * fall * (0.7f + ty_random_at(~seed, i)) - 0.15f;
        ty_vec3 at = v3_step(above_ground(ty_vec2_add(mark.center, aside), 0), path, -height);
        scene_add_model(world, &volley_arrow_model, transform_along(at, path),
                        (look){.no_shadow = true});
    }
}

/// Each mark fills from its middle as the company nears, and is full as the arrows land.
static void draw_volley(const hazard *danger, float anchor_z, scene *world) {
    const float filling = 14, fading = 3; // Metres marched.
    volley_mark marks[MOST_VOLLEY_MARKS];
    float to_go = anchor_z - danger->at.y;
    float strength = ty_clamp(1 + to_go / fading, 0, 1);
    color red = HEX(PAINT_DANGER);
    for (int i = hazard_marks(danger, marks) - 1; i >= 0; i--) {
        ty_vec3 center = above_ground(marks[i].center, 0);
        if (strength > 0) {
            effect_disc(world, center, marks[i].radius, 0, color_fade(red, 0.58f * strength));
            effect_disc(world, center, marks[i].radius * ty_clamp(1 - to_go / filling, 0, 1), 0,
                        color_fade(HEX(PAINT_CRIMSON_DARK), 0.6f * strength));
            effect_ring(world, (ring_mark){.centre = center,
                                           .radius = marks[i].radius - 0.08f,
                                           .width = 0.16f,
                                           .tint = color_fade(HEX(PAINT_CREAM), strength)});
        }
        if (to_go < VOLLEY_FLIGHT) {
            draw_arrows(marks[i], (uint64_t)i, to_go, world);
        }
    }
}

static void draw_finish(float z, scene *world) {
    const int squares = 24;
    const float half_width = FIELD_HALF_WIDTH - 2, side = 2 * half_width / (float)squares;
    for (int i = 0; i < 2 * squares; i++) {
        int column = i / 2;
        float x = -half_width + side * (float)column;
        float near = z + side * (float)(i % 2);
        color paint = HEX((column + i) % 2 ? PAINT_CREAM : PAINT_BLUE);
        effect_quad(
            world,
            (ty_vec3[]){
                {x, 0, near}, {x + side, 0, near}, {x + side, 0, near - side}, {x, 0, near - side}},
            (color[]){paint, paint, paint, paint});
    }
    for (int end = -1; end <= 1; end += 2) {
        scene_add_model(world, &gate_post_model,
                        PLACE(.at = {(float)end * (half_width + post_half_width), 0, z}),
                        (look){.dye = HEX(PAINT_GOLD)});
    }
}

void draw_course(const course *ground, float anchor_z, float seconds, scene *world) {
    for (int i = 0; i < ground->hazard_count; i++) {
        const hazard *danger = &ground->hazards[i];
        float ahead = anchor_z - danger->at.y;
        if (ahead > seen_ahead || ahead < -seen_behind) {
            continue;
        }
        if (danger->plan->kind == HAZARD_GATE) {
            draw_wall(danger, anchor_z, world);
        } else if (danger->plan->kind == HAZARD_BRIDGE) {
            draw_river(danger, seconds, world);
        } else {
            draw_volley(danger, anchor_z, world);
        }
    }
    if (anchor_z - ground->finish_z < seen_ahead) {
        draw_finish(ground->finish_z, world);
    }
}
