// Replays as text. docs/files.md describes the format.
#ifndef APP_REPLAY_FILE_H
#define APP_REPLAY_FILE_H

#include "app/replay/replay.h"

#define REPLAY_FORMAT ((file_format_t){"tiltyard_replay", 2})
#define REPLAY_SUFFIX ".replay"
/// Before the name of a track's field.
#define TRACK_PREFIX "track."
/// Before the name of each seat's fields.
#define SEAT_PREFIX(seat) ((const char *const[MAX_PLAYERS]){"", "p2.", "p3.", "p4."}[seat])

static inline bool is_replay_name(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && strcmp(dot, REPLAY_SUFFIX) == 0;
}

/// Reads into a zeroed replay. Free it whether or not this succeeds.
bool replay_read(replay_t *replay, FILE *file, const char *name, problem_t *error);
bool replay_load(replay_t *replay, const char *path, problem_t *error);

void replay_write(const replay_t *replay, FILE *file);
/// Only the lines that follow `ticks`.
void replay_write_result(const replay_t *replay, FILE *file);
bool replay_save(const replay_t *replay, const char *path, problem_t *error);

#endif
