// The range in three dimensions: targets, arrows, the bow, and what shows the wind.
#include "games/archery/stage.h"

#include "art/bow.h"
#include "art/kit.h"
#include "art/range.h"
#include "art/scenery.h"
#include "engine/render/effects.h"
#include "games/archery/rules/aim.h"
#include "games/archery/rules/arrows.h"
#include "games/archery/rules/targets.h"

// The bow is drawn this far ahead of the eye, which suits so narrow a view, and points at the
// place on the line of sight that is BOW_FOCUS away.
#define BOW_DEPTH 3.3f
#define BOW_FOCUS 4.5f
#define BOW_CANT 0.2f
/// Then it is shrunk toward the eye, which looks the same and keeps it out of the ground.
#define BOW_SHRINK 0.4f
/// An arrow starts at the eye, but is drawn leaving the bow, and joins its true path in this long.
#define MERGE_SECONDS 0.35f

#define TOUR_RADIUS 6.0f
#define FLY_BY_METRES 5.0f
#define VANISHING_METRES 6.0f
#define TRAIL_POINTS 10
#define TRAIL_SECONDS 0.4f
#define FLAG_WIND 4.0f ///< A flag stands straight out in this much.
#define LEAF_PACE 5.0f ///< Leaf sizes a second, for each unit of wind.
#define FENCED_RANGE \
    78.0f ///< A target beyond this would be behind the hay, so it stands in a field.
#define PLATFORM_HEIGHT 2.0f ///< An archer whose eye is above this stands on a platform.

static const uint32_t LANE_PAINTS[ARCHERY_MAX_LANES] = {PAINT_TEAL, PAINT_BLUE, PAINT_CRIMSON};

/// All that drawing one frame needs.
typedef struct frame {
    scene *world;
    const archery *rules;
    const game_context *context;
    archery_motion motion;
    float radius; ///< Of the face.
    bow_pose bow;
} frame;

static bow_pose hold_bow(const archery *rules, const archery_motion *motion,
                         const game_context *context) {
    float across = (float)context->width / (float)context->height;
    ty_vec2 rest = {-ty_clamp(0.135f * across, 0.12f, 0.225f),
                    -ty_clamp(0.13f / across, 0.115f, 0.27f)};
    // Moving targets cross the whole view, so there it is held lower.
    rest.y -= rules->tuning.lanes > 0 ? 0.05f : 0;
    ty_vec2 slope = ty_vec2_add(rest, ty_vec2_scale(motion->aim, 0.55f));
    slope.y +=
        0.022f * motion->pull + 0.002f * sinf(motion->time * 1.7f) * !context->reduced_motion;
    ty_vec3 grip = ty_vec3_scale(V3(slope.x, slope.y, -1), BOW_DEPTH + 0.12f * motion->kick);
    ty_vec3 focus = ty_vec3_scale(V3(motion->aim.x, motion->aim.y, -1), BOW_FOCUS);
    focus.y -= 0.3f * (1 - fmaxf(motion->pull, motion->kick));
    transform upright =
        transform_within(PLACE(.at = {0, rules->tuning.height, 0}, .scale = BOW_SHRINK),
                         transform_along(grip, ty_vec3_sub(focus, grip)));
    return (bow_pose){
        .place = transform_within(upright, PLACE(.roll = -BOW_CANT * (1.5f - 0.5f * motion->pull))),
        .pull = motion->pull,
        .nocked = motion->nocked,
        .hand = motion->hand,
        .fletching = HEX(PAINT_FLETCHING),
    };
}

/// Upright at the place where the target is seen, but for a moving one as it flips up or down.
static transform place_target(const frame *at, const archery_target *target) {
    if (at->rules->tuning.lanes == 0) {
        return PLACE(.at = archery_on_face(at->rules, &at->motion, (ty_vec2){0}));
    }
    float late = 1 - at->context->blend;
    ty_vec3 centre = v3_step(target->centre, V3(-1, 0, 0), target->speed * late * TICK_SECONDS);
    archery_lane lane = archery_lane_at(&at->rules->tuning, target->lane);
    float seconds_to_end = (lane.reach - fabsf(centre.x)) / fabsf(target->speed);
    float toppled = ((float)target->struck_ticks - late) / ARCHERY_TOPPLE_TICKS;
    float down = fmaxf(ty_ease(TY_EASE_QUAD_IN, 1 - seconds_to_end / 0.2f),
                       ty_ease(TY_EASE_BACK_IN, 1.8f * toppled - 0.8f));
    float hinge = 1.1f * lane.radius;
    return transform_within(PLACE(.at = v3_step(centre, V3(0, -1, 0), hinge),
                                  .pitch = -down * TY_PI / 2,
                                  .scale = 1 - 0.9f * ty_ease(TY_EASE_EXPO_IN, down)),
                            PLACE(.at = {0, hinge, 0}));
}

