// The drill in three dimensions: the camera, the company, the fallen, and the forecast.
#include "art/palette.h"
#include "art/scenery.h"
#include "art/soldier.h"
#include "engine/render/effects.h"
#include "games/common/framing.h"
#include "games/formations/drill_course_view.h"
#include "games/formations/drill_stage.h"
#include "games/formations/rules/extent.h"

#include <math.h>

enum {
    TOPPLE_TICKS = 20,
    FALLEN_TICKS = 130,
    CHEER_TICKS = 120
};

static const float field_of_view = 0.9f;
static const float wide_pitch = 0.39f, upright_pitch = 0.72f, finale_pitch = 0.3f,
                   finale_yaw = -0.35f;
static const float view_half_width = 9.5f, view_ahead = 26, view_behind = 7.5f; // Metres.

static float anchor_z(const drill_t *rules, const game_context_t *context) {
    return ty_lerp(rules->round.previous_anchor.y, rules->round.anchor.y, context->blend);
}

static camera_t fit_from(float yaw, float pitch, const ty_vec3 *points, int count, rect_t window,
                         rect_t clear) {
    return camera_fit(camera_orbit(points[0], yaw, pitch, 1, field_of_view, window), points, count,
                      clear);
}

static camera_t march_camera(const drill_stage_t *stage, const drill_t *rules,
                             const game_context_t *context, rect_t window) {
    bool upright = window.height > window.width;
    float stances = (ui_is_narrow(context->ui)  ? 210.0f
                     : ui_is_short(context->ui) ? 84.0f
                                                : 112.0f) *
                    ui_scale(context->ui);
    rect_t clear = {0, window.height * (upright ? 0.2f : 0.31f), window.width, 0};
    clear.height = fmaxf(window.height - clear.y - stances, window.height / 2);
    float x = ty_lerp(stage->previous_camera_x, stage->camera_x, context->blend);
    float z = anchor_z(rules, context);
    ty_vec3 corners[] = {{x - view_half_width, 0, z + view_behind / 2},
                         {x + view_half_width, 0, z + view_behind / 2},
                         {x, 0, z + view_behind},
                         {x, 2, z - view_ahead * (upright ? 2.0f : 1.0f)}};
    return fit_from(0, upright ? upright_pitch : wide_pitch, corners, TY_COUNT_OF(corners), window,
                    clear);
}

/// Close on the company, in the space that the results leave. With no company, on the last to fall.
static camera_t closing_camera(const drill_stage_t *stage, const drill_t *rules,
                               const game_context_t *context, rect_t window) {
    const float margin = 1.5f, headroom = 3.5f;
    ty_crowd_view units = ty_crowd_units(rules->round.crowd);
    ty_vec2 middle = units.count > 0 || stage->fallen_count == 0
                         ? rules->round.anchor
                         : stage->fallen[stage->fallen_count - 1].loss.at;
    ty_vec2 least = units.count > 0 ? (ty_vec2){2, 2} : (ty_vec2){5, 5};
    extent_t area = {ty_vec2_sub(middle, least), ty_vec2_add(middle, least)};
    for (int i = 0; i < units.count; i++) {
        extent_add(&area, (ty_vec2){units.slot_x[i] - margin, units.slot_z[i] - margin});
        extent_add(&area, (ty_vec2){units.slot_x[i] + margin, units.slot_z[i] + margin});
    }
    ty_vec3 corners[8];
    for (int i = 0; i < TY_COUNT_OF(corners); i++) {
        corners[i] = above_ground(extent_corner(area, i / 2), i % 2 ? headroom : 0);
    }
    return fit_from(finale_yaw, finale_pitch, corners, TY_COUNT_OF(corners), window,
                    beside_results(context));
}

camera_t drill_camera(const drill_stage_t *stage, const drill_t *rules,
                      const game_context_t *context) {
    rect_t window = whole_window(context);
    camera_t view = march_camera(stage, rules, context, window);
    if (stage->finale > 0) {
        view = finale_camera(view, closing_camera(stage, rules, context, window), stage->finale);
    }
    return effects_shaken(stage->effects, context, view);
}

/// Those who are stopped fall on their backs, and those in the river wallow. Then they sink from
/// sight, all but the last of a company that is routed.
static void draw_fallen(const drill_stage_t *stage, bool routed, float blend, scene_t *world) {
    float now = (float)stage->ticks + blend;
    now = routed ? fminf(now, (float)(stage->finished_at + TOPPLE_TICKS)) : now;
    pose_t standing = clip_sample(soldier_type.idle, 0);
    for (int i = 0; i < stage->fallen_count; i++) {
        const fallen_t *body = &stage->fallen[i];
        float age = now - (float)body->fell_at;
        float down = fminf(age / TOPPLE_TICKS, 1);
        bool drowning = body->loss.cause == HAZARD_BRIDGE;
        float sunk = 0.8f * powf(age / FALLEN_TICKS, 6) + (drowning ? 0.75f : -0.15f) * down;
        ty_vec2 at = {body->loss.at.x, body->loss.at.y + (drowning ? -down : down * 0.5f)};
        if (age < FALLEN_TICKS) {
            scene_add_figure(world, soldier_type.low_detail, &standing,
                             PLACE(.at = above_ground(at, -sunk),
                                   .yaw = TY_PI + sinf((float)i * 5) / 2,
                                   .pitch = down * down * (drowning ? 0.3f : -1.5f)),
                             (material_t){.tint = HEX(PAINT_BLUE)});
        }
    }
}

