// Smooth-edged shapes and text as the canvas's triangles. Everything is in pixels.
#ifndef ENGINE_UI_BRUSH_H
#define ENGINE_UI_BRUSH_H

#include "engine/ui/typeset.h"
#include "engine/ui/ui.h"

enum {
    MAX_CANVAS_VERTICES = 3 * 65536
};

typedef struct brush {
    canvas_t *canvas;
    float top, bottom; ///< Nothing is drawn above or below.
    float opacity;
} brush_t;

/// Shaded from `upper` down to `lower`.
void brush_fill(brush_t *brush, rect_t area, float radius, color_t upper, color_t lower);
/// Just inside the area's edge.
void brush_outline(brush_t *brush, rect_t area, float radius, float thickness, color_t tint);
/// From the area's edge outward, fading over `reach`.
void brush_glow(brush_t *brush, rect_t area, float radius, float reach, color_t tint);
void brush_line(brush_t *brush, ui_point_t from, ui_point_t to, float thickness, color_t tint);
void brush_triangle(brush_t *brush, ui_point_t a, ui_point_t b, ui_point_t c, color_t tint);

typedef struct text_colors {
    color_t text, key, on_key;
} text_colors_t;

/// Draws from `text` to `end`, with the line's top left at `corner`.
void brush_text(brush_t *brush, typeface_t type, const char *text, const char *end,
                ui_point_t corner, text_colors_t colors);

#endif
