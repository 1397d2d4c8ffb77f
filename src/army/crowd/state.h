// Everything inside a crowd. Start with step.c, which explains how the parts fit.
//
// Units are stored as a structure of arrays, sorted now and then so that units near each other on
// the ground are near in memory. `index` is a unit's dense index in those columns, and changes;
// `id` is its handle's index, and does not. Eight units in a row are a SIMD block, which sleeps,
// wakes and holds its neighbour lists as one, whatever the real SIMD width. A chunk of blocks is
// one thread's task.
#ifndef TILTYARD_ARMY_CROWD_STATE_H
#define TILTYARD_ARMY_CROWD_STATE_H

#include "army/crowd/grid.h"
#include "army/query/tree.h"
#include "base/handle_table.h"
#include "base/lanes.h"
#include "map/router.h"
#include "tiltyard/crowd.h"

#include <stdatomic.h>

enum {
    CROWD_BLOCK = TY_MAX_LANES,
    CROWD_CHUNK_BLOCKS = 128,
    CROWD_CHUNK = CROWD_BLOCK * CROWD_CHUNK_BLOCKS,
    CROWD_LIST_ROOM = 12,      // Neighbours for each unit, as a mean over its chunk.
    CROWD_MAX_NEIGHBOURS = 96, // For any one unit; the nearest are kept.
    CROWD_STATE_FLOATS = 12,   // The size of a crowd_state.
    CROWD_MAX_WALLS = 6,       // For any one unit; the nearest are kept.
    // Only units with ids below this keep their legs and walls, so that the memory for those has a
    // bound. The rest ask the map more often.
    CROWD_MAX_KEPT = 1 << 17,
    CROWD_COLUMNS = 48,
    CROWD_OPEN_COLUMNS = 30, // Those that a crowd needs on open ground.
};

/// A length beyond any in the world, whose square is still finite.
#define CROWD_FAR MAP_FAR
/// Two units are neighbours while the gap between them is under this many of the smaller's radii.
#define CROWD_LIST_MARGIN 1.3f
/// The farthest that any unit walks in a substep, in radii of the smallest unit.
#define CROWD_MAX_STRIDE 0.25f
/// A unit that is pushed along moves at up to this many times its speed.
#define CROWD_MAX_OVERSPEED 1.2f
/// A full stuck countdown, in the tuning's unit of time: radii walked at full speed.
#define CROWD_FULL_COUNTDOWN 25.0f
/// A step shorter than this, in seconds, moves nobody.
#define CROWD_MIN_STEP 1e-9f

/// The bits of a unit's flags. Saves hold them, so their values must not change.
enum {
    CROWD_HOLDING = 1, // See ty_crowd_hold.
    /// ty_crowd_steer gave it a velocity. Its slot rides ahead of it by one second of that.
    CROWD_BY_VELOCITY = 2,
    CROWD_KNOCKED_BACK = 4,    // ty_crowd_push gave it a velocity, which it has yet to lose.
    CROWD_ENGAGED = 8,         // It has touched an enemy, and has not been clear of all since.
    CROWD_CONTACT_DUE = 16,    // That touch is yet to be reported.
    CROWD_ARRIVAL_DUE = 32,    // It has been sent to a slot, and its arrival is yet to be reported.
    CROWD_LOSING_GROUND = 64,  // A heavier enemy is forcing back it or the friend in front of it.
    CROWD_UNROUTED = 128,      // It has a new slot, and waits for its first leg.
    CROWD_LEG_DUE = 256,       // It waits for its next leg.
    CROWD_DETOUR_DUE = 512,    // That leg is to come from a fresh search, which allows for queues.
    CROWD_CUT_OFF = 1024,      // Its slot is out of reach, and its route ends as near as can be.
    CROWD_BURIED = 2048,       // Its centre is inside a wall.
    CROWD_NEAR_NARROWS = 4096, // Its leg leads through a nearby gate that is too narrow for two.
    CROWD_ALL_FLAGS = 8191,
};

/// A course beside those of map_course: the unit waits outside a dead end (see dead_ends.h).
enum {
    CROWD_COURSE_WAIT = MAP_COURSE_UNKNOWN + 1
};

/// The status of a unit's item in the crowd's `legs`.
enum {
    CROWD_LEG_NONE,     // The item is not set.
    CROWD_LEG_OUTDATED, // The map has changed since, so its corridor is of no use.
    CROWD_LEG_CURRENT,
};

