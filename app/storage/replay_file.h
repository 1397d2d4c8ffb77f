// Replays as text. docs/files.md describes the format.
#ifndef APP_STORAGE_REPLAY_FILE_H
#define APP_STORAGE_REPLAY_FILE_H

#include "app/play/replay.h"

/// Reads into a zeroed or used replay. Free it whether or not this succeeds.
bool replay_read(replay_t *run, FILE *file, const char *name, problem_t *error);
bool replay_load(replay_t *run, const char *path, problem_t *error);

void replay_write(const replay_t *run, FILE *file);
bool replay_save(const replay_t *run, const char *path, problem_t *error);

#endif
