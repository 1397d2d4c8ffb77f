// Everything inside a crowd, shared by the files that step it and by the company.
//
// Units lie in dense columns, in an order that follows the ground; a unit's index there is its
// place. Eight places in a row are a squad, which sleeps, wakes and holds its neighbour lists as
// one, whatever the SIMD width. A chunk of squads is one thread's task.
#ifndef TILTYARD_ARMY_CROWD_STATE_H
#define TILTYARD_ARMY_CROWD_STATE_H

#include "army/crowd/grid.h"
#include "army/crowd/routes.h"
#include "base/lanes.h"
#include "tiltyard/crowd.h"

#include <stdatomic.h>

enum {
    CROWD_SQUAD = TY_MAX_LANES,
    CROWD_CHUNK_SQUADS = 128,
    CROWD_CHUNK = CROWD_SQUAD * CROWD_CHUNK_SQUADS,
    CROWD_LIST_ROOM = 12,       // Neighbours for each unit, as a mean over its chunk.
    CROWD_MOST_NEIGHBOURS = 96, // For any one unit; the nearest are kept.
    CROWD_NOTICE = 12,          // Floats in what a unit shows its neighbours.
    CROWD_COLUMNS = 28,
    CROWD_OPEN_COLUMNS = 23, // Those that a crowd needs on open ground.
};

/// Two units are neighbours while the gap between them is under this many of the smaller's radii.
#define CROWD_SLACK 1.3f
/// A unit knows of the obstacles within this many of the smallest unit's radii.
#define CROWD_OBSTACLE_SLACK 3.0f
/// The longest stride of one short step, in radii of the smallest unit.
#define CROWD_STRIDE 0.25f
/// A unit that is hurried along moves at up to this many times its speed.
#define CROWD_HURRY 1.2f
/// How many radii a unit beside its slot will walk without coming nearer, before it gives up.
#define CROWD_PATIENCE 25.0f
/// A step shorter than this, in seconds, moves nobody.
#define CROWD_SHORTEST_STEP 1e-9f

/// One array for each of a unit's values, by place. Every item takes four bytes.
typedef union crowd_columns {
    struct {
        float *x, *z, *previous_x, *previous_z;
        float *velocity_x, *velocity_z;
        float *facing_x, *facing_z;
        float *slot_x, *slot_z;
        float *front_x, *front_z; // The facing to take on arrival, or zero for any.
        float *radius, *speed;
        float *time_left; // Seconds in which to arrive, for one who need not hurry.
        float *nearest;   // The least distance that it has yet had left to go.
        float *setbacks;  // Times that `nearest` was put back, as its way grew longer.
        float *patience;  // How many radii it will walk without coming nearer.
        float *strain; // How many it has lost, hemmed in by units whose slots clash with its own.
        float *pressure;
        int32_t *state;
        uint32_t *id;
        int32_t *course;
        // The rest are null in a crowd with no room for obstacles.
        float *via_x, *via_z;     // The point that it heads for, unless its course is direct.
        float *after_x, *after_z; // The one that it will head for next.
        float *beyond;            // The length of its route past the via point.
    };
    void *all[CROWD_COLUMNS];
} crowd_columns;

/// What a handle's index leads to. A ty_roster would take 8 bytes more, which with obstacles is
/// past the 256 that a unit may have.
typedef struct crowd_entry {
    int32_t place;       // Or, while the entry is free, the next free one.
    uint32_t generation; // Odd while the unit lives.
    uint32_t company;    // The number of its company, or 0.
} crowd_entry;

typedef struct crowd_squad {
    int32_t list; // Where its neighbours start: `list_rows` rows, one item for each place.
    uint8_t list_rows;
    bool restless;      // One of its units is moving.
    bool awake;         // It has lists, and is stepped.
    atomic_bool nearby; // A restless unit is its neighbour.
} crowd_squad;

/// The least and greatest of some points, on each axis.
typedef struct crowd_box {
    ty_vec2 min, max;
} crowd_box;

static inline crowd_box crowd_box_join(crowd_box a, crowd_box b) {
    return (crowd_box){
        {a.min.x < b.min.x ? a.min.x : b.min.x, a.min.y < b.min.y ? a.min.y : b.min.y},
        {a.max.x > b.max.x ? a.max.x : b.max.x, a.max.y > b.max.y ? a.max.y : b.max.y},
    };
}

/// What a chunk's task keeps and finds.
typedef struct crowd_chunk {
    int list_rows; // Rows of its share of the lists that are taken.
    int squads_listed;
    bool restless;     // One of its units is moving.
    crowd_box moves;   // Of the last short step.
    float worst_stray; // The most that a move differed from the crowd's `common_move`, squared.
    float worst_overlap;
} crowd_chunk;

/// What one step hands on to the next. All zero in a new crowd.
typedef struct crowd_run {
    bool roster_changed; // Units came or went.
    bool way_opened;     // Something left that may have been in somebody's way.
    bool lists_stale;
    bool some_rest;      // Not every squad was restless when the lists were made.
    bool restless;       // Some unit is moving.
    bool settled;        // Nobody is, and previous positions have caught up.
    float drift;         // The most that two units can have closed since the lists were made.
    float travel;        // The most that one can have moved since then.
    int list_age;        // Short steps since then.
    int sort_age;        // Short steps since the places were sorted.
    int unsorted;        // Units that came or went since then.
    uint32_t paces;      // Short steps ever taken.
    ty_vec2 common_move; // The middle of the last short step's moves.
    float dt;            // Of the short step in hand.
    ty_vec2 turn;        // The cosine and sine of the most that a unit turns in it.
} crowd_run;

