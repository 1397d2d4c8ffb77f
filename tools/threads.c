// Running the library's tasks on OpenMP's threads.
#include "tools/threads.h"

#include <omp.h>

/// A hook's context is one of these; its place is the count, so the hook needs no storage.
static char team_sizes[MAX_THREADS + 1];

/// A fixed share for each thread keeps its part of a crowd in its own cache from step to step.
static void run_on_team(void *context, ty_task *task, void *job, int count) {
#pragma omp parallel for schedule(static) num_threads((int)((char *)context - team_sizes))
    for (int i = 0; i < count; i++) {
        task(job, i);
    }
}

ty_parallel openmp_threads(int count) {
    count = count > 0 ? count : omp_get_max_threads();
    if (count == 1) {
        return (ty_parallel){0};
    }
    return (ty_parallel){run_on_team, &team_sizes[count < MAX_THREADS ? count : MAX_THREADS]};
}
