// RFC 4180, read leniently: a quote that neither opens nor closes a cell is part of its text.
#include "formats/csv_row.h"

#include <string.h>

/// Each cell used up a separator or a line's end, so its zero byte always has room.
static void end_cell(csv_row_t *row) {
    row->text_used = row->state == CSV_AFTER_QUOTE ? row->last_quote : row->text_used;
    row->text[row->text_used++] = '\0';
    char *cell = trim(row->text + row->cell_start);
    if (*cell || row->separator != ' ') {
        row->cells[row->count++] = cell;
        row->width = *cell ? row->count : row->width;
    }
    row->cell_start = row->text_used;
    row->state = CSV_BEFORE_CELL;
}

static void take_byte(csv_row_t *row, char byte) {
    bool is_space = byte == ' ' || byte == '\t';
    if (row->state != CSV_QUOTED && (byte == row->separator || byte == '\n')) {
        end_cell(row);
        row->open = byte != '\n';
        return;
    }
    if (row->state == CSV_BEFORE_CELL && (is_space || byte == '"')) {
        row->state = is_space ? CSV_BEFORE_CELL : CSV_QUOTED;
        return;
    }
    if (row->state == CSV_AFTER_QUOTE && byte == '"' && row->last_quote + 1 == row->text_used) {
        row->state = CSV_QUOTED; // Two quotes stand for one.
        return;
    }
    if (row->state == CSV_BEFORE_CELL) {
        row->state = CSV_PLAIN;
    } else if (row->state != CSV_PLAIN && !is_space) {
        row->state = byte == '"' ? CSV_AFTER_QUOTE : CSV_QUOTED;
        row->last_quote = row->text_used;
    }
    row->text[row->text_used++] = byte;
}

bool csv_row_add_line(csv_row_t *row, const char *line, char separator, problem_t *error) {
    if (!row->open) {
        row->text_used = row->cell_start = row->bytes_fed = 0;
        row->count = row->width = 0;
        row->open = true;
        row->separator = separator;
    }
    row->bytes_fed += strlen(line) + 1;
    if (row->bytes_fed >= MAX_ROW_BYTES) {
        return bad_input(error, "a quote opens here and does not close within %d bytes",
                         MAX_ROW_BYTES);
    }
    for (; *line; line++) {
        take_byte(row, *line);
    }
    take_byte(row, '\n');
    return true;
}

void csv_row_close(csv_row_t *row) {
    if (row->state != CSV_BEFORE_CELL) {
        end_cell(row);
    }
    row->open = false;
}
