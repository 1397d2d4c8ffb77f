// What pickup brings of its own: words, actions and options.
#ifndef GAMES_PICKUP_GAME_H
#define GAMES_PICKUP_GAME_H

#include "games/game.h"
#include "games/pickup/strings.inc"

extern const game_t pickup_game;
extern const action_t ACTION_SWING;

#endif
