// Setting text: walking its glyphs and key caps, and breaking it into lines.
#ifndef ENGINE_UI_TYPESET_H
#define ENGINE_UI_TYPESET_H

#include "engine/ui/font.h"

typedef struct typeface {
    font *font;
    font_face face;
    float size; ///< Pixels an em; whole.
} typeface;

/// Walks along text. Start it with `type` and `next` set.
typedef struct pen {
    typeface type;
    const char *next;
    uint32_t character; ///< What the last step passed.
    glyph glyph;
    float glyph_x, glyph_size; ///< Where and how large to draw it.
    float x;                   ///< Pixels from the start to the end of it.
    bool in_key;
} pen;

/// Passes one character. Returns true if it is a glyph rather than the edge of a key cap.
bool pen_step(pen *nib);

/// A key cap's margins, in ems.
#define KEY_OUTER_MARGIN 0.12f
#define KEY_INNER_MARGIN 0.4f

typedef struct text_line {
    const char *end;  ///< Of what it shows.
    const char *rest; ///< Where the next line starts.
    float width;
} text_line;

/// The first line of `text` within `room` pixels. It breaks at spaces and between Chinese
/// characters, and within a word only if the word alone is too wide.
text_line break_line(typeface type, const char *text, float room);

int count_lines(typeface type, const char *text, float room);

/// The narrowest room from `least` to `room` that takes no more lines, so that the last line is
/// not left with a lone word.
float balanced_room(typeface type, const char *text, float least, float room);

/// The width with no wrapping, and the least that breaks no word.
void measure_text(typeface type, const char *text, float *whole, float *least);

float line_height(typeface type);

#endif
