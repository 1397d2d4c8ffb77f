// Routing each event: to a key being rebound, the interface, the menus, or else the game.
#include "app/screens/screens.h"
#include "app/session.h"
#include "art/sounds.h"
#include "formats/lines.h"

static bool is_bound(const app_t *self, const action_t *wanted, button_t pressed) {
    const button_t *buttons = bindings_of(self->in.bindings, wanted)->buttons;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (buttons[slot] == pressed) {
            return true;
        }
    }
    return false;
}

static bool steer_menus(app_t *self, button_t pressed) {
    screen_id_t top = screens_top(self);
    if (top == SCREEN_PLAY && is_bound(self, &ACTION_PAUSE, pressed)) {
        screens_push(self, SCREEN_PAUSE);
    } else if (top == SCREEN_STANDINGS && is_bound(self, &ACTION_RETRY, pressed)) {
        standings_retry(self, true);
    } else if (top != SCREEN_PLAY && (pressed == BUTTON_ESCAPE || pressed == BUTTON_PAD_EAST ||
                                      is_bound(self, &ACTION_PAUSE, pressed))) {
        screens_pop(self);
    } else if (top == SCREEN_PLAY && self->now.play.driven_by == DRIVER_REPLAY &&
               pressed == BUTTON_SPACE) {
        self->now.replay_paused ^= true;
    } else {
        return false;
    }
    return true;
}

void app_handle_event(app_t *self, const event_t *event) {
    // A key still held from play would run through the buttons of the card that follows it.
    if (event->type == EVENT_DOWN && event->repeat && self->in.buttons[event->button].held) {
        return;
    }
    bool fresh_press = event->type == EVENT_DOWN && !event->repeat;
    const char *focused = ui_focused(self->ui);
    bool taken = (event->type == EVENT_DOWN && controls_capture(self, event)) ||
                 ui_handle(self->ui, event) || (fresh_press && steer_menus(self, event->button));
    if (ui_focused(self->ui) != focused && !button_is_mouse(event->button) &&
        event->button != BUTTON_TOUCH) {
        sound_play(&self->sounds, &SOUND_HOVER, 1, 0, 1);
    }
    if (!taken) {
        input_handle(&self->in, event);
    } else if (event->type == EVENT_STICK) {
        input_handle(&self->in, &(event_t){.type = EVENT_STICK, .stick = event->stick});
    }
    if (taken) {
        input_note_device(&self->in, event);
    }
    if (event->type == EVENT_FOCUS_LOST && screens_top(self) == SCREEN_PLAY &&
        self->now.play.driven_by == DRIVER_PLAYER &&
        self->now.play.standing.phase == ROUND_PLAYING) {
        screens_push(self, SCREEN_PAUSE);
    }
}

void app_run_script(app_t *self) {
    for (const script_line_t *line; (line = script_take(&self->events, self->tick));) {
        self->last_input_tick = self->tick;
        event_t event = line->event;
        if (event.type == EVENT_POINTER) {
            event.x *= (float)self->size.width;
            event.y *= (float)self->size.height;
        }
        if (!line->sets) {
            app_handle_event(self, &event);
        } else if (self->pending_count < MAX_SETTINGS) {
            self->pending_lines[self->pending_count] = line->number;
            self->pending[self->pending_count++] = script_setting(&self->events, line);
        } else {
            bad_input(&self->error, "%s:%d: more than the limit of %d values set during a pause",
                      input_name(self->given.script_path), line->number, MAX_SETTINGS);
            return;
        }
    }
}
