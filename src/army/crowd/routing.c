// Gives units the next legs of their routes, a counted number in each substep.
//
// Steering flags a unit when it has passed its corner, when a wall is in its way, and otherwise
// about once a second. Until its turn comes it keeps to its old leg or, after a new order, walks
// straight for its slot. The searches themselves are the router's (map/router.h).
#include "army/crowd/state.h"
#include "army/crowd/tuning.h"
#include "tiltyard/math.h"

#include <string.h>

enum {
    ROUTING_LEGS = 96,            // Given out in a substep,
    ROUTING_UNITS_FOR_A_LEG = 24, // and one more for each so many units.
    ROUTING_DUE = CROWD_UNROUTED | CROWD_LEG_DUE,
};

void ty_crowd_forget_route(ty_crowd *crowd, int index) {
    const crowd_columns *units = &crowd->units;
    if (crowd->has.walls) {
        units->course[index] = MAP_COURSE_DIRECT;
        units->flags[index] = (units->flags[index] & ~CROWD_CUT_OFF) | CROWD_UNROUTED;
    } else if (crowd->map) {
        for (int column = CROWD_OPEN_COLUMNS; column < CROWD_COLUMNS; column++) {
            memset((float *)units->all[column] + index, 0, sizeof(float));
        }
        units->flags[index] &= CROWD_UNROUTED - 1;
    }
}

/// The direction in which a unit at `from` crosses the gap at the end of its leg.
static ty_vec2 routing_exit(const map_leg *leg, ty_vec2 from) {
    ty_vec2 along = ty_vec2_sub(leg->via, from);
    ty_vec2 normal = {leg->corner.y - leg->across.y, leg->across.x - leg->corner.x};
    if (leg->course != MAP_COURSE_VIA || !ty_crowd_direction(&normal)) {
        return ty_vec2_normalize(along);
    }
    return ty_vec2_dot(normal, along) < 0 ? ty_vec2_scale(normal, -1) : normal;
}

/// The way that a unit's stream goes. Those in a queue head for their gap from all sides, so near a
/// narrow one this leans toward the direction in which they will pass it.
static ty_vec2 routing_way(const map_leg *leg, ty_vec2 from, float radius, ty_vec2 exit) {
    ty_vec2 heading = ty_vec2_normalize(ty_vec2_sub(leg->via, from));
    ty_vec2 through = {leg->corner.y - leg->gate.y, leg->gate.x - leg->corner.x};
    if (leg->width > radius * QUEUE_WIDTH || ty_vec2_length(through) > leg->width ||
        ty_vec2_distance(from, leg->gate) > radius * NARROWS_QUEUE ||
        !ty_crowd_direction(&through)) {
        return heading;
    }
    float lean = ty_vec2_dot(through, exit) < 0 ? -NARROWS_LEAN : NARROWS_LEAN;
    return ty_vec2_normalize(ty_vec2_add(heading, ty_vec2_scale(through, lean)));
}

static float routing_remaining(const ty_crowd *crowd, int index) {
    const crowd_columns *units = &crowd->units;
    ty_vec2 from = crowd_position(crowd, index), via = {units->via_x[index], units->via_z[index]};
    return units->course[index] == MAP_COURSE_DIRECT
               ? ty_vec2_distance(from, crowd_slot(crowd, index))
               : ty_vec2_distance(from, via) + units->beyond[index];
}

/// A new leg estimates the way afresh, which is neither progress nor its opposite. But a longer way
/// costs a little, or a unit that was sent to and fro might never rest.
static void routing_shift_best(ty_crowd *crowd, int index, float change) {
    const crowd_columns *units = &crowd->units;
    bool is_longer = change > units->radius[index] * STUCK_SETBACK;
    if (!is_longer || units->setbacks[index] < STUCK_MAX_SETBACKS) {
        units->best_distance[index] += change;
        units->setbacks[index] += is_longer ? STUCK_LONGER_LEG_SETBACKS : 0;
    }
}

