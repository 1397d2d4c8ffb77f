// Heraldry for the menus, drawn with the interface's marks.
#ifndef ART_EMBLEMS_H
#define ART_EMBLEMS_H

#include "art/palette.h"
#include "engine/ui/ui.h"

/// Adds a square figure, `size` points a side.
typedef void emblem_t(ui_t *ui, float size);

emblem_t emblem_crown, emblem_sun, emblem_arms, emblem_party;

typedef enum stroke_kind {
    STROKE_DISC,
    STROKE_LINE,
    STROKE_TRIANGLE
} stroke_kind_t;

typedef struct stroke {
    stroke_kind_t kind;
    unsigned paint;
    ui_point_t at, to, third;
    float size; ///< A disc's radius or a line's thickness.
} stroke_t;

#define DISC(x, y, radius, hue) \
    { STROKE_DISC, PAINT_##hue, .at = {x, y}, .size = (radius) }
#define LINE(x, y, x2, y2, thickness, hue) \
    { STROKE_LINE, PAINT_##hue, .at = {x, y}, .to = {x2, y2}, .size = (thickness) }
#define TRIANGLE(x, y, x2, y2, x3, y3, hue)                                             \
    {                                                                                   \
        STROKE_TRIANGLE, PAINT_##hue, .at = {x, y}, .to = {x2, y2}, .third = { x3, y3 } \
    }

/// Adds an emblem made of strokes on a square of 48, from back to front.
void show_strokes(ui_t *ui, const stroke_t *strokes, int count, float size);

/// Marks them in `square`, all in `tint` unless that is zero.
void mark_strokes(ui_t *ui, const stroke_t *strokes, int count, rect_t square, color_t tint);

/// Marks a five-pointed star, within a figure.
void show_star(ui_t *ui, ui_point_t middle, float radius, color_t tint);

/// Adds a string of pennants, `width` points long.
void show_bunting(ui_t *ui, float width);

#endif
