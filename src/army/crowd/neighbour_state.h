// The state that a unit publishes at the start of a substep, for its neighbours to steer by.
#ifndef TILTYARD_ARMY_CROWD_NEIGHBOUR_STATE_H
#define TILTYARD_ARMY_CROWD_NEIGHBOUR_STATE_H

#include "army/crowd/state.h"
#include "army/crowd/tuning.h"
#include "base/wide2.h"

typedef struct crowd_state {
    wide2 position;
    wide2 move; // Its last velocity, as a move in this step.
    wide radius;
    wide reach; // Its slot is at `position + preferred * reach`, which is far off if it is routed.
    wide2 preferred; // Its preferred velocity: a fraction of its speed, or in m/s once published.
    /// Its right of way: from 0 to 1 by the distance left to walk; over 1 if it heads for a corner;
    /// over PRIORITY_CLAIM if it has a claim to a narrow passage; from -1 to 0, by the time left,
    /// if it yields to such a claim; and published as -2 if enemies are driving it back.
    wide priority;
    union {
        wide per_radius;
        wide weight; // Published in its place if the crowd has sides: see crowd_weight_of.
    };
    wide stuck_timer;
    wide pressure;
} crowd_state;

/// What is left of each unit's path. Its goal is its next corner, or else its slot.
typedef struct crowd_path {
    crowd_features has;
    wide2 slot;
    wide2 to_goal;
    wide distance;  // To the goal.
    wide remaining; // To the slot.
    wide_int course;
    wide_int is_routed; // Its goal is on the way to its slot, and others may share it.
    wide speed;         // Its top speed on this ground.
} crowd_path;

static inline crowd_path crowd_path_of(const ty_crowd *crowd, crowd_features has, int first) {
    const crowd_columns *units = &crowd->units;
    crowd_path path = {.has = has, .slot = wide2_load(units->slot_x, units->slot_z, first)};
    wide2 goal = path.slot;
    path.speed = wide_load(units->speed + first);
    if (has.walls) {
        path.speed *= 1.0f - wide_load(units->slowdown + first);
        path.course = wide_int_load(units->course + first);
        // One that has found its slot blocked is done with queueing, even if it is carried out of
        // sight.
        path.is_routed = (wide_int_is(path.course, MAP_COURSE_VIA) &
                          ~wide_above(wide_load(units->blocked_time + first), 0)) |
                         wide_int_is(path.course, MAP_COURSE_ESCAPE);
        wide_int direct = wide_int_is(path.course, MAP_COURSE_DIRECT);
        goal = wide2_select(direct, goal, wide2_load(units->via_x, units->via_z, first));
        path.remaining = wide_keep(~direct, wide_load(units->beyond + first));
    }
    path.to_goal = wide2_sub(goal, wide2_load(units->x, units->z, first));
    path.distance = wide2_length(path.to_goal);
    path.remaining += path.distance;
    return path;
}

/// How hard a unit tries: 1 until its stuck timer is nearly out, and 0 once it has given up.
static inline wide crowd_effort(wide stuck_timer) {
    return wide_saturate(stuck_timer * (1 / STUCK_FADE));
}

static inline wide_int crowd_flagged(const ty_crowd *crowd, int first, int32_t flag) {
    return ~wide_int_is(wide_int_load(crowd->units.flags + first) & flag, 0);
}

/// How hard a unit pushes and resists (see contact.h); negated if it is holding its ground.
static inline wide crowd_weight_of(const ty_crowd *crowd, int first, const crowd_path *path) {
    const crowd_columns *units = &crowd->units;
    wide_int firm =
        crowd_flagged(crowd, first, CROWD_HOLDING) &
        wide_less(path->remaining, wide_load(units->radius + first) * CONTACT_BRACE_DISTANCE);
    // Only speed toward its goal counts, so one that is driven back gains nothing by it.
    wide2 velocity = wide2_load(units->velocity_x, units->velocity_z, first);
    wide speed = wide_positive(wide2_dot(velocity, path->to_goal)) / (path->distance + WIDE2_TINY);
    wide factor =
        wide_select(firm, wide_all(CONTACT_BRACE), 1.0f + speed * speed * CONTACT_MOMENTUM);
    wide weight = wide_load(units->mass + first) * factor + wide_load(units->backing + first);
    return wide_select(firm, -weight, weight);
}

/// The limit on each unit's acceleration, in metres a second squared.
static inline wide crowd_acceleration_of(const ty_crowd *crowd, int first) {
    wide own = wide_load(crowd->units.acceleration + first);
    wide limit = wide_select(crowd_flagged(crowd, first, CROWD_REELING), wide_all(DYNAMICS_REELING),
                             wide_all(CROWD_FAR));
    return wide_select(wide_above(own, 0), wide_min(own, limit), limit);
}

