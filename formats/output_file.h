// Writing a file whole or not at all: a failure, a full disk or a crash leaves the old one as it
// was.
#ifndef FORMATS_OUTPUT_FILE_H
#define FORMATS_OUTPUT_FILE_H

#include "formats/problem.h"

#include <limits.h>
#include <stdio.h>

typedef struct output_file {
    FILE *file; ///< Write here; errors are found by output_commit.
    char path[PATH_MAX];
    char draft[PATH_MAX + 32]; ///< Empty for standard output, a pipe or a device.
} output_file_t;

/// Starts a draft beside `path`. "-" is standard output. Until it is committed or discarded,
/// `out` must stay where it is, since a signal that ends the program removes the draft.
bool output_open(output_file_t *out, const char *path, problem_t *error);

/// Flushes the draft to the disk and renames it over the path. Closes it either way.
bool output_commit(output_file_t *out, problem_t *error);

/// Drops the draft. Harmless on a zeroed or committed file.
void output_discard(output_file_t *out);

#endif
