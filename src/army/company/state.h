// Everything inside a company, shared by its files. step.c explains how the parts fit.
//
// A member's station is the point, in the slots' coordinates, that it keeps to. It is a copy of
// its slot, so that members have somewhere to go while a new shape's matching is worked out.
#ifndef TILTYARD_ARMY_COMPANY_STATE_H
#define TILTYARD_ARMY_COMPANY_STATE_H

#include "army/company/lanes.h"
#include "army/company/track.h"
#include "army/crowd/state.h"
#include "army/occupancy.h"
#include "map/router.h"

enum {
    COMPANY_NOBODY = -1,
    COMPANY_ANY_ROLE = TY_MAX_ROLES, // The last round of a matching.
    COMPANY_KEY_BITS = 21,           // In each of a sorting key's three parts.
    COMPANY_FEW = 8, // A company is in its shape while at most one member in this many is not.
};

/// The cosine of the widest turn that is wheeled: 135 degrees, less a hair for rounding.
#define COMPANY_WIDEST_WHEEL (-0.70711f)
/// Room in `taken`: for the members, and some of the neighbours'.
#define COMPANY_TAKEN_ROOM(count) ((count) + 4096)
/// Room in `seen`: the most places that fitting the members to the ground may look at.
#define COMPANY_FLOOD_ROOM(count) (2 * (count) + 4096)

/// Where a member joins a column's track, or leaves it.
typedef struct column_link {
    ty_vec2 via; // Where it turns between there and its slot; the slot itself if it goes straight.
    float along;
    float distance; // How far the column moves while the member is between there and its slot.
} column_link;

typedef struct member_state {
    ty_vec2 station;
    bool has_station;
    bool leads_file;  // It is the first of its file, in a column by divisions.
    bool must_link;   // Its station has changed since its way out of a column was found.
    bool left_behind; // The company does not wait for it, until it has reached its place.
    bool from_is_clear, to_is_clear; // It can walk that line; otherwise the crowd routes it.
    int32_t solver_index;            // Its index in the solver's problem, or COMPANY_NOBODY.
    ty_vec2 from, to;                // Where it starts and ends a shift or a column, on the ground.
    int32_t file;                    // In a column, from the left; or COMPANY_NOBODY.
    float behind;                    // Metres behind the column's head.
    column_link join, leave;
} member_state;

/// Why a new matching is due. Each reason includes the ones before it.
typedef enum company_change {
    COMPANY_UNCHANGED,
    COMPANY_NEW_MEMBERS, // The ranks close, from the stations that members hold.
    COMPANY_NEW_SHAPE,   // All are matched afresh, from where they stand.
} company_change;

typedef struct company_order {
    ty_frame frame;
    bool any_facing; // The facing is the way that the company comes, as far as that is known.
    uint32_t group;  // Shared by the companies that were ordered together; 0 for one alone.
    float along;     // How far along the track it is, for a waypoint that a column passes.
} company_order;

typedef enum company_stage_kind {
    STAGE_NONE,   // Halted.
    STAGE_MARCH,  // The whole shape follows the track, with room to wheel all the way.
    STAGE_SHIFT,  // Each member walks straight from `from` to `to`.
    STAGE_REFORM, // With no room to wheel, the frame is put at its end and all are matched afresh.
    STAGE_COLUMN,
} company_stage_kind;

