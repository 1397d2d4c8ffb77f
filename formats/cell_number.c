// Rewriting a spreadsheet's number in the form that strtod reads.
#include "formats/cell_number.h"

#include "tiltyard/base.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_NUMBER_BYTES = 400,
    GROUP_DIGITS = 3
};

static size_t count_digits(const char *text) {
    return strspn(text, "0123456789");
}

/// The length of `prefix` if `text` starts with it, or else 0.
static size_t prefix_length(const char *text, const char *prefix) {
    size_t length = strlen(prefix);
    return strncmp(text, prefix, length) == 0 ? length : 0;
}

/// The length of the thousands separator at `text`, or 0. A point or a comma counts as one only
/// when the other follows as the decimal mark.
static size_t separator_length(const char *text) {
    static const char *const gaps[] = {" ", "'", "\u00a0", "\u202f", "\u2019"};
    size_t length = 0;
    if (*text == '.' || *text == ',') {
        length = strchr(text, *text == '.' ? ',' : '.') != NULL;
    } else {
        for (int i = 0; !length && i < TY_COUNT_OF(gaps); i++) {
            length = prefix_length(text, gaps[i]);
        }
    }
    return length && count_digits(text + length) == GROUP_DIGITS ? length : 0;
}

bool read_cell_number(const char *text, cell_number_t *out) {
    char plain[MAX_NUMBER_BYTES + 2]; // With a sign and a zero byte.
    if (strlen(text) > MAX_NUMBER_BYTES) {
        return false;
    }
    size_t sign = *text == '-' || *text == '+' ? 1 : prefix_length(text, "\u2212");
    plain[0] = sign && *text != '+' ? '-' : '+';
    text += sign;

    size_t whole = count_digits(text);
    bool may_be_grouped = whole >= 1 && whole <= GROUP_DIGITS && *text != '0';
    char *end = (char *)memcpy(plain + 1, text, whole) + whole;
    text += whole;
    size_t separator = may_be_grouped ? separator_length(text) : 0;
    if (separator) {
        end = (char *)memcpy(end, text + separator, GROUP_DIGITS) + GROUP_DIGITS;
        text += separator + GROUP_DIGITS;
    }

    size_t rest = strlen(text);
    memcpy(end, text, rest + 1);
    *out = (cell_number_t){0};
    if (*text == '.' || *text == ',') {
        *end = '.';
        out->mark = *text;
        out->ambiguous = may_be_grouped && !separator && rest == 1 + GROUP_DIGITS &&
                         count_digits(text + 1) == GROUP_DIGITS;
    }
    if (strspn(end, "0123456789.+-eE") != rest) {
        return false;
    }
    out->value = strtod(plain, &end);
    return *end == '\0';
}
