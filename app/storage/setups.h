// Set-ups: what the player last arranged in a mode that has a set-up card or is a sandbox.
//
// Each is a replay of at most one tick. Its header holds the level, seed and map, and its tick the
// intent that begins the sandbox's scene.
#ifndef APP_STORAGE_SETUPS_H
#define APP_STORAGE_SETUPS_H

#include "app/play/match.h"

static inline bool mode_has_setup(const game_mode_t *mode) {
    return mode->picks_level || mode->rules->restate;
}

/// Reads the set-up of this round's mode into a zeroed replay, which the caller frees. False if
/// there is none, or it is damaged.
bool setup_load(const round_spec_t *spec, replay_t *setup);
/// Stores the match's. The caller holds the lock on the folder of records.
bool setup_save(const match_t *match, problem_t *error);

/// Writes each stored set-up, from its version line on.
void setups_write_all(FILE *file);
/// Stores a backup's set-up, unless its mode has one. The caller holds that lock.
bool setup_offer(const replay_t *setup, problem_t *error);

#endif
