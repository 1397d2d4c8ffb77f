// Who takes which slot: feeds the solver, a budget at a time, and hands its answers to the members.
//
// A change never cuts a solve short before it has given some answer, so members still get moving
// when the shape changes on every step.
#include "army/company/state.h"
#include "tiltyard/math.h"

#include <math.h>

enum {
    MATCHING_MOST_OPTIMAL = 4096,
    MATCHING_KEY_BITS = 21,
};

/// Slots whose depths round to the same one of this many parts of a metre are in one rank.
static const float MATCHING_RANK_FINENESS = 32;
/// A member this near a slot, in metres, stands on it.
static const float MATCHING_STANDING = 0.01f;

/// Orders the slots from front to rear, and each rank from its middle outward. No two are equal.
static uint64_t matching_slot_key(const ty_company *company, int slot) {
    ty_vec2 at = company->slots[slot], front = company->def.front;
    float depth = 2 * TY_WORLD_LIMIT - (at.x * front.x + at.y * front.y);
    float side = fabsf(at.x * front.y - at.y * front.x);
    uint64_t key = (uint32_t)(depth * MATCHING_RANK_FINENESS + 0.5f);
    key = key << MATCHING_KEY_BITS | (uint32_t)(side * MATCHING_RANK_FINENESS);
    return key << MATCHING_KEY_BITS | (uint32_t)slot;
}

/// The key that `wanted` slots come before, found a byte at a time.
static uint64_t matching_cut_off(const ty_company *company, int wanted) {
    uint64_t found = 0, known = 0;
    for (int shift = 56; shift >= 0; shift -= 8) {
        int counts[256] = {0};
        for (int slot = 0; slot < company->slot_count; slot++) {
            uint64_t key = matching_slot_key(company, slot);
            counts[key >> shift & 255] += (key & known) == found;
        }
        int byte = 0;
        for (; wanted >= counts[byte]; byte++) {
            wanted -= counts[byte];
        }
        found |= (uint64_t)byte << shift;
        known |= (uint64_t)255 << shift;
    }
    return found;
}

/// Picks the foremost slots, at most one for each member, and returns how many.
static int matching_offer_slots(ty_company *company) {
    bool all = company->slot_count <= company->count;
    uint64_t cut_off = all ? 0 : matching_cut_off(company, company->count);
    int count = 0;
    for (int slot = 0; slot < company->slot_count; slot++) {
        if (all || matching_slot_key(company, slot) < cut_off) {
            company->offered[count] = company->slots[slot];
            company->offered_slots[count++] = slot;
        }
    }
    return count;
}

/// Notes where each member starts from. Returns whether the nth stands on the nth slot.
static bool matching_enter_members(ty_company *company, company_change change) {
    ty_vec2 back = company_turn(company, company->frame.facing);
    back.y = -back.y;
    bool in_order = company->count == company->slot_count;
    for (int member = 0; member < company->count; member++) {
        company_post *post = &company->posts[member];
        ty_vec2 start = post->station;
        if (!post->has_station || change == COMPANY_NEW_SHAPE) {
            ty_vec2 at = crowd_position(company->def.crowd, company_member_place(company, member));
            ty_vec2 offset = {at.x - company->frame.position.x, at.y - company->frame.position.y};
            start = company_keep_in_world(company_rotate(offset, back));
        }
        company->starts[member] = start;
        post->entrant = member;
        in_order = in_order && ty_vec2_distance(start, company->slots[member]) <= MATCHING_STANDING;
    }
    return in_order;
}

static void matching_post(ty_company *company, int member, int slot, ty_vec2 station) {
    company->members[member].slot = slot;
    company->posts[member].station = station;
    company->posts[member].has_station = true;
}

static void matching_make_spare(ty_company *company, int member) {
    if (company->posts[member].has_station) {
        ty_crowd *crowd = company->def.crowd;
        int place = company_member_place(company, member);
        ty_crowd_aim(crowd, place, crowd_position(crowd, place), (ty_vec2){0});
    }
    company->members[member].slot = TY_NO_SLOT;
    company->posts[member].has_station = false;
}

static void matching_take_in_order(ty_company *company) {
    for (int member = 0; member < company->count; member++) {
        if (member < company->slot_count) {
            matching_post(company, member, member, company->slots[member]);
        } else {
            matching_make_spare(company, member);
        }
    }
    company->posts_changed = true;
}

static void matching_take_answer(ty_company *company) {
    const int *answer = ty_assignment_slots(company->solver);
    bool shape_is_gone = company->due == COMPANY_NEW_SHAPE;
    for (int member = 0; member < company->count; member++) {
        int entrant = company->posts[member].entrant;
        int offer = entrant < 0 ? TY_NO_SLOT : answer[entrant];
        if (offer == TY_NO_SLOT) {
            matching_make_spare(company, member);
        } else {
            matching_post(company, member,
                          shape_is_gone ? TY_NO_SLOT : company->offered_slots[offer],
                          company->offered[offer]);
        }
    }
    company->answered = company->posts_changed = true;
    company->must_keep_time = company->solving == COMPANY_NEW_SHAPE;
}

static void matching_begin(ty_company *company) {
    company_change change = company->due > company->solving ? company->due : company->solving;
    company->due = company->solving = COMPANY_UNCHANGED;
    if (company->matching == TY_MATCH_IN_ORDER || matching_enter_members(company, change)) {
        matching_take_in_order(company);
        return;
    }
    ty_assignment_problem problem = {
        .units = company->starts,
        .unit_count = company->count,
        .slots = company->offered,
        .slot_count = matching_offer_slots(company),
        .method = company->count > MATCHING_MOST_OPTIMAL ? TY_ASSIGN_FAST : TY_ASSIGN_OPTIMAL,
    };
    // This cannot fail: the counts are within the solver's capacity, and the points in the world.
    ty_assignment_begin(company->solver, &problem);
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
    // A rough answer is worth setting off on, but would only disturb ranks that are closing.
    bool set_off = stage == TY_ASSIGNMENT_COARSE && !company->answered &&
                   company->solving == COMPANY_NEW_SHAPE;
    if (set_off || stage == TY_ASSIGNMENT_DONE) {
        matching_take_answer(company);
    }
    if (stage == TY_ASSIGNMENT_DONE) {
        company->solving = COMPANY_UNCHANGED;
    }
}
