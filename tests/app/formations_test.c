// The formations game as a player works it: panel, orders, camera, touch, keys and gamepad.
#include "app/player_files.h"
#include "games/formations/game.h"
#include "tests/app/driver.h"

#include "engine/ui/tree.h"
#include "games/formations/drill/view.h"
#include "games/formations/parade/view.h"

#include <math.h>
#include <string.h>

static const parade_t *rules_of(const app_t *self) {
    return self->director.session->match.rules;
}

static const drill_t *drill_of(const app_t *self) {
    return self->director.session->match.rules;
}

static const parade_company_t *company_of(const app_t *self) {
    return &rules_of(self)->companies[0];
}

static app_t *open_game(const char *given) {
    app_t *self = open_app("formations %s", given);
    run_ticks(self, 120);
    return self;
}

static ty_vec2 pixel_of(app_t *self, float x, float z) {
    camera_t view = view_of(self);
    ty_vec2 pixel = {0};
    assert_true(camera_to_pixel(&view, V3(x, 0, z), &pixel));
    return pixel;
}

/// Presses at one pixel, waits, and moves to another in ten ticks before letting go.
static void drag(app_t *self, button_t which, ty_vec2 from, ty_vec2 to, int wait) {
    int by = which == BUTTON_TOUCH;
    move_pointer(self, by, from);
    send_button_by(self, by, EVENT_DOWN, which);
    run_ticks(self, 1 + wait);
    for (int step = 1; step <= 10; step++) {
        move_pointer(self, by, ty_vec2_lerp(from, to, (float)step / 10));
        run_ticks(self, 1);
    }
    send_button_by(self, by, EVENT_UP, which);
    run_ticks(self, 2);
}

static void type_into(app_t *self, const char *id, const uint32_t *characters) {
    click(self, id);
    for (; *characters; characters++) {
        route_event(&self->director, &(event_t){.type = EVENT_TEXT, .character = *characters});
    }
    tap(self, BUTTON_ENTER);
}

static void assert_ordered(const app_t *self, float x, float z) {
    assert_near(company_of(self)->report.order.position.x, x, 0.05);
    assert_near(company_of(self)->report.order.position.y, z, 0.05);
}

TEST(the_company_re_forms_while_a_slider_is_still_being_dragged) {
    app_t *self = open_game("");
    point_at(self, "width.slider", 0.5f);
    send_button(self, EVENT_DOWN, BUTTON_MOUSE_LEFT);
    run_ticks(self, 3);
    assert_in_range(company_of(self)->formation.box.width, 20, 21);
    assert_int_equal(company_of(self)->members, 5 * company_of(self)->formation.box.width);
    close_app(self);
}

TEST(a_typed_number_goes_past_the_slider_but_not_past_the_capacity) {
    app_t *self = open_game("");
    type_into(self, "width.field", U"90");
    assert_int_equal(company_of(self)->units, 450);
    type_into(self, "depth.field", U"9000");
    assert_int_equal(company_of(self)->units, 450);
    close_app(self);
}

TEST(a_number_fields_limit_is_what_the_company_can_hold) {
    app_t *self = open_game("--set width=7 --set capacity=100");
    const editor_t *editor = &((const parade_view_t *)self->director.session->view)->editor;
    assert_near(editor->limits[0], 20, 0);
    assert_near(editor->limits[1], 14, 0);
    type_into(self, "depth.field", U"14");
    assert_int_equal(company_of(self)->units, 98);
    assert_near(editor->limits[0], 7, 0);
    close_app(self);
}

TEST(a_number_is_taken_when_a_tab_or_shape_is_clicked_in_the_same_frame) {
    static const char *const next[] = {"tab.1", "tab.0", "disc"};
    for (int i = 0; i < TY_COUNT_OF(next); i++) {
        app_t *self = open_game("");
        click(self, "width.field");
        route_event(&self->director, &(event_t){.type = EVENT_TEXT, .character = '8'});
        point_at(self, next[i], 0.5f);
        send_button(self, EVENT_DOWN, BUTTON_MOUSE_LEFT);
        send_button(self, EVENT_UP, BUTTON_MOUSE_LEFT);
        run_ticks(self, 3);
        assert_int_equal(company_of(self)->units, 40);
        close_app(self);
    }
}

