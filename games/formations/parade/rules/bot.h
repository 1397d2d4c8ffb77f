// The built-in commander on parade, who tours the presets.
#ifndef GAMES_FORMATIONS_PARADE_RULES_BOT_H
#define GAMES_FORMATIONS_PARADE_RULES_BOT_H

#include "games/formations/parade/rules/parade.h"

/// Zero is the start of the tour.
typedef struct parade_bot {
    int next_preset, still_ticks;
} parade_bot_t;

/// Fills a zeroed intent. Returns false once the tour is over.
bool parade_bot_play(void *state, const void *rules, void *out);

#endif
