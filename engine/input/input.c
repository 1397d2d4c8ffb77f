// Gathers events into the state of buttons, pointers and sticks.
#include "engine/input/input.h"

#include "tiltyard/math.h"

#include <math.h>
#include <string.h>

static const float DEAD_ZONE = 0.2f;
static const float FULL_TILT = 0.95f; // Worn sticks do not reach 1.

ty_vec2 input_dead_zone(ty_vec2 stick) {
    float length = ty_vec2_length(stick);
    if (!(length > DEAD_ZONE)) {
        return (ty_vec2){0, 0};
    }
    float scale = fminf((length - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE), 1) / length;
    return (ty_vec2){stick.x * scale, stick.y * scale};
}

static void set_press(input_t *input, press_t *state, bool held) {
    if (held != state->held) {
        *(held ? &state->pressed_order : &state->released_order) = ++input->changes;
    }
    state->pressed |= held && !state->held;
    state->released |= !held && state->held;
    state->held = held;
}

static void move_pointer(input_t *input, const event_t *moved) {
    pointer_t *pointer = &input->pointers[moved->pointer];
    if (pointer->held || (pointer->known && moved->pointer == MOUSE_POINTER)) {
        pointer->travel.x += moved->x - pointer->at.x;
        pointer->travel.y += moved->y - pointer->at.y;
    }
    pointer->at = (ty_vec2){moved->x, moved->y};
    pointer->known = true;
    if (pointer->held) {
        pointer->reach =
            fmaxf(pointer->reach, ty_vec2_length(ty_vec2_sub(pointer->at, pointer->start)));
    }
}

static void press_pointer(pointer_t *pointer, button_t button, bool down) {
    if (down && !pointer->held) {
        pointer->held = pointer->pressed = true;
        pointer->button = button;
        pointer->start = pointer->at;
        pointer->reach = 0;
    } else if (!down && pointer->held && pointer->button == button) {
        pointer->held = false;
        pointer->released = true;
        pointer->end = pointer->at;
    }
}

static bool any_finger_held(const input_t *input) {
    for (int finger = MOUSE_POINTER + 1; finger < MAX_POINTERS; finger++) {
        if (input->pointers[finger].held) {
            return true;
        }
    }
    return false;
}

static void press_button(input_t *input, const event_t *event, bool down) {
    button_t button = event->button;
    if (button == BUTTON_TOUCH) {
        press_pointer(&input->pointers[event->pointer], button, down);
        down = any_finger_held(input);
    } else if (button_is_mouse(button)) {
        press_pointer(&input->pointers[MOUSE_POINTER], button, down);
    } else if (button_device(button) == DEVICE_GAMEPAD) {
        unsigned *pads = &input->pads_holding[button - BUTTON_PAD_SOUTH];
        *pads = down ? *pads | 1U << event->pad : *pads & ~(1U << event->pad);
        down = *pads != 0;
    }
    if (button != BUTTON_NONE) {
        set_press(input, &input->buttons[button], down);
    }
}

// The gamepad that is pushed farthest steers.
static void move_stick(input_t *input, const event_t *event, ty_vec2 tilt) {
    ty_vec2 *pads = input->pad_sticks[event->stick];
    pads[event->pad] = tilt;
    for (int pad = 0; pad < MAX_GAMEPADS; pad++) {
        tilt = ty_vec2_length(pads[pad]) > ty_vec2_length(tilt) ? pads[pad] : tilt;
    }
    input->sticks[event->stick] = tilt;
}

void input_note_device(input_t *input, const event_t *event) {
    if (event->type == EVENT_DOWN || event->type == EVENT_WHEEL) {
        input->device = button_device(event->button);
    } else if (event->type == EVENT_STICK) {
        input->device = hypotf(event->x, event->y) > DEAD_ZONE ? DEVICE_GAMEPAD : input->device;
        move_stick(input, event, (ty_vec2){0, 0});
    }
}

