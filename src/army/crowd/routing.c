// Gives units the next legs of their routes, a counted number in each substep.
//
// A route is a chain of straight legs, each of which ends beside a corner or at the slot. A unit
// holds only its present leg (see map_leg), and a gate is the narrowest opening on that leg.
//
// Steering flags a unit when it has passed its corner, when a wall is in its way, and otherwise
// every second or few. Until its turn comes it keeps to its old leg or, after a new order, walks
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
        units->back_out_time[index] = 0;
        units->flags[index] = (units->flags[index] & ~CROWD_CUT_OFF) | CROWD_UNROUTED;
    } else if (crowd->map) {
        for (int column = CROWD_OPEN_COLUMNS; column < CROWD_COLUMNS; column++) {
            memset((float *)units->all[column] + index, 0, sizeof(float));
        }
        units->flags[index] &= CROWD_UNROUTED - 1;
    }
}

/// The direction in which a unit at `from` crosses the opening at the end of its leg.
static ty_vec2 routing_crossing(const map_leg *leg, ty_vec2 from) {
    ty_vec2 along = ty_vec2_sub(leg->via, from);
    ty_vec2 normal = {leg->corner.y - leg->across.y, leg->across.x - leg->corner.x};
    if (leg->course != MAP_COURSE_VIA || !ty_crowd_direction(&normal)) {
        return ty_vec2_normalize(along);
    }
    return ty_vec2_dot(normal, along) < 0 ? ty_vec2_scale(normal, -1) : normal;
}

