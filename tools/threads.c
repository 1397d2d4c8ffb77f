// Running the library's tasks on OpenMP's threads.
#include "tools/threads.h"

#include <omp.h>

/// A fixed share for each thread keeps its part of a crowd in its own cache from step to step.
static void run_on_team(void *context, ty_task *task, void *job, int count) {
    (void)context;
#pragma omp parallel for schedule(static)
    for (int i = 0; i < count; i++) {
        task(job, i);
    }
}

ty_parallel openmp_threads(int count) {
    if (count > 0) {
        omp_set_num_threads(count);
    }
    return (ty_parallel){.parallel_for = omp_get_max_threads() > 1 ? run_on_team : NULL};
}
