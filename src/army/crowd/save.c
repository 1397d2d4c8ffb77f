// Describes a crowd's state for saving, loading and hashing (see base/save.h).
//
// Neighbour states and lists are not saved: the next substep makes them again, the lists from the
// saved positions at which they were made. Nor is any count of the map's edits, so a crowd that has
// been cleared hashes as a new one does.
#include "base/save.h"
#include "army/crowd/state.h"
#include "army/crowd/tuning.h"
#include "map/geometry.h"
#include "tiltyard/hash.h"

enum {
    SAVE_REVISION = 4,
    SAVE_LASTING_FLAGS =
        CROWD_HOLDING | CROWD_BY_VELOCITY | CROWD_KNOCKED_BACK | CROWD_ENGAGED | CROWD_ARRIVAL_DUE,
};

#define SAVE_COLUMN(name, range) TY_SAVE_ARRAY(archive, #name, crowd->units.name, count, range)
#define SAVE_RUN(name, range) TY_SAVE_VALUE(archive, #name, crowd->run.name, range)
/// The members of each leg from `first` to `last`, as one field, since each field takes a pass.
#define SAVE_LEG(first, last, kind, range)                                                         \
    ty_save_field(                                                                                 \
        archive,                                                                                   \
        &(ty_field){#first, kind,                                                                  \
                    offsetof(map_leg, last) + sizeof crowd->legs->last - offsetof(map_leg, first), \
                    crowd->legs, offsetof(map_leg, first), sizeof *crowd->legs, count, range,      \
                    .order = crowd->table.handles, .where = &kept})

/// A steered unit's slot may lie beyond the world's edge, and so may a corner's berth.
#define SAVE_NEAR_WORLD TY_RANGE(-4 * TY_WORLD_LIMIT, 4 * TY_WORLD_LIMIT)
#define SAVE_DIRECTION TY_RANGE(-1.01, 1.01)
#define SAVE_LARGE TY_RANGE(-1e10, 1e10)

/// Generations are left out of a hash, and so are free indices that will be given out in order.
static ty_saved_handles save_handles(ty_archive *archive, ty_crowd *crowd) {
    ty_handle_table *table = &crowd->table;
    if (archive->pass != TY_SAVE_HASH) {
        return ty_save_handles(archive, "handles", table);
    }
    TY_SAVE_ARRAY(archive, "ids", crowd->units.id, crowd->count, TY_RANGE_ANY);
    for (int dense = crowd->count; dense < table->issued; dense++) {
        uint32_t pair[] = {(uint32_t)dense, table->handles[dense].index};
        archive->hash =
            pair[0] == pair[1] ? archive->hash : ty_hash(archive->hash, pair, sizeof pair);
    }
    return (ty_saved_handles){.count = crowd->count};
}

static void save_units(ty_archive *archive, ty_crowd *crowd, int count) {
    const ty_range velocity = TY_RANGE(-2 * TY_UNIT_MAX_SPEED, 2 * TY_UNIT_MAX_SPEED);
    SAVE_COLUMN(x, TY_RANGE_WORLD);
    SAVE_COLUMN(z, TY_RANGE_WORLD);
    SAVE_COLUMN(velocity_x, velocity);
    SAVE_COLUMN(velocity_z, velocity);
    SAVE_COLUMN(facing_x, SAVE_DIRECTION);
    SAVE_COLUMN(facing_z, SAVE_DIRECTION);
    SAVE_COLUMN(slot_x, SAVE_NEAR_WORLD);
    SAVE_COLUMN(slot_z, SAVE_NEAR_WORLD);
    SAVE_COLUMN(slot_facing_x, SAVE_DIRECTION);
    SAVE_COLUMN(slot_facing_z, SAVE_DIRECTION);
    SAVE_COLUMN(radius, TY_RANGE(TY_UNIT_MIN_RADIUS, TY_UNIT_MAX_RADIUS));
    SAVE_COLUMN(speed, TY_RANGE(FLT_TRUE_MIN, TY_UNIT_MAX_SPEED));
    SAVE_COLUMN(mass, TY_RANGE(TY_UNIT_MIN_MASS, TY_UNIT_MAX_MASS));
    SAVE_COLUMN(acceleration, TY_RANGE(0, FLT_MAX));
    SAVE_COLUMN(team, TY_RANGE_ANY);
    SAVE_COLUMN(tag, TY_RANGE_ANY);
    SAVE_COLUMN(flags, TY_RANGE(0, INT32_MAX));
    SAVE_COLUMN(state, TY_RANGE(TY_UNIT_MOVING, TY_UNIT_UNREACHABLE));
}

