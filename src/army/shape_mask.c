// The mask shape: a square grid of points that fills the set cells.
//
// The mask is enlarged until its set cells cover at least `amount` points of a one-metre grid. The
// few that are over are left out at even intervals, so that no part of the picture is lost.
#include "army/shape.h"

#include <math.h>

/// The smallest rectangle that holds every set cell, and how many there are.
typedef struct mask_extent {
    int left, top, width, depth;
    int cells;
} mask_extent;

static const ty_parameter mask_values[] = {
    TY_SHAPE_WHOLE("amount", mask.amount, 3000),
    TY_SHAPE_SHARED,
};

static bool mask_has(const ty_mask *mask, int x, int z) {
    return mask->rows[z][x / 8] >> (x % 8) & 1;
}

static mask_extent measure_mask(const ty_mask *mask) {
    mask_extent extent = {.left = TY_MASK_SIDE};
    int right = 0;
    for (int z = 0; z < TY_MASK_SIDE; z++) {
        for (int x = 0; x < TY_MASK_SIDE; x++) {
            if (!mask->rows[z][x / 8]) {
                x += 7;
            } else if (mask_has(mask, x, z)) {
                extent.top = extent.cells++ ? extent.top : z;
                extent.depth = z + 1 - extent.top;
                extent.left = x < extent.left ? x : extent.left;
                right = x > right ? x : right;
            }
        }
    }
    extent.width = right + 1 - extent.left;
    return extent;
}

static const char *check_mask(const ty_formation *formation) {
    return measure_mask(&formation->mask.mask).cells ? NULL : "a mask needs at least one set cell";
}

/// The first line of the grid in a column or row of cells that are `scale` metres wide.
static int first_grid_line(int cell, double scale) {
    return (int)(cell * scale + 0.5);
}

static int64_t covered_points(const ty_mask *mask, mask_extent extent, double scale) {
    int columns[TY_MASK_SIDE];
    for (int x = 0; x < extent.width; x++) {
        columns[x] = first_grid_line(x + 1, scale) - first_grid_line(x, scale);
    }
    int64_t points = 0;
    for (int z = 0; z < extent.depth; z++) {
        int rows = first_grid_line(z + 1, scale) - first_grid_line(z, scale);
        for (int x = 0; rows && x < extent.width; x++) {
            points += mask_has(mask, extent.left + x, extent.top + z) * rows * columns[x];
        }
    }
    return points;
}

/// Metres a cell. The search's steps grow, so that it ends soon even if the grid misses every cell.
static double mask_scale(const ty_mask_shape *shape, mask_extent extent) {
    double scale = sqrt((double)shape->amount / extent.cells);
    double growth = 0.002;
    while (covered_points(&shape->mask, extent, scale) < shape->amount) {
        scale *= 1 + growth;
        growth *= 1.25;
    }
    return scale;
}

static double mask_reach(const ty_formation *formation) {
    mask_extent extent = measure_mask(&formation->mask.mask);
    return fmax(extent.width, extent.depth) * mask_scale(&formation->mask, extent) / 2 + 1;
}

static void write_mask(const ty_formation *formation, ty_slot_writer *writer) {
    const ty_mask_shape *shape = &formation->mask;
    mask_extent extent = measure_mask(&shape->mask);
    double scale = mask_scale(shape, extent);
    double middle_x = (first_grid_line(extent.width, scale) - 1) / 2.0;
    double middle_z = (first_grid_line(extent.depth, scale) - 1) / 2.0;
    int64_t points = covered_points(&shape->mask, extent, scale);
    int64_t error = points / 2; // As in Bresenham's line, to leave points out evenly.
    for (int z = 0, row = 0; z < extent.depth; z++) {
        for (; row < first_grid_line(z + 1, scale); row++) {
            for (int x = 0; x < extent.width; x++) {
                bool set = mask_has(&shape->mask, extent.left + x, extent.top + z);
                int end = set ? first_grid_line(x + 1, scale) : 0;
                for (int column = first_grid_line(x, scale); column < end; column++) {
                    error += shape->amount;
                    if (error >= points) {
                        error -= points;
                        ty_write_point(writer, row, column - middle_x, row - middle_z);
                    }
                }
            }
        }
    }
}

static void fit_mask(ty_formation *formation, int count) {
    formation->mask.amount = count;
}

const ty_shape_kind ty_mask_kind = {
    .name = "mask",
    .parameters = TY_SHAPE_TABLE(mask_values),
    .check = check_mask,
    .reach = mask_reach,
    .write = write_mask,
    .fit = fit_mask,
};
