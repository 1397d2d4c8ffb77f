// Ways for pickup's tests to play: only through intents, as a person would.
#ifndef TESTS_RULES_PICKUP_PLAY_H
#define TESTS_RULES_PICKUP_PLAY_H

#include "games/pickup/rules/bot.h"
#include "games/pickup/rules/motion.h"
#include "tests/support/test.h"
#include "tiltyard/math.h"

#define INTENT(...) ((pickup_intent_t){__VA_ARGS__})

pickup_t *ready_game(pickup_tuning_t tuning, uint64_t seed);
/// With the countdown just over.
pickup_t *started_game(pickup_tuning_t tuning, uint64_t seed);
pickup_t *started_classic(uint64_t seed);

void hold_intent(pickup_t *game, pickup_intent_t intent, int ticks);

/// The last step's first event of this kind, or null.
const pickup_event_t *find_event(const pickup_t *game, pickup_event_kind_t kind);

int nearest_ball(const pickup_t *game);
float distance_to_ball(const pickup_t *game, int ball);
ty_vec2 way_to_ball(const pickup_t *game, int ball);

/// Runs straight at a place until he is no farther from it than `distance`.
void run_to(pickup_t *game, ty_vec2 place, float distance);

/// Lets a bot play the round to its end. A masher steers as well, but clicks on every tick.
outcome_t let_bot_play(pickup_t *game, skill_t level, bool mashes);

#endif
