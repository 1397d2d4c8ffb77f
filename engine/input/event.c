// Tells which device an event came from.
#include "engine/input/event.h"

source_t event_source(const event_t *event) {
    device_t device = button_device(event->button);
    if (event->type == EVENT_STICK || event->type == EVENT_PAD_ADDED ||
        event->type == EVENT_PAD_REMOVED || device == DEVICE_GAMEPAD) {
        return (source_t)(SOURCE_GAMEPAD + event->pad);
    }
    if (device == DEVICE_TOUCH || event->pointer != MOUSE_POINTER) {
        return SOURCE_TOUCH;
    }
    if (button_is_mouse(event->button) || event->type == EVENT_POINTER ||
        event->type == EVENT_WHEEL) {
        return SOURCE_MOUSE;
    }
    return event->type == EVENT_FOCUS_LOST ? SOURCE_WINDOW : SOURCE_KEYBOARD;
}
