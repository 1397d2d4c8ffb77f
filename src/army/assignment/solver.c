// The solver's pipeline, cut into steps so that a budget can stop it between any two.
//
// It normalises both point sets (normalise.c). A small square problem then goes to a table of costs
// (dense_wide.c). Any other is sorted, which gives a coarse answer, or the final one if a side is a
// line. It is then put in k-d order and averaged into levels (kd_order.c), and solved by an auction
// (auction.c).
#include "army/assignment/solver.h"

#include <math.h>

/// Roughly the nanoseconds that each step takes for a point.
enum {
    WORK_OF_NORMALISING = 4,
    WORK_OF_SORTING = 4,
    WORK_OF_COARSE = 6,
    WORK_OF_SPLITTING = 3,
    WORK_OF_LEVELS = 6,
    WORK_OF_ANSWER = 4,
};

enum {
    MIN_POINTS_FOR_THREADS = 16384
};

static const double method_tolerances[] = {[TY_ASSIGN_OPTIMAL] = 1e-5, [TY_ASSIGN_FAST] = 0.02};

/// Share of the cost of stretching one shape onto the other that counts toward the tolerance. It is
/// small because a stretch is dear yet crosses no paths, so it would excuse real tangles.
static const double stretch_share = 0.01;

/// Smallest epsilon, as a share of `max_square`. Index tags take 6 of a double's 53 bits.
static const double min_epsilon_share = 0x1p-42;

/// Two costs within this share of each other differ only by rounding.
static const double same_cost_share = 1e-9;

static void count_work(ty_assignment *solver, int for_each_point) {
    solver->work += (int64_t)for_each_point * (solver->units.count + solver->slots.count);
}

static void answer_in_order(ty_assignment *solver) {
    for (int unit = 0; unit < solver->units.count; unit++) {
        solver->answer[unit] = unit < solver->slots.count ? unit : TY_NO_SLOT;
    }
    solver->task = SOLVER_DONE;
}

/// Prefers unit i to slot i where that costs no more, as among repeated points.
static void finish_solving(ty_assignment *solver, double cost) {
    if (solver->normalised.in_order_cost <= cost * (1 + same_cost_share)) {
        answer_in_order(solver);
    }
    solver->task = SOLVER_DONE;
}

/// In the normalised space, for equal counts.
static double cost_of_answer(const ty_assignment *solver) {
    double cost = 0;
    for (int unit = 0; unit < solver->units.count; unit++) {
        cost += match_cost(match_place(&solver->units, unit),
                           match_place(&solver->slots, solver->answer[unit]));
    }
    return cost;
}

static void solve_with_table(ty_assignment *solver) {
    solver->work +=
        solver->dense->solve(&solver->units, &solver->slots, solver->table, solver->answer);
    finish_solving(solver, cost_of_answer(solver));
}

static void normalise_sides(ty_assignment *solver) {
    int units = solver->units.count, slots = solver->slots.count;
    solver->normalised = units && slots ? ty_match_normalise(&solver->units, &solver->slots)
                                        : (match_normalisation){.in_order = true};
    count_work(solver, WORK_OF_NORMALISING);
    if (solver->normalised.in_order) {
        answer_in_order(solver);
    } else if (units == slots && units <= DENSE_MAX_COUNT && !solver->normalised.collinear) {
        solve_with_table(solver);
    } else {
        solver->task = SOLVER_SORT;
        solver->pass = 0;
    }
}

static int coarse_columns(const ty_assignment *solver) {
    double fewer = match_min(solver->units.count, solver->slots.count);
    if (solver->normalised.collinear) { // In order of X alone, or of Y alone.
        return solver->normalised.aspect > 1 ? (int)fewer : 1;
    }
    return (int)match_min(sqrt(fewer * solver->normalised.aspect) + 1, fewer);
}

static void prepare_side(void *context, int index) {
    ty_assignment *solver = context;
    match_side *side = index == 0 ? &solver->units : &solver->slots;
    if (solver->task == SOLVER_SORT) {
        ty_match_sort(side, solver->pass);
    } else if (solver->task == SOLVER_COARSE) {
        ty_match_order_in_columns(side, coarse_columns(solver));
    } else if (solver->task == SOLVER_SPLIT) {
        ty_match_split(side, solver->pass);
    } else {
        ty_match_build_levels(side, solver->pass);
    }
}

