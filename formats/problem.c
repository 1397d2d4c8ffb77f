// Composing and printing error lines.
#include "formats/problem.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/// Formats the calling function's arguments into its message, from byte `start` on.
#define FORMAT_FROM(start)                                                                   \
    va_list arguments;                                                                       \
    va_start(arguments, format);                                                             \
    vsnprintf(error->message + (start), sizeof error->message - (start), format, arguments); \
    va_end(arguments)

bool bad_input(problem_t *error, const char *format, ...) {
    error->exit_code = EXIT_BAD_INPUT;
    error->for_player = NULL;
    FORMAT_FROM(0);
    return false;
}

bool failure(problem_t *error, const char *format, ...) {
    error->exit_code = EXIT_FAILURE;
    error->for_player = NULL;
    FORMAT_FROM(0);
    return false;
}

bool problem_at(problem_t *error, const char *format, ...) {
    problem_t cause = *error;
    FORMAT_FROM(0);
    problem_append(error, ": %s", cause.message);
    return false;
}

void problem_append(problem_t *error, const char *format, ...) {
    size_t length = strlen(error->message);
    FORMAT_FROM(length);
}

int problem_report(const problem_t *error) {
    // Quoted input may hold control characters, which would break the line or drive a terminal.
    problem_t shown = *error;
    for (char *c = shown.message; *c; c++) {
        if ((unsigned char)*c < ' ' || *c == '\x7f') {
            *c = '?';
        }
    }
    fprintf(stderr, "tiltyard: %s\n", shown.message);
    return error->exit_code;
}