/// One part of the way to an order.
typedef struct company_stage {
    company_stage_kind kind;
    ty_frame start, end;
    double progress;     // Metres: of the frame, or of a column's head, along the track.
    float finish;        // The progress at which it is done.
    float beyond;        // About how long the way is after that.
    int displaced;       // Members whose slots in `end` are moved off walls.
    bool ends_order;     // The first order is then fulfilled.
    bool is_routed;      // It was planned among walls.
    ty_vec2 planned_for; // The first order's position at that time,
    float reach, radius; // and the company's.

    // A march.
    bool faces_way, leads_to_narrows, steps_aside;
    float wheel_left; // Metres, for the outer file.

    // A column.
    int files;
    float length, half_width;
    float mouth, exit; // Where along the track members join and leave it, if they can.
    float middle;      // How far behind the head its members are, as a mean.
    float exit_used;   // Where they do leave it.
    ty_vec2 anchor;    // A place at `end` that members can reach.
    int waypoints;     // Orders that it passes on the way.
    bool by_divisions; // It opens out a few whole files at a time, and not rank by rank.
    bool begun, was_aside;
    int in_the_way;  // Other companies on its track when it was planned.
    uint32_t ticket; // Its turn among the columns; 0 until it has one.

    uint32_t waits_for;  // A company's serial, or 0.
    float traffic_timer; // Seconds until it next looks at the other companies.
} company_stage;

/// What the members' walking does to the company's pace.
typedef struct company_pacing {
    float lag;       // The most that a member is behind its place, in metres.
    float ground;    // The share of their speed that the worst ground under them allows.
    float stalled;   // Seconds for which it has waited for stragglers who come no nearer.
    float least_lag; // In that wait.
    bool reforming;  // They are walking to a new shape.
    bool blocked;    // Enemies hold many of them back.
    int last_trader; // The member who was last looked at for a trade of places.
} company_pacing;

struct ty_company {
    ty_company_def def;
    ty_block block;
    ty_company *next; // Of those in its crowd, by falling serial.
    uint32_t number;  // What the crowd's `company_of` holds for its members.
    uint32_t serial;  // What other companies know it by. Unlike `number`, it is saved.

    int count;
    int last_found; // Where the next search for a member starts.
    ty_member *members;
    member_state *states; // By member.
    uint64_t departures;  // The crowd's count when leavers were last dropped.

    ty_vec2 *slots;
    uint8_t *slot_roles;
    int slot_count;
    float spacing; // The usual distance from a slot to the nearest other; 0 if there is none.
    ty_company_matching matching;

    ty_assignment *solver;
    company_change due;                // What has changed since the solver began.
    company_change solving;            // What the solver is working on.
    uint32_t due_roles, solving_roles; // The roles that those touch, a bit each.
    int round;                         // The role that the solver has in hand, or COMPANY_ANY_ROLE.
    bool answered;                     // The round has given an answer that members follow.
    ty_vec2 *offered;                  // The solver's slots,
    int32_t *offered_slots;            // and the index of each among the company's.
    uint32_t gap_roles; // Those that have lost members since the solver began, a bit each.
    int next_gap;       // The slot from which their gaps are still to be closed.

    ty_frame frame;
    ty_frame goal; // Where the order in hand leads, or the last one led.
    company_order orders[TY_COMPANY_MAX_ORDERS];
    int order_count;
    uint32_t group;  // That of its last order, even once it is fulfilled.
    bool cut_off;    // The goal is only as near to the order as the company can come.
    bool strung_out; // The members are in a column, not round the frame.
    int displaced;   // Members whose slots are moved off walls. If any, all keep to their `to`.
    float pace;
    company_stage stage;
    company_track track;
    company_pacing pacing;
    company_lanes lanes;
    int64_t map_edits; // The map's count when edits were last noticed, or -1 with no map.
    map_changes edits; // Those that were pending in a save.

    // Measured from the members.
    int team;              // The first member's.
    float radius;          // The largest.
    float slowest;         // The least top speed.
    float reach;           // The distance of the farthest station from the frame.
    map_box bounds;        // Round the stations, as company_in_ranks gives them.
    uint64_t body_changes; // The crowd's count when they were measured.

    int plan_delay;   // Steps for which it has put a plan off.
    bool has_planned; // It made a plan among walls in its last step.

    // For the next step.
    bool stations_changed, must_send, must_plan;
    bool must_synchronise; // Members have new slots, and are to reach them together.

    // Scratch.
    int32_t *sequence;
    ty_occupancy taken;
    ty_occupancy seen; // It shares its memory with all that follow.
    ty_vec2 *starts;
    int32_t *holders;
    uint64_t *keys, *spare_keys;
};

