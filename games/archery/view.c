// Puts archery's picture together: cameras, ground, the bow, and the leaves on the wind.
#include "games/archery/view.h"

#include "art/palette.h"
#include "art/range.h"
#include "art/scenery.h"
#include "games/archery/rules/targets.h"

// The bow points at the place on the line of sight that is this many times as far as its grip.
#define BOW_FOCUS 1.36f
/// Then it is shrunk toward the eye, which looks the same and keeps it out of the ground.
#define BOW_SHRINK 0.3f
#define BOW_KICK 0.12f ///< Metres that it jumps forward at the loose.
#define BOW_DROOP 0.3f ///< Metres by which it points lower at rest.
#define STEEPEST_RISE \
    0.17f ///< A bow held lower than this slope would be seen end on, so it points lower.
#define REST_CANT 0.08f
#define DRAWN_CANT (-0.04f)

/// How the bow is held, to suit a window's shape.
typedef struct bow_hold {
    float across; ///< The window's width over its height.
    ty_vec2 grip; ///< As slopes from the eye.
    float depth;  ///< Metres ahead of the eye: the farther, the smaller.
    float follow; ///< The share of the aim by which the grip moves.
} bow_hold_t;

enum {
    HOLD_COUNT = 4
};

static const bow_hold_t HOLDS[HOLD_COUNT] = {
    {.across = 0.46f, .grip = {-0.115f, -0.32f}, .depth = 3.5f, .follow = 0.4f},
    {.across = 1, .grip = {-0.135f, -0.15f}, .depth = 5, .follow = 0.3f},
    {.across = 1.33f, .grip = {-0.17f, -0.125f}, .depth = 4.4f, .follow = 0.35f},
    {.across = 1.78f, .grip = {-0.215f, -0.112f}, .depth = 3.5f, .follow = 0.45f},
};

/// Moving targets cross the whole view, so the bow keeps below and beside their lanes.
static const bow_hold_t HOLDS_BY_LANES[HOLD_COUNT] = {
    {.across = 0.46f, .grip = {-0.09f, -0.375f}, .depth = 3.3f, .follow = 0.15f},
    {.across = 1, .grip = {-0.19f, -0.21f}, .depth = 7, .follow = 0.05f},
    {.across = 1.33f, .grip = {-0.225f, -0.182f}, .depth = 5.8f, .follow = 0.06f},
    {.across = 1.78f, .grip = {-0.27f, -0.16f}, .depth = 4.3f, .follow = 0.12f},
};

#define GRIP_RAISE 0.014f
#define GRIP_BREATH 0.002f
#define GRIP_DROP 0.8f ///< Out of the picture, when the round is over.

#define TOUR_RADIUS 6.0f
#define LEAF_PACE 5.0f ///< Leaf sizes a second, for each unit of wind.
/// A target beyond this would be behind the hay, so it stands in an open field.
#define FENCED_RANGE 78.0f
#define ZOOMED_SHADOWS 16.0f ///< A magnified view needs shadows only this near the target.
/// An archer whose eye is above this stands on a platform.
#define PLATFORM_HEIGHT 2.0f

static bow_hold_t choose_hold(const archery_frame_t *at) {
    const bow_hold_t *from = at->rules->tuning.lanes > 0 ? HOLDS_BY_LANES : HOLDS;
    float across = (float)at->context->width / (float)at->context->height;
    for (int i = 2; i < HOLD_COUNT && across > from[1].across; i++) {
        from++;
    }
    const bow_hold_t *to = from + 1;
    float share = ty_clamp((across - from->across) / (to->across - from->across), 0, 1);
    return (bow_hold_t){.grip = ty_vec2_lerp(from->grip, to->grip, share),
                        .depth = ty_lerp(from->depth, to->depth, share),
                        .follow = ty_lerp(from->follow, to->follow, share)};
}

static bow_pose_t hold_bow(const archery_frame_t *at) {
    const archery_motion_t *motion = &at->motion;
    bow_hold_t hold = choose_hold(at);
    ty_vec2 slope = ty_vec2_add(hold.grip, ty_vec2_scale(motion->aim, hold.follow));
    slope.y += GRIP_RAISE * motion->pull + GRIP_BREATH * sinf(at->idle_time * 1.7f);
    slope.y -= GRIP_DROP * motion->finale;
    ty_vec3 grip = ty_vec3_scale(V3(slope.x, slope.y, -1), hold.depth + BOW_KICK * motion->kick);
    ty_vec3 focus = ty_vec3_scale(V3(motion->aim.x, motion->aim.y, -1), BOW_FOCUS * hold.depth);
    focus.y += BOW_FOCUS * hold.depth * fminf(hold.grip.y + STEEPEST_RISE, 0);
    focus.y -= BOW_DROOP * (1 - fmaxf(motion->pull, motion->kick));
    transform_t upright =
        transform_within(PLACE(.at = {0, at->rules->tuning.height, 0}, .scale = BOW_SHRINK),
                         transform_along(grip, ty_vec3_sub(focus, grip)));
    return (bow_pose_t){
        .place =
            transform_within(upright, PLACE(.roll = -ty_lerp(REST_CANT, DRAWN_CANT, motion->pull))),
        .pull = motion->pull,
        .nocked = motion->nocked,
        .fletching = HEX(PAINT_CRIMSON),
    };
}

/// Half way down the range; but as the view zooms, those give way to smaller ones at the target.
static void draw_leaves(const archery_frame_t *at) {
    float height = at->rules->tuning.height, distance = at->motion.distance;
    leaf_cloud_t leaves = {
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

static void draw_ground(const archery_frame_t *at, float cheer) {
    float distance = at->rules->round.distance, height = at->rules->tuning.height;
    if (distance <= FENCED_RANGE) {
        scenery_range(at->world, distance, at->idle_time, cheer);
    } else {
        scenery_plain_field(at->world, V3(0, 0, -distance), 4 * at->radius, at->idle_time);
    }
    // Moving the shadows means drawing them again, which low quality cannot spare the time for.
    if (at->motion.zoom > 0.5f && at->world->quality != QUALITY_LOW) {
        at->world->shadow_centre = V3(0, 0, -distance - ZOOMED_SHADOWS / 2);
        at->world->shadow_radius = ZOOMED_SHADOWS;
    }
    // Like the bow, it drops out of the closing picture.
    float finale = at->motion.finale;
    if (height > PLATFORM_HEIGHT && finale < 1) {
        scene_add_model(at->world, &platform_model, PLACE(.at = {0, height * (1 - finale), 0}),
                        (material_t){.no_shadow = finale > 0});
    }
}

static void place_cameras(const archery_frame_t *at) {
    scene_t *world = at->world;
    if (at->context->backdrop) {
        ty_vec3 centre = {0, 0.3f * at->radius, -at->motion.distance};
        world->camera = scenery_tour(centre, TOUR_RADIUS, at->idle_time, scene_viewport(world));
        return;
    }
    world->camera = archery_camera(at->rules, &at->motion, at->context);
    world->inset =
        archery_inset_camera(at->rules, &at->motion, ui_rect(at->context->ui, ARCHERY_INSET));
}

void archery_draw(void *state, const void *rules, const game_context_t *context, scene_t *world) {
    const archery_stage_t *stage = state;
    archery_frame_t at = {.world = world,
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
    if (!context->backdrop && at.motion.finale < 1) {
        bow_draw(world, &at.bow);
    }
    effects_draw(stage->effects, context, world);
}