/// One array for each of a unit's values, by dense index. Every item takes four bytes. Times are in
/// tuning.h's unit, unless they are said to be seconds.
typedef union crowd_columns {
    struct {
        float *x, *z, *previous_x, *previous_z;
        float *velocity_x, *velocity_z;
        float *facing_x, *facing_z;
        float *slot_x, *slot_z;
        float *slot_facing_x, *slot_facing_z; // The facing to take on arrival, or zero for any.
        float *radius, *speed, *mass, *acceleration;
        int32_t *team;
        uint32_t *tag;
        int32_t *flags;
        float *support;       // The weight that friends behind it add to its own: see contact.h.
        float *time_left;     // Seconds in which to arrive, for a unit that keeps pace with others.
        float *best_distance; // The least that it has had left to walk, to measure progress by.
        float *setbacks;      // How often `best_distance` was reset because its route grew longer.
        float *stuck_countdown; // Time until it gives up. Progress refills it: see stuck.h.
        float *blocked_time;    // Time lost behind neighbours whose slots overlap its own.
        float *pressure;        // How crushed it is: see avoidance.h.
        int32_t *state;         // A ty_unit_state.
        uint32_t *id;
        float *listed_x, *listed_z; // Its position when the neighbour lists were made.

        // The rest are null in a crowd with no map and no room for obstacles. First comes what
        // steering needs of the unit's leg, which is the next straight part of its route.
        int32_t *course;                // What the leg leads to: a map_course or CROWD_COURSE_WAIT.
        int32_t *leg_status;            // A CROWD_LEG_ value.
        float *via_x, *via_z;           // Where the leg ends, unless that is the slot.
        float *crossing_x, *crossing_z; // The leg is over once it passes there in this direction.
        float *beyond;                  // The length of the route after the leg, in metres.

        float *stream_x, *stream_z; // The direction of the traffic that it is part of.
        float *claim;               // The strength of its claim to a narrow passage: see narrows.h.
        float *yield_time;          // Time left for which it yields to another's claim.
        float *cornered_time;       // Time that it has been stalled in a dead end: see dead_ends.h.
        float *back_out_time;       // Time left for which it keeps out of that dead end.

        float *slowdown;            // The fraction of its speed that the ground takes.
        float *anchor_x, *anchor_z; // Where it last looked for walls: see ground.c.
        float *slack;               // Metres that it may go from there before it looks again.
        int32_t *wall_count;        // Of its items in the crowd's `walls`.
    };
    void *all[CROWD_COLUMNS];
} crowd_columns;

typedef struct crowd_block {
    int32_t list; // Where its neighbours start: `list_rows` rows, one item for each unit.
    uint8_t list_rows;
    bool listed_moving; // It was moving when the lists were made.
    bool moving;        // One of its units is moving.
    bool awake;         // It has lists, and is stepped.
    bool events_due;    // One of its units may have an event to report.
    atomic_bool nearby; // A moving unit is its neighbour.
} crowd_block;

static inline map_box crowd_box_join(map_box a, map_box b) {
    return (map_box){
        {a.min.x < b.min.x ? a.min.x : b.min.x, a.min.y < b.min.y ? a.min.y : b.min.y},
        {a.max.x > b.max.x ? a.max.x : b.max.x, a.max.y > b.max.y ? a.max.y : b.max.y},
    };
}

/// What a chunk's task keeps and finds.
typedef struct crowd_chunk {
    int list_rows; // Rows of its share of the lists that are taken.
    int blocks_listed;
    bool moving;         // One of its units is moving.
    bool events_due;     // One of its units may have an event to report.
    map_box moves;       // Of the last substep.
    float max_deviation; // Of a move from the crowd's `common_move`, squared.
    float worst_overlap;
} crowd_chunk;

/// What one step hands on to the next. All zero in a new crowd.
typedef struct crowd_run {
    bool bounds_stale;   // Units came, went or changed since ty_crowd_update_bounds.
    bool way_opened;     // Something left that may have been in somebody's way.
    bool lists_stale;    // Units came, went, grew or woke since the neighbour lists were made.
    bool tree_built;     // The queries' tree is up to date. It is not saved.
    bool lists_lost;     // A load has yet to be followed by making the saved crowd's lists again.
    bool walls_lost;     // The same for each unit's nearby walls.
    bool events_due;     // Some unit may have an event to report.
    bool some_idle;      // Not every block was moving when the lists were made.
    bool moving;         // Some unit is moving.
    bool settled;        // Nobody is moving, and previous positions equal the present ones.
    int stale_states;    // Units below this index must publish their states, even if asleep.
    int event_count;     // Of the last step.
    float drift;         // Metres by which two units may have closed since the lists were made.
    int list_age;        // Substeps since the lists were made.
    int sort_age;        // Substeps since the units were sorted.
    int unsorted;        // Units that came or went since the units were sorted.
    int retry_arrivals;  // The count of arrivals at which those who gave up may try again.
    int next_routed;     // The block that is first in line for new legs.
    uint32_t substeps;   // Substeps ever taken.
    ty_vec2 common_move; // The centre of the box round the last substep's moves.
    float dt;            // The length of this substep, in seconds.
    float dither;        // From -1/2 to 1/2: see steer_dither.
    ty_vec2 turn;        // The cosine and sine of the most that a unit turns in this substep.
    map_changes loaded_edit;       // Edits of the map that the saved crowd had yet to notice.
    map_toll tolls[MAP_MAX_TOLLS]; // See queues.c.
    int toll_count;
} crowd_run;

