// Shares routes among the bodies that go the same way.
//
// A route leads to one goal, but serves every goal that lies near that one and in sight of it: a
// body follows it until it can see its own. So a company needs a handful, whatever its size. Bodies
// keep no hold on a route; they ask again from wherever the crowd has carried them.
#include "army/crowd/routes.h"

#include "tiltyard/math.h"

#include <math.h>

/// A route serves goals within this share of the way that is left, plus this many radii.
static const float ROUTE_SHARED_SHARE = 0.4f, ROUTE_SHARED_RADII = 8;
/// Each class of size is for bodies up to this share of the class before it.
static const float ROUTE_SIZE_STEP = 0.65f;
/// A goal is covered if a body must stand this many radii from it.
static const float ROUTE_COVERED_DEPTH = 0.05f;
/// Favours the farther of two corners on one way, whose lengths differ only by rounding.
static const float ROUTE_LEG_DISCOUNT = 0.99f;

void ty_crowd_routes_layout(crowd_routes *routes, ty_block *block, int obstacle_capacity) {
    crowd_obstacles *obstacles = &routes->obstacles;
    float **columns[] = {&obstacles->x, &obstacles->z, &obstacles->span_x, &obstacles->span_z,
                         &obstacles->radius};
    for (int i = 0; i < TY_COUNT_OF(columns); i++) {
        *columns[i] = ty_block_take(block, (size_t)obstacle_capacity + TY_MAX_LANES, sizeof(float));
    }
    for (int i = 0; i < CROWD_ROADMAPS; i++) {
        ty_crowd_roadmap_layout(&routes->roadmaps[i], block, obstacle_capacity);
    }
    size_t corners = (size_t)routes->roadmaps[0].capacity;
    for (int i = 0; i < CROWD_ROUTES; i++) {
        routes->kept[i].signposts = ty_block_take(block, corners, sizeof(crowd_signpost));
    }
    routes->scores = ty_block_take(block, corners + TY_MAX_LANES, sizeof(float));
}

void ty_crowd_routes_forget(crowd_routes *routes) {
    for (int i = 0; i < CROWD_ROADMAPS; i++) {
        routes->roadmaps[i].radius = 0;
    }
    for (int i = 0; i < CROWD_ROUTES; i++) {
        routes->kept[i].roadmap = NULL;
        routes->kept[i].last_used = 0;
    }
}

/// The roadmap of the body's class of size, made for the largest of that class that has asked.
static const crowd_roadmap *routes_roadmap(crowd_routes *routes, float radius, float max_radius) {
    crowd_roadmap *roadmap = routes->roadmaps;
    float limit = max_radius;
    while (radius <= limit * ROUTE_SIZE_STEP && roadmap < routes->roadmaps + CROWD_ROADMAPS - 1) {
        limit *= ROUTE_SIZE_STEP;
        roadmap++;
    }
    if (roadmap->radius < radius || roadmap->radius > limit) {
        ty_crowd_roadmap_make(roadmap, &routes->obstacles, radius);
        for (int i = 0; i < CROWD_ROUTES; i++) {
            if (routes->kept[i].roadmap == roadmap) {
                routes->kept[i].roadmap = NULL;
            }
        }
    }
    return roadmap;
}

static bool routes_see(const crowd_routes *routes, ty_vec2 from, ty_vec2 to, float radius) {
    const crowd_obstacles *obstacles = &routes->obstacles;
    return obstacles->sight->is_clear(obstacles, from, to, radius * CROWD_SIGHT_CLEARANCE);
}

/// The kept route whose goal is nearest to this one, among those within `reach` and in sight.
static crowd_route *routes_find(crowd_routes *routes, const crowd_roadmap *roadmap, ty_vec2 goal,
                                float radius, float reach) {
    float scores[CROWD_ROUTES];
    for (int i = 0; i < CROWD_ROUTES; i++) {
        const crowd_route *route = &routes->kept[i];
        float x = route->goal.x - goal.x, z = route->goal.y - goal.y, square = x * x + z * z;
        scores[i] =
            route->roadmap == roadmap && square <= reach * reach ? sqrtf(square) : CROWD_FAR;
    }
    for (int i; (i = routes->obstacles.sight->take_least(scores, CROWD_ROUTES)) >= 0;) {
        if (routes_see(routes, routes->kept[i].goal, goal, radius)) {
            return &routes->kept[i];
        }
    }
    return NULL;
}

