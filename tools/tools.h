// The command-line tools, for the program's main to dispatch to.
#ifndef TOOLS_TOOLS_H
#define TOOLS_TOOLS_H

typedef struct tool {
    const char *name;
    const char *summary;
    /// `argv[0]` is the tool's name. Prints its own errors and returns the exit code.
    int (*run)(int argc, char **argv);
} tool_t;

/// Ends with a row whose name is null.
extern const tool_t tools[];

int run_slots(int argc, char **argv);
int run_assign(int argc, char **argv);
int run_march(int argc, char **argv);
int run_route(int argc, char **argv);

#endif
