// The OpenMP hook runs each task once, on a team or, after a job that stalled, on the caller alone.
#include "tests/support/test.h"
#include "tools/threads.h"

#include <pthread.h>
#include <time.h>

enum {
    TASKS = 4
};

typedef struct logged_job {
    long stall_nanoseconds; ///< In each task, using no processor: as if another program had it.
    int runs[TASKS];
    pthread_t runners[TASKS];
} logged_job;

static void log_task(void *context, int index) {
    logged_job *job = context;
    job->runs[index]++;
    job->runners[index] = pthread_self();
    nanosleep(&(struct timespec){.tv_nsec = job->stall_nanoseconds}, NULL);
}

static int tasks_run_elsewhere(ty_parallel team, long stall_nanoseconds) {
    logged_job job = {.stall_nanoseconds = stall_nanoseconds};
    team.parallel_for(team.context, log_task, &job, TASKS);
    int elsewhere = 0;
    for (int i = 0; i < TASKS; i++) {
        assert_int_equal(job.runs[i], 1);
        elsewhere += !pthread_equal(job.runners[i], pthread_self());
    }
    return elsewhere;
}

TEST(after_a_job_that_stalled_the_caller_works_alone) {
    ty_parallel team = openmp_threads(2);
    time_t started = time(NULL);
    assert_int_equal(tasks_run_elsewhere(team, 20000000), TASKS / 2);
    // That lasts a second, which a very slow machine may let pass.
    assert_true(tasks_run_elsewhere(team, 0) == 0 || time(NULL) > started);
}

TEST(one_thread_needs_no_hook) {
    assert_null(openmp_threads(1).parallel_for);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_a_job_that_stalled_the_caller_works_alone),
        cmocka_unit_test(one_thread_needs_no_hook),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
