// The built-in commander. On parade he tours the presets; at drill he plays at a given skill.
#ifndef GAMES_FORMATIONS_RULES_BOT_H
#define GAMES_FORMATIONS_RULES_BOT_H

#include "games/formations/rules/formations.h"
#include "tiltyard/random.h"

typedef struct formations_bot {
    skill_t skill;
    ty_random random;

    int next_preset;
    int still_ticks;

    bool started;
    int hazard;      ///< The one that the plan below is for.
    int act_at;      ///< The tick at which he has seen it and calls a stance.
    int correct_at;  ///< The tick at which he puts a wrong call right.
    int first_call;  ///< A CHOICE of stance, which may be wrong.
    float aim_error; ///< Metres to the side.
} formations_bot_t;

formations_bot_t formations_bot_start(skill_t level, uint64_t seed);

/// Fills a zeroed intent. Returns false once the tour or the round is over.
bool formations_bot_play(formations_bot_t *bot, const formations_t *game,
                         formations_intent_t *intent);

#endif
