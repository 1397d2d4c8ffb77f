// The picture: the ring, the balls with their cues, barrels, knight and ghost.
#include "games/pickup/view.h"

#include "art/balls.h"
#include "art/kit.h"
#include "art/knight.h"
#include "art/scenery.h"
#include "engine/render/effects.h"
#include "tiltyard/easing.h"

#define DROP_HEIGHT 5.0f
#define DROP_SPREAD 0.35f ///< The share of the drop by which the last ball trails the first.
#define PULSE_HERTZ 5.0f
#define POP_SECONDS 0.22f
#define SHRINK_SECONDS 0.35f
#define GHOST_OPACITY 0.45f
#define GUARD_GLOW 0.25f
#define MARKER color_fade(HEX(PAINT_LEATHER), 0.7f)

float pickup_fall(const pickup_wave_t *wave, int ball, float blend) {
    float done = 1 - ((float)wave->drop_left + 1 - blend) / (float)wave->drop_ticks;
    float delay = DROP_SPREAD * (float)ball / (float)wave->ball_count;
    return wave->drop_left ? ty_clamp((done - delay) / (1 - DROP_SPREAD), 0, 1) : 1;
}

static float seconds_since(const feedback_t *feedback, int tick, const game_context_t *context) {
    return ((float)(feedback->tick - tick) + context->blend) * TICK_SECONDS;
}

static void add_ring(scene_t *scene, ty_vec3 centre, float radius, float width, color_t tint) {
    effect_ring(scene,
                (ring_mark_t){.centre = centre, .radius = radius, .width = width, .tint = tint});
}

static void draw_pop(scene_t *scene, ty_vec2 at, float spent) {
    color_t flash = color_fade(HEX(PAINT_WHITE), 1.5f * (1 - spent));
    float spread = ty_ease(TY_EASE_CUBIC_OUT, spent);
    add_ring(scene, above_ground(at, 0), 0.3f + 0.8f * spread, 0.14f * (1 - spent), flash);
    effect_spot(scene, above_ground(at, 0.4f), 0.4f + 0.3f * spread, spread, flash);
}

/// The cue is size, light and a ring, so it needs no colour. Reduced motion holds it steady.
static float draw_cue(scene_t *scene, const ball_view_t *ball, ty_vec3 ground, float radius,
                      const game_context_t *context) {
    float seconds = ((float)ball->cue_ticks + context->blend) * TICK_SECONDS;
    float beat = context->reduced_motion ? 0 : ty_cos(TY_TAU * PULSE_HERTZ * seconds);
    float size = 1.32f + 0.14f * beat;
    effect_disc(scene, ground, radius * size * 2.1f, 0, color_fade(HEX(PAINT_WHITE), 0.75f));
    add_ring(scene, ground, radius * size * 2.1f, 0.07f, HEX(PAINT_CRIMSON));
    return size;
}

/// An arrowhead on the ground, ahead of a ball that rolls or is about to.
static void draw_heading(scene_t *scene, ty_vec3 ground, ty_vec2 velocity, float radius) {
    ty_vec3 ahead = above_ground(ty_vec2_normalize(velocity), 0), aside = V3(ahead.z, 0, -ahead.x);
    if (ty_vec3_length(ahead) > 0) {
        ty_vec3 base = v3_step(ground, V3(ahead.x, 0.03f, ahead.z), radius * 1.7f);
        const ty_vec3 corners[] = {v3_step(base, aside, radius * 0.6f),
                                   v3_step(base, ahead, radius * 1.1f),
                                   v3_step(base, aside, -radius * 0.6f), base};
        effect_quad(scene, corners, (color_t[]){MARKER, MARKER, MARKER, MARKER});
    }
}

static void draw_ball(const pickup_view_t *view, const pickup_t *rules, int index,
                      const game_context_t *context, scene_t *scene) {
    const ball_view_t *ball = &view->balls[index];
    const pickup_wave_t *wave = &rules->round.wave;
    float radius = rules->tuning.ball_radius, fall = pickup_fall(wave, index, context->blend);
    float height = DROP_HEIGHT * (1 - ty_ease(TY_EASE_BOUNCE_OUT, fall));
    ty_vec3 ground = above_ground(ty_vec2_lerp(ball->before, ball->now, context->blend), 0);

    float size = fminf(fall * 8, 1);
    if (pickup_is_over(rules)) {
        float lost_for = (float)view->knights[0].ticks_over * TICK_SECONDS;
        size *= 1 - ty_ease(TY_EASE_BACK_IN, lost_for / SHRINK_SECONDS);
    } else if (ball->cue_ticks) {
        size *= draw_cue(scene, ball, ground, radius, context);
    } else {
        add_ring(scene, ground, radius * 1.6f, 0.06f, MARKER);
        draw_heading(scene, ground, pickup_ball_body(rules, index)->velocity, radius);
    }
    if (size > 0) {
        transform_t under = PLACE(.at = ground, .scale = radius * size);
        effect_contact_shade(&scene->effects, &under, (ty_vec2){0}, 2, 1 / (1 + height));
        transform_t place =
            PLACE(.at = {ground.x, height + radius * size, ground.z}, .scale = radius * size);
        scene_add_model(scene, &ball_models[index % BALL_DESIGNS],
                        transform_within(place, glms_quat_mat4(ball->turn)),
                        (material_t){.glow = ball->cue_ticks ? 0.35f : 0});
    }
}

