// Collecting libcsv's cells into a row.
#include "formats/csv_row.h"

#include <string.h>

void csv_row_init(csv_row_t *row) {
    csv_init(&row->parser, CSV_APPEND_NULL);
    row->open = false;
}

void csv_row_free(csv_row_t *row) {
    csv_free(&row->parser);
}

/// Each cell used up a separator or a line's end, so its zero byte always has room.
static void take_cell(void *text, size_t length, void *context) {
    csv_row_t *row = context;
    char *cell = trim(memcpy(row->text + row->text_used, text, length + 1));
    if (*cell || csv_get_delim(&row->parser) != ' ') {
        row->text_used += length + 1;
        row->cells[row->count++] = cell;
        row->width = *cell ? row->count : row->width;
    }
}

static void end_row(int terminator, void *context) {
    (void)terminator;
    ((csv_row_t *)context)->open = false;
}

bool csv_row_add_line(csv_row_t *row, const char *line, char separator, problem_t *error) {
    if (!row->open) {
        row->text_used = row->bytes_fed = 0;
        row->count = row->width = 0;
        row->open = true;
        csv_set_delim(&row->parser, (unsigned char)separator);
    }
    size_t length = strlen(line);
    row->bytes_fed += length + 1;
    if (row->bytes_fed >= MAX_ROW_BYTES) {
        return bad_input(error, "a quote opens here and does not close within %d bytes",
                         MAX_ROW_BYTES);
    }
    bool split = csv_parse(&row->parser, line, length, take_cell, end_row, row) == length &&
                 csv_parse(&row->parser, "\n", 1, take_cell, end_row, row) == 1;
    return split || failure(error, "out of memory");
}

void csv_row_close(csv_row_t *row) {
    csv_fini(&row->parser, take_cell, end_row, row);
    row->open = false;
}