/// Returns whether the crowd has walls once it is loaded.
static bool save_obstacles(ty_archive *archive, ty_crowd *crowd) {
    ty_obstacle old[TY_OBSTACLE_LIMIT] = {0}, *obstacles = crowd->obstacles;
    int old_count = crowd->obstacle_count;
    if (archive->pass == TY_SAVE_LOAD && old_count > 0) {
        memcpy(old, obstacles, (size_t)old_count * sizeof *old);
    }
    int count =
        ty_save_count(archive, "obstacles", &crowd->obstacle_count, crowd->def.obstacle_capacity);
    TY_SAVE_MEMBER(archive, "obstacle_from", obstacles, from, count, TY_RANGE_WORLD);
    TY_SAVE_MEMBER(archive, "obstacle_to", obstacles, to, count, TY_RANGE_WORLD);
    TY_SAVE_MEMBER(archive, "obstacle_radius", obstacles, radius, count,
                   TY_RANGE(0, TY_WORLD_LIMIT));
    if (archive->pass == TY_SAVE_LOAD && crowd->map) {
        bool same = count == old_count;
        for (int i = 0; same && i < count; i++) {
            same = ty_vec2_equal(old[i].from, obstacles[i].from) &&
                   ty_vec2_equal(old[i].to, obstacles[i].to) &&
                   old[i].radius == obstacles[i].radius;
        }
        // Only a forged save has obstacles that do not fit a map of their own count.
        if (!same && ty_map_replace_obstacles(crowd->map, obstacles, count).error) {
            crowd->obstacle_count = count = 0;
            ty_map_clear(crowd->map);
        }
        ty_crowd_survey_map(crowd);
        ty_router_reset(crowd->router, crowd->map);
    }
    return crowd->def.map || count > 0;
}

static void save_steering(ty_archive *archive, ty_crowd *crowd, int count) {
    const ty_range counter = TY_RANGE(0, 1 << 30);
    int blocks = ty_divide_up(count, CROWD_BLOCK);
    SAVE_COLUMN(time_left, TY_RANGE(0, INFINITY));
    SAVE_COLUMN(best_distance, SAVE_LARGE);
    SAVE_COLUMN(setbacks, SAVE_LARGE);
    SAVE_COLUMN(stuck_countdown, TY_RANGE(0, 1e10));
    SAVE_COLUMN(blocked_time, SAVE_LARGE);
    SAVE_COLUMN(pressure, TY_RANGE(0, 1e10));
    SAVE_COLUMN(support, TY_RANGE(0, 1e16));
    SAVE_COLUMN(listed_x, TY_RANGE_WORLD);
    SAVE_COLUMN(listed_z, TY_RANGE_WORLD);
    TY_SAVE_MEMBER(archive, "block_moving", crowd->blocks, moving, blocks, TY_RANGE_ANY);
    TY_SAVE_MEMBER(archive, "block_listed", crowd->blocks, listed_moving, blocks, TY_RANGE_ANY);
    SAVE_RUN(way_opened, TY_RANGE_ANY);
    SAVE_RUN(lists_stale, TY_RANGE_ANY);
    SAVE_RUN(moving, TY_RANGE_ANY);
    SAVE_RUN(drift, SAVE_LARGE);
    SAVE_RUN(list_age, counter);
    SAVE_RUN(sort_age, counter);
    SAVE_RUN(unsorted, counter);
    SAVE_RUN(retry_arrivals, counter);
    SAVE_RUN(substeps, TY_RANGE_ANY);
    SAVE_RUN(common_move, TY_RANGE_WORLD);
}

