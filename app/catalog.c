// The table of games, and look-ups in it.
#include "app/catalog.h"

#include <assert.h>

// Adding a game adds a row here: the `NAME_game` of games/NAME, in the menu's order.
#define EACH_GAME(ROW) \
    ROW(battle)        \
    ROW(pickup)        \
    ROW(archery)       \
    ROW(formations)

#define DECLARE(name) extern const game_t name##_game;
#define ADDRESS(name) &name##_game,
EACH_GAME(DECLARE)

const game_t *const GAMES[] = {EACH_GAME(ADDRESS)};
const int GAME_COUNT = sizeof GAMES / sizeof(const game_t *);

const game_t *find_game(const char *name) {
    for (int i = 0; i < GAME_COUNT; i++) {
        if (strcmp(GAMES[i]->name, name) == 0) {
            return GAMES[i];
        }
    }
    return NULL;
}

int game_index(const game_t *game) {
    int index = GAME_COUNT - 1;
    while (index > 0 && strcmp(GAMES[index]->name, game->name) != 0) {
        index--;
    }
    return index;
}

int find_mode(const game_t *game, const char *name) {
    int mode = game->mode_count - 1;
    while (mode >= 0 && strcmp(game->modes[mode].name, name) != 0) {
        mode--;
    }
    return mode;
}

int find_map_mode(const game_t *game) {
    int mode = game->mode_count - 1;
    while (mode >= 0 && !game->modes[mode].takes_map) {
        mode--;
    }
    return mode;
}

int find_party_mode(const game_t *game) {
    for (int mode = 0; mode < game->mode_count; mode++) {
        if (game->modes[mode].max_players > 1) {
            return mode;
        }
    }
    return -1;
}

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

round_spec_t round_spec_for(const game_t *game, int mode, int level, uint64_t seed) {
    round_spec_t spec = {.game = game, .mode = mode, .level = level, .players = 1, .seed = seed};
    assert(round_rules(&spec)->tuning.size <= MAX_TUNING_BYTES && game->mode_count <= MAX_MODES &&
           game->option_count <= MAX_GAME_OPTIONS && GAME_COUNT <= MAX_GAMES);
    round_rules(&spec)->default_tuning(mode, level, &spec.tuning);
    return spec;
}

const game_mode_t *round_mode(const round_spec_t *spec) {
    return &spec->game->modes[spec->mode];
}

const game_rules_t *round_rules(const round_spec_t *spec) {
    return round_mode(spec)->rules;
}

bool round_is_retuned(const round_spec_t *spec, const round_spec_t *from) {
    ty_parameter_span table = round_rules(spec)->tuning.fields;
    for (const ty_parameter *each = table.items; each < table.items + table.count; each++) {
        if (ty_parameter_get(each, &spec->tuning) != ty_parameter_get(each, &from->tuning)) {
            return true;
        }
    }
    return false;
}

bool round_is_custom(const round_spec_t *spec) {
    round_spec_t usual = round_spec_for(spec->game, spec->mode, spec->level, spec->seed);
    return spec->map.cells || round_is_retuned(spec, &usual);
}

int round_tune(round_spec_t *spec, const setting_t *pairs, int count, setting_t *rest,
               problem_t *error) {
    const game_rules_t *rules = round_rules(spec);
    int others = 0;
    for (const setting_t *pair = pairs; pair < pairs + count; pair++) {
        const ty_parameter *parameter = ty_parameter_find(rules->tuning.fields, pair->name);
        if (parameter && !parse_parameter(parameter, pair->value, &spec->tuning, error)) {
            return -1;
        }
        if (!parameter && !rules->set) {
            bad_input(error, "%s has no value called '%.60s'; it has:", spec->game->name,
                      pair->name);
            list_parameters(rules->tuning.fields, error);
            return -1;
        }
        if (!parameter) {
            rest[others++] = *pair;
        }
    }
    return others;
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

bool parse_mode(const char *name, const char *text, const game_t *game, int *out,
                problem_t *error) {
    const char *names[MAX_MODES];
    for (int i = 0; i < game->mode_count; i++) {
        names[i] = game->modes[i].name;
    }
    return parse_choice(name, text, names, game->mode_count, out, error);
}

bool parse_players(const char *name, const char *text, const game_mode_t *mode, int *out,
                   problem_t *error) {
    int most = mode && mode->max_players > 1 ? mode->max_players : MAX_PLAYERS;
    return parse_whole(name, text, 1, most, out, error) &&
           (*out == 1 || !mode || mode->max_players > 1 ||
            bad_input(error, "%s must be 1: the mode %s is for one player", name, mode->name));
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
