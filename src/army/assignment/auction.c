// The auction algorithm (Bertsekas, "The Auction Algorithm", 1988), from coarse to fine.
//
// The smaller side's points are bidders, and the other's are items with prices. A bidder with no
// item takes the one of least net cost (squared distance plus price) from whoever owns it, and
// raises its price by the margin over its second choice, or by epsilon if that is more. Once all
// own an item, each is within epsilon of its best choice. What they overpay, summed, is the duality
// gap: the cost is no further than that from the least. So the auction stops on a proof.
//
// A small epsilon is exact but slow, so phases with ever smaller ones reuse the prices
// (epsilon-scaling). A few dozen averaged points are solved first, and each level hands its prices
// to one with four times as many, so that bids stay local (Schmitzer and Schnoerr, "A Hierarchical
// Approach to Optimal Transport", 2013).
#include "army/assignment/auction.h"

#include <math.h>

enum {
    TOP_LEVEL_BIDDERS = 32,
    POINTS_PER_STEP = 4096,
    BIDS_PER_STEP = 128,
    SEARCH_TASKS = 8,
    BIDDERS_PER_TASK = 96,
    // Bids for each bidder before epsilon is raised.
    FIRST_PHASE_BIDS = 24,
    OVERRUN_BIDS = 6, ///< In a first phase that has raised it once.
    LATER_PHASE_BIDS = 200,
    LARGE_EPSILON_BIDS = 3, ///< With `large_epsilon`, while the goal allows it to grow.
    // An auction sets `large_epsilon` once a level's searches visit more nodes than these two
    // allow.
    USUAL_LEVEL_VISITS = 80,        ///< For each bidder. Evenly spread shapes need fewer.
    CHEAP_VISITS = 1000000,         ///< In all, however few the bidders.
    SMALL_LEVEL = 32768,            ///< A level with more bidders opens with a larger epsilon.
    VISITS_BETWEEN_TIGHTENINGS = 6, ///< For each item.
};

/// Roughly the nanoseconds that each thing takes.
enum {
    WORK_OF_STEP = 100,
    WORK_OF_POINT = 12,
    WORK_OF_TIGHTENING = 1,
    WORK_OF_FITTING = 3,
    WORK_OF_BID = 40,
    WORK_OF_VISIT = 25,
};

/// In units of level_error: the epsilon that opens the top level, that opens any other, and that
/// ends a level above the finest.
static const double top_epsilon = 8, first_epsilon = 1, last_epsilon = 0.3;

/// Epsilon is divided by the first between phases, and multiplied by the second at the bid limit.
static const double epsilon_scaling = 4, epsilon_growth = 3;

/// A level's variance is at most this many times the geometric mean of its two sides'.
static const double heap_variances = 50;

/// With `large_epsilon`, a level opens with this many times the last epsilon, but at most this
/// share of the gap that the goal allows each bidder.
static const double level_growth = 2, affordable_share = 0.4;

void ty_auction_lay_out(auction_state *auction, ty_block *block, int capacity) {
    market_state *market = &auction->market;
    size_t count = (size_t)capacity;
    int children = ty_divide_up(capacity, MARKET_FAN);
    market->bidders = ty_block_take_unset(block, count, sizeof *market->bidders);
    market->item_of = ty_block_take_unset(block, count, sizeof *market->item_of);
    market->leaves = ty_block_take_unset(block, (size_t)children + 1, sizeof *market->leaves);
    market->owners = ty_block_take_unset(block, count, sizeof *market->owners);
    market->owner_places = ty_block_take_unset(block, count, sizeof *market->owner_places);
    market->waiting = ty_block_take_unset(block, count, sizeof *market->waiting);
    for (int row = 0; row < MARKET_MAX_DEPTH; row++) {
        children = ty_divide_up(children, MARKET_FAN);
        market->nodes[row] = ty_block_take_unset(block, (size_t)children, sizeof(market_node));
    }
    auction->dummies.heap = ty_block_take_unset(block, count, sizeof(price_entry));
    auction->dummies.in_heap = ty_block_take_unset(block, count, sizeof(bool));
}

static void start_task(auction_state *auction, auction_task task) {
    auction->task = task;
    auction->cursor = auction->tree_row = 0;
}

