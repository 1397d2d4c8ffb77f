// Versioned files, locked while they are read and rewritten.
#include "app/storage/store.h"

#include "formats/lines.h"
#include "formats/output_file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

const file_format_t SETTINGS_FORMAT = {"tiltyard_settings", 1};
const file_format_t RECORDS_FORMAT = {"tiltyard_records", 1};
const file_format_t REPLAY_FORMAT = {"tiltyard_replay", 1};

const char *const MEDAL_NAMES[] = {"none", "bronze", "silver", "gold"};

void write_version(file_format_t format, FILE *file) {
    fprintf(file, "%s = %d\n", format.name, format.version);
}

bool check_version(file_format_t format, const char *text, problem_t *error) {
    int version;
    return parse_whole(format.name, text, 1, INT_MAX, &version, error) &&
           (version <= format.version ||
            bad_input(error, "it is from a later Tiltyard (format %d; this one reads up to %d)",
                      version, format.version));
}

void write_parameters(const char *prefix, ty_parameter_span table, const void *values, FILE *file) {
    for (const ty_parameter *each = table.items; each < table.items + table.count; each++) {
        char text[PARAMETER_TEXT_SIZE];
        fprintf(file, "%s%s = %s\n", prefix, each->name, format_parameter(each, values, text));
    }
}

const char *after_prefix(const char *name, const char *prefix) {
    return strncmp(name, prefix, strlen(prefix)) == 0 ? name + strlen(prefix) : NULL;
}

bool parse_medal(const char *text, medal_t *out, problem_t *error) {
    int index = 0;
    bool parsed = parse_choice("the medal", text, MEDAL_NAMES, MEDAL_GOLD + 1, &index, error);
    *out = (medal_t)index;
    return parsed;
}

bool parse_score(const char *text, double *out, problem_t *error) {
    return parse_number("the score", text, -1e9, 1e9, out, error);
}

/// Past either of these it is not our file, and reading stops.
enum {
    MAX_FAULTS = 1000,
    MAX_STORE_LINES = 100000
};

typedef struct salvage {
    const store_t *kind;
    void *contents;
    const char *name;
    int faults;
    problem_t first;
} salvage_t;

static bool salvage_line(void *context, char *line, int number, problem_t *error) {
    salvage_t *self = context;
    if (number > MAX_STORE_LINES) {
        return bad_input(error, "more than the limit of %d lines", MAX_STORE_LINES);
    }
    setting_t pair;
    bool parsed = parse_setting(line, &pair, error);
    if (parsed && strcmp(pair.name, self->kind->format->name) == 0) {
        return check_version(*self->kind->format, pair.value, error);
    }
    if (!(parsed && self->kind->read(self->contents, pair, error)) && self->faults++ == 0) {
        self->first = *error;
        problem_at(&self->first, "%s:%d", self->name, number);
    }
    return self->faults < MAX_FAULTS;
}

bool store_read(const store_t *kind, FILE *file, const char *name, void *contents,
                problem_t *error) {
    salvage_t self = {.kind = kind, .contents = contents, .name = name};
    bool read = read_lines(file, name, salvage_line, &self, error);
    if (self.faults > 0) {
        *error = self.first;
    }
    return read && self.faults == 0;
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

static bool write_store(const store_t *kind, const char *path, const void *contents,
                        problem_t *error) {
    output_file_t out;
    if (!output_open(&out, path, error)) {
        return false;
    }
    write_version(*kind->format, out.file);
    kind->write(contents, out.file);
    return output_commit(&out, error) &&
           (system_commit_storage() ||
            failure(error, "the browser's storage is blocked or full, so "
                           "this lasts only until the page closes"));
}

static bool sync_locked(const store_t *kind, const char *path, void *found, const void *saved,
                        problem_t *error) {
    system_fetch_storage();
    FILE *file = fopen(path, "rb");
    if (!file && errno != ENOENT) {
        return failure(error, "cannot read %s: %s", path, strerror(errno));
    }
    bool sound = !file || store_read(kind, file, path, found, error);
    if (file) {
        fclose(file);
    }
    if (sound) {
        return !saved || write_store(kind, path, saved, error);
    }
    problem_t also;
    if (move_aside(path, error) && !write_store(kind, path, saved ? saved : found, &also)) {
        problem_append(error, "; %s", also.message);
    }
    return false;
}

bool store_sync(const store_t *kind, void *found, const void *saved, problem_t *error) {
    char path[PATH_MAX], lock_path[PATH_MAX];
    if (!system_path(kind->folder, kind->file_name, path, sizeof path) ||
        !system_path(kind->folder, ".", lock_path, sizeof lock_path)) {
        return failure(error, "there is no folder for %s: %s", kind->file_name, strerror(errno));
    }
    // The folder is what is locked, since each save puts a new file in the old one's place.
    int lock = open(lock_path, O_RDONLY | O_CLOEXEC);
    if (lock < 0) {
        return failure(error, "cannot open the folder of %s: %s", path, strerror(errno));
    }
    flock(lock, LOCK_EX);
    bool synced = sync_locked(kind, path, found, saved, error);
    close(lock);
    return synced;
}
