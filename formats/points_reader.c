// The points reader. libcsv splits the rows; this file finds where the table starts, which
// separator and columns it has, and that its numbers can mean only one thing.
#include "formats/points_reader.h"

#include "formats/cell_number.h"
#include "formats/lines.h"
#include "tiltyard/base.h"

#include <csv.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    MAX_TITLE_LINES = 100,
    MAX_ROW_BYTES = 2 * MAX_LINE_BYTES,
    MAX_FILE_LINES = 4 * MAX_POINTS,
    NO_COLUMN = -1
};

/// In the order tried. A comma comes after those that leave it free to be a decimal mark.
static const char separators[] = "\t;|, ";

typedef struct csv_row {
    char text[MAX_ROW_BYTES]; ///< The cells, each ending in a zero byte.
    size_t used;
    char *cells[MAX_ROW_BYTES];
    int count;
    int width; ///< The count without empty cells at the end.
    bool complete;
} csv_row;

typedef struct points_reader {
    struct csv_parser parser;
    csv_row row;
    char line[MAX_LINE_BYTES + 2];
    int line_number, row_line;
    size_t row_bytes; ///< Fed to the parser since the last complete row.

    char separator; ///< Zero until the table has started.
    int x_column, z_column, width;
    int title_lines, first_title_line;

    char mark; ///< The file's decimal mark, once one is seen.
    int mark_line;
    bool mark_is_sure;

    point_list points;
    int capacity;
} points_reader;

static void take_cell(void *text, size_t length, void *context) {
    points_reader *reader = context;
    csv_row *row = &reader->row;
    char *cell = row->text + row->used;
    cell[length] = '\0';
    cell = trim(length ? memcpy(cell, text, length) : cell);
    if (*cell || csv_get_delim(&reader->parser) != ' ') {
        row->used += length + 1;
        row->cells[row->count++] = cell;
        row->width = *cell ? row->count : row->width;
    }
}

static void end_row(int terminator, void *context) {
    (void)terminator;
    ((points_reader *)context)->row.complete = true;
}

static void begin_row(points_reader *reader) {
    csv_row *row = &reader->row;
    row->used = reader->row_bytes = 0;
    row->count = row->width = 0;
    row->complete = false;
    reader->row_line = reader->line_number;
}

/// Adds a line to the row in hand, which stays incomplete if the line ends inside quotes.
static bool split_line(points_reader *reader, const char *line, problem *why) {
    size_t length = strlen(line);
    reader->row_bytes += length + 1;
    if (reader->row_bytes >= MAX_ROW_BYTES) {
        return bad_input(why, "a quote opens here and does not close within %d bytes",
                         MAX_ROW_BYTES);
    }
    bool split = csv_parse(&reader->parser, line, length, take_cell, end_row, reader) == length &&
                 csv_parse(&reader->parser, "\n", 1, take_cell, end_row, reader) == 1;
    return split || failure(why, "out of memory");
}

/// Whether the cell is the axis's letter in either case, perhaps with a unit in brackets.
static bool names_axis(const char *cell, const char *axis) {
    if (strncasecmp(cell, axis, 1) != 0) {
        return false;
    }
    char next = cell[1 + strspn(cell + 1, " ")];
    return next == '\0' || next == '(' || next == '[';
}

/// The first column from `start` on that the row names `axis`.
static int find_column(const csv_row *row, const char *axis, int start) {
    for (int i = start; i < row->width; i++) {
        if (names_axis(row->cells[i], axis)) {
            return i;
        }
    }
    return NO_COLUMN;
}

static const char *second_axis(const csv_row *row) {
    return find_column(row, "z", 0) == NO_COLUMN ? "y" : "z";
}

static bool is_header(const csv_row *row) {
    return find_column(row, "x", 0) != NO_COLUMN &&
           find_column(row, second_axis(row), 0) != NO_COLUMN;
}

