// Polls gamepads through GLFW.
#ifndef ENGINE_PLATFORM_DESKTOP_GAMEPADS_H
#define ENGINE_PLATFORM_DESKTOP_GAMEPADS_H

#include "engine/platform/event_queue.h"

/// Without `focused` they count as at rest: GLFW reads them whichever window has the focus.
void gamepads_poll(event_queue_t *queue, bool focused);

#endif
