// One game's rules, running: fed by a player, a bot or a replay, and recorded as it goes.
// It needs no window.
#ifndef APP_PLAY_MATCH_H
#define APP_PLAY_MATCH_H

#include "app/play/replay.h"

typedef enum driver {
    DRIVER_PLAYER,
    DRIVER_BOT,
    DRIVER_REPLAY
} driver_t;

typedef struct match {
    round_spec_t spec;
    void *rules;
    void *bot;
    outcome_t standing; ///< After the last step.

    void *intent; ///< The next step's. Zero after each step.
    void *last_intent;
    void *no_intent;

    replay_t source; ///< What DRIVER_REPLAY plays.
    size_t cursor;
    replay_t round; ///< The latest round, sealed when it is over.
    replay_t whole; ///< Every tick, if `records_whole`.

    driver_t driven_by;
    int ticks;
    bool records_whole;
    bool done;     ///< The bot's round or the replay has ended.
    bool diverged; ///< The replay ended in another state than the recorded one.
} match_t;

/// Each starts a zeroed or closed match. On failure it is left closed.
bool match_open(match_t *play, const round_spec_t *spec, ty_parallel threads, problem_t *error);
bool match_open_bot(match_t *play, const round_spec_t *spec, skill_t level, ty_parallel threads,
                    problem_t *error);
bool match_open_replay(match_t *play, const replay_t *run, ty_parallel threads, problem_t *error);
void match_close(match_t *play);

/// Replaces `intent` with the bot's or the replay's. Does nothing for a player.
void match_drive(match_t *play);

/// Steps the rules with `intent`.
void match_step(match_t *play);

/// `round` or `whole`, with its result brought up to date.
const replay_t *match_recording(match_t *play, replay_t *which);

#endif