static void save_legs(ty_archive *archive, ty_crowd *crowd, ty_saved_handles handles) {
    int count = handles.count;
    ty_column kept = SAVE_COLUMN(leg_status, TY_RANGE(CROWD_LEG_NONE, CROWD_LEG_CURRENT));
    for (int i = 0; ty_save_checking(archive) && i < count; i++) {
        ty_save_require(archive, !ty_column_int(kept, i) ||
                                     ty_column_int(handles.indices, i) < CROWD_MAX_KEPT);
    }
    const double extent = (double)(TY_WORLD_LIMIT * MAP_UNITS_PER_METRE);
    SAVE_LEG(via, corner, TY_VALUE_FLOAT, SAVE_NEAR_WORLD);
    SAVE_LEG(width, width, TY_VALUE_FLOAT, SAVE_LARGE);
    SAVE_LEG(gate, gate, TY_VALUE_FLOAT, SAVE_NEAR_WORLD);
    SAVE_LEG(cut_off, cut_off, TY_VALUE_BOOL, TY_RANGE_ANY);
    SAVE_LEG(corridor.goal, corridor.end, TY_VALUE_FLOAT, SAVE_NEAR_WORLD);
    SAVE_LEG(corridor.start, corridor.start, TY_VALUE_I32, TY_RANGE(-extent, extent));
    SAVE_LEG(corridor.turns, corridor.turns, TY_VALUE_I32, TY_RANGE_ANY);
    SAVE_LEG(corridor.first, corridor.count, TY_VALUE_I32, TY_RANGE(0, 256));
    SAVE_LEG(corridor.length, corridor.length, TY_VALUE_FLOAT, SAVE_LARGE);
}

static void save_routes(ty_archive *archive, ty_crowd *crowd, ty_saved_handles handles) {
    int count = handles.count;
    SAVE_COLUMN(course, TY_RANGE(MAP_COURSE_DIRECT, CROWD_COURSE_WAIT));
    SAVE_COLUMN(via_x, SAVE_NEAR_WORLD);
    SAVE_COLUMN(via_z, SAVE_NEAR_WORLD);
    SAVE_COLUMN(crossing_x, SAVE_DIRECTION);
    SAVE_COLUMN(crossing_z, SAVE_DIRECTION);
    SAVE_COLUMN(stream_x, SAVE_DIRECTION);
    SAVE_COLUMN(stream_z, SAVE_DIRECTION);
    SAVE_COLUMN(beyond, SAVE_LARGE);
    SAVE_COLUMN(claim, TY_RANGE(0, 1e10));
    SAVE_COLUMN(yield_time, TY_RANGE(0, NARROWS_YIELD));
    SAVE_COLUMN(cornered_time, TY_RANGE(0, DEAD_END_MAX_WAIT));
    SAVE_COLUMN(back_out_time, TY_RANGE(0, DEAD_END_MAX_WAIT));
    SAVE_COLUMN(slowdown, TY_RANGE(0, 0.999));
    SAVE_COLUMN(anchor_x, TY_RANGE_WORLD);
    SAVE_COLUMN(anchor_z, TY_RANGE_WORLD);
    SAVE_COLUMN(slack, TY_RANGE(0, TY_WORLD_LIMIT));
    SAVE_COLUMN(wall_count, TY_RANGE(0, CROWD_MAX_WALLS));
    SAVE_RUN(next_routed, TY_RANGE(0, TY_CROWD_LIMIT));
    save_legs(archive, crowd, handles);

    int tolls = ty_save_count(archive, "toll_count", &crowd->run.toll_count, MAP_MAX_TOLLS);
    TY_SAVE_MEMBER(archive, "toll_at", crowd->run.tolls, at, tolls, SAVE_NEAR_WORLD);
    TY_SAVE_MEMBER(archive, "toll_metres", crowd->run.tolls, metres, tolls, TY_RANGE(0, 1e10));

    map_changes edit = ty_crowd_unnoticed_edit(crowd);
    TY_SAVE_VALUE(archive, "edits", edit.count, TY_RANGE_ANY);
    TY_SAVE_VALUE(archive, "edit_min", edit.box.min, SAVE_LARGE);
    TY_SAVE_VALUE(archive, "edit_max", edit.box.max, SAVE_LARGE);
    if (archive->pass == TY_SAVE_LOAD) {
        crowd->run.loaded_edit = edit;
        ty_router_set_tolls(crowd->router, crowd->run.tolls, tolls);
    }
    uint64_t outer = ty_save_enter(archive, "router", 0);
    ty_router_describe(archive, crowd->router);
    archive->scope = outer;
}