/// Where a member is to be now.
typedef struct company_spot {
    ty_vec2 position, facing;
    float grace; // How far from there it may be without lagging.
} company_spot;

/// What a company finds of a column that has the right of way.
typedef struct company_verdict {
    bool oncoming;
    ty_vec2 aside; // Where it would be out of that column's way.
} company_verdict;

/// A broad strip of open ground, which vouches for the lines of members who stand side by side.
typedef struct company_sight {
    ty_vec2 from, to;
    bool is_open;
    int delay; // Lines to test singly before another strip is tried.
} company_sight;

// company.c

/// Lets the members go and makes the company as new, but does not tell any that it is passing.
void ty_company_start_over(ty_company *company);

/// Takes the company out of its crowd's list.
void ty_company_unlink(ty_company *company);

/// Drops the members who have left.
void ty_company_drop_leavers(ty_company *company);

// ranks.c

/// A key that sorts by `first` and then by `second`, in metres, and carries an index.
uint64_t ty_company_key(float first, float second, int index);

void ty_company_sort(const ty_company *company, uint64_t *keys, int count);

/// The median distance from a slot to the nearest other, among a few samples.
float ty_company_measure_spacing(const ty_vec2 *slots, int count);

void ty_company_find_holders(ty_company *company);

/// Offers the solver up to `wanted` slots of a role, from the front and from each rank's middle,
/// and returns how many. COMPANY_ANY_ROLE offers those that have no holder.
int ty_company_offer_slots(ty_company *company, int role, int wanted);

/// Closes the gaps that `count` leavers have left: by files where that will do, and otherwise by a
/// new matching.
void ty_company_close_gaps(ty_company *company, const ty_member *gaps, int count);

/// Once a matching is done, closes some of the gaps that were left while it was being worked out.
void ty_company_close_old_gaps(ty_company *company);

// matching.c

/// Starts a matching if one is due, and spends one budget on it.
void ty_company_match(ty_company *company);

float ty_company_progress(const ty_company *company);

/// Sends spare members off the others' slots. The solver must be idle.
void ty_company_move_spares(ty_company *company);

// orders.c

/// Checks a frame, and scales its facing to length 1.
ty_status ty_company_check_frame(ty_frame *frame);

// footing.c

/// ty_map_is_clear for a member, and quicker for many lines side by side. `sight` starts as zero.
bool ty_company_sees(const ty_company *company, company_sight *sight, ty_vec2 from, ty_vec2 to);

/// Whether the shape may need fitting there: a wall is near, or a friend stands or is to stand
/// near.
bool ty_company_is_cramped(const ty_company *company, ty_vec2 position);

/// Sets each member's `to` for a company that stands at `frame`, and returns how many had to be
/// moved off walls. `anchor` is a place there that they can reach, and `way_in` may be null.
int ty_company_fit(ty_company *company, ty_frame frame, ty_vec2 anchor,
                   const company_track *way_in);

// column.c

/// Gives every member its part in the column that the stage and the track describe.
void ty_company_begin_column(ty_company *company);

/// Works out again where the members go from the column, for new stations or new walls.
void ty_company_refit_column(ty_company *company, bool edited);

company_spot ty_company_column_spot(const ty_company *company, const member_state *state);

// plan.c

/// Begins the next stage toward the first order. `at_narrows` has it fold here if it must fold.
void ty_company_plan(ty_company *company, bool at_narrows);

/// Begins a side-step to a place to which the way is open.
void ty_company_step_aside(ty_company *company, ty_vec2 place);

// traffic.c

int ty_company_count_in_the_way(const ty_company *company);

/// Takes a column's ticket when that is due, and sets the stage's `waits_for`.
company_verdict ty_company_check_traffic(ty_company *company);

/// The speed at which the company keeps its place among those that were ordered with it.
float ty_company_group_speed(const ty_company *company);

