// The table of strings, one column a language.
#include "art/strings.h"

static const char *const table[LANGUAGE_COUNT][STRING_COUNT] = {
#define STRING(name, english, chinese) \
    [LANGUAGE_EN][STR_##name] = (english), [LANGUAGE_ZH][STR_##name] = (chinese),
#include "art/strings/all.inc"
#undef STRING
};

const char *const *strings_in(language_t wanted) {
    return table[wanted];
}
