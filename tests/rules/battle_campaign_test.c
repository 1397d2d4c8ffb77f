// The campaign and the enemy's levels, played whole. See holds_mostly for the slice of seeds.
#include "tests/rules/battle_play.h"

enum {
    SLICE_BATTLES = 5,  ///< The later battles are large, so a slice plays them with the bot alone,
    SLICE_CASTLE = 2500 ///< and the last of them with this many soldiers.
};

static battle_tuning_t campaign_tuning(int index) {
    battle_tuning_t tuning = battle_default_tuning(BATTLE_CAMPAIGN, index);
    if (index == CAMPAIGN_BATTLES - 1 && !tries_all_seeds()) {
        tuning.soldiers = SLICE_CASTLE;
    }
    return tuning;
}

/// Whether a test takes in a battle. TILTYARD_BATTLE picks one, from 1.
static bool is_picked(int index) {
    return count_asked("TILTYARD_BATTLE", index + 1) == index + 1;
}

static battle_bot_t bot_of(skill_t skill) {
    battle_bot_t bot;
    battle_bot_start(&bot, skill, 0);
    return bot;
}

TEST(the_campaign_grows_from_200_soldiers_to_20000) {
    int before = 0;
    for (int index = 0; index < CAMPAIGN_BATTLES; index++) {
        int soldiers = battle_default_tuning(BATTLE_CAMPAIGN, index).soldiers;
        assert_in_range(soldiers, before + 1, index == 0 ? 200 : 20000);
        assert_true(campaign_battle(index)->scenario.musters[SIDE_PLAYER][1].count > 0);
        before = soldiers;
    }
    assert_int_equal(battle_default_tuning(BATTLE_CAMPAIGN, 0).soldiers, 200);
    assert_int_equal(before, 20000);
}

/// The medals were set on seeds from 1001.
TEST(the_bot_wins_every_battle_and_mostly_earns_gold) {
    int seeds = tries_all_seeds() ? 50 : 1;
    for (int index = 0; index < CAMPAIGN_BATTLES; index++) {
        int golds = 0, ticks = 0;
        for (int seed = 1; seed <= seeds && is_picked(index); seed++) {
            battle_t *battle = open_battle(campaign_tuning(index), (uint64_t)seed);
            if (!play_with(battle, bot_of(SKILL_PERFECT))) {
                fail_msg("the bot lost battle %d on seed %d", index + 1, seed);
            }
            golds += battle_outcome(battle).medal == MEDAL_GOLD;
            ticks += battle->played_ticks;
            battle_destroy(battle);
        }
        if (tries_all_seeds() && is_picked(index)) {
            print_message("battle %d: %d golds, in %.0f s\n", index + 1, golds,
                          seconds_in(ticks) / seeds);
            assert_true(golds >= seeds / 2);
            assert_in_range(ticks / seeds, ticks_in(110), ticks_in(240));
        }
    }
}

typedef struct loser {
    int index;
    bool (*play)(battle_t *battle);
} loser_t;

static bool loses(uint64_t seed, const void *context) {
    const loser_t *loser = context;
    battle_t *battle = open_battle(campaign_tuning(loser->index), seed);
    bool won = loser->play(battle);
    battle_destroy(battle);
    return !won;
}

static void assert_loses_from(int first, bool (*play)(battle_t *battle)) {
    for (int index = first; index < (tries_all_seeds() ? CAMPAIGN_BATTLES : SLICE_BATTLES);
         index++) {
        if (is_picked(index)) {
            assert_mostly(loses, (&(loser_t){index, play}), 50, 50, 1);
        }
    }
}

TEST(doing_nothing_wins_no_battle_after_the_first) {
    assert_loses_from(1, play_idle);
}

TEST(sending_everyone_at_the_nearest_enemy_loses_from_the_third_battle) {
    assert_loses_from(2, play_rashly);
}

/// The higher level leads the player's side on odd seeds, and the enemy's on even ones.
static bool beats_level_below(uint64_t seed, const void *context) {
    int level = *(const int *)context;
    bool leads_blue = seed % 2;
    battle_t *battle =
        open_battle(battle_default_tuning(BATTLE_SKIRMISH, level - 1 - leads_blue), seed);
    bool won = play_with(battle, (battle_bot_t){.commander.level = level - !leads_blue});
    battle_destroy(battle);
    return won == leads_blue;
}

TEST(each_level_of_enemy_beats_the_one_below_on_nine_seeds_in_ten) {
    for (int level = 2; level <= ENEMY_LEVELS && is_picked(0); level++) {
        assert_mostly(beats_level_below, &level, 45, 50, 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_campaign_grows_from_200_soldiers_to_20000),
        cmocka_unit_test(the_bot_wins_every_battle_and_mostly_earns_gold),
        cmocka_unit_test(doing_nothing_wins_no_battle_after_the_first),
        cmocka_unit_test(sending_everyone_at_the_nearest_enemy_loses_from_the_third_battle),
        cmocka_unit_test(each_level_of_enemy_beats_the_one_below_on_nine_seeds_in_ten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
