// Drawing words into a mask, and judging how many soldiers they need.
#include "games/formations/parade/lettering.h"

#include "art/theme.h"
#include "engine/ui/font.h"

enum {
    LETTER_ROWS = 64,
    LATIN_RANKS = 18, ///< Letters this many soldiers deep keep their strokes apart.
    CHINESE_RANKS = 30,
    FIRST_CHINESE = 0x2e80
};

lettering_t text_to_mask(const char *words) {
    lettering_t made = {0};
    uint8_t cells[LETTER_ROWS][TY_MASK_SIDE] = {0};
    font_t *fonts = font_create(THEME.faces);
    if (!fonts) {
        return made;
    }
    made.missing = font_mask(fonts, words, &cells[0][0], TY_MASK_SIDE, LETTER_ROWS);
    font_destroy(fonts);
    int set = 0;
    int rows = 0;
    for (int z = 0; z < LETTER_ROWS; z++) {
        int before = set;
        for (int x = 0; x < TY_MASK_SIDE; x++) {
            bool inked = cells[z][x] > 0;
            made.mask.rows[z][x / 8] |= (uint8_t)(inked << x % 8);
            set += inked;
        }
        rows += set > before;
    }
    int ranks = LATIN_RANKS;
    while (*words) {
        ranks = utf8_next(&words) >= FIRST_CHINESE ? CHINESE_RANKS : ranks;
    }
    made.min_soldiers = rows ? set * ranks * ranks / (rows * rows) + 1 : 0;
    return made;
}