TEST(a_tap_on_the_grass_ends_typing_and_gives_no_order) {
    app_t *self = open_game("--size 390x844");
    rect_t field = ui_rect(self->frontend.ui, "width.field");
    ty_vec2 on_field = {field.x + 5, field.y + 5};
    drag(self, BUTTON_TOUCH, on_field, on_field, 0);
    for (const char *digit = "1,200"; *digit; digit++) {
        route_event(&self->director, &(event_t){.type = EVENT_TEXT, .character = (uint32_t)*digit});
    }
    ty_vec2 grass = pixel_of(self, 3, -4);
    drag(self, BUTTON_TOUCH, grass, grass, 0);
    assert_int_equal(company_of(self)->units, 6000);
    assert_int_equal(company_of(self)->order_count, 0);
    close_app(self);
}

TEST(a_slider_sweeps_by_itself_until_it_is_stopped) {
    app_t *self = open_game("");
    click(self, "spread.sweep");
    run_ticks(self, 120);
    click(self, "spread.sweep");
    float spread = company_of(self)->formation.spread;
    assert_true(spread > 1.3f);
    run_ticks(self, 60);
    assert_near(company_of(self)->formation.spread, spread, 0);
    close_app(self);
}

TEST(going_round_every_shape_brings_back_the_same_head_count) {
    app_t *self = open_game("--set width=10 --set depth=6");
    for (int shape = TY_SHAPE_COUNT - 1; shape >= 0; shape--) {
        click(self, ty_shape_name((ty_shape)shape));
        assert_int_equal(company_of(self)->formation.shape, shape);
        assert_int_equal(company_of(self)->units, shape == TY_SHAPE_WEDGE ? 64 : 60);
    }
    close_app(self);
}

TEST(a_right_click_or_a_tap_orders_a_march_but_not_on_the_panel) {
    for (int touch = 0; touch < 2; touch++) {
        app_t *self = open_game("");
        button_t which = touch ? BUTTON_TOUCH : BUTTON_MOUSE_RIGHT;
        rect_t panel = ui_rect(self->frontend.ui, "panel");
        ty_vec2 on_panel = {panel.x + 5, panel.y + 5};
        drag(self, which, on_panel, on_panel, 0);
        assert_false(company_of(self)->report.marching);
        drag(self, which, pixel_of(self, 3, -4), pixel_of(self, 3, -4), 0);
        assert_ordered(self, 3, -4);
        assert_near(company_of(self)->report.order.facing.x, 0.6, 0.01);
        close_app(self);
    }
}

TEST(a_right_drag_or_a_held_finger_also_sets_facing_and_width) {
    for (int touch = 0; touch < 2; touch++) {
        app_t *self = open_game("--set width=6 --set depth=4");
        drag(self, touch ? BUTTON_TOUCH : BUTTON_MOUSE_RIGHT, pixel_of(self, -3, 3),
             pixel_of(self, 4, 3), 30);
        assert_ordered(self, 0.5f, 3);
        assert_near(company_of(self)->report.order.facing.y, -1, 1e-3);
        assert_true(company_of(self)->formation.box.width == 8 && company_of(self)->units == 24);
        close_app(self);
    }
}

TEST(an_order_that_is_being_dragged_when_focus_is_lost_is_dropped) {
    app_t *self = open_game("");
    move_pointer(self, MOUSE_POINTER, pixel_of(self, 3, 3));
    send_button(self, EVENT_DOWN, BUTTON_MOUSE_RIGHT);
    run_ticks(self, 2);
    route_event(&self->director, &(event_t){.type = EVENT_FOCUS_LOST});
    tap(self, BUTTON_ESCAPE);
    tap(self, BUTTON_LETTER('B'));
    assert_int_equal(top_screen(&self->director.menus), SCREEN_PLAY);
    assert_ordered(self, 0, 0);
    close_app(self);
}

TEST(the_company_stands_along_a_line_drawn_with_the_mouse_or_a_finger) {
    for (int touch = 0; touch < 2; touch++) {
        app_t *self = open_game("--set width=3 --set depth=2");
        click(self, "path");
        run_ticks(self, 200);
        drag(self, touch ? BUTTON_TOUCH : BUTTON_MOUSE_LEFT, pixel_of(self, -3, 1),
             pixel_of(self, 3, 1), 0);
        assert_int_equal(company_of(self)->slot_count, 6);
        for (int i = 0; i < 6; i++) {
            assert_near(company_of(self)->slots[i].x, -3 + 1.2 * i, 0.05);
            assert_near(company_of(self)->slots[i].y, 1, 0.05);
        }
        close_app(self);
    }
}

