// Files of `name = value` lines in the player's folders, saved without losing what was there.
#ifndef APP_STORAGE_STORE_H
#define APP_STORAGE_STORE_H

#include "app/file_format.h"
#include "engine/platform/system.h"

typedef struct store {
    system_folder_t folder;
    const char *file_name;
    file_format_t format;
    bool (*read)(void *contents, setting_t line, problem_t *error);
    void (*write)(const void *contents, FILE *file);
} store_t;

/// Reads every good line into `contents`. False, describing the first fault, if the file is
/// damaged; from a later version nothing is read.
bool store_read(const store_t *store, FILE *file, const char *name, void *contents,
                problem_t *error);

/// With other copies of the game locked out: reads the file into `found`, and then writes `saved`
/// over it, unless that is null. The two may be the same, to merge. A damaged or later file is
/// first moved aside and replaced by what could be read of it. False if there is anything to tell
/// the player.
bool store_sync(const store_t *store, void *found, const void *saved, problem_t *error);

#endif
