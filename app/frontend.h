// What the player sees, hears and presses, which the games and the app's screens share.
#ifndef APP_FRONTEND_H
#define APP_FRONTEND_H

#include "app/seating.h"
#include "app/strings.inc"
#include "engine/audio/sound_queue.h"
#include "engine/platform/platform.h"
#include "games/game.h"

enum {
    SEAT_NAME_BYTES = 96
};

typedef struct frontend {
    platform_t *window; ///< Null in a headless run.
    frame_size_t size;
    ui_t *ui;
    input_t input;                    ///< Of every device.
    seating_t seating;                ///< Of the last round that was for several players.
    input_t seat_inputs[MAX_PLAYERS]; ///< Of each seat's own device.
    char seat_names[MAX_PLAYERS][SEAT_NAME_BYTES];
    key_caps_t keys;
    sound_queue_t sounds;
    float blend;          ///< As in game_context_t.
    string_t when_copied; ///< What to say once the clipboard has taken the last link.
} frontend_t;

/// Takes a new size, unless the window is minimised.
void frontend_resize(frontend_t *frontend, frame_size_t size);

/// The button as the player knows it, in their language and on their keyboard.
const char *frontend_button_name(const frontend_t *frontend, button_t button);
/// What someone in this seat plays with, in words and key caps.
void frontend_name_seat(const frontend_t *frontend, seat_t seat, char name[SEAT_NAME_BYTES]);
void frontend_update_key_caps(frontend_t *frontend);

void frontend_seat(frontend_t *frontend, seating_t seating);
/// Call after each tick.
void frontend_end_tick(frontend_t *frontend);

/// Drops whatever was being drawn or dragged. A direction that is still held goes on.
void frontend_cancel_input(frontend_t *frontend);

void frontend_say(frontend_t *frontend, string_t text);
/// Tells the player, in the error's own words for them or else `text`. The details go to standard
/// error.
void frontend_warn(frontend_t *frontend, const problem_t *error, string_t text);

#endif
