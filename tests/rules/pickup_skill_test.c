// Pickup: the bot always wins, timing beats mashing, and each mode separates skill.
#include "tests/rules/pickup_play.h"

typedef struct tally {
    int at_least[MEDAL_GOLD + 1]; ///< Rounds with this medal or a better one.
    int scored, misses;
    double mean_score;
} tally_t;

static tally_t play_seeds(pickup_mode_t mode, int seeds, skill_t level, bool mashes) {
    tally_t total = {0};
    for (int seed = 1; seed <= seeds; seed++) {
        pickup_t *game = ready_game(pickup_default_tuning(mode), (uint64_t)seed);
        outcome_t result = let_bot_play(game, level, mashes);
        for (medal_t each = MEDAL_NONE; each <= result.medal; each++) {
            total.at_least[each]++;
        }
        total.scored += result.scored;
        total.misses += game->round.knights[0].misses;
        total.mean_score += result.score / seeds;
        pickup_destroy(game);
    }
    print_message(
        "mode %d, skill %d%s: %d of %d scored, mean %.2f; bronze %d, silver %d, gold %d\n", mode,
        level, mashes ? " mashing" : "", total.scored, seeds, total.mean_score,
        total.at_least[MEDAL_BRONZE], total.at_least[MEDAL_SILVER], total.at_least[MEDAL_GOLD]);
    return total;
}

TEST(with_eight_directions_the_bot_wins_gold_on_a_thousand_seeds_and_a_masher_is_slower) {
    tally_t timed = play_seeds(PICKUP_CLASSIC, 1000, SKILL_PERFECT, false);
    assert_int_equal(timed.scored, 1000);
    assert_int_equal(timed.at_least[MEDAL_GOLD], 1000);
    assert_int_equal(timed.misses, 0);
    assert_true(play_seeds(PICKUP_CLASSIC, 200, SKILL_PERFECT, true).mean_score >
                timed.mean_score * 1.25);
}

TEST(each_mode_separates_skill_over_two_hundred_seeds) {
    for (pickup_mode_t mode = 0; mode < PICKUP_MODE_COUNT; mode++) {
        tally_t good = play_seeds(mode, 200, SKILL_GOOD, false);
        assert_in_range(play_seeds(mode, 200, SKILL_WEAK, false).at_least[MEDAL_BRONZE], 0, 30);
        assert_in_range(good.at_least[MEDAL_SILVER], 150, 200);
        assert_in_range(good.at_least[MEDAL_GOLD], 0, 20);
        assert_in_range(play_seeds(mode, 200, SKILL_EXPERT, false).at_least[MEDAL_GOLD], 140, 200);
        assert_int_equal(play_seeds(mode, 200, SKILL_PERFECT, false).at_least[MEDAL_GOLD], 200);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            with_eight_directions_the_bot_wins_gold_on_a_thousand_seeds_and_a_masher_is_slower),
        cmocka_unit_test(each_mode_separates_skill_over_two_hundred_seeds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
