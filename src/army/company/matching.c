// Who takes which slot: feeds the solver, a budget at a time, and hands its answers to the members.
//
// A change never cuts a solve short before it has given some answer, so members still get moving
// when the shape changes on every step.
#include "army/company/state.h"
#include "tiltyard/math.h"

enum {
    MATCHING_MAX_OPTIMAL = 4096,
};

/// A member this near a slot, in metres, stands on it.
static const float MATCHING_STANDING = 0.01f;

/// Notes where each member starts from. Returns whether the nth stands on the nth slot.
static bool matching_enter_members(ty_company *company, company_change change) {
    ty_vec2 back = company_rotation(company, company->frame.facing);
    back.y = -back.y;
    bool in_order = company->count == company->slot_count;
    for (int member = 0; member < company->count; member++) {
        member_state *state = &company->states[member];
        ty_vec2 start = state->station;
        if (!state->has_station || change == COMPANY_NEW_SHAPE) {
            ty_vec2 at = crowd_position(company->def.crowd, company_index_of(company, member));
            ty_vec2 offset = {at.x - company->frame.position.x, at.y - company->frame.position.y};
            start = company_keep_in_world(company_rotate(offset, back));
        }
        company->starts[member] = start;
        state->solver_index = member;
        in_order = in_order && ty_vec2_distance(start, company->slots[member]) <= MATCHING_STANDING;
    }
    return in_order;
}

static void matching_assign(ty_company *company, int member, int slot, ty_vec2 station) {
    company->members[member].slot = slot;
    company->states[member].station = station;
    company->states[member].has_station = true;
}

static void matching_make_spare(ty_company *company, int member) {
    if (company->states[member].has_station) {
        ty_crowd *crowd = company->def.crowd;
        int index = company_index_of(company, member);
        ty_crowd_set_slot(crowd, index, crowd_position(crowd, index), (ty_vec2){0});
    }
    company->members[member].slot = TY_NO_SLOT;
    company->states[member].has_station = false;
}

static void matching_take_in_order(ty_company *company) {
    for (int member = 0; member < company->count; member++) {
        if (member < company->slot_count) {
            matching_assign(company, member, member, company->slots[member]);
        } else {
            matching_make_spare(company, member);
        }
    }
    company->stations_changed = true;
}

static void matching_take_answer(ty_company *company) {
    const int *answer = ty_assignment_slots(company->solver);
    bool shape_is_gone = company->due == COMPANY_NEW_SHAPE;
    for (int member = 0; member < company->count; member++) {
        int solver_index = company->states[member].solver_index;
        if (solver_index == COMPANY_NOBODY) {
            continue;
        }
        int offer = answer[solver_index];
        if (offer == TY_NO_SLOT) {
            matching_make_spare(company, member);
        } else {
            matching_assign(company, member,
                            shape_is_gone ? TY_NO_SLOT : company->offered_slots[offer],
                            company->offered[offer]);
        }
    }
    company->answered = company->stations_changed = true;
    company->must_synchronise = company->solving == COMPANY_NEW_SHAPE;
}

static void matching_begin(ty_company *company) {
    company_change change = company->due > company->solving ? company->due : company->solving;
    company->due = company->solving = COMPANY_UNCHANGED;
    if (company->matching == TY_MATCH_IN_ORDER || matching_enter_members(company, change)) {
        matching_take_in_order(company);
        return;
    }
    int units = company->count, slots = ty_company_offer_slots(company);
    if (change == COMPANY_NEW_MEMBERS && units > MATCHING_MAX_OPTIMAL && units == slots) {
        units = slots = ty_company_narrow(company);
    }
    ty_assignment_problem problem = {
        .units = company->starts,
        .unit_count = units,
        .slots = company->offered,
        .slot_count = slots,
        .method = units > MATCHING_MAX_OPTIMAL ? TY_ASSIGN_FAST : TY_ASSIGN_OPTIMAL,
    };
    ty_status status = ty_assignment_begin(company->solver, &problem);
    TY_ASSERT(!status.error);
    company->solving = change;
    company->answered = false;
}

void ty_company_match(ty_company *company) {
    bool may_cut_short = company->answered || company->due > company->solving ||
                         company->matching == TY_MATCH_IN_ORDER;
    if (company->due != COMPANY_UNCHANGED && may_cut_short) {
        matching_begin(company);
    }
    if (company->solving == COMPANY_UNCHANGED) {
        return;
    }
    ty_assignment_stage stage = ty_assignment_advance(company->solver, company->def.budget);
    // A coarse answer is worth setting off on, but would only disturb ranks that are closing.
    bool set_off = stage == TY_ASSIGNMENT_COARSE && !company->answered &&
                   company->solving == COMPANY_NEW_SHAPE;
    if (set_off || stage == TY_ASSIGNMENT_DONE) {
        matching_take_answer(company);
    }
    if (stage == TY_ASSIGNMENT_DONE) {
        company->solving = COMPANY_UNCHANGED;
    }
}
