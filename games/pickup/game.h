// What pickup brings of its own: words, actions, sounds and an emblem.
#ifndef GAMES_PICKUP_GAME_H
#define GAMES_PICKUP_GAME_H

#include "art/sounds.h"
#include "games/game.h"
#include "games/pickup/strings.inc"

extern const game_t pickup_game;
extern const action_t ACTION_SWING;

// art.c
extern const sound_recipe_t SOUND_FOOTSTEP, SOUND_SWING, SOUND_STAGGER;
extern const sound_recipe_t SOUND_BOUNCE;           ///< A ball lands.
extern const sound_recipe_t *const PICKUP_SOUNDS[]; ///< All of them, ending with null.
void pickup_emblem(ui_t *ui, float size);

#endif
