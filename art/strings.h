// Every word that players read, in each language. The table is the files in art/strings; the
// build embeds just the glyphs that they hold.
#ifndef ART_STRINGS_H
#define ART_STRINGS_H

typedef enum language {
    LANGUAGE_EN,
    LANGUAGE_ZH,
    LANGUAGE_COUNT
} language_t;

typedef enum string_id {
#define STRING(name, english, chinese) STR_##name,
#include "art/strings/all.inc"
#undef STRING
    STRING_COUNT
} string_id_t;

/// Indexed by string_id. A format has the same conversions in every language.
const char *const *strings_in(language_t wanted);

#endif
