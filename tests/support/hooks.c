// The tests' allocator and threads.
#include "tests/support/hooks.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_THREADS = 16
};

static void *allocate_logged(void *context, size_t size) {
    allocation_log *log = context;
    if (++log->requests == log->fail_at) {
        return NULL;
    }
    log->live++;
    log->bytes += size;
    void *block = malloc(size);
    return block ? memset(block, UNSET_BYTE, size) : NULL;
}

static void release_logged(void *context, void *block) {
    ((allocation_log *)context)->live--;
    free(block);
}

ty_allocator logged_allocator(allocation_log *log) {
    return (ty_allocator){allocate_logged, release_logged, log};
}

typedef struct task_queue {
    ty_task *task;
    void *job;
    int count;
    atomic_int next;
} task_queue;

static void *drain(void *argument) {
    task_queue *queue = argument;
    for (int i = queue->next++; i < queue->count; i = queue->next++) {
        queue->task(queue->job, i);
    }
    return NULL;
}

static void run_on_threads(void *context, ty_task *task, void *job, int count) {
    task_queue queue = {.task = task, .job = job, .count = count};
    pthread_t threads[MAX_THREADS];
    int started = 0;
    while (started + 1 < *(int *)context && started < MAX_THREADS &&
           pthread_create(&threads[started], NULL, drain, &queue) == 0) {
        started++;
    }
    drain(&queue);
    while (started > 0) {
        pthread_join(threads[--started], NULL);
    }
}

ty_parallel plain_threads(int *count) {
    return (ty_parallel){run_on_threads, count};
}
