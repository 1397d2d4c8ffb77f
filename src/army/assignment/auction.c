// The order of the auction's work.
//
// Bidders outbid each other for lots, and end within one step each of their best choice
// (Bertsekas, 1988). Rounds with ever smaller steps sharpen the result. A few dozen averaged points
// are solved first, and each level hands its prices down to one with four times as many (Schmitzer
// and Schnoerr, 2013), so that bids stay local. The sum of what bidders overpay is the gap to a
// dual bound, so the auction stops on a proof that it is close enough.
#include "army/assignment/auction.h"

#include <math.h>

enum {
    TOP_LEVEL_BIDDERS = 32,
    ITEMS_PER_STEP = 4096,
    BIDS_PER_STEP = 128,
    SCOUT_TASKS = 8,
    BIDDERS_PER_SCOUT = 96,
    FIRST_PATIENCE = 24,    ///< Bids for each bidder, in a level's first round.
    SPENT_PATIENCE = 6,     ///< The same once that has run out.
    LATER_PATIENCE = 200,   ///< The same in later rounds.
    HURRIED_PATIENCE = 3,   ///< The same in a hurry, while the goal allows a larger step.
    CALM_VISITS = 120,      ///< For each bidder of a level. Evenly spread shapes need fewer.
    SMALL_LEVEL = 32768,    ///< Bidders. A larger level takes larger steps.
    CHEAP_VISITS = 1000000, ///< Too few to hurry for, however few the bidders.
    VISITS_BETWEEN_TIGHTENINGS = 6, ///< For each lot.
};

/// Roughly the nanoseconds that each thing takes.
enum {
    WORK_OF_STEP = 100,
    WORK_OF_ITEM = 12,
    WORK_OF_TIGHTENING = 1,
    WORK_OF_FITTING = 3,
    WORK_OF_BID = 40,
    WORK_OF_VISIT = 25,
};

// Steps, in units of a level's error.
static const double top_step = 8, first_step = 1, handing_down_step = 0.3;

static const double step_shrinkage = 5, step_growth = 3;

/// In a hurry a level opens with this many times the last step, up to a share of a bidder's excess.
static const double hurried_growth = 2, affordable_share = 0.7;

void ty_auction_lay_out(auction *sale, ty_block *block, int capacity) {
    market *state = &sale->state;
    size_t count = (size_t)capacity;
    int children = ty_divide_up(capacity, MARKET_FAN);
    state->bidders = ty_block_take_unset(block, count, sizeof *state->bidders);
    state->lot_of = ty_block_take_unset(block, count, sizeof *state->lot_of);
    state->leaves = ty_block_take_unset(block, (size_t)children + 1, sizeof *state->leaves);
    state->owners = ty_block_take_unset(block, count, sizeof *state->owners);
    state->homes = ty_block_take_unset(block, count, sizeof *state->homes);
    state->waiting = ty_block_take_unset(block, count, sizeof *state->waiting);
    for (int row = 0; row < MARKET_MAX_DEPTH; row++) {
        children = ty_divide_up(children, MARKET_FAN);
        state->nodes[row] = ty_block_take_unset(block, (size_t)children, sizeof(market_node));
    }
    sale->reserve.heap = ty_block_take_unset(block, count, sizeof(reserve_entry));
    sale->reserve.in_heap = ty_block_take_unset(block, count, sizeof(bool));
}

static void start_task(auction *sale, auction_task task) {
    sale->task = task;
    sale->cursor = sale->row = 0;
}

void ty_auction_begin(auction *sale, const match_side *bidders, const match_side *lots,
                      auction_goal goal) {
    sale->bidders = bidders;
    sale->lots = lots;
    sale->goal = goal;
    sale->hurried = false;
    sale->affordable_step = 0;
    sale->top_level = 0;
    while (bidders->levels[sale->top_level].count > TOP_LEVEL_BIDDERS) {
        sale->top_level++;
    }
    sale->level = sale->top_level;
    start_task(sale, AUCTION_STOCK);
}

typedef struct auction_share {
    int begin, end;
    bool last;
} auction_share;

/// The next `size` of a task's `total` items.
static auction_share take_share(auction *sale, int total, int size) {
    int begin = sale->cursor;
    sale->cursor = total - begin < size ? total : begin + size;
    return (auction_share){begin, sale->cursor, sale->cursor == total};
}

static int64_t bids_for_all(const auction *sale, int each) {
    return (int64_t)each * (sale->state.bidder_count + TOP_LEVEL_BIDDERS);
}

static double level_grain(const auction *sale) {
    double sum = sale->bidders->levels[sale->level].grain + sale->lots->levels[sale->level].grain;
    return match_max(sum / 2, sale->goal.least_step);
}

/// How far out a level's first prices are taken to be. A wide level needs larger steps to mend
/// them.
static double level_error(const auction *sale) {
    return level_grain(sale) * match_max(1, sqrt((double)sale->state.bidder_count / SMALL_LEVEL));
}

