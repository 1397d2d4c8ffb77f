// Searching the tree and bidding: the auction's inner loops.
//
// A branch-and-bound search finds the few leaves with the lowest net costs, and a threshold that no
// other item is under. Bids look at that candidate list alone until its best item passes the
// threshold. An index is tagged into the low bits of each cost, so a minimum carries its index.
#include "army/assignment/market.h"
#include "base/wide_double.h"

#include <float.h>

enum {
    FAN_VECTORS = MARKET_FAN / TY_DOUBLE_LANES,
    CHILD_TAGS = MARKET_FAN - 1,
    OFFER_TAGS = MARKET_CANDIDATES * MARKET_FAN - 1,
    ENTRY_TAGS = 15,
    /// A search that goes on longer than this has met stale bounds, and tightens those it passes.
    USUAL_VISITS = 48,
    TIGHTENED_ROWS = 2,
    CACHED_ITEMS = 8192, ///< A market no larger gains nothing from prefetching.
    BIDDERS_AHEAD = 8,
    LEAVES_AHEAD = 2,
};

/// Net costs within this many epsilons count as tied, which spares searches through equal items. A
/// bidder may overpay by that much more, and the gap is measured with it.
static const double tie_share = 1;

/// A bound may come out above the net cost that it bounds by this share, through rounding and tags.
static const double rounding_share = 0x1p-40;

typedef struct market_viewpoint {
    wide_double x, y, reserve_price;
} market_viewpoint;

typedef struct market_search {
    market_viewpoint from;
    const market_state *market;
    market_state *writable; ///< The same market, or null while other threads read it.
    /// The lowest net cost of each of the best leaves so far, in order, tagged with an index into
    /// `entry_leaves`.
    double ranking[MARKET_CANDIDATES + 1];
    int entry_leaves[MARKET_CANDIDATES + 1];
    double tie, lowest_skipped;
    double ceiling; ///< Enough leaves are known to cost less than this.
    int length, visits;
} market_search;

typedef struct market_offer {
    int item;
    double best, second; ///< Net costs.
} market_offer;

static inline int tag_of(double tagged, int64_t mask) {
    int64_t bits;
    memcpy(&bits, &tagged, sizeof bits);
    return (int)(bits & mask);
}

static inline market_viewpoint viewpoint_at(const market_state *market, match_point place) {
    return (market_viewpoint){wide_double_all(place.x), wide_double_all(place.y),
                              wide_double_all(market->reserve_price)};
}

static inline wide_double net_costs_at(const market_leaf *leaf, int at, market_viewpoint from) {
    wide_double x = wide_double_load(leaf->x + at) - from.x;
    wide_double y = wide_double_load(leaf->y + at) - from.y;
    return x * x + y * y + wide_double_max(wide_double_load(leaf->price + at), from.reserve_price);
}

/// In every lane.
static inline wide_double least_net_cost(const market_leaf *leaf, market_viewpoint from) {
    wide_double least = net_costs_at(leaf, 0, from);
    for (int at = TY_DOUBLE_LANES; at < MARKET_FAN; at += TY_DOUBLE_LANES) {
        least = wide_double_min(least, net_costs_at(leaf, at, from));
    }
    return wide_double_least(least);
}

/// The least of curvature t^2 - 2 slope t, for t within `half` of zero.
static inline wide_double parabola_minimum(wide_double slope, const double *half,
                                           const double *curvature,
                                           const double *inverse_curvature) {
    slope = wide_double_abs(slope);
    wide_double t =
        wide_double_min(slope * wide_double_load(inverse_curvature), wide_double_load(half));
    return t * (wide_double_load(curvature) * t - (slope + slope));
}

