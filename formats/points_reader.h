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

/// Reads the columns x and z (or y, where there is no z), each within TY_WORLD_LIMIT. Anything
/// that could be read in two ways is refused, with `name` and the line. On failure `out` is empty.
bool read_points(FILE *file, const char *name, point_list_t *out, problem_t *error);

/// The same for a path, where "-" is standard input.
bool read_points_at(const char *path, point_list_t *out, problem_t *error);

#endif
