// The state of one level's auction, and the wide kernels that work on it.
//
// To a bidder, an item's net cost is its squared distance plus its price. Prices only ever rise, so
// a lower bound on a net cost stays true however old it is. Both the tree of items (tree.c) and the
// bidders' candidate lists (market_wide.c) rest on that.
#ifndef TILTYARD_ASSIGNMENT_MARKET_H
#define TILTYARD_ASSIGNMENT_MARKET_H

#include "army/assignment/side.h"
#include "base/lanes.h"

enum {
    MARKET_FAN_BITS = 3,
    MARKET_FAN = 1 << MARKET_FAN_BITS, ///< Items in a leaf, and children of a node.
    MARKET_MAX_DEPTH = 7,
    MARKET_CANDIDATES = 8,     ///< Leaves in a bidder's candidate list.
    MARKET_FEW_CANDIDATES = 2, ///< The same, if its last list went stale after one use.
    MARKET_NOBODY = -1,
};

/// Above any real net cost. Padding's price is higher still, but finite so that it can be tagged.
#define MARKET_NO_BOUND 1e100
#define MARKET_PADDING 1e200

typedef struct market_leaf {
    double x[MARKET_FAN], y[MARKET_FAN], price[MARKET_FAN];
} market_leaf;

/// For each child, an oriented box round its items and a quadratic lower bound on their net costs.
/// Prices follow position, so a box and its lowest price alone would prune little. The bound is
/// fitted for one reference point, `focus`, about where the items' owners stand: from there, an
/// item at (u, v) from the box's centre has a net cost of at least |focus - centre|^2 + base +
/// curvature_u u^2 + curvature_v v^2. For a bidder anywhere else the net cost differs by a term
/// that is linear in u and v, so its least over the box has a closed form.
typedef struct market_node {
    double centre_x[MARKET_FAN], centre_y[MARKET_FAN];
    double axis_x[MARKET_FAN], axis_y[MARKET_FAN]; ///< The direction of u.
    double half_u[MARKET_FAN], half_v[MARKET_FAN];
    double focus_x[MARKET_FAN], focus_y[MARKET_FAN];
    double curvature_u[MARKET_FAN], curvature_v[MARKET_FAN];
    double inverse_curvature_u[MARKET_FAN], inverse_curvature_v[MARKET_FAN];
    double base[MARKET_FAN];
} market_node;

/// One cache line, since a large market's bids mostly wait on memory.
typedef struct market_bidder {
    match_point place;
    double threshold;              ///< No item outside `leaves` has a lower net cost.
    int leaves[MARKET_CANDIDATES]; ///< The candidate list.
    int list_owner;                ///< Bidders on one point share the first one's list.
    int16_t length;                ///< Of `leaves`.
    bool used, reused;             ///< Whether the list has served one bid, and two.
} market_bidder;

typedef struct price_entry {
    double price; ///< When it was last looked at; the item may be dearer now.
    int item;
} price_entry;

/// The items that no dummy bidder holds; see dummies.c.
typedef struct market_dummies {
    price_entry *heap;
    int count;
    bool *in_heap;
} market_dummies;

typedef struct market_state {
    market_bidder *bidders;
    int *item_of; ///< By bidder; out of date while it waits.
    int bidder_count;

    market_leaf *leaves; ///< The items in k-d order, then one leaf of padding.
    int *owners;         ///< By item: a bidder, or MARKET_NOBODY.
    match_point
        *owner_places; ///< About where each item's owner stands; x is MARKET_NO_BOUND if unknown.
    int item_count;
    double reserve_price; ///< What spare items cost. A lower price counts as this.

    market_node *nodes[MARKET_MAX_DEPTH]; ///< Row 0 has the leaves as its children.
    int children[MARKET_MAX_DEPTH];       ///< In each row.
    int depth;

    int *waiting; ///< A ring of the bidders who have no item.
    int first_waiting, waiting_count;

    double epsilon; ///< The least that a bid raises a price.
    int64_t bids;   ///< Since epsilon last changed.
    int64_t visits; ///< To nodes and leaves, by searches, since the tree was fitted.

    market_dummies *dummies; ///< Null unless there are spare items.
} market_state;

/// Sums over the matched pairs.
typedef struct market_totals {
    double cost;
    double slack;      ///< What the bidders overpay: the duality gap.
    match_point shift; ///< Of the vectors from bidder to item.
} market_totals;

typedef struct market_kernels {
    /// Raises one child's `base` as far as the present prices allow.
    void (*tighten)(market_state *market, int row, int child);
    /// Finds candidates for a range of bidders, writing nothing else. Returns the nodes visited.
    int64_t (*search)(const market_state *market, int begin, int end);
    /// Takes up to `limit` bids from those who wait.
    void (*bid)(market_state *market, int limit);
    /// Adds a range of bidders to the totals, and queues those who overpay by more than `allowed`.
    void (*measure)(market_state *market, int begin, int end, double allowed,
                    market_totals *totals);
} market_kernels;

TY_WIDE_DECLARE(market_kernels, ty_market_kernels);

static inline double *market_price(const market_state *market, int item) {
    return &market->leaves[item >> MARKET_FAN_BITS].price[item & (MARKET_FAN - 1)];
}

static inline match_point market_item_place(const market_state *market, int item) {
    const market_leaf *leaf = &market->leaves[item >> MARKET_FAN_BITS];
    return (match_point){leaf->x[item & (MARKET_FAN - 1)], leaf->y[item & (MARKET_FAN - 1)]};
}

static inline void market_enqueue(market_state *market, int bidder) {
    TY_ASSERT(market->waiting_count < market->bidder_count);
    int at = market->first_waiting + market->waiting_count++;
    market->waiting[at < market->bidder_count ? at : at - market->bidder_count] = bidder;
}

/// Items under each child of a row.
static inline int market_span(int row) {
    return 1 << (MARKET_FAN_BITS * (row + 1));
}

/// How a level's items take their first prices from the coarser level, still in the market.
typedef struct market_warm_start {
    const match_level *bidders, *items; ///< The new level; `[1]` is the coarser one.
    bool is_top;                        ///< There is no coarser level.
    double lowest_price;                ///< On the coarser level. It becomes zero.
    double variance;                    ///< The mean of the two sides'.
} market_warm_start;

/// Places and prices one item, overwriting the coarser level's item of that index.
void ty_market_place_item(market_state *market, const market_warm_start *from, int item);

/// Sizes the tree for `item_count`, and pads the last leaf and nodes.
void ty_market_shape_tree(market_state *market);

/// Fits one child's box to its items, once for each level.
void ty_market_fit_box(market_state *market, int row, int child);

/// Fits one child's quadratic bound to its items' owners. Its base must then be tightened.
void ty_market_fit_quadratic(market_state *market, int row, int child);

/// Puts an item in the heap of those that no dummy holds, unless it is there already.
void ty_dummies_give_up(market_state *market, int item);

/// One bid by a dummy, which may take the item from a real bidder.
void ty_dummies_bid(market_state *market);

static inline bool a_dummy_waits(const market_state *market) {
    return market->dummies && market->dummies->count > market->bidder_count;
}

#endif
