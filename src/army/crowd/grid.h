// A hashed grid of bodies, sorted so that cells side by side in a row are one run of memory. A
// body's rank is its position in that order.
#ifndef TILTYARD_ARMY_CROWD_GRID_H
#define TILTYARD_ARMY_CROWD_GRID_H

#include "base/support.h"

typedef struct crowd_grid {
    float *x, *z, *radius; // By rank: the bodies in order of cell, then padding.
    int32_t *index;        // By rank: the body's index in the arrays that it came from.
    uint32_t *cell;        // By dense index.
    int32_t *starts;       // By cell: its first rank. One more item ends the last cell.
    uint32_t mask;         // The cell count, a power of two, less one.
    uint32_t row;          // From a cell to the one beside it in Z. Cells wrap round at `mask`.
} crowd_grid;

void ty_crowd_grid_layout(crowd_grid *grid, ty_block *block, int capacity);

/// Sorts at least one body into square cells that are `side` metres wide or a little more.
void ty_crowd_grid_fill(crowd_grid *grid, const float *x, const float *z, const float *radius,
                        int count, float side);

#endif
