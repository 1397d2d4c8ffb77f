// Versioned files, locked while they are read and rewritten.
#include "app/storage/store.h"

#include "formats/lines.h"
#include "formats/output_file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

/// Past either of these it is not our file, and reading stops.
enum {
    MAX_FAULTS = 1000,
    MAX_STORE_LINES = 100000
};

typedef struct salvage {
    const store_t *store;
    void *contents;
    const char *name;
    int faults;
    problem_t first;
} salvage_t;

static bool salvage_line(void *context, char *line, int number, problem_t *error) {
    salvage_t *salvage = context;
    if (number > MAX_STORE_LINES) {
        return bad_input(error, "more than the limit of %d lines", MAX_STORE_LINES);
    }
    setting_t pair;
    bool parsed = parse_setting(line, &pair, error);
    if (parsed && strcmp(pair.name, salvage->store->format.name) == 0) {
        return check_version(salvage->store->format, pair.value, error);
    }
    if (!(parsed && salvage->store->read(salvage->contents, pair, error)) &&
        salvage->faults++ == 0) {
        salvage->first = *error;
        problem_at(&salvage->first, "%s:%d", salvage->name, number);
    }
    return salvage->faults < MAX_FAULTS;
}

bool store_read(const store_t *store, FILE *file, const char *name, void *contents,
                problem_t *error) {
    salvage_t salvage = {.store = store, .contents = contents, .name = name};
    bool read = read_lines(file, name, salvage_line, &salvage, error);
    if (salvage.faults > 0) {
        *error = salvage.first;
    }
    return read && salvage.faults == 0;
}

/// Adds where the file went to `error`. False if it could not be moved.
static bool move_aside(const char *path, problem_t *error) {
    char aside[PATH_MAX + 32];
    int number = 0;
    do {
        snprintf(aside, sizeof aside, "%s.kept-%d", path, ++number);
    } while (access(aside, F_OK) == 0);
    if (rename(path, aside) != 0) {
        problem_append(error, "; it is left as it is, and nothing is saved");
        return false;
    }
    problem_append(error, "; the file is kept as %s", aside);
    return true;
}

static bool write_store(const store_t *store, const char *path, const void *contents,
                        problem_t *error) {
    output_file_t out;
    if (!output_open(&out, path, error)) {
        return false;
    }
    write_version(store->format, out.file);
    store->write(contents, out.file);
    return output_commit(&out, error) &&
           (system_commit_storage() ||
            failure(error, "the browser's storage is blocked or full, so "
                           "this lasts only until the page closes"));
}

static bool sync_locked(const store_t *store, const char *path, void *found, const void *saved,
                        problem_t *error) {
    system_fetch_storage();
    FILE *file = fopen(path, "rb");
    if (!file && errno != ENOENT) {
        return failure(error, "cannot read %s: %s", path, strerror(errno));
    }
    bool intact = !file || store_read(store, file, path, found, error);
    if (file) {
        fclose(file);
    }
    if (intact) {
        return !saved || write_store(store, path, saved, error);
    }
    problem_t also;
    if (move_aside(path, error) && !write_store(store, path, saved ? saved : found, &also)) {
        problem_append(error, "; %s", also.message);
    }
    return false;
}

bool store_sync(const store_t *store, void *found, const void *saved, problem_t *error) {
    char path[PATH_MAX], lock_path[PATH_MAX];
    if (!system_path(store->folder, store->file_name, path, sizeof path) ||
        !system_path(store->folder, ".", lock_path, sizeof lock_path)) {
        return failure(error, "there is no folder for %s: %s", store->file_name, strerror(errno));
    }
    // The folder is what is locked, since each save puts a new file in the old one's place.
    int lock = open(lock_path, O_RDONLY | O_CLOEXEC);
    if (lock < 0) {
        return failure(error, "cannot open the folder of %s: %s", path, strerror(errno));
    }
    flock(lock, LOCK_EX);
    bool synced = sync_locked(store, path, found, saved, error);
    close(lock);
    return synced;
}
