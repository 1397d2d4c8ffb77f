// Making and stepping the formations game, for its tests.
#ifndef TESTS_RULES_FORMATIONS_PLAY_H
#define TESTS_RULES_FORMATIONS_PLAY_H

#include "games/formations/rules/bot.h"
#include "games/formations/rules/presets.h"
#include "tests/support/test.h"

#define COMMAND(game, ...) formations_step(game, &(formations_intent_t){__VA_ARGS__})

/// A parade that has taken its first step: in `start`, or with no input if that is null.
formations_t *open_parade(int capacity, const ty_formation *start);
formations_t *open_drill(int course_index, uint64_t seed);

ty_formation box_of(int width, int depth);
void ask_formation(formations_t *game, const ty_formation *wanted);

/// Steps until nothing more happens, and returns how many ticks that took.
int settle(formations_t *game);

void play_out(formations_t *game, skill_t level, uint64_t seed);

#endif
