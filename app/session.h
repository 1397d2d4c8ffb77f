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
bool session_play(app_t *self, const round_spec_t *spec, problem_t *error);
bool session_watch(app_t *self, const replay_t *run, problem_t *error);
bool session_watch_file(app_t *self, const char *path, problem_t *error);
bool session_start_tournament(app_t *self, bool daily, uint64_t seed, problem_t *error);
/// Goes on to the next event, or to the standings after the last.
bool session_next_event(app_t *self, problem_t *error);
/// Has a bot play this game behind the menus, which stay as they are.
bool session_backdrop(app_t *self, int game_index, problem_t *error);
bool session_menu(app_t *self, problem_t *error);

/// Writes the replay that --record asked for, if it is of the game on show, and ends the recording.
bool session_save_recording(app_t *self, problem_t *error);
void session_close(app_t *self);

// sets.c

/// Puts the tuning values among `settings` into `spec`, and returns how many others there are, in
/// `rest`. Returns -1 on failure.
int apply_tuning(round_spec_t *spec, const setting_t *settings, int count, setting_t *rest,
                 problem_t *error);

/// The same, but fails unless a person or a bot is playing a single game.
int session_sort_values(const app_t *self, round_spec_t *spec, const setting_t *settings, int count,
                        setting_t *rest, problem_t *error);

/// Whether the game as it stands would take these values. It sets none.
bool session_try_values(app_t *self, const setting_t *settings, int count, problem_t *error);

// round.c

/// Steps the game once. `settings` are --set values or a script's.
bool session_step(app_t *self, const setting_t *settings, int count, problem_t *error);

game_context_t session_context(app_t *self);
/// Whether a replay has diverged, or has ended in mid-round, where playing on would make up a
/// result. Only --ticks goes past such an end.
bool session_has_halted(const app_t *self);
bool session_shows_card(const app_t *self);

#endif
