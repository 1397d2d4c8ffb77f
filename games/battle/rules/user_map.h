// A player's own map as the ground of a skirmish.
#ifndef GAMES_BATTLE_RULES_USER_MAP_H
#define GAMES_BATTLE_RULES_USER_MAP_H

#include "games/battle/rules/scenario.h"

enum {
    MAX_USER_MAP_SIDE = 2048
};

typedef struct user_map {
    int columns, rows;
    const uint8_t *cells; ///< As ty_map_set_cells takes them.
} user_map_t;

/// The field's size for a map: the usual one, or more so that a large map's ways stay wide.
float user_map_half_width(user_map_t map, float usual);

/// Makes the field's terrain from the map, and moves the scenario's regiments to where they have
/// room. The map is stretched to fill the field, but to no more than 4 m a cell. Blocked cells
/// become rock, slow ones wood, and the slowest marsh. Fails with TY_ERROR_FULL if it is too large,
/// TY_ERROR_NO_SOLUTION if the armies have no room, or TY_ERROR_MEMORY.
ty_status user_map_fit(user_map_t map, ty_allocator allocator, field_t *field,
                       scenario_t *scenario);

#endif