struct ty_crowd {
    ty_crowd_def def;
    void *memory;
    const struct crowd_steering *steering;
    const struct crowd_search *search;

    int count;
    crowd_columns units;
    crowd_entry *entries;
    int entries_used;
    int entries_set;              // Those that have a generation. Clearing keeps them.
    int free_entry;               // Or -1.
    struct ty_company *companies; // The first of a list.
    uint32_t companies_made;
    uint64_t departures; // Units ever removed or dismissed.

    float *notices; // By place, CROWD_NOTICE floats each; then one for nobody, far away.
    int32_t *lists; // Offsets into `notices`.
    crowd_squad *squads;
    crowd_obstacle_set *near_obstacles; // By squad.
    crowd_chunk *chunks;
    crowd_grid grid;
    crowd_routes routes;

    float min_radius, max_radius, max_speed;
    crowd_run run;
};

/// A job for one chunk. `crowd` is the ty_crowd.
typedef void crowd_task(void *crowd, int chunk);

typedef struct crowd_steering {
    void (*announce_nobody)(ty_crowd *crowd);
    crowd_task *announce; // Writes the notices.
    crowd_task *steer;    // Reads them, and moves the units.
} crowd_steering;
TY_WIDE_DECLARE(crowd_steering, ty_crowd_steering);

typedef struct crowd_search {
    crowd_task *list_restless; // Makes the lists of restless squads, and marks those nearby.
    crowd_task *list_nearby;
    crowd_task *measure_overlap;
} crowd_search;
TY_WIDE_DECLARE(crowd_search, ty_crowd_search);

static inline int crowd_column_count(const ty_crowd *crowd) {
    return crowd->def.obstacle_capacity > 0 ? CROWD_COLUMNS : CROWD_OPEN_COLUMNS;
}

/// One past the last squad of a chunk.
static inline int crowd_chunk_end(const ty_crowd *crowd, int chunk) {
    int squads = ty_divide_up(crowd->count, CROWD_SQUAD);
    int end = (chunk + 1) * CROWD_CHUNK_SQUADS;
    return end < squads ? end : squads;
}

/// The place that pads neighbour lists. It has a notice and a squad, and no unit.
static inline int crowd_nobody(const ty_crowd *crowd) {
    return ty_divide_up(crowd->def.capacity, CROWD_SQUAD) * CROWD_SQUAD;
}

static inline ty_vec2 crowd_position(const ty_crowd *crowd, int place) {
    return (ty_vec2){crowd->units.x[place], crowd->units.z[place]};
}

static inline ty_vec2 crowd_slot(const ty_crowd *crowd, int place) {
    return (ty_vec2){crowd->units.slot_x[place], crowd->units.slot_z[place]};
}

/// The unit's place, or -1 if the handle is stale.
static inline int crowd_place(const ty_crowd *crowd, ty_handle unit) {
    bool live = unit.index < (uint32_t)crowd->entries_used && unit.generation % 2 == 1 &&
                crowd->entries[unit.index].generation == unit.generation;
    return live ? crowd->entries[unit.index].place : -1;
}

/// Checks that the crowd is not null and the unit lives, and gives its place.
ty_status ty_crowd_find(const ty_crowd *crowd, ty_handle unit, int *place);

/// Whether the vector is finite and not zero; if so, scales it to length 1.
bool ty_crowd_direction(ty_vec2 *vector);

/// ty_crowd_send for checked values, with `front` of length 1 or zero.
void ty_crowd_aim(ty_crowd *crowd, int place, ty_vec2 slot, ty_vec2 front);

/// Sets a unit moving, with all its patience.
void ty_crowd_rouse(ty_crowd *crowd, int place);

/// Has a unit plan its course afresh before it next walks.
static inline void crowd_forget_course(ty_crowd *crowd, int place) {
    crowd->units.course[place] =
        crowd->routes.obstacles.count > 0 ? CROWD_COURSE_UNKNOWN : CROWD_COURSE_DIRECT;
}

static inline void crowd_tally(const ty_crowd *crowd, int place, ty_crowd_census *census) {
    const crowd_columns *units = &crowd->units;
    float x = units->slot_x[place] - units->x[place], z = units->slot_z[place] - units->z[place];
    census->units++;
    census->arrived += x * x + z * z <= TY_ARRIVAL_DISTANCE * TY_ARRIVAL_DISTANCE;
    census->moving += units->state[place] == TY_UNIT_MOVING;
    census->crowded += units->state[place] == TY_UNIT_CROWDED;
    census->unreachable += units->state[place] == TY_UNIT_UNREACHABLE;
}

/// The failure for a null crowd.
ty_status ty_crowd_missing(void);

ty_status ty_crowd_check_step(float dt);

/// Brings the extremes of radius and speed, and the padding of the last squad, up to date.
void ty_crowd_call_roll(ty_crowd *crowd);

/// Sorts the units into the grid, in cells that suit their neighbour search.
void ty_crowd_fill_grid(ty_crowd *crowd);

/// Runs a task for every chunk, on the caller's threads if the crowd is large.
void ty_crowd_run(ty_crowd *crowd, crowd_task *task);

/// Makes the neighbour lists afresh if the coming short step needs it.
void ty_crowd_refresh_lists(ty_crowd *crowd);

/// Chooses the courses of the units whose turn it is.
void ty_crowd_plan_courses(ty_crowd *crowd);

#endif
