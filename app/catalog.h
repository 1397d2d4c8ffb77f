// The table of games, and the choice of one round from it.
#ifndef APP_CATALOG_H
#define APP_CATALOG_H

#include "games/game.h"

enum {
    MAX_GAMES = 8,
    MAX_MODES = 8,
    MAX_GAME_OPTIONS = 8,
    MAX_TUNING_BYTES = 1024
};

extern const game_t *const GAMES[];
extern const int GAME_COUNT;

int game_index(const game_t *game);
/// The game with exactly this name, and the index of its mode with this one; null and -1 if none.
const game_t *find_game(const char *name);
int find_mode(const game_t *game, const char *name);
/// The index of the game's mode that takes a map, or -1.
int find_map_mode(const game_t *game);

/// The index of the game's first mode for several players, or -1.
int find_party_mode(const game_t *game);

/// Every game's actions. Group bit i is GAMES[i].
const bindings_t *default_bindings(void);

/// All that decides a round, but for its intents.
typedef struct round_spec {
    const game_t *game;
    int mode, level;
    int players;
    uint64_t seed;
    map_cells_t map; ///< All zero, or the player's own. A match or a replay owns the cells.
    union {
        max_align_t alignment;
        unsigned char bytes[MAX_TUNING_BYTES];
    } tuning;
} round_spec_t;

/// For one player, with the mode's own tuning.
round_spec_t round_spec_for(const game_t *game, int mode, int level, uint64_t seed);
const game_mode_t *round_mode(const round_spec_t *spec);
const game_rules_t *round_rules(const round_spec_t *spec);
/// Whether it is on the player's own map, or any tuning value differs from the mode's own.
bool round_is_custom(const round_spec_t *spec);
/// Whether any tuning value differs between two rounds of one mode.
bool round_is_retuned(const round_spec_t *spec, const round_spec_t *from);
/// Puts the tuning values among `pairs` into `spec`. Returns how many others there are, in `rest`,
/// for the rules' `set`; or -1 on failure.
int round_tune(round_spec_t *spec, const setting_t *pairs, int count, setting_t *rest,
               problem_t *error);

/// These name `name` and list the choices when they fail.
bool parse_game(const char *name, const char *text, const game_t **out, problem_t *error);
bool parse_mode(const char *name, const char *text, const game_t *game, int *out, problem_t *error);
/// A null mode stands for a tournament.
bool parse_players(const char *name, const char *text, const game_mode_t *mode, int *out,
                   problem_t *error);
/// Levels count from 1 in text and from 0 in `out`.
bool parse_level(const char *name, const char *text, const game_mode_t *mode, int *out,
                 problem_t *error);

#endif