void ty_auction_begin(auction_state *auction, const match_side *bidders, const match_side *items,
                      auction_goal goal) {
    TY_ASSERT(bidders->count > 0 && bidders->count <= items->count);
    auction->bidders = bidders;
    auction->items = items;
    auction->goal = goal;
    auction->large_epsilon = false;
    auction->affordable_epsilon = 0;
    auction->top_level = 0;
    while (bidders->levels[auction->top_level].count > TOP_LEVEL_BIDDERS) {
        auction->top_level++;
    }
    auction->level = auction->top_level;
    start_task(auction, AUCTION_PLACE_ITEMS);
}

typedef struct auction_slice {
    int begin, end;
    bool last;
} auction_slice;

/// The next `size` of a task's `total` things.
static auction_slice take_slice(auction_state *auction, int total, int size) {
    int begin = auction->cursor;
    auction->cursor = total - begin < size ? total : begin + size;
    return (auction_slice){begin, auction->cursor, auction->cursor == total};
}

static int64_t bids_for_all(const auction_state *auction, int each) {
    return (int64_t)each * (auction->market.bidder_count + TOP_LEVEL_BIDDERS);
}

/// The scale of the differences in net cost that decide a level. Those between two bidders' choices
/// go as the product of the sides' spacings, which matters when one side is a heap. Only unequal
/// counts keep such a difference in size, since equal ones are scaled alike.
static double level_variance(const auction_state *auction) {
    double bidders = auction->bidders->levels[auction->level].variance;
    double items = auction->items->levels[auction->level].variance;
    double variance = (bidders + items) / 2;
    if (auction->bidders->count < auction->items->count && bidders > 0 && items > 0) {
        variance = match_min(variance, heap_variances * sqrt(bidders * items));
    }
    return match_max(variance, auction->goal.min_epsilon);
}

/// The likely error in a level's first prices. It builds up across a wide level.
static double level_error(const auction_state *auction) {
    return level_variance(auction) *
           match_max(1, sqrt((double)auction->market.bidder_count / SMALL_LEVEL));
}

static double opening_epsilon(const auction_state *auction) {
    bool is_top = auction->level == auction->top_level;
    double epsilon = level_error(auction) * (is_top ? top_epsilon : first_epsilon);
    double grown = match_min(auction->market.epsilon * level_growth, auction->affordable_epsilon);
    return auction->large_epsilon ? match_max(epsilon, grown) : epsilon;
}

static void open_level(auction_state *auction) {
    market_state *market = &auction->market;
    market->bidder_count = auction->bidders->levels[auction->level].count;
    market->item_count = auction->items->levels[auction->level].count;
    bool spares = market->item_count > market->bidder_count;
    market->dummies = spares ? &auction->dummies : NULL;
    market->reserve_price = spares ? 0 : -MARKET_NO_BOUND;
    market->first_waiting = market->waiting_count = auction->dummies.count = auction->phase = 0;
    market->epsilon = opening_epsilon(auction);
    market->bids = auction->level_visits = 0;
    auction->bid_limit = bids_for_all(auction, FIRST_PHASE_BIDS);
    ty_market_shape_tree(market);
}

/// Goes from the last item to the first, since they overwrite the coarser level's prices.
static int64_t place_items(auction_state *auction) {
    int count = auction->items->levels[auction->level].count;
    auction_slice slice = take_slice(auction, count, POINTS_PER_STEP);
    market_warm_start from = {.bidders = &auction->bidders->levels[auction->level],
                              .items = &auction->items->levels[auction->level],
                              .is_top = auction->level == auction->top_level,
                              .lowest_price = auction->lowest_price,
                              .variance = level_variance(auction)};
    for (int i = slice.begin; i < slice.end; i++) {
        ty_market_place_item(&auction->market, &from, count - 1 - i);
    }
    if (slice.last) {
        open_level(auction);
        start_task(auction, AUCTION_RELEASE_ITEMS);
    }
    return (slice.end - slice.begin) * WORK_OF_POINT;
}

static int64_t release_items(auction_state *auction) {
    market_state *market = &auction->market;
    auction_slice slice = take_slice(auction, market->item_count, POINTS_PER_STEP);
    for (int item = slice.begin; item < slice.end; item++) {
        market->owners[item] = MARKET_NOBODY;
        if (market->dummies) {
            market->dummies->in_heap[item] = false;
            if (*market_price(market, item) > market->reserve_price) {
                ty_dummies_give_up(market, item);
            }
        }
    }
    if (slice.last) {
        start_task(auction, AUCTION_QUEUE_BIDDERS);
    }
    return (slice.end - slice.begin) * WORK_OF_POINT;
}

