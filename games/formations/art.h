// The sounds and the emblem that only formations has.
#ifndef GAMES_FORMATIONS_ART_H
#define GAMES_FORMATIONS_ART_H

#include "art/sounds.h"
#include "engine/ui/ui.h"

extern const sound_recipe_t SOUND_VOLLEY;
extern const sound_recipe_t SOUND_FALL;                 ///< A soldier is lost.
extern const sound_recipe_t *const FORMATIONS_SOUNDS[]; ///< All of them, ending with null.

void formations_emblem(ui_t *ui, float size);

#endif
