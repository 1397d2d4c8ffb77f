// Making and stepping the formations game, for its tests.
#ifndef TESTS_RULES_FORMATIONS_PLAY_H
#define TESTS_RULES_FORMATIONS_PLAY_H

#include "games/formations/rules/bot.h"
#include "games/formations/rules/presets.h"
#include "tests/support/test.h"

#define COMMAND(game, ...) formations_step(game, &(formations_intent){__VA_ARGS__})

/// A parade that has taken its first step: in `start`, or with no input if that is null.
formations *open_parade(int capacity, const ty_formation *start);
formations *open_drill(int course_index, uint64_t seed);

ty_formation box_of(int width, int depth);
void ask_formation(formations *game, const ty_formation *wanted);

/// Steps until nothing more happens, and returns how many ticks that took.
int settle(formations *game);

void play_out(formations *game, skill level, uint64_t seed);

#endif
