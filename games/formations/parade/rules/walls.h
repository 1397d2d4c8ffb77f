// Walls for the parade ground, which a marching company files through or goes round.
#ifndef GAMES_FORMATIONS_PARADE_RULES_WALLS_H
#define GAMES_FORMATIONS_PARADE_RULES_WALLS_H

#include "games/common/rules/geometry.h"

enum {
    MAX_WALLS = 4
};

typedef enum wall_layout {
    WALLS_NONE,
    WALLS_GATE,
    WALLS_TWO_GATES,
    WALLS_POCKET,
    WALL_LAYOUT_COUNT
} wall_layout_t;

typedef struct parade_walls {
    wall_layout_t layout;
    ty_obstacle items[MAX_WALLS];
    int count;
    float scale;    ///< 1 for a small company, and more for a wider one.
    ty_vec2 beyond; ///< A place on the far side with room for the company.
} parade_walls_t;

/// Lays walls in front of the slots in `area` of a company at `frame`, at a size that suits it.
parade_walls_t lay_walls(wall_layout_t layout, ty_frame frame, extent_t area);

#endif