// trades.c

void ty_company_trade_places(ty_company *company);

// march.c

/// Spends some of `stride` metres on the stage. Returns whether that is done.
bool ty_company_advance(ty_company *company, float *stride);

/// Also measures the members' lag, beyond the `stride` metres that their places have just moved.
void ty_company_send_members(ty_company *company, float stride);

/// The share of its speed at which the company keeps its members with it.
float ty_company_keep_pace(ty_company *company, float dt);

/// Has every member take as long to reach its slot as the one with most to do.
void ty_company_synchronise(const ty_company *company);

static inline int company_key_index(uint64_t key) {
    return (int)(key & ((1 << COMPANY_KEY_BITS) - 1));
}

static inline member_state company_new_member(void) {
    return (member_state){
        .left_behind = true, .solver_index = COMPANY_NOBODY, .file = COMPANY_NOBODY};
}

static inline void company_assign(ty_company *company, int member, int slot, ty_vec2 station) {
    company->members[member].slot = slot;
    company->states[member].station = station;
    company->states[member].must_link = true;
    company->states[member].has_station = company->stations_changed = true;
}

/// Has the members of a role matched again, from their stations.
static inline void company_rematch_role(ty_company *company, int role) {
    company->due = company->due == COMPANY_UNCHANGED ? COMPANY_NEW_MEMBERS : company->due;
    company->due_roles |= 1U << role;
}

/// Has all members matched afresh, from where they stand.
static inline void company_rematch_all(ty_company *company) {
    company->due = COMPANY_NEW_SHAPE;
    company->due_roles = UINT32_MAX;
    for (int member = 0; member < company->count; member++) {
        company->members[member].slot = TY_NO_SLOT;
    }
}

/// The rotation, as a cosine and sine, that lays the slots on the ground for a given facing.
static inline ty_vec2 company_rotation(const ty_company *company, ty_vec2 facing) {
    ty_vec2 front = company->def.front;
    return (ty_vec2){front.x * facing.x + front.y * facing.y,
                     front.x * facing.y - front.y * facing.x};
}