static bool take_header(points_reader *reader, problem *why) {
    const csv_row *row = &reader->row;
    const char *axes[] = {"x", second_axis(row)};
    int *columns[] = {&reader->x_column, &reader->z_column};
    for (int i = 0; i < 2; i++) {
        *columns[i] = find_column(row, axes[i], 0);
        if (find_column(row, axes[i], *columns[i] + 1) != NO_COLUMN) {
            return bad_input(why, "two columns are called %s; rename one", axes[i]);
        }
    }
    reader->width = row->count;
    return true;
}

static bool is_number(const csv_row *row, int column) {
    cell_number number;
    return column < row->width && read_cell_number(row->cells[column], &number);
}

/// The first of two neighbouring cells that hold numbers.
static int find_number_pair(const csv_row *row) {
    for (int i = 0; i < row->width; i++) {
        if (is_number(row, i) && is_number(row, i + 1)) {
            return i;
        }
    }
    return NO_COLUMN;
}

static bool note_decimal_mark(points_reader *reader, cell_number number, const char *cell,
                              problem *why) {
    if (!number.mark) {
        return true;
    }
    if (!reader->mark) {
        reader->mark = number.mark;
        reader->mark_line = reader->row_line;
    }
    if (number.mark != reader->mark) {
        return bad_input(why,
                         "'%.60s' has '%c' where line %d has '%c'; use one decimal mark and no "
                         "thousands separator",
                         cell, number.mark, reader->mark_line, reader->mark);
    }
    // Semicolons are what spreadsheets use where the comma is the decimal mark.
    reader->mark_is_sure |= !number.doubtful || number.mark == '.' || reader->separator == ';';
    return true;
}

static bool read_coordinate(points_reader *reader, int column, const char *axis, double *out,
                            problem *why) {
    const char *cell = column < reader->row.count ? reader->row.cells[column] : "";
    cell_number number;
    if (!*cell) {
        return bad_input(why, "expected a number for %s in column %d, but it is empty", axis,
                         column + 1);
    }
    if (!read_cell_number(cell, &number) || fabs(number.value) > (double)TY_WORLD_LIMIT) {
        return bad_input(why, "%s must be a number from %g to %g, not '%.60s'", axis,
                         -(double)TY_WORLD_LIMIT, (double)TY_WORLD_LIMIT, cell);
    }
    *out = number.value;
    return note_decimal_mark(reader, number, cell, why);
}

static bool add_point(points_reader *reader, file_point point, problem *why) {
    point_list *points = &reader->points;
    if (points->count == MAX_POINTS) {
        return bad_input(why, "more than the limit of %d points", MAX_POINTS);
    }
    if (points->count == reader->capacity) {
        reader->capacity = 2 * reader->capacity + 1024;
        file_point *items = realloc(points->items, (size_t)reader->capacity * sizeof *items);
        if (!items) {
            return failure(why, "out of memory");
        }
        points->items = items;
    }
    points->items[points->count++] = point;
    return true;
}

static bool take_point(points_reader *reader, problem *why) {
    const csv_row *row = &reader->row;
    if (row->width == 0) {
        return true;
    }
    if (row->width > reader->width) {
        return bad_input(why, "expected %d columns, not %d%s", reader->width, row->width,
                         reader->separator == ',' ? "; decimal commas need quotes or semicolons"
                                                  : "");
    }
    file_point point = {0};
    return read_coordinate(reader, reader->x_column, "x", &point.x, why) &&
           read_coordinate(reader, reader->z_column, "z", &point.z, why) &&
           add_point(reader, point, why);
}

/// With no header to name the columns, the row must hold two numbers and no more.
static bool take_first_point(points_reader *reader, problem *why) {
    const csv_row *row = &reader->row;
    reader->x_column = find_number_pair(row);
    reader->z_column = reader->x_column + 1;
    reader->width = row->count;
    for (int i = 0; i < row->width; i++) {
        if (i != reader->x_column && i != reader->z_column && is_number(row, i)) {
            return bad_input(why, "there are more than two numbers; add a header that says "
                                  "which columns are x and z");
        }
    }
    return take_point(reader, why);
}

/// Text above a header is a title. Above bare numbers it may be a point with a slip in it.
static bool refuse_title(points_reader *reader, problem *why) {
    reader->row_line = reader->first_title_line;
    return bad_input(why, "expected a header that names the columns x and z, or two numbers");
}

