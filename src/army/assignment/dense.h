// The solver for a few units with as many slots, where a whole table of costs is quickest.
#ifndef TILTYARD_ASSIGNMENT_DENSE_H
#define TILTYARD_ASSIGNMENT_DENSE_H

#include "army/assignment/side.h"
#include "base/lanes.h"

enum {
    DENSE_MAX_COUNT = 192 ///< A multiple of TY_MAX_LANES.
};

typedef struct dense_kernels {
    /// Writes each unit's slot and returns the work done. `table` holds dense_table_size floats.
    int64_t (*solve)(const match_side *units, const match_side *slots, float *table, int *answer);
} dense_kernels;

TY_WIDE_DECLARE(dense_kernels, ty_dense_kernels);

static inline int dense_stride(int count) {
    return ty_divide_up(count, TY_MAX_LANES) * TY_MAX_LANES;
}

static inline size_t dense_table_size(int capacity) {
    int count = capacity < DENSE_MAX_COUNT ? capacity : DENSE_MAX_COUNT;
    return (size_t)count * (size_t)dense_stride(count);
}

#endif
