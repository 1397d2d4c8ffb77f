// The state that a unit publishes at the start of a substep, for its neighbours to steer by.
#ifndef TILTYARD_ARMY_CROWD_NEIGHBOUR_STATE_H
#define TILTYARD_ARMY_CROWD_NEIGHBOUR_STATE_H

#include "army/crowd/priority.h"
#include "army/crowd/state.h"

typedef struct crowd_state {
    wide2 position;
    wide2 move; // Its last velocity, as a move in this step.
    wide radius;
    /// Its slot is at `position + preferred * time_to_goal`. It is huge if the unit is routed.
    wide time_to_goal;
    wide2 preferred; // Its preferred velocity: a fraction of its speed, or in m/s once published.
    wide priority;   // See priority.h.
    union {
        wide inv_radius;
        wide packed_weight; // Published in its place if the crowd has contacts.
    };
    wide stuck_countdown;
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
                          wide_below(wide_load(units->blocked_time + first), STUCK_SLOT_TAKEN)) |
                         wide_int_is(path.course, MAP_COURSE_ESCAPE) |
                         wide_int_is(path.course, CROWD_COURSE_WAIT);
        wide_int direct = wide_int_is(path.course, MAP_COURSE_DIRECT);
        goal = wide2_select(direct, goal, wide2_load(units->via_x, units->via_z, first));
        path.remaining = wide_keep(~direct, wide_load(units->beyond + first));
    }
    path.to_goal = wide2_sub(goal, wide2_load(units->x, units->z, first));
    path.distance = wide2_length(path.to_goal);
    path.remaining += path.distance;
    return path;
}

/// How hard a unit tries: 1 until its stuck countdown is nearly out, and 0 once it has given up.
static inline wide crowd_effort(wide stuck_countdown) {
    return wide_saturate(stuck_countdown * (1 / STUCK_FADE));
}

static inline wide_int crowd_flagged(const ty_crowd *crowd, int first, int32_t flag) {
    return ~wide_int_is(wide_int_load(crowd->units.flags + first) & flag, 0);
}

static inline void crowd_set_flag(const ty_crowd *crowd, int first, wide_int lanes, int32_t flag) {
    int32_t *flags = crowd->units.flags + first;
    wide_int_store(flags, wide_int_load(flags) | (lanes & flag));
}

/// How hard a unit pushes and resists: see contact.h.
typedef struct crowd_weight {
    wide amount;
    wide_int braced; // It is holding its ground.
} crowd_weight;

/// A neighbour state has one float for both, so the sign carries `braced`.
static inline wide crowd_pack_weight(crowd_weight weight) {
    return wide_select(weight.braced, -weight.amount, weight.amount);
}

static inline crowd_weight crowd_unpack_weight(wide packed) {
    return (crowd_weight){wide_abs(packed), wide_below(packed, 0)};
}

static inline crowd_weight crowd_weight_of(const ty_crowd *crowd, int first,
                                           const crowd_path *path) {
    const crowd_columns *units = &crowd->units;
    wide_int braced =
        crowd_flagged(crowd, first, CROWD_HOLDING) &
        wide_less(path->remaining, wide_load(units->radius + first) * CONTACT_BRACE_DISTANCE);
    // Only speed toward its goal counts, so one that is driven back gains nothing by it.
    wide2 velocity = wide2_load(units->velocity_x, units->velocity_z, first);
    wide speed = wide_positive(wide2_dot(velocity, path->to_goal)) / (path->distance + WIDE2_TINY);
    wide factor =
        wide_select(braced, wide_all(CONTACT_BRACE), 1.0f + speed * speed * CONTACT_MOMENTUM);
    wide weight = wide_load(units->mass + first) * factor + wide_load(units->support + first);
    return (crowd_weight){weight, braced};
}

/// The limit on each unit's acceleration, in metres a second squared.
static inline wide crowd_acceleration_of(const ty_crowd *crowd, int first) {
    wide own = wide_load(crowd->units.acceleration + first);
    wide limit = wide_select(crowd_flagged(crowd, first, CROWD_KNOCKED_BACK),
                             wide_all(DYNAMICS_KNOCKED_BACK), wide_all(CROWD_FAR));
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
        throttle = wide_select(crowd_flagged(crowd, first, CROWD_BY_VELOCITY), path->remaining,
                               wide_min(throttle * speed, stoppable)) /
                   (speed + WIDE2_TINY);
    }
    return wide_saturate(throttle);
}

