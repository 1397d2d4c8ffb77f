// The medal that a score earns, which is worked out alike in every game.
#include "games/rules.h"
#include "tests/support/test.h"

static medal_t medal_for(double score, score_sense_t sense, double bronze, double silver,
                         double gold) {
    outcome_t result = {.scored = true, .score = score, .medal_scores = {bronze, silver, gold}};
    return medal_earned(&result, sense);
}

TEST(a_score_on_a_mark_earns_that_medal_whichever_way_scores_run) {
    static const medal_t expected[] = {MEDAL_NONE,   MEDAL_BRONZE, MEDAL_BRONZE, MEDAL_SILVER,
                                       MEDAL_SILVER, MEDAL_GOLD,   MEDAL_GOLD};
    for (int score = 0; score < TY_COUNT_OF(expected); score++) {
        assert_int_equal(medal_for(score, HIGHER_IS_BETTER, 1, 3, 5), expected[score]);
        assert_int_equal(medal_for(10 - score, LOWER_IS_BETTER, 9, 7, 5), expected[score]);
    }
}

TEST(a_round_that_is_not_scored_earns_nothing) {
    outcome_t lost = {.score = 9, .medal_scores = {1, 3, 5}};
    assert_int_equal(medal_earned(&lost, HIGHER_IS_BETTER), MEDAL_NONE);
}

TEST(where_marks_are_tuned_out_of_order_the_best_one_met_counts) {
    assert_int_equal(medal_for(40, HIGHER_IS_BETTER, 42, 45, 30), MEDAL_GOLD);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_score_on_a_mark_earns_that_medal_whichever_way_scores_run),
        cmocka_unit_test(a_round_that_is_not_scored_earns_nothing),
        cmocka_unit_test(where_marks_are_tuned_out_of_order_the_best_one_met_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