TEST(words_in_any_script_get_enough_soldiers_and_one_with_no_font_is_refused) {
    app_t *self = open_game("");
    click(self, "mask");
    type_into(self, "words.field", U"I");
    ty_vec2 size = extent_size(company_of(self)->area);
    assert_true(size.y >= 15 && size.y > 3 * size.x);
    type_into(self, "words.field", U"\U0010fffd");
    assert_string_equal(company_of(self)->words, "I");
    type_into(self, "words.field", U"Łódź");
    assert_string_equal(company_of(self)->words, "Łódź");
    type_into(self, "words.field", U"你好世界");
    assert_string_equal(company_of(self)->words, "你好世界");
    size = extent_size(company_of(self)->area);
    assert_near(size.x / size.y, 4, 0.5);
    problem_t error;
    assert_false(director_step(&self->director, &(setting_t){"text", "a\U0010fffd"}, 1, &error));
    assert_non_null(strstr(error.message, "U+10FFFD"));
    close_app(self);
}

TEST(soldiers_form_a_picture_that_is_dropped_and_a_bad_one_is_refused_in_a_players_words) {
    // One bit a pixel, 8 by 8: a black bar 6 wide and 2 high on white.
    static const char png[] =
        "\x89\x50\x4e\x47\x0d\x0a\x1a\x0a\x00\x00\x00\x0d\x49\x48\x44\x52\x00\x00\x00\x08"
        "\x00\x00\x00\x08\x01\x00\x00\x00\x00\xec\x74\x83\x26\x00\x00\x00\x11\x49\x44\x41"
        "\x54\x78\xda\x63\xf8\xcf\x00\x82\x8d\x40\x08\x66\x01\x00\x37\xf0\x06\xfd\xff\xc3"
        "\xea\xc8\x00\x00\x00\x00\x49\x45\x4e\x44\xae\x42\x60\x82";
    app_t *self = open_game("--lang zh");
    const char *path = strdup(home_path(FOLDER_EXPORTS, "bar.png"));
    const struct {
        size_t skipped, size;
        string_t refusal;
    } files[] = {
        {0, 50, STR_PICTURE_DAMAGED}, {1, 50, STR_PICTURE_NOT_PNG}, {0, sizeof png - 1, NULL}};
    for (int i = 0; i < TY_COUNT_OF(files); i++) {
        FILE *file = fopen(path, "wb");
        assert_int_equal(fwrite(png + files[i].skipped, 1, files[i].size, file), files[i].size);
        fclose(file);
        open_players_file(&self->director, path);
        run_ticks(self, 2);
        assert_int_equal(company_of(self)->units, files[i].refusal ? 25 : 3000);
        if (files[i].refusal) {
            assert_string_equal(self->frontend.ui->notice,
                                ui_string(self->frontend.ui, files[i].refusal));
        }
    }
    ty_vec2 size = extent_size(company_of(self)->area);
    assert_near(size.x / size.y, 3, 0.2);
    free((char *)path);
    close_app(self);
}

TEST(a_lesson_lasts_until_it_is_done_even_into_another_visit) {
    for (int visit = 0; visit < 3; visit++) {
        app_t *self = open_game("");
        game_context_t context = session_context(self->director.session);
        assert_int_equal(lesson_is_due(&context, LESSON_ORDER), visit < 2);
        assert_true(lesson_is_due(&context, LESSON_CAMERA));
        if (visit == 1) {
            drag(self, BUTTON_MOUSE_RIGHT, pixel_of(self, 3, -4), pixel_of(self, 3, -4), 0);
        }
        close_app(self);
    }
    app_t *self = open_game("--mode drill");
    game_context_t context = session_context(self->director.session);
    const hazard_t gate = *drill_next_hazard(drill_of(self));
    click(self, "start");
    while (drill_of(self)->round.phase == ROUND_PLAYING && drill_of(self)->round.next_hazard == 0) {
        run_ticks(self, 1); // A box loses its flanks at the narrow gate.
    }
    assert_true(lesson_is_due(&context, hazard_lesson(&gate)));
    tap(self, BUTTON_LETTER('R'));
    tap(self, BUTTON_DIGIT(2));
    while (drill_of(self)->round.next_hazard == 0) {
        float miss = gate.at.x - drill_of(self)->round.anchor.x;
        hold_and_release(self, miss > 0 ? BUTTON_RIGHT : BUTTON_LEFT, 1);
    }
    assert_false(lesson_is_due(&context, hazard_lesson(&gate)));
    assert_true(lesson_is_due(&context, LESSON_HURRY));
    close_app(self);
}

