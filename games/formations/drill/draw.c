// The drill in three dimensions: the camera, the company, the fallen, and the forecast.
#include "art/palette.h"
#include "art/scenery.h"
#include "art/soldier.h"
#include "engine/render/effects.h"
#include "games/common/framing.h"
#include "games/common/rules/geometry.h"
#include "games/formations/drill/view.h"

#include <math.h>

enum {
    TOPPLE_TICKS = 20,
    FALLEN_TICKS = 130,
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

static camera_t march_camera(const drill_view_t *view, const drill_t *rules,
                             const game_context_t *context, rect_t window) {
    bool upright = is_upright(context);
    // Points at the bottom, for the stances and, when upright, the prompt above them.
    float stances = upright ? 256.0f : ui_is_short(context->ui) ? 96.0f : 112.0f;
    rect_t clear = {0, window.height * (upright ? 0.2f : 0.31f), window.width, 0};
    clear.height =
        fmaxf(window.height - clear.y - stances * ui_scale(context->ui), window.height / 4);
    float x = ty_lerp(view->previous_camera_x, view->camera_x, context->blend);
    float z = anchor_z(rules, context);
    // A tall window has room to see further.
    float ahead =
        view_ahead * (upright ? ty_clamp(1.75f * clear.height / clear.width, 0.7f, 2) : 1);
    ty_vec3 corners[] = {{x - view_half_width, 0, z + view_behind / 2},
                         {x + view_half_width, 0, z + view_behind / 2},
                         {x, 0, z + view_behind},
                         {x, 2, z - ahead}};
    return fit_from(0, upright ? upright_pitch : wide_pitch, corners, TY_COUNT_OF(corners), window,
                    clear);
}

/// Close on the company, in the space that the results leave. With no company, on the last to fall.
static camera_t closing_camera(const drill_view_t *view, const drill_t *rules,
                               const game_context_t *context, rect_t window) {
    const float margin = 1.5f, headroom = 3.5f;
    ty_crowd_view units = ty_crowd_units(rules->crowd);
    ty_vec2 middle = units.count > 0 || view->fallen_count == 0
                         ? rules->round.anchor
                         : view->fallen[view->fallen_count - 1].loss.at;
    ty_vec2 min = units.count > 0 ? (ty_vec2){2, 2} : (ty_vec2){5, 5};
    extent_t area = {ty_vec2_sub(middle, min), ty_vec2_add(middle, min)};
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

camera_t drill_camera(const drill_view_t *view, const drill_t *rules,
                      const game_context_t *context) {
    rect_t window = whole_window(context);
    camera_t camera = march_camera(view, rules, context, window);
    if (view->finale > 0) {
        camera = finale_camera(camera, closing_camera(view, rules, context, window), view->finale);
    }
    return effects_shaken(view->effects, context, camera);
}

/// Those who are stopped fall on their backs, and those in the river wallow. Then they sink from
/// sight, all but the last of a company that is routed.
static void draw_fallen(const drill_view_t *view, bool routed, float blend, scene_t *scene) {
    float now = (float)view->ticks + blend;
    now = routed ? fminf(now, (float)(view->finished_at + TOPPLE_TICKS)) : now;
    pose_t standing = clip_sample(soldier_type.idle, 0);
    for (int i = 0; i < view->fallen_count; i++) {
        const fallen_t *body = &view->fallen[i];
        float age = now - (float)body->fell_at;
        float down = fminf(age / TOPPLE_TICKS, 1);
        bool drowning = body->loss.cause == HAZARD_BRIDGE;
        float sunk = 0.8f * powf(age / FALLEN_TICKS, 6) + (drowning ? 0.75f : -0.15f) * down;
        ty_vec2 at = {body->loss.at.x, body->loss.at.y + (drowning ? -down : down * 0.5f)};
        if (age < FALLEN_TICKS) {
            scene_add_figure(scene, soldier_type.low_detail, &standing,
                             PLACE(.at = above_ground(at, -sunk),
                                   .yaw = TY_PI + sinf((float)i * 5) / 2,
                                   .pitch = down * down * (drowning ? 0.3f : -1.5f)),
                             (material_t){.tint = HEX(PAINT_BLUE)});
        }
    }
}

/// An upright X, `reach` metres from its middle to each side.
static void draw_cross(ty_vec3 at, float reach, float width, color_t tint, scene_t *scene) {
    for (int side = -1; side <= 1; side += 2) {
        ty_vec3 along = {(float)side, 1, 0};
        effect_line(scene, v3_step(at, along, -reach), v3_step(at, along, reach), width, tint);
    }
}

static bool is_crowded(ty_vec2 place, const ty_vec2 *others, int count) {
    const ty_vec2 min_gap = {0.8f, 2.5f};
    for (int i = 0; i < count; i++) {
        if (fabsf(place.x - others[i].x) < min_gap.x && fabsf(place.y - others[i].y) < min_gap.y) {
            return true;
        }
    }
    return false;
}

/// Safe places are white dots, which fade as the company arrives.
static void draw_safe_places(const forecast_t *ahead, scene_t *scene) {
    const float height = 0.16f; // Clear of a bridge's deck.
    const float fades_within = 4;
    float opacity = fminf(ahead->distance / fades_within, 1);
    for (int i = 0; i < ahead->count && opacity > 0; i++) {
        ty_vec3 at = above_ground(ahead->places[i], height);
        if (!ahead->caught[i]) {
            effect_disc(scene, at, 0.33f, 0.1f, color_fade(HEX(PAINT_INK), 0.6f * opacity));
            effect_disc(scene, at, 0.24f, 0.1f, color_fade(HEX(PAINT_WHITE), opacity));
        }
    }
}

/// Places where a soldier would be lost are red crosses. Neighbours share one, so that none is seen
/// over another.
static void draw_losses_ahead(const forecast_t *ahead, scene_t *scene) {
    const float height = 0.45f;
    ty_vec2 crosses[DRILL_SOLDIERS];
    int count = 0;
    for (int i = 0; i < ahead->count; i++) {
        if (ahead->caught[i] && !is_crowded(ahead->places[i], crosses, count)) {
            crosses[count++] = ahead->places[i];
            ty_vec3 at = above_ground(ahead->places[i], height);
            draw_cross(at, 0.29f, 0.3f, HEX(PAINT_WHITE), scene);
            draw_cross(at, 0.25f, 0.18f, HEX(PAINT_DANGER), scene);
        }
    }
}

static void draw_lane(const drill_t *rules, float seconds, float cheer, scene_t *scene) {
    const course_t *course = &rules->round.course;
    float rivers[MAX_HAZARDS];
    lane_t way = {.venue = rules->tuning.course - 1, .finish = course->finish_z, .gaps = rivers};
    for (int i = 0; i < course->hazard_count; i++) {
        if (course->hazards[i].plan->kind == HAZARD_BRIDGE) {
            rivers[way.gap_count++] = course->hazards[i].at.y;
        }
    }
    scenery_lane(scene, &way, seconds, cheer);
}

void drill_draw(void *view_state, const void *rules_state, const game_context_t *context,
                scene_t *scene) {
    drill_view_t *view = view_state;
    const drill_t *rules = rules_state;
    const drill_round_t *round = &rules->round;
    float seconds =
        context->reduced_motion ? 0 : ((float)view->ticks + context->blend) * TICK_SECONDS;
    float z = anchor_z(rules, context);
    scene->camera = drill_camera(view, rules, context);
    if (context->backdrop) {
        scene->camera = scenery_tour(V3(0, 0, z), view_half_width, seconds, scene_viewport(scene));
    }
    draw_lane(rules, seconds, view->cheer, scene);
    scene->environment.ground.wear = &view->wear;
    draw_course(&round->course, z, context->backdrop ? INFINITY : fmaxf(round->rear_z, z), seconds,
                scene);

    ty_crowd_view units = ty_crowd_units(rules->crowd);
    float about_turn = TY_PI * view->finale;
    for (int i = 0; i < DRILL_SOLDIERS; i++) {
        view->soldiers[i].hidden = 1;
    }
    for (int i = 0; i < units.count; i++) {
        army_soldier_t *body = &view->soldiers[units.ids[i]];
        *body = troops_soldier(view->gaits, &units, i, context->blend);
        body->facing = ty_vec2_rotate(body->facing, about_turn);
    }
    troops_draw(view->soldiers, DRILL_SOLDIERS, HEX(PAINT_BLUE), scene);
    draw_fallen(view, round->alive == 0, context->blend, scene);
    draw_safe_places(&view->ahead, scene);
    draw_losses_ahead(&view->ahead, scene);
    effects_draw(view->effects, context, scene);
}
