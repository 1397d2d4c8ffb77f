// Starting games, stepping the one on show, and keeping its results.
#ifndef APP_SESSION_H
#define APP_SESSION_H

#include "app/app.h"

enum {
    REPLAY_SPEED_COUNT = 5,
    NORMAL_REPLAY_SPEED = 2
};
extern const float REPLAY_SPEEDS[REPLAY_SPEED_COUNT];

// session.c

/// Each of these replaces the game on show and the menus; on failure, the old ones stay.
bool session_play(app *self, const round_spec *spec, problem *why);
bool session_watch(app *self, const replay *run, problem *why);
bool session_watch_file(app *self, const char *path, problem *why);
bool session_start_tournament(app *self, bool daily, uint64_t seed, problem *why);
/// Goes on to the next event, or to the standings after the last.
bool session_next_event(app *self, problem *why);
/// Has a bot play this game behind the menus, which stay as they are.
bool session_backdrop(app *self, int game_index, problem *why);
bool session_menu(app *self, problem *why);

/// Writes the replay that --record asked for, if it is of the game on show, and ends the recording.
bool session_save_recording(app *self, problem *why);
void session_close(app *self);

// sets.c

/// Puts the tuning values among `settings` into `spec`, and returns how many others there are, in
/// `rest`. Returns -1 on failure.
int apply_tuning(round_spec *spec, const setting *settings, int count, setting *rest, problem *why);

/// The same, but fails unless a person or a bot is playing a single game.
int session_sort_values(const app *self, round_spec *spec, const setting *settings, int count,
                        setting *rest, problem *why);

/// Whether the game as it stands would take these values. It sets none.
bool session_try_values(app *self, const setting *settings, int count, problem *why);

// round.c

/// Steps the game once. `settings` are --set values or a script's.
bool session_step(app *self, const setting *settings, int count, problem *why);

game_context session_context(app *self);
/// Whether a replay has diverged, or has ended in mid-round, where playing on would make up a
/// result. Only --ticks goes past such an end.
bool session_has_halted(const app *self);
bool session_shows_card(const app *self);

#endif
