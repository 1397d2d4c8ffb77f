#include "tests/rules/battle_play.h"

#include <math.h>

battle_t *open_battle(battle_tuning_t tuning, uint64_t seed) {
    battle_t *battle = NULL;
    assert_ok(battle_create(&(battle_def_t){.tuning = tuning, .seed = seed}, &battle));
    return battle;
}

battle_t *open_scenario(const scenario_t *scenario, uint64_t seed) {
    battle_t *battle = NULL;
    battle_def_t def = {.tuning = {.battle = 1, .time_limit = 300}, seed, .scenario = scenario};
    assert_ok(battle_create(&def, &battle));
    STEP(battle, .start = true);
    return battle;
}

void play_seconds(battle_t *battle, float seconds) {
    for (int tick = 0; tick < ticks_in(seconds); tick++) {
        STEP(battle, 0);
    }
}

bool play_with(battle_t *battle, battle_bot_t bot) {
    for (battle_intent_t intent = {0}; battle_bot_play(&bot, battle, &intent);
         intent = (battle_intent_t){0}) {
        battle_step(battle, &intent, NULL);
    }
    return battle->won;
}

bool play_idle(battle_t *battle) {
    return play_with(battle, (battle_bot_t){0});
}

static battle_order_t rash_order(const battle_t *battle, int index) {
    const regiment_t *own = &battle->fight.sides[SIDE_PLAYER].regiments[index];
    battle_order_t order = {0};
    float least = INFINITY;
    for (int i = 0; i < MAX_REGIMENTS && own->fighting == 0; i++) {
        const regiment_t *enemy = &battle->fight.sides[SIDE_ENEMY].regiments[i];
        float distance = ty_vec2_distance(own->centre, enemy->centre);
        if (enemy->state == REGIMENT_STEADY && !enemy->hidden && distance < least) {
            order = (battle_order_t){1 << index, ORDER_ATTACK, .target = i};
            least = distance;
        }
    }
    bool breaks_gate = own->task_count > 0 && own->tasks[0].target == TARGET_GATE;
    return breaks_gate ? (battle_order_t){0} : order;
}

bool play_rashly(battle_t *battle) {
    STEP(battle, .start = true);
    while (battle->phase == ROUND_PLAYING) {
        int index = battle->fight.ticks % (2 * TICKS_PER_SECOND);
        STEP(battle,
             .order = index < MAX_REGIMENTS ? rash_order(battle, index) : (battle_order_t){0});
    }
    return battle->won;
}

bool tries_all_seeds(void) {
    return count_asked("TILTYARD_ALL_SEEDS", 0) > 0;
}

bool holds_mostly(claim_t *claim, const void *context, int needed, int seeds, int slice) {
    int tried = tries_all_seeds() ? seeds : slice, wanted = needed * tried / seeds;
    int held = 0, failed = 0;
    for (wanted += wanted == 0; held < wanted && failed <= tried - wanted;) {
        *(claim((uint64_t)held + (uint64_t)failed + 1, context) ? &held : &failed) += 1;
    }
    print_message("held on %d seeds and failed on %d\n", held, failed);
    return held >= wanted;
}
