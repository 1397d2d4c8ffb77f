// What formations brings of its own: words, actions, options and an emblem.
#ifndef GAMES_FORMATIONS_GAME_H
#define GAMES_FORMATIONS_GAME_H

#include "art/sounds.h"
#include "games/formations/strings.inc"
#include "games/game.h"

extern const game_t formations_game;
extern const action_t ACTION_PREVIOUS_FORMATION, ACTION_NEXT_FORMATION;
extern const action_t STANCE_ACTIONS[]; ///< In the order of drill_stance_t.

// art.c
void formations_emblem(ui_t *ui, float size);

#endif
