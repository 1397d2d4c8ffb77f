// How walls limit a unit's move, and when a unit needs the next leg of its route.
#ifndef TILTYARD_ARMY_CROWD_WALLS_H
#define TILTYARD_ARMY_CROWD_WALLS_H

#include "army/crowd/avoidance.h"

_Static_assert(sizeof(ty_obstacle) == 5 * sizeof(float), "walls are gathered as five floats");

/// Adds one wall of each unit in `has_wall`, at these offsets in floats. Returns whether any is
/// near enough to limit a move.
static inline bool walls_add(const crowd_agents *agents, const float *walls, const int32_t *offsets,
                             wide_int has_wall, crowd_neighbourhood *around, crowd_limit *limit) {
    const crowd_state *self = &agents->self;
    wide_fields ends = wide_gather_fields(walls, offsets);
    wide radius = wide_gather_fields(walls + 1, offsets).field[3];
    wide2 from = {ends.field[0], ends.field[1]};
    wide2 offset = wide2_sub(from, self->position),
          span = wide2_sub((wide2){ends.field[2], ends.field[3]}, from);
    wide share = wide_saturate(-wide2_dot(offset, span) / (wide2_dot(span, span) + WIDE2_TINY));
    wide2 between = wide2_mul_add(offset, span, share);
    wide distance = wide2_length(between);
    wide gap = wide_select(has_wall, distance - self->radius - radius, wide_all(CROWD_FAR));
    wide side = wide2_dot(between, wide2_right(agents->heading)), beside = distance * NARROWS_SIDE;
    around->right_room =
        wide_select(wide_less(beside, side), wide_min(around->right_room, gap), around->right_room);
    around->left_room =
        wide_select(wide_less(side, -beside), wide_min(around->left_room, gap), around->left_room);
    wide_int near = wide_less(gap, agents->stride * 2);
    if (!wide_mask_bits(near)) {
        return false;
    }
    // A unit on the very line of a wall leaves by its open side.
    wide2 inward = wide2_sub(wide2_all((ty_vec2){AVOID_SAME_POINT, 0}), wide2_right(span));
    wide2 normal =
        wide2_normalize(wide2_select(wide_below(distance, AVOID_SAME_POINT), inward, between));
    wide depth = wide_min(gap + self->radius * BODY_SLOP, wide_all(0));
    around->push = wide2_mul_add(around->push, normal, depth);
    around->in_wall |= wide_less(gap, self->radius * -BODY_PENETRATION);
    around->walled |= near & wide_above(wide2_dot(normal, agents->heading), WALL_IN_THE_WAY);
    wide room = wide_select(near, wide_positive(gap), wide_all(CROWD_FAR));
    *limit = (crowd_limit){normal, room, room};
    return true;
}

/// Adds a limit for each wall that needs one, and returns how many it added. A unit whose centre is
/// inside a wall ignores them all until it has walked out.
static inline int walls_scan(const ty_crowd *crowd, const crowd_agents *agents,
                             crowd_neighbourhood *around, crowd_limit *limits) {
    const int floats = sizeof(ty_obstacle) / sizeof(float);
    wide_int buried = crowd_flagged(crowd, agents->first, CROWD_BURIED);
    wide_int counts = wide_int_load(crowd->units.wall_count + agents->first) & ~buried;
    wide_int ids = wide_int_load((const int32_t *)crowd->units.id + agents->first);
    around->in_wall = buried;
    const ty_obstacle *walls = crowd->walls;
    ty_obstacle copies[TY_LANES][CROWD_MAX_WALLS];
    if (wide_mask_bits(wide_int_less(wide_int_all(0), counts) &
                       ~wide_int_less(ids, wide_int_all(CROWD_MAX_KEPT)))) {
        for (int lane = 0; lane < TY_LANES; lane++) {
            if (crowd->units.wall_count[agents->first + lane] > 0) {
                ty_crowd_copy_walls(crowd, agents->first + lane, copies[lane]);
            }
        }
        walls = copies[0];
        ids = wide_lane_numbers();
    }
    int added = 0;
    wide_int has_wall;
    for (int row = 0; wide_mask_bits(has_wall = wide_int_less(wide_int_all(row), counts)); row++) {
        // Units with no more walls read the first wall of one that has.
        int32_t offsets[TY_LANES];
        wide_int_store(offsets, ids * (CROWD_MAX_WALLS * floats));
        wide_int spare = wide_int_all(offsets[__builtin_ctz(wide_mask_bits(has_wall))]);
        wide_int_store(offsets,
                       wide_int_select(has_wall, wide_int_load(offsets) + row * floats, spare));
        added += walls_add(agents, (const float *)walls, offsets, has_wall, around, &limits[added]);
    }
    around->penetrating |= around->in_wall;
    return added;
}

/// Flags the units that need a new leg after a move, and returns those that are waiting for one.
static inline wide_int walls_ask_for_legs(const ty_crowd *crowd, const crowd_agents *agents,
                                          const crowd_neighbourhood *around, wide2 move,
                                          wide_int trying) {
    const crowd_columns *units = &crowd->units;
    const crowd_path *path = &agents->path;
    wide2 exit = wide2_load(units->exit_x, units->exit_z, agents->first);
    wide_int passed = wide_below(wide2_dot(wide2_sub(path->to_goal, move), exit), 0) |
                      wide_less(path->distance, agents->stride * 0.5f);
    wide_int escaping = wide_int_is(path->course, MAP_COURSE_ESCAPE);
    wide_int clock = wide_int_load((const int32_t *)units->id + agents->first) +
                     (int32_t)(crowd->run.substeps % (uint32_t)WALL_CHECK_PERIOD);
    wide_int period = wide_int_select(around->walled | escaping, wide_int_all(WALL_BLOCKED_PERIOD),
                                      wide_int_all(WALL_CHECK_PERIOD));
    wide_int due = (wide_int_is(clock & (period - 1), 0) & trying) |
                   (passed & (wide_int_is(path->course, MAP_COURSE_VIA) | escaping) &
                    wide_above(agents->self.stuck_timer, 0));
    wide_int flags = wide_int_load(units->flags + agents->first) | (due & CROWD_LEG_DUE);
    wide_int_store(units->flags + agents->first, flags);
    return ~wide_int_is(flags & (CROWD_UNROUTED | CROWD_LEG_DUE), 0);
}

#endif
