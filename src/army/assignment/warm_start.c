// Warm-starting a level's prices from those of the coarser level.
//
// They are made to err on the low side. A few local bids mend a price that is too low, but one
// that is too high holds until every other price has risen to meet it.
#include "army/assignment/market.h"

#include <math.h>

/// A sparse group's price can be out by several times its variance. Where that passes
/// `sparse_variances` of the level's, the price is cut by `sparse_discount` times the excess.
static const double sparse_variances = 2, sparse_discount = 8;

static double group_variance(const match_level *fine, int group) {
    double sum = 0;
    for (int i = group * MATCH_GROUP; i < (group + 1) * MATCH_GROUP && i < fine->count; i++) {
        sum += match_cost(fine->points[i], fine[1].points[group]);
    }
    return sum / MATCH_GROUP;
}

static double discount_for(const market_warm_start *from, int group, int owner) {
    double variance =
        sqrt(group_variance(from->items, group) * group_variance(from->bidders, owner));
    return sparse_discount * match_max(variance - sparse_variances * from->variance, 0);
}

void ty_market_place_item(market_state *market, const market_warm_start *from, int item) {
    match_point place = from->items->points[item], owner_place = {MARKET_NO_BOUND, 0};
    double price = 0;
    int group = item / MATCH_GROUP, owner = from->is_top ? MARKET_NOBODY : market->owners[group];
    if (owner != MARKET_NOBODY) {
        // Priced so that every item of the group has the same net cost to the group's owner.
        match_point bidder = from->bidders[1].points[owner], mean = from->items[1].points[group];
        price = *market_price(market, group) - from->lowest_price + match_cost(bidder, mean) -
                match_cost(bidder, place) - discount_for(from, group, owner);
        owner_place = bidder;
    }
    market_leaf *leaf = &market->leaves[item / MARKET_FAN];
    leaf->x[item % MARKET_FAN] = place.x;
    leaf->y[item % MARKET_FAN] = place.y;
    leaf->price[item % MARKET_FAN] = price;
    market->owner_places[item] = owner_place;
}
