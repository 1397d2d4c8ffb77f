// Bytes as text that survives a chat or a mail, and shows if it was cut: VERSION.BASE64URL.CHECK.
#ifndef APP_CHALLENGE_CODE_H
#define APP_CHALLENGE_CODE_H

#include "app/challenge/challenge.h"

enum {
    MAX_CODE_BYTES = (MAX_CHALLENGE_CODE - (int)sizeof "1..01234567") / 4 * 3
};

typedef struct payload {
    unsigned char bytes[MAX_CODE_BYTES + 4]; ///< Zeros follow the last, so text in it always ends.
    size_t size;
} payload_t;

void code_write(const payload_t *payload, char code[MAX_CHALLENGE_CODE + 1]);
/// Passes over white space within the code, and ignores whatever follows it.
bool code_read(const char *code, payload_t *out, problem_t *error);

#endif