/// What a crowd uses beyond friends on open ground. Steering skips the work for the rest.
typedef struct crowd_features {
    bool walls;    // It has a map with cells or obstacles.
    bool contacts; // There are enemies, or units that hold their ground: see contact.h.
    bool dynamics; // Some unit walks by velocity, is knocked back, or has a limited acceleration.
} crowd_features;

struct ty_crowd {
    ty_crowd_def def;
    void *memory;
    const struct crowd_steering *steering;
    const struct crowd_search *search;

    int count;
    crowd_columns units;
    ty_handle_table table;        // Its handles are in the order of the columns.
    uint32_t *company_of;         // By id: the number of the unit's company, or 0.
    struct ty_company *companies; // The first of a list.
    uint32_t companies_made;
    uint64_t departures;   // Units ever removed or dismissed.
    uint64_t body_changes; // Changes ever made to a speed, radius, team, mass or acceleration.

    float *states;  // Each unit's crowd_state, by dense index; then that of crowd_nobody.
    int32_t *lists; // Neighbour lists, as offsets into `states`.
    crowd_block *blocks;

    crowd_chunk *chunks;
    // The events, grid and tree share memory with `states`, so they last until the next substep.
    ty_unit_event *events;
    crowd_grid grid;
    unit_tree tree; // In the same memory as the grid.

    // All null or zero in a crowd with no map and no room for obstacles.
    ty_map *map;            // The def's, or its own for ty_crowd_set_obstacles.
    uint32_t map_edits;     // The map's count of edits when the crowd last noticed them.
    ty_obstacle *obstacles; // As set on its own map.
    int obstacle_count;
    map_router *router;
    map_leg *legs;      // Each unit's last leg, by id, up to CROWD_MAX_KEPT.
    ty_obstacle *walls; // CROWD_MAX_WALLS for each of those ids.

    // ty_crowd_update_bounds keeps these:
    float min_radius, max_radius, max_speed;
    bool has_knocked_back;
    crowd_features has;
    crowd_run run;
};

/// A job for one chunk. `crowd` is the ty_crowd.
typedef void crowd_task(void *crowd, int chunk);

typedef struct crowd_steering {
    crowd_task *publish; // Writes the neighbour states.
    crowd_task *steer;   // Reads them, and moves the units.
} crowd_steering;
TY_WIDE_DECLARE(crowd_steering, ty_crowd_steering);

typedef struct crowd_search {
    crowd_task *list_moving; // Makes the lists of moving blocks, and marks the idle ones nearby.
    crowd_task *list_nearby; // Makes the lists of the marked blocks.
    crowd_task *measure_overlap;
} crowd_search;
TY_WIDE_DECLARE(crowd_search, ty_crowd_search);

static inline int crowd_column_count(const ty_crowd *crowd) {
    return crowd->map ? CROWD_COLUMNS : CROWD_OPEN_COLUMNS;
}

/// One past the last block of a chunk.
static inline int crowd_chunk_end(const ty_crowd *crowd, int chunk) {
    int blocks = ty_divide_up(crowd->count, CROWD_BLOCK);
    int end = (chunk + 1) * CROWD_CHUNK_BLOCKS;
    return end < blocks ? end : blocks;
}

/// The dense index of a dummy unit, far from all others, that pads neighbour lists.
static inline int crowd_nobody(const ty_crowd *crowd) {
    return ty_divide_up(crowd->def.capacity, CROWD_BLOCK) * CROWD_BLOCK;
}

static inline ty_vec2 crowd_position(const ty_crowd *crowd, int index) {
    return (ty_vec2){crowd->units.x[index], crowd->units.z[index]};
}

static inline ty_vec2 crowd_slot(const ty_crowd *crowd, int index) {
    return (ty_vec2){crowd->units.slot_x[index], crowd->units.slot_z[index]};
}

static inline bool crowd_has_flag(const ty_crowd *crowd, int index, int32_t flag) {
    return (crowd->units.flags[index] & flag) != 0;
}

