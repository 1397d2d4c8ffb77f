// Members of a column who have got into each other's way trade places.
//
// In a narrow way, two who are in the wrong order cannot pass, and would hold the company up.
// Trading shortens the sum of their squared distances, so it does not go round in circles.
#include "army/company/state.h"

/// In radii: how far from its place a member must be, and how near to the other.
static const float TRADES_LAG = 3, TRADES_REACH = 6;

enum {
    TRADES_TRIES = 4 // In one step.
};

/// The neighbour of its role with whom a member gains most by trading, or COMPANY_NOBODY.
static int trades_find_partner(const ty_company *company, int member) {
    const ty_crowd *crowd = company->def.crowd;
    int index = company_index_of(company, member), partner = COMPANY_NOBODY;
    ty_vec2 at = crowd_position(crowd, index), slot = crowd_slot(crowd, index);
    float most = company->radius * company->radius;
    for (int other = 0; other < company->count; other++) {
        int other_index = company_index_of(company, other);
        ty_vec2 other_at = crowd_position(crowd, other_index);
        if (!company_is_within(at, other_at, TRADES_REACH * company->radius) ||
            !company->states[other].has_station ||
            company->members[other].role != company->members[member].role) {
            continue;
        }
        ty_vec2 other_slot = crowd_slot(crowd, other_index);
        float gain = ty_vec2_dot(ty_vec2_sub(other_at, at), ty_vec2_sub(slot, other_slot));
        if (gain > most && ty_map_is_clear(crowd->map, other_at, slot, 0) &&
            ty_map_is_clear(crowd->map, at, other_slot, 0)) {
            most = gain;
            partner = other;
        }
    }
    return partner;
}

static void trades_swap(ty_company *company, int one, int other) {
    member_state a = company->states[one], b = company->states[other];
    int slot = company->members[one].slot;
    company->members[one].slot = company->members[other].slot;
    company->members[other].slot = slot;
    company->states[one] = b;
    company->states[one].left_behind = a.left_behind;
    company->states[other] = a;
    company->states[other].left_behind = b.left_behind;
}

void ty_company_trade_places(ty_company *company) {
    const ty_crowd *crowd = company->def.crowd;
    company_pacing *pacing = &company->pacing;
    float lag = TRADES_LAG * company->radius;
    if (company->stage.kind != STAGE_COLUMN || pacing->lag <= lag ||
        company->matching != TY_MATCH_NEAREST || company->due || company->solving) {
        return;
    }
    for (int i = 0, tries = 0; i < company->count && tries < TRADES_TRIES; i++) {
        int member = pacing->last_trader = (pacing->last_trader + 1) % company->count;
        int index = company_index_of(company, member);
        if (company->states[member].has_station &&
            !company_is_within(crowd_position(crowd, index), crowd_slot(crowd, index), lag)) {
            int partner = trades_find_partner(company, member);
            tries++;
            if (partner != COMPANY_NOBODY) {
                trades_swap(company, member, partner);
                ty_company_send_members(company, 0);
                return;
            }
        }
    }
}
