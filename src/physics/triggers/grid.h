// The broad phase: finding the pairs of shapes that might begin or stop touching in a step.
//
// A shape's bound is two spheres about one centre: the outer holds all of its sweep, and the inner
// stays inside it throughout. A pair can change state only if the outer spheres overlap and the
// inner ones do not, so pairs that stay apart and pairs that stay together both cost one SIMD lane.
// For a tall cylinder the two are upright capsules about one axis.
//
// This is a hierarchical hash grid (Ericson, "Real-Time Collision Detection", 7.2). Bounds of like
// size share a grid, whose cells are as wide as the largest. Cells map to buckets by a linear hash,
// so memory follows the count and never the area, and neighbours along X stay neighbours in memory.
// Capsules have grids of their own. While a bucket holds a heap, so do shapes whose masks hide them
// from each other, which then need no search among themselves.
#ifndef TILTYARD_PHYSICS_TRIGGERS_GRID_H
#define TILTYARD_PHYSICS_TRIGGERS_GRID_H

#include "base/lanes.h"
#include "physics/triggers/body.h"

enum {
    TY_FILTER_GROUPS = 4,
    TY_BOUND_CLASSES = 2 * TY_FILTER_GROUPS, ///< The spheres and the capsules of each group.
    TY_MAX_GRIDS = 20 * TY_BOUND_CLASSES,    ///< Enough for every size of bound in the world.
    /// From this size of table up, no two of a cell's 27 neighbours share a bucket.
    TY_MIN_BUCKETS = 256
};

/// The layers and the masks of some shapes, each joined by OR.
typedef struct ty_filter {
    uint32_t layers, mask;
} ty_filter;

static inline bool ty_filters_match(ty_filter a, ty_filter b) {
    return (a.mask & b.layers) | (b.mask & a.layers);
}

typedef struct ty_grid {
    int first, count;   ///< Its part of the sorted bounds.
    float outer_radius; ///< Its largest outer radius.
    float half_axis;    ///< Its longest.
    ty_filter filter;
    float scale;                 ///< Cells in a metre.
    float scale_y;               ///< The same upward, or 0 where one layer of cells will do.
    uint32_t size;               ///< Of the table: a power of two.
    uint32_t stride_y, stride_z; ///< How far along the table the next cell lies. For X it is 1.
    int32_t *starts;             ///< Where each cell's bounds start, and where the last one's end.
} ty_grid;

/// Bounds sorted by grid and then by cell.
typedef struct ty_grids {
    float *x, *y, *z;
    float *outer, *inner; ///< Radii.
    float *half_axes;
    int32_t *classes; ///< Working space.
    bool heaped;      ///< The last build found a bucket with very many bounds.
    bool mixed;       ///< It may hold several classes. Until then the last two arrays stay zero.
    int32_t *buckets; ///< Each bound's, in its grid's table.
    int32_t *ids;
    int32_t *tables; ///< Room for 2 cells a bound, TY_MIN_BUCKETS a grid, and 1 more.
    int count;
    ty_grid grids[TY_MAX_GRIDS];
    int grid_count;
} ty_grids;

typedef struct ty_id_pair {
    int32_t one, other;
} ty_id_pair;

/// Takes the pairs that a search finds, a batch at a time.
typedef void ty_pair_callback(void *context, const ty_id_pair *pairs, int count);

/// Sorts `count` bodies into `set`. `ids` is padded to whole lanes with any valid ids.
typedef void (*ty_grid_builder)(ty_grids *set, const ty_body *bodies, const int32_t *ids,
                                int count);

/// Finds each pair with both bounds in `awake`, or one in each set. `sleeping` may be null.
typedef void (*ty_grid_searcher)(const ty_grids *awake, const ty_grids *sleeping,
                                 ty_pair_callback *callback, void *context);

TY_WIDE_DECLARE(ty_grid_builder, ty_build_grids);
TY_WIDE_DECLARE(ty_grid_searcher, ty_search_grids);

#endif
