// The picture beside the standings of a tournament by turns: each player's knight on a step.
#ifndef APP_PODIUM_H
#define APP_PODIUM_H

#include "app/play/tournament.h"
#include "engine/render/scene.h"

/// The better the place, the higher the step. After the last event the winner cheers.
void podium_draw(const standings_t *standings, float seconds, const game_context_t *context,
                 scene_t *scene);

#endif
