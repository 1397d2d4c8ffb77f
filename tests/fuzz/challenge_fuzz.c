// Challenge links. Each input is read as a link, and then as the contents of one with a right
// check, which no mutation would otherwise have. Whatever is accepted is safe to start, and can be
// sent on.
#include "app/challenge/code.h"
#include "app/play/match.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/small_round.h"

enum {
    TICKS_PLAYED = 20
};

static void open_link(const char *text) {
    challenge_t challenge = {0};
    match_t ghost = {0};
    problem_t error = {0};
    char code[MAX_CHALLENGE_CODE + 1];
    if (!challenge_read(&challenge, text, &error)) {
        require(error.for_player);
    } else if (challenge_write(&challenge, code) != CHALLENGE_TOO_LONG &&
               challenge.kind == CHALLENGE_ROUND) {
        keep_round_small(&challenge.run.spec);
        bool opened =
            match_open(&ghost, &(match_def_t){DRIVER_REPLAY, .replay = &challenge.run}, &error);
        while (opened && ghost.ticks < TICKS_PLAYED) {
            match_drive(&ghost);
            match_step(&ghost);
        }
    }
    match_close(&ghost);
    replay_free(&challenge.run);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = strndup((const char *)data, size), code[MAX_CHALLENGE_CODE + 1];
    open_link(text);
    free(text);
    payload_t payload = {.size = size < MAX_CODE_BYTES ? size : MAX_CODE_BYTES};
    memcpy(payload.bytes, data, payload.size);
    code_write(&payload, code);
    open_link(code);
    return 0;
}
