// Takes the events and gamepads that web/input.js gathers.
#ifndef ENGINE_PLATFORM_BROWSER_DEVICES_H
#define ENGINE_PLATFORM_BROWSER_DEVICES_H

#include "engine/platform/event_queue.h"

/// `pixel_ratio` is framebuffer pixels to a CSS pixel.
void devices_poll(event_queue_t *queue, float pixel_ratio);

#endif
