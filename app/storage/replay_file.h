// Replays as text. docs/files.md describes the format.
#ifndef APP_STORAGE_REPLAY_FILE_H
#define APP_STORAGE_REPLAY_FILE_H

#include "app/play/replay.h"

/// Reads into a zeroed or used replay. Free it whether or not this succeeds.
bool replay_read(replay *run, FILE *file, const char *name, problem *why);
bool replay_load(replay *run, const char *path, problem *why);

void replay_write(const replay *run, FILE *file);
bool replay_save(const replay *run, const char *path, problem *why);

#endif
