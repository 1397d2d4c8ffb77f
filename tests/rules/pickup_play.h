// Ways for pickup's tests to play: only through intents, as a person would.
#ifndef TESTS_RULES_PICKUP_PLAY_H
#define TESTS_RULES_PICKUP_PLAY_H

#include "games/pickup/rules/bot.h"
#include "games/pickup/rules/motion.h"
#include "tests/support/test.h"
#include "tiltyard/math.h"

#define INTENT(...) ((pickup_intent){__VA_ARGS__})

pickup *ready_game(pickup_tuning tuning, uint64_t seed);
/// With the countdown just over.
pickup *started_game(pickup_tuning tuning, uint64_t seed);
pickup *started_classic(uint64_t seed);

void hold_intent(pickup *game, pickup_intent intent, int ticks);

/// The last step's first event of this kind, or null.
const pickup_event *find_event(const pickup *game, pickup_event_kind kind);

int nearest_ball(const pickup *game);
float distance_to_ball(const pickup *game, int ball);
ty_vec2 way_to_ball(const pickup *game, int ball);

/// Runs straight at a place until he is no farther from it than `distance`.
void run_to(pickup *game, ty_vec2 place, float distance);

/// Lets a bot play the round to its end. A masher steers as well, but clicks on every tick.
outcome let_bot_play(pickup *game, skill level, bool mashes);

#endif
