// Everything inside a company, shared by its files.
//
// A member's station is the point, in the slots' coordinates, that it keeps to. It is a copy of
// its slot, so that members have somewhere to go while a new shape's matching is worked out.
#ifndef TILTYARD_ARMY_COMPANY_STATE_H
#define TILTYARD_ARMY_COMPANY_STATE_H

#include "army/company/lanes.h"
#include "army/crowd/state.h"
#include "tiltyard/company.h"

enum {
    COMPANY_NOBODY = -1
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
    void *memory;
    ty_company *next; // Of those in its crowd.
    uint32_t number;  // What the crowd's `company_of` holds for its members.

    int count;
    ty_member *members;
    member_state *states; // By member.
    uint64_t departures;  // The crowd's count when leavers were last dropped.

    int slot_count;
    ty_vec2 *slots;
    ty_company_matching matching;

    ty_assignment *solver;
    company_change due;     // What has changed since the solver began.
    company_change solving; // What the solver is working on.
    bool answered;          // It has given an answer that members follow.
    ty_vec2 *starts;        // The solver's units.
    ty_vec2 *offered;       // The solver's slots,
    int32_t *offered_slots; // and the index of each among the company's.
    int32_t *holders;       // Scratch: the member who holds each slot.

    ty_frame frame, order;
    bool rounding_a_corner; // The frame is not going straight to its order.
    company_lanes lanes;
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

/// Offers the foremost slots, at most one for each member, and returns how many.
int ty_company_offer_slots(ty_company *company);

/// With as many slots offered as there are members, takes out of the solver's problem those members
/// who need not move for the ranks to close, and their slots. Returns how many are left.
int ty_company_narrow(ty_company *company);

/// Starts a matching if one is due, and spends one budget on it.
void ty_company_match(ty_company *company);

/// The rotation, as a cosine and sine, that lays the slots on the ground for a given facing.
static inline ty_vec2 company_rotation(const ty_company *company, ty_vec2 facing) {
    ty_vec2 front = company->def.front;
    return (ty_vec2){front.x * facing.x + front.y * facing.y,
                     front.x * facing.y - front.y * facing.x};
}

static inline ty_vec2 company_rotate(ty_vec2 v, ty_vec2 turn) {
    return (ty_vec2){v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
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

#endif
