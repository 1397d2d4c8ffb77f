// A mask as text that is short enough for a link.
//
// The text is the lengths of the runs of clear and set cells by turns, row after row, without the
// last clear one. Each is in base 26, from its highest digit: capitals, then one small letter.
#ifndef GAMES_FORMATIONS_PARADE_MASK_TEXT_H
#define GAMES_FORMATIONS_PARADE_MASK_TEXT_H

#include "tiltyard/formation.h"

enum {
    MASK_CELLS = TY_MASK_SIDE * TY_MASK_SIDE,
    MASK_TEXT_BYTES =
        MASK_CELLS + 2 ///< No run takes more letters than it has cells, but the first.
};

void mask_to_text(const ty_mask *mask, char text[MASK_TEXT_BYTES]);

/// False if the text is not such runs, or they pass the end of the mask.
bool mask_from_text(const char *text, ty_mask *mask);

#endif
