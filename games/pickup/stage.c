// The stage's life, the controls, and what it remembers from each tick.
#include "games/pickup/stage.h"

#include "games/common/actions.h"
#include "games/common/framing.h"
#include "games/pickup/rules/motion.h"

#include <stdlib.h>

/// A stick's tremor below this changes no intent, which keeps replays small.
#define MOVE_STEPS 32.0f
#define CHEER_SECONDS 2.5f

static void place_balls(pickup_stage_t *stage, const pickup_t *rules) {
    for (int i = 0; i < rules->round.wave.ball_count; i++) {
        ty_vec2 at = rules->round.wave.balls[i].position;
        stage->balls[i] = (ball_sight_t){
            .before = at, .now = at, .turn = glms_quatv(at.x / PICKUP_HALF_FLOOR / 2, GLMS_YUP)};
    }
}

void *pickup_open(const void *rules, const game_context_t *context) {
    (void)context;
    pickup_stage_t *stage = calloc(1, sizeof *stage);
    effects_t *made = stage ? effects_create() : NULL;
    if (!made) {
        free(stage);
        return NULL;
    }
    stage->effects = made;
    actor_follow(&stage->knight, rules, true);
    return stage;
}

void pickup_close(void *state) {
    pickup_stage_t *stage = state;
    if (stage) {
        effects_destroy(stage->effects);
        free(stage);
    }
}

void pickup_control(void *state, const void *rules, const game_context_t *context, void *intent) {
    touch_controls_t *touch = &((pickup_stage_t *)state)->touch;
    touch_read(touch, context);
    const input_t *in = context->input;
    bool ready = ((const pickup_t *)rules)->round.state == PICKUP_READY;
    ty_vec2 way = ty_vec2_normalize(ty_vec2_add(actions_move(in), touch->direction));
    *(pickup_intent_t *)intent = (pickup_intent_t){
        .move = {roundf(way.x * MOVE_STEPS) / MOVE_STEPS, roundf(way.y * MOVE_STEPS) / MOVE_STEPS},
        .swing = input_pressed(in, &ACTION_SWING) || touch->pressed,
        .start = input_pressed(in, &ACTION_START) || (touch->pressed && ready),
        .retry = input_pressed(in, &ACTION_RETRY),
    };
}

static void follow_ball(pickup_stage_t *stage, const pickup_t *rules, int index) {
    ball_sight_t *ball = &stage->balls[index];
    ball->before = ball->now;
    ball->now = rules->round.wave.balls[index].position;
    ball->cue_ticks = pickup_would_collect(rules, index) ? ball->cue_ticks + 1 : 0;
    ty_vec2 moved = ty_vec2_sub(ball->now, ball->before);
    float angle = ty_vec2_length(moved) / rules->tuning.ball_radius;
    if (angle > 0) {
        versors roll = glms_quatv(angle, (vec3s){{moved.y, 0, -moved.x}});
        ball->turn = glms_quat_normalize(glms_quat_mul(roll, ball->turn));
    }
}

void pickup_observe(void *state, const void *rules, const game_context_t *context) {
    pickup_stage_t *stage = state;
    const pickup_t *played = rules;
    stage->tick++;
    stage->cheer = fmaxf(stage->cheer - TICK_SECONDS / CHEER_SECONDS, 0);
    stage->has_moved =
        !played->began && (stage->has_moved || ty_vec2_length(played->round.knight.heading) > 0);
    if (played->began) {
        effects_clear(stage->effects);
        stage->earned = MEDAL_NONE;
        stage->news = (news_t){0};
    }
    news_step(&stage->news);
    stage->finale_before = stage->finale;
    stage->finale = finale_step(stage->finale, context);
    effects_step(stage->effects);

    actor_follow(&stage->knight, played, played->began);
    effects_carry_words(stage->effects,
                        ty_vec3_sub(stage->knight.now.position, stage->knight.before.position));
    if (context->ghost) {
        actor_follow(&stage->ghost, context->ghost, played->began);
    }
    const pickup_wave_t *wave = &played->round.wave;
    if (played->began || wave->number != stage->last_wave.number) {
        place_balls(stage, played);
    }
    for (int i = 0; i < wave->ball_count; i++) {
        follow_ball(stage, played, i);
    }
    pickup_react(stage, played, context);
    stage->last_wave = *wave;
}
