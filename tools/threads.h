// The library's parallel_for hook on OpenMP.
#ifndef TOOLS_THREADS_H
#define TOOLS_THREADS_H

#include "tiltyard/base.h"

enum {
    MAX_THREADS = 256
};

/// Runs jobs on `count` threads, or with 0 on one for each processor that the program may use.
ty_parallel openmp_threads(int count);

#endif
