// The prompt that tells a player what to do next, or what just happened.
#ifndef GAMES_COMMON_BANNER_H
#define GAMES_COMMON_BANNER_H

#include "games/game.h"

/// A panel that lets clicks through, holding one centred line that may wrap and hold key caps.
/// `title` goes above it in larger type, and may be null. Inside another box, `anchor` is ignored.
void banner(ui_t *ui, ui_anchor_t anchor, const char *title, const char *format, ...) UI_PRINTF(4);

/// The same panel with only a title: what just happened.
void banner_title(ui_t *ui, ui_anchor_t anchor, const char *title);

#endif
