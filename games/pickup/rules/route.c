// An open travelling salesman's path. Nearest neighbour gives a first route and 2-opt (Croes, 1958)
// untangles it. For few points, its length then bounds a search of every order.
#include "games/pickup/rules/route.h"

#include <math.h>

#define MOST_SEARCHED 8
#define DIAGONAL_EXTRA 0.41421356f
#define LEAST_SAVING 1e-4f

typedef struct map {
    ty_vec2 start;
    const ty_vec2 *points;
} map;

/// Diagonally for the shorter side, then straight.
static float leg_length(ty_vec2 from, ty_vec2 to) {
    float across = fabsf(to.x - from.x), along = fabsf(to.y - from.y);
    return across > along ? across + DIAGONAL_EXTRA * along : along + DIAGONAL_EXTRA * across;
}

/// Stop -1 is the start.
static ty_vec2 stop_at(map places, const pickup_route *route, int stop) {
    return stop < 0 ? places.start : places.points[route->order[stop]];
}

static float leg_between(map places, const pickup_route *route, int from, int to) {
    return to < route->count ? leg_length(stop_at(places, route, from), stop_at(places, route, to))
                             : 0;
}

static void swap_stops(pickup_route *route, int a, int b) {
    int kept = route->order[a];
    route->order[a] = route->order[b];
    route->order[b] = kept;
}

pickup_route pickup_nearest_route(ty_vec2 start, const ty_vec2 *points, int count) {
    map places = {start, points};
    pickup_route route = {.count = count};
    for (int i = 0; i < count; i++) {
        route.order[i] = i;
    }
    for (int stop = 0; stop < count; stop++) {
        for (int other = stop + 1; other < count; other++) {
            if (leg_between(places, &route, stop - 1, other) <
                leg_between(places, &route, stop - 1, stop)) {
                swap_stops(&route, stop, other);
            }
        }
        route.length += leg_between(places, &route, stop - 1, stop);
    }
    return route;
}

/// Reverses each stretch that is shorter the other way round, and says whether any was.
static bool untangle(map places, pickup_route *route) {
    bool shortened = false;
    for (int first = 0; first < route->count; first++) {
        for (int last = first + 1; last < route->count; last++) {
            float saving = leg_between(places, route, first - 1, first) +
                           leg_between(places, route, last, last + 1) -
                           leg_between(places, route, first - 1, last) -
                           leg_between(places, route, first, last + 1);
            if (saving > LEAST_SAVING) {
                for (int a = first, b = last; a < b; a++, b--) {
                    swap_stops(route, a, b);
                }
                route->length -= saving;
                shortened = true;
            }
        }
    }
    return shortened;
}

static void search(map places, pickup_route *trial, int stop, float length, pickup_route *best) {
    if (length >= best->length) {
        return;
    }
    if (stop == trial->count) {
        *best = *trial;
        best->length = length;
    }
    for (int next = stop; next < trial->count; next++) {
        swap_stops(trial, stop, next);
        search(places, trial, stop + 1, length + leg_between(places, trial, stop - 1, stop), best);
        swap_stops(trial, stop, next);
    }
}

pickup_route pickup_shortest_route(ty_vec2 start, const ty_vec2 *points, int count) {
    map places = {start, points};
    pickup_route best = pickup_nearest_route(start, points, count);
    while (untangle(places, &best)) {
    }
    if (count <= MOST_SEARCHED) {
        pickup_route trial = best;
        search(places, &trial, 0, 0, &best);
    }
    return best;
}
