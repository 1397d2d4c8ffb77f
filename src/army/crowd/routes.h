// Shortest ways round a crowd's obstacles, worked out once and shared by all who go the same way.
#ifndef TILTYARD_ARMY_CROWD_ROUTES_H
#define TILTYARD_ARMY_CROWD_ROUTES_H

#include "army/crowd/roadmap.h"

enum {
    CROWD_ROADMAPS = 4, // Bodies fall into this many classes of size, each with its own roadmap.
    CROWD_ROUTES = 64,
};

/// The shortest way to one goal, from every corner of a roadmap.
typedef struct crowd_route {
    const crowd_roadmap *roadmap; // Null while the route is unused.
    ty_vec2 goal;
    uint64_t last_used;
    crowd_signpost *signposts;
} crowd_route;

typedef struct crowd_routes {
    crowd_obstacles obstacles;
    crowd_roadmap roadmaps[CROWD_ROADMAPS];
    crowd_route kept[CROWD_ROUTES];
    uint64_t uses;
    int budget;    // Corners that may yet be searched for new routes in this substep.
    float *scores; // Scratch, by corner.
} crowd_routes;

/// How a body finds its goal among the obstacles.
typedef enum crowd_course {
    CROWD_COURSE_DIRECT,  // It can see the goal.
    CROWD_COURSE_VIA,     // It heads for a corner.
    CROWD_COURSE_COVERED, // It heads for the edge of the obstacle that covers the goal.
    CROWD_COURSE_CUT_OFF, // There is no way, so it walks straight until it is stopped.
    CROWD_COURSE_UNKNOWN, // It waits for a route.
} crowd_course;

/// The next straight part of a way.
typedef struct crowd_leg {
    crowd_course course;
    ty_vec2 via;   // Where it ends.
    ty_vec2 after; // Where the next one does.
    float beyond;  // The length of the rest of the way.
} crowd_leg;

void ty_crowd_routes_layout(crowd_routes *routes, ty_block *block, int obstacle_capacity);

/// Drops all that was worked out from the obstacles.
void ty_crowd_routes_forget(crowd_routes *routes);

/// Whether a body that has come to `from` should still head for its leg's corner. Much cheaper than
/// asking for a new leg.
bool ty_crowd_routes_leg_holds(const crowd_routes *routes, ty_vec2 from, const crowd_leg *leg,
                               float radius);

/// Where a body should head. Its course is unknown if it needs a new route and the budget is spent.
crowd_leg ty_crowd_routes_next_leg(crowd_routes *routes, ty_vec2 from, ty_vec2 goal, float radius,
                                   float max_radius);

#endif
