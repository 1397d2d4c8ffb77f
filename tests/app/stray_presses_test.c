// A screen takes no press that was meant for the one before, and rebinding hides nothing.
#include "tests/app/driver.h"

static void touch(app_t *app, ty_vec2 place) {
    move_pointer(app, 1, place);
    send_button_by(app, 1, EVENT_DOWN, BUTTON_TOUCH);
    run_ticks(app, 3);
    send_button_by(app, 1, EVENT_UP, BUTTON_TOUCH);
    run_ticks(app, 9);
}

static ty_vec2 middle_of(const app_t *app, const char *id) {
    rect_t area = ui_rect(app->frontend.ui, id);
    assert_true(area.width > 0);
    return (ty_vec2){area.x + area.width / 2, area.y + area.height / 2};
}

static void run_to_the_last_second(app_t *app) {
    tap(app, BUTTON_SPACE);
    run_ticks(app, 10 * TICKS_PER_SECOND);
    assert_int_equal(app->director.session->match.outcome.phase, ROUND_PLAYING);
}

TEST(tapping_or_pressing_space_through_the_end_of_a_round_leaves_its_card_up) {
    app_t *app = open_app("pickup --size 390x844");
    run_to_the_last_second(app);
    run_ticks(app, 4 * TICKS_PER_SECOND);
    const ty_vec2 on_button = middle_of(app, "new");
    for (int by_touch = 0; by_touch < 2; by_touch++) {
        run_to_the_last_second(app);
        uint64_t seed = app->director.session->match.outcome.seed;
        for (int presses = 0; presses < 40; presses++) {
            if (by_touch) {
                touch(app, on_button);
            } else {
                hold_and_release(app, BUTTON_SPACE, 11);
            }
        }
        assert_true(is_shown(app, "results") && app->director.session->match.outcome.seed == seed);
        wait_a_moment(app);
    }
    touch(app, middle_of(app, "new"));
    assert_int_equal(app->director.session->match.outcome.phase, ROUND_PLAYING);
    close_app(app);
}

TEST(one_late_press_is_refused_but_retry_works_at_once) {
    app_t *app = open_app("pickup");
    run_to_the_last_second(app);
    while (!is_shown(app, "results")) {
        run_ticks(app, 1);
    }
    click(app, "menu");
    assert_true(is_shown(app, "results"));
    tap(app, BUTTON_LETTER('R'));
    assert_int_equal(app->director.session->match.outcome.phase, ROUND_PLAYING);
    close_app(app);
}

TEST(a_double_press_on_final_standings_leaves_them_up) {
    for (int by_mouse = 0; by_mouse < 2; by_mouse++) {
        app_t *app = open_app("tournament --seed %d", 3 + by_mouse);
        for (int i = 0; i < EVENT_COUNT; i++) {
            play_as_person(app, SKILL_PERFECT);
            point_at(app, "next", 0.25f);
            hold_and_release(app, by_mouse ? BUTTON_MOUSE_LEFT : BUTTON_ENTER, 6);
            run_ticks(app, 4);
        }
        tap(app, by_mouse ? BUTTON_MOUSE_LEFT : BUTTON_ENTER);
        assert_int_equal(top_screen(&app->director.menus), SCREEN_STANDINGS);
        close_app(app);
    }
}

static app_t *open_controls(void) {
    app_t *app = open_app("--seed 1 --size 1280x1000");
    director_open_screen(&app->director, SCREEN_CONTROLS);
    wait_a_moment(app);
    return app;
}

static button_t key_of(const app_t *app, const action_t *action) {
    return bindings_of(&app->profile.settings.keys, action)->buttons[SLOT_KEY];
}

