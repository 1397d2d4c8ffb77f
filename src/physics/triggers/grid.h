// The broad phase: finding the pairs of shapes that might begin or stop touching in a step.
//
// Each shape is seen as a shell: a sphere that holds all of its sweep, round a core that it covers
// throughout. Two shapes can change state only if their shells meet and their cores do not, so
// pairs that stay apart and pairs that stay together both cost one SIMD lane and no more.
//
// Shells of like size share a grid, whose cells are as wide as the largest. The cells wrap round a
// table, so memory follows the count and never the area, while neighbours along X stay neighbours
// in memory.
#ifndef TILTYARD_PHYSICS_TRIGGERS_GRID_H
#define TILTYARD_PHYSICS_TRIGGERS_GRID_H

#include "base/lanes.h"
#include "physics/triggers/body.h"

enum {
    TY_MAX_GRIDS = 20, ///< Enough for every size of shell in the world.
    /// From this size of table up, no two of a cell's 27 neighbours share a place.
    TY_FEWEST_CELLS = 256
};

typedef struct ty_grid {
    int first, count; ///< Its part of the sorted shells.
    float reach;      ///< Its largest outer radius.
    float scale;      ///< Cells in a metre.
    float scale_y;    ///< The same, or 0 where the shells lie flat enough for one layer of cells.
    uint32_t size;    ///< Of the table: a power of two.
    uint32_t stride_y, stride_z; ///< How far along the table the next cell lies. For X it is 1.
    int32_t *starts;             ///< Where each cell's shells start, and where the last one's end.
} ty_grid;

/// Shells sorted by grid and then by cell.
typedef struct ty_grids {
    float *x, *y, *z;
    float *outer, *inner; ///< Radii.
    int32_t *places;      ///< In their grid's table.
    int32_t *ids;
    int32_t *tables; ///< Room for 2 cells a shell, TY_FEWEST_CELLS a grid, and 1 more.
    int count;
    ty_grid grids[TY_MAX_GRIDS];
    int grid_count;
} ty_grids;

typedef struct ty_id_pair {
    int32_t one, other;
} ty_id_pair;

/// Takes the pairs that a search finds, a batch at a time. Returns false to end the search.
typedef bool ty_pair_taker(void *context, const ty_id_pair *pairs, int count);

/// Sorts `count` bodies into `set`. `ids` is padded to whole lanes with any valid ids.
typedef void (*ty_grid_builder)(ty_grids *set, const ty_body *bodies, const int32_t *ids,
                                int count);

/// Finds each pair with both shells in `active`, or one in each set. Returns false if it was ended.
typedef bool (*ty_grid_searcher)(const ty_grids *active, const ty_grids *resting,
                                 ty_pair_taker *take, void *context);

TY_WIDE_DECLARE(ty_grid_builder, ty_build_grids);
TY_WIDE_DECLARE(ty_grid_searcher, ty_search_grids);

#endif
