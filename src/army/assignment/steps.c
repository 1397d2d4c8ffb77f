// The solver's steps, from the caller's points to the answer.
#include "army/assignment/solver.h"

#include <math.h>

/// Roughly the nanoseconds that each step takes for a point.
enum {
    WORK_OF_FRAME = 4,
    WORK_OF_SORTING = 4,
    WORK_OF_ROUGH = 6,
    WORK_OF_SPLITTING = 3,
    WORK_OF_LEVELS = 8,
    WORK_OF_ANSWER = 4,
};

enum {
    LEAST_POINTS_FOR_THREADS = 16384
};

static const double method_tolerances[] = {[TY_ASSIGN_OPTIMAL] = 1e-5, [TY_ASSIGN_FAST] = 0.02};

/// Stretching a shape costs much and tangles nothing, so only this share of it eases the tolerance.
static const double stretch_share = 0.01;

/// The least step, as a share of the largest squared coordinate. Bids give up 6 of a double's bits.
static const double finest_step_share = 0x1p-42;

/// Costs this close, as a share, differ only by the order of their sums.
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

/// Where nothing is gained by a change, as among repeated points, each unit keeps its own number.
static void finish_solving(ty_assignment *solver, double cost) {
    if (solver->frame.in_order_cost <= cost * (1 + same_cost_share)) {
        answer_in_order(solver);
    }
    solver->task = SOLVER_DONE;
}

static void solve_with_table(ty_assignment *solver) {
    const match_side *units = &solver->units, *slots = &solver->slots;
    solver->work += solver->dense->solve(units, slots, solver->table, solver->answer);
    double cost = 0;
    for (int unit = 0; unit < units->count; unit++) {
        cost += match_cost(match_place(units, unit), match_place(slots, solver->answer[unit]));
    }
    finish_solving(solver, cost);
}

static void choose_frame(ty_assignment *solver) {
    int units = solver->units.count, slots = solver->slots.count;
    solver->frame = units && slots ? ty_match_choose_frame(&solver->units, &solver->slots)
                                   : (match_frame){.in_order = true};
    count_work(solver, WORK_OF_FRAME);
    if (solver->frame.in_order) {
        answer_in_order(solver);
    } else if (units == slots && units <= DENSE_LIMIT) {
        solve_with_table(solver);
    } else {
        solver->task = SOLVER_SORT;
        solver->pass = 0;
    }
}

static int rough_columns(const ty_assignment *solver) {
    int fewer =
        solver->units.count < solver->slots.count ? solver->units.count : solver->slots.count;
    return (int)match_min(sqrt(fewer * solver->frame.aspect) + 1, fewer);
}

static void prepare_side(void *context, int index) {
    ty_assignment *solver = context;
    match_side *side = index == 0 ? &solver->units : &solver->slots;
    if (solver->task == SOLVER_SORT) {
        ty_match_sort(side, solver->pass);
    } else if (solver->task == SOLVER_ROUGH) {
        ty_match_order_in_columns(side, rough_columns(solver));
    } else if (solver->task == SOLVER_SPLIT) {
        ty_match_split(side, solver->pass);
    } else {
        ty_match_build_levels(side);
    }
}

static void prepare_sides(ty_assignment *solver, int work_for_each_point) {
    bool large = solver->units.count + solver->slots.count >= LEAST_POINTS_FOR_THREADS;
    ty_run_tasks(large ? solver->def.parallel : (ty_parallel){0}, prepare_side, solver, 2);
    count_work(solver, work_for_each_point);
}

static void sort_sides(ty_assignment *solver) {
    prepare_sides(solver, WORK_OF_SORTING);
    if (++solver->pass == MATCH_SORT_PASSES) {
        solver->task = SOLVER_ROUGH;
    }
}

static void clear_answer(ty_assignment *solver) {
    for (int unit = 0; unit < solver->units.count; unit++) {
        solver->answer[unit] = TY_NO_SLOT;
    }
}

/// Pairs the sides column by column, taking an even sample of the larger.
static void answer_roughly(ty_assignment *solver) {
    prepare_sides(solver, WORK_OF_ROUGH);
    clear_answer(solver);
    int64_t units = solver->units.count, slots = solver->slots.count;
    int64_t pairs = units < slots ? units : slots;
    for (int64_t i = 0; i < pairs; i++) {
        int unit = solver->units.order[units == pairs ? i : i * units / pairs];
        solver->answer[unit] = solver->slots.order[slots == pairs ? i : i * slots / pairs];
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
    }
}

/// The smaller side must bid. Given the choice, repeated points bid, since they share their
/// searches; and otherwise the looser side does, since close bidders all want the same lots.
static bool units_should_bid(const match_side *units, const match_side *slots) {
    if (units->count != slots->count) {
        return units->count < slots->count;
    }
    int many_repeats = units->count / MATCH_GROUP / 2;
    if (units->repeats > many_repeats || slots->repeats > many_repeats) {
        return units->repeats >= slots->repeats;
    }
    return units->levels[0].grain >= slots->levels[0].grain;
}

static void open_auction(ty_assignment *solver) {
    prepare_sides(solver, WORK_OF_LEVELS);
    const match_side *units = &solver->units, *slots = &solver->slots;
    bool units_bid = units_should_bid(units, slots);
    auction_goal goal = {.tolerance = method_tolerances[solver->method],
                         .added_cost = stretch_share * solver->frame.stretch_cost,
                         .least_step = finest_step_share * solver->frame.reach};
    ty_auction_begin(&solver->sale, units_bid ? units : slots, units_bid ? slots : units, goal);
    solver->task = SOLVER_AUCTION;
}

static void answer_from_auction(ty_assignment *solver) {
    const auction *sale = &solver->sale;
    bool units_bid = sale->bidders == &solver->units;
    clear_answer(solver);
    for (int i = 0; i < sale->bidders->count; i++) {
        int bidder = sale->bidders->order[i], lot = sale->lots->order[sale->state.lot_of[i]];
        solver->answer[units_bid ? bidder : lot] = units_bid ? lot : bidder;
    }
    count_work(solver, WORK_OF_ANSWER);
    finish_solving(solver, sale->tally.cost);
}

static void run_auction(ty_assignment *solver) {
    if (solver->sale.task == AUCTION_OVER) {
        answer_from_auction(solver);
    } else {
        solver->work += ty_auction_step(&solver->sale);
    }
}

void ty_assignment_step(ty_assignment *solver) {
    static void (*const tasks[SOLVER_DONE])(ty_assignment *) = {
        [SOLVER_FRAME] = choose_frame,   [SOLVER_SORT] = sort_sides,
        [SOLVER_ROUGH] = answer_roughly, [SOLVER_SPLIT] = split_sides,
        [SOLVER_LEVELS] = open_auction,  [SOLVER_AUCTION] = run_auction};
    tasks[solver->task](solver);
}
