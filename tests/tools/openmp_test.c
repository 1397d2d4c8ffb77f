// The OpenMP hook runs each task once, in equal runs on as many threads as were asked for.
#include "tests/support/test.h"
#include "tools/threads.h"

#include <pthread.h>

enum {
    THREADS = 3,
    TASKS = 12
};

typedef struct logged_job {
    int runs[TASKS];
    pthread_t runners[TASKS];
} logged_job_t;

static void log_task(void *context, int index) {
    logged_job_t *job = context;
    job->runs[index]++;
    job->runners[index] = pthread_self();
}

TEST(each_thread_takes_one_run_of_the_tasks) {
    logged_job_t job = {0};
    ty_parallel team = openmp_threads(THREADS);
    team.parallel_for(team.context, log_task, &job, TASKS);
    for (int i = 0; i < TASKS; i++) {
        assert_int_equal(job.runs[i], 1);
        for (int other = 0; other < i; other++) {
            bool same_run = i * THREADS / TASKS == other * THREADS / TASKS;
            assert_int_equal(pthread_equal(job.runners[i], job.runners[other]) != 0, same_run);
        }
    }
}

TEST(one_thread_needs_no_hook) {
    assert_null(openmp_threads(1).parallel_for);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_thread_takes_one_run_of_the_tasks),
        cmocka_unit_test(one_thread_needs_no_hook),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
