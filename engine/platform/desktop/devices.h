// Turns what GLFW reports of keyboard, mouse and dropped files into events.
#ifndef ENGINE_PLATFORM_DESKTOP_DEVICES_H
#define ENGINE_PLATFORM_DESKTOP_DEVICES_H

#include "engine/platform/event_queue.h"

#include <limits.h>

struct GLFWwindow;

typedef struct devices {
    event_queue_t queue;
    bool focused, typing, has_dropped_file, has_pasted;
    char dropped_file[PATH_MAX];
} devices_t;

/// `devices` must outlive the window.
void devices_listen(devices_t *devices, struct GLFWwindow *window);

#endif
