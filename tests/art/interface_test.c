// The interface's widgets and layout, in the game's own theme.
#include "engine/ui/host.h"

#include "art/strings.h"
#include "art/theme.h"
#include "engine/ui/tree.h"
#include "tests/support/test.h"

#include <string.h>

typedef struct form {
    int count, depth;
    bool hollow;
    char name[8];
    int presses;
    float gap;
} form_t;

static const ty_parameter count_parameter = {
    "count", TY_PARAMETER_WHOLE, offsetof(form_t, count), 1, 1000, 1, 41};
static const ty_parameter gap_parameter = {
    "gap", TY_PARAMETER_NUMBER, offsetof(form_t, gap), -5, 2000, 1, 41};
static const ty_parameter depth_parameter = {
    "depth", TY_PARAMETER_WHOLE, offsetof(form_t, depth), 0, 1000000, 1, 41};

static ui_t *ui;
static form_t values;
static ui_frame_t window;
static void (*take_keys)(ui_t *);

static void show_form(void) {
    ui_begin(ui, &window);
    if (take_keys) {
        take_keys(ui);
    }
    UI_COLUMN(ui, .id = "panel", .panel = true, .scroll = true, .width = 320) {
        values.presses += ui_button(ui, "go", "Go");
        ui_parameter(ui, "Count", &count_parameter, &values);
        if (!values.presses) { // As if "Go" led to another tab.
            ui_parameter(ui, "Depth", &depth_parameter, &values);
        }
        ui_switch(ui, "hollow", "Hollow", &values.hollow);
        ui_text_field(ui, "name", "Name", values.name, sizeof values.name);
        for (int line = 0; line < 60; line++) {
            ui_text(ui, UI_BODY, "Line %d", line);
        }
        ui_parameter(ui, "Gap", &gap_parameter, &values);
    }
    ui_end(ui);
}

static int open_form(void **state) {
    (void)state;
    ui = ui_create(&THEME);
    values = (form_t){.count = 5};
    take_keys = NULL;
    window = (ui_frame_t){1280, 720, 1, 1, .language = LANGUAGE_EN};
    show_form();
    return 0;
}

static int close_form(void **state) {
    (void)state;
    ui_destroy(ui);
    return 0;
}

#define TEST_WITH_FORM(name) cmocka_unit_test_setup_teardown(name, open_form, close_form)

static bool act(event_t event) {
    bool taken = ui_handle(ui, &event);
    show_form();
    return taken;
}

static void point(int pointer, const char *id, float across, float lower) {
    rect_t area = ui_rect(ui, id);
    act((event_t){.type = EVENT_POINTER,
                  .pointer = pointer,
                  .x = area.x + area.width * across,
                  .y = area.y + area.height / 2 + lower});
}

static bool press(event_type_t type, button_t which) {
    return act((event_t){.type = type, .button = which, .pointer = which == BUTTON_TOUCH});
}

static void click(const char *id) {
    point(MOUSE_POINTER, id, 0.5f, 0);
    assert_true(press(EVENT_DOWN, BUTTON_MOUSE_LEFT));
    press(EVENT_UP, BUTTON_MOUSE_LEFT);
}

static void type(const char *text) {
    while (*text) {
        assert_true(act((event_t){.type = EVENT_TEXT, .character = utf8_next(&text)}));
    }
}

TEST(a_button_is_pressed_by_a_release_over_it) {
    click("go");
    assert_int_equal(values.presses, 1);
    press(EVENT_DOWN, BUTTON_MOUSE_LEFT);
    point(MOUSE_POINTER, "go", 2, 0);
    press(EVENT_UP, BUTTON_MOUSE_LEFT);
    assert_int_equal(values.presses, 1);
    assert_false(press(EVENT_DOWN, BUTTON_MOUSE_LEFT));
    assert_false(press(EVENT_DOWN, BUTTON_ENTER));
}

TEST(clicks_land_where_the_pointer_is_at_any_display_scale) {
    const float ratios[] = {1.5f, 2, 3};
    float usual_height = ui_rect(ui, "go").height;
    for (int i = 0; i < 3; i++) {
        window.pixel_ratio = ratios[i];
        window.width = (int)(1280 * ratios[i]);
        window.height = (int)(720 * ratios[i]);
        show_form();
        assert_near(ui_rect(ui, "go").height, usual_height * ratios[i], 1);
        click("hollow");
        assert_int_equal(values.hollow, i % 2 == 0);
    }
}

TEST(a_window_of_no_size_is_harmless) {
    window.width = window.height = 0;
    show_form();
    assert_int_equal(ui_paint(ui)->vertex_count % 3, 0);
    assert_int_equal(values.count, 5);
    window.width = 1280;
    window.height = 720;
    show_form();
    click("go");
    assert_int_equal(values.presses, 1);
}

