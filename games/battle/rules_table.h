// The battle's rules, as the app calls and records them.
#ifndef GAMES_BATTLE_RULES_TABLE_H
#define GAMES_BATTLE_RULES_TABLE_H

#include "games/game.h"

/// For both modes, whose indices are those of battle_mode_t.
extern const game_rules_t BATTLE_RULES;

#endif