static void routing_follow(ty_crowd *crowd, int index, const map_leg *leg) {
    const crowd_columns *units = &crowd->units;
    ty_vec2 from = crowd_position(crowd, index), exit = routing_exit(leg, from);
    float remaining = routing_remaining(crowd, index);
    bool escaping = leg->course == MAP_COURSE_ESCAPE;
    bool buried = escaping && ty_map_clearance(crowd->map, from, units->radius[index]) <= 0;
    bool steered = crowd_has_flag(crowd, index, CROWD_STEERED) && !escaping;
    if (crowd_has_flag(crowd, index, CROWD_UNROUTED)) {
        ty_crowd_wake(crowd, index); // The wait for a route does not count against it.
    }
    units->flags[index] &= ~(ROUTING_DUE | CROWD_DETOUR_DUE | CROWD_CUT_OFF | CROWD_BURIED);
    units->flags[index] |=
        (leg->cut_off && !steered ? CROWD_CUT_OFF : 0) | (buried ? CROWD_BURIED : 0);
    units->course[index] = steered ? MAP_COURSE_DIRECT : (int32_t)leg->course;
    units->via_x[index] = leg->via.x;
    units->via_z[index] = leg->via.y;
    units->exit_x[index] = exit.x;
    units->exit_z[index] = exit.y;
    ty_vec2 way = routing_way(leg, from, units->radius[index], exit);
    units->way_x[index] = way.x;
    units->way_z[index] = way.y;
    units->beyond[index] = leg->beyond;
    routing_shift_best(crowd, index, routing_remaining(crowd, index) - remaining);
    if (units->id[index] < CROWD_MAX_KEPT) {
        crowd->legs[units->id[index]] = *leg;
        units->kept_leg[index] =
            leg->corridor.version == crowd->map_edits ? CROWD_LEG_CURRENT : CROWD_LEG_OUTDATED;
    }
}

/// Returns whether the unit got a leg. It does not if it needs a search, and the budget is spent.
static bool routing_plan(ty_crowd *crowd, int index) {

    const crowd_columns *units = &crowd->units;
    ty_vec2 from = crowd_position(crowd, index);
    // A steered unit takes no route, but does walk out of a wall.
    ty_vec2 goal = crowd_has_flag(crowd, index, CROWD_STEERED) ? from : crowd_slot(crowd, index);
    map_leg last = {0};
    bool detour = crowd_has_flag(crowd, index, CROWD_DETOUR_DUE);
    if (units->kept_leg[index] == CROWD_LEG_CURRENT && !detour) {
        last = crowd->legs[units->id[index]];
        last.corridor.version = crowd->map_edits;
    }
    map_leg leg = ty_router_find_leg(crowd->router, &last, from, goal, units->radius[index]);
    if (leg.course == MAP_COURSE_UNKNOWN) {
        return false;
    }
    if (detour && units->kept_leg[index] &&
        !ty_vec2_equal(leg.gate, crowd->legs[units->id[index]].gate)) {
        units->setbacks[index] += STUCK_DETOUR_SETBACKS;
    }
    routing_follow(crowd, index, &leg);
    return true;
}

static bool routing_block_is_due(const ty_crowd *crowd, int block) {
    int32_t flags = 0;
    for (int lane = 0; lane < CROWD_BLOCK; lane++) {
        flags |= crowd->units.flags[block * CROWD_BLOCK + lane];
    }
    return flags & ROUTING_DUE;
}

void ty_crowd_plan_routes(ty_crowd *crowd) {
    ty_router_begin_step(crowd->router, MAP_ROUTER_TICK_BUDGET + crowd->count / 4);
    int blocks = ty_divide_up(crowd->count, CROWD_BLOCK), first_waiting = -1;
    int legs = ROUTING_LEGS + crowd->count / ROUTING_UNITS_FOR_A_LEG;
    int block = crowd->run.next_routed % blocks;
    for (int left = blocks; left > 0 && legs > 0;
         left--, block = block + 1 < blocks ? block + 1 : 0) {
        if (!crowd->blocks[block].moving || !routing_block_is_due(crowd, block)) {
            continue;
        }
        for (int index = block * CROWD_BLOCK; index < (block + 1) * CROWD_BLOCK; index++) {
            if (crowd_has_flag(crowd, index, ROUTING_DUE)) {
                legs--;
                if (!routing_plan(crowd, index) && first_waiting < 0) {
                    first_waiting = block;
                }
            }
        }
    }
    // The next substep starts with those that got no turn, or else with those that got no search.
    crowd->run.next_routed = legs > 0 && first_waiting >= 0 ? first_waiting : block;
}
