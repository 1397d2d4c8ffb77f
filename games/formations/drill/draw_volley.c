// A volley: the ground that it threatens, the archers on their towers, and the arrows between.
//
// Marks overlap, so each is cut off along the line where its rim meets a neighbour's. The pieces
// then tile the whole, which takes one even tint and one outline.
#include "art/course.h"
#include "art/palette.h"
#include "art/scenery.h"
#include "engine/render/effects.h"
#include "games/formations/drill/view.h"

#include <math.h>

enum {
    ARROWS_PER_MARK = 6,
    RIM_POINTS = 36,
    ARCHERS_PER_TOWER = 3
};

static const float filling = 14, fading = 3, raising = 6, warned_from = 30; ///< Metres marched.
static const float tower_x = LANE_HALF_WIDTH - 1.9f, tower_beyond = 9;
static const float outline_width = 0.12f, flight_height = 7;

typedef struct zone {
    volley_mark_t marks[MAX_VOLLEY_MARKS];
    int count;
} zone_t;

typedef struct rim_point {
    ty_vec3 at;
    bool outer; ///< It is on the outline of the whole.
} rim_point_t;

/// The rim of one mark's piece, when every mark is `share` of its size.
static void cut_rim(const zone_t *area, int index, float share, rim_point_t rim[RIM_POINTS + 1]) {
    volley_mark_t own = area->marks[index];
    float radius = own.radius * share;
    for (int i = 0; i <= RIM_POINTS; i++) {
        float angle = TY_TAU * (float)i / RIM_POINTS, reach = radius;
        ty_vec2 outward = {cosf(angle), sinf(angle)};
        for (int j = 0; j < area->count; j++) {
            ty_vec2 apart = ty_vec2_sub(area->marks[j].center, own.center);
            float other = area->marks[j].radius * share, toward = ty_vec2_dot(apart, outward);
            float meeting = (ty_vec2_dot(apart, apart) + radius * radius - other * other) / 2;
            reach = toward > 0 ? fminf(reach, meeting / toward) : reach;
        }
        rim[i] =
            (rim_point_t){above_ground(ty_vec2_add(own.center, ty_vec2_scale(outward, reach)), 0),
                          reach >= radius};
    }
}

/// Fills the zone, with its marks at `share` of their size. A clear `edge` draws no outline.
static void paint_zone(const zone_t *area, float share, color_t fill, color_t edge,
                       scene_t *scene) {
    for (int mark = 0; mark < area->count; mark++) {
        rim_point_t rim[RIM_POINTS + 1];
        cut_rim(area, mark, share, rim);
        ty_vec3 center = above_ground(area->marks[mark].center, 0);
        for (int i = 0; i < RIM_POINTS; i += 2) {
            effect_quad(scene, (ty_vec3[]){center, rim[i].at, rim[i + 1].at, rim[i + 2].at},
                        (color_t[]){fill, fill, fill, fill});
        }
        for (int i = 0; edge.a > 0 && i < RIM_POINTS; i++) {
            if (rim[i].outer || rim[i + 1].outer) {
                effect_line(scene, v3_step(rim[i].at, V3(0, 1, 0), outline_width / 2),
                            v3_step(rim[i + 1].at, V3(0, 1, 0), outline_width / 2), outline_width,
                            edge);
            }
        }
    }
}

/// An arrow that hangs point down over a mark.
static void draw_warning(volley_mark_t mark, float lift, color_t tint, scene_t *scene) {
    static const ty_vec2 strokes[][2] = {
        {{0, 0}, {0, 1.2f}},     {{0, 0}, {0.3f, 0.42f}},  {{0, 0}, {-0.3f, 0.42f}},
        {{0, 1}, {0.22f, 1.3f}}, {{0, 1}, {-0.22f, 1.3f}},
    };
    ty_vec3 tip = above_ground(mark.center, lift);
    for (int i = 0; i < TY_COUNT_OF(strokes); i++) {
        effect_line(scene, ty_vec3_add(tip, V3(strokes[i][0].x, strokes[i][0].y, 0)),
                    ty_vec3_add(tip, V3(strokes[i][1].x, strokes[i][1].y, 0)), 0.19f, tint);
    }
}

