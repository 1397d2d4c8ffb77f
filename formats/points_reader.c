// The points reader. It finds where the table starts and which separator and columns it has, and
// checks that its numbers can mean only one thing.
#include "formats/points_reader.h"

#include "formats/cell_number.h"
#include "formats/csv_row.h"
#include "tiltyard/base.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    MAX_TITLE_LINES = 100,
    MAX_FILE_LINES = 4 * MAX_POINTS,
    MAX_FILE_MEGABYTES = 256,
    NO_COLUMN = -1
};

/// In the order tried. A comma comes after those that leave it free to be a decimal mark.
#define CELL_MARKS "\t;|,"
static const char separators[] = CELL_MARKS " ";

/// What spreadsheets call a row that is worked out from the others.
static const char *const summary_names[] = {"total",   "totals", "subtotal", "grand total", "sum",
                                            "average", "mean",   "合计",     "总计"};

typedef struct points_reader {
    csv_row_t row;
    char line[MAX_LINE_BYTES + 1];
    int line_number, row_line;

    char separator; ///< Zero until the table has started.
    int x_column, z_column, width;
    int title_lines;
    int suspect_line; ///< The first title that may be a broken point or an unknown header, or 0.
    char suspect[61];

    char mark; ///< The file's decimal mark, once one is seen.
    int mark_line;
    bool mark_is_sure;

    point_list_t points;
} points_reader_t;

/// Whether the cell is the axis's letter in either case, perhaps with a unit in brackets.
static bool names_axis(const char *cell, const char *axis) {
    if (strncasecmp(cell, axis, 1) != 0) {
        return false;
    }
    char next = cell[1 + strspn(cell + 1, " ")];
    return next == '\0' || next == '(' || next == '[';
}

/// The first column from `start` on that the row names `axis`.
static int find_column(const csv_row_t *row, const char *axis, int start) {
    for (int i = start; i < row->width; i++) {
        if (names_axis(row->cells[i], axis)) {
            return i;
        }
    }
    return NO_COLUMN;
}

static const char *second_axis(const csv_row_t *row) {
    return find_column(row, "z", 0) == NO_COLUMN ? "y" : "z";
}

static bool is_header(const csv_row_t *row) {
    return find_column(row, "x", 0) != NO_COLUMN &&
           find_column(row, second_axis(row), 0) != NO_COLUMN;
}

static bool take_header(points_reader_t *reader, problem_t *error) {
    const csv_row_t *row = &reader->row;
    const char *axes[] = {"x", second_axis(row)};
    int *columns[] = {&reader->x_column, &reader->z_column};
    for (int i = 0; i < 2; i++) {
        *columns[i] = find_column(row, axes[i], 0);
        if (find_column(row, axes[i], *columns[i] + 1) != NO_COLUMN) {
            return bad_input(error, "two columns are called %s; rename one", axes[i]);
        }
    }
    reader->width = row->count;
    return true;
}

static bool is_number(const csv_row_t *row, int column) {
    cell_number_t number;
    return column < row->width && read_cell_number(row->cells[column], &number);
}

/// The first of two neighbouring cells that hold numbers.
static int find_number_pair(const csv_row_t *row) {
    for (int i = 0; i < row->width; i++) {
        if (is_number(row, i) && is_number(row, i + 1)) {
            return i;
        }
    }
    return NO_COLUMN;
}

static bool note_decimal_mark(points_reader_t *reader, cell_number_t number, const char *cell,
                              problem_t *error) {
    if (!number.mark) {
        return true;
    }
    if (!reader->mark) {
        reader->mark = number.mark;
        reader->mark_line = reader->row_line;
    }
    if (number.mark != reader->mark) {
        return bad_input(error,
                         "'%.60s' has '%c' where line %d has '%c'; use one decimal mark and no "
                         "thousands separator",
                         cell, number.mark, reader->mark_line, reader->mark);
    }
    // Semicolons are what spreadsheets use where the comma is the decimal mark.
    reader->mark_is_sure |= !number.ambiguous || number.mark == '.' || reader->separator == ';';
    return true;
}