void input_handle(input_t *input, const event_t *event) {
    input_note_device(input, event);
    switch (event->type) {
    case EVENT_DOWN:
    case EVENT_UP:
        if (!event->repeat) {
            press_button(input, event, event->type == EVENT_DOWN);
        }
        break;
    case EVENT_POINTER:
        move_pointer(input, event);
        break;
    case EVENT_WHEEL:
        input->wheel += event->y;
        break;
    case EVENT_STICK:
        move_stick(input, event, input_dead_zone((ty_vec2){event->x, event->y}));
        break;
    case EVENT_FOCUS_LOST:
        input_cancel(input);
        memset(input->sticks, 0, sizeof input->sticks);
        memset(input->pad_sticks, 0, sizeof input->pad_sticks);
        break;
    case EVENT_TEXT:
    case EVENT_PAD_ADDED:
    case EVENT_PAD_REMOVED:
        break;
    }
}

void input_cancel(input_t *input) {
    input_end_tick(input);
    memset(input->buttons, 0, sizeof input->buttons);
    memset(input->pads_holding, 0, sizeof input->pads_holding);
    memset(input->on_screen, 0, sizeof input->on_screen);
    for (int i = 0; i < MAX_POINTERS; i++) {
        input->pointers[i].held = false;
    }
    input->cancelled = true;
}

static void forget_changes(press_t *states, int count) {
    for (int i = 0; i < count; i++) {
        states[i] = (press_t){.held = states[i].held};
    }
}

void input_end_tick(input_t *input) {
    forget_changes(input->buttons, BUTTON_COUNT);
    forget_changes(input->on_screen, MAX_ACTIONS);
    for (pointer_t *pointer = input->pointers; pointer < input->pointers + MAX_POINTERS;
         pointer++) {
        pointer->pressed = pointer->released = false;
        pointer->travel = (ty_vec2){0, 0};
    }
    input->wheel = 0;
    input->changes = 0;
    input->cancelled = false;
}

static int later(int order, int other) {
    return order > other ? order : other;
}

// An action is not released while another of its buttons has stayed down.
press_t input_action(const input_t *input, const action_t *action) {
    int index = bindings_index(input->bindings, action);
    press_t all = input->on_screen[index];
    bool stayed_down = false;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        press_t one = input->buttons[input->bindings->actions[index].buttons[slot]];
        all.held |= one.held;
        all.pressed |= one.pressed;
        all.released |= one.released;
        all.pressed_order = later(all.pressed_order, one.pressed_order);
        all.released_order = later(all.released_order, one.released_order);
        stayed_down |= one.held && !one.released;
    }
    all.released &= !stayed_down;
    return all;
}

bool input_held(const input_t *input, const action_t *action) {
    return input_action(input, action).held;
}

bool input_pressed(const input_t *input, const action_t *action) {
    return input_action(input, action).pressed;
}

void input_hold(input_t *input, const action_t *action, bool held) {
    set_press(input, &input->on_screen[bindings_index(input->bindings, action)], held);
}

void input_tap(input_t *input, const action_t *action) {
    input_hold(input, action, true);
    input_hold(input, action, false);
}

bool input_tapped(const input_t *input, const action_t *action) {
    return input->on_screen[bindings_index(input->bindings, action)].pressed;
}

static float key_axis(const input_t *input, const action_t *action) {
    press_t state = input_action(input, action);
    return state.held || state.pressed ? 1.0f : 0.0f;
}

ty_vec2 input_direction(const input_t *input, axes_t from) {
    ty_vec2 sum = {
        input->sticks[from.stick].x + key_axis(input, from.right) - key_axis(input, from.left),
        input->sticks[from.stick].y + key_axis(input, from.down) - key_axis(input, from.up)};
    float length = fmaxf(ty_vec2_length(sum), 1);
    return (ty_vec2){sum.x / length, sum.y / length};
}
