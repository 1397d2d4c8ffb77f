// A crowd's units as soldiers to draw and hear: how far each is through his stride, and how fast.
#ifndef GAMES_FORMATIONS_TROOPS_H
#define GAMES_FORMATIONS_TROOPS_H

#include "engine/render/army.h"
#include "games/game.h"
#include "tiltyard/crowd.h"

/// Kept by the index of a unit's handle. Zero is standing.
typedef struct gait {
    float phase, walking;
} gait_t;

/// Follows one tick, in which the crowd took `steps` steps. Returns how many are walking.
int troops_stride(gait_t *gaits, const ty_crowd_view *units, int steps);

/// Item `index` of the view, `blend` of the way through its last step.
army_soldier_t troops_soldier(const gait_t *gaits, const ty_crowd_view *units, int index,
                              float blend);

/// Keeps up the tramp of `walking` soldiers for this tick.
void troops_sound(const game_context_t *context, int walking, float pitch);

#endif
