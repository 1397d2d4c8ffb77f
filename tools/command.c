// The steps that every tool takes around its own work.
#include "tools/command.h"

#include "formats/output_file.h"

#include <stdlib.h>
#include <string.h>

static bool refuse_option(int letter, char **argv, problem_t *error) {
    const char *word = argv[optind - 1];
    if (letter == ':') {
        return bad_input(error, "%.60s needs a value", word);
    }
    if (optopt && strncmp(word, "--", 2) == 0 && strchr(word, '=')) {
        return bad_input(error, "%.*s takes no value", (int)strcspn(word, "="), word);
    }
    char short_word[] = {'-', (char)optopt, '\0'};
    return bad_input(error, "unknown option %.60s; see tiltyard %s --help",
                     optopt ? short_word : word, argv[0]);
}

static bool obey(const command_t *definition, void *request, int argc, char **argv,
                 problem_t *error) {
    optind = 0;
    for (int letter; (letter = getopt_long(argc, argv, ":h", definition->options, NULL)) != -1;) {
        if (letter == 'h') {
            fputs(definition->help, stdout);
            if (definition->print_more_help) {
                definition->print_more_help();
            }
            return true;
        }
        if (letter == 'V') {
            puts("tiltyard " TY_VERSION);
            return true;
        }
        if (letter == '?' || letter == ':') {
            return refuse_option(letter, argv, error);
        }
        if (!definition->take_option(request, letter, optarg, error)) {
            return false;
        }
    }
    if (argc - optind > definition->operand_count) {
        return bad_input(error, "%s expects only %s, not also '%.60s'", argv[0],
                         definition->operands, argv[optind + definition->operand_count]);
    }
    if (argc - optind < definition->operand_count) {
        return bad_input(error, "%s expects %s; see tiltyard %s --help", argv[0],
                         definition->operands, argv[0]);
    }
    return definition->run(request, argv + optind, error);
}

int run_command(const command_t *definition, void *request, int argc, char **argv) {
    problem_t error;
    output_file_t results;
    bool done = output_open(&results, "-", &error) &&
                obey(definition, request, argc, argv, &error) && output_commit(&results, &error);
    return done ? EXIT_SUCCESS : problem_report(&error);
}

bool succeeded(ty_status status, problem_t *error) {
    if (status.error == TY_ERROR_ARGUMENT) {
        return bad_input(error, "%s", status.message);
    }
    return !status.error || failure(error, "%s", status.message);
}
