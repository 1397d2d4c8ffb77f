// What pickup and archery tell the player: lessons, misses, and figures that read rightly.
#include "tests/app/driver.h"

#include "art/palette.h"
#include "engine/ui/tree.h"
#include "games/archery/view.h"
#include "games/pickup/view.h"

static void *rules_of(const app_t *app) {
    return app->director.session->match.rules;
}

static app_t *begin(const char *given) {
    app_t *app = open_app("%s", given);
    tap(app, strstr(given, "pickup") ? BUTTON_SPACE : BUTTON_ENTER);
    run_ticks(app, 70);
    return app;
}

static void wait_for_landing(app_t *app) {
    const archery_round_t *round = &((const archery_t *)rules_of(app))->round;
    do {
        run_ticks(app, 1);
    } while (round->archers[0].landed < round->archers[0].loosed);
}

static void shoot_at(app_t *app, float x, float y) {
    move_pointer(app, MOUSE_POINTER, (ty_vec2){x, y});
    tap(app, BUTTON_SPACE);
    tap(app, BUTTON_MOUSE_LEFT);
    wait_for_landing(app);
}

TEST(pickups_lessons_outlast_a_lost_round_and_each_ends_when_it_is_done) {
    app_t *app = begin("pickup");
    run_ticks(app, 700);
    assert_true(is_shown(app, "results"));
    close_app(app);

    app = begin("pickup");
    assert_true(says(app, "Run with"));
    hold_and_release(app, BUTTON_UP, 30);
    assert_true(!says(app, "Run with") && says(app, "When a ball pulses"));
    close_app(app);

    app = begin("pickup --mode relaxed");
    assert_true(says(app, "When a ball pulses"));
    tap(app, BUTTON_LETTER('R'));
    play_as_person(app, SKILL_PERFECT);
    close_app(app);

    app = begin("pickup");
    run_ticks(app, 60);
    assert_false(says(app, "Run with") || says(app, "pulse") || says(app, "Keep running"));
    close_app(app);
}

TEST(a_player_of_the_first_release_is_not_taught_the_basics_again) {
    write_text(records_path(),
               "tiltyard_records = 1\npickup.played = 1 none\narchery.played = 1 none\n");
    app_t *app = begin("pickup");
    assert_false(says(app, "Run with"));
    close_app(app);
    app = begin("archery --mode fair");
    assert_true(!says(app, "to draw and aim") && says(app, "Aim ahead"));
    close_app(app);
}

TEST(the_wind_is_taught_until_an_arrow_is_aimed_off_for_it) {
    app_t *app = begin("archery --seed 3");
    const archery_t *rules = rules_of(app);
    for (int arrow = 0; arrow < 6; arrow++) {
        shoot_at(app, 640, 30);
    }
    for (int done = 0; done < 2; done++) {
        tap(app, BUTTON_SPACE);
        // Each unit of wind moves the arrow 0.35 m, and a metre is 65 pixels.
        ty_vec3 drift = ty_vec3_scale(rules->round.archers[0].weather.mean, 0.35f * 65);
        move_pointer(app, MOUSE_POINTER, (ty_vec2){640 - drift.x, 360 + drift.y});
        send_button(app, EVENT_DOWN, BUTTON_MOUSE_LEFT);
        run_ticks(app, 5);
        assert_int_equal(says(app, "The wind blows"), !done);
        send_button(app, EVENT_UP, BUTTON_MOUSE_LEFT);
        wait_for_landing(app);
    }
    close_app(app);
}

/// Where the touch lesson draws its fingertip, if it does.
static bool find_finger_lesson(const ui_t *ui, ty_vec2 *fingertip) {
    for (int i = 0; i < ui->marks.count; i++) {
        const mark_t *mark = &ui->marks.items[i];
        if (mark->kind == MARK_LINE &&
            memcmp(&mark->tint, &HEX(PAINT_SKIN), sizeof mark->tint) == 0) {
            *fingertip = (ty_vec2){mark->a.x, mark->a.y};
            return true;
        }
    }
    return false;
}

