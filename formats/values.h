// Values as people type them: numbers, seeds, choices and NAME=VALUE.
#ifndef FORMATS_VALUES_H
#define FORMATS_VALUES_H

#include "formats/problem.h"
#include "tiltyard/parameter.h"

enum {
    MAX_SETTINGS = 64 ///< Given together: on a command line, in a link or in a script's tick.
};

typedef struct setting {
    const char *name, *value;
} setting_t;

/// Splits NAME=VALUE in place, dropping spaces around each and quotes around the value. The name
/// is put in lower case.
bool parse_setting(char *text, setting_t *out, problem_t *error);

// Each of these names `name` and what it expected when it fails.

/// A finite decimal from `min` to `max`. A decimal comma is read where it cannot be a thousands
/// separator.
bool parse_number(const char *name, const char *text, double min, double max, double *out,
                  problem_t *error);
bool parse_whole(const char *name, const char *text, int min, int max, int *out, problem_t *error);
/// Any whole number that fits in 64 bits.
bool parse_seed(const char *name, const char *text, uint64_t *out, problem_t *error);
/// One of `count` words, in any letter case.
bool parse_choice(const char *name, const char *text, const char *const *words, int count, int *out,
                  problem_t *error);
/// Into the struct at `values`. A switch also takes on, off, yes, no, true and false.
bool parse_parameter(const ty_parameter *parameter, const char *text, void *values,
                     problem_t *error);

/// Adds ", name" for each name of the table to the message, with no comma after a colon.
void list_parameters(ty_parameter_span table, problem_t *error);

enum {
    PARAMETER_TEXT_SIZE = 24
};

/// Writes a short text that parse_parameter reads back to the same bits, and returns `text`.
const char *format_parameter(const ty_parameter *parameter, const void *values,
                             char text[PARAMETER_TEXT_SIZE]);

#endif
