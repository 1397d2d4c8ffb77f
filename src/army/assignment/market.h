// The state of one level's auction, and the wide kernels that work on it.
//
// The smaller side's points are the bidders and the other's are the lots. To a bidder, a lot's
// charge is its squared distance plus its price. Prices only ever rise, so a lower bound on a
// charge stays true however old it is: both the tree and the shortlists rest on that.
#ifndef TILTYARD_ASSIGNMENT_MARKET_H
#define TILTYARD_ASSIGNMENT_MARKET_H

#include "army/assignment/side.h"
#include "base/lanes.h"

enum {
    MARKET_FAN_BITS = 3,
    MARKET_FAN = 1 << MARKET_FAN_BITS, ///< Lots in a leaf, and children of a node.
    MARKET_MAX_DEPTH = 7,
    MARKET_SHORTLIST = 8,  ///< Leaves that a bidder remembers.
    MARKET_BRIEF_LIST = 2, ///< The same, for one whose lists go stale before a second use.
    MARKET_NOBODY = -1,
};

/// Above any real charge. The padding's price is higher still, and finite, so that it can be
/// tagged.
#define MARKET_NO_BOUND 1e100
#define MARKET_PADDING 1e200

typedef struct market_leaf {
    double x[MARKET_FAN], y[MARKET_FAN], price[MARKET_FAN];
} market_leaf;

/// For each child, a box round its lots and a bowl that lies under their prices. Seen from `home`,
/// the place of the bidders who want them, a lot at (u, v) in the box has a charge of at least
/// |home - centre|^2 + base + bend_u u^2 + bend_v v^2.
typedef struct market_node {
    double centre_x[MARKET_FAN], centre_y[MARKET_FAN];
    double axis_x[MARKET_FAN], axis_y[MARKET_FAN]; ///< The direction of u.
    double half_u[MARKET_FAN], half_v[MARKET_FAN];
    double home_x[MARKET_FAN], home_y[MARKET_FAN];
    double bend_u[MARKET_FAN], bend_v[MARKET_FAN];
    double inverse_bend_u[MARKET_FAN], inverse_bend_v[MARKET_FAN];
    double base[MARKET_FAN];
} market_node;

/// One cache line, since a large market's bids mostly wait on memory.
typedef struct market_bidder {
    match_point place;
    double threshold; ///< No lot outside `leaves` charges less.
    int leaves[MARKET_SHORTLIST];
    int leader;        ///< Whose shortlist it uses: bidders on one point share the first one's.
    int16_t length;    ///< Of `leaves`.
    bool used, reused; ///< Whether a bid has been made from them, and another.
} market_bidder;

typedef struct market {
    market_bidder *bidders;
    int *lot_of; ///< Each bidder's, unless it is waiting.
    int bidder_count;

    market_leaf *leaves; ///< Followed by one of padding only.
    int *owners;
    match_point *homes; ///< For each lot, about where its owner stands.
    int lot_count;
    double floor; ///< A price below this counts as this. It is what spare lots cost.

    market_node *nodes[MARKET_MAX_DEPTH]; ///< Row 0 has the leaves as its children.
    int children[MARKET_MAX_DEPTH];       ///< In each row.
    int depth;

    int *waiting; ///< A ring of the bidders who have no lot.
    int first_waiting, waiting_count;

    double step;    ///< Epsilon: the least that a bid raises a price.
    int64_t bids;   ///< Since the step was set.
    int64_t visits; ///< To nodes and leaves, by searches, since the tree was fitted.

    struct market_reserve *reserve; ///< Null unless there are spare lots.
} market;

/// Sums over the matched pairs.
typedef struct market_tally {
    double cost;
    double slack; ///< What the bidders overpay, which bounds how far the cost is from the least.
    match_point shift;
} market_tally;

typedef struct market_kernels {
    /// Brings one child's base up to the present prices.
    void (*tighten)(market *state, int row, int child);
    /// Makes first shortlists for a range of bidders, writing nothing else. Returns the visits.
    int64_t (*scout)(const market *state, int begin, int end);
    /// Takes up to `limit` bids from those who wait.
    void (*bid)(market *state, int limit);
    /// Tallies a range of bidders, and queues those who overpay by more than `allowed`.
    void (*review)(market *state, int begin, int end, double allowed, market_tally *tally);
} market_kernels;

TY_WIDE_DECLARE(market_kernels, ty_market_kernels);

static inline double *market_price(const market *state, int lot) {
    return &state->leaves[lot >> MARKET_FAN_BITS].price[lot & (MARKET_FAN - 1)];
}

static inline match_point market_lot_place(const market *state, int lot) {
    const market_leaf *leaf = &state->leaves[lot >> MARKET_FAN_BITS];
    return (match_point){leaf->x[lot & (MARKET_FAN - 1)], leaf->y[lot & (MARKET_FAN - 1)]};
}

static inline void market_enqueue(market *state, int bidder) {
    int at = state->first_waiting + state->waiting_count++;
    state->waiting[at < state->bidder_count ? at : at - state->bidder_count] = bidder;
}

/// Lots under each child of a row.
static inline int market_span(int row) {
    return 1 << (MARKET_FAN_BITS * (row + 1));
}

/// How a level's lots take their first prices from the level above, which the market still holds.
typedef struct market_descent {
    const match_level *bidders, *lots; ///< The new level's, each followed by the one above.
    bool is_top;                       ///< There is no level above.
    double lowest_price;               ///< Above; it becomes zero.
    double grain;
} market_descent;

/// Places and prices one lot, overwriting the one of that number above.
void ty_market_stock(market *state, const market_descent *from, int lot);

/// Sizes the tree for `lot_count`, and pads the last leaf and nodes.
void ty_market_shape_tree(market *state);

/// Fits one child's box to its lots, once for each level.
void ty_market_fit_box(market *state, int row, int child);

/// Fits one child's bowl to the homes of its lots. Its base must then be tightened.
void ty_market_fit_bowl(market *state, int row, int child);

#endif