static bool read_coordinate(points_reader_t *reader, int column, const char *axis, double *out,
                            problem_t *error) {
    const char *cell = column < reader->row.count ? reader->row.cells[column] : "";
    cell_number_t number;
    if (!*cell) {
        return bad_input(error, "expected a number for %s in column %d, but it is empty", axis,
                         column + 1);
    }
    if (!read_cell_number(cell, &number) || fabs(number.value) > (double)TY_WORLD_LIMIT) {
        return bad_input(error, "%s must be a number from %g to %g, not '%.60s'", axis,
                         -(double)TY_WORLD_LIMIT, (double)TY_WORLD_LIMIT, cell);
    }
    *out = number.value;
    return note_decimal_mark(reader, number, cell, error);
}

static bool add_point(points_reader_t *reader, file_point_t point, problem_t *error) {
    if (reader->points.count == MAX_POINTS) {
        return bad_input(error, "more than the limit of %d points", MAX_POINTS);
    }
    if (!ARRAY_RESERVE(&reader->points, 1)) {
        return failure(error, "out of memory");
    }
    ARRAY_PUSH(&reader->points, point);
    return true;
}

static const char *find_summary_name(const points_reader_t *reader) {
    for (int i = 0; i < reader->row.width; i++) {
        bool is_label = i != reader->x_column && i != reader->z_column;
        for (int k = 0; is_label && k < TY_COUNT_OF(summary_names); k++) {
            if (strcasecmp(reader->row.cells[i], summary_names[k]) == 0) {
                return reader->row.cells[i];
            }
        }
    }
    return NULL;
}

static bool take_point(points_reader_t *reader, problem_t *error) {
    const csv_row_t *row = &reader->row;
    if (row->width == 0) {
        return true;
    }
    if (row->width > reader->width) {
        return bad_input(error, "expected %d columns, not %d%s", reader->width, row->width,
                         reader->separator == ',' ? "; decimal commas need quotes or semicolons"
                                                  : "");
    }
    const char *summary = find_summary_name(reader);
    if (summary) {
        return bad_input(error, "'%s' looks like a summary, not a point; remove or rename the row",
                         summary);
    }
    file_point_t point = {0};
    return read_coordinate(reader, reader->x_column, "x", &point.x, error) &&
           read_coordinate(reader, reader->z_column, "z", &point.z, error) &&
           add_point(reader, point, error);
}

/// With no header to name the columns, the row must hold two numbers and no more.
static bool take_first_point(points_reader_t *reader, problem_t *error) {
    const csv_row_t *row = &reader->row;
    reader->x_column = find_number_pair(row);
    reader->z_column = reader->x_column + 1;
    reader->width = row->count;
    for (int i = 0; i < row->width; i++) {
        if (i != reader->x_column && i != reader->z_column && is_number(row, i)) {
            return bad_input(error, "there are more than two numbers; add a header that says "
                                    "which columns are x and z");
        }
    }
    return take_point(reader, error);
}

static bool refuse_title(points_reader_t *reader, problem_t *error) {
    bad_input(error, "expected a header that names the columns x and z, or two numbers");
    if (reader->suspect_line) {
        reader->row_line = reader->suspect_line;
        problem_append(error, ", not '%s'", reader->suspect);
    }
    return false;
}

/// A # starts a comment, unless it looks like the first cell of a row, as in "#7,1,2".
static bool is_comment(const char *line) {
    return *line == '#' && (line[1] == ' ' || !strpbrk(line, CELL_MARKS));
}

/// Any text above a header is a title. Above bare numbers, only text that is plainly no row is.
static void note_title(points_reader_t *reader, const char *line) {
    bool plain = is_comment(line) || strncasecmp(line, "sep=", 4) == 0 ||
                 (!strpbrk(line, CELL_MARKS) && !strchr("+-.0123456789", line[strspn(line, " ")]));
    if (!plain && !reader->suspect_line) {
        reader->suspect_line = reader->line_number;
        snprintf(reader->suspect, sizeof reader->suspect, "%.60s", line);
    }
}

static bool is_blank(const char *line) {
    return line[strspn(line, " \t")] == '\0';
}

static bool is_point(const csv_row_t *row) {
    return find_number_pair(row) != NO_COLUMN;
}

static bool is_empty(const csv_row_t *row) {
    return row->width == 0;
}

