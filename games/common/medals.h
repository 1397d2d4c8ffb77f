// How a medal is named and coloured.
#ifndef GAMES_COMMON_MEDALS_H
#define GAMES_COMMON_MEDALS_H

#include "art/palette.h"
#include "games/game.h"

/// NULL for no medal.
static inline string_t medal_title(medal_t medal) {
    static const string_t TITLES[] = {NULL, STR_BRONZE, STR_SILVER, STR_GOLD};
    return TITLES[medal];
}

/// Names a medal as something to aim for, and not as won.
static inline string_t medal_goal(medal_t medal) {
    return STR_MEDAL_GOALS[medal - MEDAL_BRONZE];
}

static inline color_t medal_metal(medal_t medal) {
    static const uint32_t PAINTS[] = {PAINT_INK, PAINT_BRONZE, PAINT_SILVER, PAINT_GOLD};
    return HEX(PAINTS[medal]);
}

/// The next medal that a score, where higher is better, has still to earn; or gold.
static inline medal_t next_medal(const outcome_t *outcome, double score) {
    medal_t next = MEDAL_BRONZE;
    while (next < MEDAL_GOLD && score >= outcome->medal_scores[next - MEDAL_BRONZE]) {
        next++;
    }
    return next;
}

#endif
