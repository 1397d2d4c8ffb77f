// From keys, a gamepad or fingers to an intent.
#include "games/pickup/view.h"

/// A direction is rounded to this many steps, so that a stick's tremor does not swell a replay.
#define MOVE_STEPS 32.0f

const action_t ACTION_SWING = {
    "swing",
    STR_ACTION_SWING,
    {BUTTON_MOUSE_LEFT, BUTTON_LETTER('J'), BUTTON_PAD_WEST, BUTTON_PAD_RIGHT_TRIGGER}};

void pickup_control(void *state, const void *game, const game_context_t *context, void *intent) {
    touch_controls_t *touch = &((pickup_view_t *)state)->touch;
    touch_read(touch, context);
    const input_t *input = context->input;
    bool ready = ((const pickup_t *)game)->round.state == PICKUP_READY;
    ty_vec2 way = ty_vec2_normalize(ty_vec2_add(actions_move(input), touch->direction));
    *(pickup_intent_t *)intent = (pickup_intent_t){
        .move = {roundf(way.x * MOVE_STEPS) / MOVE_STEPS, roundf(way.y * MOVE_STEPS) / MOVE_STEPS},
        .swing = input_pressed(input, &ACTION_SWING) || touch->pressed,
        .start = input_pressed(input, &ACTION_START) || (touch->pressed && ready),
        .retry = input_pressed(input, &ACTION_RETRY),
    };
}
