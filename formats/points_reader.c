// The points reader. It finds where the table starts and which separator and columns it has, and
// tells rows from titles, headers and comments.
#include "formats/points_reader.h"

#include "formats/cell_number.h"
#include "formats/coordinates.h"
#include "formats/csv_row.h"
#include "tiltyard/base.h"

#include <ctype.h>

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
    int y_column; ///< NO_COLUMN unless either it or z could be up.
    up_axis_t up;
    bool has_goals; ///< Each row is a trip, with a second point in these columns.
    int goal_x_column, goal_y_column, goal_z_column;
    int title_lines;
    int suspect_line; ///< The first title that may be a broken point or an unknown header, or 0.
    char suspect[61];

    int counting_line; ///< The first row's, if it is 0,1: what pandas calls columns with no names.
    int hash_label_line;    ///< The first row with a label such as "# 1", or 0.
    bool has_number_labels; ///< Some row starts with a number that is no coordinate.
    int comment_line;       ///< The first comment inside the table that has a digit, or 0.
    coordinates_t coordinates;
} points_reader_t;

/// Whether the cell is the axis's name in either case, perhaps with a unit in brackets. A goal's
/// may be written goal_x, goal x or goalX.
static bool names_axis(const char *cell, const char *axis) {
    const size_t goal = strlen("goal");
    if (strlen(axis) > 1) {
        if (strncasecmp(cell, axis, goal) != 0) {
            return false;
        }
        cell += goal + strspn(cell + goal, "_-. ");
        axis += goal + 1;
    }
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

static bool is_header(const csv_row_t *row) {
    return find_column(row, "x", 0) != NO_COLUMN &&
           (find_column(row, "y", 0) != NO_COLUMN || find_column(row, "z", 0) != NO_COLUMN);
}

/// Finds the columns of one point, from the names of its three axes.
static bool find_axes(const points_reader_t *reader, const char *const *axes, int *x, int *y,
                      int *z, problem_t *error) {
    const csv_row_t *row = &reader->row;
    int columns[3];
    for (int i = 0; i < 3; i++) {
        columns[i] = find_column(row, axes[i], 0);
        if (find_column(row, axes[i], columns[i] + 1) != NO_COLUMN) {
            return bad_input(error, "two columns are called %s; rename one", axes[i]);
        }
    }
    bool y_is_ground = columns[2] == NO_COLUMN || (reader->up == UP_Z && columns[1] != NO_COLUMN);
    *x = columns[0];
    *y = y_is_ground || reader->up == UP_Y ? NO_COLUMN : columns[1];
    *z = columns[y_is_ground ? 1 : 2];
    return (*x != NO_COLUMN && *z != NO_COLUMN) ||
           bad_input(error, "expected columns called %s and %s", axes[0], axes[2]);
}

static bool take_header(points_reader_t *reader, problem_t *error) {
    static const char *const axes[] = {"x", "y", "z", "goal_x", "goal_y", "goal_z"};
    reader->width = reader->row.count;
    if (!find_axes(reader, axes, &reader->x_column, &reader->y_column, &reader->z_column, error) ||
        (reader->has_goals && !find_axes(reader, axes + 3, &reader->goal_x_column,
                                         &reader->goal_y_column, &reader->goal_z_column, error))) {
        return false;
    }
    if (reader->has_goals && reader->goal_y_column == NO_COLUMN) {
        reader->y_column = NO_COLUMN;
    }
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

static const char *cell_at(const csv_row_t *row, int column) {
    return column < row->count ? row->cells[column] : "";
}

static bool starts_with_labels(const points_reader_t *reader) {
    return reader->x_column > 0 && reader->z_column > 0 && reader->y_column != 0 &&
           (!reader->has_goals || (reader->goal_x_column > 0 && reader->goal_z_column > 0));
}

static bool refuse_counting_row(points_reader_t *reader, int line, problem_t *error) {
    reader->row_line = line;
    return bad_input(error, "0 and 1 could be a point, or the names that pandas gives to columns; "
                            "start the file with a header that names x and z");
}

/// Pandas heads its index with an empty cell, so ",0,1" is a header if the next row has an index.
static bool settle_indexed_header(points_reader_t *reader, problem_t *error) {
    if (!reader->counting_line || !starts_with_labels(reader)) {
        return true;
    }
    int line = reader->counting_line;
    reader->counting_line = 0;
    if (is_number(&reader->row, 0)) {
        reader->coordinates.points.count = reader->coordinates.whole_count = 0;
    } else if (*reader->row.cells[0]) {
        return refuse_counting_row(reader, line, error);
    }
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

static bool add_point(points_reader_t *reader, int x, int y, int z, problem_t *error) {
    const csv_row_t *row = &reader->row;
    return coordinates_add(&reader->coordinates, cell_at(row, x),
                           reader->y_column == NO_COLUMN ? NULL : cell_at(row, y), cell_at(row, z),
                           reader->row_line, error);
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
    reader->has_number_labels |= starts_with_labels(reader) && is_number(row, 0);
    return settle_indexed_header(reader, error) &&
           add_point(reader, reader->x_column, reader->y_column, reader->z_column, error) &&
           (!reader->has_goals || add_point(reader, reader->goal_x_column, reader->goal_y_column,
                                            reader->goal_z_column, error));
}

static int count_numbers_a_row(const points_reader_t *reader) {
    return reader->has_goals ? 4 : 2;
}

static const char *name_columns(const points_reader_t *reader) {
    return reader->has_goals ? "x, z, goal_x and goal_z" : "x and z";
}

/// With no header to name the columns, the row must hold its numbers and no more.
static bool take_first_point(points_reader_t *reader, problem_t *error) {
    const csv_row_t *row = &reader->row;
    int first = find_number_pair(row), end = first + count_numbers_a_row(reader);
    reader->x_column = first;
    reader->z_column = first + 1;
    reader->goal_x_column = first + 2;
    reader->goal_z_column = first + 3;
    reader->width = row->count;
    bool counts = true;
    for (int i = 0; i < row->width || i < end; i++) {
        bool is_wanted = i >= first && i < end;
        if (is_number(row, i) != is_wanted) {
            return bad_input(
                error, "there are %s than %s numbers; add a header that says which columns are %s",
                is_wanted ? "fewer" : "more", reader->has_goals ? "four" : "two",
                name_columns(reader));
        }
        counts &= !is_wanted || strcmp(row->cells[i], (char[]){(char)('0' + i - first), 0}) == 0;
    }
    if (!take_point(reader, error)) {
        return false;
    }
    bool alone = row->width == end && (first == 0 || !*row->cells[0]);
    reader->counting_line = counts && alone ? reader->row_line : 0;
    return true;
}

static bool refuse_title(points_reader_t *reader, problem_t *error) {
    bad_input(error, "expected a header that names the columns %s, or %s numbers",
              name_columns(reader), reader->has_goals ? "four" : "two");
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

/// Whether a comment could instead be a row with a label such as "# 1".
static bool starts_with_hash_label(const char *line) {
    return *line == '#' && isdigit((unsigned char)line[1 + strspn(line + 1, " ")]);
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
        problem_t unused; // One line alone always fits a row.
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
    bool labelled = starts_with_hash_label(line) && find_number_pair(&reader->row) == 1;
    if (!separator || (is_comment(line) && !labelled) || reader->suspect_line ||
        (separator == ' ' && !is_number(&reader->row, 0))) {
        note_title(reader, line);
        return true;
    }
    reader->separator = separator;
    return take_first_point(reader, error);
}

static bool take_comment(points_reader_t *reader, const char *line, problem_t *error) {
    csv_row_t *row = &reader->row;
    bool is_row = starts_with_labels(reader) && starts_with_hash_label(line) &&
                  csv_row_add_line(row, line, reader->separator, error);
    csv_row_close(row);
    is_row = is_row && row->width <= reader->width && is_number(row, reader->x_column) &&
             is_number(row, reader->z_column);
    int *first = is_row ? &reader->hash_label_line : &reader->comment_line;
    if (!*first && (is_row || strpbrk(line, "0123456789"))) {
        *first = reader->row_line;
    }
    return !is_row || take_point(reader, error);
}

static bool take_text_line(points_reader_t *reader, const char *line, problem_t *error) {
    csv_row_t *row = &reader->row;
    if (!row->open && is_blank(line)) {
        return true;
    }
    // Until the first point, a later header wins: the earlier one was a title that named the axes.
    if (!row->open && reader->coordinates.points.count == 0 &&
        ++reader->title_lines <= MAX_TITLE_LINES) {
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
        return take_comment(reader, line, error);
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
    coordinates_t *table = &reader->coordinates;
    int doubt = reader->has_number_labels ? reader->hash_label_line : 0;
    doubt = table->points.count == 0 && starts_with_labels(reader) ? reader->comment_line : doubt;
    if (doubt) {
        reader->row_line = doubt;
        return bad_input(error, "this could be a row or a comment; remove the # or the line");
    }
    // Pandas gives every float a decimal point, and only the names of its columns none.
    int numbers = count_numbers_a_row(reader);
    if (reader->counting_line && table->points.count > numbers / 2 &&
        table->whole_count == numbers) {
        return refuse_counting_row(reader, reader->counting_line, error);
    }
    return coordinates_finish(table, reader->separator, &reader->row_line, error);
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

static bool read_rows(FILE *file, const char *name, up_axis_t up, bool has_goals, point_list_t *out,
                      problem_t *error) {
    *out = (point_list_t){0};
    points_reader_t *reader = calloc(1, sizeof *reader);
    if (!reader) {
        return failure(error, "out of memory");
    }
    reader->up = up;
    reader->has_goals = has_goals;
    reader->y_column = NO_COLUMN;
    bool read = read_table(reader, file, error);
    if (read) {
        *out = reader->coordinates.points;
    } else {
        problem_at(error, reader->row_line ? "%s:%d" : "%s", name, reader->row_line);
        ARRAY_FREE(&reader->coordinates.points);
    }
    ARRAY_FREE(&reader->coordinates.ys);
    free(reader);
    return read;
}

bool read_points(FILE *file, const char *name, up_axis_t up, point_list_t *out, problem_t *error) {
    return read_rows(file, name, up, false, out, error);
}

bool read_point_pairs(FILE *file, const char *name, up_axis_t up, point_list_t *out,
                      problem_t *error) {
    return read_rows(file, name, up, true, out, error);
}

bool read_points_at(const char *path, up_axis_t up, point_list_t *out, problem_t *error) {
    *out = (point_list_t){0};
    FILE *file = input_open(path, error);
    bool read = file && read_points(file, input_name(path), up, out, error);
    input_close(file);
    return read;
}