TEST(a_slider_spans_the_useful_range_and_follows_a_drag_beyond_it) {
    point(MOUSE_POINTER, "count.slider", 0.5f, 0);
    press(EVENT_DOWN, BUTTON_MOUSE_LEFT);
    assert_int_equal(values.count, 21);
    point(MOUSE_POINTER, "count.slider", 3, 200);
    assert_int_equal(values.count, 41);
}

TEST(a_typed_number_goes_past_the_slider_but_not_past_the_limit) {
    const struct {
        const char *typed;
        button_t ending;
        int expected;
    } cases[] = {{"500", BUTTON_ENTER, 500}, {"1001", BUTTON_ENTER, 500},
                 {"nan", BUTTON_ENTER, 500}, {"7x", BUTTON_TAB, 500},
                 {"9", BUTTON_ESCAPE, 500},  {"12", BUTTON_TAB, 12}};
    for (int i = 0; i < TY_COUNT_OF(cases); i++) {
        click("count.field");
        type(cases[i].typed);
        assert_true(press(EVENT_DOWN, cases[i].ending));
        assert_int_equal(values.count, cases[i].expected);
        assert_false(ui_is_typing(ui));
    }
}

TEST(a_typed_number_is_kept_when_one_frame_holds_a_whole_click_on_an_earlier_field) {
    click("depth.field");
    type("77");
    point(MOUSE_POINTER, "count.field", 0.5f, 0);
    ui_handle(ui, &(event_t){.type = EVENT_DOWN, .button = BUTTON_MOUSE_LEFT});
    press(EVENT_UP, BUTTON_MOUSE_LEFT);
    assert_int_equal(values.depth, 77);
    show_form();
    type("8");
    press(EVENT_DOWN, BUTTON_ENTER);
    assert_int_equal(values.count, 8);
    show_form();
    assert_false(ui_is_typing(ui));
}

TEST(a_typed_number_is_kept_when_one_frame_holds_a_whole_click_that_hides_its_field) {
    click("depth.field");
    type("77");
    point(MOUSE_POINTER, "go", 0.5f, 0);
    ui_handle(ui, &(event_t){.type = EVENT_DOWN, .button = BUTTON_MOUSE_LEFT});
    press(EVENT_UP, BUTTON_MOUSE_LEFT);
    show_form();
    show_form();
    assert_int_equal(values.depth, 77);
    assert_int_equal(values.presses, 1);
}

static void scroll_to_the_end(void) {
    point(MOUSE_POINTER, "panel", 0.5f, 0);
    act((event_t){.type = EVENT_WHEEL, .y = -100});
}

static void enter(const char *id, const char *text) {
    ui_notify(ui, "%s", "");
    click(id);
    type(text);
    press(EVENT_DOWN, BUTTON_ENTER);
}

TEST(numbers_are_read_as_people_write_them) {
    const struct {
        const char *typed;
        double expected; // Zero if it is refused.
    } wholes[] = {{"10,000", 10000},
                  {"1,000,000", 1e6},
                  {"12 500", 12500},
                  {" 42 ", 42},
                  {"１０，０００", 10000},
                  {"7.5", 0},
                  {"7,5", 0},
                  {"10.000", 0},
                  {"1,00", 0},
                  {"1 5", 0},
                  {",500", 0},
                  {"0,500", 0}},
      fractions[] = {{"7.5", 7.5},    {"7,5", 7.5},        {"７。５", 7.5}, {"0,125", 0.125},
                     {"1,250", 1250}, {"1,250.5", 1250.5}, {"3,250", 3.25}, {"−2", -2},
                     {"1.2,500", 0},  {"1,2,3", 0}};
    for (int i = 0; i < TY_COUNT_OF(wholes); i++) {
        values.depth = 0;
        enter("depth.field", wholes[i].typed);
        assert_near(values.depth, wholes[i].expected, 0);
        assert_int_equal(ui_rect(ui, "notice").width > 0, wholes[i].expected == 0);
    }
    scroll_to_the_end();
    for (int i = 0; i < TY_COUNT_OF(fractions); i++) {
        values.gap = 0;
        enter("gap.field", fractions[i].typed);
        assert_near(values.gap, fractions[i].expected, 0);
    }
}

TEST(a_fraction_in_a_whole_number_is_told_the_kind_and_the_limits) {
    enter("count.field", "7.5");
    assert_string_equal(ui->notice, "Count takes a whole number from 1 to 1000");
}

TEST(a_text_field_keeps_whole_characters) {
    enter("name.field", "ab中中");
    assert_string_equal(values.name, "ab中");
}

TEST(an_input_method_may_spell_out_more_than_the_field_holds) {
    click("name.field");
    type("中zhong wen");
    for (size_t i = 0; i < strlen("zhong wen"); i++) {
        press(EVENT_DOWN, BUTTON_BACKSPACE);
    }
    type("文");
    assert_string_equal(values.name, "中文");
}

