// The steps that every tool takes around its own work.
#include "tools/command.h"

#include "formats/output_file.h"

#include <stdlib.h>
#include <string.h>

static bool refuse_option(int letter, char **argv, problem *why) {
    const char *word = argv[optind - 1];
    if (letter == ':') {
        return bad_input(why, "%.60s needs a value", word);
    }
    if (optopt && strncmp(word, "--", 2) == 0 && strchr(word, '=')) {
        return bad_input(why, "%.*s takes no value", (int)strcspn(word, "="), word);
    }
    char short_word[] = {'-', (char)optopt, '\0'};
    return bad_input(why, "unknown option %.60s; see tiltyard %s --help",
                     optopt ? short_word : word, argv[0]);
}

static bool obey(const command *definition, void *request, int argc, char **argv, problem *why) {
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
            return refuse_option(letter, argv, why);
        }
        if (!definition->take_option(request, letter, optarg, why)) {
            return false;
        }
    }
    if (argc - optind > definition->operand_count) {
        return bad_input(why, "%s expects only %s, not also '%.60s'", argv[0], definition->operands,
                         argv[optind + definition->operand_count]);
    }
    if (argc - optind < definition->operand_count) {
        return bad_input(why, "%s expects %s; see tiltyard %s --help", argv[0],
                         definition->operands, argv[0]);
    }
    return definition->run(request, argv + optind, why);
}

int run_command(const command *definition, void *request, int argc, char **argv) {
    problem why;
    output_file results;
    bool done = output_open(&results, "-", &why) && obey(definition, request, argc, argv, &why) &&
                output_commit(&results, &why);
    return done ? EXIT_SUCCESS : problem_report(&why);
}

bool read_point_files(char **paths, point_files *out, problem *why) {
    *out = (point_files){0};
    if (strcmp(paths[0], "-") == 0 && strcmp(paths[1], "-") == 0) {
        return bad_input(why, "only one of the two files can be standard input");
    }
    if (!read_points_at(paths[0], &out->units, why) ||
        !read_points_at(paths[1], &out->slots, why)) {
        return false;
    }
    out->unit_points = calloc((size_t)out->units.count + 1, sizeof(ty_vec2));
    out->slot_points = calloc((size_t)out->slots.count + 1, sizeof(ty_vec2));
    return (out->unit_points && out->slot_points) || failure(why, "out of memory");
}

void free_point_files(point_files *files) {
    free(files->units.items);
    free(files->slots.items);
    free(files->unit_points);
    free(files->slot_points);
}

static void place_list(point_list list, file_point origin, ty_vec2 *out) {
    for (int i = 0; i < list.count; i++) {
        file_point point = list.items[i];
        out[i] = (ty_vec2){(float)(point.x - origin.x), (float)(point.z - origin.z)};
    }
}

void place_points(point_files *files, file_point origin) {
    place_list(files->units, origin, files->unit_points);
    place_list(files->slots, origin, files->slot_points);
}

bool succeeded(ty_status status, problem *why) {
    if (status.error == TY_ERROR_ARGUMENT) {
        return bad_input(why, "%s", status.message);
    }
    return !status.error || failure(why, "%s", status.message);
}
