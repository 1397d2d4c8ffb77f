// Versioned files, locked while they are read and rewritten.
#include "app/storage/store.h"

#include "formats/lines.h"
#include "formats/output_file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

const file_format SETTINGS_FORMAT = {"tiltyard_settings", 1};
const file_format RECORDS_FORMAT = {"tiltyard_records", 1};
const file_format REPLAY_FORMAT = {"tiltyard_replay", 1};

const char *const MEDAL_NAMES[] = {"none", "bronze", "silver", "gold"};

void write_version(file_format format, FILE *file) {
    fprintf(file, "%s = %d\n", format.name, format.version);
}

bool check_version(file_format format, const char *text, problem *why) {
    int version;
    return parse_whole(format.name, text, 1, INT_MAX, &version, why) &&
           (version <= format.version ||
            bad_input(why, "it is from a later Tiltyard (format %d; this one reads up to %d)",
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

bool parse_medal(const char *text, medal *out, problem *why) {
    int index = 0;
    bool parsed = parse_choice("the medal", text, MEDAL_NAMES, MEDAL_GOLD + 1, &index, why);
    *out = (medal)index;
    return parsed;
}

bool parse_score(const char *text, double *out, problem *why) {
    return parse_number("the score", text, -1e9, 1e9, out, why);
}

/// Past either of these it is not our file, and reading stops.
enum {
    MAX_FAULTS = 1000,
    MAX_STORE_LINES = 100000
};

typedef struct salvage {
    const store *kind;
    void *contents;
    const char *name;
    int faults;
    problem first;
} salvage;

static bool salvage_line(void *context, char *line, int number, problem *why) {
    salvage *self = context;
    if (number > MAX_STORE_LINES) {
        return bad_input(why, "more than the limit of %d lines", MAX_STORE_LINES);
    }
    setting pair;
    bool parsed = parse_setting(line, &pair, why);
    if (parsed && strcmp(pair.name, self->kind->format->name) == 0) {
        return check_version(*self->kind->format, pair.value, why);
    }
    if (!(parsed && self->kind->read(self->contents, pair, why)) && self->faults++ == 0) {
        self->first = *why;
        problem_at(&self->first, "%s:%d", self->name, number);
    }
    return self->faults < MAX_FAULTS;
}

bool store_read(const store *kind, FILE *file, const char *name, void *contents, problem *why) {
    salvage self = {.kind = kind, .contents = contents, .name = name};
    bool read = read_lines(file, name, salvage_line, &self, why);
    if (self.faults > 0) {
        *why = self.first;
    }
    return read && self.faults == 0;
}

/// Adds where the file went to `why`. False if it could not be moved.
static bool move_aside(const char *path, problem *why) {
    char aside[PATH_MAX + 32];
    int number = 0;
    do {
        snprintf(aside, sizeof aside, "%s.kept-%d", path, ++number);
    } while (access(aside, F_OK) == 0);
    if (rename(path, aside) != 0) {
        problem_append(why, "; it is left as it is, and nothing is saved");
        return false;
    }
    problem_append(why, "; the file is kept as %s", aside);
    return true;
}

static bool write_store(const store *kind, const char *path, const void *contents, problem *why) {
    output_file out;
    if (!output_open(&out, path, why)) {
        return false;
    }
    write_version(*kind->format, out.file);
    kind->write(contents, out.file);
    return output_commit(&out, why) &&
           (system_commit_storage() || failure(why, "the browser's storage is blocked or full, so "
                                                    "this lasts only until the page closes"));
}

static bool sync_locked(const store *kind, const char *path, void *found, const void *saved,
                        problem *why) {
    system_fetch_storage();
    FILE *file = fopen(path, "rb");
    if (!file && errno != ENOENT) {
        return failure(why, "cannot read %s: %s", path, strerror(errno));
    }
    bool sound = !file || store_read(kind, file, path, found, why);
    if (file) {
        fclose(file);
    }
    if (sound) {
        return !saved || write_store(kind, path, saved, why);
    }
    problem also;
    if (move_aside(path, why) && !write_store(kind, path, saved ? saved : found, &also)) {
        problem_append(why, "; %s", also.message);
    }
    return false;
}

bool store_sync(const store *kind, void *found, const void *saved, problem *why) {
    char path[PATH_MAX], lock_path[PATH_MAX];
    if (!system_path(kind->folder, kind->file_name, path, sizeof path) ||
        !system_path(kind->folder, ".", lock_path, sizeof lock_path)) {
        return failure(why, "there is no folder for %s: %s", kind->file_name, strerror(errno));
    }
    // The folder is what is locked, since each save puts a new file in the old one's place.
    int lock = open(lock_path, O_RDONLY | O_CLOEXEC);
    if (lock < 0) {
        return failure(why, "cannot open the folder of %s: %s", path, strerror(errno));
    }
    flock(lock, LOCK_EX);
    bool synced = sync_locked(kind, path, found, saved, why);
    close(lock);
    return synced;
}
