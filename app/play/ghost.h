// The best run on a seed, kept as a replay and played beside the player's.
#ifndef APP_PLAY_GHOST_H
#define APP_PLAY_GHOST_H

#include "app/play/match.h"

/// All zero is no ghost.
typedef struct ghost {
    match running; ///< In step with the player's round.
    match ended;
} ghost;

/// Starts the stored run for this round, if there is one that still plays as it was recorded.
void ghost_start(ghost *best, const round_spec *spec);
void ghost_step(ghost *best);
void ghost_close(ghost *best);

/// Stores a scored run unless the one stored for its seed is as good.
bool ghost_keep(const replay *run, problem *why);

#endif