TEST(a_click_elsewhere_or_a_double_click_binds_nothing_and_a_later_one_on_the_cell_does) {
    app_t *app = open_controls();
    click(app, "move_up.0");
    click(app, "move_up.0");
    click(app, "back");
    assert_int_equal(top_screen(&app->director.menus), SCREEN_MENU);
    assert_memory_equal(&app->profile.settings.keys, default_bindings(), sizeof(bindings_t));
    close_app(app);

    app = open_controls();
    click(app, "move_up.0");
    wait_a_moment(app);
    click(app, "move_up.0");
    assert_int_equal(key_of(app, &ACTION_MOVE_UP), BUTTON_MOUSE_LEFT);
    close_app(app);
}

TEST(a_swap_is_announced_and_pause_keeps_a_key) {
    app_t *app = open_controls();
    click(app, "move_up.0");
    tap(app, BUTTON_LETTER('S'));
    assert_true(key_of(app, &ACTION_MOVE_DOWN) == BUTTON_LETTER('W') && is_shown(app, "notice"));
    click(app, "pause.0");
    tap(app, BUTTON_BACKSPACE);
    assert_true(key_of(app, &ACTION_PAUSE) == BUTTON_ESCAPE && is_shown(app, "notice"));
    wait_a_moment(app);
    click(app, "pause.0");
    tap(app, BUTTON_LETTER('P'));
    click(app, "retry.1");
    tap(app, BUTTON_LETTER('P'));
    assert_int_equal(key_of(app, &ACTION_PAUSE), BUTTON_LETTER('P'));
    close_app(app);

    write_text(home_path(FOLDER_SETTINGS, "settings.txt"), "key.pause = pad_start\n");
    app = open_controls();
    assert_int_equal(key_of(app, &ACTION_PAUSE), BUTTON_ESCAPE);
    close_app(app);
}

TEST(slow_steady_tapping_through_the_end_of_a_round_leaves_its_card_up) {
    app_t *app = open_app("pickup --size 390x844");
    run_to_the_last_second(app);
    run_ticks(app, 4 * TICKS_PER_SECOND);
    const ty_vec2 on_retry = middle_of(app, "again");
    run_to_the_last_second(app);
    for (int presses = 0; presses < 10; presses++) {
        touch(app, on_retry);
        run_ticks(app, presses % 2 ? 18 : 36); // From 0.5 to 0.8 s apart.
    }
    assert_true(is_shown(app, "results"));
    close_app(app);
}

TEST(a_press_that_came_too_soon_after_the_card_can_be_tried_again) {
    app_t *app = open_app("pickup --size 390x844");
    run_to_the_last_second(app);
    while (!is_shown(app, "results")) {
        run_ticks(app, 1);
    }
    run_ticks(app, 20);
    for (int presses = 0; presses < 2; presses++) {
        touch(app, middle_of(app, "again"));
    }
    assert_int_equal(app->director.session->match.outcome.phase, ROUND_PLAYING);
    close_app(app);
}

TEST(a_slow_double_tap_opens_one_screen) {
    app_t *app = open_app("--seed 1 --size 390x844");
    const ty_vec2 on_settings = middle_of(app, "settings");
    touch(app, on_settings);
    run_ticks(app, 15); // The taps are 0.45 s apart, and Back is now under the finger.
    touch(app, on_settings);
    assert_int_equal(top_screen(&app->director.menus), SCREEN_SETTINGS);
    close_app(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(tapping_or_pressing_space_through_the_end_of_a_round_leaves_its_card_up),
        TEST_AT_HOME(one_late_press_is_refused_but_retry_works_at_once),
        TEST_AT_HOME(a_double_press_on_final_standings_leaves_them_up),
        TEST_AT_HOME(
            a_click_elsewhere_or_a_double_click_binds_nothing_and_a_later_one_on_the_cell_does),
        TEST_AT_HOME(a_swap_is_announced_and_pause_keeps_a_key),
        TEST_AT_HOME(slow_steady_tapping_through_the_end_of_a_round_leaves_its_card_up),
        TEST_AT_HOME(a_press_that_came_too_soon_after_the_card_can_be_tried_again),
        TEST_AT_HOME(a_slow_double_tap_opens_one_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
