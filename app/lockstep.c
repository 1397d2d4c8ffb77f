// Time by key press, so that a test can play in a real window however slow the machine.
//
// The keys travel in the same queue as all other input, so each event falls on an exact tick.
#include "app/app.h"

bool lockstep_take(app_t *self, const event_t *event) {
    button_t key = event->type == EVENT_DOWN ? event->button : BUTTON_NONE;
    if (!self->given.lockstep || (key != BUTTON_INSERT && key != BUTTON_END)) {
        return false;
    }
    if (event->repeat) {
        return true;
    }
    if (key == BUTTON_INSERT) {
        app_tick(self);
        app_lay_out(self, TICK_SECONDS);
    } else {
        app_lay_out(self, 0); // Widgets answer in this one, and the screen that they open follows.
        app_lay_out(self, 0);
        app_print_json(self, stdout);
        fflush(stdout);
    }
    return true;
}
