// Walking every screen with the keyboard alone, and then with a gamepad alone.
#include "games/pickup/game.h"
#include "tests/app/driver.h"

#include <string.h>

typedef struct hands {
    button_t down, left, right, press, back, pause;
    button_t spare; ///< Bound to nothing in pickup.
    const char *binding;
} hands_t;

static const hands_t keyboard = {BUTTON_DOWN,   BUTTON_LEFT,   BUTTON_RIGHT,       BUTTON_ENTER,
                                 BUTTON_ESCAPE, BUTTON_ESCAPE, BUTTON_LETTER('X'), "swing.1"};
static const hands_t gamepad = {BUTTON_PAD_DOWN,        BUTTON_PAD_LEFT, BUTTON_PAD_RIGHT,
                                BUTTON_PAD_SOUTH,       BUTTON_PAD_EAST, BUTTON_PAD_START,
                                BUTTON_PAD_LEFT_BUMPER, "swing.2"};

/// Goes down to the widget's line, then along it.
static void focus(app_t *self, const hands_t *with, const char *id) {
    for (int presses = 0; strcmp(ui_focused(self->frontend.ui), id) != 0; presses++) {
        if (presses == 100) {
            fail_msg("the focus never reached '%s'", id);
        }
        rect_t at = ui_rect(self->frontend.ui, ui_focused(self->frontend.ui)),
               goal = ui_rect(self->frontend.ui, id);
        tap(self, at.y != goal.y ? with->down : goal.x < at.x ? with->left : with->right);
    }
    rect_t area = ui_rect(self->frontend.ui, id);
    assert_true(area.y >= 0 && area.y + area.height <= (float)self->frontend.size.height);
}

static void choose(app_t *self, const hands_t *with, const char *id, screen_id_t leads_to) {
    wait_a_moment(self);
    focus(self, with, id);
    tap(self, with->press);
    assert_int_equal(top_screen(&self->director.menus), leads_to);
}

static void go_back(app_t *self, const hands_t *with, screen_id_t leads_to) {
    tap(self, with->back);
    assert_int_equal(top_screen(&self->director.menus), leads_to);
}

static void walk_settings(app_t *self, const hands_t *with) {
    choose(self, with, "settings", SCREEN_SETTINGS);
    focus(self, with, "volume");
    tap(self, with->right);
    assert_true(self->profile.settings.volume > settings_default().volume);
    choose(self, with, "reduced_motion", SCREEN_SETTINGS);
    assert_true(self->profile.settings.reduced_motion);
    choose(self, with, "controls", SCREEN_CONTROLS);
    focus(self, with, "game");
    tap(self, with->right);
    choose(self, with, with->binding, SCREEN_CONTROLS);
    tap(self, with->spare);
    go_back(self, with, SCREEN_SETTINGS);
    choose(self, with, "back", SCREEN_MENU);
    assert_non_null(
        strstr(read_text(home_path(FOLDER_SETTINGS, "settings.txt")), "reduced_motion = 1"));
    send_button(self, EVENT_DOWN, with->spare);
    assert_true(input_held(&self->frontend.input, &ACTION_SWING));
    send_button(self, EVENT_UP, with->spare);
}

static void walk_every_mode(app_t *self, const hands_t *with) {
    for (int i = 0; i < GAME_COUNT; i++) {
        for (const game_mode_t *mode = GAMES[i]->modes;
             mode < GAMES[i]->modes + GAMES[i]->mode_count; mode++) {
            choose(self, with, GAMES[i]->name, SCREEN_MODES);
            bool listed = mode->levels && !mode->picks_level;
            choose(self, with, mode->name,
                   listed                ? SCREEN_LEVELS
                   : mode->usual_players ? SCREEN_JOIN
                                         : SCREEN_PLAY);
            if (mode->usual_players) {
                if (seating_people(&self->director.menus.join.seating) == 0) {
                    choose(self, with, "begin", SCREEN_JOIN); // The first press takes a seat.
                }
                choose(self, with, "begin", SCREEN_PLAY);
            }
            if (listed) {
                choose(self, with, "level2", SCREEN_PLAY);
                assert_int_equal(self->director.session->match.spec.level, 1);
            }
            assert_ptr_equal(round_mode(&self->director.session->match.spec), mode);
            tap(self, with->pause);
            choose(self, with, "resume", SCREEN_PLAY);
            tap(self, with->pause);
            choose(self, with, "menu", SCREEN_MENU);
        }
    }
}

static void walk_a_tournament_and_its_replay(app_t *self, const hands_t *with) {
    choose(self, with, "daily", SCREEN_PLAY);
    for (int i = 0; i < EVENT_COUNT; i++) {
        play_as_person(self, SKILL_PERFECT);
        if (i == 0) {
            choose(self, with, "save", SCREEN_PLAY);
        }
        choose(self, with, "next", i + 1 < EVENT_COUNT ? SCREEN_PLAY : SCREEN_STANDINGS);
    }
    choose(self, with, "menu", SCREEN_MENU);
    choose(self, with, "replays", SCREEN_REPLAYS);
    assert_int_equal(self->director.menus.replays.count, 1);
    wait_a_moment(self);
    tap(self, with->press);
    run_ticks(self, 1);
    assert_int_equal(self->director.session->match.driver, DRIVER_REPLAY);

    choose(self, with, "hold", SCREEN_PLAY);
    int ticks = self->director.session->match.ticks;
    run_ticks(self, 10);
    assert_int_equal(self->director.session->match.ticks, ticks);
    tap(self, with->press);
    tap(self, with->right);
    tap(self, with->right);
    assert_near(session_speed(self->director.session), 2, 0);
    run_ticks(self, self->director.session->match.source.ticks + TICKS_PER_SECOND);
    choose(self, with, "menu", SCREEN_MENU);
}

static void walk(const hands_t *with) {
    app_t *self = open_app("--size 800x480");
    walk_settings(self, with);
    walk_every_mode(self, with);
    walk_a_tournament_and_its_replay(self, with);
    choose(self, with, "quit", SCREEN_MENU);
    assert_true(self->director.quitting);
    close_app(self);
}

TEST(the_keyboard_alone_reaches_every_screen) {
    walk(&keyboard);
}

TEST(a_gamepad_alone_reaches_every_screen) {
    walk(&gamepad);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(the_keyboard_alone_reaches_every_screen),
        TEST_AT_HOME(a_gamepad_alone_reaches_every_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