static void draw_targets(const frame *at) {
    const archery_tuning *tuning = &at->rules->tuning;
    ty_handle_span handles = ty_pool_handles(at->rules->targets);
    for (int i = 0; i < handles.count; i++) {
        const archery_target *target = ty_pool_get(at->rules->targets, handles.items[i]);
        transform place = place_target(at, target);
        scene_add_model(at->world, &target_models[target->golden][tuning->rings - 1],
                        transform_within(place, PLACE(.scale = target->radius)),
                        (look){.glow = target->golden ? 0.3f : 0});
        if (target->golden) {
            range_draw_stalk(at->world, place, 1.1f * archery_lane_at(tuning, target->lane).radius);
        }
    }
}

static void draw_flag(const frame *at, ty_vec3 foot, float height, float length, uint32_t paint) {
    range_draw_pennant(at->world, (pennant){.foot = foot,
                                            .height = height,
                                            .length = length,
                                            .paint = HEX(paint),
                                            .blow = at->motion.wind.x / FLAG_WIND,
                                            .time = at->motion.time});
}

static void draw_lanes(const frame *at) {
    for (int i = 0; i < at->rules->tuning.lanes; i++) {
        archery_lane lane = archery_lane_at(&at->rules->tuning, i);
        ty_vec3 rail = {0, lane.height - 1.1f * lane.radius - 0.08f, -lane.distance};
        float reach = lane.reach + lane.radius;
        range_draw_rail(at->world, rail, reach, HEX(LANE_PAINTS[i]));
        for (int side = -1; side <= 1; side += 2) {
            draw_flag(at, V3((float)side * reach, rail.y, rail.z - 0.4f), 3.4f * lane.radius,
                      1.3f * lane.radius, LANE_PAINTS[i]);
        }
    }
}

static void draw_butt(const frame *at) {
    static const float FLAG_DISTANCES[] = {27, 38, 52, 68};
    ty_vec3 centre = archery_on_face(at->rules, &at->motion, (ty_vec2){0});
    range_draw_stand(at->world, centre, at->radius);
    draw_flag(at, ty_vec3_add(centre, V3(0, 1.1f * at->radius, -0.26f * at->radius)),
              0.5f * sqrtf(at->radius) + 0.25f * at->radius, 0.85f * sqrtf(at->radius),
              PAINT_CRIMSON);
    for (int i = 0; i < COUNT_OF(FLAG_DISTANCES); i++) {
        for (int side = -1; side <= 1; side += 2) {
            draw_flag(at, V3((float)side * 5.6f, 0, -FLAG_DISTANCES[i]), 6.1f, 1.7f,
                      i % 2 ? PAINT_CRIMSON : PAINT_BLUE);
        }
    }
}

static void draw_leaves(const frame *at) {
    float height = at->rules->tuning.height, distance = at->motion.distance;
    leaf_cloud leaves = {
        .centre = {0, 4, at->context->backdrop ? 3 - distance : -15},
        .reach = {7, 4.2f, 3},
        .count = 56,
        .size = 0.17f,
        .drift = ty_vec2_scale(at->motion.drift, LEAF_PACE),
        .velocity = ty_vec2_scale(at->motion.wind, LEAF_PACE),
        .time = at->context->reduced_motion ? 0 : at->motion.time,
    };
    if (at->motion.zoom > 0.5f) {
        leaves.centre = V3(0, height + at->radius, 8 - distance);
        leaves.reach = ty_vec3_scale(V3(6, 4, 4), at->radius);
        leaves.size = 0.11f * at->radius * (2 * at->motion.zoom - 1);
        leaves.count = 24;
    } else {
        leaves.size *= 1 - 2 * at->motion.zoom;
    }
    if (leaves.size > 0) {
        range_draw_leaves(at->world, leaves);
    }
}

/// Arrows are drawn to suit the face, so that they can be seen from the far end of the range.
static float arrow_length(const frame *at) {
    return 0.2f + 0.7f * at->radius;
}

static void add_arrow(const frame *at, transform place, float length, uint32_t fletching) {
    float stoutness = 1.25f + 0.35f * at->radius;
    ty_vec3 stretch = {stoutness * length, stoutness * length, length};
    scene_add_model(at->world, &arrow_model, transform_within(place, PLACE(.stretch = stretch)),
                    (look){.dye = HEX(fletching)});
}

/// Where a flying arrow is drawn, `age` seconds after it was loosed.
static ty_vec3 flight_point(const frame *at, const archery_arrow *arrow, float age) {
    float flown = (float)arrow->ticks * TICK_SECONDS;
    ty_vec3 eye = {0, at->rules->tuning.height, 0};
    // The parabola through the eye and the tip that has the tip's velocity.
    ty_vec3 velocity = ty_vec3_scale(ty_vec3_sub(arrow->tip, arrow->last_tip), TICKS_PER_SECOND);
    float back = fmaxf(flown - age, 0), share = back / flown;
    ty_vec3 bend = ty_vec3_sub(eye, v3_step(arrow->tip, velocity, -flown));
    ty_vec3 point = v3_step(v3_step(arrow->tip, velocity, -back), bend, share * share);
    float unmerged = 1 - ty_ease(TY_EASE_QUAD_OUT, age / MERGE_SECONDS);
    ty_vec3 from_bow = ty_vec3_sub(bow_arrow_tip(&at->bow), eye);
    return v3_step(point, from_bow, at->context->backdrop ? 0 : unmerged);
}

