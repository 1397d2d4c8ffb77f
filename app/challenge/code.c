// The version, base64url (RFC 4648) and checksum round a challenge's bytes.
#include "app/challenge/code.h"

#include "app/strings.inc"
#include "tiltyard/hash.h"

#include <inttypes.h>

enum {
    CODE_VERSION = 1,
    CHECK_DIGITS = 8
};

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Appends the check of the `length` characters that are there.
static void write_check(char *code, size_t length) {
    snprintf(code + length, CHECK_DIGITS + 1, "%08" PRIx32, (uint32_t)ty_hash(0, code, length));
}

void code_write(const payload_t *payload, char code[MAX_CHALLENGE_CODE + 1]) {
    size_t length = (size_t)snprintf(code, MAX_CHALLENGE_CODE, "%d.", CODE_VERSION);
    for (size_t bit = 0; bit < 8 * payload->size; bit += 6) {
        int pair = payload->bytes[bit / 8] << 8 | payload->bytes[bit / 8 + 1];
        code[length++] = DIGITS[pair >> (10 - bit % 8) & 63];
    }
    code[length++] = '.';
    write_check(code, length);
}

static bool refuse(problem_t *error, string_t for_player) {
    bad_input(error, "%s", for_player);
    error->for_player = for_player;
    return false;
}

bool code_read(const char *text, payload_t *out, problem_t *error) {
    char code[MAX_CHALLENGE_CODE + 1] = "", expected[sizeof code];
    for (size_t length = 0; *text && length < MAX_CHALLENGE_CODE; text++) {
        code[length] = *text;
        length += !strchr(" \t\r\n", *text);
        code[length] = '\0';
    }
    char *digits;
    long version = strtol(code, &digits, 10);
    if (*digits++ != '.' || version < 1) {
        return refuse(error, STR_CHALLENGE_DAMAGED);
    }
    if (version > CODE_VERSION) {
        return refuse(error, STR_CHALLENGE_FROM_LATER);
    }
    size_t count = strspn(digits, DIGITS), checked = (size_t)(digits - code) + count + 1;
    if (6 * count / 8 > MAX_CODE_BYTES || checked + CHECK_DIGITS > strlen(code)) {
        return refuse(error, STR_CHALLENGE_CUT);
    }
    memcpy(expected, code, checked);
    write_check(expected, checked);
    if (memcmp(expected, code, checked + CHECK_DIGITS) != 0) {
        return refuse(error, STR_CHALLENGE_DAMAGED);
    }
    *out = (payload_t){.size = 6 * count / 8};
    for (size_t bit = 0; bit < 6 * count; bit += 6) {
        int pair = (int)(strchr(DIGITS, *digits++) - DIGITS) << (10 - bit % 8);
        out->bytes[bit / 8] |= (unsigned char)(pair >> 8);
        out->bytes[bit / 8 + 1] = (unsigned char)pair;
    }
    return true;
}
