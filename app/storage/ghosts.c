// Ghost files, named for their game, mode, course and seed.
#include "app/storage/ghosts.h"

#include "app/replay/file.h"
#include "app/storage/records.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>

static bool ghost_path(const round_spec_t *spec, char path[PATH_MAX]) {
    char name[2 * RECORD_NAME_BYTES];
    snprintf(name, sizeof name, "ghosts/%s.%" PRIu64 ".replay", record_name_for(spec, false).text,
             spec->seed);
    return system_path(FOLDER_RECORDS, name, path, PATH_MAX);
}

bool ghost_load(const round_spec_t *spec, replay_t *ghost) {
    char path[PATH_MAX];
    problem_t ignored;
    return ghost_path(spec, path) && replay_load(ghost, path, &ignored) &&
           round_rules(&ghost->spec) == round_rules(spec);
}

bool ghost_offer(const replay_t *run, problem_t *error) {
    replay_t stored = {0};
    bool beaten = !ghost_load(&run->spec, &stored) ||
                  score_beats(round_mode(&run->spec), run->result.score, stored.result.score);
    replay_free(&stored);
    char path[PATH_MAX];
    return !beaten || (ghost_path(&run->spec, path)
                           ? replay_save(run, path, error)
                           : failure(error, "there is no folder for ghosts: %s", strerror(errno)));
}

/// Calls `visit` for each sound replay in a folder whose name starts with `prefix`.
static void each_ghost(const char *folder, const char *prefix,
                       void (*visit)(const replay_t *ghost, const char *path, void *context),
                       void *context) {
    char folder_path[PATH_MAX], path[PATH_MAX + NAME_MAX + 1];
    DIR *entries =
        system_path(FOLDER_RECORDS, folder, folder_path, PATH_MAX) ? opendir(folder_path) : NULL;
    if (!entries) {
        return;
    }
    for (const struct dirent *entry; (entry = readdir(entries));) {
        snprintf(path, sizeof path, "%s/%s", folder_path, entry->d_name);
        replay_t ghost = {0};
        problem_t ignored;
        if (after_prefix(entry->d_name, prefix) && is_replay_name(entry->d_name) &&
            replay_load(&ghost, path, &ignored)) {
            visit(&ghost, path, context);
        }
        replay_free(&ghost);
    }
    closedir(entries);
}

static void move_ghost(const replay_t *ghost, const char *path, void *error) {
    if (ghost_offer(ghost, error)) {
        remove(path);
    }
}

void ghosts_migrate(void) {
    each_ghost(".", "ghost-", move_ghost, &(problem_t){0}); // One that stays is tried next time.
}

static void write_ghost(const replay_t *ghost, const char *path, void *file) {
    (void)path;
    replay_write(ghost, file);
}

void ghosts_write_all(FILE *file) {
    each_ghost("ghosts", "", write_ghost, file);
}
