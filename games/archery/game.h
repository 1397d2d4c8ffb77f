// What archery brings of its own: words, actions and options.
#ifndef GAMES_ARCHERY_GAME_H
#define GAMES_ARCHERY_GAME_H

#include "games/archery/strings.inc"
#include "games/game.h"

extern const game_t archery_game;
extern const action_t ACTION_NOCK, ACTION_DRAW, ACTION_LET_DOWN;

/// Indices in the context's `options`.
enum {
    AIM_WITHOUT_HOLDING,
    NOCK_BY_ITSELF
};

#endif
