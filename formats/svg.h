// Plans of the ground as SVG, in metres: X runs right and Z down the page.
#ifndef FORMATS_SVG_H
#define FORMATS_SVG_H

#include "tiltyard/map.h"

#include <math.h>
#include <stdio.h>

#define SVG_BLUE "#2b5fb3"
#define SVG_RED "#c8452f"
#define SVG_GREY "#7d7768"

/// The part of the ground that a plan shows.
typedef struct svg_frame {
    ty_vec2 low, high;
} svg_frame_t;

#define SVG_EMPTY_FRAME ((svg_frame_t){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

/// The frame, grown to hold these points too.
svg_frame_t svg_frame_with(svg_frame_t frame, const ty_vec2 *points, int count);

/// The same for a map's grid.
svg_frame_t svg_frame_with_cells(svg_frame_t frame, ty_map_view grid);

/// A radius at which `count` dots that fill the frame can be seen and told apart.
float svg_dot_radius(svg_frame_t frame, int count);

/// Opens the document, with room round the frame for dots of `radius`.
void svg_begin(FILE *file, svg_frame_t frame, float radius);
void svg_end(FILE *file);

/// Draws `count` of the points, `stride` apart.
void svg_dots(FILE *file, const ty_vec2 *points, int count, int stride, float radius,
              const char *colour);

/// Draws a map's grid: blocked cells dark, and slow ones paler the faster they are.
void svg_cells(FILE *file, ty_map_view grid);

/// Lines go between these two calls.
void svg_begin_lines(FILE *file, float width, const char *colour);
void svg_end_lines(FILE *file);
void svg_line(FILE *file, const ty_vec2 *points, int count);

#endif
