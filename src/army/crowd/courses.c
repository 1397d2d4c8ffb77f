// Gives the moving units their turns at asking the way round the obstacles.
#include "army/crowd/state.h"

enum {
    COURSE_CHECK_PERIOD = 8,    // Substeps between checks that a unit's course still holds,
    COURSE_RETHINK_PERIOD = 64, // and between its looks for a better one.
    COURSE_BUDGET = 512,        // Corners searched for new routes in a substep; at least one route.
};

/// A unit within this many radii of its corner asks out of turn.
static const float COURSE_CORNER_REACH = 0.7f;

static bool course_has_run_out(const ty_crowd *crowd, int index) {
    const crowd_columns *units = &crowd->units;
    if (units->course[index] != CROWD_COURSE_VIA) {
        return units->course[index] == CROWD_COURSE_UNKNOWN;
    }
    float x = units->via_x[index] - units->x[index], z = units->via_z[index] - units->z[index];
    float reach = units->radius[index] * COURSE_CORNER_REACH;
    return x * x + z * z < reach * reach;
}

static bool course_holds(const ty_crowd *crowd, int index) {
    const crowd_columns *units = &crowd->units;
    crowd_leg leg = {.via = {units->via_x[index], units->via_z[index]},
                     .after = {units->after_x[index], units->after_z[index]}};
    return units->course[index] == CROWD_COURSE_VIA &&
           ty_crowd_routes_leg_holds(&crowd->routes, crowd_position(crowd, index), &leg,
                                     units->radius[index]);
}

static void course_plan(ty_crowd *crowd, int index) {
    const crowd_columns *units = &crowd->units;
    crowd_leg leg =
        ty_crowd_routes_next_leg(&crowd->routes, crowd_position(crowd, index),
                                 crowd_slot(crowd, index), units->radius[index], crowd->max_radius);
    if (leg.course == CROWD_COURSE_UNKNOWN && !course_has_run_out(crowd, index)) {
        return;
    }
    if (units->course[index] == CROWD_COURSE_UNKNOWN) {
        ty_crowd_wake(crowd, index); // Waiting for a route costs no patience.
    }
    units->course[index] = (int32_t)leg.course;
    units->via_x[index] = leg.via.x;
    units->via_z[index] = leg.via.y;
    units->after_x[index] = leg.after.x;
    units->after_z[index] = leg.after.y;
    units->beyond[index] = leg.beyond;
}

void ty_crowd_plan_courses(ty_crowd *crowd) {
    crowd->routes.budget = COURSE_BUDGET;
    for (int index = 0; index < crowd->count; index++) {
        if (crowd->units.state[index] != TY_UNIT_MOVING ||
            crowd_has_flag(crowd, index, CROWD_STEERED)) {
            continue;
        }
        uint32_t clock = crowd->units.id[index] + crowd->run.substeps;
        if (clock % COURSE_RETHINK_PERIOD == 0 || course_has_run_out(crowd, index) ||
            (clock % COURSE_CHECK_PERIOD == 0 && !course_holds(crowd, index))) {
            course_plan(crowd, index);
        }
    }
}
