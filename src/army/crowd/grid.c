// Fills the crowd's grid by a counting sort. Cells are numbered row by row over the bodies'
// bounds, and wrap round a table whose size follows the count, so memory never follows the area.
#include "army/crowd/grid.h"

#include "base/lanes.h"

#include <string.h>

enum {
    GRID_MIN_CELLS = 64
};

/// Rounding at the world's edge moves a body by less than this, in metres.
static const float GRID_ROUNDING = 0.01f;
static const float GRID_MAX_WRAPS = 4;
static const float GRID_GOLDEN_SECTION = 0.381966f;

static uint32_t grid_cell_count(int bodies) {
    uint32_t cells = GRID_MIN_CELLS;
    while (cells < (uint32_t)bodies) {
        cells *= 2;
    }
    return cells;
}

void ty_crowd_grid_layout(crowd_grid *grid, ty_block *block, int capacity) {
    size_t padded = (size_t)capacity + TY_MAX_LANES;
    grid->x = ty_block_take_unset(block, padded, sizeof(float));
    grid->z = ty_block_take_unset(block, padded, sizeof(float));
    grid->radius = ty_block_take_unset(block, padded, sizeof(float));
    grid->index = ty_block_take_unset(block, padded, sizeof(int32_t));
    grid->cell = ty_block_take_unset(block, padded, sizeof(uint32_t));
    grid->starts = ty_block_take_unset(block, grid_cell_count(capacity) + 2, sizeof(int32_t));
}

/// The least and the greatest of the values.
static ty_vec2 grid_extent(const float *values, int count) {
    float min = values[0], max = values[0];
    for (int i = 1; i < count; i++) {
        min = values[i] < min ? values[i] : min;
        max = values[i] > max ? values[i] : max;
    }
    return (ty_vec2){min, max};
}

/// Rows follow on from each other where the bounds wrap round the table only a few times. Otherwise
/// they start a golden section apart, which spreads any clumps evenly. Either way the three rows of
/// a search never meet.
static uint32_t grid_row_length(float columns, float lines, uint32_t cells) {
    uint32_t row = (uint32_t)columns + 3;
    bool compact = row < cells / 3 && (float)row * lines < (float)cells * GRID_MAX_WRAPS;
    return compact ? row : (uint32_t)((float)cells * GRID_GOLDEN_SECTION) | 1;
}

static void grid_number_cells(crowd_grid *grid, const float *x, const float *z, int count,
                              float side) {
    float scale = 1 / (side + GRID_ROUNDING);
    ty_vec2 across = grid_extent(x, count), along = grid_extent(z, count);
    uint32_t cells = grid_cell_count(count);
    uint32_t row =
        grid_row_length((across.y - across.x) * scale, (along.y - along.x) * scale, cells);
    for (int i = 0; i < count; i++) {
        uint32_t column = (uint32_t)(int32_t)((x[i] - across.x) * scale);
        uint32_t line = (uint32_t)(int32_t)((z[i] - along.x) * scale);
        grid->cell[i] = (line * row + column) & (cells - 1);
    }
    grid->mask = cells - 1;
    grid->row = row;
}

void ty_crowd_grid_fill(crowd_grid *grid, const float *x, const float *z, const float *radius,
                        int count, float side) {
    grid_number_cells(grid, x, z, count, side);
    // Counting two cells on leaves each start in its own item once the bodies are dealt.
    int32_t *starts = grid->starts;
    uint32_t cells = grid->mask + 1;
    memset(starts, 0, (cells + 2) * sizeof *starts);
    for (int i = 0; i < count; i++) {
        starts[grid->cell[i] + 2]++;
    }
    int32_t sum = 0;
    for (uint32_t cell = 2; cell < cells + 2; cell++) {
        sum += starts[cell];
        starts[cell] = sum;
    }
    for (int i = 0; i < count; i++) {
        int32_t rank = starts[grid->cell[i] + 1]++;
        grid->x[rank] = x[i];
        grid->z[rank] = z[i];
        grid->radius[rank] = radius[i];
        grid->index[rank] = i;
    }
    // A wide search reads up to a vector past the last body.
    for (int rank = count; rank < count + TY_MAX_LANES; rank++) {
        grid->x[rank] = grid->z[rank] = grid->radius[rank] = 0;
        grid->index[rank] = 0;
    }
}
