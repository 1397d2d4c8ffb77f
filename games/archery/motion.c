// Eases the bow, the zoom, the wind and the inset's camera after the rules.
#include "games/archery/view.h"

#include "games/archery/rules/aim.h"
#include "games/archery/rules/arrows.h"
#include "games/archery/rules/wind.h"

// The share of the way that each goes in a tick.
#define BOW_EASE 0.3f
#define PULL_EASE 0.2f
#define GLIDE_EASE 0.11f
#define WIND_EASE 0.09f
#define INSET_EASE 0.22f

#define ZOOM_SECONDS 0.5f
#define KICK_SECONDS 0.45f
#define STRING_HERTZ 11.0f
#define LONG_AGO (60 * TICKS_PER_SECOND)
/// The view stays magnified for this long after an arrow lands.
#define LINGER_TICKS 45

/// The most that the inset looks from the hit toward the aim, in radii of the face.
#define INSET_LEAN 0.25f

void archery_reset_motion(archery_view_t *view, const archery_t *rules) {
    view->before = view->now =
        (archery_motion_t){.drift = view->now.drift, .distance = rules->round.distance};
    view->loosed_at = view->landed_at = -LONG_AGO;
}

static void follow_bow(archery_view_t *view, const archery_t *rules) {
    archery_motion_t *now = &view->now;
    bool drawn = archery_shooter(rules)->drawn_ticks > 0,
         nocked = archery_is_nocked(rules, rules->round.turn);
    float since_loose = (float)(view->feedback.tick - view->loosed_at) * TICK_SECONDS;
    now->kick = 1 - ty_ease(TY_EASE_QUAD_OUT, since_loose / KICK_SECONDS);
    if (drawn || now->kick == 0) {
        now->pull = ty_lerp(now->pull, drawn, PULL_EASE);
    } else {
        now->pull = -0.16f * now->kick * cosf(TY_TAU * STRING_HERTZ * since_loose);
    }
    now->nocked =
        nocked ? ty_lerp(archery_shooter(rules)->events.nocked ? 0 : now->nocked, 1, BOW_EASE) : 0;

    bool aiming = drawn || view->controls[0].pulling || now->kick > 0;
    ty_vec2 aim =
        aiming ? ty_vec2_add(archery_shooter(rules)->aim, archery_sway(rules, rules->round.turn))
               : (ty_vec2){0};
    now->aim = ty_vec2_lerp(now->aim, aim, aiming ? BOW_EASE : GLIDE_EASE);
}

static void follow_zoom(archery_view_t *view, const archery_t *rules, bool reduced_motion) {
    const archer_t *archer = archery_shooter(rules);
    bool following =
        archer->landed < archer->loosed || view->feedback.tick - view->landed_at < LINGER_TICKS;
    bool wanted = archer->drawn_ticks > 0 || following;
    float step = reduced_motion ? 1 : TICK_SECONDS / ZOOM_SECONDS;
    view->now.zoom =
        rules->tuning.zoom > 1 ? ty_clamp(view->now.zoom + (wanted ? step : -step), 0, 1) : 0;
}

static void follow_last_shot(archery_motion_t *now, const archery_t *rules, float ease) {
    const archery_shot_t *shot = archery_last_shot(rules, rules->round.turn);
    const archer_t *archer = archery_shooter(rules);
    bool face_cleared =
        rules->tuning.ends > 0 && archer->landed % rules->tuning.end_arrows == 0 &&
        (archery_is_nocked(rules, rules->round.turn) || archer->loosed > archer->landed);
    bool stuck = shot && !shot->miss && !face_cleared;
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

void archery_step_motion(archery_view_t *view, const archery_t *rules, bool reduced_motion) {
    archery_motion_t *now = &view->now;
    view->before = *now;
    view->loosed_at = archery_shooter(rules)->events.loosed ? view->feedback.tick : view->loosed_at;
    view->landed_at = archery_shooter(rules)->events.landed ? view->feedback.tick : view->landed_at;
    now->wind = ty_vec2_lerp(now->wind, archery_wind(rules, rules->round.turn), WIND_EASE);
    now->drift = ty_vec2_add(now->drift, ty_vec2_scale(now->wind, TICK_SECONDS));
    follow_bow(view, rules);
    follow_zoom(view, rules, reduced_motion);
    follow_last_shot(now, rules, reduced_motion ? 1 : INSET_EASE);
    now->distance += (rules->round.distance - now->distance) * GLIDE_EASE;
}

archery_motion_t archery_blend(const archery_view_t *view, const game_context_t *context) {
    const archery_motion_t *from = &view->before, *to = &view->now;
    float t = context->blend;
    return (archery_motion_t){
        .time = ((float)view->feedback.tick - 1 + t) * TICK_SECONDS,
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
        .finale = feedback_finale(&view->feedback, context),
    };
}
