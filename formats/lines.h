// The one reader of line-by-line text: scripts, replays, settings and records.
#ifndef FORMATS_LINES_H
#define FORMATS_LINES_H

#include "formats/problem.h"

#include <stdio.h>

/// Longer lines are refused. The longest that we write is a replay's mask.
enum {
    MAX_LINE_BYTES = 32768
};

/// Takes one line, which it may change. Returns false with `error` filled to stop.
typedef bool line_handler_t(void *context, char *line, int number, problem_t *error);

/// Calls `handle` for each line of UTF-8 that says something, without its outer spaces and any
/// comment (from a # that is not in a quoted value). Lines may end in LF, CRLF or CR, a byte order
/// mark is skipped, and typographic spaces and minus signs become plain ones. A failure's message
/// gets `name` and the line's number before it.
bool read_lines(FILE *file, const char *name, line_handler_t *handle, void *context,
                problem_t *error);

/// The same for a path, where "-" is standard input.
bool read_lines_at(const char *path, line_handler_t *handle, void *context, problem_t *error);

/// Opens a file to read, where "-" is standard input. Null on failure.
FILE *input_open(const char *path, problem_t *error);
/// Null is fine.
void input_close(FILE *file);

/// What messages call the file at this path.
const char *input_name(const char *path);

/// Reads the next line as it stands, without its ending. It is the last once `feof(file)`.
bool take_line(FILE *file, char line[MAX_LINE_BYTES + 1], problem_t *error);

/// Cuts the spaces from both ends, in place.
char *trim(char *text);

/// Cuts off and returns the next word of `*rest`; "" when there is none.
char *next_word(char **rest);

#endif
