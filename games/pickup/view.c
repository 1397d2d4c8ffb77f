// Pickup's view: its table, and what it remembers from each tick.
#include "games/pickup/view.h"

#include "games/common/actions.h"
#include "games/pickup/rules/motion.h"

static void place_balls(pickup_view_t *view, const pickup_t *rules) {
    for (int i = 0; i < rules->round.wave.ball_count; i++) {
        ty_vec2 at = rules->round.wave.balls[i].position;
        view->balls[i] = (ball_view_t){
            .before = at, .now = at, .turn = glms_quatv(at.x / PICKUP_HALF_FLOOR / 2, GLMS_YUP)};
    }
}

static void *open_view(const void *game, const game_context_t *context) {
    (void)context;
    pickup_view_t *view = feedback_open_view(sizeof *view);
    for (int seat = 0; view && seat < ((const pickup_t *)game)->players; seat++) {
        view->knights[seat].seat = seat;
        actor_follow(&view->knights[seat], game, true);
    }
    return view;
}

static void follow_ball(pickup_view_t *view, const pickup_t *rules, int index,
                        const party_t *party) {
    ball_view_t *ball = &view->balls[index];
    ball->before = ball->now;
    ball->now = rules->round.wave.balls[index].position;
    bool cued = false;
    for (int seat = 0; seat < rules->players; seat++) {
        cued |= !party->bots[seat] && pickup_would_collect(rules, seat, index);
    }
    ball->cue_ticks = cued ? ball->cue_ticks + 1 : 0;
    ty_vec2 moved = ty_vec2_sub(ball->now, ball->before);
    float angle = ty_vec2_length(moved) / rules->tuning.ball_radius;
    if (angle > 0) {
        versors roll = glms_quatv(angle, (vec3s){{moved.y, 0, -moved.x}});
        ball->turn = glms_quat_normalize(glms_quat_mul(roll, ball->turn));
    }
}

static void observe(void *state, const void *game, const game_context_t *context) {
    pickup_view_t *view = state;
    const pickup_t *rules = game;
    feedback_step(&view->feedback, rules->began, context);
    pickup_learn(rules, context);
    for (int seat = 0; seat < rules->players; seat++) {
        actor_follow(&view->knights[seat], rules, rules->began);
    }
    if (rules->players == 1) {
        const actor_t *knight = &view->knights[0];
        effects_carry_words(view->feedback.effects,
                            ty_vec3_sub(knight->now.position, knight->before.position));
    }
    if (context->ghost) {
        actor_follow(&view->ghost, context->ghost, rules->began);
    }
    const pickup_wave_t *wave = &rules->round.wave;
    if (rules->began || wave->number != view->last_wave.number) {
        place_balls(view, rules);
    }
    for (int i = 0; i < wave->ball_count; i++) {
        follow_ball(view, rules, i, &context->party);
    }
    pickup_react(view, rules, context);
    view->last_wave = *wave;
}

const game_view_t PICKUP_VIEW = {.open = open_view,
                                 .close = feedback_close_view,
                                 .control = pickup_control,
                                 .observe = observe,
                                 .hud = pickup_hud,
                                 .results = pickup_results,
                                 .draw = pickup_draw,
                                 .keep_clear = pickup_keep_clear};
