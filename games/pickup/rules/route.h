// The shortest way through a set of points for someone who runs in eight directions.
#ifndef GAMES_PICKUP_RULES_ROUTE_H
#define GAMES_PICKUP_RULES_ROUTE_H

#include "games/pickup/rules/tuning.h"

typedef struct pickup_route {
    int order[PICKUP_MAX_BALLS]; ///< Indices of the points.
    int count;
    float length;
} pickup_route_t;

/// Goes on to the nearest point each time.
pickup_route_t pickup_nearest_route(ty_vec2 start, const ty_vec2 *points, int count);

/// The shortest there is for up to eight points. For more, one that no reversal shortens.
pickup_route_t pickup_shortest_route(ty_vec2 start, const ty_vec2 *points, int count);

#endif
