// The sounds and the emblem that only archery has.
#ifndef GAMES_ARCHERY_ART_H
#define GAMES_ARCHERY_ART_H

#include "art/sounds.h"
#include "engine/ui/ui.h"

extern const sound_recipe_t SOUND_NOCK, SOUND_CREAK, SOUND_TWANG, SOUND_WHOOSH;
extern const sound_recipe_t SOUND_WIND;              ///< Loops: the cue's volume is its level.
extern const sound_recipe_t *const ARCHERY_SOUNDS[]; ///< All of them, ending with null.

void archery_emblem(ui_t *ui, float size);

#endif
