// Searching the tree and bidding: the auction's inner loops.
//
// A search finds the few leaves with the lowest charges, and a threshold that no other lot is
// under. Bids then look at that shortlist alone until its best lot passes the threshold.
#include "army/assignment/reserve.h"
#include "base/wide_double.h"

#include <float.h>

enum {
    FAN_VECTORS = MARKET_FAN / TY_DOUBLE_LANES,
    CHILD_TAGS = MARKET_FAN - 1,
    OFFER_TAGS = MARKET_SHORTLIST * MARKET_FAN - 1,
    SEAT_TAGS = 15,
    /// A search that goes on longer than this has met stale bounds, and mends those it passes.
    USUAL_VISITS = 48,
    MENDED_ROWS = 2,
    CACHED_LOTS = 8192, ///< A market no larger gains nothing from prefetching.
    BIDDERS_AHEAD = 8,
    LEAVES_AHEAD = 2,
};

/// Charges within this share of a step count as tied, which spares a search through equal lots.
static const double tie_share = 0.125;

typedef struct market_viewpoint {
    wide_double x, y, floor;
} market_viewpoint;

typedef struct market_search {
    market_viewpoint from;
    const market *state;
    market *mendable; ///< The same market, or null while other threads read it.
    /// The lowest charges of the best leaves so far, in order, each tagged with its seat.
    double ranking[MARKET_SHORTLIST + 1];
    int seats[MARKET_SHORTLIST + 1];
    double tie, lowest_skipped;
    int length, visits;
} market_search;

typedef struct market_offer {
    int lot;
    double best, second; ///< Charges.
} market_offer;

static inline int tag_of(double tagged, int64_t mask) {
    int64_t bits;
    memcpy(&bits, &tagged, sizeof bits);
    return (int)(bits & mask);
}

static inline market_viewpoint viewpoint_at(const market *state, match_point place) {
    return (market_viewpoint){wide_double_all(place.x), wide_double_all(place.y),
                              wide_double_all(state->floor)};
}

static inline wide_double charges_at(const market_leaf *leaf, int at, market_viewpoint from) {
    wide_double x = wide_double_load(leaf->x + at) - from.x;
    wide_double y = wide_double_load(leaf->y + at) - from.y;
    return x * x + y * y + wide_double_max(wide_double_load(leaf->price + at), from.floor);
}

/// The least of bend t^2 - 2 pull t for t within `half` of zero.
static inline wide_double bowl_bottom(wide_double pull, const double *half, const double *bend,
                                      const double *inverse_bend) {
    pull = wide_double_abs(pull);
    wide_double t = wide_double_min(pull * wide_double_load(inverse_bend), wide_double_load(half));
    return t * (wide_double_load(bend) * t - (pull + pull));
}

static inline wide_double bounds_at(const market_node *node, int at, market_viewpoint from) {
    wide_double x = wide_double_load(node->centre_x + at) - from.x;
    wide_double y = wide_double_load(node->centre_y + at) - from.y;
    wide_double pull_x = wide_double_load(node->home_x + at) - from.x;
    wide_double pull_y = wide_double_load(node->home_y + at) - from.y;
    wide_double axis_x = wide_double_load(node->axis_x + at);
    wide_double axis_y = wide_double_load(node->axis_y + at);
    return x * x + y * y + wide_double_load(node->base + at) +
           (bowl_bottom(pull_x * axis_x + pull_y * axis_y, node->half_u + at, node->bend_u + at,
                        node->inverse_bend_u + at) +
            bowl_bottom(pull_y * axis_x - pull_x * axis_y, node->half_v + at, node->bend_v + at,
                        node->inverse_bend_v + at));
}

static void tighten_child(market *state, int row, int child) {
    market_node *node = &state->nodes[row][child / MARKET_FAN];
    int k = child % MARKET_FAN, span = market_span(row) / MARKET_FAN;
    int end = (child + 1) * span < state->children[0] ? (child + 1) * span : state->children[0];
    match_point home = {node->home_x[k], node->home_y[k]};
    match_point centre = {node->centre_x[k], node->centre_y[k]};
    market_viewpoint from = viewpoint_at(state, home);
    wide_double least = wide_double_all(MARKET_PADDING);
    for (int index = child * span; index < end; index++) {
        const market_leaf *leaf = &state->leaves[index];
        for (int at = 0; at < MARKET_FAN; at += TY_DOUBLE_LANES) {
            wide_double x = wide_double_load(leaf->x + at) - centre.x;
            wide_double y = wide_double_load(leaf->y + at) - centre.y;
            wide_double u = x * node->axis_x[k] + y * node->axis_y[k];
            wide_double v = y * node->axis_x[k] - x * node->axis_y[k];
            wide_double bowl = u * u * node->bend_u[k] + v * v * node->bend_v[k];
            least = wide_double_min(least, charges_at(leaf, at, from) - bowl);
        }
    }
    node->base[k] = wide_double_first(wide_double_least(least)) - match_cost(home, centre);
}

