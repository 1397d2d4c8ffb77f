// The sounds and the emblem that only pickup has.
#ifndef GAMES_PICKUP_ART_H
#define GAMES_PICKUP_ART_H

#include "art/sounds.h"
#include "engine/ui/ui.h"

extern const sound_recipe_t SOUND_FOOTSTEP, SOUND_SWING, SOUND_STAGGER;
extern const sound_recipe_t SOUND_BOUNCE;           ///< A ball lands.
extern const sound_recipe_t *const PICKUP_SOUNDS[]; ///< All of them, ending with null.

void pickup_emblem(ui_t *ui, float size);

#endif
