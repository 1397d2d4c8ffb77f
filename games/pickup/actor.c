// Layers the knight's clips: the gait, then the attack or a stagger on the upper body, then how he
// takes the round's end.
#include "games/pickup/actor.h"

#include "art/knight.h"
#include "art/palette.h"
#include "engine/render/effects.h"
#include "tiltyard/easing.h"

#define FOLLOW_THROUGH_SECONDS 0.2f
#define ENDING_FADE_SECONDS 0.25f
#define CHEER_SECONDS 0.7f
#define SLUMP_SECONDS 1.8f

/// Puts the art's strike on the rules' hit frame, however they are tuned.
static float attack_phase(const pickup_tuning_t *tuning, float seconds) {
    float ticks = seconds * TICKS_PER_SECOND, hit = (float)tuning->hit_ticks;
    float after = fmaxf((float)tuning->swing_ticks - hit, 1);
    return ticks <= hit ? KNIGHT_HIT_PHASE * ticks / hit
                        : ty_lerp(KNIGHT_HIT_PHASE, 1, (ticks - hit) / after);
}

static pose_t gait_pose(const pickup_t *rules, int seat) {
    pose_t sum = {0};
    ty_blend legs = ty_animator_blend(rules->animators[seat], PICKUP_LEGS);
    for (int i = 0; i < legs.count; i++) {
        ty_clip_sample sample = legs.samples[i];
        bool runs = sample.clip == PICKUP_RUN;
        pose_add_clip(&sum, runs ? &knight_run : &knight_idle,
                      sample.time / (runs ? PICKUP_RUN_SECONDS : PICKUP_IDLE_SECONDS),
                      sample.weight);
    }
    return sum;
}

static void overlay_clip(pose_t *base, const clip_t *clip, float phase, float weight,
                         uint32_t mask) {
    if (weight > 0) {
        pose_t layer = clip_sample(clip, phase);
        pose_overlay(base, &layer, fminf(weight, 1), mask);
    }
}

static void add_attack(actor_state_t *state, const pickup_t *rules, int seat) {
    ty_blend arms = ty_animator_blend(rules->animators[seat], PICKUP_ARMS);
    for (int i = arms.count - 1; i >= 0; i--) {
        float phase = attack_phase(&rules->tuning, arms.samples[i].time);
        overlay_clip(&state->pose, &knight_attack, phase, arms.samples[i].weight,
                     KNIGHT_UPPER_BODY);
        state->attack_phase = rules->round.knights[seat].swing_left ? phase : 0;
    }
}

static void add_stagger(actor_state_t *state, const pickup_t *rules, int seat) {
    int left = rules->round.knights[seat].stagger_left;
    if (left) {
        float phase = 1 - (float)left / (float)rules->round.knights[seat].stagger_ticks;
        overlay_clip(&state->pose, &knight_stagger, phase, 4 * fminf(phase - 0.1f, 1 - phase),
                     KNIGHT_UPPER_BODY);
    }
}

/// He turns to the camera, and cheers or slumps.
static void add_ending(actor_state_t *state, const pickup_t *rules, int seat, int ticks_over) {
    float seconds = (float)ticks_over * TICK_SECONDS - FOLLOW_THROUGH_SECONDS;
    float weight = ty_ease(TY_EASE_SINE_IN_OUT, seconds / ENDING_FADE_SECONDS);
    bool success = pickup_is_success(rules, seat);
    overlay_clip(&state->pose, success ? &knight_cheer : &knight_slump,
                 seconds / (success ? CHEER_SECONDS : SLUMP_SECONDS), weight, ALL_JOINTS);
    state->facing = ty_angle_lerp(state->facing, 0, weight);
}

void actor_follow(actor_t *actor, const pickup_t *rules, bool cut) {
    int seat = actor->seat;
    actor->in_livery = rules->players > 1;
    actor->ticks_over = pickup_is_over(rules) ? actor->ticks_over + 1 : 0;
    actor_state_t next = {.position = above_ground(rules->round.knights[seat].position, 0),
                          .facing = rules->round.knights[seat].facing,
                          .pose = gait_pose(rules, seat)};
    add_attack(&next, rules, seat);
    add_stagger(&next, rules, seat);
    if (actor->ticks_over) {
        add_ending(&next, rules, seat, actor->ticks_over);
    }
    actor->before = cut ? next : actor->now;
    actor->now = next;
}

ty_vec3 actor_position(const actor_t *actor, float blend) {
    return ty_vec3_lerp(actor->before.position, actor->now.position, blend);
}

void actor_draw(const actor_t *actor, float blend, material_t material, scene_t *scene) {
    const actor_state_t *before = &actor->before, *now = &actor->now;
    pose_t pose = before->pose;
    pose_overlay(&pose, &now->pose, blend, ALL_JOINTS);
    transform_t place = PLACE(.at = actor_position(actor, blend),
                              .yaw = ty_angle_lerp(before->facing, now->facing, blend));
    if (actor->in_livery) {
        knight_draw_for_seat(scene, &pose, place, actor->seat, material);
    } else {
        scene_add_figure(scene, &knight_figure, &pose, place, material);
    }
    effect_contact_shade(&scene->effects, &place, (ty_vec2){0}, 0.95f, 1 - material.fade);

    float phase = ty_lerp(fminf(before->attack_phase, now->attack_phase), now->attack_phase, blend);
    knight_add_trail(scene, &pose, place, phase, color_fade(HEX(PAINT_WHITE), 1 - material.fade));
}
