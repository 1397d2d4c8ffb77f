// Text drawn with the fonts of the user's system, for characters that the embedded fonts lack.
#ifndef ENGINE_PLATFORM_SYSTEM_TEXT_H
#define ENGINE_PLATFORM_SYSTEM_TEXT_H

#include <stdbool.h>
#include <stdint.h>

enum {
    MAX_TEXT_IMAGE_SIDE = 8192
};

/// All in pixels.
typedef struct text_image {
    uint8_t *coverage; ///< A byte a pixel, top row first. The caller frees it.
    int width, height; ///< Of the marks alone, so a space has none.
    int left, top;     ///< From the pen on the baseline to the first pixel, right and down.
    float advance;     ///< How far the pen moves.
} text_image_t;

/// Shapes and draws one line of UTF-8, with `size` pixels to an em. False, with no image, if that
/// would be too large, or the text is malformed or has a character that no installed font has. A
/// browser does not tell of the last two, and draws its own replacement mark.
bool system_draw_text(const char *text, float size, bool bold, text_image_t *image);

#endif
