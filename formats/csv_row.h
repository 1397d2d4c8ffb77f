// Splitting lines of CSV into cells, with libcsv and in bounded memory. Desktop only.
#ifndef FORMATS_CSV_ROW_H
#define FORMATS_CSV_ROW_H

#include "formats/lines.h"

#include <csv.h>

enum {
    MAX_ROW_BYTES = 2 * MAX_LINE_BYTES
};

typedef struct csv_row {
    char *cells[MAX_ROW_BYTES]; ///< Without their quotes and outer spaces.
    int count;
    int width; ///< The count without empty cells at the end.
    bool open; ///< The last line ended inside quotes, so the next belongs to this row too.

    struct csv_parser parser;
    char text[MAX_ROW_BYTES];
    size_t text_used, bytes_fed;
} csv_row_t;

void csv_row_init(csv_row_t *row);
void csv_row_free(csv_row_t *row);

/// Starts a row with a line that is not blank, or goes on with one that is open. Where the
/// separator is a space, a run of them counts as one.
bool csv_row_add_line(csv_row_t *row, const char *line, char separator, problem_t *error);

/// Ends an open row as if its quote had closed.
void csv_row_close(csv_row_t *row);

#endif
