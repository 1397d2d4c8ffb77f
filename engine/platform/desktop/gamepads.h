// Polls gamepads through GLFW.
#ifndef ENGINE_PLATFORM_DESKTOP_GAMEPADS_H
#define ENGINE_PLATFORM_DESKTOP_GAMEPADS_H

#include "engine/platform/event_queue.h"

/// Call once GLFW is initialised. It adds the mappings in $SDL_GAMECONTROLLERCONFIG, as Steam sets.
void gamepads_open(void);

/// Without `focused` they count as at rest: GLFW reads them whichever window has the focus.
void gamepads_poll(event_queue_t *queue, bool focused);

#endif
