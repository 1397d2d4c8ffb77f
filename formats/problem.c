// Composing and printing error lines.
#include "formats/problem.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/// Formats the calling function's arguments into its message, from byte `start` on.
#define FORMAT_FROM(start)                                                               \
    va_list arguments;                                                                   \
    va_start(arguments, format);                                                         \
    vsnprintf(why->message + (start), sizeof why->message - (start), format, arguments); \
    va_end(arguments)

bool bad_input(problem *why, const char *format, ...) {
    why->exit_code = EXIT_BAD_INPUT;
    FORMAT_FROM(0);
    return false;
}

bool failure(problem *why, const char *format, ...) {
    why->exit_code = EXIT_FAILURE;
    FORMAT_FROM(0);
    return false;
}

bool problem_at(problem *why, const char *format, ...) {
    problem cause = *why;
    FORMAT_FROM(0);
    problem_append(why, ": %s", cause.message);
    return false;
}

void problem_append(problem *why, const char *format, ...) {
    size_t length = strlen(why->message);
    FORMAT_FROM(length);
}

int problem_report(const problem *why) {
    // Quoted input may hold control characters, which would break the line or drive a terminal.
    problem shown = *why;
    for (char *c = shown.message; *c; c++) {
        if ((unsigned char)*c < ' ' || *c == '\x7f') {
            *c = '?';
        }
    }
    fprintf(stderr, "tiltyard: %s\n", shown.message);
    return why->exit_code;
}
