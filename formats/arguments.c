// Parsing a command line with getopt_long.
#include "formats/arguments.h"

#include <getopt.h>
#include <string.h>

/// What getopt_long returns. A row's code is its index plus FIRST_ROW, clear of every character.
enum {
    OPERAND = 1,
    HELP = 256,
    VERSION,
    FIRST_ROW
};

static void add_operand(arguments_t *arguments, const char *word) {
    if (arguments->operand_count < MAX_OPERANDS) {
        arguments->operands[arguments->operand_count++] = word;
    }
}

static bool add_setting(arguments_t *arguments, char *text, problem_t *error) {
    if (arguments->setting_count == MAX_SETTINGS) {
        return bad_input(error, "--set can be given at most %d times", MAX_SETTINGS);
    }
    return parse_setting(text, &arguments->settings[arguments->setting_count++], error) ||
           problem_at(error, "--set");
}

static bool refuse_option(int code, const char *word, const option_spec_t *options,
                          problem_t *error) {
    if (code == ':') {
        const option_spec_t *option = &options[optopt - FIRST_ROW];
        return bad_input(error, "--%s needs a value: %s", option->name, option->value);
    }
    if (optopt >= HELP) {
        return bad_input(error, "%.*s takes no value", (int)strcspn(word, "="), word);
    }
    char letter[] = {'-', (char)optopt, '\0'};
    return bad_input(error, "unknown option '%.60s'; see --help", optopt ? letter : word);
}

bool parse_arguments(int argc, char **argv, const option_spec_t *options, int count,
                     arguments_t *out, problem_t *error) {
    struct option known[MAX_OPTIONS + 3] = {{"help", no_argument, NULL, HELP},
                                            {"version", no_argument, NULL, VERSION}};
    for (int i = 0; i < count; i++) {
        known[2 + i] =
            (struct option){options[i].name, options[i].value != NULL, NULL, FIRST_ROW + i};
    }
    *out = (arguments_t){0};
    optind = opterr = 0;
    for (int code; (code = getopt_long(argc, argv, "-:h", known, NULL)) != -1;) {
        if (code == '?' || code == ':') {
            return refuse_option(code, argv[optind - 1], options, error);
        }
        out->help |= code == HELP || code == 'h';
        out->version |= code == VERSION;
        if (code == OPERAND) {
            add_operand(out, optarg);
        } else if (code >= FIRST_ROW) {
            const option_spec_t *option = &options[code - FIRST_ROW];
            out->values[code - FIRST_ROW] = option->value ? optarg : "";
            if (strcmp(option->name, "set") == 0 && !add_setting(out, optarg, error)) {
                return false;
            }
        }
    }
    while (optind < argc) { // What follows "--".
        add_operand(out, argv[optind++]);
    }
    return true;
}

void print_options(FILE *file, const option_spec_t *options, int count) {
    for (int i = 0; i < count; i++) {
        fprintf(file, "  --%s %-*s %s\n", options[i].name, 19 - (int)strlen(options[i].name),
                options[i].value ? options[i].value : "", options[i].meaning);
    }
    fprintf(file, "  %-22s print this\n  %-22s print the version\n", "--help", "--version");
}
