// What a unit shows its neighbours at the start of a short step. Steering reads only notices and
// writes only columns, so units can move in any order and on any thread.
#ifndef TILTYARD_ARMY_CROWD_NOTICE_H
#define TILTYARD_ARMY_CROWD_NOTICE_H

#include "army/crowd/plane.h"
#include "army/crowd/state.h"
#include "army/crowd/tuning.h"

typedef struct crowd_notice {
    plane position;
    plane move; // Its last velocity, as a move in this step.
    wide radius;
    wide reach; // Its goal, which is its slot or a corner, is at `position + wish * reach`.
    plane wish; // The velocity that it would like, as a share of its speed.
    wide rank;  // Its claim to the right of way: under 1, unless it heads for a corner.
    wide per_radius;
    wide patience;
    wide pressure;
} crowd_notice;

/// The way that some units have left to go.
typedef struct crowd_way {
    plane slot;
    plane to_goal;
    wide distance;  // To the goal.
    wide remaining; // To the slot.
    wide_int course;
} crowd_way;

static inline crowd_way crowd_way_of(const ty_crowd *crowd, int first) {
    const crowd_columns *units = &crowd->units;
    crowd_way way = {.slot = plane_load(units->slot_x, units->slot_z, first)};
    plane goal = way.slot;
    if (crowd->routes.obstacles.count > 0) {
        way.course = wide_int_load(units->course + first);
        wide_int direct = wide_int_is(way.course, CROWD_COURSE_DIRECT);
        goal = plane_select(direct, goal, plane_load(units->via_x, units->via_z, first));
        way.remaining = wide_keep(~direct, wide_load(units->beyond + first));
    }
    way.to_goal = plane_sub(goal, plane_load(units->x, units->z, first));
    way.distance = plane_length(way.to_goal);
    way.remaining += way.distance;
    return way;
}

/// 1 while a unit has patience to spare, and 0 once it has given up.
static inline wide crowd_resolve(wide patience) {
    return wide_share(patience * (1 / PATIENCE_FADE));
}

static inline crowd_notice crowd_notice_of(const ty_crowd *crowd, int first, const crowd_way *way) {
    const crowd_columns *units = &crowd->units;
    wide radius = wide_load(units->radius + first), per_radius = 1.0f / radius;
    wide patience = wide_load(units->patience + first), resolve = crowd_resolve(patience);
    wide radii = way->remaining * per_radius;

    wide in_time = wide_load(units->speed + first) * wide_load(units->time_left + first);
    wide pace = wide_max(way->remaining / (in_time + PLANE_TINY), wide_all(WALK_SLOW_MARCH));
    // Haste is never quite zero, so that the goal can be told from the wish.
    wide haste =
        wide_share(wide_min(radii * (1 / WALK_BRAKING) + WALK_CREEP, pace)) * resolve + 1e-6f;

    wide_int ids = wide_int_load((const int32_t *)units->id + first);
    wide whim = wide_from_int((ids & 4095) * 40503 >> 11 & 31) * (RANK_WHIM / 32);
    wide rank = resolve * (1.0f - whim) * radii / (radii + RANK_DISTANCE);
    if (crowd->routes.obstacles.count > 0) {
        wide corner = way->distance * per_radius * (1 / RANK_CORNER_DISTANCE);
        rank = wide_select(wide_int_is(way->course, CROWD_COURSE_VIA),
                           1.0f + RANK_CORNER / (corner + 1), rank);
    }
    // One that has long been hemmed in stops urging the others on.
    wide heart = wide_min(patience, CROWD_PATIENCE - wide_load(units->strain + first));
    wide_int moving = wide_int_is(wide_int_load(units->state + first), TY_UNIT_MOVING);
    plane velocity = plane_load(units->velocity_x, units->velocity_z, first);
    return (crowd_notice){
        .position = plane_load(units->x, units->z, first),
        .move = plane_scale(velocity, wide_all(crowd->run.dt)),
        .radius = radius,
        .reach = way->distance / haste,
        .wish = plane_scale(way->to_goal, haste / (way->distance + PLANE_TINY)),
        .rank = rank,
        .per_radius = per_radius,
        .patience = wide_keep(moving, heart),
        .pressure = wide_load(units->pressure + first),
    };
}

static inline crowd_notice crowd_notice_read(const float *notices, const int32_t *offsets) {
    wide_fields a = wide_gather_fields(notices, offsets);
    wide_fields b = wide_gather_fields(notices + 4, offsets);
    wide_fields c = wide_gather_fields(notices + 8, offsets);
    return (crowd_notice){
        .position = {a.field[0], a.field[1]},
        .move = {a.field[2], a.field[3]},
        .radius = b.field[0],
        .reach = b.field[1],
        .wish = {b.field[2], b.field[3]},
        .rank = c.field[0],
        .per_radius = c.field[1],
        .patience = c.field[2],
        .pressure = c.field[3],
    };
}

static inline void crowd_notice_write(float *notices, int first, const crowd_notice *notice) {
    wide_fields a = {{notice->position.x, notice->position.z, notice->move.x, notice->move.z}};
    wide_fields b = {{notice->radius, notice->reach, notice->wish.x, notice->wish.z}};
    wide_fields c = {{notice->rank, notice->per_radius, notice->patience, notice->pressure}};
    float *to = notices + first * CROWD_NOTICE;
    wide_store_fields(to, CROWD_NOTICE, a);
    wide_store_fields(to + 4, CROWD_NOTICE, b);
    wide_store_fields(to + 8, CROWD_NOTICE, c);
}

#endif
