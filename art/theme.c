// Cream and gold on a deep royal blue.
#include "art/theme.h"

#include "art/palette.h"
#include "art/strings.h"

extern const unsigned char font_regular[], font_bold[], font_chinese[];

const ui_theme_t THEME = {
    .faces =
        {[FACE_REGULAR] = font_regular, [FACE_BOLD] = font_bold, [FACE_FALLBACK] = font_chinese},
    .text = {252, 246, 230, 255},
    .muted = {205, 215, 240, 255},
    .accent = HEX_INIT(PAINT_GOLD),
    .on_accent = {50, 32, 10, 255},
    .panel = {20, 31, 72, 245},
    .panel_edge = {244, 205, 120, 72},
    .inset = {255, 255, 255, 20},
    .shadow = {10, 14, 36, 200},
    .button = {47, 76, 166, 255},
    .well = {9, 15, 42, 255},
    .key = HEX_INIT(PAINT_CREAM),
    .on_key = HEX_INIT(PAINT_INK),
    .out_of_range_string = STR_OUT_OF_RANGE,
    .not_whole_string = STR_NOT_WHOLE,
};
