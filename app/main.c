// The program's entry: a tool, the model viewer, or the games.
#include "app/link.h"
#include "app/loop.h"

#include <stdlib.h>
#include <string.h>

#ifdef TILTYARD_HAS_TOOLS
#include "app/viewer.h"
#include "tools/command.h"
#include "tools/threads.h"
#endif

static void print_help(void) {
    printf("Usage: tiltyard [GAME] [OPTIONS]    with no game, the menu\n"
           "       tiltyard TOOL --help\n\n");
    options_print_help(stdout);
#ifdef TILTYARD_HAS_TOOLS
    print_tools();
    printf("  %-12s%s\n", "view", "show one model or clip");
#endif
}

/// Prints it, for the page to show, in the language that the link asks for or else the player's.
static int report_link_fault(const link_fault_t *fault) {
    static profile_t profile;
    profile_open(&profile, true);
    profile.language_override = fault->language;
    fprintf(stderr, ui_translate(fault->format, (int)profile_language(&profile)), fault->part,
            fault->advice);
    fputc('\n', stderr);
    return EXIT_BAD_INPUT;
}

int main(int argc, char **argv) {
    ty_parallel threads = {0};
#ifdef TILTYARD_HAS_TOOLS
    const command_t *tool = argc > 1 ? find_tool(argv[1]) : NULL;
    if (tool) {
        return run_command(tool, argc - 1, argv + 1);
    }
    if (argc > 1 && strcmp(argv[1], "view") == 0) {
        return viewer_main(argc - 1, argv + 1);
    }
    threads = openmp_threads(0);
#endif
    link_fault_t fault;
    bool from_link = system_is_browser();
    if (from_link && (argc = check_link(argc, argv, &fault)) < 0) {
        return report_link_fault(&fault);
    }
    options_t options;
    problem_t error;
    if (!options_parse(argc, argv, &options, &error)) {
        return from_link ? report_link_fault(&fault) : problem_report(&error);
    }
    if (options.help) {
        print_help();
        return EXIT_SUCCESS;
    }
    if (options.version) {
        printf("tiltyard %s\n", TY_VERSION);
        return EXIT_SUCCESS;
    }
    app_t *app = app_open(&options, threads, &error);
    if (!app && from_link && error.exit_code == EXIT_BAD_INPUT) {
        fault.format = error.for_player ? error.for_player : fault.format;
        return report_link_fault(&fault);
    }
    return app ? app_run(app) : problem_report(&error);
}
