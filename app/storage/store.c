// Versioned files, locked while they are read and rewritten.
#include "app/storage/store.h"

#include "formats/lines.h"
#include "formats/output_file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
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
    bool given_up;
    problem_t first;
} salvage_t;

static bool salvage_line(void *context, char *line, int number, problem_t *error) {
    salvage_t *salvage = context;
    setting_t pair;
    bool parsed = parse_setting(line, &pair, error);
    if (number > MAX_STORE_LINES) {
        salvage->given_up = !bad_input(error, "more than the limit of %d lines", MAX_STORE_LINES);
    } else if (parsed && strcmp(pair.name, salvage->store->format.name) == 0) {
        salvage->given_up = !check_version(salvage->store->format, pair.value, error);
    } else if (!(parsed && salvage->store->read(salvage->contents, pair, error)) &&
               salvage->faults++ == 0) {
        salvage->first = *error;
        problem_at(&salvage->first, "%s:%d", salvage->name, number);
    }
    return !salvage->given_up && salvage->faults < MAX_FAULTS;
}

bool store_read(const store_t *store, FILE *file, const char *name, void *contents,
                problem_t *error) {
    salvage_t salvage = {.store = store, .contents = contents, .name = name};
    // The line reader stops at a line that is not text. Reading goes on after that line.
    while (!read_lines(file, name, salvage_line, &salvage, error)) {
        if (salvage.faults++ == 0) {
            salvage.first = *error;
        }
        if (salvage.given_up || salvage.faults >= MAX_FAULTS || ferror(file)) {
            break;
        }
        for (int i = 0, byte = 0; i < MAX_LINE_BYTES && byte != EOF && byte != '\n' && byte != '\r';
             i++) {
            byte = getc(file);
        }
    }
    if (salvage.faults > 0) {
        *error = salvage.first;
    }
    return salvage.faults == 0;
}

/// Keeps the file under a new name too, and adds that to `error`. The old name may be a symbolic
/// link, and stays one.
static bool copy_aside(FILE *file, const char *path, problem_t *error) {
    char aside[PATH_MAX + 32], block[4096];
    int number = 0;
    do {
        snprintf(aside, sizeof aside, "%s.kept-%d", path, ++number);
    } while (access(aside, F_OK) == 0);
    output_file_t out;
    problem_t cause;
    bool copied = output_open(&out, aside, &cause);
    rewind(file);
    for (size_t size; copied && !feof(file) && !ferror(file); fwrite(block, 1, size, out.file)) {
        size = fread(block, 1, sizeof block, file);
    }
    copied = copied && !ferror(file) && output_commit(&out, &cause);
    output_discard(&out);
    problem_append(
        error, copied ? "; the file is kept as %s" : "; it is left as it is, and nothing is saved",
        aside);
    error->exit_code = copied ? EXIT_BAD_INPUT : EXIT_FAILURE;
    return copied;
}

static bool write_store(const store_t *store, const char *path, const void *contents,
                        problem_t *error) {
    output_file_t out;
    if (!output_open(&out, path, error)) {
        return false;
    }
    write_version(store->format, out.file);
    store->write(contents, out.file);
    return output_commit(&out, error);
}

// The folder is what is locked, since each save puts a new file in the old one's place.
int store_lock(system_folder_t folder, problem_t *error) {
    char path[PATH_MAX];
    int lock = system_path(folder, ".", path, sizeof path) ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (lock < 0) {
        failure(error, "there is no folder for settings and records: %s", strerror(errno));
    } else {
        flock(lock, LOCK_EX);
        system_fetch_storage();
    }
    return lock;
}

bool store_unlock(int lock, problem_t *error) {
    bool stored = system_commit_storage();
    close(lock);
    return stored || failure(error, "the browser's storage is blocked or full");
}

bool store_update(const store_t *store, void *contents, store_change_t *change, void *context,
                  problem_t *error) {
    char path[PATH_MAX] = "";
    int lock = store_lock(store->folder, error);
    bool named = lock >= 0 && system_path(store->folder, store->file_name, path, sizeof path);
    FILE *file = named ? fopen(path, "rb") : NULL;
    bool writable = lock >= 0 && (file || errno == ENOENT ||
                                  failure(error, "cannot read %s: %s", path, strerror(errno)));
    bool intact = !file || store_read(store, file, path, contents, error);
    writable = writable && (intact || copy_aside(file, path, error));
    if (file) {
        fclose(file);
    }
    bool writes = (change && change(contents, context)) || !intact;
    bool saved = writable && (!writes || write_store(store, path, contents, error));
    problem_t earlier; // An unsaved change from before is no news to someone who only reads.
    return (lock < 0 || store_unlock(lock, writes ? error : &earlier) || !writes) && saved &&
           intact;
}
