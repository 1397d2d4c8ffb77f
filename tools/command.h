// What the tools share: reading a command line, and finishing the output.
#ifndef TOOLS_COMMAND_H
#define TOOLS_COMMAND_H

#include "formats/problem.h"
#include "tiltyard/base.h"

#include <getopt.h>

/// The last two rows of every table of options.
#define COMMON_OPTIONS                                                       \
    {"help", no_argument, NULL, 'h'}, {"version", no_argument, NULL, 'V'}, { \
        0                                                                    \
    }

typedef struct command {
    const char *help;              ///< Printed by --help.
    void (*print_more_help)(void); ///< May be null.
    const struct option *options;
    const char *operands; ///< What the words that are not options should be, for an error.
    int operand_count;
    /// Takes the option whose `val` is `letter` into the tool's own `request`.
    bool (*take_option)(void *request, int letter, const char *value, problem_t *error);
    bool (*run)(void *request, char **operands, problem_t *error);
} command_t;

/// Reads the arguments, runs the command, prints any error and returns the exit code.
int run_command(const command_t *definition, void *request, int argc, char **argv);

/// Turns a library failure into a problem.
bool succeeded(ty_status status, problem_t *error);

#endif
