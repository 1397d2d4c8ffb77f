// Making and playing battles, for their tests.
#ifndef TESTS_RULES_BATTLE_PLAY_H
#define TESTS_RULES_BATTLE_PLAY_H

#include "games/battle/rules/bot.h"
#include "tests/support/test.h"

#define STEP(battle, ...) battle_step(battle, &(battle_intent_t){__VA_ARGS__}, NULL)

/// A battle that is ready to start.
battle_t *open_battle(battle_tuning_t tuning, uint64_t seed);

/// A battle that has started, and whose enemy has no commander.
battle_t *open_scenario(const scenario_t *scenario, uint64_t seed);

void play_seconds(battle_t *battle, float seconds);

/// Plays to the end with this bot, who has not begun. Returns whether he won.
bool play_with(battle_t *battle, battle_bot_t bot);

/// Plays to the end, with no orders at all.
bool play_idle(battle_t *battle);

/// Plays to the end, and sends every regiment that is not fighting at the nearest enemy in sight.
bool play_rashly(battle_t *battle);

/// Whether something holds on this seed.
typedef bool claim_t(uint64_t seed, const void *context);

/// Asserts that a claim holds on `needed` of `seeds` seeds, and stops once that is decided. Unless
/// TILTYARD_ALL_SEEDS is set, it tries only `slice` of them, of which the same share must hold.
#define assert_mostly(claim, context, needed, seeds, slice) \
    assert_true(holds_mostly(claim, context, needed, seeds, slice))
bool holds_mostly(claim_t *claim, const void *context, int needed, int seeds, int slice);

bool tries_all_seeds(void);

#endif