/// The def that describes a unit as it is now.
static inline ty_unit_def crowd_def_of(const ty_crowd *crowd, int index) {
    const crowd_columns *units = &crowd->units;
    return (ty_unit_def){
        .position = crowd_position(crowd, index),
        .facing = {units->facing_x[index], units->facing_z[index]},
        .radius = units->radius[index],
        .speed = units->speed[index],
        .team = units->team[index],
        .mass = units->mass[index],
        .acceleration = units->acceleration[index],
        .tag = units->tag[index],
    };
}

/// Stores all of a checked def but its position and facing.
static inline void crowd_store_body(ty_crowd *crowd, int index, const ty_unit_def *def) {
    const crowd_columns *units = &crowd->units;
    units->radius[index] = def->radius;
    units->speed[index] = def->speed;
    units->team[index] = def->team;
    units->mass[index] = def->mass;
    units->acceleration[index] = def->acceleration;
    units->tag[index] = def->tag;
}

/// The unit's dense index, or -1 if the handle is stale.
static inline int crowd_index_of(const ty_crowd *crowd, ty_handle unit) {
    return ty_handle_table_find(&crowd->table, unit);
}

/// Checks that the crowd is not null and the unit lives, and gives its dense index.
ty_status ty_crowd_find(const ty_crowd *crowd, ty_handle unit, int *index);

/// Whether the vector is finite and not zero; if so, scales it to length 1.
bool ty_crowd_direction(ty_vec2 *vector);

/// Checks a facing that may be zero, and otherwise scales it to length 1.
ty_status ty_crowd_check_facing(ty_vec2 *facing);

/// Checks a def, scales its facing to length 1 and fills in a mass of zero.
ty_status ty_crowd_check_body(ty_unit_def *def);

/// Writes a new unit from a checked def, and wakes it.
void ty_crowd_put(ty_crowd *crowd, int index, uint32_t id, const ty_unit_def *def);

/// ty_crowd_send for checked values, with `facing` of length 1 or zero.
void ty_crowd_set_slot(ty_crowd *crowd, int index, ty_vec2 slot, ty_vec2 facing);

/// Sets a unit moving, with a full stuck countdown.
void ty_crowd_wake(ty_crowd *crowd, int index);

/// Has a unit walk straight for its slot until it is given a new route. Wake it too.
void ty_crowd_forget_route(ty_crowd *crowd, int index);

static inline void crowd_tally(const ty_crowd *crowd, int index, ty_crowd_census *census) {
    const crowd_columns *units = &crowd->units;
    float x = units->slot_x[index] - units->x[index], z = units->slot_z[index] - units->z[index];
    census->units++;
    census->arrived += x * x + z * z <= TY_ARRIVAL_DISTANCE * TY_ARRIVAL_DISTANCE;
    census->moving += units->state[index] == TY_UNIT_MOVING;
    census->crowded += units->state[index] == TY_UNIT_CROWDED;
    census->unreachable += units->state[index] == TY_UNIT_UNREACHABLE;
}

/// Checks the length of a step.
ty_status ty_crowd_check_step(float dt);

/// Brings the extremes of radius and speed, the features in use and the padding of the last block
/// up to date.
void ty_crowd_update_bounds(ty_crowd *crowd);

/// Sorts the units into the grid, in cells that suit their neighbour search.
void ty_crowd_fill_grid(ty_crowd *crowd);

/// Runs a task for every chunk, on the caller's threads if the crowd is large.
void ty_crowd_for_chunks(ty_crowd *crowd, crowd_task *task);

/// Makes the neighbour lists afresh if the coming substep needs it.
void ty_crowd_refresh_lists(ty_crowd *crowd);

/// Reports the events that are due.
void ty_crowd_collect_events(ty_crowd *crowd);

/// Gives new legs to the units whose turn it is.
void ty_crowd_plan_routes(ty_crowd *crowd);

/// Sets tolls on the gates where units are waiting, and has some of those look for another way.
void ty_crowd_survey_queues(ty_crowd *crowd);

map_changes ty_crowd_unnoticed_edit(const ty_crowd *crowd);

/// Takes the map as it is now, with no edits left to notice.
void ty_crowd_survey_map(ty_crowd *crowd);

/// Wakes and reroutes the units that the map's latest edits may concern.
void ty_crowd_notice_edits(ty_crowd *crowd);

/// Writes the walls that a unit with any has near its anchor, up to CROWD_MAX_WALLS.
void ty_crowd_copy_walls(const ty_crowd *crowd, int index, ty_obstacle *walls);

/// Brings each unit's walls and slowdown up to date.
crowd_task ty_crowd_feel_ground;

#endif
