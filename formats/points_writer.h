// Writing points on the ground as CSV, JSON or SVG. Errors are left in the stream's error flag.
#ifndef FORMATS_POINTS_WRITER_H
#define FORMATS_POINTS_WRITER_H

#include "tiltyard/base.h"

#include <math.h>
#include <stdio.h>

typedef enum points_format {
    POINTS_CSV,
    POINTS_JSON,
    POINTS_SVG,
    POINTS_FORMAT_COUNT
} points_format_t;

/// "csv", "json" and "svg", which are also the files' extensions.
extern const char *const points_format_names[POINTS_FORMAT_COUNT];

/// A coordinate for "%.6f", which would otherwise print a tiny negative one as -0.000000.
static inline double printable(float coordinate) {
    return fabs((double)coordinate) < 5e-7 ? 0 : (double)coordinate;
}

/// Writes a whole document. Coordinates are within TY_WORLD_LIMIT.
void write_points(FILE *file, points_format_t format, const ty_vec2 *points, int count);

#endif
