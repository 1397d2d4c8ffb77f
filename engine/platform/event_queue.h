// The queue that a platform fills. Gamepads are polled, so it turns their changes into events.
#ifndef ENGINE_PLATFORM_EVENT_QUEUE_H
#define ENGINE_PLATFORM_EVENT_QUEUE_H

#include "engine/input/event.h"
#include "tiltyard/base.h"
#include "util/array.h"

/// One gamepad. All zero is unplugged.
typedef struct pad_state {
    float connected;                  ///< 0 or 1. The page fills the struct as an array of floats.
    float pressure[PAD_BUTTON_COUNT]; ///< From 0 to 1, starting at BUTTON_PAD_SOUTH.
    ty_vec2 sticks[2];
} pad_state_t;

/// All zero is empty. Add to `events`, and free it at the end.
typedef struct event_queue {
    ARRAY(event_t) events;
    int next;
    pad_state_t reported[MAX_GAMEPADS]; ///< As the events so far leave them: pressures are 0 or 1.
} event_queue_t;

bool event_queue_pop(event_queue_t *queue, event_t *out);

/// Adds an event for each change in a gamepad since the last call.
void event_queue_update_pad(event_queue_t *queue, int pad, const pad_state_t *state);

#endif
