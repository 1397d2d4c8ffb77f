// Naming, saving and listing the player's files.
#include "app/storage/saved_files.h"

#include "app/replay/file.h"
#include "engine/platform/system.h"

#include <dirent.h>
#include <errno.h>
#include <time.h>
#include <unistd.h>

// Names start with the time, so that they sort by it. No earlier file is replaced.
bool open_saved_file(output_file_t *out, const char *ending, problem_t *error) {
    char name[FILE_NAME_BYTES], path[PATH_MAX];
    for (time_t now = time(NULL);; now++) {
        size_t length = strftime(name, sizeof name, "%Y-%m-%d-%H%M%S-", localtime(&now));
        snprintf(name + length, sizeof name - length, "%s", ending);
        if (!system_path(FOLDER_EXPORTS, name, path, sizeof path)) {
            return failure(error, "there is no folder for saved files: %s", strerror(errno));
        }
        if (access(path, F_OK) != 0) {
            return output_open(out, path, error);
        }
    }
}

static int is_replay(const struct dirent *entry) {
    return is_replay_name(entry->d_name);
}

void list_saved_replays(replay_list_t *list) {
    char folder[PATH_MAX];
    struct dirent **entries = NULL;
    int count = system_path(FOLDER_EXPORTS, ".", folder, sizeof folder)
                    ? scandir(folder, &entries, is_replay, alphasort)
                    : 0;
    for (list->count = 0; count > 0; free(entries[--count])) {
        if (list->count < MAX_LISTED_REPLAYS) {
            snprintf(list->names[list->count++], FILE_NAME_BYTES, "%s", entries[count - 1]->d_name);
        }
    }
    free(entries);
}
