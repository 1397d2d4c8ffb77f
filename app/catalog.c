// Adding a game adds a row here.
#include "app/catalog.h"

#include "games/archery/game.h"
#include "games/formations/game.h"
#include "games/pickup/game.h"

#include <assert.h>

const game *const GAMES[] = {
    &pickup_game,
    &archery_game,
    &formations_game,
};

const int GAME_COUNT = sizeof GAMES / sizeof(const game *);

round_spec round_spec_for(const game *kind, int mode, int level, uint64_t seed) {
    assert(kind->rules.tuning_size <= MAX_TUNING_BYTES && kind->mode_count <= MAX_MODES);
    round_spec spec = {.kind = kind, .mode = mode, .level = level, .seed = seed};
    kind->rules.default_tuning(mode, level, &spec.tuning);
    return spec;
}

const game_mode *round_mode(const round_spec *spec) {
    return &spec->kind->modes[spec->mode];
}

bool round_is_retuned(const round_spec *spec, const round_spec *from) {
    ty_parameter_span table = spec->kind->rules.tuning;
    for (const ty_parameter *each = table.items; each < table.items + table.count; each++) {
        if (ty_parameter_get(each, &spec->tuning) != ty_parameter_get(each, &from->tuning)) {
            return true;
        }
    }
    return false;
}

bool round_is_custom(const round_spec *spec) {
    round_spec usual = round_spec_for(spec->kind, spec->mode, spec->level, spec->seed);
    return round_is_retuned(spec, &usual);
}

bool parse_game(const char *name, const char *text, const game **out, problem *why) {
    const char *names[MAX_GAMES];
    for (int i = 0; i < GAME_COUNT; i++) {
        names[i] = GAMES[i]->name;
    }
    int index;
    if (!parse_choice(name, text, names, GAME_COUNT, &index, why)) {
        return false;
    }
    *out = GAMES[index];
    return true;
}

bool parse_mode(const char *name, const char *text, const game *kind, int *out, problem *why) {
    const char *names[MAX_MODES];
    for (int i = 0; i < kind->mode_count; i++) {
        names[i] = kind->modes[i].name;
    }
    return parse_choice(name, text, names, kind->mode_count, out, why);
}

bool parse_level(const char *name, const char *text, const game_mode *mode, int *out,
                 problem *why) {
    int number;
    if (!parse_whole(name, text, 1, mode->levels > 0 ? mode->levels : 1, &number, why)) {
        return false;
    }
    *out = number - 1;
    return true;
}
