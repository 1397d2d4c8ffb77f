// What a finger meets on a small screen: nothing moves from under it, or hides what it needs.
#include "tests/app/driver.h"

#include "engine/ui/tree.h"

static const char *const SIZES[] = {"390x844", "568x320"};

static rect_t area_of(app_t *app, const char *id) {
    app_lay_out(app, 0);
    assert_true(is_shown(app, id));
    return ui_rect(app->frontend.ui, id);
}

static bool overlap(app_t *app, const char *one, const char *other) {
    rect_t shared = rect_intersection(area_of(app, one), area_of(app, other));
    return shared.width > 0 && shared.height > 0;
}

TEST(the_text_size_arrow_keeps_still_and_the_menus_then_grow) {
    for (int i = 0; i < TY_COUNT_OF(SIZES); i++) {
        remove(home_path(FOLDER_SETTINGS, "settings.txt"));
        app_t *app = open_app("--seed 1 --size %s", SIZES[i]);
        float usual = ui_scale(app->frontend.ui);
        click(app, "settings");
        wait_a_moment(app);
        point_at(app, "text_size.next", 0.5f);
        for (int presses = 0; presses < 3; presses++) {
            tap(app, BUTTON_MOUSE_LEFT);
        }
        assert_int_equal(app->profile.settings.text_size, 130);
        assert_true(ui_typeface(app->frontend.ui, UI_SAMPLE).size >
                    ui_typeface(app->frontend.ui, UI_BODY).size);
        click(app, "back");
        assert_true(ui_scale(app->frontend.ui) > 1.15f * usual);
        close_app(app);
    }
}

TEST(a_notice_covers_neither_pause_nor_the_score) {
    const char *const games[][2] = {{"pickup", "pickup"}, {"archery --mode fair", "score"}};
    for (int i = 0; i < 2 * TY_COUNT_OF(SIZES); i++) {
        app_t *app = open_app("%s --size %s", games[i % 2][0], SIZES[i / 2]);
        click(app, "start");
        frontend_say(&app->frontend, STR_NOT_STORED);
        assert_false(overlap(app, "notice", "pause") || overlap(app, "notice", games[i % 2][1]));
        close_app(app);
    }
}

TEST(the_choice_of_contest_is_in_view_on_a_low_screen) {
    app_t *app = open_app("--seed 1 --size 568x320");
    director_open_screen(&app->director, SCREEN_JOIN);
    rect_t choice = area_of(app, "contest"), page = area_of(app, "page");
    assert_near(rect_intersection(choice, page).height, choice.height, 0);
    close_app(app);
}

TEST(the_corners_sticks_wait_for_the_start_card_to_go) {
    app_t *app = open_app("pickup --mode scramble --players 2 --size 390x844");
    frontend_seat(&app->frontend, (seating_t){2, {{SEAT_CORNER, 2}, {SEAT_CORNER, 3}}});
    rect_t card = area_of(app, "invite");
    const ui_t *ui = app->frontend.ui;
    for (const mark_t *mark = ui->marks.items; mark < ui->marks.items + ui->marks.count; mark++) {
        assert_false(!mark->in_figure && rect_contains(card, mark->a.x, mark->a.y));
    }
    close_app(app);
}

TEST(olympic_archery_counts_its_ends) {
    app_t *app = open_app("archery --mode olympic --size 390x844");
    click(app, "start");
    assert_true(says(app, "1/"));
    close_app(app);
}

TEST(a_challenges_score_stays_in_view_during_the_round) {
    app_t *app = open_app("archery --mode fair --size 390x844");
    app->director.host.challenge = (challenge_t){
        CHALLENGE_ROUND, {.spec = app->director.session->match.spec, .result = {true, 321}}};
    click(app, "start");
    assert_true(says(app, "321"));
    assert_null(ui_find_fault(app->frontend.ui));
    close_app(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(the_text_size_arrow_keeps_still_and_the_menus_then_grow),
        TEST_AT_HOME(a_notice_covers_neither_pause_nor_the_score),
        TEST_AT_HOME(the_choice_of_contest_is_in_view_on_a_low_screen),
        TEST_AT_HOME(the_corners_sticks_wait_for_the_start_card_to_go),
        TEST_AT_HOME(olympic_archery_counts_its_ends),
        TEST_AT_HOME(a_challenges_score_stays_in_view_during_the_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
