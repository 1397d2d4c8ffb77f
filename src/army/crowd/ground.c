// What a crowd takes from its map: edits, the speed of the ground, and the walls near each unit.
//
// A unit keeps the few walls nearest to its anchor, the place where it last asked the map, and asks
// again only when it has left the anchor by more than its slack. In a queue or in the open that is
// seldom.
#include "army/crowd/state.h"
#include "army/crowd/tuning.h"
#include "tiltyard/math.h"

#include <string.h>

/// A unit keeps the walls within this many radii. In the open it looks this far for the first.
static const float GROUND_RANGE = 8.0f;
static const float GROUND_OPEN_RANGE = 64.0f;
/// Walls within this many radii can limit its next move.
static const float GROUND_TOUCH = 1.6f;

static float ground_distance_to_box(map_box box, ty_vec2 point) {
    ty_vec2 inside = {ty_clamp(point.x, box.min.x, box.max.x),
                      ty_clamp(point.y, box.min.y, box.max.y)};
    return ty_vec2_distance(point, inside);
}

void ty_crowd_survey_map(ty_crowd *crowd) {
    crowd->map_edits = ty_map_cells(crowd->map).edits;
    crowd->run.loaded_edit = (map_changes){0};
    crowd->has.walls = crowd->def.map || crowd->obstacle_count > 0;
}

map_changes ty_crowd_unnoticed_edit(const ty_crowd *crowd) {
    map_changes loaded = crowd->run.loaded_edit;
    return crowd->map ? ty_map_changes_since(crowd->map, crowd->map_edits, loaded) : loaded;
}

void ty_crowd_notice_edits(ty_crowd *crowd) {
    map_changes edit = ty_crowd_unnoticed_edit(crowd);
    if (edit.count == 0) {
        return;
    }
    map_box box = edit.box;
    ty_crowd_survey_map(crowd);
    if (!crowd->has.walls) {
        ty_router_reset(crowd->router, crowd->map);
        crowd->run.toll_count = crowd->run.next_routed = 0;
    }
    const crowd_columns *units = &crowd->units;
    for (int index = 0; index < crowd->count; index++) {
        ty_vec2 anchor = {units->anchor_x[index], units->anchor_z[index]};
        float radius = units->radius[index], distance = ground_distance_to_box(box, anchor);
        units->slack[index] =
            distance > radius * (GROUND_RANGE + 1)
                ? fminf(units->slack[index], distance - radius * (1 + NARROWS_ROOM))
                : 0;
        units->slowdown[index] = 0;
        bool touched = ground_distance_to_box(box, crowd_position(crowd, index)) <= radius;
        units->leg_status[index] = units->leg_status[index] ? CROWD_LEG_OUTDATED : CROWD_LEG_NONE;
        if (touched || !crowd->has.walls ||
            (units->state[index] != TY_UNIT_MOVING && units->state[index] != TY_UNIT_ARRIVED)) {
            ty_crowd_forget_route(crowd, index);
            ty_crowd_wake(crowd, index);
        } else if (units->state[index] == TY_UNIT_MOVING) {
            units->flags[index] |= CROWD_LEG_DUE;
        }
    }
    crowd->run.stale_states = crowd->count;
}

ty_status ty_crowd_set_obstacles(ty_crowd *crowd, const ty_obstacle *obstacles, int count) {
    if (!crowd || count < 0 || (count > 0 && !obstacles)) {
        return ty_fail(TY_ERROR_ARGUMENT, "setting obstacles needs a crowd, a list and its count");
    }
    if (count > crowd->def.obstacle_capacity) {
        return ty_fail(TY_ERROR_FULL,
                       crowd->def.map
                           ? "a crowd with a map takes its obstacles from that map"
                           : "there are more obstacles than the def's obstacle_capacity");
    }
    if (crowd->def.obstacle_capacity == 0) {
        return ty_ok();
    }
    ty_status status = ty_map_replace_obstacles(crowd->map, obstacles, count);
    if (!status.error) {
        for (int i = 0; i < count; i++) {
            crowd->obstacles[i] = obstacles[i];
        }
        crowd->obstacle_count = count;
        ty_crowd_notice_edits(crowd);
    }
    return status;
}

/// Writes the walls near a unit's anchor, nearest first, and one more if there is one.
static int ground_find_walls(const ty_crowd *crowd, int index, ty_obstacle *walls) {
    ty_vec2 anchor = {crowd->units.anchor_x[index], crowd->units.anchor_z[index]};
    return ty_map_walls_near(crowd->map, anchor, crowd->units.radius[index] * GROUND_RANGE, walls,
                             CROWD_MAX_WALLS + 1);
}

