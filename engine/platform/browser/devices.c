// Copies events and gamepad states out of JavaScript.
#include "engine/platform/browser/devices.h"

#include <emscripten.h>

typedef struct page_event {
    float type, repeat, pointer, x, y, character;
    char button[24];
} page_event_t;

// clang-format off
EM_JS(bool, page_next_event, (page_event_t *out, char *button, int capacity), {
    const event = page.input.events.shift();
    if (event) {
        // In the order of event_type_t.
        const type = ["down", "up", "pointer", "wheel", "stick", "text", "blur"].indexOf(event.type);
        HEAPF32.set([type, event.repeat, event.pointer, event.x, event.y, event.character], out / 4);
        stringToUTF8(event.button, button, capacity);
    }
    return Boolean(event);
})

EM_JS(void, page_read_gamepads, (pad_state_t *pads, int count, int size), {
    readGamepads().slice(0, count).forEach((pad, i) => HEAPF32.set(pad, (pads + i * size) / 4));
})
// clang-format on

void devices_poll(event_queue_t *queue, float pixel_ratio) {
    for (page_event_t from; page_next_event(&from, from.button, sizeof from.button);) {
        float scale = from.type == EVENT_POINTER ? pixel_ratio : 1;
        event_t event = {.type = (event_type_t)from.type,
                         .repeat = from.repeat > 0,
                         .pointer = (int)from.pointer,
                         .x = from.x * scale,
                         .y = from.y * scale,
                         .character = (uint32_t)from.character};
        if (button_from_name(from.button, &event.button) && event.pointer < MAX_POINTERS) {
            ARRAY_PUSH(&queue->events, event);
        }
    }
    pad_state_t pads[MAX_GAMEPADS] = {0};
    page_read_gamepads(pads, MAX_GAMEPADS, sizeof pads[0]);
    for (int pad = 0; pad < MAX_GAMEPADS; pad++) {
        event_queue_update_pad(queue, pad, &pads[pad]);
    }
}
