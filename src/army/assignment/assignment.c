// The assignment solver's interface: memory, checking, and spending a budget on steps.
#include "army/assignment/solver.h"
#include "army/occupancy.h"

#include <math.h>
#include <string.h>

/// The work that a typical problem takes for each point, by method.
static const double usual_work[] = {[TY_ASSIGN_OPTIMAL] = 2500, [TY_ASSIGN_FAST] = 1500};

ty_assignment_def ty_assignment_default(void) {
    return (ty_assignment_def){.capacity = 4096};
}

static ty_assignment *lay_out_solver(ty_block *block, int capacity) {
    ty_assignment unplaced;
    ty_assignment *placed = ty_block_take(block, 1, sizeof *placed);
    ty_assignment *solver = placed ? placed : &unplaced;
    solver->memory = block->memory;
    solver->answer = ty_block_take_unset(block, (size_t)capacity, sizeof *solver->answer);
    solver->table = ty_block_take_unset(block, dense_table_size(capacity), sizeof *solver->table);
    ty_match_lay_out_side(&solver->units, block, capacity);
    ty_match_lay_out_side(&solver->slots, block, capacity);
    ty_auction_lay_out(&solver->auction, block, capacity);
    return placed;
}

ty_status ty_assignment_create(const ty_assignment_def *def, ty_assignment **out) {
    if (!def || !out) {
        return ty_fail(TY_ERROR_ARGUMENT, "def and out must not be null");
    }
    if (def->capacity < 1 || def->capacity > TY_ASSIGNMENT_LIMIT) {
        return ty_fail(TY_ERROR_ARGUMENT, "capacity must be from 1 to TY_ASSIGNMENT_LIMIT");
    }
    if (def->max_lanes < 0) {
        return ty_fail(TY_ERROR_ARGUMENT, "max_lanes must not be negative");
    }
    ty_block block = {0};
    lay_out_solver(&block, def->capacity);
    ty_status status = ty_block_allocate(&block, def->allocator);
    if (status.error) {
        return status;
    }
    ty_assignment *solver = lay_out_solver(&block, def->capacity);
    solver->def = *def;
    solver->dense = TY_WIDE_PICK(ty_dense_kernels, def->max_lanes);
    solver->auction.kernels = TY_WIDE_PICK(ty_market_kernels, def->max_lanes);
    solver->auction.parallel = def->parallel;
    solver->task = SOLVER_DONE;
    *out = solver;
    return ty_ok();
}

void ty_assignment_destroy(ty_assignment *solver) {
    if (solver) {
        ty_release(solver->def.allocator, solver->memory);
    }
}

static ty_status check_problem(const ty_assignment_problem *problem) {
    if (!problem) {
        return ty_fail(TY_ERROR_ARGUMENT, "problem must not be null");
    }
    if (problem->method != TY_ASSIGN_OPTIMAL && problem->method != TY_ASSIGN_FAST) {
        return ty_fail(TY_ERROR_ARGUMENT, "method must be TY_ASSIGN_OPTIMAL or TY_ASSIGN_FAST");
    }
    int units = problem->unit_count, slots = problem->slot_count;
    if (units < 0 || units > TY_ASSIGNMENT_LIMIT || slots < 0 || slots > TY_ASSIGNMENT_LIMIT) {
        return ty_fail(TY_ERROR_ARGUMENT, "a count must be from 0 to TY_ASSIGNMENT_LIMIT");
    }
    bool missing = (!problem->units && units > 0) || (!problem->slots && slots > 0);
    return missing ? ty_fail(TY_ERROR_ARGUMENT, "units and slots must not be null") : ty_ok();
}

static bool all_in_world(const ty_vec2 *points, int count) {
    int inside = 0;
    for (int i = 0; i < count; i++) {
        inside += ty_in_world(points[i].x) & ty_in_world(points[i].y);
    }
    return inside == count;
}

static void copy_side(match_side *side, const ty_vec2 *points, int count) {
    side->count = count;
    if (count > 0) {
        memcpy(side->given, points, (size_t)count * sizeof *points);
    }
}

ty_status ty_assignment_begin(ty_assignment *solver, const ty_assignment_problem *problem) {
    ty_status status =
        solver ? check_problem(problem) : ty_fail(TY_ERROR_ARGUMENT, "solver must not be null");
    if (status.error) {
        return status;
    }
    if (problem->unit_count > solver->def.capacity || problem->slot_count > solver->def.capacity) {
        return ty_fail(TY_ERROR_FULL, "there are more points than the solver's capacity");
    }
    if (!all_in_world(problem->units, problem->unit_count) ||
        !all_in_world(problem->slots, problem->slot_count)) {
        return ty_fail(TY_ERROR_ARGUMENT, "points must be finite and within TY_WORLD_LIMIT");
    }
    copy_side(&solver->units, problem->units, problem->unit_count);
    copy_side(&solver->slots, problem->slots, problem->slot_count);
    solver->method = problem->method;
    solver->task = SOLVER_NORMALISE;
    solver->work = 0;
    return ty_ok();
}

