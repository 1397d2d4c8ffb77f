// The library's parallel_for hook on OpenMP.
#ifndef TOOLS_THREADS_H
#define TOOLS_THREADS_H

#include "tiltyard/base.h"

enum {
    MAX_THREADS = 256
};

/// Runs jobs on `count` threads, which holds for every hook of the program. With 0 it leaves the
/// count as it is: at first, one for each processor that the program may use.
ty_parallel openmp_threads(int count);

#endif
