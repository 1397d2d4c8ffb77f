// An allocator that counts and fails on demand, and a parallel_for on plain threads.
#ifndef TESTS_SUPPORT_HOOKS_H
#define TESTS_SUPPORT_HOOKS_H

#include "tiltyard/base.h"

/// What fills each block that the allocator gives: as floats NaN, and as whole numbers -1.
#define UNSET_BYTE 0xff

typedef struct allocation_log {
    int requests; ///< Calls to allocate so far.
    int live;     ///< Blocks not yet released.
    size_t bytes; ///< Bytes ever handed out.
    int fail_at;  ///< The request that gets null, counting from 1; 0 for none.
} allocation_log;

ty_allocator logged_allocator(allocation_log *log);

/// Spreads tasks over `*count` threads, at most 16. Unlike OpenMP it is clean under
/// ThreadSanitizer.
ty_parallel plain_threads(int *count);

#endif
