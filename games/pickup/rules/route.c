// An open travelling salesman's path. Nearest neighbour gives a first route and 2-opt (Croes, 1958)
// untangles it. For few points, its length then bounds a search of every order.
#include "games/pickup/rules/route.h"

#include <math.h>

#define MAX_EXACT_POINTS 8
#define DIAGONAL_EXTRA 0.41421356f
#define MIN_SAVING 1e-4f

typedef struct stops {
    ty_vec2 start;
    const ty_vec2 *points;
} stops_t;

/// Diagonally for the shorter side, then straight.
static float leg_length(ty_vec2 from, ty_vec2 to) {
    float across = fabsf(to.x - from.x), along = fabsf(to.y - from.y);
    return across > along ? across + DIAGONAL_EXTRA * along : along + DIAGONAL_EXTRA * across;
}

/// Stop -1 is the start.
static ty_vec2 stop_at(stops_t stops, const pickup_route_t *route, int stop) {
    return stop < 0 ? stops.start : stops.points[route->order[stop]];
}

static float leg_between(stops_t stops, const pickup_route_t *route, int from, int to) {
    return to < route->count ? leg_length(stop_at(stops, route, from), stop_at(stops, route, to))
                             : 0;
}

static void swap_stops(pickup_route_t *route, int a, int b) {
    int kept = route->order[a];
    route->order[a] = route->order[b];
    route->order[b] = kept;
}

pickup_route_t pickup_nearest_route(ty_vec2 start, const ty_vec2 *points, int count) {
    stops_t stops = {start, points};
    pickup_route_t route = {.count = count};
    for (int i = 0; i < count; i++) {
        route.order[i] = i;
    }
    for (int stop = 0; stop < count; stop++) {
        for (int other = stop + 1; other < count; other++) {
            if (leg_between(stops, &route, stop - 1, other) <
                leg_between(stops, &route, stop - 1, stop)) {
                swap_stops(&route, stop, other);
            }
        }
        route.length += leg_between(stops, &route, stop - 1, stop);
    }
    return route;
}

/// Reverses each stretch that is shorter the other way round, and says whether any was.
static bool two_opt(stops_t stops, pickup_route_t *route) {
    bool shortened = false;
    for (int first = 0; first < route->count; first++) {
        for (int last = first + 1; last < route->count; last++) {
            float saving = leg_between(stops, route, first - 1, first) +
                           leg_between(stops, route, last, last + 1) -
                           leg_between(stops, route, first - 1, last) -
                           leg_between(stops, route, first, last + 1);
            if (saving > MIN_SAVING) {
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

/// The shortest leg by which any route could come to a point.
static float least_leg_to(stops_t stops, int count, int point) {
    float least = leg_length(stops.start, stops.points[point]);
    for (int other = 0; other < count; other++) {
        float leg = leg_length(stops.points[other], stops.points[point]);
        least = other != point && leg < least ? leg : least;
    }
    return least;
}

/// `bound` is the length of the legs before `stop`, and the least that the others could be.
static void search(stops_t stops, const float *least_legs, pickup_route_t *trial, int stop,
                   float bound, pickup_route_t *best) {
    if (bound > best->length - MIN_SAVING) {
        return;
    }
    if (stop == trial->count) {
        *best = *trial;
        best->length = bound;
    }
    for (int next = stop; next < trial->count; next++) {
        swap_stops(trial, stop, next);
        float extra = leg_between(stops, trial, stop - 1, stop) - least_legs[trial->order[stop]];
        search(stops, least_legs, trial, stop + 1, bound + extra, best);
        swap_stops(trial, stop, next);
    }
}

pickup_route_t pickup_shortest_route(ty_vec2 start, const ty_vec2 *points, int count) {
    stops_t stops = {start, points};
    pickup_route_t best = pickup_nearest_route(start, points, count);
    while (two_opt(stops, &best)) {
    }
    if (count <= MAX_EXACT_POINTS) {
        float least_legs[MAX_EXACT_POINTS] = {0}, bound = 0;
        for (int point = 0; point < count; point++) {
            least_legs[point] = least_leg_to(stops, count, point);
            bound += least_legs[point];
        }
        pickup_route_t trial = best;
        search(stops, least_legs, &trial, 0, bound, &best);
    }
    return best;
}
