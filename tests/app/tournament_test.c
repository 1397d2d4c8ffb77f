// Tournament points, restarts and the daily seed.
#include "tests/app/driver.h"

static int points_for(double score, double bronze, double silver, double gold) {
    return event_points(
        (outcome_t){.scored = true, .score = score, .medal_scores = {bronze, silver, gold}});
}

TEST(points_follow_the_medals_whichever_way_the_score_runs) {
    const double rising[] = {0, 10, 20, 25, 30, 50, 60, 500},
                 falling[] = {20, 10, 9, 8.5, 8, 6, 5, 1};
    const int expected[] = {0, 250, 500, 625, 750, 1000, 1125, 1250};
    for (int i = 0; i < TY_COUNT_OF(expected); i++) {
        assert_int_equal(points_for(rising[i], 20, 30, 50), expected[i]);
        assert_int_equal(points_for(falling[i], 9, 8, 6), expected[i]);
    }
    assert_int_equal(event_points((outcome_t){.score = 40, .medal_scores = {20, 30, 50}}), 0);
}

TEST(the_daily_seed_is_the_utc_date) {
    const time_t midnight = 1798848000; // The start of 2 January 2027.
    assert_int_equal(daily_seed(midnight - 1), 20270101);
    assert_int_equal(daily_seed(midnight), 20270102);
}

TEST(a_tournament_plays_each_game_once_and_records_the_total) {
    app_t *self = open_app("tournament --seed 9");
    const char *const modes[EVENT_COUNT] = {"classic", "fair", "drill"};
    int total = 0;
    for (int i = 0; i < EVENT_COUNT; i++) {
        assert_string_equal(round_mode(&self->director.session->match.spec)->name, modes[i]);
        play_as_person(self, SKILL_PERFECT);
        total += event_points(self->director.session->match.outcome);
        tap(self, BUTTON_LETTER('R'));
        assert_int_equal(self->director.session->match.outcome.phase, ROUND_OVER);
        click(self, "next");
    }
    const record_t *best = records_find(&self->profile.records, (record_name_t){"tournament"});
    assert_near(best->score, total, 0);
    assert_int_equal(best->medal, MEDAL_GOLD);

    tap(self, BUTTON_LETTER('R'));
    assert_true(self->director.tournament.seed == 9 && self->director.tournament.finished == 0);
    close_app(self);
}

TEST(starting_an_event_again_costs_points) {
    app_t *self = open_app("tournament");
    tap(self, BUTTON_SPACE);
    tap(self, BUTTON_LETTER('R'));
    tap(self, BUTTON_LETTER('R'));
    play_as_person(self, SKILL_PERFECT);
    assert_int_equal(self->director.tournament.events[0].points,
                     event_points(self->director.session->match.outcome) - RESTART_PENALTY);
    close_app(self);
}

TEST(a_restart_names_its_cost_and_waits_for_an_answer) {
    app_t *self = open_app("tournament --seed 9 --size 390x844");
    play_as_person(self, SKILL_PERFECT);
    click(self, "next");
    const tournament_event_t *archery = &self->director.tournament.events[1];
    for (int i = 0; i < 2; i++) {
        wait_a_moment(self);
        click(self, i == 0 ? "start" : "restart");
    }
    assert_true(says(self, "100 points") && archery->starts == 1);
    wait_a_moment(self);
    click(self, "no");
    assert_true(top_screen(&self->director.menus) == SCREEN_PLAY && archery->starts == 1);
    const char *const presses[] = {"pause", "again", "yes"};
    for (int i = 0; i < TY_COUNT_OF(presses); i++) {
        wait_a_moment(self);
        assert_int_equal(archery->starts, 1);
        click(self, presses[i]);
    }
    assert_true(top_screen(&self->director.menus) == SCREEN_PLAY && archery->starts == 2);
    close_app(self);
}

TEST(a_reload_in_mid_event_costs_nothing_and_forgives_no_restart) {
    app_t *self = open_app("tournament --seed 9");
    tap(self, BUTTON_SPACE);
    for (int press = 0; press < 2; press++) { // The second agrees to the cost.
        wait_a_moment(self);
        tap(self, BUTTON_LETTER('R'));
    }
    for (int reload = 0; reload < 2; reload++) {
        close_app(self);
        self = open_app("tournament");
        assert_int_equal(self->director.tournament.seed, 9);
        tap(self, BUTTON_SPACE);
    }
    play_as_person(self, SKILL_PERFECT);
    assert_int_equal(self->director.tournament.events[0].points,
                     event_points(self->director.session->match.outcome) - RESTART_PENALTY);
    assert_true(says(self, "silver 750"));
    close_app(self);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(points_follow_the_medals_whichever_way_the_score_runs),
        TEST_AT_HOME(the_daily_seed_is_the_utc_date),
        TEST_AT_HOME(a_tournament_plays_each_game_once_and_records_the_total),
        TEST_AT_HOME(starting_an_event_again_costs_points),
        TEST_AT_HOME(a_restart_names_its_cost_and_waits_for_an_answer),
        TEST_AT_HOME(a_reload_in_mid_event_costs_nothing_and_forgives_no_restart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