static inline crowd_state crowd_state_of(const ty_crowd *crowd, int first, const crowd_path *path) {
    const crowd_columns *units = &crowd->units;
    wide radius = wide_load(units->radius + first), inv_radius = 1.0f / radius;
    wide stuck_countdown = wide_load(units->stuck_countdown + first),
         effort = crowd_effort(stuck_countdown);
    wide radii = path->remaining * inv_radius;

    // Never quite zero, so that neighbours can recover the goal from `preferred` and
    // `time_to_goal`.
    wide throttle = crowd_throttle_of(crowd, first, path, radii) * effort + 1e-6f;

    wide_int ids = wide_int_load((const int32_t *)units->id + first);
    wide jitter = wide_from_int((ids & 4095) * 40503 >> 11 & 31) * (PRIORITY_JITTER / 32);
    wide priority = effort * (1.0f - jitter) * radii / (radii + PRIORITY_DISTANCE);
    if (path->has.walls) {
        wide corner = path->distance * inv_radius * (1 / PRIORITY_CORNER_DISTANCE);
        priority = wide_select(path->is_routed & ~wide_int_is(path->course, CROWD_COURSE_WAIT),
                               1.0f + PRIORITY_CORNER / (corner + 1), priority);
        wide claim = wide_load(units->claim + first);
        wide yield_time = wide_load(units->yield_time + first);
        wide_int yielding = wide_above(yield_time, 0);
        priority = wide_select(wide_above(claim, 0), PRIORITY_CLAIM + claim + jitter, priority);
        priority = wide_select(yielding, priority_of_yielding(yield_time), priority);
        throttle = wide_select(yielding, wide_all(1e-6f), throttle);
    }
    if (path->has.dynamics) {
        priority =
            wide_select(crowd_flagged(crowd, first, CROWD_BY_VELOCITY) & wide_above(radii, 0),
                        wide_all(PRIORITY_BY_VELOCITY), priority);
    }
    // A unit that has long been blocked stops topping up its neighbours' stuck countdowns.
    wide shared_countdown =
        wide_min(stuck_countdown, CROWD_FULL_COUNTDOWN - wide_load(units->blocked_time + first));
    wide_int moving = wide_int_is(wide_int_load(units->state + first), TY_UNIT_MOVING);
    wide2 velocity = wide2_load(units->velocity_x, units->velocity_z, first);
    return (crowd_state){
        .position = wide2_load(units->x, units->z, first),
        .move = wide2_scale(velocity, wide_all(crowd->run.dt)),
        .radius = radius,
        .time_to_goal =
            wide_select(path->is_routed, wide_all(CROWD_FAR), path->distance) / throttle,
        .preferred = wide2_scale(path->to_goal, throttle / (path->distance + WIDE2_TINY)),
        .priority = priority,
        .inv_radius = inv_radius,
        .stuck_countdown = wide_keep(moving, shared_countdown),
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
        .time_to_goal = b.field[1],
        .preferred = {b.field[2], b.field[3]},
        .priority = c.field[0],
        .inv_radius = c.field[1],
        .stuck_countdown = c.field[2],
        .pressure = c.field[3],
    };
}

static inline void crowd_state_store(float *states, int first, const crowd_state *state) {
    wide_fields a = {{state->position.x, state->position.z, state->move.x, state->move.z}};
    wide_fields b = {{state->radius, state->time_to_goal, state->preferred.x, state->preferred.z}};
    wide_fields c = {{state->priority, state->inv_radius, state->stuck_countdown, state->pressure}};
    float *to = states + first * CROWD_STATE_FLOATS;
    wide_store_fields(to, CROWD_STATE_FLOATS, a);
    wide_store_fields(to + 4, CROWD_STATE_FLOATS, b);
    wide_store_fields(to + 8, CROWD_STATE_FLOATS, c);
}

#endif
