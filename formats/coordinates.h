// Turning a table's cells into points, and settling what only the whole table can show: its decimal
// mark, and which axis is up.
#ifndef FORMATS_COORDINATES_H
#define FORMATS_COORDINATES_H

#include "formats/points_reader.h"

/// Start from all zero.
typedef struct coordinates {
    point_list_t points;
    ARRAY(double)
    ys; ///< One for each point, where y could take the place of z. NaN for a bad cell.
    problem_t y_error; ///< About the first bad one,
    int y_error_line;  ///< on this line, or 0.

    char mark; ///< The decimal mark, once one is seen.
    int mark_line;
    bool mark_is_sure; ///< Some number has it where it cannot separate thousands.
    int whole_count;   ///< Numbers with no mark.
} coordinates_t;

/// Adds the point in these cells of a line. `y` is null unless either it or `z` could be up.
bool coordinates_add(coordinates_t *table, const char *x, const char *y, const char *z, int line,
                     problem_t *error);

/// Leaves `points` final, or fails and gives the line to blame, or 0 for the whole file.
bool coordinates_finish(coordinates_t *table, char separator, int *line, problem_t *error);

#endif
