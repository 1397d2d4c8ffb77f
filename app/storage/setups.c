// Set-up files, named for their game and mode.
#include "app/storage/setups.h"

#include "app/catalog.h"
#include "app/replay/file.h"
#include "engine/platform/system.h"

#include <errno.h>
#include <unistd.h>

static bool setup_path(const round_spec_t *spec, char path[PATH_MAX]) {
    char name[128];
    snprintf(name, sizeof name, "setups/%s.%s" REPLAY_SUFFIX, spec->game->name,
             round_mode(spec)->name);
    return system_path(FOLDER_RECORDS, name, path, PATH_MAX);
}

bool setup_load(const round_spec_t *spec, replay_t *setup) {
    char path[PATH_MAX];
    system_fetch_storage();
    if (!setup_path(spec, path) || !replay_load(setup, path, &(problem_t){0}) ||
        round_mode(&setup->spec) != round_mode(spec) || setup->spec.players != 1) {
        return false;
    }
    if (round_mode(spec)->picks_level) { // Today's values for the level, so that it sets records.
        round_rules(spec)->default_tuning(spec->mode, setup->spec.level, &setup->spec.tuning);
    }
    return true;
}

bool setup_save(const match_t *match, problem_t *error) {
    const game_rules_t *rules = round_rules(&match->spec);
    char path[PATH_MAX];
    replay_t setup = {0};
    replay_begin(&setup, &match->spec);
    tick_data_t tick = {{calloc(1, rules->intent.size), match->track}};
    bool ready = (setup_path(&match->spec, path) && tick.channels[CHANNEL_INTENT] &&
                  replay_reserve_tick(&setup)) ||
                 failure(error, "cannot save the set-up: %s", strerror(errno));
    if (ready && rules->restate) {
        rules->restate(match->rules, tick.channels[CHANNEL_INTENT]);
        replay_add_tick(&setup, (tick_data_t){0}, tick);
    }
    bool saved = ready && replay_save(&setup, path, error);
    free(tick.channels[CHANNEL_INTENT]);
    replay_free(&setup);
    return saved;
}

void setups_write_all(FILE *file) {
    for (int game = 0; game < GAME_COUNT; game++) {
        for (int mode = 0; mode < GAMES[game]->mode_count; mode++) {
            round_spec_t spec = round_spec_for(GAMES[game], mode, 0, 0);
            replay_t setup = {0};
            if (mode_has_setup(round_mode(&spec)) && setup_load(&spec, &setup)) {
                replay_write(&setup, file);
            }
            replay_free(&setup);
        }
    }
}

bool setup_offer(const replay_t *setup, problem_t *error) {
    char path[PATH_MAX];
    if (!setup_path(&setup->spec, path)) {
        return failure(error, "cannot save the set-up: %s", strerror(errno));
    }
    return access(path, F_OK) == 0 || replay_save(setup, path, error);
}
