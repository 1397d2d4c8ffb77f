// The formations game, as the app sees it.
#ifndef GAMES_FORMATIONS_GAME_H
#define GAMES_FORMATIONS_GAME_H

#include "games/game.h"

extern const game_t formations_game;

#endif