static inline ty_vec2 company_rotate(ty_vec2 v, ty_vec2 turn) {
    return (ty_vec2){v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

/// A point on the ground, in the slots' coordinates of a company that stands at `frame`.
static inline ty_vec2 company_to_slots(const ty_company *company, ty_frame frame, ty_vec2 point) {
    ty_vec2 turn = company_rotation(company, frame.facing);
    ty_vec2 offset = {point.x - frame.position.x, point.y - frame.position.y};
    return company_rotate(offset, (ty_vec2){turn.x, -turn.y});
}

static inline bool company_is_within(ty_vec2 a, ty_vec2 b, float distance) {
    float x = a.x - b.x, z = a.y - b.y;
    return x * x + z * z < distance * distance;
}

static inline float company_clamp(float value, float limit) {
    return value > limit ? limit : value > -limit ? value : -limit;
}

static inline ty_vec2 company_keep_in_world(ty_vec2 point) {
    return (ty_vec2){company_clamp(point.x, TY_WORLD_LIMIT),
                     company_clamp(point.y, TY_WORLD_LIMIT)};
}

/// A member's dense index in the crowd, or -1 if it has left the company.
static inline int company_index_of(const ty_company *company, int member) {
    const ty_crowd *crowd = company->def.crowd;
    ty_handle unit = company->members[member].unit;
    int index = crowd_index_of(crowd, unit);
    return index >= 0 && crowd->company_of[unit.index] == company->number ? index : -1;
}

/// A key with a whole number in place of its first part.
static inline uint64_t company_key_in_rank(uint64_t key, int rank) {
    const int shift = 2 * COMPANY_KEY_BITS;
    return (uint64_t)rank << shift | (key & ((UINT64_C(1) << shift) - 1));
}

/// A point in the slots' coordinates, as metres to the right of the frame and metres behind it.
static inline ty_vec2 company_in_ranks(const ty_company *company, ty_vec2 at) {
    ty_vec2 front = company->def.front;
    return (ty_vec2){front.x * at.y - front.y * at.x, -(at.x * front.x + at.y * front.y)};
}

static inline float company_angle(ty_vec2 from, ty_vec2 to) {
    return ty_atan2(ty_vec2_cross(from, to), ty_vec2_dot(from, to));
}

static inline ty_vec2 company_on_ground(ty_vec2 origin, ty_vec2 turn, ty_vec2 station) {
    return track_offset(origin, company_rotate(station, turn), 1);
}

/// The radius of the circle in which the whole company can wheel, with some room to spare.
static inline float company_clearance(const ty_company *company) {
    return company->reach + 2.5f * company->radius;
}

/// How far the shape reaches from its frame in a direction, when its front is toward `facing`.
static inline float company_extent(const ty_company *company, ty_vec2 facing, ty_vec2 direction) {
    const map_box *bounds = &company->bounds;
    float right = ty_vec2_cross(facing, direction), back = -ty_vec2_dot(facing, direction);
    return fmaxf(right * bounds->min.x, right * bounds->max.x) +
           fmaxf(back * bounds->min.y, back * bounds->max.y);
}

/// The distance between neighbours in the shape, within what suits a march.
static inline float company_pitch(const ty_company *company) {
    return ty_clamp(company->spacing, 3.2f * company->radius, 5 * company->radius);
}

/// The distance between the ranks of a column. A narrow one is slow to pass, and so closes up.
static inline float company_rank_gap(const ty_company *company, int files) {
    return files <= 3 ? 2.6f * company->radius : company_pitch(company);
}

/// How far the flanks of a column of so many files are from its middle.
static inline float company_flank(float radius, int files) {
    return (float)(files - 1) * 1.35f * radius;
}

/// Whether one member can walk straight between two points.
static inline bool company_is_clear(const ty_company *company, ty_vec2 from, ty_vec2 to) {
    const ty_map *map = company->def.crowd->map;
    return !map || ty_map_is_clear(map, from, to, 0.98f * company->radius);
}

/// Whether the whole company can, facing any way.
static inline bool company_has_room(const ty_company *company, ty_vec2 from, ty_vec2 to) {
    const ty_map *map = company->def.crowd->map;
    return !map || ty_map_is_clear(map, from, to, company_clearance(company));
}

/// About how far the company has still to go to its first order, wheeling included.
static inline float company_way_left(const ty_company *company) {
    const company_stage *stage = &company->stage;
    return (float)((double)stage->finish - stage->progress) + stage->wheel_left + stage->beyond;
}

static inline bool company_is_friend(const ty_company *company, const ty_company *other) {
    return other != company && other->count > 0 && other->team == company->team;
}

static inline bool company_is_held(const ty_company *company) {
    const company_stage *stage = &company->stage;
    return stage->waits_for || (stage->kind == STAGE_COLUMN && !stage->begun);
}

static inline int64_t company_map_edits(const ty_company *company) {
    const ty_map *map = company->def.crowd->map;
    return map ? (int64_t)ty_map_cells(map).edits : -1;
}

static inline map_changes company_pending_edits(const ty_company *company) {
    const ty_map *map = company->def.crowd->map;
    if (map && company->map_edits >= 0) {
        return ty_map_changes_since(map, (uint32_t)company->map_edits, company->edits);
    }
    // The crowd may have gained its own map, or lost it.
    const map_box world = {{-TY_WORLD_LIMIT, -TY_WORLD_LIMIT}, {TY_WORLD_LIMIT, TY_WORLD_LIMIT}};
    return map || company->map_edits >= 0 ? (map_changes){1, world} : company->edits;
}

static inline ty_company *company_with_serial(const ty_crowd *crowd, uint32_t serial) {
    ty_company *company = serial ? crowd->companies : NULL;
    while (company && company->serial != serial) {
        company = company->next;
    }
    return company;
}

#endif
