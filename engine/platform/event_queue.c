// A ring of events, and the changes of the gamepads as events.
#include "engine/platform/event_queue.h"

#include <math.h>

// Apart, so that a trigger resting near the threshold does not chatter.
static const float PRESS_ABOVE = 0.5f, RELEASE_BELOW = 0.35f;

static event_t *event_at(event_queue_t *queue, int index) {
    return &queue->events[(queue->first + index) % EVENT_QUEUE_CAPACITY];
}

void event_queue_push(event_queue_t *queue, event_t event) {
    if (queue->count > 0 && event.type == EVENT_POINTER) {
        const event_t *last = event_at(queue, queue->count - 1);
        queue->count -= last->type == EVENT_POINTER && last->pointer == event.pointer;
    }
    if (queue->count == EVENT_QUEUE_CAPACITY) {
        queue->count = 0;
        event = (event_t){.type = EVENT_FOCUS_LOST};
    }
    *event_at(queue, queue->count++) = event;
}

bool event_queue_pop(event_queue_t *queue, event_t *out) {
    if (queue->count == 0) {
        return false;
    }
    *out = *event_at(queue, 0);
    queue->first = (queue->first + 1) % EVENT_QUEUE_CAPACITY;
    queue->count--;
    return true;
}

void pad_state_press(pad_state_t *pads, button_t which, float pressure) {
    float *firmest = &pads->pressure[which - BUTTON_PAD_SOUTH];
    *firmest = fmaxf(*firmest, pressure);
}

void pad_state_pull(pad_state_t *pads, button_t which, float axis) {
    pad_state_press(pads, which, axis == 0 ? 0 : (axis + 1) / 2);
}

void pad_state_tilt(pad_state_t *pads, int stick, ty_vec2 tilt) {
    ty_vec2 *firmest = &pads->sticks[stick];
    if (hypotf(tilt.x, tilt.y) > hypotf(firmest->x, firmest->y)) {
        *firmest = tilt;
    }
}

void event_queue_push_pads(event_queue_t *queue, const pad_state_t *pads) {
    for (int stick = 0; stick < 2; stick++) {
        ty_vec2 tilt = pads->sticks[stick], before = queue->pad_sticks[stick];
        if (tilt.x != before.x || tilt.y != before.y) {
            queue->pad_sticks[stick] = tilt;
            event_queue_push(
                queue, (event_t){.type = EVENT_STICK, .stick = stick, .x = tilt.x, .y = tilt.y});
        }
    }
    for (int i = 0; i < PAD_BUTTON_COUNT; i++) {
        bool held = pads->pressure[i] > (queue->pad_held[i] ? RELEASE_BELOW : PRESS_ABOVE);
        if (held != queue->pad_held[i]) {
            queue->pad_held[i] = held;
            event_queue_push(queue, (event_t){.type = held ? EVENT_DOWN : EVENT_UP,
                                              .button = (button_t)(BUTTON_PAD_SOUTH + i)});
        }
    }
}
