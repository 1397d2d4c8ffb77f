// Judging matchings without the code under test.
#include "tests/library/assignment_referee.h"

#include "tests/support/test.h"

#include <math.h>
#include <stdlib.h>

static void *zeroed(int count, size_t size) {
    void *items = calloc((size_t)count + 1, size);
    if (!items) {
        abort();
    }
    return items;
}

trial make_trial(point_set units, int unit_count, point_set slots, int slot_count, uint64_t seed) {
    trial test = {.units = make_points(units, unit_count, 2 * seed),
                  .slots = make_points(slots, slot_count, 2 * seed + 1),
                  .answer = zeroed(unit_count, sizeof(int))};
    test.problem =
        (ty_assignment_problem){test.units, unit_count, test.slots, slot_count, TY_ASSIGN_OPTIMAL};
    return test;
}

void free_trial(trial *test) {
    free(test->units);
    free(test->slots);
    free(test->answer);
}

static double pair_cost(const ty_assignment_problem *problem, int unit, int slot) {
    double x = (double)problem->units[unit].x - (double)problem->slots[slot].x;
    double y = (double)problem->units[unit].y - (double)problem->slots[slot].y;
    return x * x + y * y;
}

/// The same problem with its smaller side as the units.
static ty_assignment_problem upright(const ty_assignment_problem *problem) {
    ty_assignment_problem turned = {problem->slots, problem->slot_count, problem->units,
                                    problem->unit_count, problem->method};
    return problem->unit_count <= problem->slot_count ? *problem : turned;
}

double checked_cost(const ty_assignment_problem *problem, const int *slots) {
    bool *taken = zeroed(problem->slot_count, sizeof *taken);
    double cost = 0;
    int matched = 0;
    for (int unit = 0; unit < problem->unit_count; unit++) {
        if (slots[unit] != TY_NO_SLOT) {
            assert_in_range(slots[unit], 0, problem->slot_count - 1);
            assert_false(taken[slots[unit]]);
            taken[slots[unit]] = true;
            cost += pair_cost(problem, unit, slots[unit]);
            matched++;
        }
    }
    free(taken);
    assert_int_equal(matched, upright(problem).unit_count);
    return cost;
}

static double least_from(const ty_assignment_problem *problem, int unit, unsigned taken) {
    double least = unit == problem->unit_count ? 0 : HUGE_VAL;
    for (int slot = 0; unit < problem->unit_count && slot < problem->slot_count; slot++) {
        if (!(taken >> slot & 1)) {
            least = fmin(least, pair_cost(problem, unit, slot) +
                                    least_from(problem, unit + 1, taken | 1U << slot));
        }
    }
    return least;
}

double cost_by_brute_force(const ty_assignment_problem *problem) {
    ty_assignment_problem small_first = upright(problem);
    return least_from(&small_first, 0, 0);
}

typedef struct column {
    double price, distance;
    int owner, before; ///< A unit and a column, counting from 1; 0 for none.
    bool settled;
} column;

/// Settles the nearest column that can be reached so far, and returns it.
static int settle_column(const ty_assignment_problem *problem, column *columns, int last) {
    int unit = columns[last].owner - 1, nearest = 0;
    double base =
        last ? columns[last].distance - pair_cost(problem, unit, last - 1) - columns[last].price
             : 0;
    for (int at = 1; at <= problem->slot_count; at++) {
        column *open = &columns[at];
        if (open->settled) {
            continue;
        }
        double through = base + pair_cost(problem, unit, at - 1) + open->price;
        if (through < open->distance) {
            open->distance = through;
            open->before = last;
        }
        nearest = !nearest || open->distance < columns[nearest].distance ? at : nearest;
    }
    columns[nearest].settled = true;
    return nearest;
}

double cost_by_hungarian(const ty_assignment_problem *given) {
    ty_assignment_problem problem = upright(given);
    column *columns = zeroed(problem.slot_count, sizeof *columns);
    for (int unit = 1; unit <= problem.unit_count; unit++) {
        for (int at = 1; at <= problem.slot_count; at++) {
            columns[at].distance = HUGE_VAL;
            columns[at].settled = false;
        }
        columns[0].owner = unit;
        int last = 0;
        while (columns[last].owner) {
            last = settle_column(&problem, columns, last);
        }
        for (int at = 1; at <= problem.slot_count; at++) {
            columns[at].price +=
                columns[at].settled ? columns[last].distance - columns[at].distance : 0;
        }
        for (; last; last = columns[last].before) {
            columns[last].owner = columns[columns[last].before].owner;
        }
    }
    double cost = 0;
    for (int at = 1; at <= problem.slot_count; at++) {
        cost += columns[at].owner ? pair_cost(&problem, columns[at].owner - 1, at - 1) : 0;
    }
    free(columns);
    return cost;
}

/// The part of a matching's cost that moving all its units together would take away.
static double cost_of_shift(const ty_assignment_problem *problem, const int *slots) {
    double x = 0, y = 0;
    for (int unit = 0; unit < problem->unit_count; unit++) {
        if (slots[unit] != TY_NO_SLOT) {
            x += (double)problem->slots[slots[unit]].x - (double)problem->units[unit].x;
            y += (double)problem->slots[slots[unit]].y - (double)problem->units[unit].y;
        }
    }
    return (x * x + y * y) / fmax(upright(problem).unit_count, 1);
}

void assert_as_promised(const ty_assignment_problem *problem, const int *slots, double least) {
    static const double promised_excess[] = {[TY_ASSIGN_OPTIMAL] = 1e-5, [TY_ASSIGN_FAST] = 0.02};
    double cost = checked_cost(problem, slots), centred = least - cost_of_shift(problem, slots);
    assert_near(cost, least, promised_excess[problem->method] * fabs(centred) + 1e-12 * least);
}

int calls_to_reach(ty_assignment *solver, ty_assignment_stage stage, int64_t budget) {
    int calls = 1;
    while (ty_assignment_advance(solver, budget) < stage) {
        calls++;
    }
    return calls;
}
