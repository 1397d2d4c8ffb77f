// Naming, saving and listing the player's replays.
#include "app/storage/saved_replays.h"

#include "app/replay/file.h"
#include "engine/platform/system.h"

#include <dirent.h>
#include <errno.h>
#include <time.h>
#include <unistd.h>

// Names start with the time, so that they sort by it. No earlier file is replaced.
bool save_new_replay(const replay_t *replay, char path[PATH_MAX], problem_t *error) {
    char stamp[32], name[FILE_NAME_BYTES];
    for (time_t now = time(NULL);; now++) {
        strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", localtime(&now));
        snprintf(name, sizeof name, "%s-%s-%s" REPLAY_SUFFIX, stamp, replay->spec.game->name,
                 round_mode(&replay->spec)->name);
        if (!system_path(FOLDER_EXPORTS, name, path, PATH_MAX)) {
            return failure(error, "there is no folder for replays: %s", strerror(errno));
        }
        if (access(path, F_OK) != 0) {
            return replay_save(replay, path, error);
        }
    }
}

static int is_replay(const struct dirent *entry) {
    const char *dot = strrchr(entry->d_name, '.');
    return dot && strcmp(dot, REPLAY_SUFFIX) == 0;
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
