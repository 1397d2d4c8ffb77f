// What POSIX and Windows spell differently. Those that can fail set errno.
#ifndef FORMATS_FILE_SYSTEM_H
#define FORMATS_FILE_SYSTEM_H

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>

/// The whole path of an existing file. With POSIX, symbolic links are followed.
bool file_resolve(const char *path, char resolved[PATH_MAX]);

/// Waits until what has been flushed is on the disk.
bool file_sync(FILE *file);

/// Renames a closed file, over any that is there.
bool file_replace(const char *from, const char *to);

bool file_is_same(FILE *one, FILE *other);

/// Opens the bytes for reading, or gives null. They must outlast the file.
FILE *file_of_bytes(void *bytes, size_t size);

/// Has `handler` run once, in place of any signal's default of ending the program.
void on_ending_signals(void (*handler)(int));

#endif
