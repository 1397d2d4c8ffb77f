// The spatial index behind a crowd's queries: a packed Hilbert R-tree (Kamel and Faloutsos, "On
// packing R-trees"), built afresh by the first query after units have moved.
//
// Units are sorted by team and then along a Hilbert curve. Each run of eight is a leaf, and each
// run of eight nodes has a parent, so the tree needs no links and a subtree nearly always holds one
// team. Queries break ties by handle index, so no answer depends on the tree's shape.
#ifndef TILTYARD_ARMY_QUERY_TREE_H
#define TILTYARD_ARMY_QUERY_TREE_H

#include "base/lanes.h"
#include "base/support.h"
#include "physics/dvec3.h"
#include "tiltyard/query.h"

enum {
    TREE_LEAF = TY_MAX_LANES,
    TREE_FANOUT = TY_MAX_LANES,
    TREE_MAX_LEVELS = 8,
    TREE_CURVE_BITS = 14, ///< Of each coordinate, in a sort key. The team takes the four left.
    TREE_TASK_UNITS = 1024
};

/// The children of one node: for each, the bounds of the centres, teams and radii beneath it. One
/// that is missing has an infinite, inside-out box.
typedef struct tree_group {
    float min_x[TREE_FANOUT], min_z[TREE_FANOUT], max_x[TREE_FANOUT], max_z[TREE_FANOUT];
    int32_t min_team[TREE_FANOUT], max_team[TREE_FANOUT];
    float max_radius[TREE_FANOUT];
} tree_group;

typedef struct unit_tree {
    /// In sorted order. The last leaf is filled up with copies of the last unit.
    float *x, *z;
    int32_t *teams, *ids;
    int count; ///< When it was built. Units may have been removed since.
    /// Child c of group g is leaf 8g + c on level 0, and otherwise has group 8g + c of the level
    /// below.
    tree_group *levels[TREE_MAX_LEVELS];
    int top; ///< The level that has one group.
} unit_tree;

void ty_tree_layout(unit_tree *tree, ty_block *block, int capacity);

/// The tree of a crowd that has units, built first if it is out of date.
const unit_tree *ty_crowd_tree(ty_crowd *crowd);

typedef struct enemy_job {
    const unit_tree *tree;
    const struct ty_handle_entry *entries;
    float range;
    ty_found_unit *enemies;
} enemy_job;

typedef struct tree_kernels {
    /// Writes a sort key for each unit, and for the rest of the last leaf.
    void (*make_keys)(ty_crowd_view units, int32_t *keys);
    ty_task *find_enemies; ///< For TREE_TASK_UNITS units of an enemy_job.
} tree_kernels;
TY_WIDE_DECLARE(tree_kernels, ty_tree_kernels);

/// A search for the units with the least of some measure, such as their distance from a point.
typedef struct tree_query tree_query;
struct tree_query {
    ty_unit_filter filter;
    /// For each child, a measure that no unit beneath it is under.
    void (*bound)(const tree_query *query, const tree_group *group, float bounds[TREE_FANOUT]);
    /// Of the unit at this place in the tree. INFINITY leaves it out.
    float (*measure)(const tree_query *query, const ty_crowd *crowd, int place);
    float limit; ///< The greatest measure that counts.
    ty_vec2 from, move;
    float radius;
    const void *context;
};

/// Lists up to `capacity` units, least first, with their measures as `distance`. Returns how many.
int ty_tree_search(ty_crowd *crowd, tree_query query, ty_found_unit *found, int capacity);

/// A query along a segment, whose measure is the share of the way at which a body is touched.
tree_query ty_tree_cast_query(ty_vec2 from, ty_vec2 to, float radius, ty_unit_filter filter);

/// The shares of a cast's way over which it touches the body at `place`.
time_interval ty_tree_cast_interval(const tree_query *query, const ty_crowd *crowd, int place);

#endif
