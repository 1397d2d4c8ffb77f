// tiltyard assign: who goes where.
#include "formats/json.h"
#include "tools/command.h"
#include "tools/matching.h"
#include "tools/tools.h"

#include <stdlib.h>

static const char help[] =
    "Usage: tiltyard assign UNITS.csv SLOTS.csv [--fast] [--json]\n"
    "\n"
    "Matches units to slots with the least sum of squared distances, and prints unit,slot,\n"
    "counting from 0. With unequal counts the smaller side is matched in full, and a spare unit\n"
    "has an empty slot.\n"
    "\n"
    "  --fast  Stop within 2% of the least sum, as large armies do\n"
    "  --json  Print slots (per unit, or null), cost and seconds (solving only, on one thread)\n"
    "\n" POINT_FILES_HELP;

static const struct option options[] = {
    {"fast", no_argument, NULL, 'f'},
    {"json", no_argument, NULL, 'j'},
    COMMON_OPTIONS,
};

typedef struct assign_request {
    bool fast, as_json;
} assign_request_t;

static bool take_option(void *context, int letter, const char *value, problem_t *error) {
    (void)value, (void)error;
    assign_request_t *request = context;
    request->fast |= letter == 'f';
    request->as_json |= letter == 'j';
    return true;
}

static void print_csv(const matching_t *result, int count) {
    puts("unit,slot");
    for (int unit = 0; unit < count; unit++) {
        printf(result->slots[unit] == TY_NO_SLOT ? "%d,\n" : "%d,%d\n", unit, result->slots[unit]);
    }
}

static void print_json(const matching_t *result, const point_files_t *files) {
    json_t out = {.file = stdout};
    double cost = 0;
    json_begin_object(&out, NULL);
    json_begin_array(&out, "slots");
    for (int unit = 0; unit < files->units.count; unit++) {
        int slot = result->slots[unit];
        if (slot == TY_NO_SLOT) {
            json_null(&out, NULL);
            continue;
        }
        json_whole(&out, NULL, slot);
        file_point_t from = files->units.items[unit], to = files->slots.items[slot];
        cost += (to.x - from.x) * (to.x - from.x) + (to.z - from.z) * (to.z - from.z);
    }
    json_end_array(&out);
    json_number(&out, "cost", cost);
    json_number(&out, "seconds", result->seconds);
    json_end_object(&out);
    puts("");
}

static bool assign(void *context, char **paths, problem_t *error) {
    const assign_request_t *request = context;
    ty_assignment_method method = request->fast ? TY_ASSIGN_FAST : TY_ASSIGN_OPTIMAL;
    point_files_t files;
    matching_t result = {0};
    bool matched = read_point_files(paths, &files, error) &&
                   match_points(&files, method, (ty_parallel){0}, &result, error);
    if (matched && request->as_json) {
        print_json(&result, &files);
    } else if (matched) {
        print_csv(&result, files.units.count);
    }
    free(result.slots);
    free_point_files(&files);
    return matched;
}

int run_assign(int argc, char **argv) {
    static const command_t definition = {.help = help,
                                         .options = options,
                                         .operands = "UNITS.csv and SLOTS.csv",
                                         .operand_count = 2,
                                         .take_option = take_option,
                                         .run = assign};
    return run_command(&definition, &(assign_request_t){0}, argc, argv);
}