static int64_t queue_bidders(auction_state *auction) {
    market_state *market = &auction->market;
    const match_point *places = auction->bidders->levels[auction->level].points;
    auction_slice slice = take_slice(auction, market->bidder_count, POINTS_PER_STEP);
    for (int i = slice.begin; i < slice.end; i++) {
        bool repeated = i > 0 && match_cost(places[i], places[i - 1]) == 0;
        market->bidders[i] = (market_bidder){
            .place = places[i], .list_owner = repeated ? market->bidders[i - 1].list_owner : i};
        market_enqueue(market, i);
    }
    if (slice.last) {
        start_task(auction, AUCTION_BUILD_TREE);
    }
    return (slice.end - slice.begin) * WORK_OF_POINT;
}

/// Serves AUCTION_BUILD_TREE, AUCTION_REFIT and AUCTION_TIGHTEN, each redoing less than the last.
static int64_t fit_tree(auction_state *auction) {
    market_state *market = &auction->market;
    bool boxes = auction->task == AUCTION_BUILD_TREE, quadratics = auction->task != AUCTION_TIGHTEN;
    int row = auction->tree_row, span = market_span(row);
    auction_slice slice =
        take_slice(auction, market->children[row], ty_divide_up(POINTS_PER_STEP, span));
    for (int child = slice.begin; child < slice.end; child++) {
        if (boxes) {
            ty_market_fit_box(market, row, child);
        }
        if (quadratics) {
            ty_market_fit_quadratic(market, row, child);
        }
        auction->kernels->tighten(market, row, child);
    }
    if (slice.last) {
        auction->cursor = 0;
        if (++auction->tree_row == market->depth) {
            market->visits = 0;
            start_task(auction, boxes ? AUCTION_FIRST_SEARCH : AUCTION_BID);
        }
    }
    int items = (slice.last ? market->item_count : slice.end * span) - slice.begin * span;
    return items * (WORK_OF_TIGHTENING + (boxes + quadratics) * WORK_OF_FITTING);
}

typedef struct first_search_job {
    const auction_state *auction;
    auction_slice slice;
    int64_t visits[SEARCH_TASKS];
} first_search_job;

static void run_search_task(void *context, int task) {
    first_search_job *job = context;
    int begin = job->slice.begin + task * BIDDERS_PER_TASK, end = begin + BIDDERS_PER_TASK;
    job->visits[task] = job->auction->kernels->search(&job->auction->market, begin,
                                                      end < job->slice.end ? end : job->slice.end);
}

static int64_t search_for_all(auction_state *auction) {
    first_search_job job = {.auction = auction,
                            .slice = take_slice(auction, auction->market.bidder_count,
                                                SEARCH_TASKS * BIDDERS_PER_TASK)};
    int tasks = ty_divide_up(job.slice.end - job.slice.begin, BIDDERS_PER_TASK);
    ty_run_tasks(auction->parallel, run_search_task, &job, tasks);
    int64_t visits = 0;
    for (int task = 0; task < tasks; task++) {
        visits += job.visits[task];
    }
    if (job.slice.last) {
        start_task(auction, AUCTION_BID);
    }
    return visits * WORK_OF_VISIT;
}

/// A price that is far off takes one bid for each epsilon of the way, so a long phase raises
/// epsilon. Later phases double their limit each time, or they could undo the scaling for ever.
static void raise_epsilon(auction_state *auction) {
    auction->market.epsilon *= epsilon_growth;
    auction->market.bids = 0;
    auction->bid_limit =
        auction->phase > 0 ? 2 * auction->bid_limit : bids_for_all(auction, OVERRUN_BIDS);
}

static bool is_past_bid_limit(const auction_state *auction) {
    const market_state *market = &auction->market;
    bool may_grow = auction->large_epsilon && auction->phase == 0 &&
                    market->epsilon * epsilon_growth <= auction->affordable_epsilon;
    return market->bids >
           (may_grow ? bids_for_all(auction, LARGE_EPSILON_BIDS) : auction->bid_limit);
}

