// Setting text: walking its glyphs and key caps, and breaking it into lines.
#ifndef ENGINE_UI_TYPESET_H
#define ENGINE_UI_TYPESET_H

#include "engine/ui/font.h"

typedef struct typeface {
    font_t *font;
    font_face_t face;
    float size; ///< Pixels an em; whole.
} typeface_t;

/// Walks along text. Start it with `type` and `next` set.
typedef struct pen {
    typeface_t type;
    const char *next;
    uint32_t character; ///< What the last step passed.
    glyph_t glyph;
    float glyph_x, glyph_size; ///< Where and how large to draw it.
    float x;                   ///< Pixels from the start to the end of it.
    bool in_key;
} pen_t;

/// Passes one character. Returns true if it is a glyph rather than the edge of a key cap.
bool pen_step(pen_t *pen);

/// A key cap's margins, in ems.
#define KEY_OUTER_MARGIN 0.12f
#define KEY_INNER_MARGIN 0.4f

typedef struct text_line {
    const char *end;  ///< Of what it shows.
    const char *rest; ///< Where the next line starts.
    float width;
} text_line_t;

/// The first line of `text` within `max_width` pixels. It breaks at spaces and between Chinese
/// characters, and within a word only if the word alone is too wide.
text_line_t break_line(typeface_t type, const char *text, float max_width);

int count_lines(typeface_t type, const char *text, float max_width);

/// The narrowest room from `min_width` to `max_width` that takes no more lines, so that the last
/// line is not left with a lone word.
float balanced_width(typeface_t type, const char *text, float min_width, float max_width);

/// The width with no wrapping, and the least that breaks no word.
void measure_text(typeface_t type, const char *text, float *whole, float *min_width);

float line_height(typeface_t type);

#endif
