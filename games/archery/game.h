// Archery, as the app sees it.
#ifndef GAMES_ARCHERY_GAME_H
#define GAMES_ARCHERY_GAME_H

#include "games/game.h"

extern const game_t archery_game;

#endif
