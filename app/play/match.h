// One game's rules, running: fed by a player, a bot or a replay, and recorded as it goes.
// It needs no window.
#ifndef APP_PLAY_MATCH_H
#define APP_PLAY_MATCH_H

#include "app/play/replay.h"

typedef enum driver {
    DRIVER_PLAYER,
    DRIVER_BOT,
    DRIVER_REPLAY
} driver;

typedef struct match {
    round_spec spec;
    void *rules;
    void *bot;
    outcome standing; ///< After the last step.

    void *intent; ///< The next step's. Zero after each step.
    void *last_intent;
    void *no_intent;

    replay source; ///< What DRIVER_REPLAY plays.
    size_t cursor;
    replay round; ///< The latest round, sealed when it is over.
    replay whole; ///< Every tick, if `records_whole`.

    driver driven_by;
    int ticks;
    bool records_whole;
    bool done;     ///< The bot's round or the replay has ended.
    bool diverged; ///< The replay ended in another state than the recorded one.
} match;

/// Each starts a zeroed or closed match. On failure it is left closed.
bool match_open(match *play, const round_spec *spec, ty_parallel threads, problem *why);
bool match_open_bot(match *play, const round_spec *spec, skill level, ty_parallel threads,
                    problem *why);
bool match_open_replay(match *play, const replay *run, ty_parallel threads, problem *why);
void match_close(match *play);

/// Replaces `intent` with the bot's or the replay's. Does nothing for a player.
void match_drive(match *play);

/// Steps the rules with `intent`.
void match_step(match *play);

/// `round` or `whole`, with its result brought up to date.
const replay *match_recording(match *play, replay *which);

#endif
