// How walls limit a unit's move, and when a unit needs the next leg of its route.
#ifndef TILTYARD_ARMY_CROWD_WALLS_H
#define TILTYARD_ARMY_CROWD_WALLS_H

#include "army/crowd/avoidance.h"

_Static_assert(sizeof(ty_obstacle) == 5 * sizeof(float), "walls are gathered as five floats");

/// A wall, as seen from a unit.
typedef struct walls_sighting {
    wide2 normal; // Toward the wall.
    wide gap;     // Between it and the unit's body.
} walls_sighting;

/// Measures one wall of each unit in `has_wall`, at these offsets in floats.
static inline walls_sighting walls_measure(const crowd_state *self, const float *walls,
                                           const int32_t *offsets, wide_int has_wall) {
    wide_fields ends = wide_gather_fields(walls, offsets);
    wide radius = wide_gather_fields(walls + 1, offsets).field[3];
    wide2 from = {ends.field[0], ends.field[1]};
    wide2 offset = wide2_sub(from, self->position),
          span = wide2_sub((wide2){ends.field[2], ends.field[3]}, from);
    wide share = wide_saturate(-wide2_dot(offset, span) / (wide2_dot(span, span) + WIDE2_TINY));
    wide2 between = wide2_mul_add(offset, span, share);
    wide distance = wide2_length(between);
    wide2 normal = wide2_scale(between, 1.0f / (distance + WIDE2_TINY));
    // A unit on the very line of a wall leaves by its open side.
    wide_int on_line = wide_below(distance, AVOID_SAME_POINT);
    if (wide_mask_bits(on_line)) {
        wide2 inward = wide2_sub(wide2_all((ty_vec2){AVOID_SAME_POINT, 0}), wide2_right(span));
        normal = wide2_select(on_line, wide2_normalize(inward), normal);
    }
    return (walls_sighting){
        normal, wide_select(has_wall, distance - self->radius - radius, wide_all(CROWD_FAR))};
}

/// Adds a wall's push. Returns whether it is near enough to limit a move, and if so sets `limit`.
static inline bool walls_add(const crowd_agents *agents, walls_sighting wall,
                             crowd_neighbourhood *around, crowd_limit *limit) {
    wide_int near = wide_less(wall.gap, agents->stride * 2);
    if (!wide_mask_bits(near)) {
        return false;
    }
    wide depth = wide_min(wall.gap + agents->self.radius * BODY_SLOP, wide_all(0));
    around->push = wide2_mul_add(around->push, wall.normal, depth);
    around->in_wall |= wide_less(wall.gap, agents->self.radius * -BODY_PENETRATION);
    around->walled |= near & wide_above(wide2_dot(wall.normal, agents->heading), WALL_IN_THE_WAY);
    wide room = wide_select(near, wide_positive(wall.gap), wide_all(CROWD_FAR));
    *limit = (crowd_limit){wall.normal, room, room};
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
    walls_sighting seen[CROWD_MAX_WALLS];
    int added = 0;
    wide_int has_wall;
    for (int row = 0; wide_mask_bits(has_wall = wide_int_less(wide_int_all(row), counts)); row++) {
        // Units with no more walls read the first wall of one that has.
        int32_t offsets[TY_LANES];
        wide_int_store(offsets, ids * (CROWD_MAX_WALLS * floats));
        wide_int spare = wide_int_all(offsets[__builtin_ctz(wide_mask_bits(has_wall))]);
        wide_int_store(offsets,
                       wide_int_select(has_wall, wide_int_load(offsets) + row * floats, spare));
        walls_sighting wall = seen[row] =
            walls_measure(&agents->self, (const float *)walls, offsets, has_wall);
        added += walls_add(agents, wall, around, &limits[added]);
        for (int other = 0; other < row; other++) {
            around->confined |=
                wide_below(wide2_dot(wall.normal, seen[other].normal), NARROWS_OPPOSITE) &
                wide_less(wall.gap + seen[other].gap, agents->self.radius * NARROWS_ROOM);
        }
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
    wide2 crossing = wide2_load(units->crossing_x, units->crossing_z, agents->first);
    wide_int passed = wide_below(wide2_dot(wide2_sub(path->to_goal, move), crossing), 0) |
                      wide_less(path->distance, agents->stride * 0.5f);
    wide_int escaping = wide_int_is(path->course, MAP_COURSE_ESCAPE);
    wide_int clock = wide_int_load((const int32_t *)units->id + agents->first) +
                     (int32_t)(crowd->run.substeps % (uint32_t)WALL_OPEN_PERIOD);
    wide_int in_open = wide_int_is(wide_int_load(units->wall_count + agents->first), 0) &
                       wide_less(agents->stride * WALK_BRISK, wide2_dot(move, agents->heading));
    wide_int period = wide_int_select(
        around->walled | escaping, wide_int_all(WALL_BLOCKED_PERIOD),
        wide_int_select(in_open, wide_int_all(WALL_OPEN_PERIOD), wide_int_all(WALL_CHECK_PERIOD)));
    wide_int due = (wide_int_is(clock & (period - 1), 0) & trying) |
                   (passed & (wide_int_is(path->course, MAP_COURSE_VIA) | escaping) &
                    wide_above(agents->self.stuck_countdown, 0));
    crowd_set_flag(crowd, agents->first, due, CROWD_LEG_DUE);
    return crowd_flagged(crowd, agents->first, CROWD_UNROUTED | CROWD_LEG_DUE);
}

#endif
