// Which rounds set a record, and what the game does with its records.
#include "tests/app/driver.h"

static double play_pickup(const char *arguments, skill_t level, int game_speed) {
    app_t *self = open_app("pickup %s", arguments);
    self->profile.settings.game_speed = game_speed;
    play_as_person(self, level);
    assert_true(self->director.session->match.outcome.scored);
    double score = self->director.session->match.outcome.score;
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

TEST(lessons_are_stored_one_by_one_and_a_released_mark_stands_for_the_basic_ones) {
    write_text(records_path(), "formations.played = 1 none\n");
    for (unsigned visit = 0; visit < 2; visit++) {
        app_t *self = open_app("formations");
        unsigned *lessons = session_context(self->director.session).lessons;
        assert_int_equal(*lessons, visit << 20);
        *lessons |= 1U << 20;
        run_ticks(self, 1);
        close_app(self);
    }
    app_t *self = open_app("formations --mode drill");
    assert_int_equal(*session_context(self->director.session).lessons, 0xffff);
    close_app(self);
}

TEST(a_bot_sets_no_record) {
    app_t *self = open_app("pickup --bot");
    run_ticks(self, 12 * TICKS_PER_SECOND);
    assert_true(self->director.session->match.outcome.scored);
    close_app(self);
    assert_near(stored_score("pickup.classic"), -1, 0);
}

TEST(the_ghost_is_the_best_run_on_that_seed_and_keeps_step) {
    double best = play_pickup("--seed 4", SKILL_PERFECT, 100);
    play_pickup("--seed 4", SKILL_EXPERT, 100);
    for (int seed = 4; seed <= 5; seed++) {
        app_t *self = open_app("pickup --seed %d", seed);
        tap(self, BUTTON_SPACE);
        const session_t *session = self->director.session;
        assert_int_equal(session->ghost_end.rules != NULL, seed == 4);
        if (seed == 4) {
            assert_near(session->ghost_end.outcome.score, best, 0);
            assert_int_equal(session->ghost.ticks, self->director.session->match.round.ticks);
        }
        close_app(self);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(the_best_result_is_kept_and_slowed_or_custom_ones_stand_apart),
        TEST_AT_HOME(lessons_are_stored_one_by_one_and_a_released_mark_stands_for_the_basic_ones),
        TEST_AT_HOME(a_bot_sets_no_record),
        TEST_AT_HOME(the_ghost_is_the_best_run_on_that_seed_and_keeps_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