/// For some children of a node, the least net cost that any of their items can have.
static inline wide_double bounds_at(const market_node *node, int at, market_viewpoint from) {
    wide_double x = wide_double_load(node->centre_x + at) - from.x;
    wide_double y = wide_double_load(node->centre_y + at) - from.y;
    wide_double slope_x = wide_double_load(node->focus_x + at) - from.x;
    wide_double slope_y = wide_double_load(node->focus_y + at) - from.y;
    wide_double axis_x = wide_double_load(node->axis_x + at);
    wide_double axis_y = wide_double_load(node->axis_y + at);
    return x * x + y * y + wide_double_load(node->base + at) +
           (parabola_minimum(slope_x * axis_x + slope_y * axis_y, node->half_u + at,
                             node->curvature_u + at, node->inverse_curvature_u + at) +
            parabola_minimum(slope_y * axis_x - slope_x * axis_y, node->half_v + at,
                             node->curvature_v + at, node->inverse_curvature_v + at));
}

static void tighten_child(market_state *market, int row, int child) {
    market_node *node = &market->nodes[row][child / MARKET_FAN];
    int k = child % MARKET_FAN, span = market_span(row) / MARKET_FAN;
    int end = (child + 1) * span < market->children[0] ? (child + 1) * span : market->children[0];
    match_point focus = {node->focus_x[k], node->focus_y[k]};
    match_point centre = {node->centre_x[k], node->centre_y[k]};
    market_viewpoint from = viewpoint_at(market, focus);
    wide_double least = wide_double_all(MARKET_PADDING);
    for (int index = child * span; index < end; index++) {
        const market_leaf *leaf = &market->leaves[index];
        for (int at = 0; at < MARKET_FAN; at += TY_DOUBLE_LANES) {
            wide_double x = wide_double_load(leaf->x + at) - centre.x;
            wide_double y = wide_double_load(leaf->y + at) - centre.y;
            wide_double u = x * node->axis_x[k] + y * node->axis_y[k];
            wide_double v = y * node->axis_x[k] - x * node->axis_y[k];
            wide_double quadratic = u * u * node->curvature_u[k] + v * v * node->curvature_v[k];
            least = wide_double_min(least, net_costs_at(leaf, at, from) - quadratic);
        }
    }
    node->base[k] = wide_double_first(wide_double_least(least)) - match_cost(focus, centre);
}

/// Replaces the worst leaf of the ranking with this one, and sorts it in without a branch.
static inline void rank_leaf(market_search *search, int index) {
    wide_double least = least_net_cost(&search->market->leaves[index], search->from);
    double *ranking = search->ranking;
    int entry = tag_of(ranking[MARKET_CANDIDATES], ENTRY_TAGS);
    search->entry_leaves[entry] = index;
    double net_cost = wide_double_first(wide_double_tag(least, ENTRY_TAGS, entry));
    search->lowest_skipped = wide_lesser(search->lowest_skipped, ranking[MARKET_CANDIDATES]);
    ranking[MARKET_CANDIDATES] = wide_greater(ranking[MARKET_CANDIDATES - 1], net_cost);
    for (int i = MARKET_CANDIDATES - 1; i > 0; i--) {
        ranking[i] = wide_lesser(ranking[i], wide_greater(ranking[i - 1], net_cost));
    }
    ranking[0] = wide_lesser(ranking[0], net_cost);
}

/// Visits the node's children, the most promising first, while they could enter the candidate list.
static void search_node(market_search *search, int row, int index) {
    const market_node *node = &search->market->nodes[row][index];
    wide_double bounds[FAN_VECTORS];
    for (int i = 0; i < FAN_VECTORS; i++) {
        int at = i * TY_DOUBLE_LANES;
        bounds[i] = wide_double_tag(bounds_at(node, at, search->from), CHILD_TAGS, at);
    }
    for (;;) {
        wide_double least = bounds[0];
        for (int i = 1; i < FAN_VECTORS; i++) {
            least = wide_double_min(least, bounds[i]);
        }
        least = wide_double_least(least);
        double bound = wide_double_first(least);
        if (bound >= search->ranking[search->length - 1] - search->tie || bound > search->ceiling) {
            search->lowest_skipped = wide_lesser(search->lowest_skipped, bound);
            return;
        }
        for (int i = 0; i < FAN_VECTORS; i++) {
            bounds[i] =
                wide_double_if_less(least, bounds[i], bounds[i], wide_double_all(MARKET_PADDING));
        }
        int child = index * MARKET_FAN + tag_of(bound, CHILD_TAGS);
        if (row > 0) {
            search_node(search, row - 1, child);
        } else {
            rank_leaf(search, child);
        }
        if (++search->visits > USUAL_VISITS && row < TIGHTENED_ROWS && search->writable) {
            tighten_child(search->writable, row, child);
        }
    }
}

