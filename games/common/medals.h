// How a medal is named and coloured.
#ifndef GAMES_COMMON_MEDALS_H
#define GAMES_COMMON_MEDALS_H

#include "art/palette.h"
#include "games/game.h"

/// NULL for no medal.
static inline string_t medal_title(medal_t award) {
    static const string_t TITLES[] = {NULL, STR_BRONZE, STR_SILVER, STR_GOLD};
    return TITLES[award];
}

static inline color_t medal_metal(medal_t award) {
    static const uint32_t PAINTS[] = {PAINT_INK, PAINT_BRONZE, PAINT_SILVER, PAINT_GOLD};
    return HEX(PAINTS[award]);
}

#endif