/// Tries the line with each separator, as a header and as a point. If it is neither it is a title.
static bool look_for_table(points_reader *reader, const char *line, problem *why) {
    const csv_row *row = &reader->row;
    for (const char *separator = separators; *separator; separator++) {
        csv_set_delim(&reader->parser, (unsigned char)*separator);
        begin_row(reader);
        if (!split_line(reader, line, why)) {
            return false;
        }
        csv_fini(&reader->parser, take_cell, end_row, reader);
        if (row->width == 0) {
            return true;
        }
        if (is_header(row) && (*separator != ' ' || row->width <= 3 || !strpbrk(line, "\t;|,"))) {
            reader->separator = *separator;
            return take_header(reader, why);
        }
        if (!reader->title_lines && find_number_pair(row) != NO_COLUMN &&
            (*separator != ' ' || is_number(row, 0))) {
            reader->separator = *separator;
            return take_first_point(reader, why);
        }
    }
    if (reader->title_lines++ == 0) {
        reader->first_title_line = reader->line_number;
    }
    return reader->title_lines <= MAX_TITLE_LINES || refuse_title(reader, why);
}

/// Whether the line is empty, or a remark: a # with no separator or a space after it.
static bool says_nothing(const points_reader *reader, const char *line) {
    line += strspn(line, " \t");
    return !*line || (reader->separator && *line == '#' &&
                      (line[1] == ' ' || !strchr(line, reader->separator)));
}

static bool take_text_line(points_reader *reader, problem *why) {
    static const char byte_order_mark[] = "\ufeff";
    char *line = reader->line;
    if (strncmp(line, byte_order_mark, strlen(byte_order_mark)) == 0) {
        line += strlen(byte_order_mark);
    }
    if (reader->row.complete) {
        if (says_nothing(reader, line)) {
            return true;
        }
        begin_row(reader);
    }
    if (!reader->separator) {
        bool fine = look_for_table(reader, line, why);
        reader->row.complete = true;
        return fine;
    }
    return split_line(reader, line, why) && (!reader->row.complete || take_point(reader, why));
}

static bool check_ending(points_reader *reader, problem *why) {
    if (!reader->row.complete) {
        return bad_input(why, "a quote opens here and never closes");
    }
    if (!reader->separator) {
        return refuse_title(reader, why);
    }
    if (reader->mark && !reader->mark_is_sure) {
        reader->row_line = reader->mark_line;
        return bad_input(why, "the comma could be a decimal mark or a thousands separator; write "
                              "the numbers with a decimal point and no separators");
    }
    return true;
}

static bool read_table(points_reader *reader, FILE *file, problem *why) {
    reader->row.complete = true;
    reader->first_title_line = 1;
    while (!feof(file)) {
        reader->line_number++;
        if (reader->row.complete) {
            reader->row_line = reader->line_number;
        }
        if (reader->line_number > MAX_FILE_LINES) {
            return bad_input(why, "more than the limit of %d lines", MAX_FILE_LINES);
        }
        if (!take_line(file, reader->line, why) || !take_text_line(reader, why)) {
            return false;
        }
    }
    return check_ending(reader, why);
}

bool read_points(FILE *file, const char *name, point_list *out, problem *why) {
    *out = (point_list){0};
    points_reader *reader = calloc(1, sizeof *reader);
    if (!reader) {
        return failure(why, "out of memory");
    }
    csv_init(&reader->parser, 0);
    bool read = read_table(reader, file, why);
    if (read) {
        *out = reader->points;
    } else {
        problem_at(why, "%s:%d", name, reader->row_line);
        free(reader->points.items);
    }
    csv_free(&reader->parser);
    free(reader);
    return read;
}

bool read_points_at(const char *path, point_list *out, problem *why) {
    if (strcmp(path, "-") == 0) {
        return read_points(stdin, "standard input", out, why);
    }
    FILE *file = fopen(path, "rb");
    if (!file) {
        *out = (point_list){0};
        return bad_input(why, "cannot open %s: %s", path, strerror(errno));
    }
    bool read = read_points(file, path, out, why);
    fclose(file);
    return read;
}
