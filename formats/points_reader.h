// Reading points from CSV as people and spreadsheets save it. Desktop only.
#ifndef FORMATS_POINTS_READER_H
#define FORMATS_POINTS_READER_H

#include "formats/problem.h"
#include "util/array.h"

#include <stdio.h>

enum {
    MAX_POINTS = 2000000
};

/// A point with all the precision that the file gave it.
typedef struct file_point {
    double x, z;
} file_point_t;

typedef ARRAY(file_point_t) point_list_t;

/// Which of the columns y and z is the height, in a file that has both.
typedef enum up_axis {
    UP_Y,
    UP_Z,
    UP_UNKNOWN ///< The one that never changes.
} up_axis_t;

/// Reads the column x and the one of y and z that is not up, each within TY_WORLD_LIMIT. Anything
/// that could be read in two ways is refused, with `name` and the line. On failure `out` is empty.
bool read_points(FILE *file, const char *name, up_axis_t up, point_list_t *out, problem_t *error);

/// The same for rows that also have goal_x, and goal_y or goal_z. Each gives its point, then its
/// goal.
bool read_point_pairs(FILE *file, const char *name, up_axis_t up, point_list_t *out,
                      problem_t *error);

/// read_points for a path, where "-" is standard input.
bool read_points_at(const char *path, up_axis_t up, point_list_t *out, problem_t *error);

#endif
