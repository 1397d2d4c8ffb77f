// The command-line tools, and what they share: their help, their operands, and finishing their
// output.
#ifndef TOOLS_COMMAND_H
#define TOOLS_COMMAND_H

#include "formats/arguments.h"

typedef struct command {
    const char *name, *summary;
    const char *usage;             ///< Printed by --help, above the options.
    void (*print_more_help)(void); ///< May be null.
    const option_spec_t *options;
    int option_count;
    const char *operands; ///< What they should be, for an error.
    int operand_count;
    bool (*run)(const arguments_t *arguments, problem_t *error);
} command_t;

extern const command_t slots_command, assign_command, march_command, route_command;

/// Null if there is none of that name.
const command_t *find_tool(const char *name);

/// Lists them, for the program's help.
void print_tools(void);

/// Reads the arguments after `argv[0]`, runs the command, prints any error and returns the exit
/// code.
int run_command(const command_t *command, int argc, char **argv);

/// Turns a library failure into a problem.
bool succeeded(ty_status status, problem_t *error);

#endif
