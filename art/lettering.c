// Draws text into a mask, and judges how many soldiers it takes to be read.
#include "art/lettering.h"

#include "art/theme.h"
#include "engine/platform/system_text.h"
#include "engine/ui/font.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    LINE_CELLS = 64,  ///< The height of a line of text that is short enough to fit.
    EM_CELLS = 56,    ///< The size of the font in such a line.
    LATIN_RANKS = 18, ///< Letters this many soldiers deep keep their strokes apart.
    INTRICATE_RANKS = 30,
    FIRST_CHINESE = 0x2e80
};

static void fill_mask(ty_mask *mask, const uint8_t *cells, int width, int height, int threshold) {
    for (int z = 0; z < height && z < TY_MASK_SIDE; z++) {
        for (int x = 0; x < width && x < TY_MASK_SIDE; x++) {
            mask->rows[z][x / 8] |= (uint8_t)((cells[z * width + x] >= threshold) << x % 8);
        }
    }
}

static bool draw_with_own_fonts(const char *text, ty_mask *mask) {
    uint8_t cells[LINE_CELLS * TY_MASK_SIDE];
    font_t *fonts = font_create(THEME.faces);
    bool drawn = fonts && font_mask(fonts, text, cells, TY_MASK_SIDE, LINE_CELLS) == 0;
    font_destroy(fonts);
    if (drawn) {
        fill_mask(mask, cells, TY_MASK_SIDE, LINE_CELLS, 1);
    }
    return drawn;
}

static bool draw_with_system_fonts(const char *text, bool bold, ty_mask *mask) {
    text_image_t image;
    float size = EM_CELLS;
    while (system_draw_text(text, size, bold, &image) && image.width > TY_MASK_SIDE && size > 1) {
        size = floorf(size * TY_MASK_SIDE / (float)image.width);
        free(image.coverage);
    }
    bool drawn = image.coverage != NULL;
    if (drawn) {
        fill_mask(mask, image.coverage, image.width, image.height, UINT8_MAX / 2);
    }
    free(image.coverage);
    return drawn;
}

static uint32_t first_missing_character(const char *text) {
    while (*text) {
        char alone[8] = "";
        const char *start = text;
        uint32_t character = utf8_next(&text);
        text_image_t image;
        if (!system_draw_text(memcpy(alone, start, (size_t)(text - start)), 1, false, &image)) {
            return character;
        }
        free(image.coverage);
    }
    return 0;
}

static int soldiers_for_ranks(const ty_mask *mask, int ranks) {
    int cells = 0, rows = 0;
    for (int z = 0; z < TY_MASK_SIDE; z++) {
        int before = cells;
        for (int x = 0; x < TY_MASK_SIDE; x++) {
            cells += mask->rows[z][x / 8] >> x % 8 & 1;
        }
        rows += cells > before;
    }
    return rows ? cells * ranks * ranks / (rows * rows) + 1 : 0;
}

text_mask_t text_to_mask(const char *text) {
    bool chinese = false;
    for (const char *next = text; *next;) {
        chinese |= utf8_next(&next) >= FIRST_CHINESE;
    }
    text_mask_t result = {0};
    ty_mask *mask = &result.shape.mask;
    if (draw_with_own_fonts(text, mask)) {
        result.shape.amount = soldiers_for_ranks(mask, chinese ? INTRICATE_RANKS : LATIN_RANKS);
    } else if (draw_with_system_fonts(text, !chinese, mask)) { // Bold would fill dense strokes.
        result.shape.amount = soldiers_for_ranks(mask, INTRICATE_RANKS);
    } else {
        result.missing = first_missing_character(text);
    }
    return result;
}
