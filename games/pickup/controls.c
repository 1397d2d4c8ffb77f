// From keys, a gamepad or fingers to an intent.
#include "games/pickup/view.h"

/// A direction is rounded to this many steps, so that a stick's tremor does not swell a replay.
#define MOVE_STEPS 32.0f

const action_t ACTION_SWING = {
    "swing",
    STR_ACTION_SWING,
    {BUTTON_MOUSE_LEFT, BUTTON_LETTER('J'), BUTTON_PAD_WEST, BUTTON_PAD_RIGHT_TRIGGER}};

void pickup_control(void *state, const void *game, const game_context_t *context, void *intent) {
    const pickup_t *rules = game;
    touch_controls_t *touch = &((pickup_view_t *)state)->touch;
    if (!context->party.apart) {
        touch_read(touch, context);
    }
    bool ready = rules->round.state == PICKUP_READY;
    for (int seat = 0; seat < rules->players; seat++) {
        const input_t *input = context->party.inputs[seat];
        if (!input) {
            continue;
        }
        ty_vec2 way = ty_vec2_normalize(ty_vec2_add(actions_move(input), touch->direction));
        ((pickup_intent_t *)intent)[seat] = (pickup_intent_t){
            .move = {roundf(way.x * MOVE_STEPS) / MOVE_STEPS,
                     roundf(way.y * MOVE_STEPS) / MOVE_STEPS},
            .swing = input_pressed(input, &ACTION_SWING) || touch->pressed,
            .start = input_pressed(context->input, &ACTION_START) || (touch->pressed && ready),
            .retry = asks_retry(context, !ready && !pickup_is_over(rules)),
        };
    }
}
