// The best run on a seed, kept as a replay and played beside the player's.
#ifndef APP_PLAY_GHOST_H
#define APP_PLAY_GHOST_H

#include "app/play/match.h"

/// All zero is no ghost.
typedef struct ghost {
    match_t running; ///< In step with the player's round.
    match_t ended;
} ghost_t;

/// Starts the stored run for this round, if there is one that still plays as it was recorded.
void ghost_start(ghost_t *best, const round_spec_t *spec);
void ghost_step(ghost_t *best);
void ghost_close(ghost_t *best);

/// Stores a scored run unless the one stored for its seed is as good.
bool ghost_keep(const replay_t *run, problem_t *error);

#endif
