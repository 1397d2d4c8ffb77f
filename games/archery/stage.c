// The stage's life, the motion that follows the rules, and the two cameras.
#include "games/archery/stage.h"

#include "games/archery/rules/aim.h"
#include "games/archery/rules/arrows.h"
#include "games/archery/rules/score.h"
#include "games/archery/rules/targets.h"
#include "games/archery/rules/wind.h"
#include "games/common/cards.h"
#include "games/common/framing.h"

#include <stdlib.h>

// The share of the way that each goes in a tick.
#define BOW_EASE 0.3f
#define PULL_EASE 0.2f
#define GLIDE_EASE 0.11f
#define WIND_EASE 0.09f
#define INSET_EASE 0.22f

#define ZOOM_SECONDS 0.5f
#define CHEER_SECONDS 2.5f
#define KICK_SECONDS 0.45f
#define STRING_HERTZ 11.0f
#define LONG_AGO (60 * TICKS_PER_SECOND)
/// The view stays magnified for this long after an arrow lands.
#define LINGER_TICKS 45

// The inset's camera, in radians and in radii of the face.
#define INSET_YAW 0.52f
#define INSET_PITCH 0.16f
#define INSET_DISTANCE 2.7f
#define INSET_WIDE 1.3f
#define INSET_CLOSE 0.64f
#define INSET_FORWARD 0.26f
#define INSET_LEAN 0.25f ///< The most that it looks from the hit toward the aim.

// The closing picture of a still target, likewise.
#define CLOSING_YAW 0.42f
#define CLOSING_PITCH 0.06f
#define CLOSING_DISTANCE 9.0f
#define CLOSING_ANGLE 0.5f
// How much of the window's shorter side each closing picture spans.
#define TARGET_SHARE 0.75f
#define LANES_SHARE 1.15f

static void reset(archery_stage *stage, const archery *rules) {
    effects_clear(stage->effects);
    stage->now = (archery_motion){
        .time = stage->now.time, .drift = stage->now.drift, .distance = rules->round.distance};
    stage->since_loose = stage->since_landing = LONG_AGO;
    stage->earned = MEDAL_NONE;
    stage->news_ticks = 0;
}

void *archery_open(const void *rules, const game_context *context) {
    (void)context;
    archery_stage *stage = calloc(1, sizeof *stage);
    if (stage && (stage->effects = effects_create())) {
        reset(stage, rules);
        stage->before = stage->now;
        return stage;
    }
    free(stage);
    return NULL;
}

void archery_close(void *state) {
    if (state) {
        effects_destroy(((archery_stage *)state)->effects);
        free(state);
    }
}

const archery_shot *archery_last_shot(const archery *rules) {
    return rules->round.landed > 0 ? archery_shot_at(rules, rules->round.landed - 1) : NULL;
}

static void follow_bow(archery_stage *stage, const archery *rules) {
    archery_motion *now = &stage->now;
    bool drawn = rules->round.drawn_ticks > 0, nocked = archery_is_nocked(rules);
    float since_loose = (float)stage->since_loose * TICK_SECONDS;
    now->kick = 1 - ty_ease(TY_EASE_QUAD_OUT, since_loose / KICK_SECONDS);
    if (drawn || now->kick == 0) {
        now->pull = ty_lerp(now->pull, drawn, PULL_EASE);
    } else {
        now->pull = -0.16f * now->kick * cosf(TY_TAU * STRING_HERTZ * since_loose);
    }
    now->nocked = nocked ? ty_lerp(rules->events.nocked ? 0 : now->nocked, 1, BOW_EASE) : 0;

    bool aiming = drawn || stage->hands.pulling || now->kick > 0;
    ty_vec2 aim = aiming ? ty_vec2_add(rules->round.aim, archery_sway(rules)) : (ty_vec2){0};
    now->aim = ty_vec2_lerp(now->aim, aim, aiming ? BOW_EASE : GLIDE_EASE);
}

static void follow_zoom(archery_stage *stage, const archery *rules, const game_context *context) {
    const archery_round *round = &rules->round;
    bool following = round->landed < round->loosed || stage->since_landing < LINGER_TICKS;
    bool wanted = round->drawn_ticks > 0 || following;
    float step = context->reduced_motion ? 1 : TICK_SECONDS / ZOOM_SECONDS;
    stage->now.zoom =
        rules->tuning.zoom > 1 ? ty_clamp(stage->now.zoom + (wanted ? step : -step), 0, 1) : 0;
}

/// Not after a miss, or once the face has been cleared for a new end.
static bool last_arrow_is_in_target(const archery *rules) {
    ty_handle_span handles = ty_pool_handles(rules->arrows);
    for (int i = 0; i < handles.count; i++) {
        const archery_arrow *arrow = ty_pool_get(rules->arrows, handles.items[i]);
        if (arrow->state == ARROW_IN_TARGET && arrow->shot == rules->round.landed - 1) {
            return true;
        }
    }
    return false;
}

static void follow_last_shot(archery_motion *now, const archery *rules, float ease) {
    const archery_shot *shot = archery_last_shot(rules);
    bool stuck = last_arrow_is_in_target(rules);
    ty_vec2 focus = {0};
    if (stuck) {
        ty_vec2 to_aim = ty_vec2_sub(shot->aim, shot->at);
        float lean =
            fminf(ty_vec2_length(to_aim) / 2, INSET_LEAN * archery_face_radius(&rules->tuning));
        focus = ty_vec2_add(shot->at, ty_vec2_scale(ty_vec2_normalize(to_aim), lean));
    }
    now->focus = ty_vec2_lerp(now->focus, focus, ease);
    now->closeness = ty_lerp(now->closeness, stuck, ease);
}

