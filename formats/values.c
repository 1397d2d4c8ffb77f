// Parsing typed values, with messages that say what was expected.
#include "formats/values.h"

#include "formats/cell_number.h"
#include "formats/lines.h"

#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool parse_setting(char *text, setting_t *out, problem_t *error) {
    char *equals = strchr(text, '=');
    if (!equals) {
        return bad_input(error, "expected NAME=VALUE, not '%.60s'", text);
    }
    *equals = '\0';
    char *name = trim(text);
    for (char *c = name; *c; c++) {
        *c = (char)tolower((unsigned char)*c);
    }
    char *value = trim(equals + 1);
    size_t length = strlen(value);
    if (length >= 2 && strchr("\"'", value[0]) && value[length - 1] == value[0]) {
        value[length - 1] = '\0';
        value++;
    }
    *out = (setting_t){name, value};
    return true;
}

/// NaN for anything but a number. "1,500" could be 1.5 or 1500, so it is not one.
static double read_decimal(const char *text) {
    cell_number_t number;
    bool read = read_cell_number(text, &number) && !(number.ambiguous && number.mark == ',');
    return read ? number.value : (double)NAN;
}

static bool refuse_number(const char *name, const char *text, const char *kind, double min,
                          double max, problem_t *error) {
    bad_input(error, "%s must be %s from %.*g to %.*g, not '%.60s'", name, kind,
              min == floor(min) ? 12 : FLT_DIG, min, max == floor(max) ? 12 : FLT_DIG, max, text);
    if (strchr(text, ',')) {
        problem_append(error, "; write it with a decimal point and no separators");
    }
    return false;
}

bool parse_number(const char *name, const char *text, double min, double max, double *out,
                  problem_t *error) {
    double value = read_decimal(text);
    if (!(value >= min && value <= max)) {
        return refuse_number(name, text, "a number", min, max, error);
    }
    *out = value;
    return true;
}

bool parse_whole(const char *name, const char *text, int min, int max, int *out, problem_t *error) {
    double value = read_decimal(text);
    if (!(value >= min && value <= max) || value != floor(value)) {
        return refuse_number(name, text, "a whole number", min, max, error);
    }
    *out = (int)value;
    return true;
}

bool parse_seed(const char *name, const char *text, uint64_t *out, problem_t *error) {
    errno = 0;
    uint64_t value = strtoull(text, NULL, 10);
    if (!*text || text[strspn(text, "0123456789")] || errno) {
        return bad_input(error, "%s must be a whole number from 0 to %" PRIu64 ", not '%.60s'",
                         name, UINT64_MAX, text);
    }
    *out = value;
    return true;
}

bool parse_choice(const char *name, const char *text, const char *const *words, int count, int *out,
                  problem_t *error) {
    for (int i = 0; i < count; i++) {
        if (strcasecmp(text, words[i]) == 0) {
            *out = i;
            return true;
        }
    }
    bad_input(error, "%s must be ", name);
    for (int i = 0; i < count; i++) {
        problem_append(error, "%s%s", i == 0 ? "" : i + 1 < count ? ", " : " or ", words[i]);
    }
    problem_append(error, ", not '%.60s'", text);
    return false;
}

bool parse_parameter(const ty_parameter *parameter, const char *text, void *values,
                     problem_t *error) {
    static const char *const off_and_on[] = {"0", "1", "off", "on", "no", "yes", "false", "true"};
    if (parameter->kind == TY_PARAMETER_SWITCH) {
        int word = 0;
        return parse_choice(parameter->name, text, off_and_on, TY_COUNT_OF(off_and_on), &word,
                            error) &&
               !ty_parameter_set(parameter, values, word % 2).error;
    }
    if (ty_parameter_set(parameter, values, read_decimal(text)).error) {
        const char *kind = parameter->kind == TY_PARAMETER_WHOLE ? "a whole number" : "a number";
        return refuse_number(parameter->name, text, kind, (double)parameter->min,
                             (double)parameter->max, error);
    }
    return true;
}

void list_parameters(ty_parameter_span table, problem_t *error) {
    for (int i = 0; i < table.count; i++) {
        size_t length = strlen(error->message);
        bool first = length == 0 || error->message[length - 1] == ':';
        problem_append(error, "%s %s", first ? "" : ",", table.items[i].name);
    }
}

const char *format_parameter(const ty_parameter *parameter, const void *values,
                             char text[PARAMETER_TEXT_SIZE]) {
    double value = ty_parameter_get(parameter, values);
    snprintf(text, PARAMETER_TEXT_SIZE, "%.*g", FLT_DIG, value);
    if (parameter->kind != TY_PARAMETER_NUMBER || (float)strtod(text, NULL) != (float)value) {
        snprintf(text, PARAMETER_TEXT_SIZE, "%.*g",
                 parameter->kind == TY_PARAMETER_NUMBER ? FLT_DECIMAL_DIG : DBL_DIG, value);
    }
    return text;
}
