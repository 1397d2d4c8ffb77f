// What the rules of every game tell the app, and how well a bot plays. Sees no other layer.
#ifndef GAMES_OUTCOME_H
#define GAMES_OUTCOME_H

#include <stdbool.h>
#include <stdint.h>

#define TICKS_PER_SECOND 60
#define TICK_SECONDS (1.0f / TICKS_PER_SECOND)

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
/// Rules start rounds themselves, when an intent asks. On the step that sets `began`, the state
/// must be exactly that of rules newly made with `seed` and stepped once with the same intent.
/// That is what lets one round be cut from a session as a replay or a ghost.
typedef struct outcome {
    round_phase_t phase;
    bool began;    ///< The last step started a round.
    bool busy;     ///< Something falls, flies, walks or swings. A running clock is not enough.
    uint64_t seed; ///< Of this round.
    bool scored;   ///< `score` may stand as a record: the round was won, or ten arrows are in.
    double score;  ///< In the mode's own unit.
    medal_t medal;
    double medal_scores[3]; ///< What bronze, silver and gold take in this round.
} outcome_t;

#endif