/// It stands upright, and is `reach` from its middle to each side.
static void draw_cross(ty_vec3 at, float reach, float width, color_t tint, scene_t *world) {
    for (int side = -1; side <= 1; side += 2) {
        ty_vec3 along = {(float)side, 1, 0};
        effect_line(world, v3_step(at, along, -reach), v3_step(at, along, reach), width, tint);
    }
}

static bool is_crowded(ty_vec2 place, const ty_vec2 *others, int count) {
    const ty_vec2 least_apart = {0.8f, 2.5f};
    for (int i = 0; i < count; i++) {
        if (fabsf(place.x - others[i].x) < least_apart.x &&
            fabsf(place.y - others[i].y) < least_apart.y) {
            return true;
        }
    }
    return false;
}

/// Safe places are white dots, which fade as the company arrives.
static void draw_safe_places(const forecast_t *ahead, scene_t *world) {
    const float height = 0.16f; // Clear of a bridge's deck.
    const float fades_within = 4;
    float opacity = fminf(ahead->distance / fades_within, 1);
    for (int i = 0; i < ahead->count && opacity > 0; i++) {
        ty_vec3 at = above_ground(ahead->places[i], height);
        if (!ahead->caught[i]) {
            effect_disc(world, at, 0.33f, 0.1f, color_fade(HEX(PAINT_INK), 0.6f * opacity));
            effect_disc(world, at, 0.24f, 0.1f, color_fade(HEX(PAINT_WHITE), opacity));
        }
    }
}

/// The others are red crosses. Neighbours share one, so that none is seen over another.
static void draw_losses_ahead(const forecast_t *ahead, scene_t *world) {
    const float height = 0.45f;
    ty_vec2 crosses[DRILL_SOLDIERS];
    int count = 0;
    for (int i = 0; i < ahead->count; i++) {
        if (ahead->caught[i] && !is_crowded(ahead->places[i], crosses, count)) {
            crosses[count++] = ahead->places[i];
            ty_vec3 at = above_ground(ahead->places[i], height);
            draw_cross(at, 0.29f, 0.3f, HEX(PAINT_WHITE), world);
            draw_cross(at, 0.25f, 0.18f, HEX(PAINT_DANGER), world);
        }
    }
}

/// Where the last rank is.
static float rear_z(const drill_t *rules, const game_context_t *context) {
    ty_crowd_view units = ty_crowd_units(rules->round.crowd);
    float rear = anchor_z(rules, context);
    for (int i = 0; i < units.count; i++) {
        rear = fmaxf(rear, units.z[i]);
    }
    return rear;
}

static void draw_lane(const drill_t *rules, float seconds, float cheer, scene_t *world) {
    const course_t *ground = &rules->round.ground;
    float rivers[MOST_HAZARDS];
    lane_t way = {.venue = rules->tuning.course - 1, .finish = ground->finish_z, .gaps = rivers};
    for (int i = 0; i < ground->hazard_count; i++) {
        if (ground->hazards[i].plan->kind == HAZARD_BRIDGE) {
            rivers[way.gap_count++] = ground->hazards[i].at.y;
        }
    }
    scenery_lane(world, &way, seconds, cheer);
}

void drill_draw(drill_stage_t *stage, const drill_t *rules, const game_context_t *context,
                scene_t *world) {
    const drill_round_t *round = &rules->round;
    float seconds =
        context->reduced_motion ? 0 : ((float)stage->ticks + context->blend) * TICK_SECONDS;
    float z = anchor_z(rules, context);
    world->camera = drill_camera(stage, rules, context);
    if (context->backdrop) {
        world->camera = scenery_tour(V3(0, 0, z), view_half_width, seconds, scene_viewport(world));
    }
    float cheer = 1 - (float)(stage->ticks - stage->cheered_at) / CHEER_TICKS;
    draw_lane(rules, seconds, fmaxf(cheer, 0), world);
    draw_course(&round->ground, z, context->backdrop ? INFINITY : rear_z(rules, context), seconds,
                world);

    ty_crowd_view units = ty_crowd_units(round->crowd);
    float about_turn = TY_PI * stage->finale;
    for (int i = 0; i < DRILL_SOLDIERS; i++) {
        stage->soldiers[i].hidden = 1;
    }
    for (int i = 0; i < units.count; i++) {
        army_soldier_t *body = &stage->soldiers[units.ids[i]];
        *body = troops_soldier(stage->gaits, &units, i, context->blend);
        body->facing = ty_vec2_rotate(body->facing, about_turn);
    }
    scene_add_army(world, (army_t){.type = &soldier_type,
                                   .soldiers = stage->soldiers,
                                   .count = DRILL_SOLDIERS,
                                   .tint = HEX(PAINT_BLUE)});
    draw_fallen(stage, round->alive == 0, context->blend, world);
    draw_safe_places(&stage->ahead, world);
    draw_losses_ahead(&stage->ahead, world);
    effects_draw(stage->effects, context, world);
}
