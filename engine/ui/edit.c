// The text that is being typed in a field, and reading it as a number.
#include "engine/ui/tree.h"
#include "engine/utf8.h"

#include <string.h>

enum {
    FULL_WIDTH_OFFSET = 0xfee0 ///< From ASCII to the forms that Chinese input methods type.
};

bool ui_is_typing(const ui_t *ui) {
    return ui->edit.key && !ui->edit.finished;
}

static int count_characters(const char *text) {
    int count = 0;
    for (; *text; count++) {
        utf8_next(&text);
    }
    return count;
}

void ui_edit(edit_t *edit, const event_t *event) {
    button_t key = event->button;
    bool types = event->type == EVENT_TEXT && event->character >= ' ';
    if (types || key == BUTTON_BACKSPACE) {
        size_t kept = edit->all_selected || !edit->text[0] ? 0 : strlen(edit->text) - !types;
        edit->text[utf8_prefix(edit->text, kept)] = '\0';
        edit->all_selected = false;
    }
    if (types && count_characters(edit->text) < edit->max_characters) {
        utf8_append(edit->text, event->character);
    } else if (key == BUTTON_ESCAPE || key == BUTTON_PAD_EAST) {
        edit->key = 0;
    } else if (key == BUTTON_ENTER || key == BUTTON_TAB || key == BUTTON_PAD_SOUTH) {
        edit->finished = !event->repeat;
    }
}

/// What an input method's character means in a number, or '?'.
static char as_ascii(uint32_t character) {
    switch (character) {
    case U'。':
        return '.';
    case U'−':
        return '-';
    case U'\u00a0':
    case U'\u202f':
    case U'\u3000':
        return ' ';
    default:
        character -= character > FULL_WIDTH_OFFSET ? FULL_WIDTH_OFFSET : 0;
        return character < 0x80 ? (char)character : '?';
    }
}

/// Whether the comma or space at `at` separates thousands.
static bool separates_thousands(const char *number, const char *at) {
    const char *first = number + strspn(number, " +-");
    return *first >= '1' && *first <= '9' && at > first && at < first + strcspn(first, ".") &&
           strspn(at + 1, "0123456789") == 3;
}

bool ui_edit_number(const edit_t *edit, number_format_t format, double *out) {
    char ascii[sizeof edit->text] = "", plain[sizeof edit->text] = "", *end = ascii;
    for (const char *next = edit->text; *next;) {
        *end++ = as_ascii(utf8_next(&next));
    }
    end = plain;
    for (const char *at = ascii; *at; at++) {
        if (*at == ',' && format == NUMBER_DECIMAL_COMMA) {
            *end++ = '.';
        } else if ((*at != ',' && *at != ' ') || !separates_thousands(ascii, at)) {
            *end++ = *at;
        }
    }
    *out = strtod(plain, &end);
    // A whole number takes no point: "10.000" is ten to some and ten thousand to others.
    return end != plain && !end[strspn(end, " ")] &&
           !(format == NUMBER_WHOLE && strchr(plain, '.'));
}