static void draw_flying(const frame *at, const archery_arrow *arrow) {
    float age = ((float)arrow->ticks - 1 + at->context->blend) * TICK_SECONDS;
    ty_vec3 trail[TRAIL_POINTS];
    for (int i = 0; i < TRAIL_POINTS; i++) {
        float ago = fminf(TRAIL_SECONDS, age) * (1 - (float)i / (TRAIL_POINTS - 1));
        trail[i] = flight_point(at, arrow, age - ago);
    }
    // It grows from the size of the one on the bow, and shrinks away at the end of the range.
    float length =
        ty_lerp(0.3f, arrow_length(at), fminf(age / MERGE_SECONDS, 1)) *
        ty_clamp((archery_range_end(at->rules) + arrow->tip.z) / VANISHING_METRES, 0.01f, 1);
    add_arrow(at, transform_along(trail[TRAIL_POINTS - 1], arrow->direction), length,
              PAINT_FLETCHING);
    effect_trail(at->world, trail, TRAIL_POINTS, 0.08f * length,
                 color_fade(HEX(PAINT_FLETCHING), 0.8f));
    effect_trail(at->world, trail, TRAIL_POINTS, 0.03f * length, HEX(PAINT_WHITE));
}

static void draw_stuck(const frame *at, const archery_arrow *arrow) {
    const archery_target *target = ty_pool_get(at->rules->targets, arrow->target);
    float length = arrow_length(at);
    ty_vec2 swing = archery_tremble(at->rules, arrow);
    transform place = transform_within(transform_along(arrow->tip, arrow->direction),
                                       PLACE(.yaw = swing.x, .pitch = swing.y));
    place = transform_within(place, PLACE(.at = {0, 0, 0.09f * length}));
    bool latest = arrow->shot == at->rules->round.landed - 1;
    if (target) {
        place = transform_within(place_target(at, target), place);
    }
    add_arrow(at, place, length, latest ? PAINT_FLETCHING : PAINT_STEEL);
}

static void draw_arrows(const frame *at) {
    ty_handle_span handles = ty_pool_handles(at->rules->arrows);
    for (int i = 0; i < handles.count; i++) {
        const archery_arrow *arrow = ty_pool_get(at->rules->arrows, handles.items[i]);
        // The menu's camera is out on the range, and an arrow that flew by it would fill the
        // window.
        bool flies_by =
            at->context->backdrop && arrow->tip.z > at->world->view.eye.z - FLY_BY_METRES;
        if (arrow->state == ARROW_NOCKED || flies_by) {
            continue;
        }
        if (arrow->state == ARROW_FLYING) {
            draw_flying(at, arrow);
        } else {
            draw_stuck(at, arrow);
        }
    }
}

static void draw_ground(const frame *at, float cheer) {
    float time = at->context->reduced_motion ? 0 : at->motion.time;
    float distance = at->rules->round.distance, height = at->rules->tuning.height;
    if (distance <= FENCED_RANGE) {
        scenery_range(at->world, distance, time, cheer);
    } else {
        scenery_plain_field(at->world, V3(0, 0, -distance), 4 * at->radius, time);
    }
    if (height > PLATFORM_HEIGHT) {
        scene_add_model(at->world, &platform_model, PLACE(.at = {0, height, 0}),
                        (look){.still = true});
    }
}

static void place_cameras(const frame *at) {
    scene *world = at->world;
    if (at->context->backdrop) {
        ty_vec3 beside = {-0.7f * at->radius, 0.3f * at->radius, -at->motion.distance};
        world->view =
            scenery_tour(beside, TOUR_RADIUS, at->context->reduced_motion ? 0 : at->motion.time,
                         scene_viewport(world));
        return;
    }
    world->view = archery_camera(at->rules, &at->motion, at->context);
    world->inset =
        archery_inset_camera(at->rules, &at->motion, ui_rect(at->context->ui, ARCHERY_INSET));
}

void archery_draw(void *state, const void *rules, const game_context *context, scene *world) {
    const archery_stage *stage = state;
    const archery_tuning *tuning = &((const archery *)rules)->tuning;
    frame at = {.world = world,
                .rules = rules,
                .context = context,
                .motion = archery_blend(stage, context),
                .radius = archery_face_radius(tuning)};
    at.bow = hold_bow(rules, &at.motion, context);
    place_cameras(&at);
    draw_ground(&at, stage->cheer);
    (tuning->lanes > 0 ? draw_lanes : draw_butt)(&at);
    draw_targets(&at);
    draw_leaves(&at);
    draw_arrows(&at);
    if (!context->backdrop) {
        bow_draw(world, &at.bow);
    }
    effects_draw(stage->effects, context, world);
}
