// Puts archery's picture together: cameras, ground, the bow, and the leaves on the wind.
#include "games/archery/view.h"

#include "art/palette.h"
#include "art/range.h"
#include "art/scenery.h"
#include "games/archery/rules/targets.h"

// The bow is drawn this far ahead of the eye, which suits so narrow a view, and points at the
// place on the line of sight that is BOW_FOCUS away.
#define BOW_DEPTH 3.3f
#define BOW_FOCUS 4.5f
/// Then it is shrunk toward the eye, which looks the same and keeps it out of the ground.
#define BOW_SHRINK 0.4f
#define BOW_FOLLOW 0.55f ///< The share of the aim by which the grip moves.
#define BOW_KICK 0.12f   ///< Metres that it jumps forward at the loose.
#define BOW_DROOP 0.3f   ///< Metres by which it points lower at rest.
#define REST_CANT 0.3f
#define DRAWN_CANT 0.2f

// Where the grip is, as slopes from the eye.
#define GRIP_IN_WIDE_VIEW ((ty_vec2){-0.225f, -0.115f})
#define GRIP_IN_TALL_VIEW ((ty_vec2){-0.12f, -0.27f})
#define GRIP_UNDER_LANES 0.05f ///< Lower by this, since moving targets cross the whole view.
#define GRIP_RAISE 0.022f
#define GRIP_BREATH 0.002f

#define TOUR_RADIUS 6.0f
#define LEAF_PACE 5.0f ///< Leaf sizes a second, for each unit of wind.
/// A target beyond this would be behind the hay, so it stands in an open field.
#define FENCED_RANGE 78.0f
/// An archer whose eye is above this stands on a platform.
#define PLATFORM_HEIGHT 2.0f

static ty_vec2 grip_slope(const archery_frame *at) {
    float across = (float)at->context->width / (float)at->context->height;
    ty_vec2 rest = {
        ty_lerp(GRIP_IN_TALL_VIEW.x, GRIP_IN_WIDE_VIEW.x, ty_clamp(1.3f * (across - 0.9f), 0, 1)),
        ty_lerp(GRIP_IN_WIDE_VIEW.y, GRIP_IN_TALL_VIEW.y,
                ty_clamp(0.85f * (1 / across - 0.9f), 0, 1))};
    rest.y += GRIP_RAISE * at->motion.pull + GRIP_BREATH * sinf(at->idle_time * 1.7f);
    rest.y -= at->rules->tuning.lanes > 0 ? GRIP_UNDER_LANES : 0;
    return ty_vec2_add(rest, ty_vec2_scale(at->motion.aim, BOW_FOLLOW));
}

static bow_pose hold_bow(const archery_frame *at) {
    const archery_motion *motion = &at->motion;
    ty_vec2 slope = grip_slope(at);
    ty_vec3 grip = ty_vec3_scale(V3(slope.x, slope.y, -1), BOW_DEPTH + BOW_KICK * motion->kick);
    ty_vec3 focus = ty_vec3_scale(V3(motion->aim.x, motion->aim.y, -1), BOW_FOCUS);
    focus.y -= BOW_DROOP * (1 - fmaxf(motion->pull, motion->kick));
    transform upright =
        transform_within(PLACE(.at = {0, at->rules->tuning.height, 0}, .scale = BOW_SHRINK),
                         transform_along(grip, ty_vec3_sub(focus, grip)));
    return (bow_pose){
        .place =
            transform_within(upright, PLACE(.roll = -ty_lerp(REST_CANT, DRAWN_CANT, motion->pull))),
        .pull = motion->pull,
        .nocked = motion->nocked,
        .fletching = HEX(PAINT_FLETCHING),
    };
}

/// Half way down the range; but as the view zooms, those give way to smaller ones at the target.
static void draw_leaves(const archery_frame *at) {
    float height = at->rules->tuning.height, distance = at->motion.distance;
    leaf_cloud leaves = {
        .centre = {0, 4, at->context->backdrop ? 3 - distance : -15},
        .reach = {7, 4.2f, 3},
        .count = 56,
        .size = 0.17f,
        .drift = ty_vec2_scale(at->motion.drift, LEAF_PACE),
        .velocity = ty_vec2_scale(at->motion.wind, LEAF_PACE),
        .time = at->idle_time,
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

static void draw_ground(const archery_frame *at, float cheer) {
    float distance = at->rules->round.distance, height = at->rules->tuning.height;
    if (distance <= FENCED_RANGE) {
        scenery_range(at->world, distance, at->idle_time, cheer);
    } else {
        scenery_plain_field(at->world, V3(0, 0, -distance), 4 * at->radius, at->idle_time);
    }
    if (height > PLATFORM_HEIGHT) {
        scene_add_model(at->world, &platform_model, PLACE(.at = {0, height, 0}),
                        (look){.still = true});
    }
}

static void place_cameras(const archery_frame *at) {
    scene *world = at->world;
    if (at->context->backdrop) {
        ty_vec3 centre = {0, 0.3f * at->radius, -at->motion.distance};
        world->view = scenery_tour(centre, TOUR_RADIUS, at->idle_time, scene_viewport(world));
        return;
    }
    world->view = archery_camera(at->rules, &at->motion, at->context);
    world->inset =
        archery_inset_camera(at->rules, &at->motion, ui_rect(at->context->ui, ARCHERY_INSET));
}

void archery_draw(void *state, const void *rules, const game_context *context, scene *world) {
    const archery_stage *stage = state;
    archery_frame at = {.world = world,
                        .rules = rules,
                        .context = context,
                        .motion = archery_blend(stage, context)};
    at.idle_time = context->reduced_motion ? 0 : at.motion.time;
    at.radius = archery_face_radius(&at.rules->tuning);
    at.bow = hold_bow(&at);
    place_cameras(&at);
    draw_ground(&at, stage->cheer);
    archery_draw_targets(&at);
    draw_leaves(&at);
    archery_draw_arrows(&at);
    if (!context->backdrop) {
        bow_draw(world, &at.bow);
    }
    effects_draw(stage->effects, context, world);
}
