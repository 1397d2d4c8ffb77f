// Puts archery's picture together: cameras, ground, the bow, and the leaves on the wind.
#include "games/archery/draw.h"

#include "art/palette.h"
#include "art/range.h"
#include "art/scenery.h"

// The bow points at the place on the line of sight that is this many times as far as its grip.
#define BOW_FOCUS 1.36f
/// The bow is then shrunk toward the eye, which looks the same and keeps it out of the ground.
#define BOW_SHRINK 0.3f
#define BOW_KICK 0.12f ///< Metres that it jumps forward at the loose.
#define BOW_DROOP 0.3f ///< Metres by which it points lower at rest.
#define MAX_RISE \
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

static bow_hold_t choose_hold(const archery_frame_t *frame) {
    const bow_hold_t *from = frame->rules->tuning.lanes > 0 ? HOLDS_BY_LANES : HOLDS;
    float across = (float)frame->context->width / (float)frame->context->height;
    for (int i = 2; i < HOLD_COUNT && across > from[1].across; i++) {
        from++;
    }
    const bow_hold_t *to = from + 1;
    float share = ty_clamp((across - from->across) / (to->across - from->across), 0, 1);
    return (bow_hold_t){.grip = ty_vec2_lerp(from->grip, to->grip, share),
                        .depth = ty_lerp(from->depth, to->depth, share),
                        .follow = ty_lerp(from->follow, to->follow, share)};
}

static bow_pose_t hold_bow(const archery_frame_t *frame) {
    const archery_motion_t *motion = &frame->motion;
    bow_hold_t hold = choose_hold(frame);
    ty_vec2 slope = ty_vec2_add(hold.grip, ty_vec2_scale(motion->aim, hold.follow));
    slope.y += GRIP_RAISE * motion->pull + GRIP_BREATH * sinf(frame->idle_time * 1.7f);
    slope.y -= GRIP_DROP * motion->finale;
    ty_vec3 grip = ty_vec3_scale(V3(slope.x, slope.y, -1), hold.depth + BOW_KICK * motion->kick);
    ty_vec3 focus = ty_vec3_scale(V3(motion->aim.x, motion->aim.y, -1), BOW_FOCUS * hold.depth);
    focus.y += BOW_FOCUS * hold.depth * fminf(hold.grip.y + MAX_RISE, 0);
    focus.y -= BOW_DROOP * (1 - fmaxf(motion->pull, motion->kick));
    transform_t upright =
        transform_within(PLACE(.at = {0, frame->rules->tuning.height, 0}, .scale = BOW_SHRINK),
                         transform_along(grip, ty_vec3_sub(focus, grip)));
    return (bow_pose_t){
        .place =
            transform_within(upright, PLACE(.roll = -ty_lerp(REST_CANT, DRAWN_CANT, motion->pull))),
        .pull = motion->pull,
        .nocked = motion->nocked,
        .sleeves = player_tint(frame->rules->round.turn),
        .fletching =
            frame->rules->players > 1 ? player_tint(frame->rules->round.turn) : HEX(PAINT_CRIMSON),
    };
}

/// Leaves blow half way down the range. As the view zooms, smaller ones at the target replace them.
static void draw_leaves(const archery_frame_t *frame) {
    float height = frame->rules->tuning.height, distance = frame->motion.distance;
    leaf_cloud_t leaves = {
        .centre = {0, 4, frame->context->backdrop ? 3 - distance : -15},
        .reach = {7, 4.2f, 3},
        .count = 56,
        .size = 0.17f,
        .drift = ty_vec2_scale(frame->motion.drift, LEAF_PACE),
        .velocity = ty_vec2_scale(frame->motion.wind, LEAF_PACE),
        .time = frame->idle_time,
    };
    if (frame->motion.zoom > 0.5f) {
        leaves.centre = V3(0, height + frame->radius, 8 - distance);
        leaves.reach = ty_vec3_scale(V3(6, 4, 4), frame->radius);
        leaves.size = 0.11f * frame->radius * (2 * frame->motion.zoom - 1);
        leaves.count = 24;
    } else {
        leaves.size *= 1 - 2 * frame->motion.zoom;
    }
    if (leaves.size > 0) {
        range_draw_leaves(frame->scene, leaves);
    }
}

static void draw_ground(const archery_frame_t *frame, float cheer) {
    float distance = frame->rules->round.distance, height = frame->rules->tuning.height;
    if (distance <= FENCED_RANGE) {
        scenery_range(frame->scene, distance, frame->idle_time, cheer);
    } else {
        scenery_plain_field(frame->scene, V3(0, 0, -distance), 4 * frame->radius, frame->idle_time);
    }
    // Moving the shadows means drawing them again, which low quality cannot spare the time for.
    if (frame->motion.zoom > 0.5f && frame->scene->quality != QUALITY_LOW) {
        frame->scene->shadow_centre = V3(0, 0, -distance - ZOOMED_SHADOWS / 2);
        frame->scene->shadow_radius = ZOOMED_SHADOWS;
    }
    // Like the bow, the platform drops out of the closing picture.
    float finale = frame->motion.finale;
    if (height > PLATFORM_HEIGHT && finale < 1) {
        scene_add_model(frame->scene, &platform_model, PLACE(.at = {0, height * (1 - finale), 0}),
                        (material_t){.no_shadow = finale > 0});
    }
}

static void place_cameras(const archery_frame_t *frame) {
    scene_t *scene = frame->scene;
    if (frame->context->backdrop) {
        ty_vec3 centre = {0, 0.3f * frame->radius, -frame->motion.distance};
        scene->camera = scenery_tour(centre, TOUR_RADIUS, frame->idle_time, scene_viewport(scene));
        return;
    }
    scene->camera = archery_camera(frame->rules, &frame->motion, frame->context);
    scene->inset = archery_inset_camera(frame->rules, &frame->motion,
                                        ui_rect(frame->context->ui, ARCHERY_INSET));
}

void archery_draw(void *state, const void *game, const game_context_t *context, scene_t *scene) {
    const archery_view_t *view = state;
    archery_frame_t frame = {
        .scene = scene, .rules = game, .context = context, .motion = archery_blend(view, context)};
    frame.idle_time = context->reduced_motion ? 0 : frame.motion.time;
    frame.radius = archery_face_radius(&frame.rules->tuning);
    frame.bow = hold_bow(&frame);
    place_cameras(&frame);
    draw_ground(&frame, view->feedback.shown_cheer);
    archery_draw_targets(&frame);
    draw_leaves(&frame);
    archery_draw_arrows(&frame);
    if (!context->backdrop && frame.motion.finale < 1 && !archery_is_free_for_all(frame.rules)) {
        bow_draw(scene, &frame.bow);
    }
    effects_draw(view->feedback.effects, context, scene);
}