static void prepare_sides(ty_assignment *solver, int work_for_each_point) {
    bool large = solver->units.count + solver->slots.count >= MIN_POINTS_FOR_THREADS;
    ty_run_tasks(large ? solver->def.parallel : (ty_parallel){0}, prepare_side, solver, 2);
    count_work(solver, work_for_each_point);
}

static void sort_sides(ty_assignment *solver) {
    prepare_sides(solver, WORK_OF_SORTING);
    if (++solver->pass == MATCH_SORT_PASSES) {
        solver->task = SOLVER_COARSE;
    }
}

static void clear_answer(ty_assignment *solver) {
    for (int unit = 0; unit < solver->units.count; unit++) {
        solver->answer[unit] = TY_NO_SLOT;
    }
}

/// Pairs the sides column by column, taking an even sample of the larger side.
static void answer_coarsely(ty_assignment *solver) {
    prepare_sides(solver, WORK_OF_COARSE);
    clear_answer(solver);
    int64_t units = solver->units.count, slots = solver->slots.count;
    int64_t pairs = units < slots ? units : slots;
    for (int64_t i = 0; i < pairs; i++) {
        int unit = solver->units.order[units == pairs ? i : i * units / pairs];
        solver->answer[unit] = solver->slots.order[slots == pairs ? i : i * slots / pairs];
    }
    if (solver->normalised.collinear) {
        finish_solving(solver, cost_of_answer(solver));
        return;
    }
    solver->task = SOLVER_SPLIT;
    solver->pass = MATCH_GROUP;
    while (solver->pass < units || solver->pass < slots) {
        solver->pass *= 2;
    }
}

static void split_sides(ty_assignment *solver) {
    prepare_sides(solver, WORK_OF_SPLITTING);
    solver->pass /= 2;
    if (solver->pass <= MATCH_GROUP) {
        solver->task = SOLVER_LEVELS;
        solver->pass = 0;
    }
}

/// The smaller side must bid. Given the choice, repeated points bid, since they share their
/// searches; and otherwise the looser side does, since close bidders all want the same items.
static bool units_should_bid(const match_side *units, const match_side *slots) {
    if (units->count != slots->count) {
        return units->count < slots->count;
    }
    int many_repeats = units->count / MATCH_GROUP / 2;
    if (units->repeats > many_repeats || slots->repeats > many_repeats) {
        return units->repeats >= slots->repeats;
    }
    return units->levels[0].variance >= slots->levels[0].variance;
}

static void open_auction(ty_assignment *solver) {
    prepare_sides(solver, WORK_OF_LEVELS);
    if (++solver->pass < MATCH_LEVEL_PASSES) {
        return;
    }
    const match_side *units = &solver->units, *slots = &solver->slots;
    bool units_bid = units_should_bid(units, slots);
    auction_goal goal = {.tolerance = method_tolerances[solver->method],
                         .added_cost = stretch_share * solver->normalised.stretch_cost,
                         .min_epsilon = min_epsilon_share * solver->normalised.max_square};
    ty_auction_begin(&solver->auction, units_bid ? units : slots, units_bid ? slots : units, goal);
    solver->task = SOLVER_AUCTION;
}

static void answer_from_auction(ty_assignment *solver) {
    const auction_state *auction = &solver->auction;
    bool units_bid = auction->bidders == &solver->units;
    clear_answer(solver);
    for (int i = 0; i < auction->bidders->count; i++) {
        int bidder = auction->bidders->order[i],
            item = auction->items->order[auction->market.item_of[i]];
        solver->answer[units_bid ? bidder : item] = units_bid ? item : bidder;
    }
    count_work(solver, WORK_OF_ANSWER);
    finish_solving(solver, auction->totals.cost);
}

static void run_auction(ty_assignment *solver) {
    if (solver->auction.task == AUCTION_DONE) {
        answer_from_auction(solver);
    } else {
        solver->work += ty_auction_step(&solver->auction);
    }
}

void ty_assignment_step(ty_assignment *solver) {
    static void (*const tasks[SOLVER_DONE])(ty_assignment *) = {
        [SOLVER_NORMALISE] = normalise_sides, [SOLVER_SORT] = sort_sides,
        [SOLVER_COARSE] = answer_coarsely,    [SOLVER_SPLIT] = split_sides,
        [SOLVER_LEVELS] = open_auction,       [SOLVER_AUCTION] = run_auction};
    tasks[solver->task](solver);
}
