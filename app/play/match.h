// One mode's rules, running: fed by a player, a bot or a replay, and recorded as it goes.
// It needs no window.
#ifndef APP_PLAY_MATCH_H
#define APP_PLAY_MATCH_H

#include "app/replay/replay.h"

typedef enum driver {
    DRIVER_PLAYER,
    DRIVER_BOT,
    DRIVER_REPLAY
} driver_t;

typedef struct match_def {
    driver_t driver;
    const round_spec_t *spec; ///< Not for a replay, which has its own.
    skill_t skill;            ///< The bot's.
    const replay_t *replay;   ///< Copied.
    ty_parallel threads;
    unsigned bot_seats; ///< With DRIVER_PLAYER, a bit for each seat that a bot plays.
    int turn;           ///< The seat whose turn a round for one is, so that equal bots differ.
} match_def_t;

typedef struct match {
    round_spec_t spec; ///< With its own copy of the map's cells.
    void *rules;
    void *bot; ///< One for each seat.
    unsigned bot_seats;
    skill_t skill;
    outcome_t outcome; ///< After the last step.
    driver_t driver;
    int ticks;

    void *intent; ///< The next step's, for each seat. Zero after each step.
    void *track;
    tick_data_t last; ///< The intent and track of the last step.

    replay_t source; ///< What DRIVER_REPLAY plays.
    replay_t round;  ///< The latest round, sealed when it is over.
    replay_t whole;  ///< Every tick, if `records_whole`.
    int cursor;      ///< The next change in `source`.
    bool records_whole;

    bool done;    ///< The bot's round or the replay has ended.
    bool foreign; ///< Other rules made the replay, so its hash is not checked.
    /// The replay ended in another state than the recorded one or, if it is foreign, with another
    /// result. The recorded result stands.
    bool diverged;
} match_t;

/// On failure the match is left closed.
bool match_open(match_t *match, const match_def_t *def, problem_t *error);
/// Harmless on a zeroed or closed match.
void match_close(match_t *match);

/// Replaces `intent` with the replay's, or each bot's with its own. A person's stays.
void match_drive(match_t *match);
/// Steps the rules with `intent`.
void match_step(match_t *match);
/// Both of those until a bot or replay is done.
void match_play_out(match_t *match);

result_t match_result(const match_t *match);
/// `round` or `whole`, with its result brought up to date.
const replay_t *match_recording(match_t *match, replay_t *which);

#endif
