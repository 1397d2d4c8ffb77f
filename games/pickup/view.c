// The picture: the ring, the balls with their cues, barrels, knight and ghost.
#include "games/pickup/stage.h"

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
#define MARKER color_fade(HEX(PAINT_LEATHER), 0.7f)

float pickup_fall(const pickup_wave_t *wave, int ball, float blend) {
    float done = 1 - ((float)wave->drop_left + 1 - blend) / (float)wave->drop_ticks;
    float delay = DROP_SPREAD * (float)ball / (float)wave->ball_count;
    return wave->drop_left ? ty_clamp((done - delay) / (1 - DROP_SPREAD), 0, 1) : 1;
}

static float seconds_since(const pickup_stage_t *stage, int tick, const game_context_t *context) {
    return ((float)(stage->tick - tick) + context->blend) * TICK_SECONDS;
}

static void add_ring(scene_t *world, ty_vec3 centre, float radius, float width, color_t tint) {
    effect_ring(world,
                (ring_mark_t){.centre = centre, .radius = radius, .width = width, .tint = tint});
}

static void draw_pop(scene_t *world, ty_vec2 at, float spent) {
    color_t flash = color_fade(HEX(PAINT_WHITE), 1.5f * (1 - spent));
    float spread = ty_ease(TY_EASE_CUBIC_OUT, spent);
    add_ring(world, above_ground(at, 0), 0.3f + 0.8f * spread, 0.14f * (1 - spent), flash);
    effect_spot(world, above_ground(at, 0.4f), 0.4f + 0.3f * spread, spread, flash);
}

/// The cue is size, light and a ring, so it needs no colour. Reduced motion holds it steady.
static float draw_cue(scene_t *world, const ball_sight_t *ball, ty_vec3 ground, float radius,
                      const game_context_t *context) {
    float seconds = ((float)ball->cue_ticks + context->blend) * TICK_SECONDS;
    float beat = context->reduced_motion ? 0 : ty_cos(TY_TAU * PULSE_HERTZ * seconds);
    float size = 1.32f + 0.14f * beat;
    effect_disc(world, ground, radius * size * 2.1f, 0, color_fade(HEX(PAINT_WHITE), 0.75f));
    add_ring(world, ground, radius * size * 2.1f, 0.07f, HEX(PAINT_CRIMSON));
    return size;
}

/// An arrowhead on the ground, ahead of a ball that rolls or is about to.
static void draw_heading(scene_t *world, ty_vec3 ground, ty_vec2 velocity, float radius) {
    ty_vec3 ahead = above_ground(ty_vec2_normalize(velocity), 0), aside = V3(ahead.z, 0, -ahead.x);
    if (ty_vec3_length(ahead) > 0) {
        ty_vec3 base = v3_step(ground, V3(ahead.x, 0.03f, ahead.z), radius * 1.7f);
        const ty_vec3 corners[] = {v3_step(base, aside, radius * 0.6f),
                                   v3_step(base, ahead, radius * 1.1f),
                                   v3_step(base, aside, -radius * 0.6f), base};
        effect_quad(world, corners, (color_t[]){MARKER, MARKER, MARKER, MARKER});
    }
}

static void draw_ball(const pickup_stage_t *stage, const pickup_t *rules, int index,
                      const game_context_t *context, scene_t *world) {
    const ball_sight_t *ball = &stage->balls[index];
    const pickup_wave_t *wave = &rules->round.wave;
    float radius = rules->tuning.ball_radius, fall = pickup_fall(wave, index, context->blend);
    float height = DROP_HEIGHT * (1 - ty_ease(TY_EASE_BOUNCE_OUT, fall));
    ty_vec3 ground = above_ground(ty_vec2_lerp(ball->before, ball->now, context->blend), 0);

    float size = fminf(fall * 8, 1);
    if (pickup_is_over(rules)) {
        float lost_for = (float)stage->knight.ticks_over * TICK_SECONDS;
        size *= 1 - ty_ease(TY_EASE_BACK_IN, lost_for / SHRINK_SECONDS);
    } else if (ball->cue_ticks) {
        size *= draw_cue(world, ball, ground, radius, context);
    } else {
        add_ring(world, ground, radius * 1.6f, 0.06f, MARKER);
        draw_heading(world, ground, pickup_ball_body(rules, index)->velocity, radius);
    }
    if (size > 0) {
        transform_t place =
            PLACE(.at = {ground.x, height + radius * size, ground.z}, .scale = radius * size);
        scene_add_model(world, &ball_models[index % BALL_DESIGNS],
                        transform_within(place, glms_quat_mat4(ball->turn)),
                        (material_t){.glow = ball->cue_ticks ? 0.35f : 0});
    }
}