/// The fraction of its speed at which a unit wants to walk.
static inline wide crowd_throttle_of(const ty_crowd *crowd, int first, const crowd_path *path,
                                     wide radii) {
    wide speed = path->speed;
    wide in_time = speed * wide_load(crowd->units.time_left + first);
    wide pace = wide_max(path->remaining / (in_time + WIDE2_TINY), wide_all(WALK_SLOW_MARCH));
    wide throttle = wide_min(radii * (1 / WALK_BRAKING) + WALK_CREEP, pace);
    if (path->has.dynamics) {
        wide stoppable = wide_sqrt(crowd_acceleration_of(crowd, first) * path->remaining *
                                   (2 * DYNAMICS_BRAKING));
        throttle = wide_select(crowd_flagged(crowd, first, CROWD_STEERED), path->remaining,
                               wide_min(throttle * speed, stoppable)) /
                   (speed + WIDE2_TINY);
    }
    return wide_saturate(throttle);
}

static inline crowd_state crowd_state_of(const ty_crowd *crowd, int first, const crowd_path *path) {
    const crowd_columns *units = &crowd->units;
    wide radius = wide_load(units->radius + first), per_radius = 1.0f / radius;
    wide stuck_timer = wide_load(units->stuck_timer + first), effort = crowd_effort(stuck_timer);
    wide radii = path->remaining * per_radius;

    // Never quite zero, so that neighbours can recover the goal from `preferred` and `reach`.
    wide throttle = crowd_throttle_of(crowd, first, path, radii) * effort + 1e-6f;

    wide_int ids = wide_int_load((const int32_t *)units->id + first);
    wide jitter = wide_from_int((ids & 4095) * 40503 >> 11 & 31) * (PRIORITY_JITTER / 32);
    wide priority = effort * (1.0f - jitter) * radii / (radii + PRIORITY_DISTANCE);
    if (path->has.walls) {
        wide corner = path->distance * per_radius * (1 / PRIORITY_CORNER_DISTANCE);
        priority = wide_select(path->is_routed, 1.0f + PRIORITY_CORNER / (corner + 1), priority);
        wide claim = wide_load(units->claim + first);
        wide_int yielding = wide_below(claim, 0);
        priority = wide_select(wide_above(claim, 0), PRIORITY_CLAIM + claim + jitter, priority);
        priority = wide_select(yielding, claim * (-1 / (NARROWS_YIELD + 1)) - 1.0f, priority);
        throttle = wide_select(yielding, wide_all(1e-6f), throttle);
    }
    if (path->has.dynamics) {
        priority = wide_select(crowd_flagged(crowd, first, CROWD_STEERED) & wide_above(radii, 0),
                               wide_all(DYNAMICS_STEERED_PRIORITY), priority);
    }
    // A unit that has long been blocked stops topping up its neighbours' stuck timers.
    wide shared_timer =
        wide_min(stuck_timer, CROWD_STUCK_TIME - wide_load(units->blocked_time + first));
    wide_int moving = wide_int_is(wide_int_load(units->state + first), TY_UNIT_MOVING);
    wide2 velocity = wide2_load(units->velocity_x, units->velocity_z, first);
    return (crowd_state){
        .position = wide2_load(units->x, units->z, first),
        .move = wide2_scale(velocity, wide_all(crowd->run.dt)),
        .radius = radius,
        .reach = wide_select(path->is_routed, wide_all(CROWD_FAR), path->distance) / throttle,
        .preferred = wide2_scale(path->to_goal, throttle / (path->distance + WIDE2_TINY)),
        .priority = priority,
        .per_radius = per_radius,
        .stuck_timer = wide_keep(moving, shared_timer),
        .pressure = wide_load(units->pressure + first),
    };
}

static inline crowd_state crowd_state_gather(const float *states, const int32_t *offsets) {
    wide_fields a = wide_gather_fields(states, offsets);
    wide_fields b = wide_gather_fields(states + 4, offsets);
    wide_fields c = wide_gather_fields(states + 8, offsets);
    return (crowd_state){
        .position = {a.field[0], a.field[1]},
        .move = {a.field[2], a.field[3]},
        .radius = b.field[0],
        .reach = b.field[1],
        .preferred = {b.field[2], b.field[3]},
        .priority = c.field[0],
        .per_radius = c.field[1],
        .stuck_timer = c.field[2],
        .pressure = c.field[3],
    };
}

static inline void crowd_state_store(float *states, int first, const crowd_state *state) {
    wide_fields a = {{state->position.x, state->position.z, state->move.x, state->move.z}};
    wide_fields b = {{state->radius, state->reach, state->preferred.x, state->preferred.z}};
    wide_fields c = {{state->priority, state->per_radius, state->stuck_timer, state->pressure}};
    float *to = states + first * CROWD_STATE_FLOATS;
    wide_store_fields(to, CROWD_STATE_FLOATS, a);
    wide_store_fields(to + 4, CROWD_STATE_FLOATS, b);
    wide_store_fields(to + 8, CROWD_STATE_FLOATS, c);
}

#endif