/// Gives the leaf the seat of the worst so far and sorts it in, without a branch to mispredict.
static inline void rank_leaf(market_search *search, int index) {
    wide_double least = charges_at(&search->state->leaves[index], 0, search->from);
    for (int at = TY_DOUBLE_LANES; at < MARKET_FAN; at += TY_DOUBLE_LANES) {
        least = wide_double_min(least, charges_at(&search->state->leaves[index], at, search->from));
    }
    double *ranking = search->ranking;
    int seat = tag_of(ranking[MARKET_SHORTLIST], SEAT_TAGS);
    search->seats[seat] = index;
    double charge = wide_double_first(wide_double_tag(wide_double_least(least), SEAT_TAGS, seat));
    search->lowest_skipped = wide_lesser(search->lowest_skipped, ranking[MARKET_SHORTLIST]);
    ranking[MARKET_SHORTLIST] = wide_greater(ranking[MARKET_SHORTLIST - 1], charge);
    for (int i = MARKET_SHORTLIST - 1; i > 0; i--) {
        ranking[i] = wide_lesser(ranking[i], wide_greater(ranking[i - 1], charge));
    }
    ranking[0] = wide_lesser(ranking[0], charge);
}

/// Visits the node's children, the most promising first, while they could enter the shortlist.
static void search_node(market_search *search, int row, int index) {
    const market_node *node = &search->state->nodes[row][index];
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
        if (bound >= search->ranking[search->length - 1] - search->tie) {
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
        if (++search->visits > USUAL_VISITS && row < MENDED_ROWS && search->mendable) {
            tighten_child(search->mendable, row, child);
        }
    }
}

/// Returns the visits that it took.
static int make_shortlist(const market *state, market *mendable, int leader, int length) {
    market_search search = {.state = state,
                            .mendable = mendable,
                            .from = viewpoint_at(state, state->bidders[leader].place),
                            .length = length,
                            .tie = tie_share * state->step,
                            .lowest_skipped = MARKET_NO_BOUND};
    for (int seat = 0; seat <= MARKET_SHORTLIST; seat++) {
        search.ranking[seat] =
            wide_double_first(wide_double_tag(wide_double_all(MARKET_NO_BOUND), SEAT_TAGS, seat));
        search.seats[seat] = state->children[0];
    }
    search_node(&search, state->depth - 1, 0);
    market_bidder *bidder = &state->bidders[leader];
    bidder->length = (int16_t)length;
    bidder->used = bidder->reused = false;
    for (int i = 0; i < length; i++) {
        bidder->leaves[i] = search.seats[tag_of(search.ranking[i], SEAT_TAGS)];
    }
    bidder->threshold = wide_lesser(search.ranking[length], search.lowest_skipped);
    return search.visits;
}

static int64_t scout_bidders(const market *state, int begin, int end) {
    int64_t visits = 0;
    for (int i = begin; i < end; i++) {
        visits +=
            state->bidders[i].leader == i ? make_shortlist(state, NULL, i, MARKET_SHORTLIST) : 0;
    }
    return visits;
}

static inline market_offer best_offer(const market *state, int leader) {
    const int *leaves = state->bidders[leader].leaves;
    market_viewpoint from = viewpoint_at(state, state->bidders[leader].place);
    wide_double best = wide_double_all(DBL_MAX), second = best;
    for (int i = 0; i < state->bidders[leader].length; i++) {
        for (int at = 0; at < MARKET_FAN; at += TY_DOUBLE_LANES) {
            wide_double charges = wide_double_tag(charges_at(&state->leaves[leaves[i]], at, from),
                                                  OFFER_TAGS, i * MARKET_FAN + at);
            second = wide_double_min(second, wide_double_max(best, charges));
            best = wide_double_min(best, charges);
        }
    }
    wide_double least = wide_double_least(best);
    second = wide_double_least(wide_double_if_less(least, best, best, second));
    int tag = tag_of(wide_double_first(least), OFFER_TAGS);
    return (market_offer){.lot = leaves[tag / MARKET_FAN] * MARKET_FAN + tag % MARKET_FAN,
                          .best = wide_double_first(least),
                          .second = wide_double_first(second)};
}

