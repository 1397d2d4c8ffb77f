// Archery played through the whole app: by mouse, keys, gamepad and finger, and what is heard.
#include "tests/app/driver.h"

#include "games/archery/rules/arrows.h"
#include "games/archery/view.h"
#include "tests/support/sounds.h"

/// The target's plane spans this many metres across the window's shorter side: 2 * 25 * tan 12.5.
#define SPAN 11.08473

static const archery_t *rules_of(const app_t *self) {
    return self->director.session->match.rules;
}

static app_t *begin(const char *given) {
    app_t *self = open_app("archery --set wind=0 %s", given);
    tap(self, BUTTON_ENTER);
    return self;
}

static void hold(app_t *self, button_t which, int ticks) {
    send_button(self, EVENT_DOWN, which);
    run_ticks(self, ticks);
}

static const archery_shot_t *landing(app_t *self) {
    run_ticks(self, 1);
    assert_true(rules_of(self)->round.archers[0].loosed > rules_of(self)->round.archers[0].landed);
    while (rules_of(self)->round.archers[0].loosed > rules_of(self)->round.archers[0].landed) {
        run_ticks(self, 1);
    }
    return archery_last_shot(rules_of(self), 0);
}

TEST(the_view_is_25_degrees_across_its_shorter_side_and_clicks_reach_the_whole_target) {
    static const int SIZES[][2] = {{1280, 720}, {390, 844}, {844, 390}, {600, 600}, {320, 200}};
    for (int i = 0; i < 5; i++) {
        int width = SIZES[i][0], height = SIZES[i][1];
        float pixels = (float)(fmin(width, height) / SPAN);
        app_t *self = open_app("archery --set wind=0 --size %dx%d", width, height);
        tap(self, BUTTON_ENTER);
        for (int turn = 0; turn < 8; turn++) {
            ty_vec2 at = ty_vec2_rotate((ty_vec2){2.4f, 0}, TY_TAU * (float)turn / 8);
            move_pointer(
                self, MOUSE_POINTER,
                (ty_vec2){(float)width / 2 + at.x * pixels, (float)height / 2 - at.y * pixels});
            tap(self, BUTTON_SPACE);
            tap(self, BUTTON_MOUSE_LEFT);
            assert_near(ty_vec2_distance(landing(self)->at, at), 0, 1e-3);
        }
        close_app(self);
    }
}

TEST(a_whole_shot_can_happen_in_the_first_tick_and_goes_where_the_button_came_up) {
    app_t *self = open_app("archery --set wind=0");
    app_lay_out(self, 0);
    move_pointer(self, MOUSE_POINTER, (ty_vec2){640, 360});
    const button_t PRESSES[] = {BUTTON_ENTER, BUTTON_SPACE, BUTTON_MOUSE_LEFT};
    for (int i = 0; i < 3; i++) {
        send_button(self, EVENT_DOWN, PRESSES[i]);
        send_button(self, EVENT_UP, PRESSES[i]);
    }
    move_pointer(self, MOUSE_POINTER, (ty_vec2){1000, 100});
    assert_int_equal(landing(self)->points, 5);
    close_app(self);
}

TEST(the_buttons_start_and_restart_and_do_not_shoot) {
    app_t *self = open_app("archery");
    tap(self, BUTTON_SPACE);
    assert_int_equal(rules_of(self)->round.phase, ROUND_READY);
    click(self, "start");
    tap(self, BUTTON_SPACE);
    tap(self, BUTTON_LETTER('J'));
    landing(self);
    tap(self, BUTTON_SPACE);
    click(self, "restart");
    assert_int_equal(rules_of(self)->round.phase, ROUND_PLAYING);
    assert_int_equal(ty_pool_handles(rules_of(self)->arrows).count, 0);
    close_app(self);
}

TEST(space_nocks_under_a_held_button_and_a_right_click_lets_the_string_down) {
    app_t *self = begin("");
    hold(self, BUTTON_MOUSE_LEFT, 3);
    tap(self, BUTTON_SPACE);
    assert_true(rules_of(self)->round.archers[0].drawn_ticks > 0);
    tap(self, BUTTON_MOUSE_RIGHT);
    send_button(self, EVENT_UP, BUTTON_MOUSE_LEFT);
    run_ticks(self, 2);
    assert_true(archery_is_nocked(rules_of(self), 0) &&
                rules_of(self)->round.archers[0].drawn_ticks == 0);
    tap(self, BUTTON_MOUSE_LEFT);
    assert_int_equal(rules_of(self)->round.archers[0].loosed, 1);
    close_app(self);
}

