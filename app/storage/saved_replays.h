// The replays that the player chose to keep.
#ifndef APP_STORAGE_SAVED_REPLAYS_H
#define APP_STORAGE_SAVED_REPLAYS_H

#include "app/replay/replay.h"

#define REPLAY_SUFFIX ".replay"

enum {
    MAX_LISTED_REPLAYS = 40,
    FILE_NAME_BYTES = 256
};

/// Names of files in FOLDER_EXPORTS, newest first.
typedef struct replay_list {
    char names[MAX_LISTED_REPLAYS][FILE_NAME_BYTES];
    int count;
} replay_list_t;

void list_saved_replays(replay_list_t *list);

/// Writes it to a new file in FOLDER_EXPORTS, and gives the path.
bool save_new_replay(const replay_t *replay, char path[PATH_MAX], problem_t *error);

#endif
