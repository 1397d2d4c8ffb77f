// Taking in a map and finding single routes, beside Recast and Detour.
#include "bench/maps/grounds.h"
#include "bench/maps/recast.h"
#include "bench/support/bench.h"
#include "tests/library/map_referee.h"

#include <math.h>

enum {
    TIMED_TRIPS = 300,
    BUILD_ROUNDS = 3,
    ROUTE_ROUNDS = 5,
};

static const double max_excess = 1.02;

typedef struct contest {
    const ground_t *ground;
    ty_map *ours;
    recast_map_t *theirs;
    trip_t trips[TIMED_TRIPS]; ///< Those that both can route.
    int count;
} contest_t;

static double build_ours(void *context) {
    contest_t *contest = context;
    ty_map_destroy(contest->ours);
    double start = bench_thread_seconds();
    contest->ours = ground_map(contest->ground, 0);
    return bench_thread_seconds() - start;
}

static double build_theirs(void *context) {
    contest_t *contest = context;
    recast_destroy(contest->theirs);
    double start = bench_thread_seconds();
    contest->theirs = recast_create(contest->ground->grid);
    return bench_thread_seconds() - start;
}

static double route_ours(void *context) {
    const contest_t *contest = context;
    double start = bench_thread_seconds();
    for (const trip_t *trip = contest->trips; trip < contest->trips + contest->count; trip++) {
        ty_route route;
        bench_check(ty_map_route(contest->ours, trip->from, trip->to, BODY_RADIUS, &route));
    }
    return (bench_thread_seconds() - start) / contest->count;
}

static double route_theirs(void *context) {
    const contest_t *contest = context;
    double start = bench_thread_seconds();
    for (const trip_t *trip = contest->trips; trip < contest->trips + contest->count; trip++) {
        recast_route(contest->theirs, trip->from, trip->to);
    }
    return (bench_thread_seconds() - start) / contest->count;
}

/// Picks the trips to time, and returns the sum of a thin body's routes over that of Detour's.
static double pick_trips(contest_t *contest) {
    trip_list_t trips = contest->ground->trips;
    int wanted = trips.count < TIMED_TRIPS ? trips.count : TIMED_TRIPS;
    double ours = 0, theirs = 0;
    for (int i = 0; i < wanted; i++) {
        trip_t trip = trips.items[(int64_t)i * trips.count / wanted];
        float length = recast_route(contest->theirs, trip.from, trip.to);
        ty_route route;
        if (length >= 0 && !ty_map_route(contest->ours, trip.from, trip.to, 0, &route).error) {
            contest->trips[contest->count++] = trip;
            ours += (double)route.length;
            theirs += (double)length;
        }
    }
    return ours / theirs;
}

void time_routes(ground_list_t grounds) {
    bench_table(
        "Map | Build, ms | Recast, ms | Ratio | 2x | A route, µs | Detour, µs | Ratio | 1x | "
        "Thin routes over Detour's | 2%");
    double logs = 0;
    for (int i = 0; i < grounds.count; i++) {
        contest_t contest = {.ground = &grounds.items[i]};
        bench_side builds[] = {{build_ours, &contest}, {build_theirs, &contest}};
        bench_side routes[] = {{route_ours, &contest}, {route_theirs, &contest}};
        bench_interleave(builds, 2, BUILD_ROUNDS);
        double excess = pick_trips(&contest);
        bench_interleave(routes, 2, ROUTE_ROUNDS);
        double build = builds[1].median / builds[0].median,
               route = routes[1].median / routes[0].median;
        bench_row("%s | %.1f | %.1f | %.1f | %s | %.1f | %.1f | %.1f | %s | %+.1f%% | %s",
                  contest.ground->name, builds[0].median * 1e3, builds[1].median * 1e3, build,
                  bench_verdict(build >= 2), routes[0].median * 1e6, routes[1].median * 1e6, route,
                  bench_verdict(route >= 1), 100 * (excess - 1),
                  bench_verdict(excess <= max_excess));
        logs += log(route);
        ty_map_destroy(contest.ours);
        recast_destroy(contest.theirs);
    }
    double mean = exp(logs / grounds.count);
    printf("\nRoutes are %.1f times as fast as Detour's, as a geometric mean (2x: %s).\n", mean,
           bench_verdict(mean >= 2));
}

void check_trips(ground_list_t grounds) {
    bench_table("Map | Trips | With an end in a wall | Not routed | Longest over the walk | "
                "All over the walk | Nearest to a wall, m | Verdict");
    for (const ground_t *ground = grounds.items; ground < grounds.items + grounds.count; ground++) {
        ty_map *map = ground_map(ground, 0);
        map_referee_t referee = {.grid = ground->grid};
        int walled = 0, missing = 0;
        double worst = 0, lengths = 0, walks = 0, room = 1;
        for (int i = 0; i < ground->trips.count; i++) {
            trip_t trip = ground->trips.items[i];
            ty_route route;
            if (ty_map_speed(map, trip.from) == 0 || ty_map_speed(map, trip.to) == 0) {
                walled++;
            } else if (ty_map_route(map, trip.from, trip.to, BODY_RADIUS, &route).error) {
                missing++;
            } else if (trip.walk > 0) {
                worst = fmax(worst, (double)route.length / trip.walk);
                lengths += (double)route.length;
                walks += trip.walk;
                room = referee_route_clearance(&referee, route, room);
            }
        }
        bench_row(
            "%s | %d | %d | %d | %+.1f%% | %+.1f%% | %.4f | %s", ground->name, ground->trips.count,
            walled, missing, 100 * (worst - 1), 100 * (lengths / walks - 1), room,
            bench_verdict(missing == 0 && worst <= max_excess && room >= (double)BODY_RADIUS));
        ty_map_destroy(map);
    }
}
