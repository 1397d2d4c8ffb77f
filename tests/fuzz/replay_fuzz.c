// Replays: whatever is accepted is written so that it reads again, and its start is safe to play.
#include "app/play/match.h"
#include "app/replay/file.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/small_round.h"

enum {
    TICKS_PLAYED = 20
};

static void write_and_read(const replay_t *run) {
    char *text;
    size_t size;
    FILE *file = open_memstream(&text, &size);
    replay_write(run, file);
    fclose(file);
    replay_t again = {0};
    problem_t error;
    file = open_bytes(text, size);
    require(replay_read(&again, file, "again", &error));
    require(again.changes.count == run->changes.count && again.hash == run->hash);
    fclose(file);
    free(text);
    replay_free(&again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FILE *file = open_bytes(data, size);
    replay_t run = {0};
    match_t play = {0};
    problem_t error;
    bool read = replay_read(&run, file, "replay", &error);
    if (read) {
        write_and_read(&run);
        keep_round_small(&run.spec);
    }
    if (read && match_open(&play, &(match_def_t){DRIVER_REPLAY, .replay = &run}, &error)) {
        while (play.ticks < TICKS_PLAYED) {
            match_drive(&play);
            match_step(&play);
        }
    }
    match_close(&play);
    replay_free(&run);
    fclose(file);
    return 0;
}
