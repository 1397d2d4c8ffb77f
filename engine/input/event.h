// What a device, a window or a script reports. Every platform fills one queue of these.
#ifndef ENGINE_INPUT_EVENT_H
#define ENGINE_INPUT_EVENT_H

#include "engine/input/button.h"

#include <stdint.h>

typedef enum event_type {
    EVENT_DOWN,    ///< `button` went down; `repeat` marks a held key's repeats.
    EVENT_UP,      ///< `button` came up.
    EVENT_POINTER, ///< `pointer` moved to (x, y). Comes before a mouse button or touch goes down.
    EVENT_WHEEL,   ///< `y` notches, positive away from the user.
    EVENT_STICK,   ///< `stick` is at (x, y), each from -1 to 1, y downward, with no dead zone.
    EVENT_TEXT,    ///< `character` was typed.
    EVENT_FOCUS_LOST, ///< Also a hidden tab. Everything held counts as let go without acting.
    EVENT_PAD_ADDED,  ///< `pad` was plugged in, before any of its buttons goes down.
    EVENT_PAD_REMOVED ///< `pad` dropped out, and what it held is about to come up.
} event_type_t;

enum {
    MOUSE_POINTER = 0, ///< The other pointers are fingers, which press BUTTON_TOUCH.
    MAX_POINTERS = 11,
    MAX_GAMEPADS = 16
};

typedef struct event {
    event_type_t type;
    button_t button;
    bool repeat;
    int pointer;
    int pad;            ///< The gamepad of a stick or pad button. It keeps this until unplugged.
    int stick;          ///< 0 is left and 1 is right.
    float x, y;         ///< For a pointer, framebuffer pixels from the top left.
    uint32_t character; ///< A Unicode code point.
} event_t;

typedef enum source {
    SOURCE_WINDOW, ///< A loss of focus, which concerns every device.
    SOURCE_KEYBOARD,
    SOURCE_MOUSE,
    SOURCE_TOUCH,
    SOURCE_GAMEPAD ///< Gamepad n is SOURCE_GAMEPAD + n.
} source_t;

/// The device that an event came from.
source_t event_source(const event_t *event);

#endif
