// tiltyard slots: a formation as data.
#include "formats/formation_values.h"
#include "formats/points_writer.h"
#include "tools/command.h"
#include "tools/tools.h"

#include <stdlib.h>

static const char help[] =
    "Usage: tiltyard slots SHAPE [--set NAME=VALUE]... [--seed N] [--format csv|json|svg]\n"
    "\n"
    "Prints a formation's slots, in metres.\n"
    "\n"
    "  --set NAME=VALUE  One of the shape's values; repeatable\n"
    "  --seed N          The seed of the noise (default 1)\n"
    "  --format FORMAT   csv (the default), json or svg\n"
    "\n"
    "A path also takes points=0,0;4,0;4,3 and a mask cells=010/111/010.\n"
    "The shapes, with their values' defaults:\n";

static const struct option options[] = {
    {"set", required_argument, NULL, 's'},
    {"seed", required_argument, NULL, 'r'},
    {"format", required_argument, NULL, 'f'},
    COMMON_OPTIONS,
};

typedef struct slots_request {
    ty_formation formation;
    int format;
    setting_t *settings; ///< Has room for every argument.
    int setting_count;
} slots_request_t;

static void print_shapes(void) {
    enum {
        VALUES_ON_A_LINE = 5
    };
    ty_formation defaults = ty_formation_default();
    for (ty_shape shape = 0; shape < TY_SHAPE_COUNT; shape++) {
        printf("  %-7s", ty_shape_name(shape));
        ty_parameter_span table = ty_shape_parameters(shape);
        for (int i = 0; i < table.count; i++) {
            printf("%s %s=%g", i > 0 && i % VALUES_ON_A_LINE == 0 ? "\n         " : "",
                   table.items[i].name, ty_parameter_get(&table.items[i], &defaults));
        }
        puts("");
    }
}

static bool take_option(void *context, int letter, const char *value, problem_t *error) {
    slots_request_t *request = context;
    if (letter == 'r') {
        return parse_seed("--seed", value, &request->formation.seed, error);
    }
    if (letter == 'f') {
        return parse_choice("--format", value, points_format_names, POINTS_FORMAT_COUNT,
                            &request->format, error);
    }
    // The value is part of argv, which a program may change.
    return parse_setting((char *)value, &request->settings[request->setting_count++], error) ||
           problem_at(error, "--set");
}

static bool print_slots(void *context, char **operands, problem_t *error) {
    slots_request_t *request = context;
    ty_formation *formation = &request->formation;
    int count = 0;
    if (!parse_shape(operands[0], &formation->shape, error) ||
        !set_formation_values(formation, request->settings, request->setting_count, NULL, error) ||
        !succeeded(ty_formation_count(formation, &count), error)) {
        return false;
    }
    ty_vec2 *slots = calloc((size_t)count, sizeof *slots);
    bool made = slots ? succeeded(ty_formation_slots(formation, count, slots), error)
                      : failure(error, "out of memory");
    if (made) {
        write_points(stdout, (points_format_t)request->format, slots, count);
    }
    free(slots);
    return made;
}

int run_slots(int argc, char **argv) {
    static const command_t definition = {.help = help,
                                         .print_more_help = print_shapes,
                                         .options = options,
                                         .operands = "a SHAPE",
                                         .operand_count = 1,
                                         .take_option = take_option,
                                         .run = print_slots};
    slots_request_t request = {.formation = ty_formation_default(),
                               .settings = calloc((size_t)argc, sizeof(setting_t))};
    if (!request.settings) {
        problem_t error;
        failure(&error, "out of memory");
        return problem_report(&error);
    }
    int exit_code = run_command(&definition, &request, argc, argv);
    free(request.settings);
    return exit_code;
}
