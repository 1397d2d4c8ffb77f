// The app's loop: frame rates, presses, pausing, and clicks that belong to the interface.
#include "tests/app/driver.h"

static uint64_t hash_at_frame_rate(const char *game_name, int frames_per_second) {
    app_t *self = open_app("%s --bot --seed 5", game_name);
    ty_clock clock = ty_clock_default();
    self->options.ticks = 300;
    while (self->tick < self->options.ticks) {
        app_advance(self, &clock, 1000000000 / frames_per_second);
        app_lay_out(self, 1.0f / (float)frames_per_second);
    }
    uint64_t hash = state_hash(self);
    close_app(self);
    return hash;
}

TEST(the_hash_is_the_same_at_30_60_and_144_frames_a_second) {
    for (int i = 0; i < GAME_COUNT; i++) {
        uint64_t hash = hash_at_frame_rate(GAMES[i]->name, 60);
        assert_int_equal(hash_at_frame_rate(GAMES[i]->name, 30), hash);
        assert_int_equal(hash_at_frame_rate(GAMES[i]->name, 144), hash);
    }
}

TEST(a_press_between_two_ticks_is_seen_by_the_next) {
    ty_clock clock = ty_clock_default();
    app_t *self = open_app("pickup");
    send_button(self, EVENT_DOWN, BUTTON_SPACE);
    send_button(self, EVENT_UP, BUTTON_SPACE);
    app_advance(self, &clock, 1000000000 / 144);
    assert_int_equal(self->tick, 0);
    app_advance(self, &clock, 2000000000 / 144);
    assert_int_equal(self->tick, 1);
    assert_int_equal(self->director.session->match.outcome.phase, ROUND_PLAYING);
    close_app(self);
}

TEST(a_slower_game_runs_fewer_ticks_a_second) {
    ty_clock clock = ty_clock_default();
    app_t *self = open_app("pickup");
    self->profile.settings.game_speed = 50;
    for (int frame = 0; frame < 100; frame++) {
        app_advance(self, &clock, 20000000);
    }
    assert_int_equal(self->tick, 60);
    close_app(self);
}

static app_t *open_running_pickup(void) {
    app_t *self = open_app("pickup");
    tap(self, BUTTON_SPACE);
    run_ticks(self, 70);
    return self;
}

TEST(escape_stops_the_rules_until_resume) {
    app_t *self = open_running_pickup();
    uint64_t before = state_hash(self);
    tap(self, BUTTON_ESCAPE);
    run_ticks(self, 100);
    assert_true(is_shown(self, "resume") && is_shown(self, "again") && is_shown(self, "menu"));
    assert_int_equal(state_hash(self), before);
    click(self, "resume");
    assert_int_not_equal(state_hash(self), before);
    close_app(self);
}

TEST(restart_begins_the_same_round_and_menu_leaves_it) {
    app_t *self = open_running_pickup();
    uint64_t seed = self->director.session->match.outcome.seed;
    tap(self, BUTTON_ESCAPE);
    click(self, "again");
    assert_in_range(self->director.session->match.round.ticks, 1, 2);
    assert_int_equal(self->director.session->match.outcome.seed, seed);
    tap(self, BUTTON_ESCAPE);
    click(self, "menu");
    assert_int_equal(top_screen(&self->director.menus), SCREEN_MENU);
    close_app(self);
}

TEST(losing_focus_pauses_and_lets_go_of_every_key) {
    app_t *self = open_running_pickup();
    send_button(self, EVENT_DOWN, BUTTON_LETTER('D'));
    run_ticks(self, 5);
    send_button(self, EVENT_FOCUS_LOST, BUTTON_NONE);
    assert_int_equal(top_screen(&self->director.menus), SCREEN_PAUSE);
    tap(self, BUTTON_ESCAPE);
    assert_int_equal(top_screen(&self->director.menus), SCREEN_PLAY);
    assert_false(input_held(&self->frontend.input, &ACTION_MOVE_RIGHT));
    close_app(self);
}

TEST(a_direction_held_through_a_pause_goes_on) {
    app_t *self = open_running_pickup();
    send_button(self, EVENT_DOWN, BUTTON_LETTER('D'));
    tap(self, BUTTON_ESCAPE);
    tap(self, BUTTON_ESCAPE);
    assert_true(input_held(&self->frontend.input, &ACTION_MOVE_RIGHT));
    close_app(self);
}

TEST(a_key_held_as_the_round_ends_does_not_choose_among_the_results_buttons) {
    app_t *self = open_running_pickup();
    send_button(self, EVENT_DOWN, BUTTON_DOWN);
    run_ticks(self, 12 * TICKS_PER_SECOND);
    route_event(&self->director,
                &(event_t){.type = EVENT_DOWN, .button = BUTTON_DOWN, .repeat = true});
    run_ticks(self, 1);
    assert_string_equal(ui_focused(self->frontend.ui), "new");
    close_app(self);
}

TEST(the_request_for_a_new_key_goes_once_it_is_answered) {
    app_t *self = open_app("pickup");
    director_open_screen(&self->director, SCREEN_CONTROLS);
    run_ticks(self, 1);
    click(self, "move_up.0");
    assert_true(is_shown(self, "notice"));
    tap(self, BUTTON_KEYPAD_9); // No action has it, so there is no swap to tell of.
    assert_false(is_shown(self, "notice"));
    close_app(self);
}

TEST(a_click_on_a_button_does_not_also_swing) {
    app_t *clicked = open_running_pickup(), *idle = open_running_pickup();
    click(clicked, "pause");
    click(clicked, "resume");
    run_ticks(idle, clicked->director.session->match.ticks - idle->director.session->match.ticks);
    assert_int_equal(state_hash(clicked), state_hash(idle));

    move_pointer(clicked, MOUSE_POINTER, (ty_vec2){640, 360});
    tap(clicked, BUTTON_MOUSE_LEFT);
    run_ticks(idle, 2);
    assert_int_not_equal(state_hash(clicked), state_hash(idle));
    close_app(clicked);
    close_app(idle);
}

TEST(the_easier_mode_is_offered_after_three_losses_in_a_row) {
    app_t *self = open_app("pickup");
    for (int losses = 1; losses <= 3; losses++) {
        tap(self, BUTTON_SPACE);
        run_ticks(self, 13 * TICKS_PER_SECOND);
        assert_true(is_shown(self, "results"));
        assert_int_equal(is_shown(self, "easier"), losses == 3);
    }
    click(self, "easier");
    assert_string_equal(round_mode(&self->director.session->match.spec)->name, "relaxed");
    close_app(self);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(the_hash_is_the_same_at_30_60_and_144_frames_a_second),
        TEST_AT_HOME(a_press_between_two_ticks_is_seen_by_the_next),
        TEST_AT_HOME(a_slower_game_runs_fewer_ticks_a_second),
        TEST_AT_HOME(escape_stops_the_rules_until_resume),
        TEST_AT_HOME(restart_begins_the_same_round_and_menu_leaves_it),
        TEST_AT_HOME(losing_focus_pauses_and_lets_go_of_every_key),
        TEST_AT_HOME(a_direction_held_through_a_pause_goes_on),
        TEST_AT_HOME(a_key_held_as_the_round_ends_does_not_choose_among_the_results_buttons),
        TEST_AT_HOME(the_request_for_a_new_key_goes_once_it_is_answered),
        TEST_AT_HOME(a_click_on_a_button_does_not_also_swing),
        TEST_AT_HOME(the_easier_mode_is_offered_after_three_losses_in_a_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