TEST(the_camera_follows_until_it_is_dragged_zoomed_or_pinched) {
    app_t *self = open_game("");
    ty_vec2 from = pixel_of(self, 2, 2), to = {from.x + 90, from.y - 40};
    drag(self, BUTTON_TOUCH, from, to, 0);
    assert_near(pixel_of(self, 2, 2).x, to.x, 12);
    assert_false(company_of(self)->report.marching);
    click(self, "follow");
    run_ticks(self, 200);
    assert_near(pixel_of(self, 2, 2).x, from.x, 1);

    float height = view_of(self).eye.y;
    move_pointer(self, 2, (ty_vec2){from.x - 100, from.y});
    send_button_by(self, 2, EVENT_DOWN, BUTTON_TOUCH);
    drag(self, BUTTON_TOUCH, from, (ty_vec2){from.x + 100, from.y}, 0);
    send_button_by(self, 2, EVENT_UP, BUTTON_TOUCH);
    run_ticks(self, 60);
    assert_near(view_of(self).eye.y, height / 2, 0.1);
    assert_false(company_of(self)->report.marching);

    move_pointer(self, MOUSE_POINTER, from);
    route_event(&self->director, &(event_t){.type = EVENT_WHEEL, .y = -3});
    drag(self, BUTTON_MOUSE_LEFT, from, (ty_vec2){from.x + 200, from.y}, 0);
    assert_true(view_of(self).eye.y > height * 0.7f && view_of(self).eye.x < 0);
    close_app(self);
}

TEST(the_keyboard_alone_or_a_gamepad_works_the_panel_and_gives_orders) {
    static const button_t sets[][6] = {
        {BUTTON_TAB, BUTTON_DOWN, BUTTON_RIGHT, BUTTON_UP, BUTTON_LETTER('F'), BUTTON_LETTER('E')},
        {BUTTON_PAD_NORTH, BUTTON_PAD_DOWN, BUTTON_PAD_RIGHT, BUTTON_PAD_UP, BUTTON_PAD_WEST,
         BUTTON_PAD_RIGHT_BUMPER},
    };
    enum {
        PANEL,
        DOWN,
        RIGHT,
        UP,
        ORDER,
        NEXT
    };
    for (int i = 0; i < 2; i++) {
        app_t *self = open_game("--seed 1"); // Not the parade that the last pass left.
        tap(self, sets[i][PANEL]);
        for (int line = 0; line < 3; line++) {
            tap(self, sets[i][DOWN]);
        }
        tap(self, sets[i][RIGHT]);
        assert_int_equal(company_of(self)->units, 30);
        tap(self, sets[i][PANEL]);
        hold_and_release(self, sets[i][UP], 60);
        tap(self, sets[i][ORDER]);
        assert_true(company_of(self)->report.order.position.y < -4);
        tap(self, sets[i][NEXT]);
        assert_int_equal(company_of(self)->formation.box.width, 12);
        close_app(self);
    }
}

static bool wall_at(const app_t *self, float x, float z) {
    return !ty_map_is_clear(rules_of(self)->field.map, (ty_vec2){x, z}, (ty_vec2){x, z}, 0.1f);
}

TEST(walls_are_painted_and_rubbed_out_with_the_mouse_or_a_finger) {
    for (int touch = 0; touch < 2; touch++) {
        button_t which = touch ? BUTTON_TOUCH : BUTTON_MOUSE_LEFT;
        app_t *self = open_game("");
        click(self, "tab.3");
        click(self, "paint");
        run_ticks(self, 200);
        drag(self, which, pixel_of(self, -3, -4), pixel_of(self, 4, -4), 0);
        assert_true(wall_at(self, -3, -4) && wall_at(self, 0.5f, -4) && wall_at(self, 4, -4));
        assert_false(wall_at(self, 5, -4) || company_of(self)->report.marching);
        click(self, "rub");
        run_ticks(self, 200);
        drag(self, which, pixel_of(self, 0.5f, -4), pixel_of(self, 0.5f, -4), 0);
        assert_true(wall_at(self, -3, -4) && !wall_at(self, 0.5f, -4) && wall_at(self, 4, -4));
        if (touch) {
            click(self, "rub");
            run_ticks(self, 200);
        }
        drag(self, touch ? BUTTON_TOUCH : BUTTON_MOUSE_RIGHT, pixel_of(self, 3, 3),
             pixel_of(self, 3, 3), 0);
        assert_ordered(self, 3, 3);
        close_app(self);
    }
}