/// The first separator that makes the line pass the test, or zero. The row is left split by it.
static char find_separator(csv_row_t *row, const char *line, bool (*test)(const csv_row_t *)) {
    for (const char *separator = separators; *separator; separator++) {
        problem_t unused; // Only memory can fail here, and the next row will report that.
        bool split = csv_row_add_line(row, line, *separator, &unused);
        csv_row_close(row);
        if (split && test(row)) {
            return *separator;
        }
    }
    return 0;
}

/// A header may be written as a comment, as NumPy does.
static const char *without_comment_mark(const char *line) {
    return *line == '#' && (line[1] == ' ' || isalpha((unsigned char)line[1])) ? line + 1 : line;
}

/// Before the table starts, a line is empty, the first point or a title.
static bool look_for_table(points_reader_t *reader, const char *line, problem_t *error) {
    if (find_separator(&reader->row, line, is_empty)) {
        return true;
    }
    char separator = find_separator(&reader->row, line, is_point);
    if (!separator || is_comment(line) || reader->suspect_line ||
        (separator == ' ' && !is_number(&reader->row, 0))) {
        note_title(reader, line);
        return true;
    }
    reader->separator = separator;
    return take_first_point(reader, error);
}

static bool take_text_line(points_reader_t *reader, const char *line, problem_t *error) {
    csv_row_t *row = &reader->row;
    if (!row->open && is_blank(line)) {
        return true;
    }
    // Until the first point, a later header wins: the earlier one was a title that named the axes.
    if (!row->open && reader->points.count == 0 && ++reader->title_lines <= MAX_TITLE_LINES) {
        char separator = find_separator(row, without_comment_mark(line), is_header);
        if (separator && !(reader->separator && is_comment(line))) {
            reader->separator = separator;
            return take_header(reader, error);
        }
        if (!reader->separator) {
            return look_for_table(reader, line, error);
        }
    }
    if (!reader->separator) {
        return refuse_title(reader, error);
    }
    if (!row->open && is_comment(line)) {
        return true;
    }
    return csv_row_add_line(row, line, reader->separator, error) &&
           (row->open || take_point(reader, error));
}

static const char *without_byte_order_mark(const char *line) {
    static const char mark[] = "\ufeff";
    return strncmp(line, mark, strlen(mark)) == 0 ? line + strlen(mark) : line;
}

static bool check_ending(points_reader_t *reader, problem_t *error) {
    if (reader->row.open) {
        return bad_input(error, "a quote opens here and never closes");
    }
    if (!reader->separator) {
        return refuse_title(reader, error);
    }
    if (reader->mark && !reader->mark_is_sure) {
        reader->row_line = reader->mark_line;
        return bad_input(error, "the comma could be a decimal mark or a thousands separator; write "
                                "the numbers with a decimal point and no separators");
    }
    return true;
}

static bool read_table(points_reader_t *reader, FILE *file, problem_t *error) {
    for (size_t bytes = 0; !feof(file); bytes += strlen(reader->line) + 1) {
        reader->line_number++;
        if (!reader->row.open) {
            reader->row_line = reader->line_number;
        }
        if (reader->line_number > MAX_FILE_LINES) {
            return bad_input(error, "more than the limit of %d lines", MAX_FILE_LINES);
        }
        if (bytes >> 20 >= MAX_FILE_MEGABYTES) {
            return bad_input(error, "more than the limit of %d MiB", MAX_FILE_MEGABYTES);
        }
        if (!take_line(file, reader->line, error) ||
            !take_text_line(reader, without_byte_order_mark(reader->line), error)) {
            return false;
        }
    }
    return check_ending(reader, error);
}

bool read_points(FILE *file, const char *name, point_list_t *out, problem_t *error) {
    *out = (point_list_t){0};
    points_reader_t *reader = calloc(1, sizeof *reader);
    if (!reader) {
        return failure(error, "out of memory");
    }
    csv_row_init(&reader->row);
    bool read = read_table(reader, file, error);
    if (read) {
        *out = reader->points;
    } else {
        problem_at(error, "%s:%d", name, reader->row_line);
        ARRAY_FREE(&reader->points);
    }
    csv_row_free(&reader->row);
    free(reader);
    return read;
}

bool read_points_at(const char *path, point_list_t *out, problem_t *error) {
    *out = (point_list_t){0};
    FILE *file = input_open(path, error);
    bool read = file && read_points(file, input_name(path), out, error);
    input_close(file);
    return read;
}