TEST(losing_focus_with_the_string_held_pauses_and_shoots_nothing) {
    for (int toggles = 0; toggles < 2; toggles++) {
        app_t *self = begin("");
        self->profile.settings.options[game_index(find_game("archery"))][0] = toggles;
        tap(self, BUTTON_SPACE);
        hold(self, BUTTON_MOUSE_LEFT, 5);
        route_event(&self->director, &(event_t){.type = EVENT_FOCUS_LOST});
        run_ticks(self, 5);
        assert_int_equal(top_screen(&self->director.menus), SCREEN_PAUSE);
        tap(self, BUTTON_ESCAPE);
        send_button(self, EVENT_UP, BUTTON_MOUSE_LEFT);
        run_ticks(self, 5);
        assert_true(archery_is_nocked(rules_of(self), 0) &&
                    rules_of(self)->round.archers[0].drawn_ticks == 0);
        close_app(self);
    }
}

TEST(keys_alone_aim_finely_with_a_tap_and_far_with_a_hold) {
    app_t *self = begin("");
    tap(self, BUTTON_SPACE);
    hold_and_release(self, BUTTON_UP, 5);
    hold(self, BUTTON_LETTER('A'), 36);
    send_button(self, EVENT_UP, BUTTON_LETTER('A'));
    tap(self, BUTTON_LETTER('J'));
    const archery_shot_t *shot = landing(self);
    assert_true(shot->at.y > 0.02f && shot->at.y < 0.1f && shot->at.x < -1.5f);
    close_app(self);
}

TEST(a_gamepad_starts_nocks_aims_and_shoots) {
    app_t *self = open_app("archery --set wind=0");
    tap(self, BUTTON_PAD_SOUTH);
    tap(self, BUTTON_PAD_WEST);
    route_event(&self->director, &(event_t){.type = EVENT_STICK, .stick = 1, .x = 0.6f, .y = 0.3f});
    hold(self, BUTTON_PAD_RIGHT_TRIGGER, 40);
    send_button(self, EVENT_UP, BUTTON_PAD_RIGHT_TRIGGER);
    const archery_shot_t *shot = landing(self);
    assert_true(shot->at.x > 0.3f);
    assert_near(shot->at.y, -shot->at.x / 2, 1e-3);
    close_app(self);
}

TEST(a_finger_nocks_draws_and_shoots_with_the_reticle_above_it) {
    app_t *self = begin("--size 390x844");
    move_pointer(self, 1, (ty_vec2){100, 700});
    send_button_by(self, 1, EVENT_DOWN, BUTTON_TOUCH);
    run_ticks(self, 5);
    assert_true(rules_of(self)->round.archers[0].drawn_ticks > 0);
    move_pointer(self, 1, (ty_vec2){195, 422 + 60});
    send_button_by(self, 1, EVENT_UP, BUTTON_TOUCH);
    const archery_shot_t *shot = landing(self);
    assert_near(shot->at.x, 0, 1e-3);
    assert_true(shot->at.y > 0 && shot->points >= 4);

    run_ticks(self, 60);
    assert_true(archery_is_nocked(rules_of(self), 0));
    send_button_by(self, 1, EVENT_DOWN, BUTTON_TOUCH);
    run_ticks(self, 5);
    move_pointer(self, 2, (ty_vec2){300, 500});
    send_button_by(self, 2, EVENT_DOWN, BUTTON_TOUCH);
    run_ticks(self, 2);
    send_button_by(self, 2, EVENT_UP, BUTTON_TOUCH);
    send_button_by(self, 1, EVENT_UP, BUTTON_TOUCH);
    run_ticks(self, 2);
    assert_int_equal(rules_of(self)->round.archers[0].loosed, 1);
    close_app(self);
}

static void touch(app_t *self, int finger, event_type_t type, ty_vec2 at) {
    move_pointer(self, finger, at);
    send_button_by(self, finger, type, BUTTON_TOUCH);
    run_ticks(self, 4);
}

static void tap_widget(app_t *self, int finger, const char *id, int times) {
    app_lay_out(self, 0);
    assert_true(is_shown(self, id));
    rect_t area = ui_rect(self->frontend.ui, id);
    for (int i = 0; i < times; i++) {
        ty_vec2 at = {area.x + area.width / 2 + 6 * (float)i, area.y + area.height / 2};
        touch(self, finger, EVENT_DOWN, at);
        touch(self, finger, EVENT_UP, at);
    }
}

