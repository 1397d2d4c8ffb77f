// tiltyard assign: who goes where.
#include "formats/json.h"
#include "tools/command.h"
#include "tools/matching.h"

#include <stdlib.h>

static const char usage[] =
    "Usage: tiltyard assign UNITS.csv SLOTS.csv [OPTIONS]\n"
    "\n"
    "Matches units to slots with the least sum of squared distances, and prints unit,slot,\n"
    "counting from 0. With unequal counts the smaller side is matched in full, and a spare unit\n"
    "has an empty slot.\n"
    "\n" POINT_FILES_HELP;

enum {
    FAST,
    JSON,
    UP,
    OPTION_COUNT
};

static const option_spec_t options[OPTION_COUNT] = {
    [FAST] = {"fast", NULL, "stop within 2% of the least sum, as large armies do"},
    [UP] = UP_OPTION,
    [JSON] = {"json", NULL, "print slots, cost and seconds (solving, on one thread)"},
};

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

static bool assign(const arguments_t *arguments, problem_t *error) {
    ty_assignment_method method = arguments->values[FAST] ? TY_ASSIGN_FAST : TY_ASSIGN_OPTIMAL;
    point_files_t files;
    matching_t result = {0};
    bool matched = read_point_files(arguments->operands, arguments->values[UP], &files, error) &&
                   match_points(&files, method, (ty_parallel){0}, &result, error);
    if (matched && arguments->values[JSON]) {
        print_json(&result, &files);
    } else if (matched) {
        print_csv(&result, files.units.count);
    }
    free(result.slots);
    free_point_files(&files);
    return matched;
}

const command_t assign_command = {
    .name = "assign",
    .summary = "Match units to slots with the least walking",
    .usage = usage,
    .options = options,
    .option_count = OPTION_COUNT,
    .operands = "UNITS.csv and SLOTS.csv",
    .operand_count = 2,
    .run = assign,
};
