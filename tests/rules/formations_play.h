// Making and stepping a parade, for its tests.
#ifndef TESTS_RULES_FORMATIONS_PLAY_H
#define TESTS_RULES_FORMATIONS_PLAY_H

#include "games/formations/parade/rules/parade.h"
#include "games/formations/parade/rules/presets.h"
#include "tests/support/test.h"

#define COMMAND(game, ...) parade_step(game, &(parade_intent_t){__VA_ARGS__}, NULL)

/// A parade that has taken its first step: in `start`, or with no input if that is null.
parade_t *open_parade(int capacity, const ty_formation *start);

ty_formation box_of(int width, int depth);
void ask_formation(parade_t *game, const ty_formation *wanted);

/// Steps until nothing more happens, and returns how many ticks that took.
int settle(parade_t *game);

#endif
