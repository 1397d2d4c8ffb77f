// The stack of screens.
#include "app/screens/screens.h"

#include "art/sounds.h"

#include <math.h>

static void (*const shows[SCREEN_COUNT])(app_t *) = {
    [SCREEN_PLAY] = show_play,           [SCREEN_MENU] = show_menu,
    [SCREEN_MODES] = show_modes,         [SCREEN_LEVELS] = show_levels,
    [SCREEN_REPLAYS] = show_replays,     [SCREEN_SETTINGS] = show_settings,
    [SCREEN_CONTROLS] = show_controls,   [SCREEN_PAUSE] = show_pause,
    [SCREEN_STANDINGS] = show_standings,
};

/// Behind the menus the scene is left bright; the least shade still makes the screen modal.
static const float menu_shade = 0.001f, pause_shade = 0.5f;

screen_id_t screens_top(const app_t *self) {
    return self->menu.stack[self->menu.depth];
}

/// Whatever was drawn or dragged before a menu is dropped, but a direction still held goes on.
static void return_to_game(input_t *in) {
    input_t before = *in;
    input_cancel(in);
    in->sticks[0] = before.sticks[0];
    for (int move = 0; move < 4; move++) {
        for (int slot = 0; slot < SLOT_COUNT; slot++) {
            button_t bound = in->bindings->actions[move].buttons[slot];
            in->buttons[bound].held = before.buttons[bound].held;
        }
    }
}

void screens_reset(app_t *self, screen_id_t bottom) {
    if (self->menu.depth > 0 || self->menu.stack[0] != bottom) {
        return_to_game(&self->in);
    }
    self->menu.depth = 0;
    self->menu.stack[0] = bottom;
    self->menu.rebind_seconds = 0;
}

void screens_push(app_t *self, screen_id_t next) {
    if (self->menu.depth + 1 < MAX_SCREEN_DEPTH) {
        self->menu.stack[++self->menu.depth] = next;
    }
    if (next == SCREEN_REPLAYS) {
        list_replays(self);
    }
}

void screens_pop(app_t *self) {
    if (self->menu.depth == 0) {
        return;
    }
    self->menu.depth--;
    self->menu.rebind_seconds = 0;
    sound_play(&self->sounds, &SOUND_BACK, 1, 0, 1);
    app_save_settings(self);
    if (screens_top(self) == SCREEN_PLAY) {
        return_to_game(&self->in);
    }
}

void screens_show(app_t *self, float seconds) {
    self->menu.rebind_seconds = fmaxf(0, self->menu.rebind_seconds - seconds);
    if (screens_top(self) != SCREEN_PLAY) {
        bool bright = self->now.backdrop || screens_top(self) == SCREEN_STANDINGS;
        ui_shade(self->ui, bright ? menu_shade : pause_shade);
    }
    shows[screens_top(self)](self);
}
