// Turns what the browser reports of keyboard, mouse, touch and gamepads into events.
#ifndef ENGINE_PLATFORM_BROWSER_DEVICES_H
#define ENGINE_PLATFORM_BROWSER_DEVICES_H

#include "engine/platform/event_queue.h"

typedef struct devices {
    event_queue_t queue;
    float pixel_ratio;
    bool typing;
    struct {
        bool down;
        long identifier;
    } fingers[MAX_POINTERS];
} devices_t;

/// `all` must last until emscripten_html5_remove_all_event_listeners.
void devices_listen(devices_t *all);

/// Reads what sends no events: gamepads and composed text.
void devices_poll(devices_t *all);

#endif
