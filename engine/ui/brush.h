// Smooth-edged shapes and text as the canvas's triangles. Everything is in pixels.
#ifndef ENGINE_UI_BRUSH_H
#define ENGINE_UI_BRUSH_H

#include "engine/ui/typeset.h"
#include "engine/ui/ui.h"

enum {
    MAX_CANVAS_VERTICES = 3 * 65536
};

typedef struct brush {
    canvas *canvas;
    float top, bottom; ///< Nothing is drawn above or below.
    float opacity;
} brush;

/// Shaded from `upper` down to `lower`.
void brush_fill(brush *painter, rect area, float radius, color upper, color lower);
/// Just inside the area's edge.
void brush_outline(brush *painter, rect area, float radius, float thickness, color tint);
/// From the area's edge outward, fading over `reach`.
void brush_glow(brush *painter, rect area, float radius, float reach, color tint);
void brush_line(brush *painter, ui_point from, ui_point to, float thickness, color tint);
void brush_triangle(brush *painter, ui_point a, ui_point b, ui_point c, color tint);

typedef struct text_inks {
    color text, key, on_key;
} text_inks;

/// Draws from `text` to `end`, with the line's top left at `corner`.
void brush_text(brush *painter, typeface type, const char *text, const char *end, ui_point corner,
                text_inks inks);

#endif
