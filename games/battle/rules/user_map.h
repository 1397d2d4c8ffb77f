// A player's own map as the ground of a skirmish.
#ifndef GAMES_BATTLE_RULES_USER_MAP_H
#define GAMES_BATTLE_RULES_USER_MAP_H

#include "games/battle/rules/battle.h"

typedef enum map_fit {
    MAP_FITS,
    MAP_HAS_NO_ROOM, ///< Its largest open stretch cannot hold the two armies apart.
    MAP_FIT_OUT_OF_MEMORY
} map_fit_t;

/// Fits `columns` by `rows` cells, as ty_map_set_cells takes them, to the field of a skirmish with
/// this tuning. The map is stretched to fill the field, but to no more than 4 m a cell. Blocked
/// cells become rock, slow ones wood, and the slowest marsh. It allocates, so it is not for a step.
map_fit_t user_map_fit(const battle_tuning_t *tuning, const uint8_t *cells, int columns, int rows,
                       user_map_t *out);

#endif