void ty_crowd_copy_walls(const ty_crowd *crowd, int index, ty_obstacle *walls) {
    ty_obstacle found[CROWD_MAX_WALLS + 1] = {0};
    const ty_obstacle *from = found;
    if (crowd->units.id[index] < CROWD_MAX_KEPT) {
        from = crowd->walls + (size_t)crowd->units.id[index] * CROWD_MAX_WALLS;
    } else {
        ground_find_walls(crowd, index, found);
    }
    memcpy(walls, from, (size_t)crowd->units.wall_count[index] * sizeof *walls);
}

/// Keeps the walls near a unit's anchor, and returns how far it may go from there.
static float ground_keep_walls(const ty_crowd *crowd, int index) {
    const crowd_columns *units = &crowd->units;
    ty_vec2 anchor = {units->anchor_x[index], units->anchor_z[index]};
    float radius = units->radius[index], slack = radius * (GROUND_RANGE - 1 - NARROWS_ROOM);
    ty_obstacle near[CROWD_MAX_WALLS + 1];
    int count = ground_find_walls(crowd, index, near);
    if (count > CROWD_MAX_WALLS) {
        ty_obstacle dropped = near[--count];
        ty_vec2 span = ty_vec2_sub(dropped.to, dropped.from),
                offset = ty_vec2_sub(anchor, dropped.from);
        // A circle's share is 0/0, which the clamp turns into 0.
        float share = ty_clamp(ty_vec2_dot(offset, span) / ty_vec2_dot(span, span), 0, 1);
        float distance = ty_vec2_distance(offset, ty_vec2_scale(span, share)) - dropped.radius;
        slack = ty_clamp(distance - radius * GROUND_TOUCH, 0, slack);
    }
    units->wall_count[index] = count;
    if (units->id[index] < CROWD_MAX_KEPT) {
        memcpy(crowd->walls + (size_t)units->id[index] * CROWD_MAX_WALLS, near,
               (size_t)count * sizeof *near);
    }
    return slack;
}

static void ground_move_anchor(const ty_crowd *crowd, int index) {
    const crowd_columns *units = &crowd->units;
    float radius = units->radius[index], clearance = 0;
    units->anchor_x[index] = units->x[index];
    units->anchor_z[index] = units->z[index];
    if (units->wall_count[index] == 0) {
        clearance =
            ty_map_clearance(crowd->map, crowd_position(crowd, index), radius * GROUND_OPEN_RANGE);
    }
    // The margin over the range is for rounding, and for round walls that the map sees as polygons.
    units->slack[index] = clearance > radius * (GROUND_RANGE + 1)
                              ? clearance - radius * (1 + NARROWS_ROOM)
                              : ground_keep_walls(crowd, index);
}

static bool ground_is_off_anchor(const crowd_columns *units, int index) {
    float x = units->x[index] - units->anchor_x[index],
          z = units->z[index] - units->anchor_z[index];
    return x * x + z * z >= units->slack[index] * units->slack[index];
}

void ty_crowd_feel_ground(void *job, int chunk) {
    const ty_crowd *crowd = job;
    const crowd_columns *units = &crowd->units;
    bool is_slow = ty_map_has_slow_ground(crowd->map);
    int end = (chunk + 1) * CROWD_CHUNK < crowd->count ? (chunk + 1) * CROWD_CHUNK : crowd->count;
    for (int first = chunk * CROWD_CHUNK; first < end; first += CROWD_BLOCK) {
        int last = first + CROWD_BLOCK < end ? first + CROWD_BLOCK : end;
        for (int index = first; crowd->run.walls_lost && index < last; index++) {
            if (units->wall_count[index] > 0 && units->slack[index] > 0) {
                ground_keep_walls(crowd, index);
            }
        }
        if (!crowd->blocks[first / CROWD_BLOCK].awake) {
            continue;
        }
        int off = 0;
        for (int lane = 0; lane < CROWD_BLOCK; lane++) {
            off |= ground_is_off_anchor(units, first + lane);
        }
        for (int index = first; (off || is_slow) && index < last; index++) {
            if (ground_is_off_anchor(units, index)) {
                ground_move_anchor(crowd, index);
            }
            // One that is walking out of a blocked cell does so at full speed.
            float speed = is_slow ? ty_map_speed(crowd->map, crowd_position(crowd, index)) : 1;
            units->slowdown[index] = speed > 0 ? 1 - speed : 0;
        }
    }
}
