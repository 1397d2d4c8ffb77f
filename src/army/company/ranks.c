// Chooses the slots that a company fills, and closes the ranks of a large one quickly.
//
// When a few leave an army, only those who stand between each gap and a soldier from the rear need
// to step up. Matching just those takes a tick, where matching everyone would take many seconds.
#include "army/company/state.h"

#include <math.h>

enum {
    RANKS_KEY_BITS = 21,
    RANKS_MAX_GAPS = 64,
};

/// Depths are rounded to this many parts of a metre, and slots of one depth are a rank.
static const float RANKS_RANK_FINENESS = 32;
/// Members within this many radii of the line from a gap to its filler may step up.
static const float RANKS_MOVE_WIDTH = 6;

/// Orders the slots from front to rear, and each rank from its middle outward. No two are equal.
static uint64_t ranks_slot_key(const ty_company *company, int slot) {
    ty_vec2 at = company->slots[slot], front = company->def.front;
    float depth = 2 * TY_WORLD_LIMIT - (at.x * front.x + at.y * front.y);
    float side = fabsf(at.x * front.y - at.y * front.x);
    uint64_t key = (uint32_t)lrintf(depth * RANKS_RANK_FINENESS);
    key = key << RANKS_KEY_BITS | (uint32_t)(side * RANKS_RANK_FINENESS);
    return key << RANKS_KEY_BITS | (uint32_t)slot;
}

/// Radix selection: the key that exactly `wanted` slots come before.
static uint64_t ranks_cut_off(const ty_company *company, int wanted) {
    uint64_t found = 0, known = 0;
    for (int shift = 56; shift >= 0; shift -= 8) {
        int counts[256] = {0};
        for (int slot = 0; slot < company->slot_count; slot++) {
            uint64_t key = ranks_slot_key(company, slot);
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

int ty_company_offer_slots(ty_company *company) {
    bool all = company->slot_count <= company->count;
    uint64_t cut_off = all ? 0 : ranks_cut_off(company, company->count);
    int count = 0;
    for (int slot = 0; slot < company->slot_count; slot++) {
        if (all || ranks_slot_key(company, slot) < cut_off) {
            company->offered[count] = company->slots[slot];
            company->offered_slots[count++] = slot;
        }
    }
    return count;
}

/// The gaps in the ranks, and the members who have no slot among those offered.
typedef struct ranks_moves {
    int count;
    ty_vec2 from[RANKS_MAX_GAPS], to[RANKS_MAX_GAPS];
} ranks_moves;

/// Notes in `holders` who holds each offered slot. Returns false if there are too many gaps.
static bool ranks_find_gaps(ty_company *company, ranks_moves *moves) {
    enum {
        NOT_OFFERED = -2
    };
    for (int slot = 0; slot < company->slot_count; slot++) {
        company->holders[slot] = NOT_OFFERED;
    }
    for (int offer = 0; offer < company->count; offer++) {
        company->holders[company->offered_slots[offer]] = COMPANY_NOBODY;
    }
    moves->count = 0;
    for (int member = 0; member < company->count; member++) {
        int slot = company->members[member].slot;
        if (slot != TY_NO_SLOT && company->holders[slot] == COMPANY_NOBODY) {
            company->holders[slot] = member;
        } else if (moves->count < RANKS_MAX_GAPS) {
            moves->from[moves->count++] = company->starts[member];
        } else {
            return false;
        }
    }
    for (int offer = 0, gaps = 0; offer < company->count; offer++) {
        if (company->holders[company->offered_slots[offer]] == COMPANY_NOBODY) {
            moves->to[gaps++] = company->offered[offer];
        }
    }
    return true;
}

static bool ranks_is_near_a_move(const ranks_moves *moves, ty_vec2 point, float width) {
    for (int i = 0; i < moves->count; i++) {
        float span_x = moves->to[i].x - moves->from[i].x,
              span_z = moves->to[i].y - moves->from[i].y;
        float x = point.x - moves->from[i].x, z = point.y - moves->from[i].y;
        float aside = x * span_z - z * span_x, along = x * span_x + z * span_z;
        float square = span_x * span_x + span_z * span_z;
        if (along >= 0 && along <= square && aside * aside < width * width * square) {
            return true;
        }
    }
    return false;
}

int ty_company_narrow(ty_company *company) {
    ranks_moves moves;
    if (!ranks_find_gaps(company, &moves)) {
        return company->count;
    }
    ty_crowd_update_bounds(company->def.crowd);
    float width = company->def.crowd->max_radius * RANKS_MOVE_WIDTH;
    int offers = 0, kept = 0;
    for (int offer = 0; offer < company->count; offer++) {
        int holder = company->holders[company->offered_slots[offer]];
        if (holder == COMPANY_NOBODY ||
            ranks_is_near_a_move(&moves, company->offered[offer], width)) {
            company->offered[offers] = company->offered[offer];
            company->offered_slots[offers++] = company->offered_slots[offer];
        } else {
            company->states[holder].solver_index = COMPANY_NOBODY;
        }
    }
    for (int member = 0; member < company->count; member++) {
        if (company->states[member].solver_index != COMPANY_NOBODY) {
            company->starts[kept] = company->starts[member];
            company->states[member].solver_index = kept++;
        }
    }
    return kept;
}
