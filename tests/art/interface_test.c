// The interface's widgets and layout, in the game's own theme.
#include "engine/ui/host.h"

#include "art/strings.h"
#include "art/theme.h"
#include "engine/ui/font.h"
#include "tests/support/test.h"

#include <string.h>

typedef struct form {
    int count, depth;
    bool hollow;
    char name[8];
    int presses;
} form_t;

static const ty_parameter count_parameter = {
    "count", TY_PARAMETER_WHOLE, offsetof(form_t, count), 1, 1000, 1, 41};
static const ty_parameter depth_parameter = {
    "depth", TY_PARAMETER_WHOLE, offsetof(form_t, depth), 0, 1000, 1, 41};

static ui_t *ui;
static form_t values;
static ui_frame_t window;

static void show_form(void) {
    ui_begin(ui, &window);
    UI_COLUMN(ui, .id = "panel", .panel = true, .scroll = true, .width = 320) {
        values.presses += ui_button(ui, "go", "Go");
        ui_parameter(ui, "Count", &count_parameter, &values);
        ui_parameter(ui, "Depth", &depth_parameter, &values);
        ui_switch(ui, "hollow", "Hollow", &values.hollow);
        ui_text_field(ui, "name", "Name", values.name, sizeof values.name);
        for (int line = 0; line < 60; line++) {
            ui_text(ui, UI_BODY, "Line %d", line);
        }
    }
    ui_end(ui);
}

static int open_form(void **state) {
    (void)state;
    ui = ui_create(&THEME);
    values = (form_t){.count = 5};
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
        assert_true(act((event_t){.type = EVENT_TEXT, .character = (uint32_t)*text++}));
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

TEST(a_text_field_keeps_whole_characters) {
    click("name.field");
    type("ab");
    for (int i = 0; i < 2; i++) {
        act((event_t){.type = EVENT_TEXT, .character = 0x4e2d});
    }
    assert_string_equal(values.name, "ab中");
    press(EVENT_DOWN, BUTTON_BACKSPACE);
    assert_string_equal(values.name, "ab");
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
