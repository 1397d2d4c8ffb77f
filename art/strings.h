// How words that players read are written down, in each language.
//
// A folder keeps its words in a `strings.inc` of STRING and STRING_LIST rows, and includes it from
// one header. The build finds these files and embeds just the glyphs that they hold.
#ifndef ART_STRINGS_H
#define ART_STRINGS_H

#include <stddef.h>

typedef enum language {
    LANGUAGE_EN,
    LANGUAGE_ZH,
    LANGUAGE_COUNT
} language_t;

/// One text in every language, back to back; ui_string picks the player's. A format has the same
/// conversions in every language.
typedef const char *string_t;

#define TRANSLATED(english, chinese) english "\0" chinese
#define STRING(name, english, chinese) \
    static const char STR_##name[] = TRANSLATED(english, chinese);
#define STRING_LIST(name, ...) static const string_t STR_##name[] = {__VA_ARGS__};

#include "art/strings.inc"

#endif
