// Who takes which slot: feeds the solver, a budget at a time, and hands its answers to the members.
//
// A matching is one round for each role, between its members and its slots, and a last round in
// which those left over take any slots left over. A change never cuts a round short before it has
// given some answer, so members still get moving when the shape changes on every step.
#include "army/company/state.h"

enum {
    MATCHING_MAX_OPTIMAL = 4096, // Members in a round. More are matched by the fast method.
};

/// A member this near a slot, in metres, stands on it.
static const float MATCHING_STANDING = 0.01f;
static const float MATCHING_NEARLY_DONE = 0.999f;

/// Where a member is matched from, in the slots' coordinates.
static ty_vec2 matching_start(const ty_company *company, int member) {
    const member_state *state = &company->states[member];
    if (state->has_station && company->solving != COMPANY_NEW_SHAPE) {
        return state->station;
    }
    ty_vec2 at = crowd_position(company->def.crowd, company_index_of(company, member));
    return company_keep_in_world(company_to_slots(company, company->frame, at));
}

static bool matching_stands_in_order(const ty_company *company) {
    bool in_order = company->count == company->slot_count;
    for (int member = 0; in_order && member < company->count; member++) {
        ty_vec2 start = matching_start(company, member);
        in_order = company->members[member].role == company->slot_roles[member] &&
                   ty_vec2_distance(start, company->slots[member]) <= MATCHING_STANDING;
    }
    return in_order;
}

static void matching_make_spare(ty_company *company, int member) {
    if (company->states[member].has_station) {
        ty_crowd *crowd = company->def.crowd;
        int index = company_index_of(company, member);
        ty_crowd_set_slot(crowd, index, crowd_position(crowd, index), (ty_vec2){0});
    }
    company->members[member].slot = TY_NO_SLOT;
    company->states[member].has_station = false;
    company->states[member].left_behind = true;
    company->states[member].file = COMPANY_NOBODY;
    company->stations_changed = true;
}

static void matching_take_in_order(ty_company *company) {
    for (int member = 0; member < company->count; member++) {
        if (member < company->slot_count) {
            company_assign(company, member, member, company->slots[member]);
        } else {
            matching_make_spare(company, member);
        }
    }
    company->solving = COMPANY_UNCHANGED;
}

static void matching_take_answer(ty_company *company) {
    const int *answer = ty_assignment_slots(company->solver);
    bool shape_is_gone = company->due == COMPANY_NEW_SHAPE;
    for (int member = 0; member < company->count; member++) {
        int unit = company->states[member].solver_index;
        if (unit == COMPANY_NOBODY) {
            continue;
        }
        int offer = answer[unit];
        if (offer == TY_NO_SLOT) {
            matching_make_spare(company, member);
        } else {
            company_assign(company, member,
                           shape_is_gone ? TY_NO_SLOT : company->offered_slots[offer],
                           company->offered[offer]);
        }
    }
    company->answered = true;
    company->must_synchronise = company->solving == COMPANY_NEW_SHAPE;
}

/// Gives the solver the round for `role`. Returns false if that has nothing to match.
static bool matching_begin_round(ty_company *company, int role) {
    int units = 0;
    for (int member = 0; member < company->count; member++) {
        const ty_member *listed = &company->members[member];
        bool enters = role == COMPANY_ANY_ROLE ? listed->slot == TY_NO_SLOT : listed->role == role;
        company->states[member].solver_index = enters ? units : COMPANY_NOBODY;
        if (enters) {
            company->starts[units++] = matching_start(company, member);
        }
    }
    if (role == COMPANY_ANY_ROLE) {
        ty_company_find_holders(company);
    }
    int offers = units > 0 ? ty_company_offer_slots(company, role, units) : 0;
    if (units == 0 || (offers == 0 && role == COMPANY_ANY_ROLE)) {
        return false;
    }
    ty_assignment_problem problem = {
        .units = company->starts,
        .unit_count = units,
        .slots = company->offered,
        .slot_count = offers,
        .method = units > MATCHING_MAX_OPTIMAL ? TY_ASSIGN_FAST : TY_ASSIGN_OPTIMAL,
    };
    ty_status status = ty_assignment_begin(company->solver, &problem);
    TY_ASSERT(!status.error);
    company->answered = false;
    return !status.error;
}