/// No arrow has been shot, and the next press and lift shoot one.
static void assert_no_arrow_was_spent(app_t *self) {
    wait_a_moment(self);
    assert_int_equal(rules_of(self)->round.phase, ROUND_PLAYING);
    assert_int_equal(rules_of(self)->round.archers[0].loosed, 0);
    touch(self, 1, EVENT_DOWN, (ty_vec2){200, 300});
    touch(self, 1, EVENT_UP, (ty_vec2){200, 300});
    assert_int_equal(rules_of(self)->round.archers[0].loosed, 1);
    close_app(self);
}

TEST(a_stray_touch_spends_no_arrow) {
    static const char *const MODES[] = {"classic", "olympic", "fair"};
    const ty_vec2 aim = {195, 500};
    for (int i = 0; i < TY_COUNT_OF(MODES) * 5; i++) {
        app_t *self = open_app("archery --size 390x844 --mode %s", MODES[i / 5]);
        tap_widget(self, 1, "start", i % 5 == 0 ? 2 : 1);
        wait_a_moment(self);
        if (i % 5 == 1) {
            tap_widget(self, 1, "pause", 1);
            wait_a_moment(self);
            tap_widget(self, 1, "resume", 2);
        } else if (i % 5 > 1) {
            touch(self, 1, EVENT_DOWN, aim);
            assert_true(rules_of(self)->round.archers[0].drawn_ticks > 0);
            if (i % 5 == 2) {
                self->frontend.size = (frame_size_t){844, 390, 1};
            } else if (i % 5 == 3) {
                tap_widget(self, 2, "restart", 1);
            } else {
                send_button(self, EVENT_DOWN, BUTTON_LETTER('R'));
            }
            touch(self, 1, EVENT_UP, aim);
        }
        assert_no_arrow_was_spent(self);
    }
}

TEST(a_restart_with_the_mouse_held_spends_no_arrow) {
    app_t *self = begin("--mode fair");
    hold(self, BUTTON_MOUSE_LEFT, 5);
    tap(self, BUTTON_LETTER('R'));
    send_button(self, EVENT_UP, BUTTON_MOUSE_LEFT);
    assert_no_arrow_was_spent(self);
}

TEST(with_both_aids_two_clicks_are_a_shot) {
    app_t *self = begin("");
    self->profile.settings.options[game_index(find_game("archery"))][0] =
        self->profile.settings.options[game_index(find_game("archery"))][1] = true;
    for (int i = 0; i < 3; i++) {
        tap(self, BUTTON_MOUSE_LEFT);
        run_ticks(self, 20);
        assert_true(rules_of(self)->round.archers[0].drawn_ticks > 20);
        tap(self, BUTTON_MOUSE_LEFT);
        assert_int_equal(landing(self)->points, 5);
    }
    close_app(self);
}

TEST(a_fair_shot_just_before_the_reload_ends_is_kept) {
    app_t *self = begin("--mode fair");
    tap(self, BUTTON_MOUSE_LEFT);
    tap(self, BUTTON_MOUSE_LEFT);
    run_ticks(self, 22);
    tap(self, BUTTON_MOUSE_LEFT);
    assert_int_equal(rules_of(self)->round.archers[0].loosed, 1);
    run_ticks(self, 90);
    assert_int_equal(rules_of(self)->round.archers[0].loosed, 2);
    close_app(self);
}

TEST(the_olympic_view_zooms_to_three_degrees_on_the_draw) {
    app_t *self = begin("--mode olympic --set gust=0 --set sway=0");
    tap(self, BUTTON_SPACE);
    move_pointer(self, MOUSE_POINTER, (ty_vec2){640 + 72, 360});
    hold(self, BUTTON_MOUSE_LEFT, 60);
    send_button(self, EVENT_UP, BUTTON_MOUSE_LEFT);
    assert_near(2 * atanf(landing(self)->at.x * 5 / 70) * 180 / TY_PI, 3, 0.1);
    close_app(self);
}

