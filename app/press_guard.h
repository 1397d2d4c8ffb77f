// The one rule for presses: a screen takes none that was meant for the screen before it.
//
// That is the second half of a double click, and the pressing that goes on as a round ends.
#ifndef APP_PRESS_GUARD_H
#define APP_PRESS_GUARD_H

#include "engine/input/event.h"
#include "tiltyard/base.h"

enum {
    REMEMBERED_PRESSES = 16 ///< Enough for each of four players to be among them.
};

typedef struct past_press {
    button_t button;
    ty_vec2 place; ///< Zero for a key.
    int tick;
    bool refused;
    bool stale; ///< It belongs to a round that is over.
    int pad;
} past_press_t;

/// All zero is ready for use.
typedef struct press_guard {
    bool scripted; ///< A script's timing is deliberate, so only its repeated presses are refused.
    int tick;
    int double_click_until, closed_until;     ///< Ticks.
    past_press_t presses[REMEMBERED_PRESSES]; ///< The latest first.
    ty_vec2 pointers[MAX_POINTERS];
} press_guard_t;

/// The latest press has opened a screen or begun a round.
void guard_screen_changed(press_guard_t *guard);
/// A round has ended by itself, and its card comes in `card_ticks`.
void guard_round_ended(press_guard_t *guard, int card_ticks);

/// Give it every event, and say if its button is one that always works. `scale` is pixels a point.
bool guard_refuses(press_guard_t *guard, const event_t *event, bool exempt, float scale);

#endif