static void draw_barrels(const pickup_wave_t *wave, float blend, scene_t *world) {
    float fall = pickup_fall(wave, 0, blend);
    for (int i = 0; i < wave->barrel_count && fall > 0; i++) {
        const pickup_barrel_t *barrel = &wave->barrels[i];
        if (barrel->standing) {
            float height = DROP_HEIGHT * (1 - ty_ease(TY_EASE_QUAD_IN, fall));
            scene_add_model(world, &barrel_model,
                            PLACE(.at = above_ground(barrel->position, height),
                                  .yaw = barrel->position.x, .scale = PICKUP_BARREL_RADIUS),
                            PLAIN);
        }
    }
}

/// A ball whose centre is inside the ring is touched. It breaks up while he staggers, and an arc
/// closes round it as the hit frame nears.
static void draw_reach(const pickup_stage_t *stage, const pickup_t *rules,
                       const game_context_t *context, scene_t *world) {
    const pickup_knight_t *knight = &rules->round.knight;
    ring_mark_t reach = {.centre = actor_position(&stage->knight, context->blend),
                         .radius = rules->tuning.reach + rules->tuning.ball_radius,
                         .width = 0.06f,
                         .dashes = knight->stagger_left ? 10 : 0,
                         .tint = HEX(knight->stagger_left ? PAINT_CRIMSON : PAINT_BLUE)};
    effect_disc(world, reach.centre, reach.radius, 0, color_fade(reach.tint, 0.1f));
    effect_ring(world, reach);

    float wound = stage->knight.now.attack_phase / KNIGHT_HIT_PHASE;
    if (wound > 0 && wound <= 1.05f) {
        reach.sweep = TY_TAU * fminf(wound, 1);
        reach.start = knight->facing + TY_PI - reach.sweep / 2;
        reach.width *= 2.2f;
        effect_ring(world, reach);
    }
}

/// It thins to nothing as it nears the knight, so that it never veils him.
static void draw_ghost(const pickup_stage_t *stage, float blend, scene_t *world) {
    float apart = ty_vec3_distance(actor_position(&stage->ghost, blend),
                                   actor_position(&stage->knight, blend));
    float opacity = GHOST_OPACITY * ty_clamp(2 * apart - 0.3f, 0, 1);
    if (opacity > 0) {
        actor_draw(&stage->ghost, blend, (material_t){.glow = 0.2f, .fade = 1 - opacity}, world);
    }
}

void pickup_draw(void *state, const void *rules, const game_context_t *context, scene_t *world) {
    const pickup_stage_t *stage = state;
    const pickup_t *played = rules;
    float seconds = context->reduced_motion ? 0 : seconds_since(stage, 0, context);
    world->camera =
        context->backdrop
            ? scenery_tour(V3(0, 0, 0), PICKUP_HALF_FLOOR, seconds, scene_viewport(world))
            : effects_shaken(stage->effects, context, pickup_view(stage, context));
    scenery_ring(world, seconds, fminf(stage->cheer, 1));

    if (!pickup_is_over(played)) {
        draw_reach(stage, played, context, world);
    }
    for (int i = 0; i < played->round.wave.ball_count; i++) {
        if (!played->round.wave.balls[i].collected_at) {
            draw_ball(stage, played, i, context, world);
        }
    }
    for (int i = 0; i < PICKUP_MAX_BALLS; i++) {
        float spent = seconds_since(stage, stage->pops[i].tick, context) / POP_SECONDS;
        if (stage->pops[i].tick && spent < 1) {
            draw_pop(world, stage->pops[i].at, spent);
        }
    }
    draw_barrels(&played->round.wave, context->blend, world);
    actor_draw(&stage->knight, context->blend, PLAIN, world);
    if (context->ghost && played->round.state == PICKUP_PLAYING) {
        draw_ghost(stage, context->blend, world);
    }
    effects_draw(stage->effects, context, world);
}