/// Empties all that the fields which follow will not fill.
static void save_begin_load(ty_crowd *crowd, int count) {
    crowd->count = count;
    crowd->run = (crowd_run){0};
    crowd->departures++;
    crowd->body_changes++;
    for (int column = 0; column < crowd_column_count(crowd); column++) {
        memset(crowd->units.all[column], 0, (size_t)count * sizeof(float));
    }
    memset(crowd->company_of, 0, (size_t)crowd->table.issued * sizeof *crowd->company_of);
    for (int index = 0; index < count; index++) {
        crowd->units.id[index] = crowd->table.handles[index].index;
    }
}

/// `is_exact` is whether the save had all that steers the crowd as it is now.
static void save_end_load(ty_crowd *crowd, bool is_exact) {
    for (int block = 0; block * CROWD_BLOCK < crowd->count; block++) {
        crowd->blocks[block].awake = false;
        crowd->blocks[block].events_due = true;
    }
    int32_t kept = !is_exact          ? SAVE_LASTING_FLAGS
                   : crowd->has.walls ? CROWD_ALL_FLAGS
                                      : CROWD_UNROUTED - 1;
    for (int index = 0; index < crowd->count; index++) {
        crowd->units.flags[index] &= kept;
        crowd->units.previous_x[index] = crowd->units.x[index];
        crowd->units.previous_z[index] = crowd->units.z[index];
        if (!is_exact) {
            ty_crowd_forget_route(crowd, index);
            ty_crowd_wake(crowd, index);
        }
    }
    crowd->run.lists_stale |= !is_exact;
    crowd->run.lists_lost = crowd->run.walls_lost = true;
    crowd->run.bounds_stale = crowd->run.events_due = true;
}

static void describe_crowd(ty_archive *archive, void *object) {
    ty_crowd *crowd = object;
    ty_saved_handles handles = save_handles(archive, crowd);
    int count = handles.count;
    if (archive->pass == TY_SAVE_LOAD) {
        save_begin_load(crowd, count);
    }
    save_units(archive, crowd, count);
    bool has_walls = save_obstacles(archive, crowd), had_walls = has_walls;
    bool is_exact =
        ty_save_internals(archive, SAVE_REVISION) &&
        (TY_SAVE_VALUE(archive, "has_walls", had_walls, TY_RANGE_ANY) != 0) == has_walls;
    if (is_exact) {
        save_steering(archive, crowd, count);
    }
    if (is_exact && has_walls) {
        save_routes(archive, crowd, handles);
    }
    if (archive->pass == TY_SAVE_LOAD) {
        save_end_load(crowd, is_exact);
    }
}

TY_DEFINE_SAVE(crowd, "crowd", 1)
