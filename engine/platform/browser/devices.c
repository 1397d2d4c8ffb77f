// The callbacks of Emscripten's html5.h. Each returns whether to keep the event from the browser.
#include "engine/platform/browser/devices.h"

#include "engine/platform/browser/keys.h"
#include "engine/platform/browser/page.h"
#include "tiltyard/base.h"

#include <emscripten/html5.h>
#include <string.h>

enum {
    COMPOSING_KEY_CODE = 229
};

// A wheel's notch in each of the units that browsers report.
static const float NOTCH[] = {[DOM_DELTA_PIXEL] = 100, [DOM_DELTA_LINE] = 3, [DOM_DELTA_PAGE] = 1};

// In the order of the Gamepad API's standard layout.
static const button_t PAD_BUTTONS[PAD_BUTTON_COUNT] = {
    BUTTON_PAD_SOUTH,        BUTTON_PAD_EAST,          BUTTON_PAD_WEST,
    BUTTON_PAD_NORTH,        BUTTON_PAD_LEFT_BUMPER,   BUTTON_PAD_RIGHT_BUMPER,
    BUTTON_PAD_LEFT_TRIGGER, BUTTON_PAD_RIGHT_TRIGGER, BUTTON_PAD_BACK,
    BUTTON_PAD_START,        BUTTON_PAD_LEFT_STICK,    BUTTON_PAD_RIGHT_STICK,
    BUTTON_PAD_UP,           BUTTON_PAD_DOWN,          BUTTON_PAD_LEFT,
    BUTTON_PAD_RIGHT,
};

static void push_button(devices_t *all, bool down, button_t which, int pointer) {
    event_queue_push(
        &all->queue,
        (event_t){.type = down ? EVENT_DOWN : EVENT_UP, .button = which, .pointer = pointer});
}

// The canvas fills the page, so the page's coordinates are its own.
static void push_place(devices_t *all, int pointer, long x, long y) {
    event_queue_push(&all->queue, (event_t){.type = EVENT_POINTER,
                                            .pointer = pointer,
                                            .x = (float)x * all->pixel_ratio,
                                            .y = (float)y * all->pixel_ratio});
}

static void push_character(devices_t *all, uint32_t character) {
    event_queue_push(&all->queue, (event_t){.type = EVENT_TEXT, .character = character});
}

// The releases may never come.
static void lose_focus(devices_t *all) {
    memset(all->fingers, 0, sizeof all->fingers);
    event_queue_push(&all->queue, (event_t){.type = EVENT_FOCUS_LOST});
}

// While a field has focus, all but plain ASCII comes through the page's hidden text box. So do the
// keys of an input method. The browser's own shortcuts are left to it.
static EM_BOOL on_key(int type, const EmscriptenKeyboardEvent *key, void *context) {
    devices_t *all = context;
    // A phone's keyboard has no places, but names its Enter and Backspace the same way.
    button_t which = key_from_code(key->code[0] != '\0' ? key->code : key->key);
    if (type == EMSCRIPTEN_EVENT_KEYUP) {
        push_button(all, false, which, 0);
        return false;
    }
    if (key->metaKey && !all->typing) {
        lose_focus(all); // macOS sends no releases while Command is down.
    }
    bool shortcut = (key->ctrlKey || key->altKey) && which != BUTTON_CONTROL && which != BUTTON_ALT;
    if (shortcut || key->metaKey || key->keyCode == COMPOSING_KEY_CODE) {
        return false;
    }
    if (which != BUTTON_NONE) {
        event_queue_push(&all->queue,
                         (event_t){.type = EVENT_DOWN, .button = which, .repeat = key->repeat});
    }
    if (strlen(key->key) == 1) {
        push_character(all, (unsigned char)key->key[0]);
        return true;
    }
    bool composes = (unsigned char)key->key[0] >= 0x80 || strcmp(key->key, "Dead") == 0;
    return which != BUTTON_NONE && !(all->typing && composes);
}

static EM_BOOL on_mouse(int type, const EmscriptenMouseEvent *mouse, void *context) {
    static const button_t BUTTONS[] = {BUTTON_MOUSE_LEFT, BUTTON_MOUSE_MIDDLE, BUTTON_MOUSE_RIGHT};
    push_place(context, MOUSE_POINTER, mouse->clientX, mouse->clientY);
    if (type != EMSCRIPTEN_EVENT_MOUSEMOVE && mouse->button < TY_COUNT_OF(BUTTONS)) {
        push_button(context, type == EMSCRIPTEN_EVENT_MOUSEDOWN, BUTTONS[mouse->button],
                    MOUSE_POINTER);
    }
    return false; // A click must still give a framed page the keyboard.
}

static EM_BOOL on_wheel(int type, const EmscriptenWheelEvent *wheel, void *context) {
    (void)type;
    devices_t *all = context;
    float notches = -(float)wheel->deltaY / NOTCH[wheel->deltaMode];
    event_queue_push(&all->queue, (event_t){.type = EVENT_WHEEL, .y = notches});
    return true;
}

