// The one parser of command lines, for the games, the viewer and the tools.
#ifndef FORMATS_ARGUMENTS_H
#define FORMATS_ARGUMENTS_H

#include "formats/values.h"

#include <stdio.h>

enum {
    MAX_OPTIONS = 32,
    MAX_OPERANDS = 4
};

/// A long option. Every command also takes --help, -h and --version, which need no row.
typedef struct option_spec {
    const char *name;
    const char *value;   ///< What --help calls its value, or null if it takes none.
    const char *meaning; ///< For --help.
} option_spec_t;

/// It points into `argv`.
typedef struct arguments {
    /// By row of the table: the last value given, "" for an option that takes none, or null.
    const char *values[MAX_OPTIONS];
    setting_t settings[MAX_SETTINGS]; ///< Each NAME=VALUE of an option called "set", in order.
    int setting_count;
    const char *operands[MAX_OPERANDS]; ///< The first few words that are not options.
    int operand_count;
    bool help, version;
} arguments_t;

/// Reads `argv` from its second word on, against a table of `count` options.
bool parse_arguments(int argc, char **argv, const option_spec_t *options, int count,
                     arguments_t *out, problem_t *error);

/// Lists the options, one on a line.
void print_options(FILE *file, const option_spec_t *options, int count);

#endif