/// Raises the price until the lot is no better than the next best, and by a step at least. A
/// clear winner so pays nothing over, and keeps its lot when the step shrinks.
static inline void take_bid(market *state, int bidder) {
    int leader = state->bidders[bidder].leader;
    market_bidder *list = &state->bidders[leader];
    market_offer offer = best_offer(state, leader);
    if (offer.best > list->threshold + tie_share * state->step) {
        int length = list->reused ? MARKET_SHORTLIST : MARKET_BRIEF_LIST;
        state->visits += make_shortlist(state, state, leader, length);
        offer = best_offer(state, leader);
    }
    list->reused = list->used;
    list->used = true;
    double second = wide_lesser(offer.second, list->threshold);
    double margin = second < MARKET_NO_BOUND / 2 ? second - offer.best : 0;
    double *price = market_price(state, offer.lot);
    double old = wide_greater(*price, state->floor);
    *price = old + wide_greater(wide_greater(margin, state->step), fabs(old) * DBL_EPSILON);

    int outbid = state->owners[offer.lot];
    state->owners[offer.lot] = bidder;
    state->lot_of[bidder] = offer.lot;
    if (outbid != MARKET_NOBODY) {
        __builtin_prefetch(&state->bidders[outbid]);
        market_enqueue(state, outbid);
    } else if (state->reserve) {
        ty_reserve_release(state, offer.lot);
    }
}

static inline const market_bidder *waiting_at(const market *state, int place) {
    int at =
        state->first_waiting + (place < state->waiting_count ? place : state->waiting_count - 1);
    return &state
                ->bidders[state->waiting[at < state->bidder_count ? at : at - state->bidder_count]];
}

/// Takes the first from the queue, and sends for what those behind it will read.
static inline int next_bidder(market *state) {
    if (state->lot_count > CACHED_LOTS) {
        __builtin_prefetch(waiting_at(state, BIDDERS_AHEAD));
        const market_bidder *soon = waiting_at(state, LEAVES_AHEAD);
        for (int i = 0; i < soon->length; i++) {
            __builtin_prefetch(state->leaves[soon->leaves[i]].x);
            __builtin_prefetch(state->leaves[soon->leaves[i]].y);
            __builtin_prefetch(state->leaves[soon->leaves[i]].price);
            __builtin_prefetch(&state->owners[soon->leaves[i] * MARKET_FAN]);
        }
    }
    int bidder = state->waiting[state->first_waiting++];
    state->first_waiting *= state->first_waiting < state->bidder_count;
    state->waiting_count--;
    return bidder;
}

static void take_bids(market *state, int limit) {
    for (int64_t end = state->bids + limit; state->bids < end; state->bids++) {
        if (state->waiting_count > 0) {
            take_bid(state, next_bidder(state));
        } else if (reserve_is_short(state)) {
            ty_reserve_claim(state);
        } else {
            return;
        }
    }
}

static void review_bidders(market *state, int begin, int end, double allowed, market_tally *tally) {
    for (int i = begin; i < end; i++) {
        const market_bidder *bidder = &state->bidders[i];
        match_point from = bidder->place, to = market_lot_place(state, state->lot_of[i]);
        double cost = match_cost(from, to);
        double best = wide_lesser(best_offer(state, bidder->leader).best,
                                  state->bidders[bidder->leader].threshold);
        double slack = wide_greater(cost + *market_price(state, state->lot_of[i]) - best, 0);
        tally->cost += cost;
        tally->slack += slack;
        tally->shift.x += to.x - from.x;
        tally->shift.y += to.y - from.y;
        state->homes[state->lot_of[i]] = from;
        if (slack > allowed) {
            market_enqueue(state, i);
        }
    }
}

const market_kernels TY_WIDE(ty_market_kernels) = {
    .tighten = tighten_child, .scout = scout_bidders, .bid = take_bids, .review = review_bidders};
