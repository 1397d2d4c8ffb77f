// What the rules of every game tell the app, and how well a bot plays. Sees no other layer.
#ifndef GAMES_OUTCOME_H
#define GAMES_OUTCOME_H

#include <stdbool.h>
#include <stdint.h>

#define TICKS_PER_SECOND 60
#define TICK_SECONDS (1.0f / TICKS_PER_SECOND)

enum {
    MAX_PLAYERS = 4 ///< On one screen. Each has a seat, numbered from 0.
};

typedef enum medal {
    MEDAL_NONE,
    MEDAL_BRONZE,
    MEDAL_SILVER,
    MEDAL_GOLD
} medal_t;

/// The first three have human reaction times and aiming error. The last is --bot.
typedef enum skill {
    SKILL_WEAK,
    SKILL_GOOD,
    SKILL_EXPERT,
    SKILL_PERFECT
} skill_t;

typedef enum round_phase {
    ROUND_READY,
    ROUND_PLAYING,
    ROUND_OVER
} round_phase_t;

/// How the current round stands.
///
/// Rules start rounds themselves, when any seat's intent asks. By custom it has two switches for
/// that. `start` begins the first round with the seed that the rules were made with, does nothing
/// during a round, and after one begins another on next_seed. `retry` begins the same seed again at
/// any time. The view's `control` sets them from ACTION_START and ACTION_RETRY.
///
/// On the step that sets `began`, the state must be exactly that of rules newly made with `seed`
/// and stepped once with the same intents. That is what lets one round be cut from a session as a
/// replay or a ghost.
typedef struct outcome {
    round_phase_t phase;
    bool began;    ///< The last step started a round.
    bool busy;     ///< Something falls, flies, walks or swings. A running clock is not enough.
    uint64_t seed; ///< Of this round.
    bool scored;   ///< `score` may stand as a record: the round was won, or ten arrows are in.
    double score;  ///< In the mode's own unit.
    medal_t medal;
    double medal_scores[3]; ///< What bronze, silver and gold take in this round.

    // With several players a round is never `scored`, and has these instead.
    double scores[MAX_PLAYERS]; ///< By seat. The highest wins.
    int turn;                   ///< The seat whose turn it is, where they take turns.
} outcome_t;

/// 1 for the highest of the scores, and the same place for equal ones.
static inline int place_among(const double *scores, int count, int seat) {
    int place = 1;
    for (int other = 0; other < count; other++) {
        place += scores[other] > scores[seat];
    }
    return place;
}

/// The seat with the highest score, or -1 if several share it.
static inline int sole_leader(const double *scores, int count) {
    int leader = -1, leaders = 0;
    for (int seat = 0; seat < count; seat++) {
        if (place_among(scores, count, seat) == 1) {
            leader = seat;
            leaders++;
        }
    }
    return leaders == 1 ? leader : -1;
}

#endif
