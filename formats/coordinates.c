// Reading coordinates, and refusing a table whose numbers could mean two things.
#include "formats/coordinates.h"

#include "formats/cell_number.h"
#include "tiltyard/base.h"

#include <math.h>

static bool read_coordinate(coordinates_t *table, const char *axis, const char *cell, int line,
                            double *out, problem_t *error) {
    cell_number_t number;
    if (!*cell) {
        return bad_input(error, "expected a number for %s, but its cell is empty", axis);
    }
    if (!read_cell_number(cell, &number) || fabs(number.value) > (double)TY_WORLD_LIMIT) {
        return bad_input(error, "%s must be a number from %g to %g, not '%.60s'", axis,
                         -(double)TY_WORLD_LIMIT, (double)TY_WORLD_LIMIT, cell);
    }
    if (number.mark && !table->mark) {
        table->mark = number.mark;
        table->mark_line = line;
    }
    if (number.mark && number.mark != table->mark) {
        return bad_input(error,
                         "'%.60s' has '%c' where line %d has '%c'; use one decimal mark and no "
                         "thousands separator",
                         cell, number.mark, table->mark_line, table->mark);
    }
    table->mark_is_sure |= number.mark && !number.ambiguous;
    table->whole_count += !number.mark;
    *out = number.value;
    return true;
}

bool coordinates_add(coordinates_t *table, const char *x, const char *y, const char *z, int line,
                     problem_t *error) {
    file_point_t point = {0};
    if (!read_coordinate(table, "x", x, line, &point.x, error) ||
        !read_coordinate(table, "z", z, line, &point.z, error)) {
        return false;
    }
    if (table->points.count == MAX_POINTS) {
        return bad_input(error, "more than the limit of %d points", MAX_POINTS);
    }
    if (!ARRAY_RESERVE(&table->points, 1) || !ARRAY_RESERVE(&table->ys, 1)) {
        return failure(error, "out of memory");
    }
    ARRAY_PUSH(&table->points, point);
    if (y) {
        double value = (double)NAN;
        problem_t cause;
        if (!read_coordinate(table, "y", y, line, &value, &cause) && !table->y_error_line) {
            table->y_error = cause;
            table->y_error_line = line;
        }
        ARRAY_PUSH(&table->ys, value);
    }
    return true;
}

/// Where every mark is like that of 1.250 or 1,250, the separator may still tell: spreadsheets use
/// semicolons with decimal commas, and commas with decimal points.
static bool mark_is_decimal(const coordinates_t *table, char separator) {
    if (!table->mark || table->mark_is_sure) {
        return true;
    }
    if (table->mark == ',' || separator == ';') {
        return table->mark == ',' && separator == ';';
    }
    return separator == ',' || table->whole_count == 0;
}

/// The axis that is up is the one that never changes.
static bool choose_ground(coordinates_t *table, int *line, problem_t *error) {
    file_point_t *points = table->points.items;
    const double *ys = table->ys.items;
    bool y_varies = false, z_varies = false, differ = false;
    for (int i = 0; i < table->ys.count; i++) {
        y_varies |= ys[i] != ys[0];
        z_varies |= points[i].z != points[0].z;
        differ |= !isnan(ys[i]) && ys[i] != points[i].z;
    }
    if (!differ || (z_varies && !y_varies)) {
        return true;
    }
    if (z_varies || !y_varies) {
        *line = 0;
        return bad_input(error, "either y or z could be up; give --up y to read x and z, or --up z "
                                "to read x and y");
    }
    if (table->y_error_line) {
        *line = table->y_error_line;
        *error = table->y_error;
        return false;
    }
    for (int i = 0; i < table->ys.count; i++) {
        points[i].z = ys[i];
    }
    return true;
}

bool coordinates_finish(coordinates_t *table, char separator, int *line, problem_t *error) {
    if (!mark_is_decimal(table, separator)) {
        *line = table->mark_line;
        return bad_input(error,
                         "the %s could be a decimal mark or a thousands separator; write a number "
                         "such as 1%c250 as 1250 or 1.25",
                         table->mark == ',' ? "comma" : "point", table->mark);
    }
    return choose_ground(table, line, error);
}
