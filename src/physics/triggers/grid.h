// The broad phase: finding the pairs of shapes that might begin or stop touching in a step.
//
// Each shape is seen as a shell: a sphere that holds all of its sweep, round a core that it covers
// throughout. Two shapes can change state only if their shells meet and their cores do not, so
// pairs that stay apart and pairs that stay together both cost one SIMD lane and no more.
//
// Shells of like size share a grid, whose cells are as wide as the largest. A row of cells along X
// starts at a hashed place in the grid's table, so memory follows the count and never the area,
// while neighbours in a row stay neighbours in memory.
#ifndef TILTYARD_PHYSICS_TRIGGERS_GRID_H
#define TILTYARD_PHYSICS_TRIGGERS_GRID_H

#include "base/lanes.h"
#include "base/support.h"

enum {
    TY_MAX_GRIDS = 20, ///< Enough for every size of shell in the world.
    TY_PAIR_BATCH = 128
};

/// As a radius: less than nothing, whatever is added to it.
#define TY_NO_RADIUS (-1e30f)

/// What moving up one cell adds to a row's number. Moving along Z adds 1.
#define TY_ROW_RISE 0x9e3779b9u

typedef struct ty_shell {
    float x, y, z;
    float outer, inner; ///< Radii.
    int32_t id;
} ty_shell;

typedef struct ty_grid {
    int first, count; ///< Its part of the sorted shells.
    float reach;      ///< Its largest outer radius.
    float scale;      ///< Cells in a metre.
    float scale_y;    ///< The same, or 0 where the shells lie flat enough for one layer of cells.
    int bits;         ///< The table has 2^bits cells.
    int32_t *starts;  ///< Where each cell's shells start, and where the last one's end.
} ty_grid;

/// Shells sorted by grid and then by cell.
typedef struct ty_grids {
    float *x, *y, *z, *outer, *inner;
    int32_t *rows, *ids;
    int32_t *tables;
    int count;
    ty_grid grids[TY_MAX_GRIDS];
    int grid_count;
} ty_grids;

/// Working space for a build.
typedef struct ty_grid_scratch {
    ty_shell *shells; ///< The input.
    int32_t *cells, *order;
} ty_grid_scratch;

/// Takes the pairs that a search finds, a batch at a time.
typedef struct ty_pair_sink {
    int32_t ids[TY_PAIR_BATCH + TY_MAX_LANES][2];
    int count;
    bool stopped; ///< Set by `take` to end the search early.
    void (*take)(struct ty_pair_sink *sink);
    void *context;
} ty_pair_sink;

typedef struct ty_pair_search {
    /// Finds each pair in one grid once.
    void (*within)(const ty_grids *set, const ty_grid *grid, ty_pair_sink *sink);
    /// Looks for each shell of `askers` in `grid`.
    void (*between)(const ty_grids *asker_set, const ty_grid *askers, const ty_grids *set,
                    const ty_grid *grid, ty_pair_sink *sink);
} ty_pair_search;

TY_WIDE_DECLARE(ty_pair_search, ty_pair_search);

ty_grids ty_grids_layout(ty_block *block, int capacity);
ty_grid_scratch ty_grid_scratch_layout(ty_block *block, int capacity);

/// Sorts the first `count` shells of `scratch` into `set`.
void ty_grids_build(ty_grids *set, const ty_grid_scratch *scratch, int count);

/// Gives `sink` every pair with both shells in `active`, or one in each set.
void ty_grids_search(const ty_pair_search *search, const ty_grids *active, const ty_grids *resting,
                     ty_pair_sink *sink);

static inline int32_t ty_cell_of(float coordinate, float scale) {
    float scaled = coordinate * scale;
    int32_t whole = (int32_t)scaled;
    return whole - (scaled < (float)whole);
}

static inline uint32_t ty_row_of(int32_t cell_y, int32_t cell_z) {
    return (uint32_t)cell_y * TY_ROW_RISE + (uint32_t)cell_z;
}

/// A cell's place in the table. Fibonacci hashing spreads neighbouring rows evenly.
static inline uint32_t ty_table_place(const ty_grid *grid, uint32_t row, int32_t cell_x) {
    return ((row * 0x9e3779b1u >> (32 - grid->bits)) + (uint32_t)cell_x) & ((1u << grid->bits) - 1);
}

#endif