/// Begins the next round that has anything to match, or ends the matching.
static void matching_next_round(ty_company *company) {
    while (++company->round < COMPANY_ANY_ROLE) {
        if (company->solving_roles >> company->round & 1 &&
            matching_begin_round(company, company->round)) {
            return;
        }
    }
    if (company->round > COMPANY_ANY_ROLE || company->due != COMPANY_UNCHANGED ||
        !matching_begin_round(company, COMPANY_ANY_ROLE)) {
        company->solving = COMPANY_UNCHANGED;
    }
}

/// Begins a matching for all that is due, and for all that an unfinished one was to do.
static void matching_begin(ty_company *company) {
    uint32_t present = 0;
    for (int member = 0; member < company->count; member++) {
        present |= 1U << company->members[member].role;
    }
    company->solving_roles = (company->solving ? company->solving_roles : 0) | company->due_roles;
    company->solving_roles &= present;
    company->solving = company->due > company->solving ? company->due : company->solving;
    company->due = COMPANY_UNCHANGED;
    company->due_roles = 0;
    company->gap_roles &= ~company->solving_roles & present;
    company->round = -1;
    if (company->matching == TY_MATCH_IN_ORDER || matching_stands_in_order(company)) {
        matching_take_in_order(company);
    } else {
        matching_next_round(company);
    }
}

static int matching_role_count(const ty_company *company) {
    return company->solving_roles ? __builtin_popcount(company->solving_roles) : 1;
}

static bool matching_has_more_roles(const ty_company *company) {
    return company->round < COMPANY_ANY_ROLE && company->solving_roles >> company->round > 1;
}

void ty_company_match(ty_company *company) {
    if (company->due > company->solving ||
        (company->due && company->matching == TY_MATCH_IN_ORDER)) {
        matching_begin(company);
    } else if (company->due && company->answered) {
        (matching_has_more_roles(company) ? matching_next_round : matching_begin)(company);
    }
    while (company->solving != COMPANY_UNCHANGED) {
        int64_t share = (company->def.budget - 1) / matching_role_count(company) + 1;
        ty_assignment_stage stage = ty_assignment_advance(company->solver, share);
        // A coarse answer is worth setting off on, but would only disturb ranks that are closing.
        bool set_off = stage == TY_ASSIGNMENT_COARSE && !company->answered &&
                       company->solving == COMPANY_NEW_SHAPE;
        if (set_off || stage == TY_ASSIGNMENT_DONE) {
            matching_take_answer(company);
        }
        if (stage != TY_ASSIGNMENT_DONE) {
            return;
        }
        matching_next_round(company);
    }
}

float ty_company_progress(const ty_company *company) {
    if (company->due || !company->solving) {
        return company->due ? 0 : company->gap_roles ? MATCHING_NEARLY_DONE : 1;
    }
    uint64_t before = company->solving_roles & ((UINT64_C(1) << company->round) - 1);
    float done = (float)__builtin_popcountll(before) + ty_assignment_progress(company->solver);
    return fminf(done / (float)matching_role_count(company), MATCHING_NEARLY_DONE);
}

void ty_company_move_spares(ty_company *company) {
    ty_crowd *crowd = company->def.crowd;
    int count = company->count, spares = 0;
    for (int member = 0; member < count; member++) {
        company->starts[member] = crowd_slot(crowd, company_index_of(company, member));
        company->holders[member] = company->states[member].has_station ? member : TY_NO_SLOT;
        spares += !company->states[member].has_station;
    }
    if (spares == 0) {
        return;
    }
    ty_assignment_problem problem = {company->starts, count, company->starts, count,
                                     TY_ASSIGN_OPTIMAL};
    ty_occupancy_reset(&company->taken, count, 2 * company->radius);
    ty_occupancy_find_goals(&company->taken, &problem, company->holders, company->offered);
    for (int member = 0; member < count; member++) {
        if (!ty_vec2_equal(company->offered[member], company->starts[member])) {
            ty_crowd_set_slot(crowd, company_index_of(company, member), company->offered[member],
                              (ty_vec2){0});
        }
    }
}
