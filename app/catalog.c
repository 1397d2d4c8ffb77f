// Adding a game adds a row here.
#include "app/catalog.h"

#include <assert.h>

// Each is the `NAME_game` of games/NAME, in the menu's order.
#define EACH_GAME(ROW) \
    ROW(pickup)        \
    ROW(archery)       \
    ROW(formations)

#define DECLARE(name) extern const game_t name##_game;
#define ADDRESS(name) &name##_game,
EACH_GAME(DECLARE)

const game_t *const GAMES[] = {EACH_GAME(ADDRESS)};
const int GAME_COUNT = sizeof GAMES / sizeof(const game_t *);

const bindings_t *default_bindings(void) {
    static const action_t *const IN_EVERY_GAME[] = {
        &ACTION_MOVE_UP, &ACTION_MOVE_DOWN, &ACTION_MOVE_LEFT, &ACTION_MOVE_RIGHT,
        &ACTION_RETRY,   &ACTION_PAUSE,     &ACTION_PANEL,     NULL};
    static bindings_t bindings;
    if (bindings.count == 0) {
        for (const action_t *const *action = IN_EVERY_GAME; *action; action++) {
            bindings_add(&bindings, *action, ~0U);
        }
        for (int i = 0; i < GAME_COUNT; i++) {
            for (const action_t *const *action = GAMES[i]->actions; action && *action; action++) {
                bindings_add(&bindings, *action, 1U << i);
            }
        }
    }
    return &bindings;
}

round_spec_t round_spec_for(const game_t *kind, int mode, int level, uint64_t seed) {
    assert(kind->modes[mode].rules->tuning.size <= MAX_TUNING_BYTES &&
           kind->mode_count <= MAX_MODES);
    round_spec_t spec = {.kind = kind, .mode = mode, .level = level, .seed = seed};
    kind->modes[mode].rules->default_tuning(mode, level, &spec.tuning);
    return spec;
}

const game_mode_t *round_mode(const round_spec_t *spec) {
    return &spec->kind->modes[spec->mode];
}

bool round_is_retuned(const round_spec_t *spec, const round_spec_t *from) {
    ty_parameter_span table = round_mode(spec)->rules->tuning.fields;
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
