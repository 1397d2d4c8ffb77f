// The prompt that tells a player what to do next, or what just happened.
#ifndef GAMES_COMMON_BANNER_H
#define GAMES_COMMON_BANNER_H

#include "games/game.h"

/// A panel that lets clicks through, holding one centred line that may wrap and hold key caps.
/// `title` goes above it in larger type. It may be null, and the line empty. Inside another box,
/// `anchor` is ignored.
void banner(ui_t *ui, ui_anchor_t anchor, const char *title, const char *format, ...) UI_PRINTF(4);

#endif
