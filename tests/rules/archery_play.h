// Shooting arrows for the tests of archery's rules.
#ifndef TESTS_RULES_ARCHERY_PLAY_H
#define TESTS_RULES_ARCHERY_PLAY_H

#include "games/archery/rules/aim.h"
#include "games/archery/rules/arrows.h"
#include "games/archery/rules/bot.h"
#include "games/archery/rules/score.h"
#include "games/archery/rules/targets.h"
#include "games/archery/rules/wind.h"
#include "tests/support/test.h"
#include "tiltyard/math.h"

#include <math.h>

#define STEP(game, ...) archery_step(game, &(archery_intent_t){__VA_ARGS__})

/// A mode with no wind, gusts or sway.
archery_tuning_t still_air(archery_mode_t mode);

archery_t *range_ready(archery_tuning_t tuning, uint64_t seed);
archery_t *range_started(archery_tuning_t tuning, uint64_t seed);

void range_wait(archery_t *game, int ticks);

/// Until no arrow flies. Returns the last shot.
const archery_shot_t *range_settle(archery_t *game);

/// Nocks and looses in one tick, with the reticle this far right and up from the still target's
/// centre.
void range_loose_at(archery_t *game, float x, float y);

/// The same, then settles.
const archery_shot_t *range_shoot_at(archery_t *game, float x, float y);

/// Nocks an arrow, and makes this its wind.
void range_nock_in(archery_t *game, float x, float y);

/// Lets a bot start a round and play until it has a score, which must take under an hour.
void range_let_bot_play(archery_t *game, skill_t level, uint64_t seed);

int range_count(const archery_t *game, arrow_state_t state);

/// The arrow that is in this state, of which there must be just one.
ty_handle range_find(const archery_t *game, arrow_state_t state);

#endif