// The pointer that follows this finger or, for one that lands, a free one. 0 if there is none.
static int pointer_for(const devices_t *all, long identifier, bool lands) {
    for (int pointer = MOUSE_POINTER + 1; pointer < MAX_POINTERS; pointer++) {
        bool down = all->fingers[pointer].down;
        if (lands ? !down : down && all->fingers[pointer].identifier == identifier) {
            return pointer;
        }
    }
    return 0;
}

static EM_BOOL on_touch(int type, const EmscriptenTouchEvent *touch, void *context) {
    devices_t *all = context;
    bool lands = type == EMSCRIPTEN_EVENT_TOUCHSTART;
    if (type == EMSCRIPTEN_EVENT_TOUCHCANCEL) {
        lose_focus(all); // The system took the gesture: the player did not let go.
    }
    for (int i = 0; i < touch->numTouches; i++) {
        const EmscriptenTouchPoint *finger = &touch->touches[i];
        int pointer = finger->isChanged ? pointer_for(all, finger->identifier, lands) : 0;
        if (pointer == 0) {
            continue;
        }
        push_place(all, pointer, finger->clientX, finger->clientY);
        if (type != EMSCRIPTEN_EVENT_TOUCHMOVE) {
            all->fingers[pointer].down = lands;
            all->fingers[pointer].identifier = finger->identifier;
            push_button(all, lands, BUTTON_TOUCH, pointer);
        }
    }
    return type != EMSCRIPTEN_EVENT_TOUCHCANCEL; // Or the browser would make up mouse clicks.
}

static EM_BOOL on_blur(int type, const EmscriptenFocusEvent *focus, void *context) {
    (void)type, (void)focus;
    lose_focus(context);
    return false;
}

static EM_BOOL on_visibility(int type, const EmscriptenVisibilityChangeEvent *tab, void *context) {
    (void)type;
    if (tab->hidden) {
        lose_focus(context);
    }
    return false;
}

// Moves and releases are heard on the window, so that a drag can end outside the canvas.
void devices_listen(devices_t *all) {
    const char *window = EMSCRIPTEN_EVENT_TARGET_WINDOW;
    emscripten_set_keydown_callback(window, all, false, on_key);
    emscripten_set_keyup_callback(window, all, false, on_key);
    emscripten_set_mousedown_callback(PAGE_CANVAS, all, false, on_mouse);
    emscripten_set_mousemove_callback(window, all, false, on_mouse);
    emscripten_set_mouseup_callback(window, all, false, on_mouse);
    emscripten_set_wheel_callback(PAGE_CANVAS, all, false, on_wheel);
    emscripten_set_touchstart_callback(PAGE_CANVAS, all, false, on_touch);
    emscripten_set_touchmove_callback(PAGE_CANVAS, all, false, on_touch);
    emscripten_set_touchend_callback(PAGE_CANVAS, all, false, on_touch);
    emscripten_set_touchcancel_callback(PAGE_CANVAS, all, false, on_touch);
    emscripten_set_blur_callback(window, all, false, on_blur);
    emscripten_set_visibilitychange_callback(all, false, on_visibility);
}

static void add_gamepad(pad_state_t *pads, const EmscriptenGamepadEvent *pad) {
    for (int i = 0; i < pad->numButtons && i < PAD_BUTTON_COUNT; i++) {
        pad_state_press(pads, PAD_BUTTONS[i], (float)pad->analogButton[i]);
    }
    // On an unknown layout the third axis may be a trigger that rests at -1.
    int sticks = strcmp(pad->mapping, "standard") == 0 ? 2 : 1;
    for (int stick = 0; stick < sticks && stick * 2 + 1 < pad->numAxes; stick++) {
        pad_state_tilt(pads, stick,
                       (ty_vec2){(float)pad->axis[stick * 2], (float)pad->axis[stick * 2 + 1]});
    }
}

void devices_poll(devices_t *all) {
    pad_state_t pads = {0};
    int count =
        page_allows_gamepads() && emscripten_sample_gamepad_data() == EMSCRIPTEN_RESULT_SUCCESS
            ? emscripten_get_num_gamepads()
            : 0;
    for (int i = 0; i < count; i++) {
        EmscriptenGamepadEvent pad;
        // Emscripten writes every button, even past the end of the struct.
        if (page_gamepad_controls(i) <= (int)TY_COUNT_OF(pad.axis) &&
            emscripten_get_gamepad_status(i, &pad) == EMSCRIPTEN_RESULT_SUCCESS) {
            add_gamepad(&pads, &pad);
        }
    }
    event_queue_push_pads(&all->queue, &pads);
    for (uint32_t character; (character = page_next_character()) != 0;) {
        if (character == '\b') {
            push_button(all, true, BUTTON_BACKSPACE, 0);
            push_button(all, false, BUTTON_BACKSPACE, 0);
        } else {
            push_character(all, character);
        }
    }
}
