// Carrying prices down from a level to the next finer one.
//
// They are made to err on the low side. A few local bids mend a price that is too low, but one
// that is too high holds until every other price has risen to meet it.
#include "army/assignment/market.h"

#include <math.h>

/// Where points lie far apart, a price from above can be out by several times their own grain.
/// Past `sparse_grains` of the level's, it is cut by `sparse_caution` times the difference.
static const double sparse_grains = 2, sparse_caution = 8;

static double group_variance(const match_level *fine, int group) {
    double sum = 0;
    for (int i = group * MATCH_GROUP; i < (group + 1) * MATCH_GROUP && i < fine->count; i++) {
        sum += match_cost(fine->points[i], fine[1].points[group]);
    }
    return sum / MATCH_GROUP;
}

static double caution_for(const market_descent *from, int group, int owner) {
    double grain = sqrt(group_variance(from->lots, group) * group_variance(from->bidders, owner));
    return sparse_caution * match_max(grain - sparse_grains * from->grain, 0);
}

void ty_market_stock(market *state, const market_descent *from, int lot) {
    match_point place = from->lots->points[lot], home = place;
    double price = 0;
    int group = lot / MATCH_GROUP, owner = from->is_top ? MARKET_NOBODY : state->owners[group];
    if (owner != MARKET_NOBODY) {
        // The group's owner would be charged the same for any lot of the group.
        match_point stand = from->bidders[1].points[owner], middle = from->lots[1].points[group];
        double charge =
            *market_price(state, group) - from->lowest_price + match_cost(stand, middle);
        price = charge - match_cost(stand, place) - caution_for(from, group, owner);
        home = (match_point){stand.x + place.x - middle.x, stand.y + place.y - middle.y};
    }
    market_leaf *leaf = &state->leaves[lot / MARKET_FAN];
    leaf->x[lot % MARKET_FAN] = place.x;
    leaf->y[lot % MARKET_FAN] = place.y;
    leaf->price[lot % MARKET_FAN] = price;
    state->homes[lot] = home;
}