/// Makes a bidder's candidate list afresh, and returns the nodes visited. `hint` is null, or a list
/// that is likely to be near, so that nodes with loose bounds are pruned from the start.
static int find_candidates(const market_state *market, market_state *writable, int list_owner,
                           int length, const market_bidder *hint) {
    market_search search = {.market = market,
                            .writable = writable,
                            .from = viewpoint_at(market, market->bidders[list_owner].place),
                            .length = length,
                            .tie = tie_share * market->epsilon,
                            .lowest_skipped = MARKET_NO_BOUND};
    for (int entry = 0; entry <= MARKET_CANDIDATES; entry++) {
        search.ranking[entry] =
            wide_double_first(wide_double_tag(wide_double_all(MARKET_NO_BOUND), ENTRY_TAGS, entry));
        search.entry_leaves[entry] = market->children[0];
    }
    search.ceiling = hint ? -MARKET_NO_BOUND : MARKET_NO_BOUND;
    for (int i = 0; hint && i < hint->length && i < length; i++) {
        double least =
            wide_double_first(least_net_cost(&market->leaves[hint->leaves[i]], search.from));
        search.ceiling =
            wide_greater(search.ceiling, least + fabs(least) * rounding_share + search.tie);
    }
    search_node(&search, market->depth - 1, 0);
    market_bidder *bidder = &market->bidders[list_owner];
    bidder->length = (int16_t)length;
    bidder->used = bidder->reused = false;
    for (int i = 0; i < length; i++) {
        bidder->leaves[i] = search.entry_leaves[tag_of(search.ranking[i], ENTRY_TAGS)];
    }
    bidder->threshold = wide_lesser(search.ranking[length], search.lowest_skipped);
    return search.visits;
}

static int64_t search_for_bidders(const market_state *market, int begin, int end) {
    int64_t visits = 0;
    const market_bidder *neighbour = NULL;
    for (int i = begin; i < end; i++) {
        if (market->bidders[i].list_owner == i) {
            visits += find_candidates(market, NULL, i, MARKET_CANDIDATES, neighbour);
            neighbour = &market->bidders[i];
        }
    }
    return visits;
}

static inline market_offer best_offer(const market_state *market, int list_owner) {
    const int *leaves = market->bidders[list_owner].leaves;
    market_viewpoint from = viewpoint_at(market, market->bidders[list_owner].place);
    wide_double best = wide_double_all(DBL_MAX), second = best;
    for (int i = 0; i < market->bidders[list_owner].length; i++) {
        for (int at = 0; at < MARKET_FAN; at += TY_DOUBLE_LANES) {
            wide_double net_costs =
                wide_double_tag(net_costs_at(&market->leaves[leaves[i]], at, from), OFFER_TAGS,
                                i * MARKET_FAN + at);
            second = wide_double_min(second, wide_double_max(best, net_costs));
            best = wide_double_min(best, net_costs);
        }
    }
    wide_double least = wide_double_least(best);
    second = wide_double_least(wide_double_if_less(least, best, best, second));
    int tag = tag_of(wide_double_first(least), OFFER_TAGS);
    return (market_offer){.item = leaves[tag / MARKET_FAN] * MARKET_FAN + tag % MARKET_FAN,
                          .best = wide_double_first(least),
                          .second = wide_double_first(second)};
}

