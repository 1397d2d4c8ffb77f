// Slot assignment by shortest augmenting paths (Jonker and Volgenant), one row at a time.
#include "tiltyard/assignment.h"

#include "base/support.h"

#include <math.h>
#include <string.h>

struct ty_assignment {
    ty_assignment_def def;
    void *memory;
    ty_vec2 *rows, *columns;
    int row_count, column_count, unit_count, next;
    bool rows_are_units;
    double *price, *distance;
    int *owner, *before, *slots;
    bool *seen;
};

ty_assignment_def ty_assignment_default(void) {
    return (ty_assignment_def){.capacity = 4096};
}

static ty_assignment *lay_out_assignment(ty_block *block, const ty_assignment_def *def) {
    size_t count = (size_t)def->capacity;
    ty_assignment *solver = ty_block_take(block, 1, sizeof *solver);
    ty_assignment parts = {.def = *def, .memory = block->memory};
    parts.rows = ty_block_take(block, count, sizeof(ty_vec2));
    parts.columns = ty_block_take(block, count, sizeof(ty_vec2));
    parts.price = ty_block_take(block, count, sizeof(double));
    parts.distance = ty_block_take(block, count, sizeof(double));
    parts.owner = ty_block_take(block, count, sizeof(int));
    parts.before = ty_block_take(block, count, sizeof(int));
    parts.slots = ty_block_take(block, count, sizeof(int));
    parts.seen = ty_block_take(block, count, sizeof(bool));
    if (solver) {
        *solver = parts;
    }
    return solver;
}

ty_status ty_assignment_create(const ty_assignment_def *def, ty_assignment **out) {
    if (!def || !out || def->capacity < 1 || def->capacity > TY_ASSIGNMENT_LIMIT) {
        return ty_fail(TY_ERROR_ARGUMENT, "capacity must be from 1 to 2,000,000");
    }
    ty_block block = {0};
    lay_out_assignment(&block, def);
    ty_status status = ty_block_allocate(&block, def->allocator);
    if (!status.error) {
        *out = lay_out_assignment(&block, def);
    }
    return status;
}

void ty_assignment_destroy(ty_assignment *solver) {
    if (solver) {
        ty_release(solver->def.allocator, solver->memory);
    }
}

ty_status ty_assignment_begin(ty_assignment *s, const ty_assignment_problem *p) {
    if (p->unit_count > s->def.capacity || p->slot_count > s->def.capacity) {
        return ty_fail(TY_ERROR_FULL, "more points than the solver's capacity");
    }
    s->rows_are_units = p->unit_count <= p->slot_count;
    s->row_count = s->rows_are_units ? p->unit_count : p->slot_count;
    s->column_count = s->rows_are_units ? p->slot_count : p->unit_count;
    s->unit_count = p->unit_count;
    s->next = 0;
    for (int i = 0; i < s->row_count; i++) {
        s->rows[i] = (s->rows_are_units ? p->units : p->slots)[i];
    }
    for (int j = 0; j < s->column_count; j++) {
        s->columns[j] = (s->rows_are_units ? p->slots : p->units)[j];
        s->price[j] = 0;
        s->owner[j] = -1;
    }
    for (int i = 0; i < p->unit_count; i++) {
        s->slots[i] = i < p->slot_count ? i : TY_NO_SLOT;
    }
    return ty_ok();
}

static double squared_gap(ty_vec2 a, ty_vec2 b) {
    double x = (double)a.x - (double)b.x, y = (double)a.y - (double)b.y;
    return x * x + y * y;
}

static int64_t augment_row(ty_assignment *s, int start) {
    int count = s->column_count, row = start, at = -1;
    int64_t work = 0;
    double base = 0;
    for (int j = 0; j < count; j++) {
        s->distance[j] = HUGE_VAL;
        s->seen[j] = false;
    }
    while (row >= 0) {
        int best = -1;
        for (int j = 0; j < count; j++) {
            if (s->seen[j]) {
                continue;
            }
            double through = base + squared_gap(s->rows[row], s->columns[j]) + s->price[j];
            if (through < s->distance[j]) {
                s->distance[j] = through;
                s->before[j] = at;
            }
            best = best < 0 || s->distance[j] < s->distance[best] ? j : best;
        }
        work += count;
        at = best;
        s->seen[at] = true;
        row = s->owner[at];
        if (row >= 0) {
            base = s->distance[at] - squared_gap(s->rows[row], s->columns[at]) - s->price[at];
        }
    }
    for (int j = 0; j < count; j++) {
        s->price[j] += s->seen[j] ? s->distance[at] - s->distance[j] : 0;
    }
    for (; at >= 0; at = s->before[at]) {
        s->owner[at] = s->before[at] < 0 ? start : s->owner[s->before[at]];
    }
    return work;
}

ty_assignment_stage ty_assignment_advance(ty_assignment *s, int64_t budget) {
    while (budget > 0 && s->next < s->row_count) {
        budget -= augment_row(s, s->next++);
        for (int j = 0; s->next == s->row_count && j < s->column_count; j++) {
            if (!s->rows_are_units) {
                s->slots[j] = s->owner[j];
            } else if (s->owner[j] >= 0) {
                s->slots[s->owner[j]] = j;
            }
        }
    }
    return s->next == s->row_count ? TY_ASSIGNMENT_DONE : TY_ASSIGNMENT_COARSE;
}

float ty_assignment_progress(const ty_assignment *s) {
    return s->next == s->row_count ? 1 : (float)s->next / (float)s->row_count;
}

const int *ty_assignment_slots(const ty_assignment *solver) {
    return solver->slots;
}

ty_status ty_assign(const ty_assignment_problem *p, const ty_assignment_def *def, int *slots) {
    ty_assignment_def sized = def ? *def : ty_assignment_default();
    sized.capacity = p->unit_count > p->slot_count ? p->unit_count : p->slot_count;
    sized.capacity += !sized.capacity;
    ty_assignment *solver = NULL;
    ty_status status = ty_assignment_create(&sized, &solver);
    if (!status.error && !(status = ty_assignment_begin(solver, p)).error) {
        ty_assignment_advance(solver, INT64_MAX);
        memcpy(slots, solver->slots, (size_t)p->unit_count * sizeof *slots);
    }
    ty_assignment_destroy(solver);
    return status;
}

double ty_assignment_cost(const ty_assignment_problem *problem, const int *slots) {
    double cost = 0;
    for (int i = 0; i < problem->unit_count; i++) {
        cost += slots[i] < 0 ? 0 : squared_gap(problem->units[i], problem->slots[slots[i]]);
    }
    return cost;
}