/// The direction of a unit's stream. Those in a queue head for their gate from all sides, so near a
/// narrow one this leans toward the direction in which they will pass it.
static ty_vec2 routing_stream(const map_leg *leg, ty_vec2 from, float radius, ty_vec2 crossing) {
    ty_vec2 heading = ty_vec2_normalize(ty_vec2_sub(leg->via, from));
    ty_vec2 through = {leg->corner.y - leg->gate.y, leg->gate.x - leg->corner.x};
    if (leg->width > radius * QUEUE_WIDTH || ty_vec2_length(through) > leg->width ||
        ty_vec2_distance(from, leg->gate) > radius * NARROWS_QUEUE ||
        !ty_crowd_direction(&through)) {
        return heading;
    }
    float lean = ty_vec2_dot(through, crossing) < 0 ? -NARROWS_LEAN : NARROWS_LEAN;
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
/// is a setback, and one only slightly longer is ignored, or a unit sent to and fro might never
/// rest.
static void routing_shift_best(ty_crowd *crowd, int index, float change) {
    const crowd_columns *units = &crowd->units;
    if (change < 0 || (change > units->radius[index] * STUCK_SETBACK &&
                       units->setbacks[index] < STUCK_LAST_SETBACKS)) {
        units->best_distance[index] += change;
        units->setbacks[index] += change > 0 ? STUCK_LONGER_LEG_SETBACKS : 0;
    }
}

/// Where a unit is to go: its slot, unless it is steered or is backing out of a dead end.
/// One that is cornered starts to back out here: see dead_ends.h.
static ty_vec2 routing_goal(ty_crowd *crowd, int index) {
    const crowd_columns *units = &crowd->units;
    ty_vec2 from = crowd_position(crowd, index), slot = crowd_slot(crowd, index), room;
    if (crowd_has_flag(crowd, index, CROWD_BY_VELOCITY)) {
        return from; // It takes no route, but does walk out of a wall.
    }
    bool is_cornered =
        units->cornered_time[index] >= DEAD_END_CORNERED && units->back_out_time[index] == 0 &&
        !crowd_has_flag(crowd, index, CROWD_CUT_OFF) && units->blocked_time[index] == 0 &&
        units->setbacks[index] < STUCK_LAST_SETBACKS;
    if ((!is_cornered && units->back_out_time[index] == 0) ||
        !ty_router_find_room(crowd->router, from, units->radius[index] * DEAD_END_ROOM, &room)) {
        units->back_out_time[index] = 0;
        return slot;
    }
    if (is_cornered) {
        units->back_out_time[index] = DEAD_END_MAX_WAIT;
        units->claim[index] = DEAD_END_CLAIM;
        units->yield_time[index] = 0;
        units->setbacks[index] += DEAD_END_SETBACKS;
    }
    return room;
}

static void routing_follow(ty_crowd *crowd, int index, const map_leg *leg) {
    const crowd_columns *units = &crowd->units;
    ty_vec2 from = crowd_position(crowd, index), crossing = routing_crossing(leg, from);
    float remaining = routing_remaining(crowd, index);
    bool same_corner = leg->course == MAP_COURSE_VIA && units->course[index] == MAP_COURSE_VIA &&
                       units->leg_status[index] == CROWD_LEG_CURRENT &&
                       ty_vec2_equal(leg->corner, crowd->legs[units->id[index]].corner);
    bool escaping = leg->course == MAP_COURSE_ESCAPE;
    bool buried = escaping && ty_map_clearance(crowd->map, from, units->radius[index]) <= 0;
    bool steered = crowd_has_flag(crowd, index, CROWD_BY_VELOCITY) && !escaping;
    if (crowd_has_flag(crowd, index, CROWD_UNROUTED)) {
        ty_crowd_wake(crowd, index); // The wait for a route does not count against it.
    }
    bool near_narrows = leg->width < units->radius[index] * (2 + NARROWS_ROOM) &&
                        ty_vec2_distance(from, leg->gate) < units->radius[index] * NARROWS_QUEUE;
    units->flags[index] &=
        ~(ROUTING_DUE | CROWD_DETOUR_DUE | CROWD_CUT_OFF | CROWD_BURIED | CROWD_NEAR_NARROWS);
    units->flags[index] |= (leg->cut_off && !steered ? CROWD_CUT_OFF : 0) |
                           (buried ? CROWD_BURIED : 0) | (near_narrows ? CROWD_NEAR_NARROWS : 0);
    units->course[index] = steered ? MAP_COURSE_DIRECT : (int32_t)leg->course;
    if (units->back_out_time[index] > 0 && leg->course == MAP_COURSE_DIRECT) {
        bool is_out = ty_vec2_distance(from, leg->via) < units->radius[index];
        units->course[index] = is_out ? CROWD_COURSE_WAIT : MAP_COURSE_ESCAPE;
    }
    units->via_x[index] = leg->via.x;
    units->via_z[index] = leg->via.y;
    units->crossing_x[index] = crossing.x;
    units->crossing_z[index] = crossing.y;
    ty_vec2 stream = routing_stream(leg, from, units->radius[index], crossing);
    units->stream_x[index] = stream.x;
    units->stream_z[index] = stream.y;
    // Estimates drift, so a new one for the same corner would pass for progress.
    if (!same_corner) {
        units->beyond[index] = leg->beyond;
        routing_shift_best(crowd, index, routing_remaining(crowd, index) - remaining);
    }
    if (units->id[index] < CROWD_MAX_KEPT) {
        crowd->legs[units->id[index]] = *leg;
        units->leg_status[index] =
            leg->corridor.version == crowd->map_edits ? CROWD_LEG_CURRENT : CROWD_LEG_OUTDATED;
    }
}

/// Returns whether the unit got a leg. It does not if it needs a search, and the budget is spent.
static bool routing_plan(ty_crowd *crowd, int index) {
    const crowd_columns *units = &crowd->units;
    ty_vec2 from = crowd_position(crowd, index);
    if (units->back_out_time[index] > 0 && !ty_router_has_budget(crowd->router)) {
        return false;
    }
    ty_vec2 goal = routing_goal(crowd, index);
    map_leg last = {0};
    bool detour = crowd_has_flag(crowd, index, CROWD_DETOUR_DUE);
    if (units->leg_status[index] == CROWD_LEG_CURRENT && !detour) {
        last = crowd->legs[units->id[index]];
        last.corridor.version = crowd->map_edits;
    }
    map_leg leg = ty_router_find_leg(crowd->router, &last, from, goal, units->radius[index]);
    if (leg.course == MAP_COURSE_UNKNOWN) {
        return false;
    }
    if (detour && units->leg_status[index] &&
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