static const archery_shot_t *touch_and_lift(app_t *app, ty_vec2 at) {
    move_pointer(app, 1, at);
    send_button_by(app, 1, EVENT_DOWN, BUTTON_TOUCH);
    run_ticks(app, 5);
    send_button_by(app, 1, EVENT_UP, BUTTON_TOUCH);
    wait_for_landing(app);
    run_ticks(app, 200);
    return archery_last_shot(rules_of(app), 0);
}

TEST(a_finger_is_shown_where_to_press_until_it_has_aimed_well) {
    app_t *app = begin("archery --size 390x844 --set wind=0");
    assert_true(touch_and_lift(app, (ty_vec2){195, 422})->at.y > 2);
    ty_vec2 fingertip = {0};
    assert_true(says(app, "above your finger") && find_finger_lesson(app->frontend.ui, &fingertip));
    assert_near(ty_vec2_length(touch_and_lift(app, fingertip)->at), 0, 0.01);
    assert_false(says(app, "above your finger") ||
                 find_finger_lesson(app->frontend.ui, &fingertip));
    close_app(app);
}

TEST(a_miss_is_named_although_the_target_then_comes_home) {
    app_t *app = begin("archery --set wind=0");
    for (int arrow = 0; arrow < 3; arrow++) {
        shoot_at(app, 640, 360);
    }
    assert_true(says(app, "Bullseye!"));
    run_ticks(app, 90);
    assert_true(says(app, "Target moves to 30 m"));
    shoot_at(app, 900, 360);
    run_ticks(app, TICKS_PER_SECOND);
    assert_true(says(app, "Missed right"));
    run_ticks(app, TICKS_PER_SECOND);
    assert_true(says(app, "Target returns to 25 m"));
    close_app(app);
}

TEST(a_miss_is_named_although_balls_lie_behind_the_word) {
    for (int seed = 1; seed <= 8; seed++) {
        app_t *app = open_app("pickup --seed %d --set balls=50 --set ball_gap=0.8 --set "
                              "start_gap=2 --set par_max=100",
                              seed);
        tap(app, BUTTON_SPACE);
        run_ticks(app, 70);
        tap(app, BUTTON_LETTER('J'));
        run_ticks(app, 30);
        assert_int_equal(((const pickup_t *)rules_of(app))->round.knights[0].misses, 1);
        assert_true(says(app, "Miss"));
        close_app(app);
    }
}

TEST(no_medal_is_named_once_it_is_out_of_reach) {
    app_t *app = begin("pickup");
    assert_true(says(app, "For gold"));
    run_ticks(app, 560);
    assert_false(says(app, "ronze"));
    run_ticks(app, 200);
    assert_true(is_shown(app, "results") && is_shown(app, "pickup") && !says(app, "ronze"));
    close_app(app);
}

TEST(one_ball_is_singular_and_the_lead_in_rush_has_no_sign) {
    write_text(records_path(), "tiltyard_records = 1\npickup.rush = 1 none\n");
    app_t *app = open_app("pickup --mode rush");
    assert_true(says(app, "1 ball") && !says(app, "1 balls"));
    play_as_person(app, SKILL_WEAK);
    tap(app, BUTTON_LETTER('R'));
    run_ticks(app, 70);
    assert_true(says(app, "Level"));
    run_ticks(app, 400);
    assert_true(says(app, " behind"));
    close_app(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(pickups_lessons_outlast_a_lost_round_and_each_ends_when_it_is_done),
        TEST_AT_HOME(a_player_of_the_first_release_is_not_taught_the_basics_again),
        TEST_AT_HOME(the_wind_is_taught_until_an_arrow_is_aimed_off_for_it),
        TEST_AT_HOME(a_finger_is_shown_where_to_press_until_it_has_aimed_well),
        TEST_AT_HOME(a_miss_is_named_although_the_target_then_comes_home),
        TEST_AT_HOME(a_miss_is_named_although_balls_lie_behind_the_word),
        TEST_AT_HOME(no_medal_is_named_once_it_is_out_of_reach),
        TEST_AT_HOME(one_ball_is_singular_and_the_lead_in_rush_has_no_sign),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
