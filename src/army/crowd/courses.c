// Gives the moving units their turns at asking the way round the obstacles.
#include "army/crowd/state.h"

enum {
    COURSE_CHECK_PERIOD = 8,    // Short steps between checks that a unit's course still holds,
    COURSE_RETHINK_PERIOD = 64, // and between its looks for a better one.
    COURSE_BUDGET = 512, // Corners searched for new routes in a short step; at least one route.
};

/// A unit within this many radii of its corner asks out of turn.
static const float COURSE_CORNER_REACH = 0.7f;

static bool course_has_run_out(const ty_crowd *crowd, int place) {
    const crowd_columns *units = &crowd->units;
    if (units->course[place] != CROWD_COURSE_VIA) {
        return units->course[place] == CROWD_COURSE_UNKNOWN;
    }
    float x = units->via_x[place] - units->x[place], z = units->via_z[place] - units->z[place];
    float reach = units->radius[place] * COURSE_CORNER_REACH;
    return x * x + z * z < reach * reach;
}

static bool course_holds(const ty_crowd *crowd, int place) {
    const crowd_columns *units = &crowd->units;
    crowd_leg leg = {.via = {units->via_x[place], units->via_z[place]},
                     .after = {units->after_x[place], units->after_z[place]}};
    return units->course[place] == CROWD_COURSE_VIA &&
           ty_crowd_routes_leg_holds(&crowd->routes, crowd_position(crowd, place), &leg,
                                     units->radius[place]);
}

static void course_plan(ty_crowd *crowd, int place) {
    const crowd_columns *units = &crowd->units;
    crowd_leg leg =
        ty_crowd_routes_next_leg(&crowd->routes, crowd_position(crowd, place),
                                 crowd_slot(crowd, place), units->radius[place], crowd->max_radius);
    if (leg.course == CROWD_COURSE_UNKNOWN && !course_has_run_out(crowd, place)) {
        return;
    }
    if (units->course[place] == CROWD_COURSE_UNKNOWN) {
        ty_crowd_rouse(crowd, place); // Waiting for a route costs no patience.
    }
    units->course[place] = (int32_t)leg.course;
    units->via_x[place] = leg.via.x;
    units->via_z[place] = leg.via.y;
    units->after_x[place] = leg.after.x;
    units->after_z[place] = leg.after.y;
    units->beyond[place] = leg.beyond;
}

void ty_crowd_plan_courses(ty_crowd *crowd) {
    crowd->routes.budget = COURSE_BUDGET;
    for (int place = 0; place < crowd->count; place++) {
        if (crowd->units.state[place] != TY_UNIT_MOVING) {
            continue;
        }
        uint32_t clock = crowd->units.id[place] + crowd->run.paces;
        if (clock % COURSE_RETHINK_PERIOD == 0 || course_has_run_out(crowd, place) ||
            (clock % COURSE_CHECK_PERIOD == 0 && !course_holds(crowd, place))) {
            course_plan(crowd, place);
        }
    }
}
