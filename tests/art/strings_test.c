// The table of strings: every language has every string, with its glyphs and the same conversions.
#include "art/strings.h"

#include "art/theme.h"
#include "engine/ui/font.h"
#include "tests/support/test.h"

#include <string.h>

#undef STRING
#undef STRING_LIST
#define STRING(name, english, chinese) TRANSLATED(english, chinese),
#define STRING_LIST(name, ...) __VA_ARGS__,

static const string_t ALL[] = {
#include "all_strings.inc"
};

static const char *in_chinese(string_t string) {
    return string + strlen(string) + 1;
}

TEST(every_string_has_its_glyphs_in_both_weights) {
    font_t *fonts = font_create(THEME.faces);
    for (int i = 0; i < 2 * TY_COUNT_OF(ALL); i++) {
        const char *text = i % 2 ? in_chinese(ALL[i / 2]) : ALL[i / 2];
        assert_true(*text);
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
    for (int id = 0; id < TY_COUNT_OF(ALL); id++) {
        const char *english = ALL[id], *chinese = in_chinese(ALL[id]);
        for (char letter = 1; letter;) {
            letter = next_conversion(&english);
            if (next_conversion(&chinese) != letter) {
                fail_msg("the translation of '%s' takes other values", ALL[id]);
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
