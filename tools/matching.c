// Driving the library's solver from the tools.
#include "tools/matching.h"

#include "tools/command.h"
#include "tools/progress.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    WORK_BETWEEN_REPORTS = 20 * TY_ASSIGNMENT_TICK_BUDGET
};

/// Floats are finest near zero, so far-off points are solved from the middle of their bounds.
static file_point_t middle_of(const point_files_t *files) {
    file_point_t low = {HUGE_VAL, HUGE_VAL}, high = {-HUGE_VAL, -HUGE_VAL};
    const point_list_t lists[] = {files->units, files->slots};
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < lists[side].count; i++) {
            file_point_t point = lists[side].items[i];
            low = (file_point_t){fmin(low.x, point.x), fmin(low.z, point.z)};
            high = (file_point_t){fmax(high.x, point.x), fmax(high.z, point.z)};
        }
    }
    return (file_point_t){(low.x + high.x) / 2, (low.z + high.z) / 2};
}

static void solve_with_progress(ty_assignment *solver) {
    progress_t progress = progress_begin();
    while (ty_assignment_advance(solver, WORK_BETWEEN_REPORTS) != TY_ASSIGNMENT_DONE) {
        if (progress_due(&progress)) {
            progress_report(&progress, "assigning: %d%%",
                            (int)(100 * ty_assignment_progress(solver)));
        }
    }
    progress_end(&progress);
}

bool match_points(point_files_t *files, ty_assignment_method method, ty_parallel threads,
                  matching_t *out, problem_t *error) {
    int units = files->units.count, slots = files->slots.count;
    *out = (matching_t){.slots = calloc((size_t)units + 1, sizeof(int))};
    if (!out->slots) {
        return failure(error, "out of memory");
    }
    round_points(files, middle_of(files));
    ty_assignment_problem task = {files->unit_points, units, files->slot_points, slots, method};
    ty_assignment_def def = ty_assignment_default();
    def.capacity = units > slots ? units : slots + (slots == 0);
    def.parallel = threads;

    ty_assignment *solver = NULL;
    if (!succeeded(ty_assignment_create(&def, &solver), error)) {
        return false;
    }
    double start = seconds_now();
    bool begun = succeeded(ty_assignment_begin(solver, &task), error);
    if (begun) {
        solve_with_progress(solver);
        memcpy(out->slots, ty_assignment_slots(solver), (size_t)units * sizeof(int));
    }
    out->seconds = seconds_now() - start;
    ty_assignment_destroy(solver);
    return begun;
}