TEST(walls_are_painted_and_rubbed_out_with_keys_or_a_gamepad) {
    static const struct {
        button_t panel, up, down, left, right, confirm, order;
    } sets[] = {
        {BUTTON_TAB, BUTTON_UP, BUTTON_DOWN, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_ENTER,
         BUTTON_LETTER('F')},
        {BUTTON_PAD_NORTH, BUTTON_PAD_UP, BUTTON_PAD_DOWN, BUTTON_PAD_LEFT, BUTTON_PAD_RIGHT,
         BUTTON_PAD_SOUTH, BUTTON_PAD_WEST},
    };
    for (int i = 0; i < TY_COUNT_OF(sets); i++) {
        app_t *self = open_game("");
        const button_t to_paint[] = {sets[i].panel, sets[i].right,   sets[i].right,
                                     sets[i].right, sets[i].confirm, sets[i].down,
                                     sets[i].left,  sets[i].confirm};
        for (int press = 0; press < TY_COUNT_OF(to_paint); press++) {
            tap(self, to_paint[press]);
        }
        hold_and_release(self, sets[i].up, 40);
        send_button(self, EVENT_DOWN, sets[i].order);
        hold_and_release(self, sets[i].right, 40);
        send_button(self, EVENT_UP, sets[i].order);
        run_ticks(self, 2);
        assert_true(rules_of(self)->field.plan.painted_count >= 3);
        const button_t to_rub[] = {sets[i].panel, sets[i].down, sets[i].right, sets[i].confirm};
        for (int press = 0; press < TY_COUNT_OF(to_rub); press++) {
            tap(self, to_rub[press]);
        }
        send_button(self, EVENT_DOWN, sets[i].order);
        hold_and_release(self, sets[i].left, 40);
        assert_int_equal(rules_of(self)->field.plan.painted_count, 0);
        assert_false(company_of(self)->report.marching);
        close_app(self);
    }
}

TEST(shift_or_the_switch_queues_an_order_that_faces_on_from_the_last) {
    for (int touch = 0; touch < 2; touch++) {
        button_t which = touch ? BUTTON_TOUCH : BUTTON_MOUSE_RIGHT;
        app_t *self = open_game("--set pace=0");
        drag(self, which, pixel_of(self, 3, -4), pixel_of(self, 3, -4), 0);
        if (touch) {
            click(self, "tab.2");
            click(self, "queue");
        } else {
            send_button(self, EVENT_DOWN, BUTTON_SHIFT);
        }
        run_ticks(self, 200);
        drag(self, which, pixel_of(self, -2, -4), pixel_of(self, -2, -4), 0);
        const ty_frame *orders = company_of(self)->orders;
        assert_int_equal(company_of(self)->order_count, 2);
        assert_near(orders[0].position.x, 3, 0.05);
        assert_near(orders[1].position.x, -2, 0.05);
        assert_near(orders[1].facing.x, -1, 0.01);
        close_app(self);
    }
}

TEST(the_command_tab_sets_the_companies_and_the_matching_and_exports_the_slots) {
    app_t *self = open_game("--set width=2 --set depth=1");
    click(self, "tab.2");
    click(self, "csv");
    click(self, "csv");
    click(self, "json");
    click(self, "svg");
    assert_string_equal(read_text(home_path(FOLDER_EXPORTS, "box-2.csv")),
                        "x,z\n-0.500000,0.000000\n0.500000,0.000000\n");
    assert_non_null(strstr(read_text(home_path(FOLDER_EXPORTS, "box-1.json")), "\"z\":"));
    assert_non_null(strstr(read_text(home_path(FOLDER_EXPORTS, "box-1.svg")), "<svg"));
    const char *const presses[] = {"second", "company.1", "cross", "in_order", "pace.16"};
    for (int i = 0; i < TY_COUNT_OF(presses); i++) {
        click(self, presses[i]);
    }
    const parade_t *rules = rules_of(self);
    assert_true(rules->selected == 1 && rules->matching == TY_MATCH_IN_ORDER && rules->steps == 16);
    assert_ordered(self, 0, 10);
    close_app(self);
}

