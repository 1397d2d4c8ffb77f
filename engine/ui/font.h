// Glyphs: their metrics for layout, and their bitmaps in an atlas that fills as they are drawn.
#ifndef ENGINE_UI_FONT_H
#define ENGINE_UI_FONT_H

#include "engine/rect.h"
#include "engine/ui/canvas.h"
#include "engine/ui/theme.h"
#include "engine/utf8.h"

typedef struct font font_t;

typedef struct glyph {
    font_face_t face;
    int index;       ///< 0 if no face has the character.
    float advance;   ///< In ems.
    const char *run; ///< With FACE_SYSTEM, the text that is drawn as this one glyph.
    int run_bytes;
} glyph_t;

typedef struct glyph_bitmap {
    rect_t texels;   ///< In the atlas.
    float left, top; ///< Pixels from the pen on the baseline.
} glyph_bitmap_t;

/// Glyphs are drawn at this many positions within a pixel, which keeps small text evenly spaced.
enum {
    SUBPIXEL_STEPS = 3
};

/// The atlas starts with a solid square of this many texels a side, for untextured shapes.
enum {
    ATLAS_SOLID = 4
};

/// The faces are not copied, and must be trusted: stb_truetype checks no offsets. Null if memory
/// runs out or one is not a font.
font_t *font_create(const unsigned char *const faces[FACE_COUNT]);
void font_destroy(font_t *font);

glyph_t font_glyph(font_t *font, font_face_t face, uint32_t character);
/// A few characters, shaped together by the system. The text must outlast the glyph.
glyph_t font_system_glyph(font_t *font, const char *run, int run_bytes);
/// In ems.
float font_kerning(font_t *font, glyph_t before, glyph_t after);

/// `size` is pixels an em. Null once the atlas is full.
const glyph_bitmap_t *font_bitmap(font_t *font, glyph_t glyph, int size, int subpixel);
bool font_atlas_is_full(const font_t *font);
void font_clear_atlas(font_t *font);
void font_describe_atlas(const font_t *font, canvas_t *canvas);

/// Draws `text` in the bold face into `cells`, one byte a cell and `width` to a row, as large as
/// fits and from the top left. Returns the first character that no face has, or 0.
uint32_t font_mask(font_t *font, const char *text, uint8_t *cells, int width, int height);

#endif