/// Works out a new route, in place of the one that has gone unused for longest.
static crowd_route *routes_add(crowd_routes *routes, const crowd_roadmap *roadmap, ty_vec2 goal,
                               float radius) {
    crowd_route *route = routes->kept;
    for (int i = 1; i < CROWD_ROUTES; i++) {
        route = routes->kept[i].last_used < route->last_used ? &routes->kept[i] : route;
    }
    route->roadmap = roadmap;
    route->goal = goal;
    ty_crowd_roadmap_search(roadmap, &routes->obstacles, goal, radius * CROWD_SIGHT_CLEARANCE,
                            routes->scores, route->signposts);
    routes->budget -= roadmap->count;
    return route;
}

/// Heads for the corner in sight from which the whole way is shortest.
static crowd_leg routes_follow(crowd_routes *routes, const crowd_route *route, ty_vec2 from,
                               ty_vec2 goal, float radius) {
    const crowd_roadmap *roadmap = route->roadmap;
    float last_leg = ty_vec2_distance(route->goal, goal);
    if (routes_see(routes, from, route->goal, radius)) {
        return (crowd_leg){CROWD_COURSE_VIA, route->goal, goal, last_leg};
    }
    for (int i = 0; i < roadmap->count; i++) {
        float x = roadmap->corners[i].at.x - from.x, z = roadmap->corners[i].at.y - from.y;
        routes->scores[i] =
            sqrtf(x * x + z * z) * ROUTE_LEG_DISCOUNT + route->signposts[i].distance;
    }
    for (int i; (i = routes->obstacles.sight->take_least(routes->scores, roadmap->count)) >= 0;) {
        if (routes_see(routes, from, roadmap->corners[i].at, radius)) {
            crowd_signpost signpost = route->signposts[i];
            ty_vec2 after = signpost.next < 0 ? goal : roadmap->corners[signpost.next].at;
            return (crowd_leg){CROWD_COURSE_VIA, roadmap->corners[i].at, after,
                               signpost.distance + last_leg};
        }
    }
    return (crowd_leg){.course = CROWD_COURSE_CUT_OFF, .via = goal};
}

bool ty_crowd_routes_leg_holds(const crowd_routes *routes, ty_vec2 from, const crowd_leg *leg,
                               float radius) {
    from = ty_crowd_obstacles_escape(&routes->obstacles, from, radius);
    return !routes_see(routes, from, leg->after, radius) &&
           routes_see(routes, from, leg->via, radius);
}

/// The route that serves a body, or null if it needs a new one and the budget is spent.
static crowd_route *routes_choose(crowd_routes *routes, const crowd_roadmap *roadmap, ty_vec2 from,
                                  ty_vec2 goal, float radius) {
    float reach = ty_vec2_distance(from, goal) * ROUTE_SHARED_SHARE + radius * ROUTE_SHARED_RADII;
    crowd_route *route = routes_find(routes, roadmap, goal, radius, reach);
    if (route) {
        return route;
    }
    return routes->budget > 0 ? routes_add(routes, roadmap, goal, radius)
                              : routes_find(routes, roadmap, goal, radius, 4 * TY_WORLD_LIMIT);
}

crowd_leg ty_crowd_routes_next_leg(crowd_routes *routes, ty_vec2 from, ty_vec2 goal, float radius,
                                   float max_radius) {
    if (routes_see(routes, from, goal, radius)) {
        return (crowd_leg){.course = CROWD_COURSE_DIRECT, .via = goal};
    }
    from = ty_crowd_obstacles_escape(&routes->obstacles, from, radius);
    ty_vec2 end = ty_crowd_obstacles_escape(&routes->obstacles, goal, radius);
    if (routes_see(routes, from, end, radius)) {
        bool covered = ty_vec2_distance(end, goal) > radius * ROUTE_COVERED_DEPTH;
        return (crowd_leg){.course = covered ? CROWD_COURSE_COVERED : CROWD_COURSE_DIRECT,
                           .via = end};
    }
    if (!routes_see(routes, end, end, radius)) {
        return (crowd_leg){.course = CROWD_COURSE_CUT_OFF, .via = goal};
    }
    crowd_route *route =
        routes_choose(routes, routes_roadmap(routes, radius, max_radius), from, end, radius);
    if (!route) {
        return (crowd_leg){.course = CROWD_COURSE_UNKNOWN, .via = from};
    }
    route->last_used = ++routes->uses;
    return routes_follow(routes, route, from, end, radius);
}
