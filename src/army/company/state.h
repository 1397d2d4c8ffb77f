// Everything inside a company, shared by its files.
//
// A member's station is the point, in the slots' coordinates, that it keeps to. It is a copy of
// its slot, so that members have somewhere to go while a new shape's matching is worked out.
#ifndef TILTYARD_ARMY_COMPANY_STATE_H
#define TILTYARD_ARMY_COMPANY_STATE_H

#include "army/company/lanes.h"
#include "army/crowd/state.h"
#include "army/occupancy.h"
#include "tiltyard/company.h"

enum {
    COMPANY_NOBODY = -1,
    COMPANY_ANY_ROLE = TY_MAX_ROLES, // The last round of a matching.
    COMPANY_KEY_BITS = 21,           // In each of a sorting key's three parts.
};

typedef struct member_state {
    ty_vec2 station;
    bool has_station;
    int32_t solver_index; // Its index in the solver's problem, or COMPANY_NOBODY.
} member_state;

/// Why a new matching is due. Each reason includes the ones before it.
typedef enum company_change {
    COMPANY_UNCHANGED,
    COMPANY_NEW_MEMBERS, // The ranks close, from the stations that members hold.
    COMPANY_NEW_SHAPE,   // All are matched afresh, from where they stand.
} company_change;

struct ty_company {
    ty_company_def def;
    ty_block block;
    ty_company *next; // Of those in its crowd.
    uint32_t number;  // What the crowd's `company_of` holds for its members.

    int count;
    ty_member *members;
    member_state *states; // By member.
    int last_found;       // Where the next search for a member starts.
    uint64_t departures;  // The crowd's count when leavers were last dropped.

    int slot_count;
    ty_vec2 *slots;
    uint8_t *slot_roles;
    float spacing; // The usual distance from a slot to the nearest other; 0 if there is none.
    ty_company_matching matching;

    ty_assignment *solver;
    company_change due;                // What has changed since the solver began.
    company_change solving;            // What the solver is working on.
    uint32_t due_roles, solving_roles; // The roles that those touch, a bit each.
    int round;                         // The role that the solver has in hand, or COMPANY_ANY_ROLE.
    bool answered;                     // The round has given an answer that members follow.
    ty_vec2 *starts;                   // The solver's units.
    ty_vec2 *offered;                  // The solver's slots,
    int32_t *offered_slots;            // and the index of each among the company's.
    int offer_count;

    // Scratch.
    int32_t *holders; // The member who holds each slot.
    uint64_t *keys, *spare_keys;
    ty_occupancy taken;

    ty_frame frame, order;
    bool rounding_a_corner; // The frame is not going straight to its order.
    company_lanes lanes;
    float pace;
    float radius;  // The largest member's.
    float reach;   // The distance of the farthest station from the frame.
    float slowest; // The least top speed of any member.
    bool stations_changed, must_send;
    bool must_synchronise; // Members have new slots, and are to reach them together.
};

/// Checks a frame, and scales its facing to length 1.
ty_status ty_company_check_frame(ty_frame *frame);

bool ty_company_is_marching(const ty_company *company);

/// Drops the members who have left.
void ty_company_drop_leavers(ty_company *company);

/// A key that sorts by `first` and then by `second`, in metres, and carries an index.
uint64_t ty_company_key(float first, float second, int index);

void ty_company_sort(const ty_company *company, uint64_t *keys, int count);

/// The median distance from a slot to the nearest other, among a few samples.
float ty_company_measure_spacing(const ty_vec2 *slots, int count);

void ty_company_find_holders(ty_company *company);

/// Offers the solver up to `wanted` slots of a role, from the front and from each rank's middle,
/// and returns how many. COMPANY_ANY_ROLE offers those that have no holder.
int ty_company_offer_slots(ty_company *company, int role, int wanted);

/// Has the members behind an empty slot step up, and keeps `holders` true. Returns false if that
/// leaves a gap that only a new matching can close.
bool ty_company_step_up(ty_company *company, int gap);

/// Starts a matching if one is due, and spends one budget on it.
void ty_company_match(ty_company *company);

float ty_company_progress(const ty_company *company);

/// Sends spare members off the others' slots. The solver must be idle.
void ty_company_move_spares(ty_company *company);

static inline int company_key_index(uint64_t key) {
    return (int)(key & ((1 << COMPANY_KEY_BITS) - 1));
}

static inline void company_assign(ty_company *company, int member, int slot, ty_vec2 station) {
    company->members[member].slot = slot;
    company->states[member].station = station;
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

static inline float company_clamp(float value, float limit) {
    return value < -limit ? -limit : value > limit ? limit : value;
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

/// A company's team is its first member's.
static inline int company_team(const ty_company *company) {
    for (int member = 0; member < company->count; member++) {
        int index = company_index_of(company, member);
        if (index >= 0) {
            return company->def.crowd->units.team[index];
        }
    }
    return 0;
}

#endif
