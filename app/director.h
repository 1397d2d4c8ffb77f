// Decides what is on show: the session, the tournament and the stack of screens over them.
#ifndef APP_DIRECTOR_H
#define APP_DIRECTOR_H

#include "app/press_guard.h"
#include "app/screens/screens.h"

typedef struct director {
    session_host_t host;
    session_t *session; ///< Never null once anything has started.
    session_t *watched; ///< The session whose round is being watched, which waits at its card.
    menus_t menus;
    press_guard_t guard;
    tournament_t tournament; ///< By turns, it is that of the seat in the host's `turn`.
    standings_t standings;   ///< With no players, unless the tournament is by turns.
    bool in_tournament;
    bool restart_agreed;     ///< The player has accepted its cost, for the next step.
    bool bot_plays;          ///< In the player's place, until the menu is reached.
    const char *record_path; ///< Where the session's whole run goes when it ends, or null.
    bool lists_players;      ///< The report has `players` even for one.
    bool quitting;
    problem_t error; ///< What ends the program, if its exit code is not 0.
} director_t;

// Each of these replaces the session and the screens. On failure the old ones stay.
bool director_play(director_t *director, const round_spec_t *spec, problem_t *error);
/// The same, but as the player last set the mode up, if that is stored.
/// With `as_named` it plays `spec` itself, and no change to that replaces what is stored.
bool director_open_mode(director_t *director, const round_spec_t *spec, bool as_named,
                        problem_t *error);
/// As director_play, for a change of set-up. The recording, if there is one, starts afresh too.
bool director_retune(director_t *director, const round_spec_t *spec, problem_t *error);
bool director_watch(director_t *director, const replay_t *replay, problem_t *error);
bool director_watch_file(director_t *director, const char *path, problem_t *error);
/// The tournament's next event, or its standings after the last. A person goes on from the stored
/// copy if that is ahead, as it is after a reload or play in another window.
bool director_play_tournament(director_t *director, tournament_t tournament, problem_t *error);
/// The round or tournament of a challenge link or code, under the page that tells of it.
bool director_open_challenge(director_t *director, const char *link, problem_t *error);
/// A tournament by turns, for the frontend's seating.
bool director_play_by_turns(director_t *director, bool daily, uint64_t seed, problem_t *error);
/// Its next turn. Beside people, bots play their turns at once as each event begins.
bool director_next_turn(director_t *director, problem_t *error);
bool director_show_menu(director_t *director, problem_t *error);
/// Asks first if going to the menu would end play that is not stored. True if it did.
bool director_asks_before_leaving(director_t *director);

/// Plays the session's round again as a replay. At its end, or when asked, the session comes back.
bool director_watch_round(director_t *director, problem_t *error);
void director_stop_watching(director_t *director);

/// Whether neither a bot nor a script plays.
bool director_is_for_person(const director_t *director);

/// Null unless a tournament is being played by turns.
const standings_t *director_standings(const director_t *director);
/// Puts those in the place of every other screen.
void director_show_standings(director_t *director);

void director_open_screen(director_t *director, screen_id_t screen);
void director_go_back(director_t *director);

/// Whether the session steps: it does not under a pause menu.
bool director_session_runs(const director_t *director);
/// Steps the session. A tuning value among `pairs` first starts it afresh, with the same seed.
bool director_step(director_t *director, const setting_t *pairs, int count, problem_t *error);
/// Moves on where nobody has to ask: to the menu's next backdrop, a bot's next event, or back from
/// a round that has been watched.
void director_advance(director_t *director);

/// Writes the recording to `record_path`, if there is one, and ends it.
bool director_save_recording(director_t *director, problem_t *error);

#endif
