// Spare lots, for when there are more lots than bidders.
//
// The matching is the best only if no spare lot is dearer than a taken one. So the spares are held
// by imaginary bidders who care for price alone, and all cost the market's floor. The lots that
// they do not hold are in a heap. While it has more lots than there are real bidders, an imaginary
// one raises the floor to the cheapest and takes it.
#ifndef TILTYARD_ASSIGNMENT_RESERVE_H
#define TILTYARD_ASSIGNMENT_RESERVE_H

#include "army/assignment/market.h"

typedef struct reserve_entry {
    double price; ///< When it was last looked at; the lot may be dearer now.
    int lot;
} reserve_entry;

typedef struct market_reserve {
    reserve_entry *heap;
    int count;
    bool *in_heap;
} market_reserve;

/// Notes that a lot is above the floor. It may be so already.
void ty_reserve_release(market *state, int lot);

/// One turn of an imaginary bidder, who may put a real one out of its lot.
void ty_reserve_claim(market *state);

/// Whether an imaginary bidder still has no lot.
static inline bool reserve_is_short(const market *state) {
    return state->reserve && state->reserve->count > state->bidder_count;
}

#endif