TEST(a_field_draws_what_only_the_system_has_a_font_for) {
    int empty = ui_paint(ui)->vertex_count;
    enter("name.field", "龘Ł"); // In the installed faces, but not in the embedded cuts of them.
    point(MOUSE_POINTER, "panel", 2, 0);
    assert_int_equal(ui_paint(ui)->vertex_count, empty + 2 * 6);
    assert_null(ui_find_fault(ui));
    pen_t pen = {.type = ui_typeface(ui, UI_BODY), .next = "龘"};
    pen_step(&pen);
    assert_int_equal(pen.glyph.face, FACE_SYSTEM);
    assert_near(pen.x, 17, 0.5); // An ideograph is one em wide.
    assert_in_range(font_bitmap(ui->font, pen.glyph, 17, 0)->texels.width, 14, 19);
}

TEST(a_tap_outside_a_field_only_ends_the_typing) {
    click("count.field");
    type("9");
    point(1, "panel", 2, 0);
    assert_true(press(EVENT_DOWN, BUTTON_TOUCH));
    press(EVENT_UP, BUTTON_TOUCH);
    assert_true(values.count == 9 && !ui_is_typing(ui));
    assert_false(press(EVENT_DOWN, BUTTON_TOUCH));
}

TEST(a_field_scrolls_into_view_when_a_keyboard_shrinks_the_window) {
    scroll_to_the_end();
    click("gap.field");
    window.height = 380;
    show_form();
    show_form();
    rect_t field = ui_rect(ui, "gap.field");
    assert_true(field.y > 0 && field.y + field.height < 380 && ui_is_typing(ui));
}

TEST(tab_goes_both_ways_and_space_presses_what_has_the_focus) {
    take_keys = ui_take_keys;
    show_form();
    press(EVENT_DOWN, BUTTON_SHIFT);
    press(EVENT_DOWN, BUTTON_TAB);
    assert_string_equal(ui_focused(ui), "gap");
    press(EVENT_DOWN, BUTTON_TAB);
    press(EVENT_DOWN, BUTTON_TAB);
    press(EVENT_UP, BUTTON_SHIFT);
    assert_true(press(EVENT_DOWN, BUTTON_SPACE) && values.hollow);
    press(EVENT_DOWN, BUTTON_TAB);
    press(EVENT_DOWN, BUTTON_ENTER);
    type("x");
    press(EVENT_DOWN, BUTTON_TAB);
    assert_string_equal(values.name, "x");
    assert_string_equal(ui_focused(ui), "gap");

    take_keys = ui_take_keys_but_tab;
    show_form();
    assert_false(press(EVENT_DOWN, BUTTON_TAB));
}

TEST(a_screen_gets_its_focus_and_scrolling_back) {
    take_keys = ui_take_keys;
    show_form();
    press(EVENT_DOWN, BUTTON_UP);
    float scrolled = ui_rect(ui, "go").y;
    window.screen_depth = 1;
    show_form();
    assert_true(strcmp(ui_focused(ui), "go") == 0 && ui_rect(ui, "go").y > 0 && scrolled < 0);
    press(EVENT_DOWN, BUTTON_DOWN);
    window.screen_depth = 0;
    show_form();
    assert_string_equal(ui_focused(ui), "gap");
    assert_near(ui_rect(ui, "go").y, scrolled, 0);
}

TEST(a_second_gamepad_does_not_stop_the_repeats_of_the_first) {
    take_keys = ui_take_keys;
    show_form();
    act((event_t){.type = EVENT_STICK, .y = 1});
    act((event_t){.type = EVENT_STICK, .pad = 1, .x = 0.1f});
    press(EVENT_UP, BUTTON_PAD_SOUTH);
    act((event_t){.type = EVENT_STICK, .y = 0.9f});
    assert_string_equal(ui_focused(ui), "count");
    window.seconds = 0.5f;
    show_form();
    assert_string_equal(ui_focused(ui), "depth");
}

TEST(a_finger_that_scrolls_over_a_slider_does_not_move_it) {
    float top = ui_rect(ui, "go").y;
    point(1, "count.slider", 0.9f, 0);
    press(EVENT_DOWN, BUTTON_TOUCH);
    point(1, "count.slider", 0.9f, -40);
    press(EVENT_UP, BUTTON_TOUCH);
    assert_int_equal(values.count, 5);
    assert_near(ui_rect(ui, "go").y, top - 40, 1);
}

