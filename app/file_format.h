// What the stored text files share: a version line, tables of values, and results.
#ifndef APP_FILE_FORMAT_H
#define APP_FILE_FORMAT_H

#include "formats/values.h"
#include "games/outcome.h"

#include <stdio.h>

/// A file's first line is `name = version`.
typedef struct file_format {
    const char *name;
    int version;
} file_format_t;

/// What is kept of a round that has been played.
typedef struct result {
    bool scored;
    double score; ///< 0 if it is not scored.
    medal_t medal;
    double scores[MAX_PLAYERS]; ///< By seat, with several players; otherwise zeros.
} result_t;

void write_version(file_format_t format, FILE *file);
/// Fails on a version later than ours.
bool check_version(file_format_t format, const char *text, problem_t *error);
/// Whether the file's first lines name this format.
bool file_has_format(const char *path, file_format_t format);

/// One `prefixname = value` line for each of the table's values.
void write_parameters(const char *prefix, ty_parameter_span table, const void *values, FILE *file);
/// What follows `prefix` in `name`, or null if it does not start so.
const char *after_prefix(const char *name, const char *prefix);

extern const char *const MEDAL_NAMES[MEDAL_GOLD + 1];
result_t result_of(outcome_t outcome);
bool results_are_equal(result_t a, result_t b);
bool parse_medal(const char *text, medal_t *out, problem_t *error);
bool parse_score(const char *text, double *out, problem_t *error);
bool parse_switch(setting_t pair, bool *out, problem_t *error);

#endif
