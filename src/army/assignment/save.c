// Saving a solver. One that is done holds only its answer. One at work holds its problem and the
// count of work, and a load does that work again: the steps are the same on every run, and the
// auction's own state would be thirty times the size.
#include "army/assignment/solver.h"

enum {
    SOLVER_REVISION = 1 ///< Raise it when the same work would reach another state.
};

static void describe_answer(ty_archive *archive, ty_assignment *solver, int units, int slots) {
    ty_column answer =
        TY_SAVE_ARRAY(archive, "answer", solver->answer, units, TY_RANGE(TY_NO_SLOT, slots - 1));
    if (!ty_save_checking(archive)) {
        return;
    }
    // No step leaves anything in this list, so a problem in hand outlasts a refusal.
    uint64_t *taken = solver->slots.spare;
    memset(taken, 0, (size_t)slots * sizeof *taken);
    int matched = 0;
    for (int unit = 0; unit < units; unit++) {
        int slot = ty_column_int(answer, unit);
        matched += slot != TY_NO_SLOT && ty_save_require(archive, taken[slot]++ == 0);
    }
    ty_save_require(archive, matched == (units < slots ? units : slots));
}

static void describe_problem(ty_archive *archive, ty_assignment *solver, int units, int slots) {
    int32_t method = (int32_t)solver->method;
    bool has_answer = solver->task >= SOLVER_SPLIT;
    int64_t work = solver->work;
    TY_SAVE_VALUE(archive, "method", method, TY_RANGE(TY_ASSIGN_OPTIMAL, TY_ASSIGN_FAST));
    TY_SAVE_VALUE(archive, "has_answer", has_answer, TY_RANGE(0, 1));
    TY_SAVE_ARRAY(archive, "units", solver->units.given, units, TY_RANGE_WORLD);
    TY_SAVE_ARRAY(archive, "slots", solver->slots.given, slots, TY_RANGE_WORLD);
    if (ty_save_internals(archive, SOLVER_REVISION)) {
        TY_SAVE_VALUE(archive, "work", work, TY_RANGE(0, INT64_MAX));
    } else {
        work = 0;
    }
    if (archive->pass == TY_SAVE_LOAD) {
        solver->method = (ty_assignment_method)method;
        solver->task = SOLVER_NORMALISE;
        for (solver->work = 0;
             solver->task != SOLVER_DONE &&
             (solver->work < work || (has_answer && solver->task < SOLVER_SPLIT));) {
            ty_assignment_step(solver);
        }
    }
}

void ty_assignment_describe(ty_archive *archive, void *object) {
    ty_assignment *solver = object;
    int units = ty_save_count(archive, "unit_count", &solver->units.count, solver->def.capacity);
    int slots = ty_save_count(archive, "slot_count", &solver->slots.count, solver->def.capacity);
    bool done = solver->task == SOLVER_DONE;
    if (TY_SAVE_VALUE(archive, "done", done, TY_RANGE(0, 1)) == 0) {
        describe_problem(archive, solver, units, slots);
        return;
    }
    describe_answer(archive, solver, units, slots);
    if (archive->pass == TY_SAVE_LOAD) {
        solver->task = SOLVER_DONE;
    }
}

#define describe_assignment ty_assignment_describe
TY_DEFINE_SAVE(assignment, "assignment", 1)