ty_assignment_stage ty_assignment_advance(ty_assignment *solver, int64_t budget) {
    if (!solver) {
        return TY_ASSIGNMENT_DONE;
    }
    for (int64_t start = solver->work;
         solver->task != SOLVER_DONE && solver->work - start < budget;) {
        ty_assignment_step(solver);
    }
    return solver->task == SOLVER_DONE    ? TY_ASSIGNMENT_DONE
           : solver->task >= SOLVER_SPLIT ? TY_ASSIGNMENT_COARSE
                                          : TY_ASSIGNMENT_PENDING;
}

float ty_assignment_progress(const ty_assignment *solver) {
    if (!solver || solver->task == SOLVER_DONE) {
        return 1;
    }
    // Linear up to a half, then ever slower, since a hard problem's work cannot be foretold.
    double usual = usual_work[solver->method] * (solver->units.count + solver->slots.count + 1);
    double share = (double)solver->work / usual;
    return (float)(share < 0.5 ? share : match_min(1 - 0.25 / share, 0.999));
}

const int *ty_assignment_slots(const ty_assignment *solver) {
    return solver && solver->task >= SOLVER_SPLIT ? solver->answer : NULL;
}

int ty_assignment_unit_count(const ty_assignment *solver) {
    return solver ? solver->units.count : 0;
}

ty_status ty_assign(const ty_assignment_problem *problem, const ty_assignment_def *def,
                    int *slots) {
    ty_status status = check_problem(problem);
    if (status.error) {
        return status;
    }
    int units = problem->unit_count;
    if (!slots && units > 0) {
        return ty_fail(TY_ERROR_ARGUMENT, "the array for the answer must not be null");
    }
    ty_assignment_def sized = def ? *def : ty_assignment_default();
    sized.capacity = units > problem->slot_count ? units : problem->slot_count;
    sized.capacity += sized.capacity == 0;
    ty_assignment *solver = NULL;
    status = ty_assignment_create(&sized, &solver);
    status = status.error ? status : ty_assignment_begin(solver, problem);
    if (!status.error && units > 0) {
        ty_assignment_advance(solver, INT64_MAX);
        memcpy(slots, solver->answer, (size_t)units * sizeof *slots);
    }
    ty_assignment_destroy(solver);
    return status;
}

double ty_assignment_cost(const ty_assignment_problem *problem, const int *slots) {
    if (check_problem(problem).error || (!slots && problem->unit_count > 0)) {
        return (double)NAN;
    }
    double cost = 0;
    for (int unit = 0; unit < problem->unit_count; unit++) {
        int slot = slots[unit];
        if (slot < TY_NO_SLOT || slot >= problem->slot_count) {
            return (double)NAN;
        }
        if (slot != TY_NO_SLOT) {
            ty_vec2 from = problem->units[unit], to = problem->slots[slot];
            cost += match_cost((match_point){(double)from.x, (double)from.y},
                               (match_point){(double)to.x, (double)to.y});
        }
    }
    return cost;
}

ty_status ty_assignment_goals(const ty_assignment_problem *problem, const int *slots, float width,
                              ty_allocator allocator, ty_vec2 *goals) {
    if (isnan(ty_assignment_cost(problem, slots)) || (!goals && problem->unit_count > 0) ||
        !all_in_world(problem->units, problem->unit_count) ||
        !all_in_world(problem->slots, problem->slot_count)) {
        return ty_fail(TY_ERROR_ARGUMENT, "goals need a valid problem, its answer and an array");
    }
    if (!(width >= 0.01f && width <= TY_WORLD_LIMIT)) {
        return ty_fail(TY_ERROR_ARGUMENT, "the width must be from 0.01 to TY_WORLD_LIMIT");
    }
    ty_occupancy taken;
    ty_block block = {0};
    ty_occupancy_lay_out(&taken, &block, problem->unit_count + 1);
    ty_status status = ty_block_allocate(&block, allocator);
    if (!status.error) {
        ty_occupancy_lay_out(&taken, &block, problem->unit_count + 1);
        ty_occupancy_reset(&taken, problem->unit_count + 1, width);
        ty_occupancy_find_goals(&taken, problem, slots, goals);
        ty_release(allocator, block.memory);
    }
    return status;
}
