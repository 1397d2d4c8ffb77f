// The queue that a platform fills, and the gamepad state that it turns into events.
#ifndef ENGINE_PLATFORM_EVENT_QUEUE_H
#define ENGINE_PLATFORM_EVENT_QUEUE_H

#include "engine/input/event.h"
#include "tiltyard/base.h"

enum {
    EVENT_QUEUE_CAPACITY = 512,
    PAD_BUTTON_COUNT = BUTTON_COUNT - BUTTON_PAD_SOUTH
};

/// All connected gamepads as one. All zero is at rest.
typedef struct pad_state {
    float pressure[PAD_BUTTON_COUNT]; ///< From 0 to 1, starting at BUTTON_PAD_SOUTH.
    ty_vec2 sticks[2];
} pad_state_t;

/// All zero is empty.
typedef struct event_queue {
    event_t events[EVENT_QUEUE_CAPACITY];
    int first, count;
    bool pad_held[PAD_BUTTON_COUNT];
    ty_vec2 pad_sticks[2];
} event_queue_t;

/// A pointer's move replaces its move just before. A full queue may lose a release, so it is
/// replaced by a loss of focus.
void event_queue_push(event_queue_t *queue, event_t event);
bool event_queue_pop(event_queue_t *queue, event_t *out);

/// Adds one gamepad's button or stick; the firmest wins.
void pad_state_press(pad_state_t *pads, button_t which, float pressure);
void pad_state_tilt(pad_state_t *pads, int stick, ty_vec2 tilt);

/// Adds a trigger that is an axis, from -1 at rest to 1. Exactly 0 is a trigger that the gamepad
/// lacks, as GLFW reports one.
void pad_state_pull(pad_state_t *pads, button_t which, float axis);

/// Pushes an event for each change since the last call.
void event_queue_push_pads(event_queue_t *queue, const pad_state_t *pads);

#endif
