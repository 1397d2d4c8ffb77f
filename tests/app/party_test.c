// Several players on one screen: joining, each one's controls, gamepads that drop out, turns, and
// what is kept of their rounds.
#include "tests/app/driver.h"

#include "app/replay/file.h"
#include "games/archery/rules/arrows.h"
#include "games/pickup/rules/state.h"

enum {
    COUNTDOWN_TICKS = 125
};

static const pickup_knight_t *knights_of(const app_t *app) {
    return ((const pickup_t *)app->director.session->match.rules)->round.knights;
}

static const archer_t *archers_of(const app_t *app) {
    return ((const archery_t *)app->director.session->match.rules)->round.archers;
}

static void send_pad(app_t *app, int pad, event_type_t type, button_t button) {
    route_event(&app->director, &(event_t){type, button, .pad = pad});
}

static void tap_pad(app_t *app, int pad, button_t button) {
    send_pad(app, pad, EVENT_DOWN, button);
    send_pad(app, pad, EVENT_UP, button);
    run_ticks(app, 2);
}

static void tilt(app_t *app, int pad, float x, float y) {
    route_event(&app->director, &(event_t){EVENT_STICK, .pad = pad, .x = x, .y = y});
}

static void press(app_t *app, const char *id) {
    wait_a_moment(app);
    click(app, id);
}

/// At the join screen, with this game and mode chosen; a null game is the tournament.
static app_t *open_join(const char *game, const char *mode, int players) {
    app_t *app = open_app("--seed 1 --size 1280x960");
    click(app, "together");
    join_t *join = &app->director.menus.join;
    join->game = game ? find_game(game) : NULL;
    join->mode = game ? find_mode(join->game, mode) : 0;
    join->seating.count = players;
    wait_a_moment(app);
    return app;
}

static void begin_scramble(app_t *app) {
    press(app, "begin");
    press(app, "start");
    run_ticks(app, COUNTDOWN_TICKS);
}

static void assert_heading(const app_t *app, int seat, float x, float y) {
    assert_near(knights_of(app)[seat].heading.x, x, 0.05);
    assert_near(knights_of(app)[seat].heading.y, y, 0.05);
}

TEST(each_half_of_the_keyboard_and_each_gamepad_has_its_own_knight) {
    app_t *app = open_join("pickup", "scramble", 2);
    tap_pad(app, 5, BUTTON_PAD_SOUTH);
    tap_pad(app, 5, BUTTON_PAD_SOUTH); // A double press starts nothing.
    tap(app, BUTTON_ENTER);
    tap_pad(app, 2, BUTTON_PAD_SOUTH);
    tap(app, BUTTON_SPACE);
    assert_int_equal(top_screen(&app->director.menus), SCREEN_JOIN);
    begin_scramble(app);
    tilt(app, 5, 0, 1);
    send_button(app, EVENT_DOWN, BUTTON_LEFT);
    send_pad(app, 2, EVENT_DOWN, BUTTON_PAD_UP);
    send_button(app, EVENT_DOWN, BUTTON_LETTER('D'));
    tilt(app, 7, -1, -1); // It has no seat.
    tap(app, BUTTON_ENTER);
    tap_pad(app, 2, BUTTON_PAD_SOUTH);
    tap(app, BUTTON_LETTER('R'));
    assert_heading(app, 0, 0, 1);
    assert_heading(app, 1, -1, 0);
    assert_heading(app, 2, 0, -1);
    assert_heading(app, 3, 1, 0);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        assert_int_equal(knights_of(app)[seat].swing_left > 0, seat == 1 || seat == 2);
    }
    // What is let go under the pause menu is let go.
    tap(app, BUTTON_ESCAPE);
    tilt(app, 5, 0, 0);
    send_button(app, EVENT_UP, BUTTON_LEFT);
    press(app, "resume");
    assert_heading(app, 0, 0, 0);
    assert_heading(app, 1, 0, 0);
    assert_heading(app, 3, 1, 0);
    close_app(app);
}

static void touch(app_t *app, int finger, event_type_t type, float x, float y) {
    move_pointer(app, finger, (ty_vec2){x, y});
    if (type != EVENT_POINTER) {
        send_button_by(app, finger, type, BUTTON_TOUCH);
    }
}

