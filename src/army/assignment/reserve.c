// The heap of lots that are not spare.
#include "army/assignment/reserve.h"

void ty_reserve_release(market *state, int lot) {
    market_reserve *reserve = state->reserve;
    if (reserve->in_heap[lot]) {
        return;
    }
    reserve->in_heap[lot] = true;
    reserve_entry entry = {*market_price(state, lot), lot};
    int at = reserve->count++;
    for (; at > 0 && reserve->heap[(at - 1) / 2].price > entry.price; at = (at - 1) / 2) {
        reserve->heap[at] = reserve->heap[(at - 1) / 2];
    }
    reserve->heap[at] = entry;
}

static void replace_cheapest(market_reserve *reserve, reserve_entry entry) {
    reserve_entry *heap = reserve->heap;
    int at = 0;
    for (int child = 1; child < reserve->count; child = 2 * at + 1) {
        child += child + 1 < reserve->count && heap[child + 1].price < heap[child].price;
        if (heap[child].price >= entry.price) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = entry;
}

void ty_reserve_claim(market *state) {
    market_reserve *reserve = state->reserve;
    int lot = reserve->heap[0].lot;
    double price = *market_price(state, lot);
    if (price > reserve->heap[0].price) {
        replace_cheapest(reserve, (reserve_entry){price, lot});
        return;
    }
    replace_cheapest(reserve, reserve->heap[--reserve->count]);
    reserve->in_heap[lot] = false;
    state->floor = match_max(state->floor, price);
    if (state->owners[lot] != MARKET_NOBODY) {
        market_enqueue(state, state->owners[lot]);
        state->owners[lot] = MARKET_NOBODY;
    }
}
