// The best run on each seed, each in a replay file of its own.
#ifndef APP_STORAGE_GHOSTS_H
#define APP_STORAGE_GHOSTS_H

#include "app/replay/replay.h"

/// Reads the ghost of this round into a zeroed replay. Free it either way.
bool ghost_load(const round_spec_t *spec, replay_t *ghost);

// These need FOLDER_RECORDS to be locked.

/// Stores a scored run, unless the one stored for its seed is as good.
bool ghost_offer(const replay_t *run, problem_t *error);
/// Moves over the ghosts of release 0.1, which shared 32 files.
void ghosts_migrate(void);
/// Writes every ghost, one after another.
void ghosts_write_all(FILE *file);

#endif