static double opening_step(const auction *sale) {
    double step = level_error(sale) * (sale->level == sale->top_level ? top_step : first_step);
    double hasty = match_min(sale->state.step * hurried_growth, sale->affordable_step);
    return sale->hurried ? match_max(step, hasty) : step;
}

static void open_level(auction *sale) {
    market *state = &sale->state;
    state->bidder_count = sale->bidders->levels[sale->level].count;
    state->lot_count = sale->lots->levels[sale->level].count;
    bool spares = state->lot_count > state->bidder_count;
    state->reserve = spares ? &sale->reserve : NULL;
    state->floor = spares ? 0 : -MARKET_NO_BOUND;
    state->first_waiting = state->waiting_count = sale->reserve.count = sale->round = 0;
    state->step = opening_step(sale);
    state->bids = sale->level_visits = 0;
    sale->patience = bids_for_all(sale, FIRST_PATIENCE);
    ty_market_shape_tree(state);
}

/// Goes from the last lot to the first, since they overwrite the level above.
static int64_t stock_lots(auction *sale) {
    int count = sale->lots->levels[sale->level].count;
    auction_share share = take_share(sale, count, ITEMS_PER_STEP);
    market_descent from = {.bidders = &sale->bidders->levels[sale->level],
                           .lots = &sale->lots->levels[sale->level],
                           .is_top = sale->level == sale->top_level,
                           .lowest_price = sale->lowest_price,
                           .grain = level_grain(sale)};
    for (int i = share.begin; i < share.end; i++) {
        ty_market_stock(&sale->state, &from, count - 1 - i);
    }
    if (share.last) {
        open_level(sale);
        start_task(sale, AUCTION_LIST);
    }
    return (share.end - share.begin) * WORK_OF_ITEM;
}

static int64_t list_lots(auction *sale) {
    market *state = &sale->state;
    auction_share share = take_share(sale, state->lot_count, ITEMS_PER_STEP);
    for (int lot = share.begin; lot < share.end; lot++) {
        state->owners[lot] = MARKET_NOBODY;
        if (state->reserve) {
            state->reserve->in_heap[lot] = false;
            if (*market_price(state, lot) > state->floor) {
                ty_reserve_release(state, lot);
            }
        }
    }
    if (share.last) {
        start_task(sale, AUCTION_INVITE);
    }
    return (share.end - share.begin) * WORK_OF_ITEM;
}

static int64_t invite_bidders(auction *sale) {
    market *state = &sale->state;
    const match_point *places = sale->bidders->levels[sale->level].points;
    auction_share share = take_share(sale, state->bidder_count, ITEMS_PER_STEP);
    for (int i = share.begin; i < share.end; i++) {
        bool repeated = i > 0 && match_cost(places[i], places[i - 1]) == 0;
        state->bidders[i] = (market_bidder){.place = places[i],
                                            .leader = repeated ? state->bidders[i - 1].leader : i};
        market_enqueue(state, i);
    }
    if (share.last) {
        start_task(sale, AUCTION_SURVEY);
    }
    return (share.end - share.begin) * WORK_OF_ITEM;
}

/// Serves the three tasks that walk the tree, which differ in how much they redo.
static int64_t fit_tree(auction *sale) {
    market *state = &sale->state;
    bool boxes = sale->task == AUCTION_SURVEY, bowls = sale->task != AUCTION_TIGHTEN;
    int row = sale->row, span = market_span(row);
    auction_share share =
        take_share(sale, state->children[row], ty_divide_up(ITEMS_PER_STEP, span));
    for (int child = share.begin; child < share.end; child++) {
        if (boxes) {
            ty_market_fit_box(state, row, child);
        }
        if (bowls) {
            ty_market_fit_bowl(state, row, child);
        }
        sale->kernels->tighten(state, row, child);
    }
    if (share.last) {
        sale->cursor = 0;
        if (++sale->row == state->depth) {
            state->visits = 0;
            start_task(sale, boxes ? AUCTION_SCOUT : AUCTION_BID);
        }
    }
    int lots = (share.last ? state->lot_count : share.end * span) - share.begin * span;
    return lots * (WORK_OF_TIGHTENING + (boxes + bowls) * WORK_OF_FITTING);
}

typedef struct scouting_job {
    const auction *sale;
    auction_share share;
    int64_t visits[SCOUT_TASKS];
} scouting_job;

static void scout_part(void *context, int task) {
    scouting_job *job = context;
    int begin = job->share.begin + task * BIDDERS_PER_SCOUT, end = begin + BIDDERS_PER_SCOUT;
    job->visits[task] = job->sale->kernels->scout(&job->sale->state, begin,
                                                  end < job->share.end ? end : job->share.end);
}

static int64_t scout_market(auction *sale) {
    scouting_job job = {
        .sale = sale,
        .share = take_share(sale, sale->state.bidder_count, SCOUT_TASKS * BIDDERS_PER_SCOUT)};
    int tasks = ty_divide_up(job.share.end - job.share.begin, BIDDERS_PER_SCOUT);
    ty_run_tasks(sale->parallel, scout_part, &job, tasks);
    int64_t visits = 0;
    for (int task = 0; task < tasks; task++) {
        visits += job.visits[task];
    }
    if (job.share.last) {
        start_task(sale, AUCTION_BID);
    }
    return visits * WORK_OF_VISIT;
}

