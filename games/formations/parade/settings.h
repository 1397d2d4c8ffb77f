// The words that --set, scripts and links use for the parade's choices.
#ifndef GAMES_FORMATIONS_PARADE_SETTINGS_H
#define GAMES_FORMATIONS_PARADE_SETTINGS_H

#include "games/formations/parade/rules/intent.h"

/// Before a value's name, for the company that does not take commands.
#define OTHER_PREFIX "other."

extern const char *const PACE_NAMES[PACE_COUNT];
extern const char *const MATCHING_NAMES[2];
extern const char *const WALL_NAMES[WALL_LAYOUT_COUNT];
extern const char *const GROUND_NAMES[GROUND_LAYOUT_COUNT];

#endif