/// What a hit threw up goes along with the target.
static void follow_target(archery_stage *stage, const archery *rules) {
    float glide = (rules->round.distance - stage->now.distance) * GLIDE_EASE;
    const archery_shot *shot = archery_last_shot(rules);
    stage->now.distance += glide;
    if (shot && !shot->miss) {
        effects_carry_bursts(stage->effects, V3(0, 0, -glide));
        effects_carry_words(stage->effects, V3(0, 0, -glide));
    }
}

void archery_observe(void *state, const void *rules, const game_context *context) {
    archery_stage *stage = state;
    const archery *played = rules;
    archery_motion *now = &stage->now;
    if (played->events.began) {
        reset(stage, played);
    }
    stage->before = *now;
    stage->since_loose =
        played->events.loosed ? 0 : stage->since_loose + (stage->since_loose < LONG_AGO);
    stage->since_landing =
        played->events.landed ? 0 : stage->since_landing + (stage->since_landing < LONG_AGO);
    stage->news_ticks -= stage->news_ticks > 0;
    stage->cheer = fmaxf(stage->cheer - TICK_SECONDS / CHEER_SECONDS, 0);

    now->time += TICK_SECONDS;
    now->finale = finale_step(now->finale, context);
    now->wind = ty_vec2_lerp(now->wind, archery_wind(played), WIND_EASE);
    now->drift = ty_vec2_add(now->drift, ty_vec2_scale(now->wind, TICK_SECONDS));
    follow_bow(stage, played);
    follow_zoom(stage, played, context);
    follow_last_shot(now, played, context->reduced_motion ? 1 : INSET_EASE);
    effects_step(stage->effects);
    archery_react(stage, played, context);
    follow_target(stage, played);
}

archery_motion archery_blend(const archery_stage *stage, const game_context *context) {
    const archery_motion *from = &stage->before, *to = &stage->now;
    float t = context->blend;
    return (archery_motion){
        .time = ty_lerp(from->time, to->time, t),
        .zoom = ty_lerp(from->zoom, to->zoom, t),
        .distance = ty_lerp(from->distance, to->distance, t),
        .aim = ty_vec2_lerp(from->aim, to->aim, t),
        .pull = ty_lerp(from->pull, to->pull, t),
        .nocked = fminf(ty_lerp(from->nocked, to->nocked, t), to->nocked),
        .kick = ty_lerp(from->kick, to->kick, t),
        .wind = ty_vec2_lerp(from->wind, to->wind, t),
        .drift = ty_vec2_lerp(from->drift, to->drift, t),
        .focus = ty_vec2_lerp(from->focus, to->focus, t),
        .closeness = ty_lerp(from->closeness, to->closeness, t),
        .finale = context->reduced_motion ? to->finale : ty_lerp(from->finale, to->finale, t),
    };
}

float archery_view_slope(const archery *rules, float zoom) {
    float eased = ty_ease(TY_EASE_SINE_IN_OUT, zoom);
    return ARCHERY_VIEW_SLOPE * ty_exp(-eased * ty_log(rules->tuning.zoom));
}

/// The lanes from where the archer stands, or a still target from close by, with its arrows.
static camera closing_camera(const archery *rules, const archery_motion *motion, camera view,
                             rect room) {
    if (rules->tuning.lanes > 0) {
        return frame_in_room(view, LANES_SHARE, room);
    }
    float distance = CLOSING_DISTANCE * archery_face_radius(&rules->tuning);
    ty_vec3 centre = archery_on_face(rules, motion, (ty_vec2){0});
    return frame_in_room(
        camera_orbit(centre, CLOSING_YAW, CLOSING_PITCH, distance, CLOSING_ANGLE, view.viewport),
        TARGET_SHARE, room);
}

camera archery_camera(const archery *rules, const archery_motion *motion,
                      const game_context *context) {
    camera view = {
        .eye = {0, rules->tuning.height, 0},
        .target = {0, rules->tuning.height, -motion->distance},
        .view_angle = 2 * atanf(archery_view_slope(rules, motion->zoom)),
        .viewport = {0, 0, (float)context->width, (float)context->height},
    };
    if (motion->finale == 0) {
        return view;
    }
    return finale_camera(view, closing_camera(rules, motion, view, beside_results(context)),
                         motion->finale);
}

ty_vec3 archery_on_face(const archery *rules, const archery_motion *motion, ty_vec2 at) {
    return V3(at.x, rules->tuning.height + at.y, -motion->distance);
}

camera archery_inset_camera(const archery *rules, const archery_motion *motion, rect viewport) {
    float radius = archery_face_radius(&rules->tuning);
    float reach = ty_lerp(INSET_WIDE, INSET_CLOSE, motion->closeness);
    // It looks a little in front of the face, so that the tail is as well framed as the tip.
    ty_vec3 target =
        v3_step(archery_on_face(rules, motion, motion->focus), V3(0, 0, 1), INSET_FORWARD * radius);
    return camera_orbit(target, INSET_YAW, INSET_PITCH, INSET_DISTANCE * radius,
                        2 * atanf(reach / INSET_DISTANCE), viewport);
}
