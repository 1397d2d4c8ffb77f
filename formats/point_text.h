// A point on the ground as text, for CSV, JSON and SVG alike.
#ifndef FORMATS_POINT_TEXT_H
#define FORMATS_POINT_TEXT_H

#include "tiltyard/base.h"

#include <stdio.h>

/// Writes X, then `between`, then Z. Each has six decimals, as from "%.6f", and is never negative
/// zero.
void write_point(FILE *file, ty_vec2 point, const char *between);

#endif
