// What the stored files share: a version line, and saving without ever losing what was there.
#ifndef APP_STORAGE_STORE_H
#define APP_STORAGE_STORE_H

#include "engine/platform/system.h"
#include "formats/values.h"
#include "games/outcome.h"

#include <stdio.h>

/// A file's first line is `name = version`.
typedef struct file_format {
    const char *name;
    int version;
} file_format_t;

extern const file_format_t SETTINGS_FORMAT;
extern const file_format_t RECORDS_FORMAT;
extern const file_format_t REPLAY_FORMAT;

void write_version(file_format_t format, FILE *file);
/// Fails on a version later than ours.
bool check_version(file_format_t format, const char *text, problem_t *error);

/// One `prefixname = value` line for each of the table's values.
void write_parameters(const char *prefix, ty_parameter_span table, const void *values, FILE *file);
/// What follows `prefix` in `name`, or null if it does not start so.
const char *after_prefix(const char *name, const char *prefix);

extern const char *const MEDAL_NAMES[MEDAL_GOLD + 1];
bool parse_medal(const char *text, medal_t *out, problem_t *error);
bool parse_score(const char *text, double *out, problem_t *error);

/// A file of `name = value` lines in one of the player's folders.
typedef struct store {
    system_folder_t folder;
    const char *file_name;
    const file_format_t *format;
    bool (*read)(void *contents, setting_t line, problem_t *error);
    void (*write)(const void *contents, FILE *file);
} store_t;

/// Reads every good line into `contents`. False, describing the first fault, if the file is
/// damaged; from a later version nothing is read.
bool store_read(const store_t *kind, FILE *file, const char *name, void *contents,
                problem_t *error);

/// With other copies of the game locked out: reads the file into `found`, and then writes `saved`
/// over it, unless that is null. The two may be the same, to merge. A damaged or later file is
/// first moved aside and replaced by what could be read of it. False if there is anything to tell
/// the player.
bool store_sync(const store_t *kind, void *found, const void *saved, problem_t *error);

#endif
