// What the player is doing, gathered from events and read once a tick. It needs no window.
//
// Presses, releases, the wheel and pointer travel are kept until input_end_tick, so that exactly
// one tick sees each, however frames and ticks fall.
#ifndef ENGINE_INPUT_INPUT_H
#define ENGINE_INPUT_INPUT_H

#include "engine/input/bindings.h"
#include "engine/input/event.h"
#include "tiltyard/base.h"

/// A quick tap is `pressed` and `released` in the same tick, and not `held`.
typedef struct press {
    bool held, pressed, released;
    int pressed_order, released_order; ///< Their order among this tick's changes, from 1; or 0.
} press_t;

/// The mouse or a finger. Places are in framebuffer pixels from the top left.
typedef struct pointer {
    bool held, pressed, released; ///< The finger, or the first mouse button to go down.
    button_t button;              ///< Which that is or was.
    bool known;                   ///< False until it has first reported a place.
    ty_vec2 at;
    ty_vec2 start;  ///< Where it last went down.
    ty_vec2 end;    ///< Where it last came up. The mouse may have moved on since.
    ty_vec2 travel; ///< Since the last tick, held or not. Touching down is no travel.
    float reach;    ///< The farthest that it has been from `start` while held: tap or drag.
} pointer_t;

/// One player's devices, merged. Zero it and set `bindings`. For several players, keep one each and
/// route the events by event_source.
typedef struct input {
    const bindings_t *bindings;
    device_t device; ///< The one last used.
    /// Lost focus or a pause let go of everything since the last tick, with no releases. Whatever
    /// was being drawn or dragged should be dropped without acting.
    bool cancelled;
    float wheel;                      ///< Notches since the last tick, positive away from the user.
    pointer_t pointers[MAX_POINTERS]; ///< MOUSE_POINTER, then fingers.
    ty_vec2 sticks[2];                ///< With the dead zone taken out; y is downward.
    press_t buttons[BUTTON_COUNT];
    press_t on_screen[MAX_ACTIONS];
    unsigned pads_holding[PAD_BUTTON_COUNT]; ///< A bit for each gamepad that has the button down.
    ty_vec2 pad_sticks[2][MAX_GAMEPADS];
    int changes; ///< Presses and releases since the last tick.
} input_t;

/// Four actions and a stick that together give a direction.
typedef struct axes {
    const action_t *up, *down, *left, *right;
    int stick;
} axes_t;

/// A release with no press before it is ignored, so the interface can take presses alone.
void input_handle(input_t *input, const event_t *event);

/// For an event that the interface took: notes the device in use. A stick counts as at rest.
void input_note_device(input_t *input, const event_t *event);

/// Lets go of every button without a release, and sets `cancelled`.
void input_cancel(input_t *input);

/// Call after each tick.
void input_end_tick(input_t *input);

/// All of an action's buttons as one, with the order of the latest press and release. It is
/// released when the last of them comes up.
press_t input_action(const input_t *input, const action_t *action);
bool input_held(const input_t *input, const action_t *action);
bool input_pressed(const input_t *input, const action_t *action);

/// Presses or releases the action by a button that is not among its bindings.
void input_hold(input_t *input, const action_t *action, bool held);
/// An on-screen button: presses the action and releases it.
void input_tap(input_t *input, const action_t *action);
/// Whether it was pressed in that way.
bool input_tapped(const input_t *input, const action_t *action);

/// Keys and stick merged: x to the right, y downward, no longer than 1. A key that was only tapped
/// counts for that tick.
ty_vec2 input_direction(const input_t *input, axes_t from);

/// A stick's place with a round dead zone taken out, rising smoothly to length 1.
ty_vec2 input_dead_zone(ty_vec2 stick);

#endif
