// The stage's life, and the motion that follows the rules.
#include "games/archery/stage.h"

#include "games/archery/rules/aim.h"
#include "games/archery/rules/arrows.h"
#include "games/archery/rules/score.h"
#include "games/archery/rules/targets.h"
#include "games/archery/rules/wind.h"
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

/// The most that the inset looks from the hit toward the aim, in radii of the face.
#define INSET_LEAN 0.25f

static void reset(archery_stage_t *stage, const archery_t *rules) {
    effects_clear(stage->effects);
    stage->now = (archery_motion_t){
        .time = stage->now.time, .drift = stage->now.drift, .distance = rules->round.distance};
    stage->since_loose = stage->since_landing = LONG_AGO;
    stage->earned = MEDAL_NONE;
    stage->news = (news_t){0};
}

void *archery_open(const void *rules, const game_context_t *context) {
    (void)context;
    archery_stage_t *stage = calloc(1, sizeof *stage);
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
        effects_destroy(((archery_stage_t *)state)->effects);
        free(state);
    }
}

const archery_shot_t *archery_last_shot(const archery_t *rules) {
    return rules->round.landed > 0 ? archery_shot_at(rules, rules->round.landed - 1) : NULL;
}

static void follow_bow(archery_stage_t *stage, const archery_t *rules) {
    archery_motion_t *now = &stage->now;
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

static void follow_zoom(archery_stage_t *stage, const archery_t *rules,
                        const game_context_t *context) {
    const archery_round_t *round = &rules->round;
    bool following = round->landed < round->loosed || stage->since_landing < LINGER_TICKS;
    bool wanted = round->drawn_ticks > 0 || following;
    float step = context->reduced_motion ? 1 : TICK_SECONDS / ZOOM_SECONDS;
    stage->now.zoom =
        rules->tuning.zoom > 1 ? ty_clamp(stage->now.zoom + (wanted ? step : -step), 0, 1) : 0;
}

/// Not after a miss, or once the face has been cleared for a new end.
static bool last_arrow_is_in_target(const archery_t *rules) {
    ty_handle_span handles = ty_pool_handles(rules->arrows);
    for (int i = 0; i < handles.count; i++) {
        const archery_arrow_t *arrow = ty_pool_get(rules->arrows, handles.items[i]);
        if (arrow->state == ARROW_IN_TARGET && arrow->shot == rules->round.landed - 1) {
            return true;
        }
    }
    return false;
}

static void follow_last_shot(archery_motion_t *now, const archery_t *rules, float ease) {
    const archery_shot_t *shot = archery_last_shot(rules);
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
static void follow_target(archery_stage_t *stage, const archery_t *rules) {
    float glide = (rules->round.distance - stage->now.distance) * GLIDE_EASE;
    const archery_shot_t *shot = archery_last_shot(rules);
    stage->now.distance += glide;
    if (shot && !shot->miss) {
        effects_carry_bursts(stage->effects, V3(0, 0, -glide));
        effects_carry_words(stage->effects, V3(0, 0, -glide));
    }
}

void archery_observe(void *state, const void *rules, const game_context_t *context) {
    archery_stage_t *stage = state;
    const archery_t *played = rules;
    archery_motion_t *now = &stage->now;
    if (played->events.began) {
        reset(stage, played);
    }
    stage->before = *now;
    stage->since_loose =
        played->events.loosed ? 0 : stage->since_loose + (stage->since_loose < LONG_AGO);
    stage->since_landing =
        played->events.landed ? 0 : stage->since_landing + (stage->since_landing < LONG_AGO);
    news_step(&stage->news);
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

archery_motion_t archery_blend(const archery_stage_t *stage, const game_context_t *context) {
    const archery_motion_t *from = &stage->before, *to = &stage->now;
    float t = context->blend;
    return (archery_motion_t){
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
