// The one rule for storage: a change is made to the file as it is now, with other copies of the
// game locked out, so that it never replaces another's.
#ifndef APP_STORAGE_STORE_H
#define APP_STORAGE_STORE_H

#include "app/file_format.h"
#include "engine/platform/system.h"

/// A file of `name = value` lines in one of the player's folders.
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

/// Changes what was read, and returns whether it should be written.
typedef bool store_change_t(void *contents, void *context);

/// Reads the file into `contents` and calls `change`, unless it is null; that happens even if the
/// file cannot be reached. A damaged or later file is copied aside, and replaced by what could be
/// read of it. False if there is anything to tell the player.
bool store_update(const store_t *store, void *contents, store_change_t *change, void *context,
                  problem_t *error);

/// For other files in a folder: returns a lock, or -1. Unlocking makes the changes last.
int store_lock(system_folder_t folder, problem_t *error);
bool store_unlock(int lock, problem_t *error);

#endif
