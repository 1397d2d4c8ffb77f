// The built-in player of battles.
#ifndef GAMES_BATTLE_RULES_BOT_H
#define GAMES_BATTLE_RULES_BOT_H

#include "games/battle/rules/battle.h"

typedef struct battle_bot {
    commander_t commander;
    bool started;
} battle_bot_t;

void battle_bot_start(void *bot, skill_t level, uint64_t seed);

/// Fills a zeroed intent. Returns false once the round is over.
bool battle_bot_play(void *state, const void *rules, void *out);

#endif
