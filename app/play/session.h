// A mode on show: its match, its view, and what its rounds mean for the player's records.
#ifndef APP_PLAY_SESSION_H
#define APP_PLAY_SESSION_H

#include "app/challenge/challenge.h"
#include "app/frontend.h"
#include "app/play/match.h"
#include "app/storage/profile.h"
#include "games/common/touch.h"

typedef enum session_kind {
    SESSION_PLAYER,
    SESSION_BOT,
    SESSION_REPLAY,
    SESSION_BACKDROP, ///< A bot plays behind the menus, with no HUD or sound.
} session_kind_t;

enum {
    REPLAY_SPEED_COUNT = 5,
    /// The game has the screen to itself for a moment after a round, before the results come.
    CARD_DELAY_TICKS = 50
};

/// What holds for every session of a run.
typedef struct session_host {
    frontend_t *frontend;
    profile_t *profile;
    ty_parallel threads;
    skill_t skill; ///< Of SESSION_BOT.
    int turn;      ///< In a tournament by turns, the seat that plays.
    bool scripted; ///< Input comes from a script, which sets no record and has default options.
    bool plays_past_end;   ///< A replay that ends in mid-round goes on with no input.
    bool rules_only;       ///< Nobody watches or presses anything, so the view need not run.
    bool spares_setup;     ///< The scene is a link's, and the player has one of their own stored.
    challenge_t challenge; ///< The latest that was opened. It holds whenever its round is played.
} session_host_t;

typedef struct session {
    session_kind_t kind;
    const session_host_t *host;
    match_t match;
    replay_t setup; ///< The stored set-up whose scene the first step begins, or all zero.
    void *view;
    touch_controls_t corners[MAX_PLAYERS]; ///< By seat, of those who sit at one.
    match_t
        ghost; ///< A challenger's run or the best on this seed, in step with the player's round,
    match_t ghost_end; ///< and as it ended. Both are closed if there is none.

    bool counts;       ///< A person plays with the mode's own tuning, so it can set records.
    bool single_round; ///< No new round may follow the first that ends.
    bool slowed;       ///< Some of this round ran at less than full speed.
    bool new_record;
    bool round_ended; ///< In the last step.
    int ticks_over;   ///< Since the round or replay ended.
    int losses;       ///< In a row.
    int replay_speed; ///< An index, from ¼× up by doubling.
    bool replay_paused;
    int ticks_to_save; ///< Until the player's change to the set-up is stored; 0 with none waiting.
} session_t;

/// Takes `replay` for SESSION_REPLAY, and otherwise `spec`. Several players sit as the frontend's
/// seating says. Null on failure.
session_t *session_open(const session_host_t *host, session_kind_t kind, const round_spec_t *spec,
                        const replay_t *replay, problem_t *error);
/// Null is fine.
void session_close(session_t *session);

/// One tick. `pairs` are for the rules' `set`.
bool session_step(session_t *session, const setting_t *pairs, int count, problem_t *error);

/// Whether a person plays a mode whose set-up is stored.
bool session_keeps_setup(const session_t *session);
/// Stores a change to the set-up that is waiting, if there is one.
void session_flush_setup(session_t *session);

game_context_t session_context(const session_t *session);
/// Game seconds in a real second.
float session_speed(const session_t *session);
/// Whether a replay has diverged, or has ended in mid-round, where playing on would make up a
/// result.
bool session_has_halted(const session_t *session);
bool session_shows_card(const session_t *session);
/// Whether a link could set the round on show for a friend.
bool session_can_challenge(const session_t *session);
bool session_answers_challenge(const session_t *session);
/// What Watch and Save take: the replay that is playing, or the latest round.
const replay_t *session_round(session_t *session);

#endif
