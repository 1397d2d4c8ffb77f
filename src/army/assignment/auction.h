// The auction, as a state machine that advances in small steps. auction.c explains the method.
#ifndef TILTYARD_ASSIGNMENT_AUCTION_H
#define TILTYARD_ASSIGNMENT_AUCTION_H

#include "army/assignment/market.h"

typedef enum auction_task {
    AUCTION_PLACE_ITEMS,   ///< Place the level's items, priced from the coarser level.
    AUCTION_RELEASE_ITEMS, ///< Mark them all unowned.
    AUCTION_QUEUE_BIDDERS, ///< Queue every bidder.
    AUCTION_BUILD_TREE,    ///< Fit the tree's boxes and bounds.
    AUCTION_FIRST_SEARCH,  ///< Find every bidder's first candidates.
    AUCTION_BID,           ///< Take bids until every bidder owns an item.
    AUCTION_TIGHTEN,       ///< Pause the bidding, and raise the bounds to the present prices.
    AUCTION_MEASURE_GAP,   ///< Measure the duality gap, and choose what comes next.
    AUCTION_REFIT,         ///< Fit the bounds to the new owners, for another phase.
    AUCTION_DONE,
} auction_task;

/// When the finest level is good enough.
typedef struct auction_goal {
    double tolerance;   ///< The duality gap allowed, as a share of the cost.
    double added_cost;  ///< Cost that normalising took out, and that the tolerance also covers.
    double min_epsilon; ///< Below this, doubles could not tell bids apart.
} auction_goal;

typedef struct auction_state {
    const market_kernels *kernels;
    ty_parallel parallel;
    const match_side *bidders, *items;
    auction_goal goal;

    market_state market;
    market_dummies dummies;
    auction_task task;
    int cursor, tree_row; ///< The task's next index, and the depth of the tree that it is at.
    int level, top_level; ///< Level 0 is the finest.
    int phase;            ///< Of epsilon-scaling, counted within the level.
    double lowest_price;  ///< On the coarser level.
    int64_t bid_limit;    ///< Bids after which epsilon is judged too small, and raised.
    market_totals totals;
    int64_t level_visits;      ///< Tree nodes that this level's searches have visited.
    double affordable_epsilon; ///< About the largest epsilon that would meet the goal.
    /// Searches have proved costly, so from now on epsilon stays as large as the goal allows.
    bool large_epsilon;
} auction_state;

void ty_auction_lay_out(auction_state *auction, ty_block *block, int capacity);

/// Both sides have their levels, and `bidders` is no larger than `items`.
void ty_auction_begin(auction_state *auction, const match_side *bidders, const match_side *items,
                      auction_goal goal);

/// Takes one step and returns its work. Once done, `market.item_of` is the matching.
int64_t ty_auction_step(auction_state *auction);

#endif
