/// Finding a crowd's units: the nearest, those within a radius, and the first along a line.
///
/// Distances are between centres, and of two equally near units the lower handle index wins. The
/// first query after a step, or after a unit is added, placed, resized or moved to another team,
/// sorts the whole crowd, which costs about a step. Queries change no later result.
#ifndef TILTYARD_QUERY_H
#define TILTYARD_QUERY_H

#include "crowd.h"

typedef enum ty_side {
    TY_SIDE_ANY,
    TY_SIDE_FRIENDS, ///< The filter's team.
    TY_SIDE_ENEMIES, ///< Every other team.
} ty_side;

/// Which units count. All zero takes everyone.
typedef struct ty_unit_filter {
    ty_side side;
    int team;
    ty_handle except; ///< One unit to leave out, such as the one who asks.
} ty_unit_filter;

typedef struct ty_found_unit {
    ty_handle unit; ///< Zero if there is none: test its `generation`.
    float distance; ///< Metres.
} ty_found_unit;

/// Finds the unit nearest to a point, within `range` metres, which may be INFINITY. Fails with
/// TY_ERROR_ARGUMENT.
TY_API ty_status ty_crowd_nearest(ty_crowd *crowd, ty_vec2 point, float range,
                                  ty_unit_filter filter, ty_found_unit *out);

/// Lists the units within `range` metres of a point, nearest first. If there are more than
/// `capacity`, it keeps the nearest. Fails with TY_ERROR_ARGUMENT.
TY_API ty_status ty_crowd_within(ty_crowd *crowd, ty_vec2 point, float range, ty_unit_filter filter,
                                 ty_found_unit *units, int capacity, int *count);

/// Finds the first body that a circle touches on its way between two points, and how far it has
/// then gone. A `radius` of 0 makes it a line. Fails with TY_ERROR_ARGUMENT.
TY_API ty_status ty_crowd_cast(ty_crowd *crowd, ty_vec2 from, ty_vec2 to, float radius,
                               ty_unit_filter filter, ty_found_unit *out);

/// Finds every unit's nearest enemy within `range` metres, far sooner than a call for each would.
/// Each answer goes to `enemies` at its unit's handle index, so give it the crowd's capacity as its
/// `count`. Other items are left alone. Fails with TY_ERROR_ARGUMENT.
TY_API ty_status ty_crowd_nearest_enemies(ty_crowd *crowd, float range, ty_found_unit *enemies,
                                          int count);

#endif
