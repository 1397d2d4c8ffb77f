// Text as a mask, from the game's fonts and from the system's. The build needs Lato and WenQuanYi
// installed, so the system has at least those.
#include "art/lettering.h"
#include "engine/platform/system_text.h"
#include "tests/support/test.h"

#include <stdlib.h>

/// How many separate strokes the busiest row of the mask crosses.
static int strokes_across(const char *text) {
    text_mask_t drawn = text_to_mask(text);
    int most = 0;
    for (int z = 0; z < TY_MASK_SIDE; z++) {
        int strokes = 0, before = 0;
        for (int x = 0; x < TY_MASK_SIDE; x++) {
            int set = drawn.shape.mask.rows[z][x / 8] >> x % 8 & 1;
            strokes += set > before;
            before = set;
        }
        most = strokes > most ? strokes : most;
    }
    assert_true(drawn.missing == 0 && (drawn.shape.amount > 0) == (most > 0));
    return most;
}

TEST(letters_keep_their_strokes_in_any_script_and_a_long_line_shrinks_to_fit) {
    assert_int_equal(strokes_across("HI"), 3);
    assert_int_equal(strokes_across("ΠΙ"), 3);
    assert_int_equal(strokes_across("川"), 3);
    assert_int_equal(strokes_across("川川川川川川I川川川"), 28);
    assert_int_equal(strokes_across(" \u3000"), 0);
}

TEST(a_character_that_no_font_has_is_named) {
    text_mask_t drawn = text_to_mask("川\U0010FFF0A");
    assert_true(drawn.missing == 0x10FFF0 && drawn.shape.amount == 0);
    assert_int_equal(text_to_mask("caf\xe9").missing, 0xFFFD);
}

TEST(a_system_glyph_stands_on_the_baseline_and_moves_the_pen_by_its_width) {
    text_image_t image;
    assert_true(system_draw_text("國", 40, false, &image));
    assert_near(image.advance, 40, 1);
    assert_true(image.left >= 0 && image.left + image.width <= 40 && image.width > 28);
    assert_near(image.top + image.height, 3, 4);
    free(image.coverage);
    assert_false(system_draw_text("國國", MAX_TEXT_IMAGE_SIDE, false, &image));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(letters_keep_their_strokes_in_any_script_and_a_long_line_shrinks_to_fit),
        cmocka_unit_test(a_character_that_no_font_has_is_named),
        cmocka_unit_test(a_system_glyph_stands_on_the_baseline_and_moves_the_pen_by_its_width),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