static int64_t run_bids(auction_state *auction) {
    market_state *market = &auction->market;
    int64_t bids = market->bids, visits = market->visits;
    auction->kernels->bid(market, BIDS_PER_STEP);
    int64_t work = (market->bids - bids) * WORK_OF_BID + (market->visits - visits) * WORK_OF_VISIT;
    auction->level_visits += market->visits - visits;
    auction->large_epsilon |=
        auction->level_visits > bids_for_all(auction, USUAL_LEVEL_VISITS) + CHEAP_VISITS;
    if (market->waiting_count == 0 && !a_dummy_waits(market)) {
        market->first_waiting = 0;
        auction->totals = (market_totals){0};
        start_task(auction, AUCTION_MEASURE_GAP);
    } else if (is_past_bid_limit(auction)) {
        raise_epsilon(auction);
    } else if (market->visits > (int64_t)VISITS_BETWEEN_TIGHTENINGS * market->item_count) {
        start_task(auction, AUCTION_TIGHTEN);
    }
    return work;
}

/// The duality gap that the goal allows. The distance between the two sides' centres adds the same
/// to every matching's cost, so it is left out, or a far-off target would loosen the tolerance.
static double allowed_gap(const auction_state *auction) {
    market_totals totals = auction->totals;
    double shift_cost = match_cost(totals.shift, (match_point){0}) / auction->market.bidder_count;
    double added_cost = auction->level == 0 ? auction->goal.added_cost : 0;
    return auction->goal.tolerance * match_max(totals.cost - shift_cost + added_cost, 0);
}

static bool is_level_done(const auction_state *auction) {
    double epsilon = auction->market.epsilon;
    if (auction->level > 0) {
        return epsilon <= last_epsilon * level_error(auction) ||
               (auction->large_epsilon && epsilon <= auction->affordable_epsilon);
    }
    return auction->totals.slack * (1 + auction->goal.tolerance) <= allowed_gap(auction) ||
           epsilon <= auction->goal.min_epsilon;
}

static void descend_level(auction_state *auction) {
    const market_state *market = &auction->market;
    auction->lowest_price = market->dummies ? market->reserve_price : MARKET_NO_BOUND;
    for (int item = 0; !market->dummies && item < market->item_count; item++) {
        auction->lowest_price = match_min(auction->lowest_price, *market_price(market, item));
    }
    auction->level--;
    start_task(auction, AUCTION_PLACE_ITEMS);
}

/// The bidders whom measure_gap queued, as they overpay by too much, give up their items.
static void start_phase(auction_state *auction) {
    market_state *market = &auction->market;
    for (int i = 0; i < market->waiting_count; i++) {
        market->owners[market->item_of[market->waiting[i]]] = MARKET_NOBODY;
    }
    if (auction->phase++ == 0) {
        auction->bid_limit = bids_for_all(auction, LATER_PHASE_BIDS);
    }
    market->epsilon /= epsilon_scaling;
    market->bids = 0;
    start_task(auction, AUCTION_REFIT);
}

static int64_t measure_gap(auction_state *auction) {
    market_state *market = &auction->market;
    auction_slice slice = take_slice(auction, market->bidder_count, POINTS_PER_STEP);
    auction->kernels->measure(market, slice.begin, slice.end, market->epsilon / epsilon_scaling,
                              &auction->totals);
    if (!slice.last) {
        return POINTS_PER_STEP * WORK_OF_BID;
    }
    auction->affordable_epsilon = affordable_share * allowed_gap(auction) / market->bidder_count;
    if (!is_level_done(auction)) {
        start_phase(auction);
    } else if (auction->level > 0) {
        descend_level(auction);
    } else {
        start_task(auction, AUCTION_DONE);
    }
    return (slice.end - slice.begin) * WORK_OF_BID;
}

int64_t ty_auction_step(auction_state *auction) {
    static int64_t (*const tasks[AUCTION_DONE])(auction_state *) = {
        [AUCTION_PLACE_ITEMS] = place_items,
        [AUCTION_RELEASE_ITEMS] = release_items,
        [AUCTION_QUEUE_BIDDERS] = queue_bidders,
        [AUCTION_BUILD_TREE] = fit_tree,
        [AUCTION_FIRST_SEARCH] = search_for_all,
        [AUCTION_BID] = run_bids,
        [AUCTION_TIGHTEN] = fit_tree,
        [AUCTION_MEASURE_GAP] = measure_gap,
        [AUCTION_REFIT] = fit_tree};
    TY_ASSERT(auction->task < AUCTION_DONE);
    return WORK_OF_STEP + tasks[auction->task](auction);
}
