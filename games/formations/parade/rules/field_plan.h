// What stands on the parade field: a layout of walls, a ground, and the walls that were painted.
#ifndef GAMES_FORMATIONS_PARADE_RULES_FIELD_PLAN_H
#define GAMES_FORMATIONS_PARADE_RULES_FIELD_PLAN_H

#include "games/common/rules/geometry.h"
#include "tiltyard/map.h"

enum {
    MAX_PAINTED_WALLS = 400,
    MAX_FEATURES = 512 + MAX_PAINTED_WALLS
};

#define WALL_RADIUS 0.3f ///< At a scale of 1.
#define MAX_SITE_SCALE 4096.0f

typedef enum wall_layout {
    WALLS_NONE,
    WALLS_GATE,
    WALLS_TWO_GATES,
    WALLS_POCKET,
    WALL_LAYOUT_COUNT
} wall_layout_t;

typedef enum ground_layout {
    GROUND_FIELD,
    GROUND_RIVER,
    GROUND_WOOD,
    GROUND_TOWN,
    GROUND_LAYOUT_COUNT
} ground_layout_t;

/// The strip of the field that a layout stands on. Its frame is at the middle of its near edge, and
/// faces across it.
typedef struct site {
    ty_frame frame;
    float scale; ///< 1 for a small company, and more for a wider one.
} site_t;

typedef struct field_plan {
    wall_layout_t walls;
    ground_layout_t ground;
    site_t wall_site, ground_site;
    ty_obstacle painted[MAX_PAINTED_WALLS]; ///< Those after the last are zero.
    int painted_count;
} field_plan_t;

typedef enum feature_kind {
    // Round at the ends.
    FEATURE_WALL,
    FEATURE_TREE,
    FEATURE_RAMPART,
    FEATURE_TOWER,
    FEATURE_WELL,
    // Cut off along `across`.
    FEATURE_WATER,
    FEATURE_HOUSES,
    // Open to walk on.
    FEATURE_FORD,
    FEATURE_BRIDGE,
    FEATURE_TRACK,
    FEATURE_STREET,
    FEATURE_GATEWAY,
    FEATURE_KIND_COUNT
} feature_kind_t;

/// One thing on the field.
typedef struct feature {
    feature_kind_t kind;
    ty_obstacle shape;
    ty_vec2 across; ///< A unit direction.
    float scale;    ///< Against life size.
} feature_t;

typedef struct feature_list {
    feature_t items[MAX_FEATURES];
    int count;
} feature_list_t;

static inline bool feature_is_solid(feature_kind_t kind) {
    return kind < FEATURE_FORD;
}

/// The ground's features, then the layout's walls, then the painted ones.
void list_features(const field_plan_t *plan, feature_list_t *list);

/// The site in front of the slots in `area` of a company at `frame`, at a size that suits it.
site_t site_before(ty_frame frame, extent_t area);

/// Whether a company with the slots in `area`, standing at `frame`, would be on either site.
bool site_meets(const field_plan_t *plan, ty_frame frame, extent_t area);

/// A place past the ground, or else the walls, with room for that company.
ty_vec2 site_beyond(const field_plan_t *plan, extent_t area);

#endif
