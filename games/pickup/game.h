// Pickup, as the app sees it.
#ifndef GAMES_PICKUP_GAME_H
#define GAMES_PICKUP_GAME_H

#include "games/game.h"

extern const game_t pickup_game;

#endif