TEST(each_corner_of_a_tablet_has_a_stick_and_a_button) {
    app_t *app = open_join("pickup", "scramble", 2);
    app->frontend.input.device = DEVICE_TOUCH;
    for (int corner = CORNER_COUNT - 1; corner >= 0; corner--) {
        wait_a_moment(app);
        touch(app, 1, EVENT_DOWN, corner % 2 ? 1220 : 60, corner / 2 ? 900 : 60);
        touch(app, 1, EVENT_UP, corner % 2 ? 1220 : 60, corner / 2 ? 900 : 60);
    }
    begin_scramble(app);
    static const ty_vec2 WAYS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int corner = 0; corner < CORNER_COUNT; corner++) {
        float x = corner % 2 ? 1200 : 80, y = corner / 2 ? 880 : 190;
        touch(app, 1 + corner, EVENT_DOWN, x, y);
        touch(app, 1 + corner, EVENT_POINTER, x + 50 * WAYS[corner].x, y + 50 * WAYS[corner].y);
        if (corner != 2) {
            touch(app, 5 + corner, EVENT_DOWN, x, corner / 2 ? y - 130 : y + 130);
        }
    }
    run_ticks(app, 2);
    for (int corner = 0; corner < CORNER_COUNT; corner++) {
        assert_heading(app, 3 - corner, WAYS[corner].x, WAYS[corner].y);
        assert_int_equal(knights_of(app)[3 - corner].swing_left > 0, corner != 2);
    }
    close_app(app);
}

TEST(a_gamepad_that_drops_out_pauses_the_round_and_takes_its_seat_again) {
    app_t *app = open_join("pickup", "scramble", 3);
    tap_pad(app, 0, BUTTON_PAD_SOUTH);
    tap_pad(app, 1, BUTTON_PAD_SOUTH);
    begin_scramble(app);
    send_pad(app, 9, EVENT_PAD_REMOVED, BUTTON_NONE);
    assert_int_equal(top_screen(&app->director.menus), SCREEN_PLAY);
    send_pad(app, 0, EVENT_PAD_REMOVED, BUTTON_NONE);
    send_pad(app, 1, EVENT_PAD_REMOVED, BUTTON_NONE);
    uint64_t paused = state_hash(app);
    wait_a_moment(app);
    assert_true(is_shown(app, "unplugged"));
    // The second comes back as it was, and the first under a new number.
    send_pad(app, 1, EVENT_PAD_ADDED, BUTTON_NONE);
    send_pad(app, 4, EVENT_PAD_ADDED, BUTTON_NONE);
    tap_pad(app, 4, BUTTON_PAD_SOUTH);
    wait_a_moment(app);
    assert_true(!is_shown(app, "unplugged") && state_hash(app) == paused);
    tap_pad(app, 4, BUTTON_PAD_SOUTH);
    tilt(app, 4, 1, 0);
    tilt(app, 1, 0, -1);
    run_ticks(app, 2);
    assert_heading(app, 0, 1, 0);
    assert_heading(app, 1, 0, -1);
    close_app(app);
}

static void play_to_card(app_t *app) {
    for (int tick = 0; !is_shown(app, "results"); tick++) {
        assert_true(tick < 20000);
        run_ticks(app, 1);
    }
}

TEST(bots_wait_for_a_person_and_a_round_with_company_sets_no_record_but_is_replayed) {
    app_t *app = open_join("pickup", "scramble", 4);
    press(app, "begin");
    run_ticks(app, 100);
    match_t *match = &app->director.session->match;
    assert_int_equal(match->outcome.phase, ROUND_READY);
    for (int round = 0; round < 2; round++) {
        press(app, round ? "new" : "start");
        run_ticks(app, COUNTDOWN_TICKS);
        hold_and_release(app, BUTTON_UP, 30);
        play_to_card(app);
        assert_true(match->outcome.scores[0] == 0 && match->outcome.scores[3] > 10);
    }
    assert_true(is_shown(app, "winner") && !is_shown(app, "challenge"));
    assert_near(stored_score("pickup.scramble"), -1, 0);
    char path[PATH_MAX];
    problem_t error;
    snprintf(path, sizeof path, "%s", home_path(FOLDER_EXPORTS, "party.replay"));
    assert_true(replay_save(session_round(app->director.session), path, &error));
    app_t *again = open_app("--replay %s", path);
    play_to_card(again);
    const match_t *replayed = &again->director.session->match;
    assert_true(!replayed->diverged && replayed->spec.players == 4);
    assert_true(results_are_equal(replayed->source.result, result_of(match->outcome)));
    close_app(again);
    close_app(app);
}

static void hold_pad(app_t *app, int pad, button_t button, int ticks) {
    send_pad(app, pad, EVENT_DOWN, button);
    run_ticks(app, ticks);
    send_pad(app, pad, EVENT_UP, button);
    run_ticks(app, 2);
}