static ty_vec3 tower_place(const hazard_t *hazard, int side) {
    return V3((float)side * tower_x, 0, hazard->at.y - tower_beyond);
}

/// The archers lean back as the company nears, and lower their bows once they have shot.
static void draw_tower(const hazard_t *hazard, int side, float to_go, scene_t *scene) {
    float aim = glm_smoothstep(0, 1, 1 - fabsf(to_go - VOLLEY_FLIGHT - 1) / raising);
    transform_t tower = PLACE(.at = tower_place(hazard, side), .yaw = -0.5f * (float)side);
    scene_add_model(scene, &archer_tower_model, tower, PLAIN);
    for (int i = 0; i < ARCHERS_PER_TOWER; i++) {
        transform_t post = PLACE(.at = {1.05f * (float)(i - 1), TOWER_FLOOR, 0.1f},
                                 .yaw = -0.3f * (float)side, .pitch = -0.4f * aim, .scale = 1.15f);
        scene_add_model(scene, &archer_model, transform_within(tower, post),
                        (material_t){.no_shadow = true});
    }
}

static void draw_arrows(const hazard_t *hazard, volley_mark_t mark, uint64_t seed, float to_go,
                        scene_t *scene) {
    for (uint64_t i = 0; i < ARROWS_PER_MARK; i++) {
        float radius = mark.radius * 0.9f * sqrtf(((float)i + 0.5f) / ARROWS_PER_MARK);
        ty_vec2 aside = ty_vec2_rotate((ty_vec2){radius, 0}, TY_TAU * ty_random_at(seed, i));
        ty_vec3 to = above_ground(ty_vec2_add(mark.center, aside), -0.15f);
        ty_vec3 from = tower_place(hazard, i % 2 ? 1 : -1);
        from.y = TOWER_FLOOR + 1.5f;
        float flown = fminf(1 - to_go / VOLLEY_FLIGHT * (1 + 0.4f * ty_random_at(~seed, i)), 1);
        ty_vec3 span = ty_vec3_sub(to, from);
        ty_vec3 at = v3_step(from, span, flown);
        at.y += 4 * flight_height * flown * (1 - flown);
        span.y += 4 * flight_height * (1 - 2 * flown);
        if (flown > 0 && flown < 1) {
            effect_trail(scene, (ty_vec3[]){v3_step(at, span, -0.12f), at}, 2, 0.1f,
                         color_fade(HEX(PAINT_WHITE), 0.7f));
        }
        if (flown > 0) {
            scene_add_model(scene, &volley_arrow_model, transform_along(at, span),
                            (material_t){.no_shadow = true});
        }
    }
}

void draw_volley(const hazard_t *hazard, float anchor_z, float seconds, scene_t *scene) {
    zone_t area;
    area.count = hazard_marks(hazard, area.marks);
    float to_go = anchor_z - hazard->at.y;
    float strength = ty_clamp(1 + to_go / fading, 0, 1);
    if (strength > 0 && to_go < filling) {
        paint_zone(&area, fminf(1 - to_go / filling, 1),
                   color_fade(HEX(PAINT_CRIMSON_DARK), 0.4f * strength), (color_t){0}, scene);
    }
    if (strength > 0) {
        paint_zone(&area, 1, color_fade(HEX(PAINT_DANGER), 0.5f * strength),
                   color_fade(HEX(PAINT_CRIMSON_DARK), strength), scene);
    }
    float warning = ty_clamp(fminf(to_go - VOLLEY_FLIGHT, warned_from - to_go) / fading, 0, 1);
    for (int i = 0; i < area.count; i++) {
        if (warning > 0) {
            draw_warning(area.marks[i], 0.35f + 0.12f * sinf(5 * seconds),
                         color_fade(HEX(PAINT_CREAM), warning), scene);
        } else if (to_go < VOLLEY_FLIGHT) {
            draw_arrows(hazard, area.marks[i], (uint64_t)i, to_go, scene);
        }
    }
    draw_tower(hazard, -1, to_go, scene);
    draw_tower(hazard, 1, to_go, scene);
}
