// The table of games, and the choice of one round from it.
#ifndef APP_CATALOG_H
#define APP_CATALOG_H

#include "games/game.h"

extern const game *const GAMES[];
extern const int GAME_COUNT;

enum {
    MAX_GAMES = 8,
    MAX_MODES = 8,
    MAX_TUNING_BYTES = 1024
};

/// All that decides a round, but for its intents.
typedef struct round_spec {
    const game *kind;
    int mode, level;
    uint64_t seed;
    union {
        max_align_t alignment;
        unsigned char bytes[MAX_TUNING_BYTES];
    } tuning;
} round_spec;

/// With the mode's own tuning.
round_spec round_spec_for(const game *kind, int mode, int level, uint64_t seed);
const game_mode *round_mode(const round_spec *spec);
/// Whether any tuning value differs from the mode's own.
bool round_is_custom(const round_spec *spec);
/// Whether any tuning value differs between two rounds of one game.
bool round_is_retuned(const round_spec *spec, const round_spec *from);

/// These name `name` and list the choices when they fail.
bool parse_game(const char *name, const char *text, const game **out, problem *why);
bool parse_mode(const char *name, const char *text, const game *kind, int *out, problem *why);
/// Levels count from 1 in text and from 0 in `out`.
bool parse_level(const char *name, const char *text, const game_mode *mode, int *out, problem *why);

#endif
