// Files that the player chose to keep: replays and backups.
#ifndef APP_STORAGE_SAVED_FILES_H
#define APP_STORAGE_SAVED_FILES_H

#include "formats/output_file.h"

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

/// Starts a new file in FOLDER_EXPORTS, named for the time and then `ending`.
bool open_saved_file(output_file_t *out, const char *ending, problem_t *error);

#endif
