// The entry of the Windows program, which has the tools and no games.
#include "tools/command.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
    // Pictures come through standard input, and what goes out has the same bytes as on Linux.
    _setmode(fileno(stdin), _O_BINARY);
    _setmode(fileno(stdout), _O_BINARY);
    const char *first = argc > 1 ? argv[1] : "--help";
    const command_t *tool = find_tool(first);
    if (tool) {
        return run_command(tool, argc - 1, argv + 1);
    }
    if (strcmp(first, "--version") == 0) {
        puts("tiltyard " TY_VERSION);
        return EXIT_SUCCESS;
    }
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0) {
        puts("Usage: tiltyard TOOL --help");
        print_tools();
        return EXIT_SUCCESS;
    }
    problem_t error;
    bad_input(&error, "no tool is called '%.60s'; see tiltyard --help. The games run in a browser",
              first);
    return problem_report(&error);
}
