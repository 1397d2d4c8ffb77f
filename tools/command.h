// What the tools share: reading a command line, its point files, and finishing the output.
#ifndef TOOLS_COMMAND_H
#define TOOLS_COMMAND_H

#include "formats/points_reader.h"
#include "tiltyard/base.h"

#include <getopt.h>

/// The last two rows of every table of options.
#define COMMON_OPTIONS                                                       \
    {"help", no_argument, NULL, 'h'}, {"version", no_argument, NULL, 'V'}, { \
        0                                                                    \
    }

#define POINT_FILES_HELP                                                                   \
    "Points are CSV with the columns x and z (or y), in metres; the header is optional.\n" \
    "A file named - is standard input.\n"

typedef struct command {
    const char *help;              ///< Printed by --help.
    void (*print_more_help)(void); ///< May be null.
    const struct option *options;
    const char *operands; ///< What the words that are not options should be, for an error.
    int operand_count;
    /// Takes the option whose `val` is `letter` into the tool's own `request`.
    bool (*take_option)(void *request, int letter, const char *value, problem *why);
    bool (*run)(void *request, char **operands, problem *why);
} command;

/// Reads the arguments, runs the command, prints any error and returns the exit code.
int run_command(const command *definition, void *request, int argc, char **argv);

/// Both files of a tool, as read and as the library takes them.
typedef struct point_files {
    point_list units, slots;
    ty_vec2 *unit_points, *slot_points;
} point_files;

/// Reads UNITS.csv and SLOTS.csv. Call free_point_files whether or not it succeeds.
bool read_point_files(char **paths, point_files *out, problem *why);
void free_point_files(point_files *files);

/// Fills `unit_points` and `slot_points`, measured from `origin`.
void place_points(point_files *files, file_point origin);

/// Turns a library failure into a problem.
bool succeeded(ty_status status, problem *why);

#endif
