// The table of strings: every language has every string, with its glyphs and the same conversions.
#include "art/strings.h"

#include "art/theme.h"
#include "engine/ui/font.h"
#include "tests/support/test.h"

#include <string.h>

TEST(every_string_has_its_glyphs_in_both_weights) {
    font_t *fonts = font_create(THEME.faces);
    for (int i = 0; i < LANGUAGE_COUNT * STRING_COUNT; i++) {
        const char *text = strings_in((language_t)(i / STRING_COUNT))[i % STRING_COUNT];
        assert_true(*text || i % STRING_COUNT == STR_NONE);
        for (const char *next = text; *next;) {
            uint32_t character = utf8_next(&next);
            if (character >= ' ' && !(font_glyph(fonts, FACE_REGULAR, character).index &&
                                      font_glyph(fonts, FACE_BOLD, character).index)) {
                fail_msg("no glyph for U+%04X in '%s'", character, text);
            }
        }
    }
    font_destroy(fonts);
}

/// The letter of the next printf conversion, or 0.
static char next_conversion(const char **text) {
    for (const char *mark; (mark = strchr(*text, '%'));) {
        const char *letter = mark + 1 + strspn(mark + 1, "+-0123456789.");
        *text = letter + (*letter != '\0');
        if (*letter != '%') {
            return *letter;
        }
    }
    return '\0';
}

TEST(a_format_takes_the_same_values_in_every_language) {
    for (int id = 0; id < STRING_COUNT; id++) {
        const char *english = strings_in(LANGUAGE_EN)[id], *chinese = strings_in(LANGUAGE_ZH)[id];
        for (char letter = 1; letter;) {
            letter = next_conversion(&english);
            if (next_conversion(&chinese) != letter) {
                fail_msg("the translation of '%s' takes other values", strings_in(LANGUAGE_EN)[id]);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_string_has_its_glyphs_in_both_weights),
        cmocka_unit_test(a_format_takes_the_same_values_in_every_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
