// How the interface looks, handed down as data.
#ifndef ENGINE_UI_THEME_H
#define ENGINE_UI_THEME_H

#include "engine/color.h"

typedef enum font_face {
    FACE_REGULAR,
    FACE_BOLD,
    FACE_FALLBACK,
    FACE_COUNT,
    FACE_SYSTEM = FACE_COUNT ///< The user's own fonts, for what the others lack.
} font_face_t;

typedef struct ui_theme {
    const unsigned char *faces[FACE_COUNT]; ///< TrueType files.
    color_t text, muted, accent, on_accent;
    color_t panel, panel_edge, inset, shadow;
    color_t button, well; ///< `well` is the background of a field or a slider's track.
    color_t key, on_key;
    /// For ui_string. Each formats a label and two doubles, when a typed number is refused.
    const char *out_of_range_string, *not_whole_string;
} ui_theme_t;

#endif
