// Adding a game adds a row here.
#include "app/catalog.h"

#include "games/archery/game.h"
#include "games/formations/game.h"
#include "games/pickup/game.h"

#include <assert.h>

const game_t *const GAMES[] = {
    &pickup_game,
    &archery_game,
    &formations_game,
};

const int GAME_COUNT = sizeof GAMES / sizeof(const game_t *);

round_spec_t round_spec_for(const game_t *kind, int mode, int level, uint64_t seed) {
    assert(kind->rules.tuning_size <= MAX_TUNING_BYTES && kind->mode_count <= MAX_MODES);
    round_spec_t spec = {.kind = kind, .mode = mode, .level = level, .seed = seed};
    kind->rules.default_tuning(mode, level, &spec.tuning);
    return spec;
}

const game_mode_t *round_mode(const round_spec_t *spec) {
    return &spec->kind->modes[spec->mode];
}

bool round_is_retuned(const round_spec_t *spec, const round_spec_t *from) {
    ty_parameter_span table = spec->kind->rules.tuning;
    for (const ty_parameter *each = table.items; each < table.items + table.count; each++) {
        if (ty_parameter_get(each, &spec->tuning) != ty_parameter_get(each, &from->tuning)) {
            return true;
        }
    }
    return false;
}

bool round_is_custom(const round_spec_t *spec) {
    round_spec_t usual = round_spec_for(spec->kind, spec->mode, spec->level, spec->seed);
    return round_is_retuned(spec, &usual);
}

bool parse_game(const char *name, const char *text, const game_t **out, problem_t *error) {
    const char *names[MAX_GAMES];
    for (int i = 0; i < GAME_COUNT; i++) {
        names[i] = GAMES[i]->name;
    }
    int index;
    if (!parse_choice(name, text, names, GAME_COUNT, &index, error)) {
        return false;
    }
    *out = GAMES[index];
    return true;
}

bool parse_mode(const char *name, const char *text, const game_t *kind, int *out,
                problem_t *error) {
    const char *names[MAX_MODES];
    for (int i = 0; i < kind->mode_count; i++) {
        names[i] = kind->modes[i].name;
    }
    return parse_choice(name, text, names, kind->mode_count, out, error);
}

bool parse_level(const char *name, const char *text, const game_mode_t *mode, int *out,
                 problem_t *error) {
    int number;
    if (!parse_whole(name, text, 1, mode->levels > 0 ? mode->levels : 1, &number, error)) {
        return false;
    }
    *out = number - 1;
    return true;
}
