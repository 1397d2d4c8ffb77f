// Running the library's tasks on OpenMP's threads.
#include "tools/threads.h"

#include <math.h>
#include <omp.h>
#include <stdlib.h>
#include <time.h>

/// A hook's context is one of these; its place is the count, so the hook needs no storage.
static char team_sizes[MAX_THREADS + 1];

/// By default a waiting thread spins for milliseconds, which starves a graphics driver with no GPU.
/// This still bridges the gaps within a step. The runtime takes it only from the environment, in a
/// constructor that must come after this one.
__attribute__((constructor(101))) static void shorten_spinning(void) {
    setenv("GOMP_SPINCOUNT", "30000", 0);
}

/// On a busy machine a job can wait longer for its other threads than it takes to do. Once recent
/// jobs have together lost more than this against one thread, the caller works alone for a multiple
/// of the loss. Results do not depend on who runs a task.
static const double tolerated_loss_seconds = 0.008;
static const double alone_per_loss = 30;
static const double longest_alone_seconds = 1;
static _Thread_local double recent_loss, alone_until;

static double thread_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

/// Returns the processor time that the tasks took. A fixed share for each thread keeps its part of
/// a crowd in its own cache from step to step.
static double share_out(int threads, ty_task *task, void *job, int count) {
    double work = 0;
#pragma omp parallel num_threads(threads) reduction(+ : work)
    {
        double started = thread_seconds();
#pragma omp for schedule(static) nowait
        for (int i = 0; i < count; i++) {
            task(job, i);
        }
        work = thread_seconds() - started;
    }
    return work;
}

static void run_on_team(void *context, ty_task *task, void *job, int count) {
    double started = omp_get_wtime();
    if (started < alone_until) {
        for (int i = 0; i < count; i++) {
            task(job, i);
        }
        return;
    }
    double work = share_out((int)((char *)context - team_sizes), task, job, count);
    double ended = omp_get_wtime();
    recent_loss = fmax(recent_loss + ended - started - work, 0);
    if (recent_loss > tolerated_loss_seconds) {
        alone_until = ended + fmin(recent_loss * alone_per_loss, longest_alone_seconds);
        recent_loss = 0;
    }
}

ty_parallel openmp_threads(int count) {
    count = count > 0 ? count : omp_get_max_threads();
    if (count == 1) {
        return (ty_parallel){0};
    }
    return (ty_parallel){run_on_team, &team_sizes[count < MAX_THREADS ? count : MAX_THREADS]};
}
