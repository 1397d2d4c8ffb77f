// Text as a mask for soldiers to fill.
#ifndef ART_LETTERING_H
#define ART_LETTERING_H

#include "tiltyard/formation.h"

enum {
    MAX_MASK_TEXT_BYTES = 127 ///< A longer line would shrink to a few cells a letter.
};

typedef struct text_mask {
    ty_mask_shape shape; ///< Its amount is enough to be read, or 0 if the text leaves no mark.
    uint32_t missing;    ///< The first character that no font has, or 0. Then there is no shape.
} text_mask_t;

/// One line of UTF-8. The game's own fonts give the same mask everywhere, and any text that they
/// lack is drawn with the system's.
text_mask_t text_to_mask(const char *text);

#endif
