// UTF-8's bit patterns.
#include "engine/utf8.h"

#include <string.h>

uint32_t utf8_next(const char **text) {
    uint32_t character = (unsigned char)*(*text)++;
    if (character < 0x80) {
        return character;
    }
    int more = character >= 0xf0 ? 3 : character >= 0xe0 ? 2 : character >= 0xc0;
    if (more == 0) {
        return 0xfffd;
    }
    for (character &= 0x3fU >> more; more > 0; more--) {
        if ((**text & 0xc0) != 0x80) {
            return 0xfffd;
        }
        character = character << 6 | (uint32_t)(*(*text)++ & 0x3f);
    }
    return character;
}

void utf8_append(char *text, uint32_t character) {
    static const unsigned char LEAD[] = {0, 0xc0, 0xe0, 0xf0};
    int more = character >= 0x10000 ? 3 : character >= 0x800 ? 2 : character >= 0x80;
    text += strlen(text);
    *text++ = (char)(LEAD[more] | character >> (6 * more));
    while (more-- > 0) {
        *text++ = (char)(0x80 | (character >> (6 * more) & 0x3f));
    }
    *text = '\0';
}

size_t utf8_prefix(const char *text, size_t max_bytes) {
    size_t length = strnlen(text, max_bytes);
    while (length > 0 && (text[length] & 0xc0) == 0x80) {
        length--;
    }
    return length;
}
