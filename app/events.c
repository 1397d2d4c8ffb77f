// Routing each event: to a key being rebound, the interface, the menus, or else the game.
#include "app/screens/screens.h"
#include "app/session.h"
#include "art/sounds.h"
#include "formats/lines.h"

static bool is_bound(const app *self, action wanted, button pressed) {
    const button *buttons = self->in.bindings->actions[wanted].buttons;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (buttons[slot] == pressed) {
            return true;
        }
    }
    return false;
}

static bool steer_menus(app *self, button pressed) {
    screen_id top = screens_top(self);
    if (top == SCREEN_PLAY && is_bound(self, ACTION_PAUSE, pressed)) {
        screens_push(self, SCREEN_PAUSE);
    } else if (top == SCREEN_STANDINGS && is_bound(self, ACTION_RETRY, pressed)) {
        standings_retry(self, true);
    } else if (top != SCREEN_PLAY && (pressed == BUTTON_ESCAPE || pressed == BUTTON_PAD_EAST ||
                                      is_bound(self, ACTION_PAUSE, pressed))) {
        screens_pop(self);
    } else if (top == SCREEN_PLAY && self->now.play.driven_by == DRIVER_REPLAY &&
               pressed == BUTTON_SPACE) {
        self->now.replay_paused ^= true;
    } else {
        return false;
    }
    return true;
}

void app_handle_event(app *self, const event *happened) {
    // A key still held from play would run through the buttons of the card that follows it.
    if (happened->type == EVENT_DOWN && happened->repeat &&
        self->in.buttons[happened->button].held) {
        return;
    }
    bool fresh_press = happened->type == EVENT_DOWN && !happened->repeat;
    const char *focused = ui_focused(self->screen);
    bool taken = (happened->type == EVENT_DOWN && controls_capture(self, happened)) ||
                 ui_handle(self->screen, happened) ||
                 (fresh_press && steer_menus(self, happened->button));
    if (ui_focused(self->screen) != focused && !button_is_mouse(happened->button) &&
        happened->button != BUTTON_TOUCH) {
        sound_play(&self->sounds, SOUND_HOVER, 1, 0, 1);
    }
    if (!taken) {
        input_handle(&self->in, happened);
    } else if (happened->type == EVENT_STICK) {
        input_handle(&self->in, &(event){.type = EVENT_STICK, .stick = happened->stick});
    }
    if (taken) {
        input_note_device(&self->in, happened);
    }
    if (happened->type == EVENT_FOCUS_LOST && screens_top(self) == SCREEN_PLAY &&
        self->now.play.driven_by == DRIVER_PLAYER &&
        self->now.play.standing.phase == ROUND_PLAYING) {
        screens_push(self, SCREEN_PAUSE);
    }
}

void app_run_script(app *self) {
    for (const script_line *line; (line = script_take(&self->events, self->tick));) {
        self->last_input_tick = self->tick;
        event happened = line->happened;
        if (happened.type == EVENT_POINTER) {
            happened.x *= (float)self->size.width;
            happened.y *= (float)self->size.height;
        }
        if (!line->sets) {
            app_handle_event(self, &happened);
        } else if (self->pending_count < MAX_SETTINGS) {
            self->pending_lines[self->pending_count] = line->number;
            self->pending[self->pending_count++] = script_setting(&self->events, line);
        } else {
            bad_input(&self->trouble, "%s:%d: more than the limit of %d values set during a pause",
                      input_name(self->given.script_path), line->number, MAX_SETTINGS);
            return;
        }
    }
}