/// Raises the price until the item is no better than the next best, and by epsilon at least. A
/// clear winner therefore overpays nothing, and keeps its item when epsilon shrinks.
static inline void take_bid(market_state *market, int bidder) {
    int list_owner = market->bidders[bidder].list_owner;
    market_bidder *list = &market->bidders[list_owner];
    market_offer offer = best_offer(market, list_owner);
    if (offer.best > list->threshold + tie_share * market->epsilon) {
        int length = list->reused ? MARKET_CANDIDATES : MARKET_FEW_CANDIDATES;
        market->visits += find_candidates(market, market, list_owner, length, list);
        offer = best_offer(market, list_owner);
    }
    list->reused = list->used;
    list->used = true;
    double second = wide_lesser(offer.second, list->threshold);
    double margin = second < MARKET_NO_BOUND / 2 ? second - offer.best : 0;
    double *price = market_price(market, offer.item);
    double old = wide_greater(*price, market->reserve_price);
    *price = old + wide_greater(wide_greater(margin, market->epsilon), fabs(old) * DBL_EPSILON);

    int outbid = market->owners[offer.item];
    market->owners[offer.item] = bidder;
    market->item_of[bidder] = offer.item;
    if (outbid != MARKET_NOBODY) {
        __builtin_prefetch(&market->bidders[outbid]);
        market_enqueue(market, outbid);
    } else if (market->dummies) {
        ty_dummies_give_up(market, offer.item);
    }
}

static inline const market_bidder *waiting_at(const market_state *market, int place) {
    int at =
        market->first_waiting + (place < market->waiting_count ? place : market->waiting_count - 1);
    return &market->bidders[market->waiting[at < market->bidder_count ? at
                                                                      : at - market->bidder_count]];
}

/// Takes the first from the queue, and prefetches what those behind it will read.
static inline int next_bidder(market_state *market) {
    if (market->item_count > CACHED_ITEMS) {
        __builtin_prefetch(waiting_at(market, BIDDERS_AHEAD));
        const market_bidder *soon = waiting_at(market, LEAVES_AHEAD);
        for (int i = 0; i < soon->length; i++) {
            __builtin_prefetch(market->leaves[soon->leaves[i]].x);
            __builtin_prefetch(market->leaves[soon->leaves[i]].y);
            __builtin_prefetch(market->leaves[soon->leaves[i]].price);
            __builtin_prefetch(&market->owners[soon->leaves[i] * MARKET_FAN]);
        }
    }
    int bidder = market->waiting[market->first_waiting++];
    market->first_waiting *= market->first_waiting < market->bidder_count;
    market->waiting_count--;
    return bidder;
}

static void take_bids(market_state *market, int limit) {
    for (int64_t end = market->bids + limit; market->bids < end; market->bids++) {
        if (market->waiting_count > 0) {
            take_bid(market, next_bidder(market));
        } else if (a_dummy_waits(market)) {
            ty_dummies_bid(market);
        } else {
            return;
        }
    }
}

static void measure_bidders(market_state *market, int begin, int end, double allowed,
                            market_totals *totals) {
    for (int i = begin; i < end; i++) {
        const market_bidder *bidder = &market->bidders[i];
        TY_ASSERT(market->owners[market->item_of[i]] == i);
        match_point from = bidder->place, to = market_item_place(market, market->item_of[i]);
        double cost = match_cost(from, to);
        double best = wide_lesser(best_offer(market, bidder->list_owner).best,
                                  market->bidders[bidder->list_owner].threshold);
        double slack = wide_greater(cost + *market_price(market, market->item_of[i]) - best, 0);
        totals->cost += cost;
        totals->slack += slack;
        totals->shift.x += to.x - from.x;
        totals->shift.y += to.y - from.y;
        market->owner_places[market->item_of[i]] = from;
        if (slack > allowed) {
            market_enqueue(market, i);
        }
    }
}

const market_kernels TY_WIDE(ty_market_kernels) = {.tighten = tighten_child,
                                                   .search = search_for_bidders,
                                                   .bid = take_bids,
                                                   .measure = measure_bidders};