static void draw_barrels(const pickup_wave_t *wave, float blend, scene_t *scene) {
    float fall = pickup_fall(wave, 0, blend);
    for (int i = 0; i < wave->barrel_count && fall > 0; i++) {
        const pickup_barrel_t *barrel = &wave->barrels[i];
        if (barrel->standing) {
            float height = DROP_HEIGHT * (1 - ty_ease(TY_EASE_QUAD_IN, fall));
            scene_add_model(scene, &barrel_model,
                            PLACE(.at = above_ground(barrel->position, height),
                                  .yaw = barrel->position.x, .scale = PICKUP_BARREL_RADIUS),
                            PLAIN);
        }
    }
}

/// A ball whose centre is inside the ring is touched. The ring is dashed during a stagger, and an
/// arc closes round it as the hit frame nears.
static void draw_reach(const actor_t *actor, const pickup_t *rules, const game_context_t *context,
                       scene_t *scene) {
    const pickup_knight_t *knight = &rules->round.knights[actor->seat];
    color_t alone = HEX(knight->stagger_left ? PAINT_CRIMSON : PAINT_BLUE);
    ring_mark_t reach = {.centre = actor_position(actor, context->blend),
                         .radius = rules->tuning.reach + rules->tuning.ball_radius,
                         .width = 0.06f,
                         .dashes = knight->stagger_left ? 10 : 0,
                         .tint = actor->in_livery ? player_tint(actor->seat) : alone};
    effect_disc(scene, reach.centre, reach.radius, 0, color_fade(reach.tint, 0.1f));
    effect_ring(scene, reach);

    float wound = actor->now.attack_phase / KNIGHT_HIT_PHASE;
    if (wound > 0 && wound <= 1.05f) {
        reach.sweep = TY_TAU * fminf(wound, 1);
        reach.start = knight->facing + TY_PI - reach.sweep / 2;
        reach.width *= 2.2f;
        effect_ring(scene, reach);
    }
}

/// The ghost fades out as it nears the knight, so that it never hides him.
static void draw_ghost(const pickup_view_t *view, float blend, scene_t *scene) {
    float apart = ty_vec3_distance(actor_position(&view->ghost, blend),
                                   actor_position(&view->knights[0], blend));
    float opacity = GHOST_OPACITY * ty_clamp(2 * apart - 0.3f, 0, 1);
    if (opacity > 0) {
        actor_draw(&view->ghost, blend, (material_t){.glow = 0.2f, .fade = 1 - opacity}, scene);
    }
}

/// A knight who has taken a blow flashes, and glows for as long as he is safe from another. In
/// the closing picture a rival fades if he would hide the winner.
static void draw_knights(const pickup_view_t *view, const pickup_t *rules,
                         const game_context_t *context, scene_t *scene) {
    float finale = feedback_finale(&view->feedback, context);
    for (int seat = 0; seat < rules->players; seat++) {
        const pickup_knight_t *knight = &rules->round.knights[seat];
        material_t material = PLAIN;
        if (!pickup_is_over(rules) && knight->guard_left) {
            material.glow = knight->stagger_left
                                ? (float)knight->stagger_left / (float)knight->stagger_ticks
                                : GUARD_GLOW;
        } else if (finale > 0 && rules->players > 1 && !pickup_is_success(rules, seat) &&
                   knight->position.y > scene->camera.target.z) {
            material.fade = finale;
        }
        if (material.fade < 1) {
            actor_draw(&view->knights[seat], context->blend, material, scene);
        }
    }
}

void pickup_draw(void *state, const void *game, const game_context_t *context, scene_t *scene) {
    const pickup_view_t *view = state;
    const pickup_t *rules = game;
    float seconds = context->reduced_motion ? 0 : seconds_since(&view->feedback, 0, context);
    scene->camera =
        context->backdrop
            ? scenery_tour(V3(0, 0, 0), PICKUP_HALF_FLOOR, seconds, scene_viewport(scene))
            : effects_shaken(view->feedback.effects, context, pickup_camera(view, rules, context));
    scenery_ring(scene, seconds, view->feedback.shown_cheer);

    for (int seat = 0; seat < rules->players && !pickup_is_over(rules); seat++) {
        draw_reach(&view->knights[seat], rules, context, scene);
    }
    for (int i = 0; i < rules->round.wave.ball_count; i++) {
        if (!rules->round.wave.balls[i].collected_at) {
            draw_ball(view, rules, i, context, scene);
        }
    }
    for (int i = 0; i < PICKUP_MAX_BALLS; i++) {
        float spent = seconds_since(&view->feedback, view->pops[i].tick, context) / POP_SECONDS;
        if (view->pops[i].tick && spent < 1) {
            draw_pop(scene, view->pops[i].at, spent);
        }
    }
    draw_barrels(&rules->round.wave, context->blend, scene);
    draw_knights(view, rules, context, scene);
    if (context->ghost && rules->round.state == PICKUP_PLAYING) {
        draw_ghost(view, context->blend, scene);
    }
    effects_draw(view->feedback.effects, context, scene);
}
