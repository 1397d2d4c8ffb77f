// What went wrong, as the one line that the user reads and the exit code that goes with it.
#ifndef FORMATS_PROBLEM_H
#define FORMATS_PROBLEM_H

#include <stdbool.h>

enum {
    EXIT_BAD_INPUT = 2
};

typedef struct problem {
    int exit_code;
    char message[768];
    const char *for_player; ///< The same in a player's words, for ui_string; or null.
} problem_t;

#define PROBLEM_PRINTF __attribute__((format(printf, 2, 3)))

/// These three return false, so that a caller can `return bad_input(why, ...)`.
bool bad_input(problem_t *error, const char *format, ...) PROBLEM_PRINTF; ///< Exit code 2.
bool failure(problem_t *error, const char *format, ...) PROBLEM_PRINTF;   ///< Exit code 1.
/// Puts a place, such as a file and line, before the message.
bool problem_at(problem_t *error, const char *format, ...) PROBLEM_PRINTF;

/// Adds to the end of the message.
void problem_append(problem_t *error, const char *format, ...) PROBLEM_PRINTF;

/// Prints the line to standard error and returns the exit code.
int problem_report(const problem_t *error);

#endif
