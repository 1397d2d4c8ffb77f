// Ghosts share a fixed number of files, picked by a hash of mode and seed, so that they never
// crowd records out of a browser's small storage. A new seed may take an old seed's file.
#include "app/play/ghost.h"

#include "app/storage/records.h"
#include "app/storage/replay_file.h"
#include "tiltyard/hash.h"

#include <limits.h>

enum {
    GHOST_FILES = 32
};

static bool path_for(const round_spec_t *spec, char path[PATH_MAX]) {
    uint64_t hash = ty_hash(spec->seed, &spec->mode, sizeof spec->mode);
    char name[RECORD_NAME_BYTES];
    snprintf(name, sizeof name, "ghost-%s-%02d.replay", spec->kind->name,
             (int)(hash % GHOST_FILES));
    return system_path(FOLDER_RECORDS, name, path, PATH_MAX);
}

static bool load(const round_spec_t *spec, replay_t *run) {
    char path[PATH_MAX];
    problem_t ignored;
    return path_for(spec, path) && replay_load(run, path, &ignored) &&
           round_mode(&run->spec) == round_mode(spec) && run->spec.level == spec->level &&
           run->spec.seed == spec->seed && !round_is_custom(&run->spec);
}

static void advance(match_t *play) {
    match_drive(play);
    match_step(play);
}

void ghost_start(ghost_t *best, const round_spec_t *spec) {
    ghost_close(best);
    replay_t run = {0};
    problem_t ignored;
    bool usable =
        load(spec, &run) && match_open_replay(&best->ended, &run, (ty_parallel){0}, &ignored);
    while (usable && !best->ended.done) {
        advance(&best->ended);
    }
    if (!usable || best->ended.diverged ||
        !match_open_replay(&best->running, &run, (ty_parallel){0}, &ignored)) {
        ghost_close(best);
    }
    replay_free(&run);
}

void ghost_step(ghost_t *best) {
    if (best->running.rules) {
        advance(&best->running);
    }
}

void ghost_close(ghost_t *best) {
    match_close(&best->running);
    match_close(&best->ended);
}

bool ghost_keep(const replay_t *run, problem_t *error) {
    replay_t stored = {0};
    bool beaten =
        !load(&run->spec, &stored) || score_beats(round_mode(&run->spec), run->score, stored.score);
    replay_free(&stored);
    char path[PATH_MAX];
    if (!beaten || !path_for(&run->spec, path)) {
        return true;
    }
    bool saved = replay_save(run, path, error);
    system_commit_storage();
    return saved;
}
