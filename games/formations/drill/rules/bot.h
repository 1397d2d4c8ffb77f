// The built-in drill player.
#ifndef GAMES_FORMATIONS_DRILL_RULES_BOT_H
#define GAMES_FORMATIONS_DRILL_RULES_BOT_H

#include "games/formations/drill/rules/drill.h"

typedef struct drill_bot {
    skill_t skill;
    ty_random random;
    bool started;
    int hazard;      ///< The one that the plan below is for.
    int act_at;      ///< The tick at which he has seen it and calls a stance.
    int correct_at;  ///< The tick at which he puts a wrong call right.
    int first_call;  ///< A CHOICE of stance, which may be wrong.
    float aim_error; ///< Metres to the side.
} drill_bot_t;

void drill_bot_start(void *bot, skill_t level, uint64_t seed);

/// Fills a zeroed intent. Returns false once the round is over.
bool drill_bot_play(void *state, const void *rules, void *out);

#endif