TEST(by_turns_only_the_gamepad_of_whoever_shoots_works_the_bow) {
    app_t *app = open_join("archery", "classic", 3);
    tap_pad(app, 0, BUTTON_PAD_SOUTH);
    tap_pad(app, 1, BUTTON_PAD_SOUTH);
    press(app, "begin");
    wait_a_moment(app);
    hold_pad(app, 1, BUTTON_PAD_SOUTH, 10); // It begins the round, and shoots nothing.
    for (int turn = 0; turn < 2; turn++) {
        hold_pad(app, !turn, BUTTON_PAD_SOUTH, 10);
        hold_pad(app, !turn, BUTTON_PAD_RIGHT_TRIGGER, 10);
        assert_int_equal(archers_of(app)[0].loosed + archers_of(app)[1].loosed, turn);
        hold_pad(app, turn, BUTTON_PAD_SOUTH, 10);
        assert_int_equal(archers_of(app)[turn].loosed, 1);
        // A button that is still held as the turn passes does not shoot the next archer's arrow.
        send_pad(app, turn, EVENT_DOWN, BUTTON_PAD_SOUTH);
        while (app->director.session->match.outcome.turn == turn) {
            run_ticks(app, 1);
        }
        run_ticks(app, 2);
        send_pad(app, turn, EVENT_UP, BUTTON_PAD_SOUTH);
        run_ticks(app, 2);
    }
    run_ticks(app, 300);
    assert_true(archers_of(app)[2].landed == 1 && app->director.session->match.outcome.turn == 0);
    close_app(app);
}

TEST(at_the_fair_each_half_of_the_keyboard_aims_and_shoots_at_once) {
    app_t *app = open_app("archery --mode fair --players 2");
    tap(app, BUTTON_ENTER);
    static const button_t KEYS[] = {BUTTON_LETTER('W'), BUTTON_DOWN, BUTTON_SPACE, BUTTON_ENTER};
    for (event_type_t type = EVENT_DOWN; type <= EVENT_UP; type++) {
        for (int i = 0; i < TY_COUNT_OF(KEYS); i++) {
            send_button(app, type, KEYS[i]);
        }
        run_ticks(app, 25);
    }
    const archer_t *archers = archers_of(app);
    assert_true(archers[0].loosed == 1 && archers[1].loosed == 1);
    assert_true(archers[0].aim.y > 0.01f && archers[1].aim.y < -0.01f);
    close_app(app);
}

TEST(a_tournament_goes_by_turns_with_standings_after_each_event_and_sets_no_record) {
    app_t *app = open_join(NULL, NULL, 3);
    press(app, "seat1");
    press(app, "seat3");
    press(app, "begin");
    const standings_t *standings = &app->director.standings;
    for (int event = 0; event < EVENT_COUNT; event++) {
        assert_int_equal(standings->cards[1].finished, event + 1); // The bot has played.
        uint64_t seed = app->director.session->match.spec.seed;
        for (int seat = 0; seat < 3; seat += 2) {
            assert_true(app->director.host.turn == seat &&
                        app->director.session->match.spec.seed == seed);
            play_as_person(app, seat ? SKILL_PERFECT : SKILL_WEAK);
            click(app, "next");
        }
        assert_true(is_shown(app, "standings"));
        assert_int_equal(is_shown(app, "winner"), event == EVENT_COUNT - 1);
        if (event < EVENT_COUNT - 1) {
            press(app, "menu"); // It asks, as the tournament would be lost.
            press(app, "no");
            press(app, "next");
        }
    }
    double totals[MAX_PLAYERS];
    standings_totals(standings, totals);
    assert_true(totals[2] > totals[1] && totals[1] > totals[0]);
    assert_true(stored_score("tournament") < 0 && stored_score("pickup.classic") < 0);
    assert_int_equal(app->profile.unfinished.count, 0);
    press(app, "new");
    assert_true(standings_finished(standings) == 0 && director_standings(&app->director));
    close_app(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(each_half_of_the_keyboard_and_each_gamepad_has_its_own_knight),
        TEST_AT_HOME(each_corner_of_a_tablet_has_a_stick_and_a_button),
        TEST_AT_HOME(a_gamepad_that_drops_out_pauses_the_round_and_takes_its_seat_again),
        TEST_AT_HOME(
            bots_wait_for_a_person_and_a_round_with_company_sets_no_record_but_is_replayed),
        TEST_AT_HOME(by_turns_only_the_gamepad_of_whoever_shoots_works_the_bow),
        TEST_AT_HOME(at_the_fair_each_half_of_the_keyboard_aims_and_shoots_at_once),
        TEST_AT_HOME(a_tournament_goes_by_turns_with_standings_after_each_event_and_sets_no_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
