// What archery brings of its own: words, actions, options, sounds and an emblem.
#ifndef GAMES_ARCHERY_GAME_H
#define GAMES_ARCHERY_GAME_H

#include "art/sounds.h"
#include "games/archery/strings.inc"
#include "games/game.h"

extern const game_t archery_game;
extern const action_t ACTION_NOCK, ACTION_DRAW, ACTION_LET_DOWN;

/// Indices in the context's `options`.
enum {
    AIM_WITHOUT_HOLDING,
    NOCK_BY_ITSELF
};

// art.c
extern const sound_recipe_t SOUND_NOCK, SOUND_CREAK, SOUND_TWANG, SOUND_WHOOSH;
extern const sound_recipe_t SOUND_WIND;              ///< Loops: the cue's volume is its level.
extern const sound_recipe_t *const ARCHERY_SOUNDS[]; ///< All of them, ending with null.
void archery_emblem(ui_t *ui, float size);

#endif
