// Telling a stray press from a deliberate one, by time, button and place.
#include "app/press_guard.h"

#include "tiltyard/math.h"

#include <string.h>

enum {
    DOUBLE_CLICK_TICKS = 30, ///< Half a second, as desktops have it.
    REACTION_TICKS = 30,     ///< To notice a card that came by itself.
    MASHING_TICKS = 54       ///< Presses this close together are one run.
};

static const float SAME_PLACE_POINTS = 48;

void guard_screen_changed(press_guard_t *guard) {
    guard->double_click_until = guard->tick + DOUBLE_CLICK_TICKS;
    guard->closed_until = 0;
    for (int i = 0; i < REMEMBERED_PRESSES; i++) {
        guard->presses[i].stale = false;
    }
}

void guard_round_ended(press_guard_t *guard, int card_ticks) {
    guard->closed_until = guard->scripted ? 0 : guard->tick + card_ticks + REACTION_TICKS;
    for (int i = 0; i < REMEMBERED_PRESSES; i++) {
        guard->presses[i].stale = true;
    }
}

static bool repeats(past_press_t press, past_press_t earlier, float scale) {
    return press.button == earlier.button && press.pad == earlier.pad &&
           press.tick - earlier.tick < MASHING_TICKS &&
           ty_vec2_distance(press.place, earlier.place) < SAME_PLACE_POINTS * scale;
}

bool guard_refuses(press_guard_t *guard, const event_t *event, bool exempt, float scale) {
    past_press_t *latest = guard->presses;
    if (event->type == EVENT_POINTER) {
        guard->pointers[event->pointer] = (ty_vec2){event->x, event->y};
    }
    if (event->type != EVENT_DOWN || event->repeat) {
        return event->repeat && latest->refused && latest->button == event->button;
    }
    bool points = event->button == BUTTON_TOUCH || button_is_mouse(event->button);
    // A press at a card that is already up starts no run, so trying it again works.
    past_press_t press = {event->button, points ? guard->pointers[event->pointer] : (ty_vec2){0, 0},
                          guard->tick, .stale = guard->tick + REACTION_TICKS < guard->closed_until,
                          .pad = event->pad};
    for (int i = 0; i < REMEMBERED_PRESSES; i++) {
        press.stale |= guard->presses[i].stale && repeats(press, guard->presses[i], scale);
    }
    bool double_click = guard->tick < guard->double_click_until && repeats(press, *latest, scale) &&
                        (points || !guard->scripted);
    guard->double_click_until = double_click ? guard->double_click_until : 0;
    press.refused = !exempt && (press.stale || guard->tick < guard->closed_until || double_click);
    memmove(latest + 1, latest, (REMEMBERED_PRESSES - 1) * sizeof press);
    *latest = press;
    return press.refused;
}