TEST(each_action_is_heard_on_its_tick_and_side) {
    app_t *self = begin("");
    hold(self, BUTTON_MOUSE_LEFT, 1);
    assert_non_null(heard(&self->frontend.sounds, &SOUND_REFUSE));
    hold(self, BUTTON_SPACE, 1);
    assert_true(heard(&self->frontend.sounds, &SOUND_NOCK) &&
                heard(&self->frontend.sounds, &SOUND_CREAK));
    move_pointer(self, MOUSE_POINTER, (ty_vec2){660, 360});
    send_button(self, EVENT_UP, BUTTON_MOUSE_LEFT);
    send_button(self, EVENT_UP, BUTTON_SPACE);
    run_ticks(self, 1);
    assert_non_null(heard(&self->frontend.sounds, &SOUND_TWANG));
    landing(self);
    assert_true(heard(&self->frontend.sounds, &SOUND_CHEER) &&
                heard(&self->frontend.sounds, &SOUND_THUD)->pan > 0);

    move_pointer(self, MOUSE_POINTER, (ty_vec2){400, 400});
    tap(self, BUTTON_SPACE);
    tap(self, BUTTON_MOUSE_LEFT);
    landing(self);
    assert_true(!heard(&self->frontend.sounds, &SOUND_THUD) &&
                heard(&self->frontend.sounds, &SOUND_THUD_GROUND)->pan < -0.5f);
    assert_string_equal(feedback_headline(self->director.session->view), "Missed left");
    close_app(self);
}

TEST(the_presses_of_one_tick_are_taken_in_their_order) {
    // N nocks, D draws, U lets go and L lets the string down.
    static const struct {
        const char *before, *together;
        int loosed;
        bool nocked, drawn;
    } cases[] = {
        {"", "NDU", 1, false, false},  {"", "DUN", 0, true, false},   {"ND", "UN", 1, true, false},
        {"ND", "NU", 1, false, false}, {"ND", "UL", 1, false, false}, {"ND", "LU", 0, true, false},
        {"N", "LD", 0, true, true},    {"N", "DL", 0, true, false},   {"ND", "UND", 1, true, true},
    };
    for (int i = 0; i < TY_COUNT_OF(cases); i++) {
        app_t *self = begin("");
        move_pointer(self, MOUSE_POINTER, (ty_vec2){640, 360});
        for (int tick = 0; tick < 2; tick++) {
            for (const char *step = tick ? cases[i].together : cases[i].before; *step; step++) {
                button_t which = *step == 'N'   ? BUTTON_SPACE
                                 : *step == 'L' ? BUTTON_MOUSE_RIGHT
                                                : BUTTON_MOUSE_LEFT;
                send_button(self, *step == 'U' ? EVENT_UP : EVENT_DOWN, which);
                if (which != BUTTON_MOUSE_LEFT) {
                    send_button(self, EVENT_UP, which);
                }
            }
            run_ticks(self, 1);
        }
        assert_int_equal(rules_of(self)->round.archers[0].loosed, cases[i].loosed);
        assert_int_equal(archery_is_nocked(rules_of(self), 0), cases[i].nocked);
        assert_int_equal(rules_of(self)->round.archers[0].drawn_ticks, cases[i].drawn);
        close_app(self);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(
            the_view_is_25_degrees_across_its_shorter_side_and_clicks_reach_the_whole_target),
        TEST_AT_HOME(a_whole_shot_can_happen_in_the_first_tick_and_goes_where_the_button_came_up),
        TEST_AT_HOME(the_buttons_start_and_restart_and_do_not_shoot),
        TEST_AT_HOME(space_nocks_under_a_held_button_and_a_right_click_lets_the_string_down),
        TEST_AT_HOME(losing_focus_with_the_string_held_pauses_and_shoots_nothing),
        TEST_AT_HOME(keys_alone_aim_finely_with_a_tap_and_far_with_a_hold),
        TEST_AT_HOME(a_gamepad_starts_nocks_aims_and_shoots),
        TEST_AT_HOME(a_finger_nocks_draws_and_shoots_with_the_reticle_above_it),
        TEST_AT_HOME(a_stray_touch_spends_no_arrow),
        TEST_AT_HOME(a_restart_with_the_mouse_held_spends_no_arrow),
        TEST_AT_HOME(with_both_aids_two_clicks_are_a_shot),
        TEST_AT_HOME(a_fair_shot_just_before_the_reload_ends_is_kept),
        TEST_AT_HOME(the_olympic_view_zooms_to_three_degrees_on_the_draw),
        TEST_AT_HOME(each_action_is_heard_on_its_tick_and_side),
        TEST_AT_HOME(the_presses_of_one_tick_are_taken_in_their_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
