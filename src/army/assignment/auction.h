// The auction, as a machine that advances in small steps.
#ifndef TILTYARD_ASSIGNMENT_AUCTION_H
#define TILTYARD_ASSIGNMENT_AUCTION_H

#include "army/assignment/reserve.h"

typedef enum auction_task {
    AUCTION_STOCK,   ///< Place the level's lots, priced from the level above.
    AUCTION_LIST,    ///< Mark them all unowned.
    AUCTION_INVITE,  ///< Queue every bidder.
    AUCTION_SURVEY,  ///< Fit the tree for the first time.
    AUCTION_SCOUT,   ///< Make first shortlists.
    AUCTION_BID,     ///< Until everyone has a lot.
    AUCTION_TIGHTEN, ///< A pause in the bidding, to bring the tree up to date.
    AUCTION_REVIEW,  ///< Measure how far from the best the matching may be.
    AUCTION_REFIT,   ///< Fit the tree to the new owners, for another round.
    AUCTION_OVER,
} auction_task;

/// When the finest level is good enough.
typedef struct auction_goal {
    double tolerance;  ///< The share of the cost that may be excess.
    double added_cost; ///< Counted as part of the cost for that.
    double least_step; ///< Below this, doubles could not tell bids apart.
} auction_goal;

typedef struct auction {
    const market_kernels *kernels;
    ty_parallel parallel;
    const match_side *bidders, *lots;
    auction_goal goal;

    market state;
    market_reserve reserve;
    auction_task task;
    int cursor, row; ///< How far the task has come.
    int level, top_level;
    int round;           ///< Within the level.
    double lowest_price; ///< On the level above.
    int64_t patience;    ///< Bids after which the step is taken to be too small.
    market_tally tally;
    int64_t level_visits;   ///< By all the searches of this level.
    double affordable_step; ///< About the largest that would meet the goal, by the last review.
    bool hurried; ///< Searches have proved dear, so the work is made no finer than the goal needs.
} auction;

void ty_auction_lay_out(auction *sale, ty_block *block, int capacity);

/// Both sides have their levels, and `bidders` is no larger than `lots`.
void ty_auction_begin(auction *sale, const match_side *bidders, const match_side *lots,
                      auction_goal goal);

/// Takes one step and returns its work. Once over, `state.lot_of` is the matching.
int64_t ty_auction_step(auction *sale);

#endif
