// Links that start a round as it is now.
#ifndef APP_LINK_H
#define APP_LINK_H

#include "app/play/match.h"
#include "engine/platform/platform.h"

/// Its game, mode, course, seed and whatever else was set. With a null window it does nothing.
void copy_round_link(platform_t *window, const match_t *match);

#endif
