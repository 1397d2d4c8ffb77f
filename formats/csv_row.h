// Splitting lines of CSV into cells, in bounded memory.
#ifndef FORMATS_CSV_ROW_H
#define FORMATS_CSV_ROW_H

#include "formats/lines.h"

enum {
    MAX_ROW_BYTES = 2 * MAX_LINE_BYTES
};

typedef enum csv_state {
    CSV_BEFORE_CELL,
    CSV_PLAIN,
    CSV_QUOTED,
    CSV_AFTER_QUOTE, ///< It closes the cell if only spaces follow.
} csv_state_t;

/// Start it zeroed.
typedef struct csv_row {
    char *cells[MAX_ROW_BYTES]; ///< Without their quotes and outer spaces.
    int count;
    int width; ///< The count without empty cells at the end.
    bool open; ///< The last line ended inside quotes, so the next belongs to this row too.

    char separator;
    csv_state_t state;
    char text[MAX_ROW_BYTES];
    size_t text_used, cell_start, last_quote, bytes_fed;
} csv_row_t;

/// Starts a row with a line that is not blank, or goes on with one that is open. Where the
/// separator is a space, a run of them counts as one.
bool csv_row_add_line(csv_row_t *row, const char *line, char separator, problem_t *error);

/// Ends an open row as if its quote had closed.
void csv_row_close(csv_row_t *row);

#endif
