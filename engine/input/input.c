// Gathers events into the state of buttons, pointers and sticks.
#include "engine/input/input.h"

#include <math.h>
#include <string.h>

static const float DEAD_ZONE = 0.2f;
static const float FULL_TILT = 0.95f; // Worn sticks do not reach 1.

static float length_of(ty_vec2 v) {
    return sqrtf(v.x * v.x + v.y * v.y);
}

ty_vec2 input_dead_zone(ty_vec2 stick) {
    float length = length_of(stick);
    if (!(length > DEAD_ZONE)) {
        return (ty_vec2){0, 0};
    }
    float scale = fminf((length - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE), 1) / length;
    return (ty_vec2){stick.x * scale, stick.y * scale};
}

static void set_press(input_t *in, press_t *state, bool held) {
    if (held != state->held) {
        *(held ? &state->pressed_turn : &state->released_turn) = ++in->turns;
    }
    state->pressed |= held && !state->held;
    state->released |= !held && state->held;
    state->held = held;
}

static void move_pointer(input_t *in, const event_t *moved) {
    pointer_t *p = &in->pointers[moved->pointer];
    if (p->held || (p->known && moved->pointer == MOUSE_POINTER)) {
        p->travel.x += moved->x - p->at.x;
        p->travel.y += moved->y - p->at.y;
    }
    p->at = (ty_vec2){moved->x, moved->y};
    p->known = true;
    if (p->held) {
        p->reach =
            fmaxf(p->reach, length_of((ty_vec2){p->at.x - p->start.x, p->at.y - p->start.y}));
    }
}

static void press_pointer(pointer_t *p, button_t which, bool down) {
    if (down && !p->held) {
        p->held = p->pressed = true;
        p->button = which;
        p->start = p->at;
        p->reach = 0;
    } else if (!down && p->held && p->button == which) {
        p->held = false;
        p->released = true;
        p->end = p->at;
    }
}

static bool any_finger_held(const input_t *in) {
    for (int finger = MOUSE_POINTER + 1; finger < MAX_POINTERS; finger++) {
        if (in->pointers[finger].held) {
            return true;
        }
    }
    return false;
}

static void press_button(input_t *in, const event_t *event, bool down) {
    button_t which = event->button;
    if (which == BUTTON_TOUCH) {
        press_pointer(&in->pointers[event->pointer], which, down);
        down = any_finger_held(in);
    } else if (button_is_mouse(which)) {
        press_pointer(&in->pointers[MOUSE_POINTER], which, down);
    }
    if (which != BUTTON_NONE) {
        set_press(in, &in->buttons[which], down);
    }
}

void input_note_device(input_t *in, const event_t *event) {
    if (event->type == EVENT_DOWN) {
        in->device = button_device(event->button);
    } else if (event->type == EVENT_WHEEL) {
        in->device = DEVICE_KEYBOARD;
    } else if (event->type == EVENT_STICK &&
               length_of(input_dead_zone((ty_vec2){event->x, event->y})) > 0) {
        in->device = DEVICE_GAMEPAD;
    }
}

void input_handle(input_t *in, const event_t *event) {
    input_note_device(in, event);
    switch (event->type) {
    case EVENT_DOWN:
    case EVENT_UP:
        if (!event->repeat) {
            press_button(in, event, event->type == EVENT_DOWN);
        }
        break;
    case EVENT_POINTER:
        move_pointer(in, event);
        break;
    case EVENT_WHEEL:
        in->wheel += event->y;
        break;
    case EVENT_STICK:
        in->sticks[event->stick] = input_dead_zone((ty_vec2){event->x, event->y});
        break;
    case EVENT_FOCUS_LOST:
        input_cancel(in);
        memset(in->sticks, 0, sizeof in->sticks);
        break;
    case EVENT_TEXT:
        break;
    }
}

void input_cancel(input_t *in) {
    input_end_tick(in);
    memset(in->buttons, 0, sizeof in->buttons);
    memset(in->on_screen, 0, sizeof in->on_screen);
    for (int i = 0; i < MAX_POINTERS; i++) {
        in->pointers[i].held = false;
    }
    in->cancelled = true;
}

static void forget_changes(press_t *states, int count) {
    for (int i = 0; i < count; i++) {
        states[i] = (press_t){.held = states[i].held};
    }
}

void input_end_tick(input_t *in) {
    forget_changes(in->buttons, BUTTON_COUNT);
    forget_changes(in->on_screen, MAX_ACTIONS);
    for (pointer_t *p = in->pointers; p < in->pointers + MAX_POINTERS; p++) {
        p->pressed = p->released = false;
        p->travel = (ty_vec2){0, 0};
    }
    in->wheel = 0;
    in->turns = 0;
    in->cancelled = false;
}

static int later(int turn, int other) {
    return turn > other ? turn : other;
}

// A button that stayed down hides the release of another.
press_t input_action(const input_t *in, const action_t *action) {
    int index = bindings_index(in->bindings, action);
    press_t all = in->on_screen[index];
    bool stayed_down = false;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        press_t one = in->buttons[in->bindings->actions[index].buttons[slot]];
        all.held |= one.held;
        all.pressed |= one.pressed;
        all.released |= one.released;
        all.pressed_turn = later(all.pressed_turn, one.pressed_turn);
        all.released_turn = later(all.released_turn, one.released_turn);
        stayed_down |= one.held && !one.released;
    }
    all.released &= !stayed_down;
    return all;
}

bool input_held(const input_t *in, const action_t *action) {
    return input_action(in, action).held;
}

bool input_pressed(const input_t *in, const action_t *action) {
    return input_action(in, action).pressed;
}

void input_tap(input_t *in, const action_t *action) {
    press_t *button = &in->on_screen[bindings_index(in->bindings, action)];
    set_press(in, button, true);
    set_press(in, button, false);
}

bool input_tapped(const input_t *in, const action_t *action) {
    return in->on_screen[bindings_index(in->bindings, action)].pressed;
}

static float push(const input_t *in, const action_t *action) {
    press_t state = input_action(in, action);
    return state.held || state.pressed ? 1.0f : 0.0f;
}

ty_vec2 input_direction(const input_t *in, axes_t from) {
    ty_vec2 sum = {in->sticks[from.stick].x + push(in, from.right) - push(in, from.left),
                   in->sticks[from.stick].y + push(in, from.down) - push(in, from.up)};
    float length = fmaxf(length_of(sum), 1);
    return (ty_vec2){sum.x / length, sum.y / length};
}
