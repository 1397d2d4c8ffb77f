// Typed words as a mask for soldiers to fill.
#ifndef GAMES_FORMATIONS_PARADE_LETTERING_H
#define GAMES_FORMATIONS_PARADE_LETTERING_H

#include "tiltyard/formation.h"

typedef struct lettering {
    ty_mask mask;
    uint32_t missing; ///< The first character that the fonts lack, or 0.
    int min_soldiers; ///< How many soldiers it takes to be read; 0 if the words leave no mark.
} lettering_t;

lettering_t text_to_mask(const char *words);

#endif
