// What the player sees, hears and presses, which the games and the app's screens share.
#ifndef APP_FRONTEND_H
#define APP_FRONTEND_H

#include "app/strings.inc"
#include "engine/audio/sound_queue.h"
#include "engine/platform/platform.h"
#include "games/game.h"

typedef struct frontend {
    platform_t *window; ///< Null in a headless run.
    frame_size_t size;
    ui_t *ui;
    input_t input;
    key_caps_t keys;
    sound_queue_t sounds;
    float blend;          ///< As in game_context_t.
    string_t when_copied; ///< What to say once the clipboard has taken the last link.
} frontend_t;

/// Takes a new size, unless the window is minimised.
void frontend_resize(frontend_t *frontend, frame_size_t size);

/// The button as the player knows it, in their language and on their keyboard.
const char *frontend_button_name(const frontend_t *frontend, button_t button);
void frontend_update_key_caps(frontend_t *frontend);

/// Drops whatever was being drawn or dragged. A direction that is still held goes on.
void frontend_cancel_input(frontend_t *frontend);

void frontend_say(frontend_t *frontend, string_t text);
/// Tells the player, in the error's own words for them or else `text`. The details go to standard
/// error.
void frontend_warn(frontend_t *frontend, const problem_t *error, string_t text);

#endif
