// Takes events in order, and compares each gamepad with what was last reported of it.
#include "engine/platform/event_queue.h"

// Hysteresis, so that a trigger resting near the threshold does not chatter.
static const float PRESS_ABOVE = 0.5f, RELEASE_BELOW = 0.35f;

bool event_queue_pop(event_queue_t *queue, event_t *out) {
    if (queue->next == queue->events.count) {
        queue->next = queue->events.count = 0;
        return false;
    }
    *out = queue->events.items[queue->next++];
    return true;
}

void event_queue_update_pad(event_queue_t *queue, int pad, const pad_state_t *state) {
    pad_state_t *reported = &queue->reported[pad];
    if (state->connected != reported->connected) {
        reported->connected = state->connected;
        event_t event = {state->connected > 0 ? EVENT_PAD_ADDED : EVENT_PAD_REMOVED, .pad = pad};
        ARRAY_PUSH(&queue->events, event);
    }
    for (int stick = 0; stick < 2; stick++) {
        ty_vec2 tilt = state->sticks[stick];
        if (tilt.x != reported->sticks[stick].x || tilt.y != reported->sticks[stick].y) {
            reported->sticks[stick] = tilt;
            event_t event = {EVENT_STICK, .pad = pad, .stick = stick, .x = tilt.x, .y = tilt.y};
            ARRAY_PUSH(&queue->events, event);
        }
    }
    for (int i = 0; i < PAD_BUTTON_COUNT; i++) {
        bool was_held = reported->pressure[i] > 0;
        bool held = state->pressure[i] > (was_held ? RELEASE_BELOW : PRESS_ABOVE);
        if (held != was_held) {
            reported->pressure[i] = held;
            event_t event = {held ? EVENT_DOWN : EVENT_UP, (button_t)(BUTTON_PAD_SOUTH + i),
                             .pad = pad};
            ARRAY_PUSH(&queue->events, event);
        }
    }
}
