// Reading and writing the lines that several stored files have.
#include "app/file_format.h"

#include "app/strings.inc"
#include "formats/lines.h"

#include <limits.h>
#include <string.h>

const char *const MEDAL_NAMES[] = {"none", "bronze", "silver", "gold"};

void write_version(file_format_t format, FILE *file) {
    fprintf(file, "%s = %d\n", format.name, format.version);
}

bool check_version(file_format_t format, const char *text, problem_t *error) {
    int version;
    if (!parse_whole(format.name, text, 1, INT_MAX, &version, error)) {
        return false;
    }
    if (version > format.version) {
        bad_input(error, "it is from a later Tiltyard (format %d; this one reads up to %d)",
                  version, format.version);
        error->for_player = STR_FILE_FROM_LATER;
    }
    return version <= format.version;
}

bool file_has_format(const char *path, file_format_t format) {
    char line[MAX_LINE_BYTES + 1] = "";
    problem_t ignored;
    FILE *file = fopen(path, "rb");
    for (int i = 0; file && i < 20 && !strstr(line, "tiltyard_") && take_line(file, line, &ignored);
         i++) {
    }
    input_close(file);
    return strstr(line, format.name);
}

void write_parameters(const char *prefix, ty_parameter_span table, const void *values, FILE *file) {
    for (const ty_parameter *each = table.items; each < table.items + table.count; each++) {
        char text[PARAMETER_TEXT_SIZE];
        fprintf(file, "%s%s = %s\n", prefix, each->name, format_parameter(each, values, text));
    }
}

const char *after_prefix(const char *name, const char *prefix) {
    return strncmp(name, prefix, strlen(prefix)) == 0 ? name + strlen(prefix) : NULL;
}

result_t result_of(outcome_t outcome) {
    result_t result = {outcome.scored, outcome.scored ? outcome.score : 0, outcome.medal};
    memcpy(result.scores, outcome.scores, sizeof result.scores);
    return result;
}

bool results_are_equal(result_t a, result_t b) {
    bool equal = a.scored == b.scored && a.score == b.score && a.medal == b.medal;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        equal &= a.scores[seat] == b.scores[seat];
    }
    return equal;
}

bool parse_medal(const char *text, medal_t *out, problem_t *error) {
    int index = 0;
    bool parsed = parse_choice("the medal", text, MEDAL_NAMES, MEDAL_GOLD + 1, &index, error);
    *out = (medal_t)index;
    return parsed;
}

bool parse_score(const char *text, double *out, problem_t *error) {
    return parse_number("the score", text, -1e9, 1e9, out, error);
}

bool parse_switch(setting_t pair, bool *out, problem_t *error) {
    const ty_parameter parameter = {.name = pair.name, .kind = TY_PARAMETER_SWITCH, .max = 1};
    return parse_parameter(&parameter, pair.value, out, error);
}
