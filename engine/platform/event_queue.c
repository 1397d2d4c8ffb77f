// A ring of events, and the changes of the gamepads as events.
#include "engine/platform/event_queue.h"

#include <math.h>

// Apart, so that a trigger resting near the threshold does not chatter.
static const float PRESS_ABOVE = 0.5f, RELEASE_BELOW = 0.35f;

static event *event_at(event_queue *queue, int index) {
    return &queue->events[(queue->first + index) % EVENT_QUEUE_CAPACITY];
}

void event_queue_push(event_queue *queue, event happened) {
    if (queue->count > 0 && happened.type == EVENT_POINTER) {
        const event *last = event_at(queue, queue->count - 1);
        queue->count -= last->type == EVENT_POINTER && last->pointer == happened.pointer;
    }
    if (queue->count == EVENT_QUEUE_CAPACITY) {
        queue->count = 0;
        happened = (event){.type = EVENT_FOCUS_LOST};
    }
    *event_at(queue, queue->count++) = happened;
}

bool event_queue_pop(event_queue *queue, event *out) {
    if (queue->count == 0) {
        return false;
    }
    *out = *event_at(queue, 0);
    queue->first = (queue->first + 1) % EVENT_QUEUE_CAPACITY;
    queue->count--;
    return true;
}

void pad_state_press(pad_state *pads, button which, float pressure) {
    float *firmest = &pads->pressure[which - BUTTON_PAD_SOUTH];
    *firmest = fmaxf(*firmest, pressure);
}

void pad_state_pull(pad_state *pads, button which, float axis) {
    pad_state_press(pads, which, axis == 0 ? 0 : (axis + 1) / 2);
}

void pad_state_tilt(pad_state *pads, int stick, ty_vec2 tilt) {
    ty_vec2 *firmest = &pads->sticks[stick];
    if (hypotf(tilt.x, tilt.y) > hypotf(firmest->x, firmest->y)) {
        *firmest = tilt;
    }
}

void event_queue_push_pads(event_queue *queue, const pad_state *pads) {
    for (int stick = 0; stick < 2; stick++) {
        ty_vec2 tilt = pads->sticks[stick], before = queue->pad_sticks[stick];
        if (tilt.x != before.x || tilt.y != before.y) {
            queue->pad_sticks[stick] = tilt;
            event_queue_push(
                queue, (event){.type = EVENT_STICK, .stick = stick, .x = tilt.x, .y = tilt.y});
        }
    }
    for (int i = 0; i < PAD_BUTTON_COUNT; i++) {
        bool held = pads->pressure[i] > (queue->pad_held[i] ? RELEASE_BELOW : PRESS_ABOVE);
        if (held != queue->pad_held[i]) {
            queue->pad_held[i] = held;
            event_queue_push(queue, (event){.type = held ? EVENT_DOWN : EVENT_UP,
                                            .button = (button)(BUTTON_PAD_SOUTH + i)});
        }
    }
}
