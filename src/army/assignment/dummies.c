// Dummy bidders, who hold the spare items when there are more items than bidders.
//
// A matching is optimal only if no spare item is dearer than an owned one. So the spares go to
// dummies who care for price alone, and all cost the market's reserve price. The items that dummies
// do not hold are in a heap. While it has more items than there are real bidders, a dummy raises
// the reserve price to that of the cheapest, and takes it.
#include "army/assignment/market.h"

void ty_dummies_give_up(market_state *market, int item) {
    market_dummies *dummies = market->dummies;
    if (dummies->in_heap[item]) {
        return;
    }
    dummies->in_heap[item] = true;
    price_entry entry = {*market_price(market, item), item};
    int at = dummies->count++;
    for (; at > 0 && dummies->heap[(at - 1) / 2].price > entry.price; at = (at - 1) / 2) {
        dummies->heap[at] = dummies->heap[(at - 1) / 2];
    }
    dummies->heap[at] = entry;
}

static void replace_cheapest(market_dummies *dummies, price_entry entry) {
    price_entry *heap = dummies->heap;
    int at = 0;
    for (int child = 1; child < dummies->count; child = 2 * at + 1) {
        child += child + 1 < dummies->count && heap[child + 1].price < heap[child].price;
        if (heap[child].price >= entry.price) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = entry;
}

void ty_dummies_bid(market_state *market) {
    market_dummies *dummies = market->dummies;
    TY_ASSERT(a_dummy_waits(market));
    int item = dummies->heap[0].item;
    double price = *market_price(market, item);
    if (price > dummies->heap[0].price) {
        replace_cheapest(dummies, (price_entry){price, item});
        return;
    }
    replace_cheapest(dummies, dummies->heap[--dummies->count]);
    dummies->in_heap[item] = false;
    market->reserve_price = match_max(market->reserve_price, price);
    if (market->owners[item] != MARKET_NOBODY) {
        market_enqueue(market, market->owners[item]);
        market->owners[item] = MARKET_NOBODY;
    }
}
