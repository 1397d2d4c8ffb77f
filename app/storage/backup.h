// All the player's data in one file, to keep or to carry to another browser or computer.
#ifndef APP_STORAGE_BACKUP_H
#define APP_STORAGE_BACKUP_H

#include "app/storage/profile.h"

#define BACKUP_FORMAT ((file_format_t){"tiltyard_backup", 1})

void backup_write(profile_t *profile, FILE *file);

/// Takes the backup's settings, and merges the rest with what is here. Whatever stands before a
/// fault is taken too.
bool backup_read(profile_t *profile, FILE *file, const char *name, problem_t *error);

#endif