TEST(a_drill_is_steered_and_re_formed_by_keys_gamepad_or_touch) {
    app_t *self = open_game("--mode drill --level 8");
    const drill_round_t *round = &drill_of(self)->round;
    click(self, "start");
    tap(self, BUTTON_DIGIT(4));
    assert_int_equal(round->stance, STANCE_RING);
    tap(self, BUTTON_PAD_RIGHT_BUMPER);
    assert_int_equal(round->stance, STANCE_SPLIT);
    click(self, "stance.1");
    assert_int_equal(round->stance, STANCE_COLUMN);
    send_button(self, EVENT_DOWN, BUTTON_LETTER('W'));
    hold_and_release(self, BUTTON_LETTER('D'), 40);
    assert_near(round->anchor.x, 2, 0.06);
    assert_true(round->speed > 3.5f);
    send_button(self, EVENT_UP, BUTTON_LETTER('W'));
    ty_vec2 left = pixel_of(self, -6, round->anchor.y);
    drag(self, BUTTON_TOUCH, left, left, 30);
    assert_near(round->anchor.x, 0, 0.15);
    rect_t hurry = ui_rect(self->frontend.ui, "hurry");
    ty_vec2 on_hurry = {hurry.x + 9, hurry.y + 9};
    drag(self, BUTTON_TOUCH, on_hurry, on_hurry, 0);
    run_ticks(self, 30);
    assert_true(round->speed > 4.5f);
    uint64_t seed = round->seed;
    tap(self, BUTTON_ENTER);
    assert_true(round->seed == seed && round->ticks > 100);
    close_app(self);
}

TEST(a_prompt_names_a_rebound_key_in_the_players_language) {
    app_t *self = open_app("formations --lang zh");
    assert_true(
        bindings_set(&self->profile.settings.keys, &ACTION_ORDER, SLOT_OTHER_KEY, BUTTON_SPACE));
    run_ticks(self, 1);
    game_context_t context = session_context(self->director.session);
    static const parade_view_t aiming = {.stroke.ring_shown = true};
    context.lessons = &(unsigned){1 << LESSON_VALUE};
    prompt_t line = parade_prompt(&aiming, &context);
    assert_non_null(strstr(line.text, ui_string(self->frontend.ui, STR_KEY_SPACE)));
    close_app(self);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(the_company_re_forms_while_a_slider_is_still_being_dragged),
        TEST_AT_HOME(a_typed_number_goes_past_the_slider_but_not_past_the_capacity),
        TEST_AT_HOME(a_number_fields_limit_is_what_the_company_can_hold),
        TEST_AT_HOME(a_number_is_taken_when_a_tab_or_shape_is_clicked_in_the_same_frame),
        TEST_AT_HOME(a_tap_on_the_grass_ends_typing_and_gives_no_order),
        TEST_AT_HOME(a_slider_sweeps_by_itself_until_it_is_stopped),
        TEST_AT_HOME(going_round_every_shape_brings_back_the_same_head_count),
        TEST_AT_HOME(a_right_click_or_a_tap_orders_a_march_but_not_on_the_panel),
        TEST_AT_HOME(a_right_drag_or_a_held_finger_also_sets_facing_and_width),
        TEST_AT_HOME(an_order_that_is_being_dragged_when_focus_is_lost_is_dropped),
        TEST_AT_HOME(the_company_stands_along_a_line_drawn_with_the_mouse_or_a_finger),
        TEST_AT_HOME(words_in_any_script_get_enough_soldiers_and_one_with_no_font_is_refused),
        TEST_AT_HOME(
            soldiers_form_a_picture_that_is_dropped_and_a_bad_one_is_refused_in_a_players_words),
        TEST_AT_HOME(a_lesson_lasts_until_it_is_done_even_into_another_visit),
        TEST_AT_HOME(the_camera_follows_until_it_is_dragged_zoomed_or_pinched),
        TEST_AT_HOME(the_keyboard_alone_or_a_gamepad_works_the_panel_and_gives_orders),
        TEST_AT_HOME(walls_are_painted_and_rubbed_out_with_the_mouse_or_a_finger),
        TEST_AT_HOME(walls_are_painted_and_rubbed_out_with_keys_or_a_gamepad),
        TEST_AT_HOME(shift_or_the_switch_queues_an_order_that_faces_on_from_the_last),
        TEST_AT_HOME(the_command_tab_sets_the_companies_and_the_matching_and_exports_the_slots),
        TEST_AT_HOME(a_drill_is_steered_and_re_formed_by_keys_gamepad_or_touch),
        TEST_AT_HOME(a_prompt_names_a_rebound_key_in_the_players_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