/// Prices that are far out would take a bid for every step of the way, so a long round raises its
/// step. Later rounds grow more patient each time, or they could undo their own shrinking for ever.
static void lose_patience(auction *sale) {
    sale->state.step *= step_growth;
    sale->state.bids = 0;
    sale->patience = sale->round > 0 ? 2 * sale->patience : bids_for_all(sale, SPENT_PATIENCE);
}

static bool is_out_of_patience(const auction *sale) {
    const market *state = &sale->state;
    bool may_hurry =
        sale->hurried && sale->round == 0 && state->step * step_growth <= sale->affordable_step;
    return state->bids > (may_hurry ? bids_for_all(sale, HURRIED_PATIENCE) : sale->patience);
}

static int64_t hold_bidding(auction *sale) {
    market *state = &sale->state;
    int64_t bids = state->bids, visits = state->visits;
    sale->kernels->bid(state, BIDS_PER_STEP);
    int64_t work = (state->bids - bids) * WORK_OF_BID + (state->visits - visits) * WORK_OF_VISIT;
    sale->level_visits += state->visits - visits;
    sale->hurried |= sale->level_visits > bids_for_all(sale, CALM_VISITS) + CHEAP_VISITS;
    if (state->waiting_count == 0 && !reserve_is_short(state)) {
        state->first_waiting = 0;
        sale->tally = (market_tally){0};
        start_task(sale, AUCTION_REVIEW);
    } else if (is_out_of_patience(sale)) {
        lose_patience(sale);
    } else if (state->visits > (int64_t)VISITS_BETWEEN_TIGHTENINGS * state->lot_count) {
        start_task(sale, AUCTION_TIGHTEN);
    }
    return work;
}

/// The excess that the goal allows, were the matching in hand the best.
static double allowed_excess(const auction *sale) {
    market_tally tally = sale->tally;
    double shift_cost = match_cost(tally.shift, (match_point){0}) / sale->state.bidder_count;
    double added_cost = sale->level == 0 ? sale->goal.added_cost : 0;
    return sale->goal.tolerance * match_max(tally.cost - shift_cost + added_cost, 0);
}

static bool is_level_done(const auction *sale) {
    double step = sale->state.step;
    if (sale->level > 0) {
        return step <= handing_down_step * level_error(sale) ||
               (sale->hurried && step <= sale->affordable_step);
    }
    return sale->tally.slack * (1 + sale->goal.tolerance) <= allowed_excess(sale) ||
           step <= sale->goal.least_step;
}

static void hand_prices_down(auction *sale) {
    const market *state = &sale->state;
    sale->lowest_price = state->reserve ? state->floor : MARKET_NO_BOUND;
    for (int lot = 0; !state->reserve && lot < state->lot_count; lot++) {
        sale->lowest_price = match_min(sale->lowest_price, *market_price(state, lot));
    }
    sale->level--;
    start_task(sale, AUCTION_STOCK);
}

/// Those whom the review queued give up their lots.
static void start_round(auction *sale) {
    market *state = &sale->state;
    for (int i = 0; i < state->waiting_count; i++) {
        state->owners[state->lot_of[state->waiting[i]]] = MARKET_NOBODY;
    }
    if (sale->round++ == 0) {
        sale->patience = bids_for_all(sale, LATER_PATIENCE);
    }
    state->step /= step_shrinkage;
    state->bids = 0;
    start_task(sale, AUCTION_REFIT);
}

static int64_t review_round(auction *sale) {
    market *state = &sale->state;
    auction_share share = take_share(sale, state->bidder_count, ITEMS_PER_STEP);
    sale->kernels->review(state, share.begin, share.end, state->step / step_shrinkage,
                          &sale->tally);
    if (!share.last) {
        return ITEMS_PER_STEP * WORK_OF_BID;
    }
    sale->affordable_step = affordable_share * allowed_excess(sale) / state->bidder_count;
    if (!is_level_done(sale)) {
        start_round(sale);
    } else if (sale->level > 0) {
        hand_prices_down(sale);
    } else {
        start_task(sale, AUCTION_OVER);
    }
    return (share.end - share.begin) * WORK_OF_BID;
}

int64_t ty_auction_step(auction *sale) {
    static int64_t (*const tasks[AUCTION_OVER])(auction *) = {
        [AUCTION_STOCK] = stock_lots,      [AUCTION_LIST] = list_lots,
        [AUCTION_INVITE] = invite_bidders, [AUCTION_SURVEY] = fit_tree,
        [AUCTION_SCOUT] = scout_market,    [AUCTION_BID] = hold_bidding,
        [AUCTION_TIGHTEN] = fit_tree,      [AUCTION_REVIEW] = review_round,
        [AUCTION_REFIT] = fit_tree};
    return WORK_OF_STEP + tasks[sale->task](sale);
}
