// Which rounds set a record, and what the game does with its records.
#include "tests/app/driver.h"

static double play_pickup(const char *arguments, skill_t level, int game_speed) {
    app_t *self = open_app("pickup %s", arguments);
    self->chosen.game_speed = game_speed;
    play_as_person(self, level);
    assert_true(self->now.play.standing.scored);
    double score = self->now.play.standing.score;
    close_app(self);
    return score;
}

TEST(the_best_result_is_kept_and_slowed_or_custom_ones_stand_apart) {
    double fair = play_pickup("--seed 1", SKILL_EXPERT, 100);
    assert_near(stored_score("pickup.classic"), fair, 0);
    double slowed = play_pickup("--seed 1", SKILL_PERFECT, 50);
    double custom = play_pickup("--seed 1 --set balls=5 --set par_min=0", SKILL_PERFECT, 100);
    assert_true(slowed < fair && custom < fair);
    assert_near(stored_score("pickup.classic"), fair, 0);
    assert_near(stored_score("pickup.classic.slow"), slowed, 0);
    double best = play_pickup("--seed 1", SKILL_PERFECT, 100);
    play_pickup("--seed 1", SKILL_EXPERT, 100);
    assert_near(stored_score("pickup.classic"), best, 0);
}

TEST(the_parade_teaches_until_it_has_itself_been_played_for_a_minute) {
    write_text(records_path(), "formations.played = 1 none\n");
    for (int visit = 0; visit < 2; visit++) {
        app_t *self = open_app("formations");
        assert_int_equal(session_context(self).teach, visit == 0);
        run_ticks(self, 60 * TICKS_PER_SECOND);
        close_app(self);
    }
}

TEST(a_bot_sets_no_record) {
    app_t *self = open_app("pickup --bot");
    run_ticks(self, 12 * TICKS_PER_SECOND);
    assert_true(self->now.play.standing.scored);
    close_app(self);
    assert_near(stored_score("pickup.classic"), -1, 0);
}

TEST(the_ghost_is_the_best_run_on_that_seed_and_keeps_step) {
    double best = play_pickup("--seed 4", SKILL_PERFECT, 100);
    play_pickup("--seed 4", SKILL_EXPERT, 100);
    for (int seed = 4; seed <= 5; seed++) {
        app_t *self = open_app("pickup --seed %d", seed);
        tap(self, BUTTON_SPACE);
        const ghost_t *rival = &self->now.rival;
        assert_int_equal(rival->ended.rules != NULL, seed == 4);
        if (seed == 4) {
            assert_near(rival->ended.standing.score, best, 0);
            assert_int_equal(rival->running.ticks, self->now.play.round.ticks);
        }
        close_app(self);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(the_best_result_is_kept_and_slowed_or_custom_ones_stand_apart),
        TEST_AT_HOME(the_parade_teaches_until_it_has_itself_been_played_for_a_minute),
        TEST_AT_HOME(a_bot_sets_no_record),
        TEST_AT_HOME(the_ghost_is_the_best_run_on_that_seed_and_keeps_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
