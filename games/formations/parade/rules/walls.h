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

#define WALL_RADIUS 0.3f ///< At a scale of 1.
#define MAX_SITE_SCALE 4096.0f

/// The strip of the field that walls stand on. Its frame is at the middle of its near edge, and
/// faces across it.
typedef struct site {
    ty_frame frame;
    float scale; ///< 1 for a small company, and more for a wider one.
} site_t;

/// What stands on the field.
typedef struct field_plan {
    wall_layout_t walls;
    site_t site;
} field_plan_t;

typedef struct parade_walls {
    ty_obstacle items[MAX_WALLS];
    int count;
} parade_walls_t;

/// The site in front of the slots in `area` of a company at `frame`, at a size that suits it.
site_t site_before(ty_frame frame, extent_t area);

/// The nearest valid site to one that was given.
site_t site_checked(site_t site);

parade_walls_t lay_walls(const field_plan_t *field);

/// Whether a company with the slots in `area`, standing at `frame`, would be on the site.
bool site_meets(const field_plan_t *field, ty_frame frame, extent_t area);

/// A place on the far side of the site with room for that company.
ty_vec2 site_beyond(const field_plan_t *field, extent_t area);

#endif