TEST(a_finger_just_off_a_button_presses_it_and_the_mouse_does_not) {
    float above = -ui_rect(ui, "go").height / 2 - 6;
    point(MOUSE_POINTER, "go", 0.5f, above);
    press(EVENT_DOWN, BUTTON_MOUSE_LEFT);
    press(EVENT_UP, BUTTON_MOUSE_LEFT);
    assert_int_equal(values.presses, 0);
    point(1, "go", 0.5f, above);
    press(EVENT_DOWN, BUTTON_TOUCH);
    press(EVENT_UP, BUTTON_TOUCH);
    assert_int_equal(values.presses, 1);
}

TEST(text_wraps_to_its_room_in_both_languages) {
    const char *const texts[] = {"the quick brown fox jumps over the lazy dog",
                                 "慢速成绩会带标记，并单独记录。"};
    for (int i = 0; i < 2; i++) {
        ui_begin(ui, &window);
        UI_COLUMN(ui, .id = "narrow", .width = 120) {
            ui_text(ui, UI_BODY, "%s", texts[i]);
        }
        ui_end(ui);
        assert_near(ui_rect(ui, "narrow").width, 120, 0);
        assert_in_range(ui_rect(ui, "narrow").height, 3 * 17, 5 * 24);
        assert_null(ui_find_fault(ui));
    }
}

TEST(the_audit_finds_overlaps_spills_and_missing_glyphs) {
    const char *const troubles[] = {"overlaps", "does not fit", "no glyph"};
    for (int i = 0; i < 3; i++) {
        ui_begin(ui, &window);
        for (int panel = 0; panel < (i == 0 ? 2 : 1); panel++) {
            UI_COLUMN(ui, .panel = true) {
                for (int line = 0; line < (i == 1 ? 60 : 1); line++) {
                    ui_text(ui, UI_BODY, "%s", i == 2 ? "☃" : "Line");
                }
            }
        }
        ui_end(ui);
        assert_non_null(strstr(ui_find_fault(ui), troubles[i]));
    }
}

TEST(a_mask_holds_the_text_and_names_a_missing_glyph) {
    font_t *fonts = font_create(THEME.faces);
    uint8_t cells[32 * 32];
    assert_int_equal(font_mask(fonts, "O", cells, 32, 32), 0);
    const uint8_t *row = &cells[15 * 32];
    int edges = row[0];
    for (int x = 1; x < 32; x++) {
        edges += row[x] != row[x - 1];
    }
    assert_int_equal(edges, 4);
    assert_int_equal(font_mask(fonts, "O☃", cells, 32, 32), 0x2603);
    font_destroy(fonts);
}

TEST(a_face_that_is_not_a_font_is_refused) {
    static const unsigned char blank[64];
    ui_theme_t theme = THEME;
    theme.faces[FACE_FALLBACK] = blank;
    assert_null(ui_create(&theme));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_WITH_FORM(a_button_is_pressed_by_a_release_over_it),
        TEST_WITH_FORM(clicks_land_where_the_pointer_is_at_any_display_scale),
        TEST_WITH_FORM(a_window_of_no_size_is_harmless),
        TEST_WITH_FORM(a_slider_spans_the_useful_range_and_follows_a_drag_beyond_it),
        TEST_WITH_FORM(a_typed_number_goes_past_the_slider_but_not_past_the_limit),
        TEST_WITH_FORM(
            a_typed_number_is_kept_when_one_frame_holds_a_whole_click_on_an_earlier_field),
        TEST_WITH_FORM(
            a_typed_number_is_kept_when_one_frame_holds_a_whole_click_that_hides_its_field),
        TEST_WITH_FORM(numbers_are_read_as_people_write_them),
        TEST_WITH_FORM(a_fraction_in_a_whole_number_is_told_the_kind_and_the_limits),
        TEST_WITH_FORM(an_input_method_may_spell_out_more_than_the_field_holds),
        TEST_WITH_FORM(a_field_draws_what_only_the_system_has_a_font_for),
        TEST_WITH_FORM(a_tap_outside_a_field_only_ends_the_typing),
        TEST_WITH_FORM(a_field_scrolls_into_view_when_a_keyboard_shrinks_the_window),
        TEST_WITH_FORM(tab_goes_both_ways_and_space_presses_what_has_the_focus),
        TEST_WITH_FORM(a_screen_gets_its_focus_and_scrolling_back),
        TEST_WITH_FORM(a_second_gamepad_does_not_stop_the_repeats_of_the_first),
        TEST_WITH_FORM(a_text_field_keeps_whole_characters),
        TEST_WITH_FORM(a_finger_that_scrolls_over_a_slider_does_not_move_it),
        TEST_WITH_FORM(a_finger_just_off_a_button_presses_it_and_the_mouse_does_not),
        TEST_WITH_FORM(text_wraps_to_its_room_in_both_languages),
        TEST_WITH_FORM(the_audit_finds_overlaps_spills_and_missing_glyphs),
        TEST_WITH_FORM(a_mask_holds_the_text_and_names_a_missing_glyph),
        cmocka_unit_test(a_face_that_is_not_a_font_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
